"""Finding the order or invoice that a customer means."""

import re
from collections.abc import Sequence

from casework.contracts.accounts import Account
from casework.contracts.reading import Amount
from casework.contracts.records import Invoice, Order
from casework.contracts.steps import Ask, Choice
from casework.contracts.turn import Turn, Words

MAX_CHOICES = 5


def accounts(turn: Turn) -> list[Account]:
    """The customer's orders, and their invoices if any payment is not for an order. Newest first."""
    payments = turn.records.payments()
    invoices = turn.records.invoices() if any(not p.order_id for p in payments) else []
    bills: list[Order | Invoice] = [*turn.records.orders(), *invoices]
    found = [Account.of(bill, payments) for bill in bills]
    return sorted(found, key=lambda account: account.at, reverse=True)


def meant(turn: Turn, candidates: Sequence[Account]) -> list[Account]:
    """Those that fit what the customer said. Empty if they named one that is not theirs."""
    for words in turn.said:
        if named := [account for account in candidates if _is_named(account, words)]:
            return named
        if any(re.search(r"\D", reference) for reference in words.entities.references):
            return []
        if priced := [a for a in candidates if any(fits(said, a) for said in words.entities.amounts)]:
            return priced
    return list(candidates)


def _is_named(account: Account, words: Words) -> bool:
    digits = {re.sub(r"\D", "", reference) for reference in words.entities.references}
    return words.chosen == account.id or re.sub(r"\D", "", account.id) in digits


def fits(said: Amount, account: Account) -> bool:
    return any(
        said.value == money.major for money in (account.bill.total, *(p.amount for p in account.captures))
    )


def which(candidates: Sequence[Account]) -> Ask:
    if not candidates:
        return Ask("order_not_found")
    return Ask("which_order", choices=[_choice(account) for account in candidates[:MAX_CHOICES]])


def _choice(account: Account) -> Choice:
    bill = account.bill
    names = [line.name for line in bill.lines] if isinstance(bill, Order) else [bill.lines[0].description]
    return Choice(value=account.id, name=", ".join(names), amount=bill.total, at=account.at)
