"""Opening a return or an exchange, and calling one off."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Annotated

from pydantic import Field

from casework.contracts.accounts import Account
from casework.contracts.actions.facts import OrderFacts, order_facts
from casework.contracts.actions.orders import OrderTool, order_contract, require_stock, rows
from casework.contracts.money import Money
from casework.contracts.owed import swap_difference
from casework.contracts.ports import Systems
from casework.contracts.reads import Records
from casework.contracts.records import Items, Order, Part
from casework.contracts.returns import Terms
from casework.contracts.tools import IF_SET, Blocked, Form, Outcome, Situation
from casework.contracts.worth import Worth, claimed, counted, payouts_on

WATCH = "return_watch_days"
SENDING_BACK = ("create_return", "create_exchange")


def returnable(order: Order) -> dict[str, int]:
    """How many units of each line were delivered and have not been sent back."""
    units: Counter[str] = Counter()
    for shipment in order.shipments:
        if shipment.status == "delivered":
            units.update({item.line_id: item.quantity for item in shipment.items})
    for earlier in order.returns:
        units.subtract({item.line_id: item.quantity for item in earlier.items})
    return dict(+units)


class ReturnFacts(OrderFacts):
    final_sale: bool  # whether any of the items is tagged so


class SendBack(OrderTool):
    items: tuple[Items, ...]

    @classmethod
    def fits(cls, order: Order) -> bool:
        return order.status not in ("processing", "cancelled")

    @classmethod
    def filled_in(cls, order: Order) -> dict[str, object]:
        return {"items": rows(order)}

    def comes_to(self) -> str:
        return str(sorted((item.line_id, item.quantity) for item in self.items))

    def aftermath(self, records: Records, reference: str) -> dict[str, object]:
        order = records.order(self.order_id)
        opened = (
            [r for r in order.returns if r.id == reference and (r.instructions or r.url)] if order else []
        )
        return {"opened": opened[0]} if opened else {}

    @abstractmethod
    def terms(self, reference: str, at: datetime) -> Terms:
        """What the customer is to get for the goods, once this call has opened that return."""

    def _items(self) -> str:
        return ", ".join(f"{item.quantity} of line {item.line_id}" for item in self.items)

    def check(self, situation: Situation) -> ReturnFacts:
        order = self.order(situation.records)
        left = returnable(order)
        lines = {item.line_id for item in self.items}
        if not lines or len(lines) < len(self.items):
            raise Blocked("bad_items")
        if not all(0 < item.quantity <= left.get(item.line_id, 0) for item in self.items):
            raise Blocked("not_returnable")
        units = counted(self.items)
        if not units <= Counter(left) - claimed(payouts_on(order, situation.records.payouts())):
            raise Blocked("made_good")
        return ReturnFacts(
            **order_facts(situation, order, units, order.total.currency),
            final_sale=any("final_sale" in line.tags for line in order.lines if line.id in lines),
        )


class CreateReturn(SendBack):
    contract = order_contract(name="create_return", facts=ReturnFacts, watched_for=WATCH)

    as_credit: Annotated[bool, IF_SET] = False  # they want store credit for it

    def describe(self) -> str:
        way = ", to be paid as store credit" * self.as_credit
        return f"Open a return on order {self.order_id} for {self._items()}{way}"

    def terms(self, reference: str, at: datetime) -> Terms:
        return Terms(order_id=self.order_id, return_id=reference, at=at, as_credit=self.as_credit)

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.orders.create_return(customer_id, self.order_id, items=self.items, key=key)


class ExchangeFacts(ReturnFacts):
    price_difference: Money = Field(description="at today's prices, and negative for a cheaper variant")
    billed: bool = Field(description="whether the store asks for a higher price by its own link")


class CreateExchange(SendBack):
    contract = order_contract(
        name="create_exchange", facts=ExchangeFacts, reads=("orders", "payments"), watched_for=WATCH
    )

    wanted: Annotated[str, Field(title="Wanted instead")]
    # As it was read back. A negative one is refunded once the goods are booked in.
    difference: Annotated[Money | None, IF_SET] = None

    def describe(self) -> str:
        swap = f"On order {self.order_id}, exchange {self._items()} for “{self.wanted}”"
        if not self.difference:
            return swap
        return f"{swap}, for {self._due} more" if self._due else f"{swap}, for {self.difference * -1} less"

    @property
    def _due(self) -> Money | None:
        return self.difference if self.difference and self.difference.amount > 0 else None

    def price_difference(self, worth: Worth) -> Money | None:
        """None where it cannot be told."""
        units = counted(self.items)
        lines = (line for line in worth.order.lines if line.id in units)
        gaps = [swap_difference(worth, line, units[line.id], self.wanted) for line in lines]
        return None if None in gaps else Money.sum(filter(None, gaps), worth.left.currency)

    def check(self, situation: Situation) -> ExchangeFacts:
        facts, units, records = super().check(situation), counted(self.items), situation.records
        order = self.order(records)
        worth = Worth.of(Account.of(order, records.payments()), records.payouts(), situation.own)
        # An adjustment is explained, so it stops nothing. A person can find out what another sum was for.
        paid_back = worth.unexplained and not all(worth.left_on({line_id: 1}) for line_id in units)
        if not units <= worth.kept or (paid_back and not situation.by_person):
            raise Blocked("made_good")
        nothing, today = order.total * 0, self.price_difference(worth)
        left_to_staff = situation.by_person and not self.difference
        if today != (self.difference or nothing) and not left_to_staff:
            raise Blocked("other_price")
        if self.difference and len(units) > 1:
            raise Blocked("bad_items")
        require_stock((line, self.wanted, units.get(line.id, 0)) for line in order.lines)
        billed = bool(self._due) and order.bills_exchanges
        return ExchangeFacts(**dict(facts), price_difference=today or nothing, billed=billed)

    def terms(self, reference: str, at: datetime) -> Terms:
        back = self.difference * -1 if self.difference and not self._due else None
        part = Part(**dict(self.items[0]), amount=back) if back else None
        return Terms(order_id=self.order_id, return_id=reference, at=at, difference=part)

    def aftermath(self, records: Records, reference: str) -> dict[str, object]:
        order = records.order(self.order_id)
        link = {"payment_url": order.payment_url} if order and order.payment_url else {}
        return super().aftermath(records, reference) | link

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.orders.create_exchange(
            customer_id, self.order_id, items=self.items, wanted=self.wanted, key=key, due=self._due
        )


class CancelReturn(OrderTool):
    contract = order_contract(name="cancel_return", title="Call off a return", facts=OrderFacts)

    return_id: str

    def describe(self) -> str:
        return f"Call off return {self.return_id} on order {self.order_id}"

    def check(self, situation: Situation) -> OrderFacts:
        order = self.order(situation.records)
        sent = next((r for r in order.returns if (r.id, r.status) == (self.return_id, "open")), None)
        if sent is None:
            raise Blocked("return_not_open")
        if not sent.cancellable:
            raise Blocked("by_hand")
        return OrderFacts(**order_facts(situation, order, counted(sent.items), order.total.currency))

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.orders.cancel_return(customer_id, self.order_id, return_id=self.return_id, key=key)

    def look_up(self, records: Records, key: str) -> Outcome | None:
        """Shopify keeps no trace of who cancelled a return, so it is done once the return is gone."""
        order = records.order(self.order_id)
        gone = order and all(sent.id != self.return_id for sent in order.returns)
        return Outcome(status="succeeded", reference=self.return_id) if gone else None

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        order = record.bill if isinstance(record, Account) else None
        for sent in order.returns if isinstance(order, Order) else ():
            if order and sent.cancellable and sent.status == "open":
                yield Form({"order_id": order.id, "return_id": sent.id}, f"Call off return {sent.id}")

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "return_cancelled", {}
