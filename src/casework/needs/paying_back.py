"""What the needs that pay back some of an order, with no fault in it, have in common."""

from collections.abc import Callable
from typing import Any

from casework.contracts.accounts import Account
from casework.contracts.actions import RefundPayment
from casework.contracts.money import Money
from casework.contracts.records import Order
from casework.contracts.slots import Unfilled
from casework.contracts.steps import HandOff, Propose, Reason
from casework.contracts.turn import Turn
from casework.contracts.worth import Worth
from casework.needs.overcharges import spread


def by_hand(note: str) -> HandOff:
    return HandOff(Reason.NO_GUIDANCE, note=note, say="for_a_colleague")


def placed_within(turn: Turn, limit: str) -> Callable[[Order], bool]:
    """Only a hint at which order is meant. The rules decide whether it is too old.

    A policy that sets no such window makes no such offer, so a person decides.
    """
    if limit not in turn.limits:
        raise Unfilled(by_hand(f"No policy offers this: none sets {limit}."))
    days = turn.limits.get(limit)
    return lambda o: (
        o.status != "cancelled" and isinstance(days, int) and (turn.now - o.placed_at).days < days
    )


def worth_of(turn: Turn, order: Order) -> tuple[Account, Worth]:
    account = Account.of(order, turn.records.payments())
    if not (account.legible and account.captures):
        raise Unfilled(by_hand(f"The payment for {order.id} is not taken yet, or cannot be seen from here."))
    return account, Worth.of(account, turn.records.payouts())


def refund(
    account: Account, worth: Worth, amount: Money, what: dict[str, Any], then: str, **values: Any
) -> Propose:
    """`what` is said by the first call, where the sum has to be spread over several payments."""
    if worth.unexplained or amount > min(worth.left, account.collected):
        note = f"This comes to {amount}, but some of {account.id} was paid back before, perhaps for the same."
        raise Unfilled(HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="for_a_colleague"))
    shared = {name: value for name, value in what.items() if name not in ("items", "parts")}
    first, *rest = spread(account, amount)
    calls: list[RefundPayment] = [first.model_copy(update=what), *(r.model_copy(update=shared) for r in rest)]
    ways = account.ways(call.payment_id for call in calls)
    return Propose(*calls, then=then, order=account.id, ways=ways, **values)
