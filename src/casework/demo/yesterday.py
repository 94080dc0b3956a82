"""The day before the sample day. It is played, so that the review queue holds cases that really happened."""

from __future__ import annotations

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from casework.cases.models import Case
from casework.contracts import clock
from casework.demo import history, sample
from casework.dialogue import assisting
from casework.handoff import desk
from casework.insights.facts import Review
from casework.review import reviews
from casework.rollout import proposals
from casework.rollout.stages import Stage
from casework.sandbox.world import World

if TYPE_CHECKING:
    from casework.demo.day import Day

# In the order in which they write, each with what they bought.
CUSTOMERS = (
    ("Bea Walker", "Enamel jug", 3400),
    ("Idris Cole", "Wicker basket", 4700),
    ("Maja Nowak", "Linen apron", 2900),
    ("Theo Marsh", "Pepper mill", 3800),
    ("Zara Malik", "Cotton rug", 6900),
    ("Emil Roth", "Tea towels", 1800),
    ("Nina Vidal", "Bread bin", 5200),
    ("Omar Reyes", "Garden lantern", 4400),
    ("Pia Holm", "Salad bowl", 3100),
    ("Ravi Menon", "Door mat", 2600),
)


def _writes(day: Day, number: int, text: str, *, charges: int = 1) -> Case:
    """They write an hour apart, each about an order that the shop now takes in."""
    day.at((22 - number) * 60)
    name, item, price = CUSTOMERS[number]
    given, placed = name.split()[0].lower(), clock.now() - timedelta(days=2)
    customer, order = f"cus_{given}", f"ORD-{85100 + 37 * number}"
    bought = {"id": order, "customer": customer, "placed": placed, "status": "shipped", "total": price}
    paid = {"customer": customer, "order": order, "amount": price}
    records = {
        "now": clock.now(),
        "customers": [{"id": customer, "name": name, "email": f"{given}@example.com", "region": "US"}],
        "orders": [bought | {"items": [{"name": item, "price": price}]}],
        "payments": [
            paid | {"id": f"pay_Y{number}{n}", "at": placed + timedelta(seconds=4 * n)}
            for n in range(charges)
        ],
    }
    sample.shop().add(World.model_validate(records))
    case = day.case(customer, text.format(order=order))
    day.clock.now += timedelta(minutes=9)
    return case


def _refunded_and_reviewed(number: int, day: Day) -> None:
    case = _writes(day, number, "I was charged twice for {order}.", charges=2)
    sample.settle_refunds()
    day.work()
    right = {"outcome_right": True, "amount_right": True, "tone_right": True}
    found = Review(case.intent, **right, should_escalate=False, critical=False, right_side=None)
    reviews.record(case.id, found, actor=day.rosa)


def _in_shadow(number: int, text: str, day: Day) -> None:
    case = _writes(day, number, text)
    desk.reply(case.id, "Of course. I have just mailed it to you.", actor=day.sam)
    day.work()
    desk.resolve(case.id, "Mailed the invoice.", actor=day.sam)
    day.work()


def _in_assist(day: Day) -> None:
    history.move(history.INVOICES, Stage.ASSIST, day.rosa)
    for number, added in ((8, ""), (9, " Tell me if you need it in your company's name.")):
        if step := proposals.waiting(_writes(day, number, "Can you send me the invoice for {order}?")):
            assisting.accept(step.id, step.agent.reply + added, actor=day.sam)
            day.work()


def _promoted(day: Day) -> None:
    day.at(13 * 60 - 9)
    history.move(history.INVOICES, Stage.QUARTER, day.rosa)


EPISODES: tuple[Callable[[Day], None], ...] = (
    *(partial(_refunded_and_reviewed, number) for number in range(5)),
    partial(_in_shadow, 5, "Could I have the invoice for {order}?"),
    partial(_in_shadow, 6, "Please send me a receipt for {order}, I need it for my expenses."),
    partial(_in_shadow, 7, "I need a copy of the invoice for {order}."),
    _in_assist,
    _promoted,
)
