from datetime import timedelta

import pytest

from casework.connectors.stripe import StripeConnector
from casework.contracts.accounts import Account
from casework.contracts.money import Money
from casework.contracts.ports import OutcomeUnknown, Refused
from casework.contracts.records import PlanChange
from tests.sandbox.fixtures import EARLIER, NOW, WORLD, payment, world

RENEWS = WORLD.subscriptions[0].renews
MORE_PLANS = [
    {"name": "Free", "price": 0},
    {"name": "Annual", "price": 9000, "interval": "year", "other_prices": {"EUR": 8000}},
    {"name": "Duo", "price": 2000, "other_prices": {"EUR": 1800}},
]


def subscribe(shop, **facts):
    subscription = {"id": "sub_2", "customer": "ada", "plan": "Solo", "renews": RENEWS} | facts
    shop.add(world(plans=[*WORLD.plans, *MORE_PLANS], subscriptions=[subscription]))


def subscription(stripe, id="sub_1"):
    return next(found for found in stripe.subscriptions(["ada"]) if found.id == id)


def costs(now, later, currency="USD"):
    return PlanChange(due_now=Money(now, currency), later=Money(later, currency))


def team(stripe):
    return next(plan.id for plan in stripe.plans() if plan.name == "Team")


def test_a_subscription_shows_its_plan_and_renewal(stripe):
    [found] = stripe.subscriptions(["ada", "nobody"])
    assert (found.plan.name, found.plan.price, found.plan.interval) == ("Solo", Money(1000, "USD"), "month")
    assert (found.status, found.period_ends_at, found.cancels_at, found.managed) == (
        "active",
        RENEWS,
        None,
        False,
    )


@pytest.mark.parametrize("status", ["trialing", "past_due", "paused", "cancelled"])
def test_a_subscription_keeps_its_status(shop, stripe, status):
    subscribe(shop, status=status)
    assert subscription(stripe, "sub_2").status == status


def test_a_subscription_in_a_state_that_is_new_to_us_is_left_to_a_person(wire, scripted):
    page = wire.get("/v1/subscriptions", params={"customer": "ada"}).json()
    page["data"][0]["status"] = "hibernating"
    scripted.answers = [(200, page), (200, wire.get("/v1/prices/price_Solo?expand[0]=product").json())]
    found = subscription(StripeConnector("sk_x", api_base=scripted.url))
    assert (found.status, found.managed) == ("paused", True)


def test_a_cancellation_is_found_after_a_lost_answer_and_ends_with_the_period(shop, stripe, time):
    shop.inject("cancel_subscription", "timeout_after_effect")
    with pytest.raises(OutcomeUnknown):
        stripe.cancel_subscription("sub_1", key="op-1")
    found = subscription(stripe)
    assert (found.status, found.cancels_at, found.operation_id) == ("active", RENEWS, "op-1")
    assert [(w.tool, w.target) for w in shop.writes] == [("cancel_subscription", "sub_1")]
    time.now = RENEWS
    assert subscription(stripe).status == "cancelled"


def test_a_preview_prices_the_rest_of_the_period_and_changes_nothing(shop, stripe):
    assert stripe.preview_plan_change("sub_1", team(stripe), at=NOW) == costs(0, 1000)
    subscribe(shop, plan="Team")
    assert stripe.preview_plan_change("sub_2", subscription(stripe).plan.id, at=NOW) == costs(0, -1000)
    assert shop.writes == []


def test_a_plan_change_is_made_once(shop, stripe):
    for _ in range(2):
        stripe.change_plan("sub_1", team(stripe), at=NOW, key="op-1")
    assert (subscription(stripe).plan.name, subscription(stripe).operation_id) == ("Team", "op-1")
    assert [(w.tool, w.target) for w in shop.writes] == [("change_plan", "sub_1")]


@pytest.mark.parametrize(
    ("held", "wanted", "price"),
    [
        ({}, "Annual", costs(8500, 0)),
        ({"tax_percent": 20}, "Annual", costs(10200, 0)),
        ({"tax_percent": 20}, "Team", costs(0, 1200)),
        ({"plan": "Free"}, "Team", costs(3000, 0)),
        ({"plan": "Annual", "renews": NOW + timedelta(days=73)}, "Solo", costs(0, -800)),
        ({"plan": "Duo", "currency": "EUR"}, "Annual", costs(7100, 0, "EUR")),
        ({"status": "trialing"}, "Annual", costs(0, 0)),
    ],
)
def test_a_preview_says_what_the_card_is_then_charged(shop, stripe, held, wanted, price):
    subscribe(shop, **held)
    before = stripe.payments(["ada"])

    assert stripe.preview_plan_change("sub_2", f"price_{wanted}", at=NOW) == price
    for _ in "12":
        stripe.change_plan("sub_2", f"price_{wanted}", at=NOW, key="op-1")

    charged = [paid.amount for paid in stripe.payments(["ada"]) if paid not in before]
    assert charged == ([price.due_now] if price.due_now else [])


def test_a_declined_card_leaves_the_plan_as_it_was(shop, stripe, wire):
    subscribe(shop, card_declines=True)
    before = subscription(stripe, "sub_2")
    with pytest.raises(Refused, match="payment_declined"):
        stripe.change_plan("sub_2", "price_Annual", at=NOW, key="op-1")
    assert (subscription(stripe, "sub_2"), shop.writes) == (before, [])

    careless = {"items[0][id]": "si_sub_2", "items[0][price]": "price_Annual"}
    assert wire.post("/v1/subscriptions/sub_2", data=careless).json()["status"] == "past_due"


def test_only_listed_plans_are_offered_and_each_in_the_subscriptions_currency(sandbox, shop):
    subscribe(shop, plan="Duo", currency="EUR")

    def listing(*plans):
        return StripeConnector(shop.api_key, api_base=sandbox.url, plans=plans)

    offered, held = (
        listing("price_Annual", "Annual", "Solo", "Gone").plans(),
        subscription(listing(), "sub_2"),
    )

    assert ([plan.name for plan in offered], listing().plans()) == (["Annual", "Solo"], [])
    assert [plan.price for plan in (held.plan, *held.alternatives(offered))] == [
        Money(1800, "EUR"),
        Money(8000, "EUR"),
    ]


def test_several_seats_are_priced_together_and_left_to_a_person(shop, stripe):
    subscribe(shop, quantity=4)
    found = subscription(stripe, "sub_2")
    assert (found.plan.price, found.managed) == (Money(4000, "USD"), True)
    assert stripe.preview_plan_change("sub_2", team(stripe), at=NOW) == costs(0, 4000)


def test_a_scheduled_subscription_or_an_unknown_plan_is_refused(shop, stripe):
    subscribe(shop, scheduled=True)
    assert subscription(stripe, "sub_2").managed
    with pytest.raises(Refused, match="subscription_managed"):
        stripe.change_plan("sub_2", team(stripe), at=NOW, key="op-1")
    with pytest.raises(Refused, match="resource_missing"):
        stripe.change_plan("sub_1", "price_none", at=NOW, key="op-2")
    assert shop.writes == []


def test_invoices_come_newest_first_with_every_line_and_payment(shop, stripe):
    lines = [{"description": f"Seat {n}", "amount": 100, "proration": n == 11} for n in range(12)]
    invoices = [
        {"id": "in_new", "customer": "ada", "at": EARLIER, "lines": lines, "url": "https://pay.example/1"},
        {"id": "in_old", "customer": "ada", "at": EARLIER - timedelta(days=30)},
    ]
    shop.add(world(invoices=invoices, payments=[payment(f"p{n}", invoice="in_new") for n in range(11)]))
    new, old = stripe.invoices(["ada"])
    assert (new.id, old.id, new.total, new.url) == (
        "in_new",
        "in_old",
        Money(1200, "USD"),
        invoices[0]["url"],
    )
    assert [line.description for line in new.lines if line.proration] == ["Seat 11"]
    assert len(Account.of(new, stripe.payments(["ada"])).payments) == 11
