from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from typing import Annotated, Literal, Self

from pydantic import Field

from casework.contracts.accounts import Account
from casework.contracts.actions.bases import Grounds
from casework.contracts.actions.facts import OrderFacts, days_since, order_facts
from casework.contracts.actions.orders import CancelOrder, missing
from casework.contracts.money import Money
from casework.contracts.ports import Systems
from casework.contracts.reads import Records
from casework.contracts.records import Items, Order, Part, Payment, Payout
from casework.contracts.tools import IF_SET, Blocked, Contract, Form, Outcome, Situation, Tool
from casework.contracts.worth import Worth, counted

Parts = Annotated[tuple[Part, ...], IF_SET]
Reason = Annotated[Literal["", "damaged", "lost", "late", "unwanted", "price_drop", "returned"], IF_SET]


class RefundFacts(OrderFacts):
    amount: Money
    case_total: Money  # all that the case has refunded and would refund
    refundable: Money  # what is left on the payment
    days_since_payment: int
    disputed: bool


class RefundPayment(Tool):
    contract = Contract(
        name="refund_payment",
        version=1,
        owner="Payments",
        title="Refund",
        facts=RefundFacts,
        reads=("orders", "payments"),
        changes="payments",
        confirm=False,
        deduplicates_for=timedelta(hours=24),
        reversible_for=timedelta(days=45),
    )

    bill_id: Annotated[str, Field(title="Order or invoice")]
    payment_id: str
    amount: Money
    items: tuple[Items, ...] = ()  # what it pays back, where it is for some of the order
    parts: Parts = ()  # or the units of whose price it is a part
    reason: Reason = ""  # the customer's word
    code: Annotated[str, IF_SET] = ""  # the discount code that it stands in for
    exchange: Annotated[str, IF_SET] = ""  # or the exchange whose difference it is

    @property
    def subject(self) -> str:
        return self.bill_id

    @property
    def target(self) -> str:
        return self.payment_id

    @property
    def moves(self) -> Money:
        return self.amount

    @property
    def needs_yes(self) -> bool:
        return self.reason in ("damaged", "lost")  # they may prefer a replacement

    def payout(self, at: datetime) -> Payout:
        return Payout(
            order_id=self.bill_id,
            kind="refund",
            amount=self.amount,
            items=self.items,
            parts=self.parts,
            exchange=self.exchange,
            at=at,
        )

    def describe(self) -> str:
        items = "".join(f", for {item.quantity} of line {item.line_id}" for item in self.items)
        return f"Refund {self.amount} of payment {self.payment_id} on {self.bill_id}{items}"

    def check(self, situation: Situation) -> RefundFacts:
        account = situation.records.account(self.bill_id)
        if account is None:
            raise missing(situation.records)
        if (payment := account.payment(self.payment_id)) is None:
            raise Blocked("not_found")
        lines = account.bill.lines if isinstance(account.bill, Order) else ()
        unrefunded = {line.id: line.quantity - line.refunded for line in lines}
        if not all(0 < item.quantity <= unrefunded.pop(item.line_id, 0) for item in self.items):
            raise Blocked("bad_items")
        if not account.legible or payment.status != "captured":
            raise Blocked("not_refundable")
        if self.amount.currency != payment.amount.currency or self.amount.amount <= 0:
            raise Blocked("bad_amount")
        planned = [call for call in situation.waiting if isinstance(call, RefundPayment)]
        if self._total([call.amount for call in planned if call.target == payment.id]) > payment.refundable:
            raise Blocked("more_than_left")
        order = account.bill if isinstance(account.bill, Order) else None
        calls = [call for call in situation.plan if isinstance(call, RefundPayment)]
        units = counted(item for call in calls for item in (*call.items, *call.parts))
        return RefundFacts(
            basis=self._basis(account, payment, situation, calls),
            **order_facts(situation, order, units, self.amount.currency, self.reason),
            amount=self.amount,
            case_total=self._total([*situation.moved, *(call.amount for call in planned)]),
            refundable=payment.refundable,
            days_since_payment=days_since(payment.at, situation.now),
            disputed=account.disputed,
        )

    def _total(self, amounts: list[Money]) -> Money:
        currency = self.amount.currency
        return Money.sum((amount for amount in amounts if amount.currency == currency), currency)

    def _basis(
        self, account: Account, payment: Payment, situation: Situation, calls: list["RefundPayment"]
    ) -> str:
        amount, worth = self._total([call.amount for call in calls]), None
        if isinstance(account.bill, Order):
            worth = Worth.of(account, situation.records.payouts(), situation.own)
            if amount > worth.left:
                raise Blocked("more_than_left")
        if CancelOrder(order_id=account.id) in situation.plan[: situation.plan.index(self)]:
            return "cancellation"
        window = timedelta(seconds=situation.limits.number("duplicate_window_seconds"))
        if self.amount == payment.amount and payment in account.duplicates(window):
            return "duplicate"
        if worth is None:
            return "request"
        return Grounds(
            situation,
            account,
            worth,
            calls,
            amount=amount,
            items=[item for call in calls for item in call.items],
            parts=[part for call in calls for part in call.parts],
            reason=self.reason,
            code=self.code,
            exchange=self.exchange,
        ).basis()

    def premises(self, records: Records, own: Collection[str]) -> list[str]:
        account = records.account(self.bill_id)
        premises = account.premises(own) if account else []
        # Taking items off changes the total, from which the basis is derived again.
        return [fact for fact in premises if not (self.reason == "unwanted" and fact.startswith("total "))]

    def traces(self, records: Records) -> set[str]:
        account = records.account(self.bill_id)
        return {r.operation_id for r in account.refunds if r.operation_id} if account else set()

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.payments.refund(
            self.payment_id,
            self.amount,
            reason="duplicate" if basis == "duplicate" else "requested",
            key=key,
            items=self.parts if basis == "exchange" else self.items,
            basis=basis,
        )

    def look_up(self, records: Records, key: str) -> Outcome | None:
        for payment in records.payments():
            for refund in payment.refunds:
                if (refund.operation_id, payment.id, refund.amount) == (key, self.payment_id, self.amount):
                    return Outcome(status=refund.status, reference=refund.id, detail=refund.failure_reason)
        return None

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        if isinstance(record, Account):
            for payment in (payment for payment in record.captures if payment.refundable):
                values = {"bill_id": record.id, "payment_id": payment.id, "amount": payment.refundable}
                yield Form(values, f"Refund {payment.id}")

    def with_amount(self, amount: Money) -> Self:
        return self.model_copy(update={"amount": amount, "items": (), "parts": ()})

    def comes_to(self) -> str:
        return ""  # either of two equal charges will do

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "refund_issued", {"order": self.bill_id}
