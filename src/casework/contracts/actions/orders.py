from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import Annotated

from pydantic import Field

from casework.contracts import addresses
from casework.contracts.accounts import Account
from casework.contracts.actions.facts import OrderFacts, order_facts
from casework.contracts.actions.store import StoreTool, store_contract
from casework.contracts.money import Money
from casework.contracts.ports import Systems
from casework.contracts.reads import Records
from casework.contracts.records import ItemChange, Items, Order, OrderLine
from casework.contracts.tools import Blocked, Facts, Form, Outcome, Previous, Situation, Tool, squashed
from casework.contracts.worth import Worth, claimed, counted, payouts_on

order_contract = partial(store_contract, owner="Orders", reads=("orders",), changes="orders", confirm=True)
WATCH = "return_watch_days"


def missing(records: Records) -> Blocked:
    return Blocked("too_old") if records.customer().history_days else Blocked("not_found")


def _require_stock(wanted: Iterable[tuple[OrderLine, str, int]]) -> None:
    """Each entry is a line, an option and units of it. Lines of one product draw on the same stock."""
    taken: Counter[tuple[str, str]] = Counter()
    for line, option, units in wanted:
        if units > 0 and (variant := line.variant(option)) and variant.stock is not None:
            taken[line.name, variant.option] += units
            if taken[line.name, variant.option] > variant.stock:
                raise Blocked("out_of_stock")


def _rows(order: Order) -> str:
    return "\n".join(f"{line.id}, {line.quantity}" for line in order.lines)


class OrderTool(StoreTool):
    order_id: str

    @property
    def subject(self) -> str:
        return self.order_id

    @classmethod
    def fits(cls, order: Order) -> bool:
        return order.status == "processing"

    @classmethod
    def filled_in(cls, order: Order) -> dict[str, object]:
        return {}

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        order = record.bill if isinstance(record, Account) else None
        if isinstance(order, Order) and cls.fits(order) and cls.contract.name not in order.by_hand:
            yield Form({"order_id": order.id} | cls.filled_in(order))

    def order(self, records: Records) -> Order:
        order = records.order(self.order_id)
        if order is None:
            raise missing(records)
        if order.status == "cancelled":
            raise Blocked("order_cancelled")
        if self.contract.name in order.by_hand:
            raise Blocked("by_hand")
        return order

    def unshipped_order(self, situation: Situation) -> Order:
        order = self.order(situation.records)
        if order.status != "processing":
            raise Blocked("order_shipped")
        # A person can ask the warehouse and weigh the risk, and then use the same tool.
        if order.risky and not situation.by_person:
            raise Blocked("needs_review")
        if order.packing and not situation.by_person:
            raise Blocked("order_packing")
        return order


class CancelFacts(OrderFacts):
    total: Money


class CancelOrder(OrderTool):
    contract = order_contract(name="cancel_order", facts=CancelFacts, reads=("orders", "payments"))

    def describe(self) -> str:
        return f"Cancel order {self.order_id}"

    def check(self, situation: Situation) -> CancelFacts:
        order = self.unshipped_order(situation)
        return CancelFacts(**order_facts(situation, order, {}, order.total.currency), total=order.total)

    def premises(self, records: Records, own: Collection[str]) -> list[str]:
        # Also where no refund is planned: a hold that is captured meanwhile would have to be paid back.
        account = records.account(self.order_id)
        return account.premises(own) if account else []

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.orders.cancel_order(customer_id, self.order_id, key=key)

    def entailed_calls(self, records: Records) -> list[Tool]:
        from casework.contracts.actions.refunds import RefundPayment  # which imports this module

        if (account := records.account(self.order_id)) is None:
            return []
        if not account.legible or any(payment.status == "pending" for payment in account.payments):
            raise Blocked("not_refundable")
        paid = [payment for payment in account.captures if payment.refundable]
        return [RefundPayment(bill_id=account.id, payment_id=p.id, amount=p.refundable) for p in paid]

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "order_cancelled", {}


class ChangeAddress(OrderTool):
    contract = order_contract(name="change_address", facts=Facts)

    address: str
    previous: Previous

    @classmethod
    def filled_in(cls, order: Order) -> dict[str, object]:
        return {"previous": order.address}

    def describe(self) -> str:
        return f"Send order {self.order_id} to “{self.address}” instead of “{self.previous}”"

    def check(self, situation: Situation) -> Facts:
        order = self.unshipped_order(situation)
        if order.address != self.previous:
            raise Blocked("edited_since")
        if order.country and not addresses.read(self.address, order.country):
            raise Blocked("other_country")
        return Facts()

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.orders.change_address(customer_id, self.order_id, address=self.address, key=key)

    def undo(self) -> "ChangeAddress":
        return ChangeAddress(order_id=self.order_id, address=self.previous, previous=self.address)

    def comes_to(self) -> str:
        return squashed(self.address)

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "address_changed", {}


class ChangeItemsFacts(OrderFacts):
    price_difference: Money = Field(description="negative where the order becomes cheaper")
    refunded: bool = Field(
        description="whether the plan pays a lower price back, under the rules for refunds"
    )
    adds_units: bool = Field(description="whether any line gets more units, whatever the price comes to")


def _from_the_shelf(line: OrderLine, change: ItemChange) -> tuple[OrderLine, str, int]:
    """The units that the order already holds need no stock."""
    option = change.option or line.option
    held = line.quantity if line.variant(option) == line.variant(line.option) else 0
    return line, option, change.quantity - held


class ChangeItems(OrderTool):
    contract = order_contract(name="change_items", facts=ChangeItemsFacts)

    changes: tuple[ItemChange, ...]

    @classmethod
    def filled_in(cls, order: Order) -> dict[str, object]:
        return {"changes": _rows(order)}

    def comes_to(self) -> str:
        return str(sorted((change.line_id, change.quantity) for change in self.changes))

    def describe(self) -> str:
        changes = [f"line {c.line_id} to {c.quantity} × {c.option or 'the same item'}" for c in self.changes]
        return f"On order {self.order_id}, change {', '.join(changes)}"

    def price_difference(self, order: Order) -> Money:
        return order.price_change(self.changes)

    def check(self, situation: Situation) -> ChangeItemsFacts:
        order = self.unshipped_order(situation)
        lines = {line.id: line for line in order.lines}
        if not self.changes or any(c.line_id not in lines or c.quantity < 0 for c in self.changes):
            raise Blocked("bad_items")
        _require_stock(_from_the_shelf(lines[change.line_id], change) for change in self.changes)
        difference = self.price_difference(order)
        paid_back = Money.sum(filter(None, (call.moves for call in situation.plan)), difference.currency)
        units = {change.line_id: lines[change.line_id].quantity for change in self.changes}
        return ChangeItemsFacts(
            **order_facts(situation, order, units, difference.currency),
            price_difference=difference,
            refunded=bool(paid_back) and paid_back == difference * -1,
            adds_units=any(change.quantity > units[change.line_id] for change in self.changes),
        )

    def aftermath(self, records: Records, reference: str) -> dict[str, object]:
        order = records.order(self.order_id)
        return {"payment_url": order.payment_url} if order and order.payment_url else {}

    def premises(self, records: Records, own: Collection[str]) -> list[str]:
        order = records.order(self.order_id)
        changed = {change.line_id for change in self.changes}
        return [f"line {i.id} {i.quantity}" for i in order.lines if i.id not in changed] if order else []

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.orders.change_items(customer_id, self.order_id, changes=self.changes, key=key)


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
        return {"items": _rows(order)}

    def comes_to(self) -> str:
        return str(sorted((item.line_id, item.quantity) for item in self.items))

    def aftermath(self, records: Records, reference: str) -> dict[str, object]:
        order = records.order(self.order_id)
        opened = (
            [r for r in order.returns if r.id == reference and (r.instructions or r.url)] if order else []
        )
        return {"opened": opened[0]} if opened else {}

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

    def describe(self) -> str:
        return f"Open a return on order {self.order_id} for {self._items()}"

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.orders.create_return(customer_id, self.order_id, items=self.items, key=key)


class CreateExchange(SendBack):
    contract = order_contract(name="create_exchange", facts=ReturnFacts, reads=("orders", "payments"))

    wanted: Annotated[str, Field(title="Wanted instead")]

    def describe(self) -> str:
        return f"On order {self.order_id}, exchange {self._items()} for “{self.wanted}”"

    def check(self, situation: Situation) -> ReturnFacts:
        facts, units, records = super().check(situation), counted(self.items), situation.records
        order = self.order(records)
        worth = Worth.of(Account.of(order, records.payments()), records.payouts(), situation.own)
        # An adjustment is explained, so it stops nothing. A person can find out what another sum was for.
        paid_back = worth.unexplained and not all(worth.left_on({line_id: 1}) for line_id in units)
        if not units <= worth.kept or (paid_back and not situation.by_person):
            raise Blocked("made_good")
        lines = order.lines
        if not (situation.by_person or all(i.costs_the_same(self.wanted) for i in lines if i.id in units)):
            raise Blocked("other_price")
        _require_stock((line, self.wanted, units.get(line.id, 0)) for line in lines)
        return facts

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.orders.create_exchange(
            customer_id, self.order_id, items=self.items, wanted=self.wanted, key=key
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
