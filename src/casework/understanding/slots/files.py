"""The order or invoice that the customer's files point at, where their words have named none."""

from collections.abc import Sequence

from casework.contracts.accounts import Account
from casework.contracts.documents import Scan
from casework.contracts.records import Order
from casework.contracts.references import parts
from casework.contracts.turn import Turn
from casework.understanding.slots import references

MOST_LOOKED_UP = 3


def named(turn: Turn, known: Sequence[Account]) -> dict[str, Account | Order | None]:
    """By the newest file that names any. None is for a number of this store's that is not theirs."""
    for scan in reversed(turn.documents):
        own = {r: a for r in scan.references for a in known if references.owns(turn, a, r)}
        like_ours = [r for r in scan.references if _is_like_ours(r, scan, known)][:MOST_LOOKED_UP]
        found: dict[str, Account | Order | None] = {**own} or {
            reference: references.older(turn, reference, known) for reference in like_ours
        }
        if found:
            return found
    return {}


def _is_like_ours(reference: str, scan: Scan, known: Sequence[Account]) -> bool:
    """A statement is full of other shops' numbers, which are no claim to an order here."""
    kind, number = parts(reference)
    return any(
        len(number) == len(own_number) and (kind == own_kind if kind else reference in scan.labelled)
        for own_kind, own_number in (parts(account.id) for account in known)
    )
