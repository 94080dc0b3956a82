from casework.contracts.accounts import Account
from casework.contracts.records import Invoice
from casework.contracts.steps import Answer, HandOff, Reason, Step
from casework.contracts.turn import Turn
from casework.needs.billing_invoice_copy.procedure import itemised
from casework.needs.overcharges import overcharge


def run(turn: Turn) -> Step:
    def shown(*accounts: Account) -> bool:
        return turn.slots.sums_among([money for a in accounts for money in (*a.charges, *a.parts)]) != []

    known = turn.slots.bills()
    # In "I expected $18 and paid $24.50", the charge is the larger sum.
    most = max(
        turn.slots.sums_among([a.bill.total for a in known]) or [], key=lambda m: m.major, default=None
    )
    if not shown(*known) or not shown(
        account := turn.slots.bill(lambda a: a.bill.total == most, lambda a: a.excess)
    ):
        note = "No order or invoice line has the amount that the customer asks about. Find what it was for."
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="charge_not_found")
    if account.excess and (step := overcharge(turn, account)):
        return step
    if isinstance(invoice := account.bill, Invoice) and not turn.slots.sums_among([invoice.total]):
        asked = turn.slots.sums_among(account.parts) or []
        if lines := [line for line in invoice.lines if line.amount in asked]:
            return Answer("invoice_lines", invoice=invoice, lines=lines)
    return Answer("bill", copy=False, **itemised(account))
