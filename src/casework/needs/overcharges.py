"""What every need about money first checks: whether too much was taken, or a refund was promised."""

from datetime import timedelta

from casework.contracts.accounts import Account
from casework.contracts.actions import RefundPayment
from casework.contracts.money import Money
from casework.contracts.records import Order, PastCase
from casework.contracts.references import names
from casework.contracts.steps import Answer, HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn


def overcharge(turn: Turn, account: Account) -> Step | None:
    """What to do if more was collected than is owed, or if that cannot be told."""
    if account.disputed:
        note = (
            "A payment on this order is disputed with the bank. Answer the customer in line with the dispute."
        )
        return HandOff(Reason.REGULATED_ACTION, note=note, say="why_disputed")
    if not account.legible:
        note = "Not all of this order's payments can be compared. Check the other gateway or currency."
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note)
    if not account.excess:
        return None
    order = account.id
    duplicates = account.duplicates(timedelta(seconds=turn.limits.number("duplicate_window_seconds")))
    if not duplicates:
        note = (
            f"{account.excess} too much was collected, but not as a plain duplicate. Decide what to refund."
        )
        return HandOff(
            Reason.AMBIGUOUS_EVIDENCE,
            note=note,
            say="overcharged",
            order=order,
            total=account.bill.total,
            collected=account.collected,
        )
    return Propose(
        *(RefundPayment(bill_id=order, payment_id=p.id, amount=p.amount) for p in duplicates),
        then="duplicate_refunded",
        order=order,
        card=duplicates[0].last4,
        ways=account.ways(payment.id for payment in duplicates),
        promised=bool(promised(turn, account)) and not account.refunds,
        failed_before=any(refund.status == "failed" for refund in account.refunds),
    )


def promised(turn: Turn, account: Account) -> PastCase | None:
    """An earlier case whose note speaks of a refund for this order."""
    about = (case for case in turn.past_cases if names(case.subject, account.id))
    return next((case for case in about if case.speaks_of_refund), None)


def missing_refund(turn: Turn, account: Account) -> HandOff:
    earlier = promised(turn, account)
    claim = f"{earlier.reference} noted “{earlier.note}”" if earlier else "The customer expects a refund"
    note = f"{claim}, but no refund exists and no charge is a duplicate. Decide whether one is owed."
    return HandOff(
        Reason.AMBIGUOUS_EVIDENCE, note=note, say="no_refund", order=account.id, promised=bool(earlier)
    )


def refunds_made(account: Account) -> Answer:
    standing = [refund for refund in account.refunds if refund.status != "failed"]
    ways = account.ways(refund.payment_id for refund in standing if not refund.as_credit)
    return Answer("refund_status", order=account.id, refunds=standing, ways=ways, offers_person=True)


def summary(account: Account) -> dict[str, object]:
    return {
        "id": account.id,
        "is_order": isinstance(account.bill, Order),
        "goods": account.goods,
        "total": account.bill.total,
        "at": account.at,
    }


def spread(account: Account, amount: Money) -> list[RefundPayment]:
    """From one payment that is just this amount, or else from the latest payments first."""
    refunds = []
    for payment in sorted(account.captures, key=lambda p: (p.refundable == amount, p.at), reverse=True):
        if share := min(amount, payment.refundable):
            refunds.append(RefundPayment(bill_id=account.id, payment_id=payment.id, amount=share))
            amount -= share
    return refunds
