import re
from collections.abc import Sequence

from casework.contracts.actions import CancelSubscription, ChangePlan
from casework.contracts.reading import fold
from casework.contracts.records import Plan, Subscription
from casework.contracts.steps import Answer, Ask, Choice, HandOff, Propose, Reason, Step
from casework.contracts.turn import Several, Turn, Words, procedure
from casework.procedures import references, wording


@procedure("subscription.status", reads=("subscriptions",))
def subscription_status(turn: Turn) -> Step:
    subscriptions = _live(turn)
    if not subscriptions:
        return Answer("no_subscription", offers_person=True)
    turn.about(subscriptions[0])
    return Answer("subscription_status", subscriptions=subscriptions)


@procedure("subscription.cancel", reads=("subscriptions",))
def cancel_subscription(turn: Turn) -> Step:
    subscription = _meant(turn)
    if not isinstance(subscription, Subscription):
        return subscription
    return Propose(
        CancelSubscription(subscription_id=subscription.id),
        confirm="confirm_subscription_cancel",
        then="subscription_cancelled",
        expires_at=subscription.period_ends_at,
        goods=[subscription.plan.name],
        ends=subscription.period_ends_at,
    )


@procedure("subscription.change_plan", reads=("subscriptions", "plans"))
def change_plan(turn: Turn) -> Step:
    subscription = _meant(turn)
    if not isinstance(subscription, Subscription):
        return subscription
    current = subscription.plan
    if not (offered := turn.records.plans()):
        return HandOff(
            Reason.NO_GUIDANCE, note="The workspace lists no plans, so choose one with the customer."
        )
    others = subscription.alternatives(offered)
    wanted = next(filter(None, (_plans_meant(words, others, current) for words in turn.said)), [])
    if not others:
        return Answer("no_other_plan", plan=current, offers_person=True)
    if len(wanted) != 1:
        choices = [
            Choice(value=p.id, template="choice_name", name=p.name, amount=p.price) for p in wanted or others
        ]
        return Ask("which_plan", choices=choices, plan=current, count=len(choices))
    (plan,) = wanted
    price = turn.records.plan_change_price(subscription.id, plan.id, turn.now)
    return Propose(
        ChangePlan(
            subscription_id=subscription.id,
            plan_id=plan.id,
            previous_plan_id=current.id,
            prorate_from=turn.now,
        ),
        confirm="confirm_plan",
        then="plan_changed",
        expires_at=subscription.period_ends_at,
        goods=[plan.name],
        previous=current.name,
        plan=plan,
        due_now=price.due_now,
        credit=price.later.amount < 0,
        proration=price.later * (-1 if price.later.amount < 0 else 1),
    )


def is_named(turn: Turn) -> bool:
    """As in "cancel Pro", which reads like the cancellation of an order."""
    plain = not (turn.request.entities.references or wording.has("order", turn.request.text))
    return plain and any(_says(turn.request, subscription.plan) for subscription in _live(turn))


def _live(turn: Turn) -> list[Subscription]:
    return [s for s in turn.records.subscriptions() if s.status != "cancelled"]


def _meant(turn: Turn) -> Subscription | Ask | Answer:
    pool = _live(turn)
    if not pool:
        return Answer("no_subscription", offers_person=True)
    everything = False
    for words in turn.said:
        everything = everything or wording.has("every", words.text)
        if named := [s for s in pool if s.id == words.chosen] or [s for s in pool if _names(words, s)]:
            pool = named
            break
    pool = [subscription for subscription in pool if not subscription.cancels_at] or pool
    if len(pool) > 1:
        choices = [Choice(value=s.id, name=s.plan.name, amount=s.plan.price) for s in pool]
        soonest = min(subscription.period_ends_at for subscription in pool)
        return (Several if everything else Ask)(
            "which_order", choices=choices, expires_at=soonest, more=False
        )
    turn.about(pool[0])
    return Answer("subscription_status", subscriptions=pool) if pool[0].cancels_at else pool[0]


def _names(words: Words, subscription: Subscription) -> bool:
    by_id = any(references.names(reference, subscription.id) for reference in words.entities.references)
    return by_id or _says(words, subscription.plan)


def _says(words: Words, plan: Plan) -> bool:
    return set(re.findall(r"\w+", fold(plan.name))) - {"plan"} <= set(re.findall(r"\w+", fold(words.text)))


def _plans_meant(words: Words, others: Sequence[Plan], current: Plan) -> list[Plan]:
    if chosen := [plan for plan in others if plan.id == words.chosen]:
        return chosen
    if named := [plan for plan in others if _says(words, plan)]:  # "Pro Plus" also says "Pro"
        return [p for p in named if not any(p.name != other.name and p.name in other.name for other in named)]
    for name, interval in (("yearly", "year"), ("monthly", "month")):
        if wording.has(name, words.text) and current.interval != interval:
            return [plan for plan in others if plan.interval == interval]
    if re.search(r"\bto (?:the )?[A-Z]", words.text):  # a plan that is not on offer
        return []
    alike = [plan for plan in others if plan.interval == current.interval]
    if wording.has("upgrade", words.text):
        return [plan for plan in alike if plan.price > current.price]
    return [plan for plan in alike if plan.price < current.price and wording.has("downgrade", words.text)]
