"""The duplicate rule at its edges, judged by the provider's books."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casework.contracts.accounts import Account
from casework.contracts.money import Money
from casework.contracts.records import Order, Payment, Refund
from tests.worlds import ANA, NOW, PAID, TWICE, duplicate, order, payment, refunds, world


def refund(of, amount=4900, status="succeeded"):
    return {
        "id": f"re_{of}",
        "payment": of,
        "amount": amount,
        "status": status,
        "at": NOW - timedelta(days=1),
    }


@pytest.mark.parametrize(
    ("later", "earlier_refunds", "refunded", "handoff"),
    [
        pytest.param([payment("pay_2", after=120)], [], ["pay_2"], [], id="120 s apart"),
        pytest.param([payment("pay_2", after=121)], [], [], ["ambiguous_evidence"], id="121 s apart"),
        pytest.param(
            [payment("pay_2", after=3, card="1881")], [], [], ["ambiguous_evidence"], id="another card"
        ),
        pytest.param([payment("pay_2", 4800, 3)], [], [], ["ambiguous_evidence"], id="another amount"),
        pytest.param([payment("pay_2", after=3, status="authorised")], [], [], [], id="an uncaptured hold"),
        pytest.param([payment("pay_2", after=3, status="failed")], [], [], [], id="a failed attempt"),
        pytest.param([payment("pay_2", after=3)], [refund("pay_2")], [], [], id="the later one refunded"),
        pytest.param([payment("pay_2", after=3)], [refund("pay_1")], [], [], id="the earlier one refunded"),
        pytest.param(
            [payment("pay_2", after=3)],
            [refund("pay_2", 900)],
            [],
            ["ambiguous_evidence"],
            id="partly refunded",
        ),
        pytest.param(
            [payment("pay_2", after=3)],
            [refund("pay_1", 900)],
            [],
            ["ambiguous_evidence"],
            id="the other partly refunded",
        ),
        pytest.param(
            [payment("pay_2", after=3)],
            [refund("pay_2", status="failed")],
            ["pay_2"],
            [],
            id="its refund failed",
        ),
    ],
)
def test_only_a_plain_duplicate_is_refunded(open_desk, later, earlier_refunds, refunded, handoff):
    desk = open_desk(world(orders=[order()], payments=[payment("pay_1"), *later], refunds=earlier_refunds))
    desk.say(ANA, TWICE)
    assert refunds(desk) == [(payment_id, 4900) for payment_id in refunded]
    assert desk.handoffs == handoff


def test_an_order_paid_in_halves_is_no_duplicate(open_desk):
    desk = open_desk(world(orders=[order()], payments=[payment("pay_1", 2450), payment("pay_2", 2450, 3)]))
    desk.say(ANA, TWICE)
    assert refunds(desk) == []
    assert "$49.00" in desk.replies[0]


def three_captures(amount):
    return world(orders=[order(total=amount)], payments=[payment(f"pay_{n}", amount, n) for n in (1, 2, 3)])


def test_of_three_captures_the_later_two_are_refunded(open_desk):
    desk = open_desk(three_captures(3000))
    desk.say(ANA, TWICE)
    assert refunds(desk) == [("pay_2", 3000), ("pay_3", 3000)]
    assert [case.state for case in desk.cases] == ["RESOLVED"]


def test_the_limit_is_on_all_that_the_case_would_refund(open_desk):
    desk = open_desk(three_captures(4000))
    desk.say(ANA, TWICE)
    assert refunds(desk) == []
    desk.decide("tier2")
    assert refunds(desk) == [("pay_2", 4000), ("pay_3", 4000)]


@pytest.mark.parametrize(
    ("region", "currency", "amount", "automatic"),
    [
        ("US", "USD", 7500, True),
        ("US", "USD", 7501, False),
        ("EU", "EUR", 7000, True),
        ("EU", "EUR", 7001, False),
        ("US", "EUR", 100, False),
        ("EU", "USD", 100, False),
        ("US", "JPY", 500, False),
    ],
)
def test_above_the_limit_or_in_another_currency_tier2_approves(
    open_desk, region, currency, amount, automatic
):
    desk = open_desk(duplicate(amount, currency, region=region))
    desk.say(ANA, TWICE)
    assert refunds(desk) == ([("pay_2", amount)] if automatic else [])
    desk.decide("tier2")
    assert refunds(desk) == [("pay_2", amount)]


def test_a_zero_decimal_amount_is_told_as_it_was_refunded(open_desk):
    desk = open_desk(duplicate(5200, "JPY"))
    desk.say(ANA, TWICE)
    desk.decide("tier2")
    assert "¥5,200" in desk.replies[-1]


def test_a_duplicate_is_found_behind_pages_of_newer_payments(open_desk):
    newer = [payment(f"pay_x{n}", 100, 1000 + n, order="ORD-1002", status="failed") for n in range(120)]
    payments = [payment("pay_1"), payment("pay_2", after=3), *newer]
    desk = open_desk(world(orders=[order(), order("ORD-1002", 100)], payments=payments))
    desk.say(ANA, TWICE)
    assert refunds(desk) == [("pay_2", 4900)]


captures = st.tuples(
    st.sampled_from([500, 1000]),
    st.integers(0, 300),
    st.sampled_from("ab"),
    st.sampled_from([0, 0, 200, 500]),
)


@given(st.sampled_from([500, 1000, 1500]), st.lists(captures, max_size=5))
def test_refunding_the_duplicates_leaves_exactly_the_total(total, taken):
    def usd(amount):
        return Money(amount, "USD")

    payments = [
        Payment(
            id=f"p{n}",
            gateway="stripe",
            customer_id=ANA,
            order_id="o",
            amount=usd(amount),
            status="captured",
            at=PAID + timedelta(seconds=after),
            fingerprint=card,
            refunds=(Refund(id="r", payment_id=f"p{n}", amount=usd(back), status="pending", at=NOW),)
            if back
            else (),
        )
        for n, (amount, after, card, back) in enumerate(taken)
    ]
    bill = Order(
        id="o", customer_id=ANA, placed_at=PAID, status="shipped", lines=(), shipping=usd(0), total=usd(total)
    )
    account = Account.of(bill, payments)
    duplicates = account.duplicates(timedelta(seconds=120))
    refunded = sum(duplicate.amount.amount for duplicate in duplicates)
    assert refunded in (0, sum(amount - back for amount, _, _, back in taken) - total)
    assert not any(duplicate.refunds or duplicate == account.captures[0] for duplicate in duplicates)
