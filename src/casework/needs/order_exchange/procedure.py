from casework.contracts.actions import CreateExchange
from casework.contracts.actions.sending_back import returnable
from casework.contracts.slots import FITS
from casework.contracts.steps import Step
from casework.contracts.turn import Turn
from casework.needs import sending_back
from casework.needs.order_change.procedure import change


def run(turn: Turn) -> Step:
    turn.require(CreateExchange)
    order = turn.slots.order(lambda o: sending_back.in_window(turn, o), returnable, FITS["unshipped"])
    return change(turn, order) if order.status == "processing" else sending_back.exchange(turn, order)
