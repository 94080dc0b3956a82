"""Whole cases in a shop that is on Shopify."""

import hmac
from datetime import timedelta

import httpx2
import pytest

from casework.contracts.actions import CancelOrder
from casework.handoff import desk as staff_desk
from casework.handoff.models import Handoff
from casework.review import promotion
from casework.rollout import stages
from tests.widget.chats import SECRET, Chat, address
from tests.worlds import ANA, NOW, edited, order, payment, refunds, world

HOME = "12 Elm Street, Dayton, OH 45402"
TWO = [{"name": "Copper kettle", "price": 3900}, {"name": "Teapot", "price": 1000}]
STORE = '[connections.store]\nurl_env = "SANDBOX_STORE_URL"\napi_key_env = "SANDBOX_API_KEY"'
ON_SHOPIFY = '[connections.shopify]\nshop = "acme"'


def unshipped(*payments, **more):
    facts = {"status": "processing", "address": HOME, "placed": NOW - timedelta(minutes=30)} | more
    return world(orders=[order("#1042", **facts)], payments=payments or [payment("pay_1", order="#1042")])


def note(desk):
    return Handoff.of(desk.tenant.id).get().note


def test_a_cancellation_is_refunded_to_a_gift_card_and_a_card_with_what_is_true_of_each(shopify_desk):
    desk = shopify_desk(
        unshipped(
            payment("gift", 1900, order="#1042", method="gift_card"), payment("card", 3000, 1, order="#1042")
        )
    )
    desk.say(ANA, "Please cancel order 1042")
    desk.say(ANA, "yes")

    assert [write.tool for write in desk.shop.writes] == ["cancel_order", *["refund_payment"] * 2]
    assert (refunds(desk), desk.cases[0].state) == ([("gift", 1900), ("card", 3000)], "RESOLVED")
    assert "A refund to a card usually takes 5-10 business days." in desk.replies[-1]
    assert "goes back onto that gift card" in desk.replies[-1]

    desk.shop.settle_refund("card", "failed", times=2)
    desk.work()
    assert (desk.handoffs, len(desk.replies)) == (["action_failed"], 3)


def test_one_item_is_refunded_to_paypal_with_no_card_and_no_card_time(shopify_desk):
    paid = payment("pay_1", order="#1042", method="wallet")
    desk = shopify_desk(world(orders=[order("#1042", items=TWO)], payments=[paid]))
    desk.say(ANA, "I would like a refund for the teapot in #1042")
    desk.decide("payments")

    (write,) = desk.shop.writes
    assert (write.amount, write.details["items"], desk.cases[0].state) == (1000, {"line_2": 1}, "RESOLVED")
    assert not any(word in desk.replies[-1] for word in ("card", "bank", "business days"))


@pytest.mark.parametrize("first", ["Please refund $10 of #1042", "I would like a refund for the teapot"])
def test_a_refund_that_was_split_is_not_made_again(shopify_desk, first):
    paid = [payment("gift", 4500, order="#1042", method="gift_card"), payment("card", 400, 1, order="#1042")]
    desk = shopify_desk(world(orders=[order("#1042", items=TWO)], payments=paid))
    for text in (first, "Please refund the teapot in #1042"):
        desk.say(ANA, text)
        desk.decide("payments")

    assert refunds(desk) == [("card", 400), ("gift", 600)]


def test_an_item_is_refunded_again_only_if_its_refund_failed(shopify_desk):
    desk = shopify_desk(world(orders=[order("#1042", items=TWO)], payments=[payment("pay_1", order="#1042")]))
    desk.shop.outside_refund("pay_1", 800)  # the teapot, less a fee
    desk.shop.books.record("refund_payment", "pay_1", "", 800, items={"line_2": 1})
    desk.say(ANA, "I would like a refund for the teapot in #1042")
    assert ("$8.00" in desk.replies[-1], desk.handoffs) == (True, [])

    desk.shop.settle_refund("pay_1", "failed")
    desk.say(ANA, "Please refund the teapot in #1042")
    desk.decide("payments")
    assert refunds(desk) == [("pay_1", 800), ("pay_1", 1000)]


def test_asking_for_free_shipping_back_is_not_asking_for_the_whole_order(shopify_desk):
    desk = shopify_desk(world(orders=[order("#1042")], payments=[payment("pay_1", order="#1042")]))
    desk.say(ANA, "I want the shipping cost refunded")

    assert ("How much" in desk.replies[0], desk.handoffs) == (True, [])


def test_asking_for_money_back_that_is_only_held_offers_to_cancel(shopify_desk):
    desk = shopify_desk(unshipped(payment("hold", order="#1042", status="authorised")))
    for text in ("I want my money back for #1042", "yes"):
        desk.say(ANA, text)

    assert (desk.shop.books.payments["hold"].status, refunds(desk)) == ("voided", [])


def test_a_parcel_whose_carrier_reports_nothing_is_not_called_undelivered(shopify_desk):
    desk = shopify_desk(world(orders=[order("#1042", status="delivered")]))
    desk.shop.app.silent_carriers = True
    desk.say(ANA, "I'd like to return #1042")

    assert ("not been delivered" in desk.replies[0], "does not report" in note(desk)) == (False, True)


def test_the_only_visible_order_is_not_refunded_in_place_of_an_older_one(shopify_desk):
    old = order("#900", placed=NOW - timedelta(days=70), items=[{"name": "Garden chair", "price": 4900}])
    desk = shopify_desk(world(orders=[old, order("#1042")], payments=[payment("pay_1", order="#1042")]))
    desk.shop.app.scopes.remove("read_all_orders")
    desk.say(ANA, "I want a refund for the garden chair")

    assert ("Which one" in desk.replies[0], desk.handoffs) == (True, [])


@pytest.mark.parametrize(
    ("facts", "text", "why"),
    [
        ({"packing": True}, "Please cancel #1042", "may already be packing"),
        ({"risky": True}, "Send #1042 to 400 Pine Avenue, Columbus, OH 43215 instead", "suspects fraud"),
        ({}, "Send #1042 to 20 Bay Street, Toronto, ON M5J 2N8, Canada instead", "order's country"),
        ({"items": TWO}, "Can I get a refund for the teapot?", "back, for Teapot"),
        ({}, "Can you change the kettle in #1042 to red?", "wants 1 × Copper kettle red"),
    ],
)
def test_what_the_agent_may_not_change_is_urgent_for_a_person(shopify_desk, facts, text, why):
    desk = shopify_desk(unshipped(**facts))
    desk.shop.app.scopes.remove("write_order_edits")
    desk.say(ANA, text)

    assert (desk.cases[0].state, desk.cases[0].urgency, desk.shop.writes) == (
        "WAITING_FOR_HUMAN",
        "urgent",
        [],
    )
    assert (why in note(desk), "fraud" in desk.replies[0]) == (True, False)


def test_packing_that_starts_before_the_yes_stops_the_agent_but_not_a_person(shopify_desk):
    desk = shopify_desk(unshipped())
    desk.say(ANA, "Please cancel #1042")
    orders = desk.shop.books.orders
    orders["#1042"] = orders["#1042"].model_copy(update={"packing": True})
    desk.say(ANA, "yes")
    (case,) = desk.cases
    assert (case.urgency, desk.shop.writes, "being packed" in desk.replies[-1]) == ("urgent", [], True)

    staff_desk.run_tools(case.id, [CancelOrder(order_id="#1042")], actor=desk.staff("tier1").actor)
    desk.work()
    assert [write.tool for write in desk.shop.writes] == ["cancel_order"]


def test_half_an_address_is_asked_for_again_and_is_read_back_with_its_country(shopify_desk):
    desk = shopify_desk(unshipped())
    for text in ("Send #1042 to 400 Pine Avenue instead", "400 Pine Avenue, Columbus, Ohio 43215", "yes"):
        desk.say(ANA, text)

    assert "400 Pine Avenue, Columbus, OH 43215, United States" in desk.replies[1]
    assert desk.shop.books.orders["#1042"].address == "400 Pine Avenue, Columbus, OH 43215"


@pytest.mark.parametrize("text", ["I want a refund for #1042", "Where is my order?"])
def test_an_order_too_old_to_see_is_not_called_missing(shopify_desk, text):
    desk = shopify_desk(world(orders=[order("#1042", placed=NOW - timedelta(days=70))]))
    desk.shop.app.scopes.remove("read_all_orders")
    desk.say(ANA, text)

    assert desk.cases[0].state == "WAITING_FOR_HUMAN"
    assert ("last 60 days" in desk.replies[0], "can't find" in desk.replies[0]) == (True, False)


def test_a_shadowed_cancellation_is_worked_out_and_changes_nothing(shopify_desk):
    desk = shopify_desk(unshipped())
    promotion.move("order.cancel", stages.Stage.parse("shadow"), actor=desk.actor)
    desk.say(ANA, "Please cancel #1042")

    assert (desk.cases[0].subject, desk.cases[0].state) == ("#1042", "WAITING_FOR_HUMAN")
    assert (desk.replies, desk.shop.writes) == ([], [])


def test_the_app_proxy_signs_a_customer_in_once_for_each_signature(shopify_desk, demo_workspace, monkeypatch):
    monkeypatch.setenv("SHOPIFY_CLIENT_SECRET", "hush")
    monkeypatch.setenv("CASEWORK_CHAT_SECRET", SECRET)
    desk = shopify_desk(unshipped(), edited(demo_workspace, "casework.toml", STORE, ON_SHOPIFY))

    def ask(secret="hush", age=0, unsigned={}, **changed):  # noqa: B006
        query = {"shop": "acme.myshopify.com", "logged_in_customer_id": ANA, "path_prefix": "/apps/casework"}
        query |= {"timestamp": int(NOW.timestamp()) - age} | changed
        message = "".join(f"{name}={value}" for name, value in sorted(query.items()))
        query["signature"] = hmac.new(secret.encode(), message.encode(), "sha256").hexdigest()
        return httpx2.get(f"{address(desk)}/shopify/token", params=query | unsigned)

    assert "#1042" in Chat(desk, token=ask().text).say("Where is my order?").texts[-1]
    assert (ask().status_code, ask(logged_in_customer_id="").text) == (429, "")
    wrong = [
        ask("other"),
        ask(age=91),
        ask(shop="rival.myshopify.com"),
        ask(extra="1"),
        ask(unsigned={"logged_in_customer_id": "cus_ben"}),
    ]
    assert [response.status_code for response in wrong] == [401] * 5
