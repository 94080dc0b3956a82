from casework.contracts.accounts import Account
from casework.contracts.actions import IssueCredit
from casework.contracts.slots import FITS
from casework.contracts.steps import Answer, HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn
from casework.contracts.worth import Worth
from casework.needs.order_status.procedure import stuck, whereabouts


def run(turn: Turn) -> Step:
    if "late_credit" not in turn.limits:
        return HandOff(
            Reason.NO_GUIDANCE, say="for_a_colleague", note="No policy sets a credit for lateness."
        )
    grace = turn.limits.number("late_after_days")
    order = turn.slots.order(lambda o: o.days_late(turn.now) > grace, FITS["awaited"])
    days = order.days_late(turn.now)

    def by_person(why: str) -> HandOff:
        note = f"The customer asks to be compensated because {order.id} is late. {why}"
        return HandOff(Reason.NO_GUIDANCE, note=note, say="order_status", **whereabouts(turn, order))

    if days <= grace:
        if step := stuck(turn, order, order.shipments):
            return step
        if any(parcel.untracked or not parcel.expected_at for parcel in order.shipments):
            return by_person("The records do not show how late.")
        return Answer("order_status", offers_person=True, no_credit=True, **whereabouts(turn, order))
    turn.require(IssueCredit)
    account = Account.of(order, turn.records.payments())
    worth = Worth.of(account, turn.records.payouts())
    if given := worth.late_credit:
        return Answer("already_credited", order=order.id, amount=given.amount, offers_person=True)
    credit = turn.limits.money("late_credit", order.total.currency)
    if not (credit and worth.left and account.legible) or account.disputed:
        return by_person(f"It is {days} days late, but the policy's credit does not fit what was paid.")
    if IssueCredit.contract.name in order.by_hand:
        return by_person(f"It is {days} days late, so give {credit} of credit in the store itself.")
    call = IssueCredit(order_id=order.id, amount=min(credit, worth.left), reason="late")
    return Propose(call, then="credit_issued", late=True)
