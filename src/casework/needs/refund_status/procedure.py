from casework.contracts.records import Order
from casework.contracts.steps import HandOff, Reason, Step
from casework.contracts.turn import Turn
from casework.needs.overcharges import missing_refund, overcharge, promised, refunds_made


def run(turn: Turn) -> Step:
    account = turn.slots.bill(
        lambda a: a.refunds or promised(turn, a),
        lambda a: (
            a.excess or (isinstance(a.bill, Order) and (a.bill.returns or a.bill.status == "cancelled"))
        ),
    )
    if step := overcharge(turn, account):
        return step
    standing = [refund for refund in account.refunds if refund.status != "failed"]
    for failed in (refund for refund in account.refunds if refund.status == "failed"):
        if not any(refund.at >= failed.at and failed.amount <= refund.amount for refund in standing):
            note = f"Refund {failed.id} of {failed.amount} failed and is still owed. Decide how to pay it."
            return HandOff(
                Reason.ACTION_FAILED, note=note, say="refund_failed", order=account.id, refund=failed
            )
    if standing:
        return refunds_made(account)
    return missing_refund(turn, account)
