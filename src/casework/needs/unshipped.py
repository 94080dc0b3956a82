"""What the needs that cancel or change an order before it ships have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from casework.contracts.accounts import Account
from casework.contracts.actions import CancelOrder, ChangeItems, RefundPayment
from casework.contracts.records import ItemChange, Order, OrderLine
from casework.contracts.steps import Answer, HandOff, Propose, Reason, Step
from casework.contracts.tools import Tool
from casework.contracts.turn import Turn
from casework.needs.overcharges import spread

SETTLES = "price_differences"  # unless a policy sets it to `refunded`, that leaves them to a person


def too_late(order: Order) -> Answer:
    moving = [s for s in order.shipments if s.status == "in_transit" and s.tracking_number]
    tracking = [f"{shipment.carrier} {shipment.tracking_number}".strip() for shipment in moving]
    return Answer("too_late", order=order.id, status=order.status, tracking=tracking, offers_person=True)


def by_hand(order: Order, why: str = "This is more than another size, colour or quantity.") -> HandOff:
    note = f"{why} Decide on it before {order.id} ships."
    return HandOff(Reason.NO_GUIDANCE, note=note, say="change_by_hand", urgent=True, order=order.id)


def obstacle(order: Order, tool: type[Tool]) -> Step | None:
    """Why the agent may not do this to the order."""
    if order.status != "processing":
        return too_late(order)
    if order.risky:
        return by_hand(order, "The store suspects fraud on this order.")
    if order.packing:
        note = f"The warehouse may already be packing {order.id}. Ask them at once whether it can be stopped."
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="being_packed", urgent=True, order=order.id)
    if tool.contract.name in order.by_hand:
        return by_hand(order, "This change has to be made in the store itself.")
    return None


def sold_out(line: OrderLine, option: str) -> Answer | None:
    if (variant := line.variant(option)) and variant.stock == 0:
        return Answer(
            "sold_out", item=line.name, option=variant.option, restock=variant.restock, offers_person=True
        )
    return None


def cancellation(account: Account, confirm: str = "confirm_cancel", values: Mapping[str, Any] = {}) -> Step:
    order = account.bill
    assert isinstance(order, Order)
    if step := obstacle(order, CancelOrder):
        return step
    if not account.legible or any(payment.status == "pending" for payment in account.payments):
        note = "Not all of this order's money can be seen. Cancel it before it ships, and decide the refund."
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, urgent=True)
    paid = [payment for payment in account.captures if payment.refundable]
    return Propose(
        CancelOrder(order_id=order.id),
        *(RefundPayment(bill_id=order.id, payment_id=p.id, amount=p.refundable) for p in paid),
        confirm=confirm,
        then="order_cancelled",
        order=order.id,
        goods=order.listed(),
        refund=account.collected,
        ways=account.ways(payment.id for payment in paid),
        **values,
    )


def change(turn: Turn, order: Order, changes: Sequence[ItemChange]) -> Step:
    if not any((order.units | {c.line_id: c.quantity for c in changes}).values()):
        return cancellation(Account.of(order, turn.records.payments()))
    call, lines = ChangeItems(order_id=order.id, changes=tuple(changes)), {i.id: i for i in order.lines}
    if step := obstacle(order, ChangeItems):
        if isinstance(step, HandOff):
            wanted = (f"{c.quantity} × {lines[c.line_id].name} {c.option}".strip() for c in changes)
            step.note += f" The customer wants {', '.join(wanted)}."
        return step
    for wish in changes:
        if step := sold_out(lines[wish.line_id], wish.option):
            return step
    difference = call.price_difference(order)
    dearer = difference.amount > 0
    difference *= 1 if dearer else -1
    note = f"Once {order.id} is changed, {'collect' if dearer else 'refund'} the difference of {difference}."
    refunds, ways = [], []
    settles = turn.limits.get(SETTLES) == "refunded"
    if settles and difference and not dearer:
        account = Account.of(order, turn.records.payments())
        if account.legible and not account.disputed and account.collected >= order.total:
            refunds = [r.model_copy(update={"reason": "unwanted"}) for r in spread(account, difference)]
            ways = account.ways(refund.payment_id for refund in refunds)
    settled = not difference or refunds or (settles and dearer and order.payment_url is not None)
    return Propose(
        call,
        *refunds,
        confirm="confirm_items",
        then="items_changed",
        order=order.id,
        goods=[lines[wish.line_id].name for wish in changes],
        changes=[{"name": lines[wish.line_id].name, **wish.model_dump()} for wish in changes],
        dearer=dearer,
        difference=difference,
        refunding=bool(refunds),
        ways=ways,
        left_to_settle="" if settled else note,
    )
