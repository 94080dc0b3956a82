from itertools import accumulate

from casework.contracts.actions.sending_back import returnable
from casework.contracts.money import Money
from casework.contracts.records import ItemChange, Items, Order, OrderLine, Refund
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Answer, HandOff, Propose, Step
from casework.contracts.turn import Turn
from casework.contracts.worth import counted
from casework.needs import sending_back, unshipped
from casework.needs.overcharges import overcharge, refunds_made, spread


def run(turn: Turn) -> Step:
    account = turn.slots.bill(lambda a: a.collected, paying_back=True)
    left, wanted = account.collected, turn.slots.amount(account)
    if (not account.legible or (account.excess and wanted in (None, account.excess))) and (
        step := overcharge(turn, account)
    ):
        return step
    order = account.bill if isinstance(account.bill, Order) else None
    standing = [refund for refund in account.refunds if refund.status != "failed"]
    if order and left and wanted is None and not standing and _is_a_return(turn, order):
        return sending_back.give_back(turn, order, whole=True)
    units = _units(turn, order, wanted) if order else {}
    wanted = _cost(order, units) if order and units else wanted
    # The same sum again is far more often the same request again, so it is not proposed a second time.
    again = wanted in _sums(standing) or any(line.refunded == line.quantity for line in units)
    if standing and (again or not left):
        return refunds_made(account)
    waiting = order if order and order.status == "processing" else None
    if waiting and standing and wanted is None and _may_mean_a_removed_item(turn, waiting):
        return unshipped.by_hand(
            waiting, "They may mean an item that was taken off and refunded, or the rest."
        )
    held = any(payment.status == "authorised" for payment in account.payments)
    if waiting and wanted in (None, left) and (left or held):
        return unshipped.cancellation(account)
    if not left:
        return Answer("nothing_to_refund", order=account.id, offers_person=True)
    if wanted and wanted > left:
        return Answer("more_than_paid", order=account.id, left=left, offers_person=True)
    if order and wanted and (step := _taken_off(turn, order, units, wanted)):
        return step
    refunds = spread(account, wanted or left)
    # A refund that failed leaves its items counted, and the store would refuse them a second time.
    paid_back = (Items(line_id=i.id, quantity=count) for i, count in units.items() if i.refunded < i.quantity)
    refunds[0] = refunds[0].model_copy(update={"items": tuple(paid_back)})
    ways = account.ways(refund.payment_id for refund in refunds)
    return Propose(*refunds, then="refund_issued", order=account.id, ways=ways)


def _may_mean_a_removed_item(turn: Turn, order: Order) -> bool:
    """The order no longer lists it, so asking again for its refund reads as asking for all that is left."""
    removed = any((p.order_id, p.basis) == (order.id, "removed_items") for p in turn.records.payouts())
    return removed and not turn.slots.named_lines(order)


def _taken_off(turn: Turn, order: Order, units: dict[OrderLine, int], wanted: Money) -> Step | None:
    """An item that is only refunded would still be sent, so one that has not left comes off the order."""
    shipped = counted(item for parcel in order.shipments for item in parcel.items)
    if units and order.status == "processing":
        fewer = [ItemChange(line_id=line.id, quantity=line.quantity - n) for line, n in units.items()]
        step = unshipped.change(turn, order, fewer)
    elif order.status == "partly_shipped" and any(shipped[line.id] < line.quantity for line in units):
        step = unshipped.by_hand(order, "Some of this is still to be sent.")
    else:
        return None
    if isinstance(step, HandOff):
        step.note += f" The customer wants {wanted} back, for {', '.join(line.name for line in units)}."
    return step


def _is_a_return(turn: Turn, order: Order) -> bool:
    """Delivered goods come back before they are paid for. Past the time for refunds, the rules say so."""
    days = turn.limits.get("refund_window_days")
    in_time = not isinstance(days, int) or (turn.now - order.placed_at).days < days
    return in_time and "return_window_days" in turn.limits and bool(returnable(order) or order.returns)


def _units(turn: Turn, order: Order, stated: Money | None) -> dict[OrderLine, int]:
    """The items to pay back, where that is not the whole order. A stated sum may be what some cost."""
    most = {line.id: line.quantity - line.refunded or line.quantity for line in order.lines}
    if stated:
        named = turn.slots.named_lines(order)
        guesses = ({line: most[line.id] for line in named}, dict.fromkeys(named, 1))
        return next((units for units in guesses if _cost(order, units) == stated), {})
    counts = turn.slots.items(order, most, whole=True)
    if order.lines and not counts:
        raise Unfilled(Answer("declined"))
    all_of_it = counts == order.units or (counts == most and not turn.slots.named_lines(order))
    return {} if all_of_it else {line: counts[line.id] for line in order.lines if line.id in counts}


def _sums(refunds: list[Refund]) -> list[Money]:
    """What earlier requests may have been for: one refund, or several in a row to different payments."""
    ordered = sorted(refunds, key=lambda refund: refund.at)
    sums: list[Money] = []
    for start in range(len(ordered)):
        shares: dict[str, Money] = {}
        for refund in ordered[start:]:
            if refund.payment_id in shares:
                break
            shares[refund.payment_id] = refund.amount
        sums += accumulate(shares.values())
    return sums


def _cost(order: Order, units: dict[OrderLine, int]) -> Money:
    cost = Money.sum((line.paid_for(count) for line, count in units.items()), order.total.currency)
    return min(cost, order.total)
