from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import partial

from pydantic import Field

from casework.contracts import addresses
from casework.contracts.accounts import Account
from casework.contracts.actions.facts import OrderFacts, order_facts
from casework.contracts.actions.store import StoreTool, store_contract
from casework.contracts.money import Money
from casework.contracts.ports import Systems
from casework.contracts.reads import Records
from casework.contracts.records import ItemChange, Order, OrderLine
from casework.contracts.tools import Blocked, Facts, Form, Previous, Situation, Tool, squashed

order_contract = partial(store_contract, owner="Orders", reads=("orders",), changes="orders", confirm=True)


def missing(records: Records) -> Blocked:
    return Blocked("too_old") if records.customer().history_days else Blocked("not_found")


def require_stock(wanted: Iterable[tuple[OrderLine, str, int]]) -> None:
    """Each entry is a line, an option and units of it. Lines of one product draw on the same stock."""
    taken: Counter[tuple[str, str]] = Counter()
    for line, option, units in wanted:
        if units > 0 and (variant := line.variant(option)) and variant.stock is not None:
            taken[line.name, variant.option] += units
            if taken[line.name, variant.option] > variant.stock:
                raise Blocked("out_of_stock")


def rows(order: Order) -> str:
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
        return {"changes": rows(order)}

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
        require_stock(_from_the_shelf(lines[change.line_id], change) for change in self.changes)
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
