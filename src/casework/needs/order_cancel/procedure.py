from casework.contracts.accounts import Account
from casework.contracts.records import ItemChange
from casework.contracts.slots import FITS
from casework.contracts.steps import Answer, Step
from casework.contracts.turn import Turn
from casework.needs import unshipped


def run(turn: Turn) -> Step:
    payments = turn.records.payments()
    order = turn.slots.order(FITS["unshipped"], FITS["on_its_way"])
    turn.about(Account.of(order, payments))
    if order.status != "processing":
        return unshipped.too_late(order)
    going = turn.slots.items(order, order.units, whole=True)
    if order.lines and not going:
        return Answer("declined")
    left = [ItemChange(line_id=line, quantity=order.units[line] - count) for line, count in going.items()]
    return unshipped.change(turn, order, left)
