"""Before an order ships a swap is a change, and after, an exchange."""

from casework.contracts.actions import ChangeItems
from casework.contracts.actions.sending_back import returnable
from casework.contracts.records import Order
from casework.contracts.slots import FITS
from casework.contracts.steps import Step
from casework.contracts.turn import Turn
from casework.needs import sending_back, unshipped


def run(turn: Turn) -> Step:
    turn.require(ChangeItems)
    order = turn.slots.order(FITS["unshipped"], FITS["on_its_way"])
    if returnable(order) and any(turn.slots.variant(line, ask=False) for line in order.lines):
        return sending_back.exchange(turn, order)
    return change(turn, order)


def change(turn: Turn, order: Order) -> Step:
    if order.status != "processing":
        return unshipped.too_late(order)
    changes = turn.slots.changes(order)
    return unshipped.change(turn, order, changes) if changes else unshipped.by_hand(order)
