"""A Shopify shop whose subscriptions are in Recharge."""

from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta

import pytest

from casework.connectors import checking
from casework.connectors.recharge import Recharge
from casework.contracts import actions
from casework.contracts.ports import Unavailable
from casework.workspace.config import Connections
from tests.operations.test_ownership import attempt
from tests.worlds import ANA, BEN, NOW, order, world

HOME = "1 Old Road, Dayton, OH 45402"
BEANS = {"id": "501", "customer": ANA, "plan": "Beans", "renews": NOW + timedelta(days=9), "address": HOME}
PLANS = [{"name": "Beans", "price": 1400}, {"name": "Filters", "price": 300}]
MOVE = "Please change the delivery address of my subscription to 8 Elm Street, Austin, TX 78701"
ASKED = {
    "skip_renewal": "please skip my next renewal",
    "pause_subscription": "please pause my subscription for two months",
    "cancel_subscription": "please cancel my subscription",
    "change_subscription_address": MOVE,
}


@pytest.fixture
def subscriber(stage, demo_workspace):
    with ExitStack() as stack:
        both = replace(stage, systems=("shopify", "recharge"))
        yield lambda *more: stack.enter_context(
            both.run(world(plans=PLANS, subscriptions=[BEANS, *more]), demo_workspace)
        )


@pytest.mark.parametrize("tool", ASKED)
def test_a_write_whose_answer_is_lost_is_known_by_its_effect(subscriber, tool):
    desk = subscriber()
    desk.shop.inject(tool, "timeout_after_effect")
    desk.say(ANA, ASKED[tool])
    desk.say(ANA, "yes")
    assert [(write.tool, write.target) for write in desk.shop.writes] == [(tool, "501")], desk.replies
    assert (desk.cases[0].state, desk.handoffs) == ("RESOLVED", [])


def test_a_write_in_doubt_is_never_sent_again(subscriber):
    desk = subscriber()
    desk.shop.inject("skip_renewal", "timeout_before_effect")
    desk.say(ANA, ASKED["skip_renewal"])
    desk.say(ANA, "yes")
    desk.wait(timedelta(minutes=21))
    assert [call.name for call in desk.shop.calls].count("skip_renewal") == 1
    assert (desk.shop.writes, desk.handoffs) == ([], ["unknown_outcome"])


def test_the_read_back_names_every_subscription_at_the_address(subscriber):
    desk = subscriber(BEANS | {"id": "502", "plan": "Filters"})
    desk.say(ANA, MOVE)
    assert "Beans and Filters to 8 Elm Street, Austin, TX 78701" in desk.replies[0]
    desk.say(ANA, "yes")
    assert {s.address for s in desk.shop.books.subscriptions.values()} == {
        "8 Elm Street, Austin, Texas 78701"
    }


@pytest.mark.parametrize("words", [MOVE, "Please change the address to 8 Elm Street, Austin, TX 78701"])
@pytest.mark.parametrize("billing", ["recharge", "stripe"])
def test_it_is_the_subscription_in_focus_that_moves_and_no_order(stage, demo_workspace, billing, words):
    both = world(plans=PLANS, subscriptions=[BEANS], orders=[order(status="processing", address=HOME)])
    with replace(stage, systems=("shopify", billing)).run(both, demo_workspace) as desk:
        for said in ("when does my subscription renew?", words):
            desk.say(ANA, said)
        desk.agree("yes", "ana@example.com")
        expected = (["change_subscription_address"], []) if billing == "recharge" else ([], ["no_guidance"])
        assert ([write.tool for write in desk.shop.writes], desk.handoffs) == expected


def test_naming_an_item_moves_its_order_though_a_subscription_is_in_focus(subscriber):
    desk = subscriber()
    desk.shop.add(world(orders=[order(status="processing", address=HOME)]))
    desk.say(ANA, "when does my subscription renew?")
    desk.say(ANA, "Please change the address for the copper kettle to 8 Elm Street, Austin, TX 78701")
    desk.say(ANA, "yes")
    assert [write.tool for write in desk.shop.writes] == ["change_address"]


@pytest.mark.parametrize(
    ("customer", "destination", "detail"), [(BEN, "501", "not_found"), (ANA, "777", "edited_since")]
)
def test_another_customers_address_is_not_changed(subscriber, customer, destination, detail):
    desk = subscriber(BEANS | {"id": "777", "customer": BEN})
    call = actions.ChangeSubscriptionAddress(
        subscription_id="501",
        destination_id=destination,
        address="8 Elm Street, Austin, TX 78701",
        country="US",
    )
    assert (attempt(desk, customer, call).detail, desk.shop.writes) == (detail, [])


def test_the_status_is_told(subscriber):
    desk = subscriber()
    desk.say(ANA, "when does my subscription renew?")
    assert f"renews on {BEANS['renews']:%B} {BEANS['renews'].day}" in desk.replies[0]
    assert "$14.00 a month" in desk.replies[0]


def test_a_list_that_ignores_its_filter_shows_nothing_and_its_pages_are_followed(scripted):
    stranger = {"id": 2, "external_customer_id": {"ecommerce": "99"}}
    scripted.answers = [
        (200, {"customers": [stranger], "next_cursor": "c2"}),
        (200, {"customers": [stranger]}),
    ]
    assert Recharge(scripted.url, "token").subscriptions(["11"]) == []
    assert [path for path, *_ in scripted.seen][1:] == ["/customers?limit=250&cursor=c2"]
    scripted.answers = [(200, {"customers": [{}]})]
    with pytest.raises(Unavailable):
        Recharge(scripted.url, "token").subscriptions(["11"])


def test_check_names_a_missing_scope_and_a_refused_token(scripted):
    scopes = [f"{may}_{what}" for may in ("read", "write") for what in ("customers", "subscriptions")]
    scripted.answers = [(200, {"token_information": {"scopes": [*scopes, "read_orders"]}}), (401, {})]
    recharge = Recharge(scripted.url, "token")
    (lacking,), (refused,) = (list(checking.recharge_faults(recharge, "TOKEN")) for _ in "12")
    assert ("write_orders" in lacking, "refused the key in TOKEN" in refused) == (True, True)


def test_recharge_needs_shopify():
    with pytest.raises(ValueError, match="needs shopify"):
        Connections.model_validate({"recharge": {}})
