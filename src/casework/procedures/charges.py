from casework.contracts.accounts import Account
from casework.contracts.steps import Answer, HandOff, Reason, Step
from casework.contracts.turn import Turn, procedure


@procedure("billing.explain_charge", reads=("payments", "invoices"))
def explain_charge(turn: Turn) -> Step:
    asked = {amount.value for words in turn.said for amount in words.entities.amounts}
    for invoice in turn.records.invoices():
        lines = [
            line for line in invoice.lines if line.amount.major in asked or (not asked and line.proration)
        ]
        if lines:
            turn.about(Account.of(invoice, turn.records.payments()))
            return Answer("invoice_lines", invoice=invoice, lines=lines)
    return HandOff(
        Reason.AMBIGUOUS_EVIDENCE, note="No invoice line explains the charge that the customer means."
    )
