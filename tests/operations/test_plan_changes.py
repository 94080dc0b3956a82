"""A change of plan, from the customer's words to the provider's books."""

from datetime import timedelta

import pytest

from tests import worlds
from tests.worlds import ANA, NOW

PLANS = [
    {"name": "Basic", "price": 1000},
    {"name": "Annual", "price": 9000, "interval": "year"},
    {"name": "Family", "price": 2000},
    {"name": "Friends", "price": 100, "listed": False},
]


def subscriber(**facts):
    held = {"id": "sub_1", "customer": ANA, "plan": "Basic", "renews": NOW + timedelta(days=15)} | facts
    return worlds.world(plans=PLANS, subscriptions=[held])


def charges(desk):
    return [(paid.amount, paid.status) for paid in desk.shop.books.payments.values() if paid.invoice]


@pytest.mark.parametrize(
    ("asked", "yes", "due"),
    [
        ("Please change my plan to Annual", "yes", "$93.50"),
        ("Ich möchte meinen Tarif auf Annual wechseln", "ja", "93,50"),
    ],
)
def test_the_customer_is_told_what_is_due_now_and_is_charged_just_that(open_desk, asked, yes, due):
    desk = open_desk(subscriber(tax_percent=10))
    desk.say(ANA, asked)
    desk.wait(timedelta(hours=5))
    desk.say(ANA, yes)
    desk.decide("payments")

    assert all(due in reply and "credit" not in reply for reply in (desk.replies[0], desk.replies[-1]))
    assert (charges(desk), desk.cases[0].state) == ([(9350, "captured")], "RESOLVED")


def test_a_sum_that_has_changed_since_the_read_back_is_not_charged(open_desk):
    desk = open_desk(subscriber())
    desk.say(ANA, "Please change my plan to Annual")
    held = desk.shop.books.subscriptions
    held["sub_1"] = held["sub_1"].model_copy(update={"tax_percent": 20})
    desk.say(ANA, "yes")

    assert (desk.shop.writes, desk.handoffs) == ([], ["state_changed_since_approval"])


def test_a_declined_card_is_said_and_changes_nothing(open_desk):
    desk = open_desk(subscriber(card_declines=True))
    desk.say(ANA, "Please change my plan to Annual")
    desk.say(ANA, "yes")
    desk.decide("payments")

    assert "your plan is unchanged" in " ".join(desk.replies)
    assert (desk.shop.books.subscriptions["sub_1"].plan, charges(desk)) == ("Basic", [])


def test_a_plan_that_is_not_listed_is_not_offered_even_by_name(open_desk):
    desk = open_desk(subscriber())
    desk.say(ANA, "Please change my plan to Friends")

    assert ["Family" in desk.replies[0], "Friends" in desk.replies[0]] == [True, False]


def test_with_no_plan_listed_a_person_chooses(open_desk, demo_workspace):
    desk = open_desk(subscriber(), worlds.edited(demo_workspace, "casework.toml", "plans = ", "# plans = "))
    desk.say(ANA, "Please change my plan to Annual")

    assert (desk.shop.writes, desk.handoffs) == ([], ["no_guidance"])


def test_a_plan_that_is_taken_off_sale_after_the_read_back_goes_to_a_person(open_desk):
    desk = open_desk(subscriber())
    desk.say(ANA, "Please change my plan to Family")
    del desk.shop.books.plans["Family"]
    desk.say(ANA, "yes")

    assert "not one that I can offer" in desk.replies[-1]
    assert (desk.shop.writes, desk.cases[0].state) == ([], "WAITING_FOR_HUMAN")
