from casework.contracts.slots import FITS
from casework.contracts.steps import Answer, HandOff, Reason, Step
from casework.contracts.turn import Turn
from casework.needs.order_change.procedure import change
from casework.needs.order_status.procedure import stuck, whereabouts


def run(turn: Turn) -> Step:
    order = turn.slots.order(FITS["arrived"], lambda o: o.shipments)
    if order.status == "processing":  # nothing has been sent, so what is wrong is the order
        return change(turn, order)
    named = turn.slots.named_lines(order)
    came = {
        item.line_id for parcel in order.shipments if parcel.status == "delivered" for item in parcel.items
    }
    if came and named and all(line.id not in came for line in named):  # what was not in the box is in another
        return stuck(turn, order, order.shipments) or Answer("order_status", **whereabouts(turn, order))
    note = "The customer reports a damaged or wrong item. Decide on a replacement or a refund."
    goods = [line.name for line in named or order.lines]
    return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="damage_noted", order=order.id, goods=goods)
