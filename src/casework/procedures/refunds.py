from casework.contracts.actions import RefundPayment
from casework.contracts.steps import Answer, Propose, Step
from casework.contracts.turn import Turn, procedure
from casework.procedures import finding
from casework.procedures.duplicates import overcharge


@procedure("refund.request", family="refund", reads=("payments",))
def refund_request(turn: Turn) -> Step:
    found = finding.meant(turn, finding.accounts(turn))
    if len(found) != 1:
        return finding.which(found)
    (account,) = found
    turn.about(account)
    if step := overcharge(turn, account):
        return step
    payments = [payment for payment in account.captures if payment.refundable]
    if not payments:
        return Answer("nothing_to_refund", order=account.id, offers_person=True)
    refunds = [RefundPayment(bill_id=account.id, payment_id=p.id, amount=p.refundable) for p in payments]
    return Propose(*refunds, then="refund_issued", order=account.id, payments=payments)
