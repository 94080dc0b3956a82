"""Making an order good with goods or store credit. Both draw on its worth, as a refund does."""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from casework.contracts.accounts import Account
from casework.contracts.actions.bases import Grounds
from casework.contracts.actions.facts import OrderFacts, order_facts
from casework.contracts.actions.orders import OrderTool, order_contract
from casework.contracts.money import Money
from casework.contracts.ports import Systems
from casework.contracts.reads import Records
from casework.contracts.records import Items, Order, Payout
from casework.contracts.tools import Blocked, Form, Situation
from casework.contracts.worth import Worth, counted


class RemedyFacts(OrderFacts):
    amount: Money = Field(description="for goods, their worth")
    case_total: Money = Field(description="all that the case has paid out and would")
    disputed: bool


class Remedy(OrderTool):
    items: tuple[Items, ...] = ()
    amount: Money
    reason: Annotated[
        Literal["", "damaged", "lost", "late", "returned"],
        Field(title="Reason (damaged, lost, late or returned)"),
    ] = ""

    @property
    def moves(self) -> Money:
        return self.amount

    @classmethod
    def fits(cls, order: Order) -> bool:
        return order.status not in ("processing", "cancelled")

    def grounds(self, situation: Situation) -> Grounds:
        order, records = self.order(situation.records), situation.records
        account = Account.of(order, records.payments())
        if not account.legible:
            raise Blocked("not_refundable")
        if order.risky and not situation.by_person:
            raise Blocked("needs_review")
        if self.amount.currency != order.total.currency or self.amount.amount <= 0:
            raise Blocked("bad_amount")
        if any(call.moves for call in situation.plan if call is not self):
            raise Blocked("more_than_left")  # each is weighed without the rest of its plan
        worth = Worth.of(account, records.payouts(), situation.own)
        return Grounds(situation, account, worth, [self], self.amount, self.items, reason=self.reason)

    def check(self, situation: Situation) -> RemedyFacts:
        grounds, currency = self.grounds(situation), self.amount.currency
        return RemedyFacts(
            basis=grounds.basis(),
            **order_facts(situation, grounds.order, grounds.units, currency, self.reason),
            amount=self.amount,
            case_total=Money.sum(
                (m for m in (*situation.moved, self.amount) if m.currency == currency), currency
            ),
            disputed=grounds.account.disputed,
        )

    def premises(self, records: Records, own: Collection[str]) -> list[str]:
        account = records.account(self.order_id)
        return account.premises(own) if account else []

    def comes_to(self) -> str:
        return str(sorted(counted(self.items).items()))

    def _items(self) -> str:
        return ", ".join(f"{item.quantity} of line {item.line_id}" for item in self.items)


class ReshipItems(Remedy):
    contract = order_contract(
        name="reship_items", title="Send a replacement", facts=RemedyFacts, reads=("orders", "payments")
    )

    amount: Annotated[Money, Field(title="What is left of their price")]

    def payout(self, at: datetime) -> Payout:
        return Payout(order_id=self.order_id, kind="replacement", amount=self.amount, items=self.items, at=at)

    def describe(self) -> str:
        return f"Send {self._items()} of order {self.order_id} again, free of charge (worth {self.amount})"

    def grounds(self, situation: Situation) -> Grounds:
        grounds = super().grounds(situation)
        order, worth, units = grounds.order, grounds.worth, grounds.units
        if not units or not units <= counted(item for parcel in order.shipments for item in parcel.items):
            raise Blocked("bad_items")
        if not units <= worth.kept:
            raise Blocked("made_good")
        if self.amount != worth.value(units):
            raise Blocked("bad_amount")
        if self.amount > worth.left_on(units):
            raise Blocked("more_than_left")
        if order.short_of(units):
            raise Blocked("out_of_stock")
        return grounds

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.orders.reship_items(customer_id, self.order_id, items=self.items, key=key)

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        for form in super().forms_for(record, records):
            assert isinstance(record, Account)
            worth = Worth.of(record, records.payouts())
            for line_id, kept in worth.kept.items():
                for units in (Counter({line_id: count}) for count in sorted({1, kept})):
                    values = {"items": f"{line_id}, {units[line_id]}", "amount": worth.value(units)}
                    label = f"Send {worth.order.listed(units)[0]} again"
                    yield Form({**form.values, **values, "reason": "damaged"}, label)

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "replacement_sent", {}


class IssueCredit(Remedy):
    contract = order_contract(
        name="issue_credit",
        title="Give store credit",
        owner="Payments",
        facts=RemedyFacts,
        reads=("orders", "payments"),
        confirm=False,
    )

    @property
    def needs_yes(self) -> bool:
        return self.reason in ("damaged", "lost")  # they may prefer a replacement

    def payout(self, at: datetime) -> Payout:
        return Payout(order_id=self.order_id, kind="credit", amount=self.amount, items=self.items, at=at)

    def describe(self) -> str:
        items = f", for {self._items()}" if self.items else ""
        return f"Give {self.amount} of store credit on order {self.order_id}{items}"

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.orders.issue_credit(
            customer_id, self.order_id, amount=self.amount, items=self.items, key=key, basis=basis
        )

    def with_amount(self, amount: Money) -> "IssueCredit":
        return self.model_copy(update={"amount": amount, "items": ()})

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "credit_issued", {}
