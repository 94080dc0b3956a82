"""Why a payout is owed. A call's arguments only say where to look: the records must bear its basis out."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from casework.contracts import owed, returns
from casework.contracts.accounts import Account
from casework.contracts.actions.orders import ChangeItems
from casework.contracts.limits import Limits
from casework.contracts.money import Money
from casework.contracts.records import Items, Order, Part, Shipment
from casework.contracts.tools import Blocked, Situation, Tool
from casework.contracts.worth import Worth, counted


@dataclass(frozen=True)
class Grounds:
    """All that one plan pays out on an order. A sum that is spread over several payments is one remedy."""

    situation: Situation
    account: Account
    worth: Worth  # before this plan
    calls: Sequence[Tool]  # those that pay, for any argument that only one basis reads
    amount: Money
    items: Sequence[Items] = ()
    parts: Sequence[Part] = ()
    reason: str = ""
    code: str = ""
    exchange: str = ""

    @property
    def order(self) -> Order:
        return self.worth.order

    @property
    def units(self) -> Counter[str]:
        return counted(self.items)

    def basis(self) -> str:
        """Raises `Blocked` where it would make anything good a second time."""
        worth, kept = self.worth, counted(self.parts)
        if any(item.quantity < 1 for item in (*self.items, *self.parts)):
            raise Blocked("bad_items")
        if not self.units + kept <= Counter(self.order.units):
            raise Blocked("bad_items")
        if not (self.units <= worth.unsettled and kept <= worth.kept):
            raise Blocked("made_good")
        if self.exchange and any(payout.exchange == self.exchange for payout in worth.payouts):
            raise Blocked("made_good")
        most = worth.value(self.units) + self.order.shipping if self.items else worth.left
        if self.amount > min(most, worth.left):
            raise Blocked("more_than_left")
        if self.parts:
            if self.items or len(kept) < len(self.parts) or not self._parts_add_up():
                raise Blocked("bad_amount")
            if self.amount > worth.left_on(kept) or any(
                part.amount > worth.value(counted([part])) for part in self.parts
            ):
                raise Blocked("more_than_left")
        return next((name for name, holds in BASES.items() if holds(self)), "request")

    def _parts_add_up(self) -> bool:
        amounts = [part.amount for part in self.parts]
        sound = all(a.amount > 0 and a.currency == self.amount.currency for a in amounts)
        return sound and Money.sum(amounts, self.amount.currency) == self.amount


def lost(parcels: Sequence[Shipment], limits: Limits, now: datetime) -> Counter[str]:
    days = limits.get("stalled_tracking_days")
    if not isinstance(days, int):
        return Counter()
    since = now - timedelta(days=days)
    return counted(item for parcel in parcels if parcel.silent_since(since) for item in parcel.items)


def _claim(grounds: Grounds) -> bool:
    """Goods that came damaged, or whose parcel is lost. Shipping is owed only when all of them are lost."""
    order, units = grounds.order, grounds.units
    came = counted(item for s in order.shipments if s.status == "delivered" for item in s.items)
    gone = lost(order.shipments, grounds.situation.limits, grounds.situation.now)
    among = {"damaged": came, "lost": gone}.get(grounds.reason, Counter())
    whole = grounds.reason == "lost" and units == Counter(order.units)
    most = grounds.worth.left if whole else grounds.worth.left_on(units)
    return bool(units) and units <= among & grounds.worth.kept and grounds.amount <= most


def _removed_items(grounds: Grounds) -> bool:
    """What the plan's own change takes off the order's total, and has been paid."""
    situation, order = grounds.situation, grounds.order
    earlier = situation.plan[: situation.plan.index(grounds.calls[0])]
    change = next((call for call in earlier if isinstance(call, ChangeItems)), None)
    if change is None or grounds.items or grounds.parts:
        return False
    if change not in situation.waiting:
        return grounds.amount <= grounds.worth.left - order.total
    less = change.price_difference(order) * -1
    return grounds.amount <= min(less, grounds.worth.left - order.total + less)


def _late(grounds: Grounds) -> bool:
    """Once for an order. The rules say how late it must be, and how much that is worth."""
    overdue = grounds.order.days_late(grounds.situation.now) > 0
    return (
        grounds.reason == "late"
        and overdue
        and not (grounds.worth.late_credit or grounds.items or grounds.parts)
    )


def _within(grounds: Grounds, due: Sequence[Part]) -> bool:
    most = {(part.line_id, part.quantity): part.amount.amount for part in due}
    return all(part.amount.amount <= most.get((part.line_id, part.quantity), 0) for part in grounds.parts)


def _price_drop(grounds: Grounds) -> bool:
    if grounds.reason != "price_drop" or not grounds.parts:
        return False
    today = owed.prices_today(grounds.order, grounds.situation.records)
    return _within(grounds, owed.price_drops(grounds.worth, today))


def _code(grounds: Grounds) -> bool:
    found = grounds.situation.records.discounts(grounds.code) if grounds.code and grounds.parts else None
    return any(
        not owed.objection(grounds.worth, one) and _within(grounds, owed.taken_off(grounds.worth, one))
        for one in found or ()
    )


def _return(grounds: Grounds) -> bool:
    """Goods that the warehouse has booked in. Their shipping is not owed."""
    worth, units = grounds.worth, grounds.units
    came_back = grounds.reason == "returned" and bool(units) and units <= returns.booked_in(worth)
    return came_back and grounds.amount <= worth.left_on(units)


def _exchange(grounds: Grounds) -> bool:
    """The difference that was read back for a cheaper variant, where nothing else may have paid it."""
    account, worth = grounds.account, grounds.worth
    agreed = grounds.situation.records.terms() if grounds.exchange and grounds.parts else ()
    return any(
        (due := returns.difference_due(account, worth, terms))
        and not returns.paid_otherwise(account, worth, terms)
        and _within(grounds, [due])
        for terms in agreed
        if terms.return_id == grounds.exchange
    )


# The first that holds is the basis. Where none does, it is a plain "request".
BASES: dict[str, Callable[[Grounds], bool]] = {
    "claim": _claim,
    "removed_items": _removed_items,
    "late": _late,
    "price_drop": _price_drop,
    "code": _code,
    "return": _return,
    "exchange": _exchange,
}
