"""However remedies follow one another, an order never pays out more than was paid."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casework.contracts.accounts import Account
from casework.contracts.actions import (
    CancelOrder,
    CreateExchange,
    CreateReturn,
    IssueCredit,
    RefundPayment,
    ReshipItems,
)
from casework.contracts.limits import Limits
from casework.contracts.money import Money
from casework.contracts.records import Customer, Items, Part, Payment, Refund, Return
from casework.contracts.returns import Terms
from casework.contracts.tools import Blocked, Situation
from casework.contracts.worth import Worth
from casework.sandbox.orders import order_of
from tests.sandbox.fixtures import ADA, EARLIER, NOW, order, world

LATE = {"expected": EARLIER - timedelta(days=9), "delivered": EARLIER}
ORDER = order_of(world(orders=[order("W-1", shipping=300, shipments=[LATE])]).orders[0], {})
MUG, TRAY = ORDER.lines  # three for 27.00, and one for 20.00


def usd(amount):
    return Money(amount, "USD")


class Books:
    """One order's records, in which every call that its own check allows is made."""

    def __init__(self):
        self.bill, self.refunds, self.ledger, self.agreed = ORDER, [], [], []

    def customer(self):
        return Customer(**ADA)

    def order(self, id):
        return self.bill

    def orders(self):
        return [self.bill]

    def payments(self):
        paid = {"gateway": "g", "customer_id": "ada", "order_id": "W-1", "status": "captured", "at": EARLIER}
        return [Payment(id="p", amount=ORDER.total, refunds=self.refunds, **paid)]

    def account(self, id):
        return Account.of(self.bill, self.payments())

    def payouts(self):
        return self.ledger

    def terms(self):
        return self.agreed

    def swap(self, line, count, amount):
        """An exchange for a variant that is this much cheaper comes back. Returns the refund of that."""
        id, part = f"x{len(self.agreed)}", Part(line_id=line.id, quantity=count, amount=usd(amount))
        back = Return(
            id=id, kind="exchange", items=[Items(line_id=line.id, quantity=count)], status="received"
        )
        self.bill = self.bill.model_copy(update={"returns": (*self.bill.returns, back)})
        self.agreed.append(Terms(order_id="W-1", return_id=id, at=NOW, difference=part))
        return call("adjust", line, count, amount).model_copy(update={"exchange": id})

    @property
    def worth(self):
        return Worth.of(self.account("W-1"), self.ledger)

    def refund(self, amount, key=""):
        made = {"payment_id": "p", "status": "succeeded", "at": NOW, "operation_id": key}
        self.refunds.append(Refund(id=f"re{len(self.refunds)}", amount=amount, **made))

    def make(self, call):
        limits, key = Limits(duplicate_window_seconds=120), f"op{len(self.ledger)}"
        basis = call.check(Situation(self, limits, NOW, [call], [call], [])).basis
        if isinstance(call, CreateReturn):
            back = Return(id=key, kind="return", items=call.items, status="received")
            self.bill = self.bill.model_copy(update={"returns": (*self.bill.returns, back)})
            return basis
        self.ledger.append(call.payout(NOW).model_copy(update={"basis": basis, "operation_id": key}))
        if isinstance(call, RefundPayment):
            self.refund(call.amount, key)
        return basis


def call(kind, line, count, amount):
    items, amount = [Items(line_id=line.id, quantity=count)], usd(amount)
    refund, remedy = (
        {"bill_id": "W-1", "payment_id": "p", "amount": amount},
        {"order_id": "W-1", "amount": amount},
    )
    return {
        "claim": RefundPayment(**refund, items=items, reason="damaged"),
        "items": RefundPayment(**refund, items=items),
        "sum": RefundPayment(**refund),
        "adjust": RefundPayment(**refund, parts=[Part(line_id=line.id, quantity=count, amount=amount)]),
        "reship": ReshipItems(**remedy, items=items, reason="damaged"),
        "credit": IssueCredit(**remedy, items=items, reason="damaged"),
        "late": IssueCredit(**remedy, reason="late"),
        "return": CreateReturn(order_id="W-1", items=items),
    }[kind]


KINDS = st.sampled_from(
    ["claim", "items", "sum", "adjust", "reship", "credit", "late", "return", "outside", "swap"]
)
STEPS = st.tuples(KINDS, st.sampled_from([MUG, TRAY]), st.integers(1, 3), st.none() | st.integers(1, 3000))


@settings(max_examples=300)
@given(st.lists(STEPS, max_size=12))
def test_no_sequence_of_remedies_pays_out_more_than_was_paid(steps):
    books, paid_out, on_line, made_good = Books(), 0, Counter(), Counter()
    for kind, line, count, amount in steps:
        amount = amount or books.worth.value({line.id: count}).amount
        if kind == "outside":
            amount = min(amount, ORDER.total.amount - paid_out)
            books.refund(usd(amount))
            paid_out += amount
            continue
        with suppress(Blocked):
            basis = books.make(
                books.swap(line, count, amount) if kind == "swap" else call(kind, line, count, amount)
            )
            paid_out += amount * (kind != "return")
            on_line[line] += amount * (basis == "claim" or kind in ("adjust", "reship", "swap"))
            made_good[line] += count * (kind in ("claim", "items", "reship", "credit"))
        assert paid_out <= ORDER.total.amount
        assert on_line[line] <= line.paid_for(line.quantity).amount
        assert made_good[line] <= line.quantity
    assert books.worth.left == usd(ORDER.total.amount - paid_out)


def test_an_adjustment_leaves_only_the_rest_of_that_price():
    books = Books()
    books.make(call("adjust", TRAY, 1, 450))
    assert (books.worth.left_on({TRAY.id: 1}), books.worth.left_on({MUG.id: 1})) == (usd(1550), usd(900))


@pytest.mark.parametrize("second", ["claim", "items", "adjust", "reship", "credit", "return"])
@pytest.mark.parametrize("first", ["claim", "reship", "credit"])
def test_an_item_is_made_good_once(first, second):
    books = Books()
    assert books.make(call(first, TRAY, 1, 2000)) == "claim"
    with pytest.raises(Blocked, match="made_good"):
        books.make(call(second, TRAY, 1, 100))


def test_a_refund_made_outside_may_have_been_for_any_item():
    books = Books()
    books.refund(usd(900))
    with pytest.raises(Blocked, match="more_than_left"):
        books.make(call("reship", MUG, 1, 900))


def test_a_reason_that_the_records_do_not_bear_out_is_only_a_request():
    books, lost = Books(), call("claim", TRAY, 1, 2000).model_copy(update={"reason": "lost"})
    assert [books.make(c) for c in (lost, call("claim", MUG, 1, 901))] == ["request", "request"]
    assert [books.make(call("late", MUG, 1, 100)) for _ in "12"] == ["late", "request"]


def test_a_cancellation_does_not_pay_back_what_was_given_as_credit():
    books = Books()
    books.make(call("late", MUG, 1, 100))
    refund = call("sum", MUG, 1, ORDER.total.amount)
    with pytest.raises(Blocked, match="more_than_left"):
        refund.check(Situation(books, Limits(), NOW, [CancelOrder(order_id="W-1"), refund], [refund], []))


@pytest.mark.parametrize("remedy", ["adjust", "reship"])
def test_a_unit_is_not_kept_while_its_exchange_is_open(remedy):
    books, swap = Books(), Return(id="x", kind="exchange", items=[Items(line_id=MUG.id, quantity=2)])
    books.bill = ORDER.model_copy(update={"returns": (swap,)})
    assert (books.worth.kept[MUG.id], books.worth.returning) == (1, Counter())
    with pytest.raises(Blocked, match="made_good"):
        books.make(call(remedy, MUG, 2, 1800))
    books.bill = ORDER.model_copy(update={"returns": (swap.model_copy(update={"status": "received"}),)})
    assert books.worth.kept[MUG.id] == 3


def exchange(books, line, count, **how):
    swap = CreateExchange(order_id="W-1", items=[Items(line_id=line.id, quantity=count)], wanted="Blue")
    return swap.check(Situation(books, Limits(), NOW, [swap], [swap], [], **how))


def test_a_refunded_unit_is_not_exchanged():
    books = Books()
    books.make(call("items", MUG, 1, 900))
    assert exchange(books, MUG, 2).items_worth == usd(1800)
    with pytest.raises(Blocked, match="made_good"):
        exchange(books, MUG, 3)


def test_only_a_person_exchanges_what_a_refund_made_outside_may_have_paid_for():
    books = Books()
    books.refund(usd(900))
    with pytest.raises(Blocked, match="made_good"):
        exchange(books, MUG, 3)
    assert exchange(books, MUG, 2, by_person=True).items_worth == usd(1800)
    assert exchange(books, TRAY, 1).items_worth == usd(2000)


@pytest.mark.parametrize("amount", [450, 2000])
def test_an_adjustment_does_not_stop_an_exchange(amount):
    books = Books()
    books.make(call("adjust", TRAY, 1, amount))
    assert exchange(books, TRAY, 1).items_worth == usd(2000)


def test_the_difference_of_an_exchange_is_paid_once_and_not_beyond_what_was_agreed():
    books = Books()
    first, second = books.swap(TRAY, 1, 300), books.swap(MUG, 1, 100)
    assert books.make(first) == "exchange"
    with pytest.raises(Blocked, match="made_good"):
        books.make(first)
    assert (
        books.make(call("adjust", MUG, 1, 101).model_copy(update={"exchange": second.exchange})) == "request"
    )
