"""Which subscription a customer means, and which plan they want."""

import re
from collections.abc import Callable, Sequence

from casework.contracts.reading import fold
from casework.contracts.records import Plan, Subscription
from casework.contracts.references import names
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Answer, Ask, Choice, HandOff, Reason
from casework.contracts.turn import Several, Turn, Words
from casework.understanding.slots import naming, sense
from casework.understanding.slots.wording import Wording


def subscription(
    turn: Turn, wording: Wording, prefer: Sequence[Callable[[Subscription], object]]
) -> Subscription:
    pool = [s for s in turn.records.subscriptions() if s.status != "cancelled"]
    if not pool:
        raise Unfilled(Answer("no_subscription", offers_person=True))
    for words in turn.said:
        by_id = [
            s for s in pool if s.id == words.chosen or any(names(r, s.id) for r in words.entities.references)
        ]
        described = _named(words, [s.plan for s in pool], wording)
        if named := by_id or [s for s in pool if s.plan in described]:
            pool = named
            break
    every = any(wording.has("every", words.text) for words in turn.said)
    in_focus = [s for s in pool for topic in turn.focus[:1] if s.id == topic.id and not every]
    fitting = next(filter(None, ([s for s in pool if fit(s)] for fit in prefer)), [])
    pool = in_focus or fitting or [s for s in pool if not s.cancels_at] or pool
    if len(pool) > 1:
        choices = [Choice(value=s.id, name=s.plan.name, amount=s.plan.price) for s in pool]
        soonest = min(s.period_ends_at for s in pool)
        raise Unfilled(
            (Several if every else Ask)("which_order", choices=choices, expires_at=soonest, more=False)
        )
    return pool[0]


def _named(words: Words, plans: Sequence[Plan], wording: Wording) -> list[Plan]:
    """The plans that most of the words fit. "Pro" is not Pro Plus, since it leaves a word unsaid."""
    text = words.told("request")
    said = set(re.findall(r"\w+", wording.digits(text)))
    own = {plan: set(re.findall(r"\w+", wording.digits(plan.name))) - {"plan"} for plan in plans}
    whole = naming.best([(plan, terms) for plan, terms in own.items() if terms <= said])
    return [
        plan
        for plan, _ in whole or naming.best([(p, naming.mentions([p.name], text, wording)) for p in plans])
    ]


def spoken_of(turn: Turn, wording: Wording) -> list[Plan]:
    offered, text = turn.records.plans(), turn.request.told("request")
    named = next(filter(None, (_named(words, offered, wording) for words in turn.said)), [])
    return named or (
        offered if wording.has("the_plans", text) else _in_focus(turn, turn.request, offered, wording)
    )


def _in_focus(turn: Turn, words: Words, plans: Sequence[Plan], wording: Wording) -> list[Plan]:
    asked_about = [topic.plan for topic in turn.focus[:2]]
    # A request that names no other plan can only mean that one.
    pointed = wording.has("it", words.told("request")) or not any(
        marks.wanted or marks.goods for marks in sense.of(words, "request")
    )
    return sorted(
        (p for p in plans if pointed and p.id in asked_about), key=lambda p: asked_about.index(p.id)
    )[:1]


def plan(turn: Turn, subscription: Subscription, wording: Wording) -> Plan:
    if not (offered := turn.records.plans()):
        note = "The workspace lists no plans, so choose one with the customer."
        raise Unfilled(HandOff(Reason.NO_GUIDANCE, note=note))
    current, others = subscription.plan, subscription.alternatives(offered)
    if not others:
        raise Unfilled(Answer("no_other_plan", plan=current, offers_person=True))
    wanted = next(filter(None, (_meant(turn, words, others, current, wording) for words in turn.said)), [])
    if len(wanted) != 1:
        choices = [
            Choice(value=p.id, template="choice_name", name=p.name, amount=p.price) for p in wanted or others
        ]
        raise Unfilled(Ask("which_plan", choices=choices, plan=current, count=len(choices)))
    return wanted[0]


def _meant(turn: Turn, words: Words, others: Sequence[Plan], current: Plan, wording: Wording) -> list[Plan]:
    text = words.told("request")
    if named := [plan for plan in others if plan.id == words.chosen] or _named(words, others, wording):
        return named
    for name, interval in (("yearly", "year"), ("monthly", "month")):
        if wording.has(name, text) and current.interval != interval:
            return [plan for plan in others if plan.interval == interval]
    if re.search(r"\bto (?:the )?[A-Z]", text) and fold(current.name) not in fold(text):  # one not on offer
        return []
    alike = [plan for plan in others if plan.interval == current.interval]
    dearer = [plan for plan in alike if plan.price > current.price and wording.has("upgrade", text)]
    either = dearer or [
        plan for plan in alike if plan.price < current.price and wording.has("downgrade", text)
    ]
    return _in_focus(turn, words, either or others, wording) or either
