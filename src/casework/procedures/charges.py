"""What a charge was for, and a copy of its bill."""

from typing import Any

from casework.contracts.accounts import Account
from casework.contracts.money import Money
from casework.contracts.records import Invoice
from casework.contracts.steps import Answer, HandOff, Reason, Step
from casework.contracts.turn import Turn, procedure
from casework.procedures import finding, items, wording
from casework.procedures.duplicates import overcharge


@procedure("billing.explain_charge", reads=("payments", "invoices"))
def explain_charge(turn: Turn) -> Step:
    asked = next((words.entities.amounts for words in turn.said if words.entities.amounts), ())
    known = finding.accounts(turn)

    def shows(account: Account) -> bool:
        sums = [*finding.charges(account), *finding.parts(account)]
        return any(finding.is_amount(said, money) for said in asked for money in sums)

    account = _bill(turn, known)
    if asked and not any(map(shows, [account] if isinstance(account, Account) else known)):
        note = "No order or invoice line has the amount that the customer asks about. Find what it was for."
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="charge_not_found")
    if not isinstance(account, Account):
        return account
    if account.excess and (step := overcharge(turn, account)):
        return step
    if isinstance(invoice := account.bill, Invoice):
        lines = [line for line in invoice.lines if any(finding.is_amount(s, line.amount) for s in asked)]
        if len(lines) == len(asked) > 0:
            return Answer("invoice_lines", invoice=invoice, lines=lines)
    return Answer("bill", copy=False, **_itemised(account))


@procedure("billing.invoice_copy", reads=("payments", "invoices"))
def invoice_copy(turn: Turn) -> Step:
    account = _bill(turn, finding.accounts(turn))
    if not isinstance(account, Account):
        return account
    values = _itemised(account)
    return Answer("bill", copy=True, offers_person=not values["url"], **values)


def _bill(turn: Turn, known: list[Account]) -> Account | Step:
    """With nothing else to go by, "my invoice" is the latest one."""
    invoices = [account for account in known if isinstance(account.bill, Invoice)]
    text = turn.request.text
    billed = not wording.has("order", text) and (
        wording.has("invoice", text) or wording.has("subscription", text)
    )
    latest = invoices[:1] if billed and not wording.days_meant(text, turn.now) else []
    # In "I expected $18 and paid $24.50", the charge is the larger sum.
    most = sorted(turn.request.entities.amounts, key=lambda amount: amount.value)[-1:]
    return finding.account(
        turn,
        lambda account: any(finding.is_amount(said, account.bill.total) for said in most),
        lambda account: account in latest,
        lambda account: account.excess,
        among=known,
    )


def _itemised(account: Account) -> dict[str, Any]:
    bill, nothing = account.bill, Money(0, account.bill.total.currency)
    values = {"order": bill.id, "at": account.at, "total": bill.total, "url": "", "prorated": False}
    values |= dict.fromkeys(("tax", "discount", "shipping"), nothing)
    values["held"] = [payment.amount for payment in account.payments if payment.status == "authorised"]
    if isinstance(bill, Invoice):
        lines = [(line.description, line.amount) for line in bill.lines]
        return values | {"lines": lines, "url": bill.url, "prorated": any(i.proration for i in bill.lines)}
    return values | {
        "lines": list(zip(items.listed(bill), (i.price * i.quantity for i in bill.lines), strict=False)),
        "tax": sum((line.tax for line in bill.lines), nothing),
        "discount": sum((line.discount for line in bill.lines), nothing),
        "shipping": bill.shipping,
    }
