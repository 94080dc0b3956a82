"""What a customer is to get for goods that they send back, and how much of that is still unpaid."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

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


class Unpaid(NamedTuple):
    """Units, by the way that they are to be paid."""

    refund: Counter[str]
    credit: Counter[str]


def unpaid(
    account: Account,
    worth: Worth,
    terms: Iterable[Terms],
    wishes: Mapping[str, Wish],
    among: Iterable[Return],
) -> Unpaid:
    """Of these returns. Those that are to be paid in one way are not told apart, as no payout names its own.

    A payout counts first against the returns that were back by then, and of those against the ones that
    asked for its kind. So one that went the other way than was wished holds up no later return.
    """
    here = [sent for sent in worth.order.returns if (sent.kind, sent.status) == ("return", "received")]
    left, meant = {sent.id: counted(sent.items) for sent in here}, {sent.id for sent in among}
    for_credit = {id for id, wish in wishes.items() if wish.as_credit}
    still_away = {t.return_id: t.at for t in terms if t.order_id == worth.order.id}
    still_away |= {id: wish.at for id, wish in wishes.items() if wish.awaited}

    paid = [(p.at, p.kind == "credit", counted(p.items)) for p in worth.payouts if p.basis != "claim"]
    # The store only counts the units that were refunded there, so they take the time of its latest refund.
    theirs = sum(left.values(), Counter[str]()) - sum((units for *_, units in paid), booked_in(worth))
    latest = max(
        (r.at for r in account.refunds if not r.operation_id), default=datetime.max.replace(tzinfo=UTC)
    )
    for at, as_credit, units in sorted([*paid, (latest, False, theirs)], key=lambda payout: payout[0]):
        fit = {id: (still_away.get(id, at) > at, (id in for_credit) != as_credit) for id in left}
        for id in sorted(left, key=fit.__getitem__):
            left[id], units = left[id] - units, units - left[id]

    def due(as_credit: bool) -> Counter[str]:
        alike = [sent for sent in here if (sent.id in for_credit) == as_credit]
        asked = counted(item for sent in alike if sent.id in meant for item in sent.items)
        return sum((left[sent.id] for sent in alike), Counter[str]()) & asked & booked_in(worth)

    return Unpaid(refund=due(False), credit=due(True))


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
    # The sum alone proves nothing: staff must also have settled the exchange in the store.
    settled = worth.swapped[part.line_id] and paid_otherwise(account, worth, terms) == part.amount
    if settled or not counted([part]) <= worth.kept:
        return None
    amount = min(part.amount, worth.value(counted([part])))
    return part.model_copy(update={"amount": amount}) if amount else None
