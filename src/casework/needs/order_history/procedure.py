from contextlib import suppress

from casework.contracts.slots import Unfilled
from casework.contracts.steps import Answer, Step
from casework.contracts.turn import Turn
from casework.needs.order_status.procedure import whereabouts

MOST = 8


def run(turn: Turn) -> Step:
    with suppress(Unfilled):
        order = turn.slots.order()
        if turn.slots.pointed and not turn.slots.every():
            return Answer("order_status", **whereabouts(turn, order))
    if not (orders := turn.records.orders()):
        return Answer("no_orders", offers_person=True)
    return Answer("past_orders", orders=orders[:MOST], more=len(orders) > MOST)
