"""What a customer is to get for goods that they send back, and how much of that is still unpaid."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime

from casework.contracts.accounts import Account
from casework.contracts.money import Money
from casework.contracts.records import Order, Part, Record, Return
from casework.contracts.worth import Worth, counted


class Terms(Record):
    """What the customer said yes to, when Casework opened a return or an exchange."""

    order_id: str
    return_id: str
    at: datetime
    as_credit: bool = False
    difference: Part | None = None  # what a cheaper variant pays back


class Wish(Record):
    """How a return was to be paid, as of one time that the customer spoke of it."""

    order_id: str
    return_id: str
    at: datetime
    as_credit: bool = False
    proved: bool = True  # not so where only the sender's address vouches for the wish
    awaited: bool = False  # it was still open then


def wishes_on(order: Order, terms: Iterable[Terms], since: Iterable[Wish]) -> dict[str, Wish]:
    """The latest for each return that has any. `since` is oldest first."""
    first = (Wish(**agreed.model_dump(exclude={"difference"})) for agreed in terms)
    return {wish.return_id: wish for wish in (*first, *since) if wish.order_id == order.id}


def booked_in(worth: Worth) -> Counter[str]:
    """The units that have come back and are not paid for. Earlier refunds count against these first."""
    waiting = (sent for sent in worth.order.returns if sent.kind == "return" and sent.status != "received")
    return worth.returning - counted(item for sent in waiting for item in sent.items)


def unpaid(
    worth: Worth, among: Iterable[Return], wishes: Mapping[str, Wish], *, as_credit: bool
) -> Counter[str]:
    """The units of these returns that are to be paid in this way.

    No payout names its return, so credit that was given counts against those that were to have credit.
    """

    def back(returns: Iterable[Return], credit: bool) -> Counter[str]:
        here = (sent for sent in returns if (sent.kind, sent.status) == ("return", "received"))
        alike = (sent for sent in here if (sent.id in wishes and wishes[sent.id].as_credit) == credit)
        return counted(item for sent in alike for item in sent.items)

    given = counted(
        item for p in worth.payouts if (p.kind, p.basis) == ("credit", "return") for item in p.items
    )
    units = booked_in(worth)
    to_credit = units & (back(worth.order.returns, True) - given)
    return (to_credit if as_credit else units - to_credit) & back(among, as_credit)


def paid_otherwise(account: Account, worth: Worth, terms: Terms) -> Money:
    """What has gone back since an exchange was opened, with no word of what for. It may be the difference."""
    outside = (r for r in account.refunds if r.status != "failed" and not r.operation_id and r.at >= terms.at)
    loose = (p for p in worth.payouts if p.basis in ("", "request") and not p.items and p.at >= terms.at)
    return Money.sum([*(r.amount for r in outside), *(p.amount for p in loose)], worth.left.currency)


def difference_due(account: Account, worth: Worth, terms: Terms) -> Part | None:
    """Once the goods are back, once for an exchange, and no more than is left of their price."""
    part, order = terms.difference, worth.order
    here = (sent for sent in order.returns if (sent.id, sent.status) == (terms.return_id, "received"))
    back = counted(item for sent in here for item in sent.items)
    if not (part and back[part.line_id] and terms.order_id == order.id):
        return None
    count = min(back[part.line_id], part.quantity)  # staff may have taken units out of it
    share = Money(part.amount.amount * count // part.quantity, part.amount.currency)
    part = Part(line_id=part.line_id, quantity=count, amount=share)
    if any(payout.exchange == terms.return_id for payout in worth.payouts):
        return None
    if paid_otherwise(account, worth, terms) == part.amount or not counted([part]) <= worth.kept:
        return None
    amount = min(part.amount, worth.value(counted([part])))
    return part.model_copy(update={"amount": amount}) if amount else None
