from casework.contracts.actions import CancelReturn
from casework.contracts.slots import FITS
from casework.contracts.steps import Answer, Propose, Step
from casework.contracts.turn import Turn
from casework.contracts.worth import counted
from casework.needs.paying_back import by_hand


def run(turn: Turn) -> Step:
    turn.require(CancelReturn)
    order = turn.slots.order(lambda o: any(sent.status == "open" for sent in o.returns), FITS["returning"])
    if not order.returns:
        return Answer("no_return", order=order.id)
    waiting = [sent for sent in order.returns if sent.status == "open" and sent.cancellable]
    if not waiting:
        return by_hand(f"The return on {order.id} is booked in, or has to be called off in the store itself.")
    among = counted(item for sent in waiting for item in sent.items)
    whole = len(waiting) == 1 and not turn.slots.named_lines(order)
    units = among if whole else turn.slots.items(order, among)
    meant = [sent for sent in waiting if counted(sent.items) == units]
    if len(meant) != 1:
        return by_hand(
            f"The customer wants to keep {', '.join(order.listed(units))}, which is not one return."
        )
    return Propose(
        CancelReturn(order_id=order.id, return_id=meant[0].id),
        confirm="confirm_return_cancel",
        then="return_cancelled",
        order=order.id,
        goods=order.listed(units),
    )
