"""What was done to a customer's records, whoever did it and wherever."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from casework.contracts import actions as tools
from casework.contracts.actions.renewals import LONGEST_PAUSE
from casework.contracts.ports import Unavailable
from casework.contracts.reads import Records, Source
from casework.contracts.records import ItemChange, Order, Subscription
from casework.contracts.tools import Tool
from casework.rollout.sides import Action, Holdings

SOURCES: tuple[Source, ...] = ("customer", "orders", "payments", "subscriptions")  # of the holdings


def action(call: Tool) -> Action:
    return Action(
        tool=call.contract.name,
        subject=call.subject,
        description=call.describe(),
        amount=call.moves,
        effect=call.comes_to(),
    )


def come_to_the_same(these: Iterable[Action], those: Iterable[Action]) -> bool:
    def totals(actions: Iterable[Action]) -> Counter[tuple[str, ...]]:
        found: Counter[tuple[str, ...]] = Counter()
        for one in actions:
            currency, amount = (one.amount.currency, one.amount.amount) if one.amount else ("", 1)
            found[one.tool, one.subject, one.effect, currency] += amount
        return found

    return totals(these) == totals(those)


def holdings(records: Records, subject: str) -> Holdings:
    reads: dict[str, Callable[[], Any]] = {
        "name": lambda: records.customer().name,
        "orders": lambda: {*records.orders(), *filter(None, [subject and records.order(subject)])},
        "refund_ids": lambda: [refund.id for payment in records.payments() for refund in payment.refunds],
        "subscriptions": records.subscriptions,
    }
    found = {}
    for name, read in reads.items():
        with suppress(Unavailable):
            found[name] = read()
    return Holdings(**found)


def since(before: Holdings, records: Records, subject: str) -> Iterator[Tool]:
    """The calls that would have led from those records to today's. Casework's own refunds are left out."""
    if before.name is not None and (customer := records.customer()).name != before.name:
        yield tools.UpdateProfile(customer_id=customer.id, name=customer.name, previous=before.name)
    for was in before.orders or ():
        if order := records.order(was.id):
            yield from _to_order(was, order)
    for old in before.subscriptions or ():
        yield from _to_subscription(old, next((s for s in records.subscriptions() if s.id == old.id), None))
    for payment in records.payments() if before.refund_ids is not None else ():
        for refund in payment.refunds:
            if not (
                refund.id in (before.refund_ids or ()) or refund.operation_id or refund.status == "failed"
            ):
                account = records.account(subject) if subject else None
                bill = subject if account and account.payment(payment.id) else payment.order_id or payment.id
                yield tools.RefundPayment(bill_id=bill, payment_id=payment.id, amount=refund.amount)


def _to_order(was: Order, order: Order) -> Iterator[Tool]:
    if order.status == "cancelled":
        if was.status != "cancelled":
            yield tools.CancelOrder(order_id=order.id)
        return
    if order.address != was.address:
        yield tools.ChangeAddress(order_id=order.id, address=order.address, previous=was.address)
    now = {line.id: (line.quantity, line.name) for line in order.lines}
    changes = tuple(
        ItemChange(line_id=line.id, quantity=now.get(line.id, (0,))[0])
        for line in was.lines
        if now.get(line.id) != (line.quantity, line.name)
    )
    if changes:
        yield tools.ChangeItems(order_id=order.id, changes=changes)
    for opened in (found for found in order.returns if all(found.id != r.id for r in was.returns)):
        if opened.kind == "return":
            yield tools.CreateReturn(order_id=order.id, items=opened.items)
        else:
            yield tools.CreateExchange(order_id=order.id, items=opened.items, wanted="another item")


def _to_subscription(was: Subscription, now: Subscription | None) -> Iterator[Tool]:
    def ending(subscription: Subscription | None) -> bool:
        return subscription is None or subscription.status == "cancelled" or bool(subscription.cancels_at)

    if ending(now) and not ending(was):
        yield tools.CancelSubscription(subscription_id=was.id)
    if now and was.resumable and not now.resumable and now.status != "cancelled":
        yield tools.ResumeSubscription(subscription_id=was.id)
    if now and now.status == "paused" and was.status != "paused":
        # Stripe shows a skip as a pause, and one with no end is compared as the longest.
        months = round((now.resumes_at - was.period_ends_at).days / 30.4) if now.resumes_at else LONGEST_PAUSE
        yield tools.PauseSubscription(
            subscription_id=was.id, renewal=was.period_ends_at, months=min(max(months, 1), LONGEST_PAUSE)
        )
    if now and now.plan.id != was.plan.id:
        yield tools.ChangePlan(
            subscription_id=was.id,
            plan_id=now.plan.id,
            previous_plan_id=was.plan.id,
            prorate_from=was.period_ends_at,
        )
