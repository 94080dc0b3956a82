from datetime import timedelta

from casework.contracts.accounts import Account
from casework.contracts.actions import RefundPayment
from casework.contracts.steps import Answer, HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn, procedure
from casework.procedures import finding


@procedure("billing.duplicate_charge", "refund.status", family="refund", reads=("payments",))
def duplicate_charge(turn: Turn) -> Step:
    found = finding.meant(turn, finding.accounts(turn))
    found = [account for account in found if account.excess] or found
    if len(found) != 1:
        return finding.which(found)
    (account,) = found
    turn.about(account)
    if step := overcharge(turn, account):
        return step
    if refunds := [refund for refund in account.refunds if refund.status != "failed"]:
        return Answer("already_refunded", order=account.id, refunds=refunds)
    if len(account.captures) > 1:
        return Answer("split_payment", order=account.id, total=account.bill.total, payments=account.captures)
    return HandOff(Reason.AMBIGUOUS_EVIDENCE, note="The customer sees two charges, and the records show one.")


def overcharge(turn: Turn, account: Account) -> Step | None:
    """What to do if more was collected than is owed, or if that cannot be told."""
    if account.disputed:
        return HandOff(Reason.REGULATED_ACTION, note="A payment on this order is disputed with the bank.")
    if not account.legible:
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note="Not all of this order's payments can be compared.")
    if not account.excess:
        return None
    duplicates = account.duplicates(timedelta(seconds=turn.limits.number("duplicate_window_seconds")))
    if not duplicates:
        note = (
            f"{account.excess} too much was collected, but not as a plain duplicate. Decide what to refund."
        )
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note)
    refunds = [RefundPayment(bill_id=account.id, payment_id=p.id, amount=p.amount) for p in duplicates]
    return Propose(*refunds, then="duplicate_refunded", order=account.id, payments=duplicates)
