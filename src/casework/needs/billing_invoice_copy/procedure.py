from typing import Any

from casework.contracts.accounts import Account
from casework.contracts.money import Money
from casework.contracts.records import Invoice
from casework.contracts.steps import Answer, Step
from casework.contracts.turn import Turn


def run(turn: Turn) -> Step:
    values = itemised(turn.slots.bill())
    return Answer("bill", copy=True, offers_person=not values["url"], **values)


def itemised(account: Account) -> dict[str, Any]:
    bill, nothing = account.bill, Money(0, account.bill.total.currency)
    values = {"order": bill.id, "at": account.at, "total": bill.total, "url": "", "prorated": False}
    values |= dict.fromkeys(("tax", "discount", "shipping"), nothing)
    values["held"] = [payment.amount for payment in account.payments if payment.status == "authorised"]
    if isinstance(bill, Invoice):
        lines = [(line.description, line.amount) for line in bill.lines]
        return values | {"lines": lines, "url": bill.url, "prorated": any(i.proration for i in bill.lines)}
    return values | {
        "lines": list(zip(bill.listed(), (i.price * i.quantity for i in bill.lines), strict=False)),
        "tax": sum((line.tax for line in bill.lines), nothing),
        "discount": sum((line.discount for line in bill.lines), nothing),
        "shipping": bill.shipping,
    }
