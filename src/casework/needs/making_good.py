"""A replacement, or else money, for goods that came damaged or never came."""

from collections import Counter
from typing import Any, Literal

from casework.contracts.accounts import Account
from casework.contracts.actions import IssueCredit, ReshipItems
from casework.contracts.records import Order
from casework.contracts.steps import HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn
from casework.contracts.worth import Worth, itemised
from casework.needs.overcharges import spread

WINDOW = "claim_window_days"  # a policy that does not set it leaves every claim to a person


def claim(turn: Turn, order: Order, units: Counter[str], reason: Literal["damaged", "lost"]) -> Step:
    turn.require(ReshipItems)
    account = Account.of(order, turn.records.payments())
    worth, goods = Worth.of(account, turn.records.payouts()), order.listed(units)
    wish = turn.slots.remedy() or "replacement"
    sold_out = wish == "replacement" and order.short_of(units)
    remedy = "refund" if sold_out else wish
    tool = {"replacement": ReshipItems, "credit": IssueCredit}.get(remedy)

    def by_person(why: str) -> HandOff:
        note = f"The customer reports {', '.join(goods)} as {reason}, and would have a {wish}. {why}"
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="claim_noted", order=order.id, goods=goods)

    if not units <= worth.kept:
        return by_person("That has already been refunded or replaced, or is in a return or an exchange.")
    if account.disputed or order.risky or not account.legible:
        return by_person("The order is disputed, looks like fraud, or was paid where Casework cannot see.")
    if not (amount := worth.left_on(units)) or amount < worth.value(units):
        return by_person(f"Only {amount} is certain to be left of what was paid for it. Decide what is owed.")
    if tool and tool.contract.name in order.by_hand:
        return by_person(f"It is worth {amount}. This has to be done in the store itself.")
    if reason == "lost" and units == Counter(order.units) and tool is not ReshipItems:
        amount = min(amount + order.shipping, worth.left)
    said: dict[str, Any] = {"order": order.id, "goods": goods, "amount": amount, "lost": reason == "lost"}
    if tool:
        call = tool(order_id=order.id, items=itemised(units), amount=amount, reason=reason)
        then = "replacement_sent" if tool is ReshipItems else "credit_issued"
        return Propose(call, confirm=f"confirm_{remedy}", then=then, address=order.address, **said)
    refunds = [refund.model_copy(update={"reason": reason}) for refund in spread(account, amount)]
    refunds[0] = refunds[0].model_copy(update={"items": itemised(units)})
    ways = account.ways(refund.payment_id for refund in refunds)
    return Propose(
        *refunds, confirm="confirm_claim_refund", then="refund_issued", sold_out=sold_out, ways=ways, **said
    )
