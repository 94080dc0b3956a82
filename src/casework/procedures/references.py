"""Telling which of the numbers in a message name an order or invoice, and whose."""

import re
from collections.abc import Sequence

from casework.contracts.accounts import Account
from casework.contracts.reading import fold
from casework.contracts.records import Order
from casework.contracts.turn import Turn, Words
from casework.procedures import wording

MAX_REFERENCES = 8
_BILLS = ("", "ord", "order", "inv")
_NOT_BILLS = ("case", "cus", "sub", "re", "ret", "ticket")


def _parts(reference: str) -> tuple[str, str]:
    """The letters in front, and the rest."""
    plain = re.sub(r"[\W_]", "", fold(reference))
    rest = plain.lstrip("abcdefghijklmnopqrstuvwxyz")
    return plain.removesuffix(rest), rest.lstrip("0")


def names(reference: str, record_id: str) -> bool:
    (said_kind, said), (kind, number) = _parts(reference), _parts(record_id)
    loose = ("", "ord", "order") if kind != "inv" else ("",)
    ending = re.split(r"[-_]", record_id)[-1]  # the "3391" of A7K-3391
    if len(ending) > 2 and reference.lstrip("# ") == ending and ending.isdigit():
        return True
    return bool(said) and said == number and said_kind in (kind, *loose)


def _owns(turn: Turn, account: Account, reference: str) -> bool:
    shipments = account.bill.shipments if isinstance(account.bill, Order) else ()
    others = [
        *(shipment.tracking_number for shipment in shipments),
        *(payment.id for payment in account.payments),
        *(refund.id for refund in account.refunds),
        *(case.reference for case in turn.past_cases if case.subject == account.id),
    ]
    return names(reference, account.id) or fold(reference) in map(fold, others)


def _claims_a_bill(reference: str, text: str, known: Sequence[Account]) -> bool:
    """A postcode, a card's last digits or a tracking number is no claim to an order."""
    place, (kind, number) = text.find(reference), _parts(reference)
    if wording.follows("labels_order", text, place):
        return True
    if wording.follows("labels_other", text, place) or kind in _NOT_BILLS:
        return False
    shapes = [_parts(account.id) for account in known]
    if kind:
        return kind in (*_BILLS, "pay", *(own for own, _ in shapes)) or bool(re.search(r"-\d{4}", reference))
    cards = {payment.last4 for account in known for payment in account.payments}
    like_theirs = any(abs(len(own) - len(number)) < 2 for _, own in shapes) and number.isdigit()
    return "#" in reference or (
        like_theirs and reference not in cards and not re.fullmatch(r"20\d\d", number)
    )


def _older(turn: Turn, reference: str, known: Sequence[Account]) -> Order | None:
    """The list of orders holds only the recent ones."""
    number = re.sub(r"^\D+", "", reference)
    styles = [re.sub(r"\d.*", "", a.id) + number for a in known if isinstance(a.bill, Order)]
    guesses = dict.fromkeys(guess for guess in (*styles[:1], reference.upper()) if names(reference, guess))
    return next(filter(None, map(turn.records.order, guesses)), None)


def resolve(turn: Turn, words: Words, known: Sequence[Account]) -> dict[str, Account | Order | None]:
    """Each reference to an order or invoice, with None for one that is not this customer's."""
    found: dict[str, Account | Order | None] = {}
    for reference in [r for r in words.entities.references if r in words.text][:MAX_REFERENCES]:
        if own := next((account for account in known if _owns(turn, account, reference)), None):
            found[reference] = own
        elif _claims_a_bill(reference, words.text, known):
            found[reference] = _older(turn, reference, known)
    for account in known:  # an id with no digits, or too few, does not look like a reference
        written = re.search(rf"(?<![\w-]){re.escape(account.id)}(?![\w-])", words.text, re.IGNORECASE)
        if written and not account.id.isdigit() and account not in found.values():
            found = {r: own for r, own in found.items() if r not in written[0]} | {written[0]: account}
    if len(found) > 1:  # "cancel B and keep A", or "I placed A and B, cancel B"
        text = words.text
        found = {
            r: own for r, own in found.items() if not wording.follows("kept", text, text.rfind(r))
        } or found
        most = max(map(text.count, found))
        found = {reference: own for reference, own in found.items() if text.count(reference) == most}
    return found
