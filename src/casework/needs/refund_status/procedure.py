from casework.contracts.accounts import Account
from casework.contracts.actions.sending_back import WATCH
from casework.contracts.records import Order
from casework.contracts.steps import HandOff, Reason, Step
from casework.contracts.turn import Turn
from casework.contracts.worth import Worth
from casework.needs.overcharges import missing_refund, overcharge, promised, refunds_made
from casework.needs.return_status.procedure import progress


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
    order = account.bill if isinstance(account.bill, Order) else None
    if order and order.returns and WATCH in turn.limits and _awaits_money(turn, account, order):
        return progress(turn, order)
    if standing:
        return refunds_made(account)
    return missing_refund(turn, account)


def _awaits_money(turn: Turn, account: Account, order: Order) -> bool:
    worth = Worth.of(account, turn.records.payouts())
    unpaid = {sent.id for sent in order.returns} - {payout.exchange for payout in worth.payouts}
    return bool(worth.returning) or any(t.difference and t.return_id in unpaid for t in turn.records.terms())
