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
    asked = [amount for words in turn.said for amount in words.entities.amounts]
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
        if lines:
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
    return finding.account(turn, lambda account: billed and account in invoices[:1], among=known)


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
