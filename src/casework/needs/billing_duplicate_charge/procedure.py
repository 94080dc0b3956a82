"""What "I was charged twice" turns out to be."""

from collections.abc import Sequence
from datetime import timedelta

from casework.contracts.accounts import Account
from casework.contracts.records import Order
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Answer, HandOff, Reason, Step
from casework.contracts.turn import Several, Turn
from casework.needs import unshipped
from casework.needs.overcharges import missing_refund, overcharge, promised, refunds_made, summary

# Two charges this close sit side by side on a statement.
SIDE_BY_SIDE = timedelta(hours=48)


def run(turn: Turn) -> Step:
    known = turn.slots.bills()
    try:
        account = turn.slots.bill(
            lambda a: a.excess,
            lambda a: len(a.payments) > 1 or any(twin.at < a.at for twin in _twins(a, known)),
            lambda a: isinstance(a.bill, Order) and _beside(a, known),
        )
    except Unfilled as asked:
        several = {choice.value for choice in asked.step.choices} if isinstance(asked.step, Several) else ()
        named = [a for a in known if a.id in several]
        if len(named) == 2 and named[1] in _twins(named[0], known) and not any(a.excess for a in named):
            return _ordered_twice(turn, named)
        raise
    if step := overcharge(turn, account):
        return step
    if twins := _twins(account, known):
        return _ordered_twice(turn, [account, twins[0]])
    return _explained(turn, account, known)


def _ordered_twice(turn: Turn, pair: list[Account]) -> Step:
    pair.sort(key=lambda account: (account.at, account.id))
    values = {"orders": [account.id for account in pair], "each": pair[0].bill.total}
    waiting = [a for a in pair if isinstance(a.bill, Order) and a.bill.status == "processing"]
    turn.about(account := (waiting or pair)[-1])
    if "confirm_ordered_twice" in turn.answers:
        chosen = turn.slots.bill(lambda a: a == account, among=pair[::-1])
        if turn.slots.pointed:
            return unshipped.cancellation(chosen)
    if not waiting:
        return Answer("ordered_twice_shipped", offers_person=True, **values)
    return unshipped.cancellation(account, "confirm_ordered_twice", values)


def _explained(turn: Turn, account: Account, known: Sequence[Account]) -> Step:
    order, total = account.id, account.bill.total
    refunds = [refund for refund in account.refunds if refund.status != "failed"]
    if len(account.captures) > 1:
        if refunds:
            return refunds_made(account)
        return Answer("split_payment", order=order, total=total, payments=account.captures)
    for statuses, template in ((("authorised", "voided"), "card_hold"), (("failed",), "failed_attempt")):
        if attempts := [payment for payment in account.payments if payment.status in statuses]:
            taken = [payment.amount for payment in account.captures]
            return Answer(template, order=order, taken=taken, attempt=attempts[-1].amount)
    if promised(turn, account) and not refunds:
        return missing_refund(turn, account)
    if account.captures and (others := _beside(account, known)):
        pair = [summary(a) for a in (account, others[0])]
        return Answer("separate_charges", charges=pair, offers_person=True)
    note = (
        "The customer sees two charges, and the records do not. Ask for the statement, and trace the other."
    )
    taken = [payment.amount for payment in account.captures]
    return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="one_charge", order=order, taken=taken)


def _basket(account: Account) -> list[tuple[str, int]]:
    bill = account.bill
    live = isinstance(bill, Order) and bill.status != "cancelled" and account.collected
    return (
        sorted((line.name, line.quantity) for line in bill.lines) if live and isinstance(bill, Order) else []
    )


def _twins(account: Account, known: Sequence[Account]) -> list[Account]:
    """Other paid orders for the same basket at about the same time."""
    return [other for other in _near(account, known) if _basket(other) and _basket(other) == _basket(account)]


def _beside(account: Account, known: Sequence[Account]) -> list[Account]:
    """A renewal beside an order, or another order for the same sum."""
    return [
        other
        for other in _near(account, known)
        if type(other.bill) is not type(account.bill)
        or (isinstance(other.bill, Order) and other.bill.total == account.bill.total)
    ]


def _near(account: Account, known: Sequence[Account]) -> list[Account]:
    return [a for a in known if a.id != account.id and a.captures and abs(a.at - account.at) <= SIDE_BY_SIDE]
