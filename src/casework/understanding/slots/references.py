"""Telling which of the numbers in a message name an order or invoice, and whose."""

import re
from collections.abc import Sequence

from casework.contracts.accounts import Account
from casework.contracts.reading import fold
from casework.contracts.records import Order
from casework.contracts.references import names, parts
from casework.contracts.turn import Turn, Words
from casework.understanding.slots.wording import Wording

MAX_REFERENCES = 8
_BILLS = ("", "ord", "order", "inv")
_NOT_BILLS = ("case", "cus", "sub", "re", "ret", "ticket")


def owns(turn: Turn, account: Account, reference: str) -> bool:
    order = account.bill if isinstance(account.bill, Order) else None
    others = [
        *(shipment.tracking_number for shipment in (order.shipments if order else ())),
        *(sent.id for sent in (order.returns if order else ())),
        *(payment.id for payment in account.payments),
        *(refund.id for refund in account.refunds),
        *(case.reference for case in turn.past_cases if case.subject == account.id),
    ]
    return names(reference, account.id) or fold(reference) in map(fold, others)


def _claims_a_bill(reference: str, words: Words, known: Sequence[Account], wording: Wording) -> bool:
    """A year, a postcode, a card's last digits or a tracking number is no claim to an order."""
    place, (kind, number) = words.text.find(reference), parts(reference)
    if wording.follows("labels_order", words.text, place):
        return True
    if wording.follows("labels_other", words.text, place) or kind in _NOT_BILLS:
        return False
    shapes = [parts(account.id) for account in known]
    if kind:
        return kind in (*_BILLS, "pay", *(own for own, _ in shapes)) or bool(re.search(r"-\d{4}", reference))
    cards = {payment.last4 for account in known for payment in account.payments}
    like_theirs = any(abs(len(own) - len(number)) < 2 for _, own in shapes) and number.isdigit()
    asked_about = reference in words.told("request") or reference == words.text.strip()
    return "#" in reference or (
        like_theirs and asked_about and reference not in cards and not re.fullmatch(r"(19|20)\d\d", number)
    )


def older(turn: Turn, reference: str, known: Sequence[Account]) -> Order | None:
    """The list of orders holds only the recent ones."""
    number = re.sub(r"^\D+", "", reference)
    styles = [re.sub(r"\d.*", "", a.id) + number for a in known if isinstance(a.bill, Order)]
    guesses = dict.fromkeys(guess for guess in (*styles[:1], reference.upper()) if names(reference, guess))
    return next(filter(None, map(turn.records.order, guesses)), None)


def resolve(
    turn: Turn, words: Words, known: Sequence[Account], wording: Wording
) -> dict[str, Account | Order | None]:
    """Each reference to an order or invoice, with None for one that is not this customer's."""
    found: dict[str, Account | Order | None] = {}
    for reference in [r for r in words.entities.references if r in words.text][:MAX_REFERENCES]:
        if own := next((account for account in known if owns(turn, account, reference)), None):
            found[reference] = own
        elif _claims_a_bill(reference, words, known, wording):
            found[reference] = older(turn, reference, known)
    for account in known:  # an id with no digits, or too few, does not look like a reference
        written = re.search(rf"(?<![\w-]){re.escape(account.id)}(?![\w-])", words.text, re.IGNORECASE)
        if written and not account.id.isdigit() and account not in found.values():
            found = {r: own for r, own in found.items() if r not in written[0]} | {written[0]: account}
    # "Cancel B and keep A", or "I placed A and B, cancel B".
    wanted = {r: own for r, own in found.items() if not is_kept(r, words, wording)} or found
    return {r: own for r, own in wanted.items() if r in words.told("request")} or wanted


def is_kept(said: str, words: Words, wording: Wording) -> bool:
    return wording.follows("kept", words.text, fold(words.text).rfind(fold(said)))
