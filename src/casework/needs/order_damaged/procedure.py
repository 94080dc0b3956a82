from collections import Counter

from casework.contracts.actions.facts import days_since
from casework.contracts.records import OrderLine
from casework.contracts.slots import FITS
from casework.contracts.steps import Answer, HandOff, Reason, Step
from casework.contracts.turn import Turn
from casework.contracts.worth import counted
from casework.needs import making_good
from casework.needs.order_change.procedure import change
from casework.needs.order_status.procedure import stuck, whereabouts


def run(turn: Turn) -> Step:
    order = turn.slots.order(FITS["arrived"], lambda o: o.shipments)
    if order.status == "processing":  # nothing has been sent, so what is wrong is the order
        return change(turn, order)
    named = turn.slots.named_lines(order)
    boxes = [parcel for parcel in order.shipments if parcel.status == "delivered"]
    came = counted(item for box in boxes for item in box.items)
    if came and named and all(line.id not in came for line in named):  # what was not in the box is in another
        return stuck(turn, order, order.shipments) or Answer("order_status", **whereabouts(turn, order))
    note = "The customer reports a damaged or wrong item. Decide on a replacement or a refund."
    if came and making_good.WINDOW in turn.limits:
        window = turn.limits.number(making_good.WINDOW)
        ages = {
            item.line_id: days_since(box.delivered_at or order.placed_at, turn.now)
            for box in boxes
            for item in box.items
        }
        if min(ages.values()) <= window:
            if not (units := _short(turn, named, came) or +Counter(turn.slots.items(order, came))):
                return Answer("declined")
            if all(ages[line_id] <= window for line_id in units):
                return making_good.claim(turn, order, units, "damaged")
        note += f" It was delivered more than {window} days ago."
    goods = [line.name for line in named or order.lines]
    return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="damage_noted", order=order.id, goods=goods)


def _short(turn: Turn, named: list[OrderLine], came: Counter[str]) -> Counter[str]:
    """In "I paid for three and only got two", neither number is the one that is owed."""
    arrived = turn.slots.arrived()
    if arrived is None or len(named) != 1:
        return Counter()
    return +Counter({named[0].id: came[named[0].id] - arrived})
