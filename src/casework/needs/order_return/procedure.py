from casework.contracts.actions import CreateReturn
from casework.contracts.actions.sending_back import returnable
from casework.contracts.slots import FITS
from casework.contracts.steps import Step
from casework.contracts.turn import Turn
from casework.needs import sending_back


def run(turn: Turn) -> Step:
    turn.require(CreateReturn)
    order = turn.slots.order(lambda o: sending_back.in_window(turn, o), returnable, FITS["returning"])
    return sending_back.give_back(turn, order)
