"""Replacements, credit and refunds for what went wrong with an order, judged by the shop's books."""

import html
import re
from dataclasses import replace
from datetime import timedelta
from urllib.parse import parse_qsl

import pytest
from django.urls import reverse

from casework.insights import refunds
from casework.insights.periods import Period
from casework.workspace import folder
from tests.console.staff import Person
from tests.worlds import ANA, NOW, PAID, edited, order, payment, world

BROKEN, LATE = "The copper kettle arrived broken", "My kettle came a week late, I expect some compensation"
MAIL = "ana@example.com"


def shop(total=4900, currency="USD", products=(), earlier=(), **facts):
    parcel = {"expected": PAID - timedelta(days=7), "delivered": PAID}
    facts = {"status": None, "shipments": [parcel], "placed": PAID - timedelta(days=12)} | facts
    orders = [order(total=total, currency=currency, address="4 Elm Row, Troy, NY 12180", **facts), *earlier]
    return world(orders=orders, payments=[payment("pay_1", total, currency=currency)], products=products)


def writes(desk):
    return [(write.tool, write.amount) for write in desk.shop.writes]


def test_a_replacement_is_sent_once_and_then_neither_refunded_nor_returned(on_each):
    desk = on_each(shop())
    desk.say(ANA, BROKEN)
    assert ("4 Elm Row" in desk.replies[-1], writes(desk)) == (True, [])
    desk.agree("yes", MAIL)
    for again in ("I want to return the copper kettle", f"{BROKEN}, I want my money back"):
        desk.say(ANA, again)
        desk.agree("yes", MAIL)
    assert writes(desk) == [("reship_items", None)]
    day = Period(NOW.date(), NOW.date(), NOW.tzinfo)
    (line,) = refunds.register(desk.tenant.id, day).lines
    assert (line.form, line.amount.amount, line.basis) == ("replacement", 4900, "claim")


@pytest.mark.parametrize(
    ("said", "made"),
    [
        ([BROKEN, "I'd rather have my money back"], ("refund_payment", 4900)),
        ([BROKEN, "No, a refund instead of the replacement"], ("refund_payment", 4900)),
        ([BROKEN, "yes, refund it"], ("refund_payment", 4900)),
        ([BROKEN, "store credit would suit me better"], ("issue_credit", 4900)),
        ([f"{BROKEN}. Please send a replacement rather than a refund"], ("reship_items", None)),
    ],
)
def test_the_remedy_is_the_one_last_asked_for(open_desk, said, made):
    desk = open_desk(shop())
    for words in said:
        desk.say(ANA, words)
    assert writes(desk) == []
    desk.agree("yes", MAIL)
    assert writes(desk) == [made]


@pytest.mark.parametrize(
    ("words", "sent"),
    [
        ("Items are missing: I ordered 5 napkins but only got 3", {"Napkin": 2}),
        ("The ladle is fine, the whisk arrived broken", {"Whisk": 1}),
        ("The whisk arrived broken. Please replace the whisk.", {"Whisk": 1}),
    ],
)
def test_only_what_is_at_fault_is_sent_again(open_desk, words, sent):
    items = [{"name": name, "price": 700} for name in ("Ladle", "Whisk")]
    desk = open_desk(shop(items=[*items, {"name": "Napkin", "price": 700, "quantity": 5}]))
    desk.say(ANA, words)
    desk.agree("yes", MAIL)
    assert [write.terms["items"] for write in desk.shop.writes] == [sent]


def test_what_is_out_of_stock_is_refunded(on_each):
    desk = on_each(shop(products=[{"name": "Copper kettle", "price": 4900, "stock": 0}]))
    desk.say(ANA, BROKEN)
    assert "out of stock" in desk.replies[-1]
    desk.agree("yes", MAIL)
    assert writes(desk) == [("refund_payment", 4900)]


@pytest.mark.parametrize(
    ("total", "currency", "claimed_days_ago", "automatic"),
    [(5000, "GBP", 91, True), (5001, "GBP", 91, False), (5500, "EUR", 91, True), (6000, "USD", 89, False)],
)
def test_a_limit_lists_currencies_and_earlier_claims_count(
    open_desk, demo_workspace, total, currency, claimed_days_ago, automatic
):
    policy = edited(demo_workspace, "policies/orders.md", "[USD 60.00,", "[USD 60.00, GBP 50.00,")
    policy = edited(policy, "policies/refunds.md", "USD 75.00", "[USD 75.00, GBP 60.00, EUR 70.00]")
    then = NOW - timedelta(days=claimed_days_ago)
    old = order("ORD-0900", placed=then, items=[{"name": "Whisk", "price": 4900}], claims=[{"at": then}])
    desk = open_desk(shop(total, currency, earlier=[old]), policy)
    desk.say(ANA, BROKEN)
    desk.agree("yes", MAIL)
    assert (bool(writes(desk)), desk.cases[0].state == "RESOLVED") == (automatic, automatic)


def test_a_replacement_counts_towards_the_caps(open_desk, demo_workspace):
    desk = open_desk(shop(), edited(demo_workspace, "casework.toml", '"USD 10000"', '"USD 48"'))
    desk.say(ANA, BROKEN)
    desk.agree("yes", MAIL)
    assert (writes(desk), desk.cases[0].state) == ([], "WAITING_FOR_HUMAN")


def test_lateness_is_credited_once_and_comes_off_a_later_refund(on_each):
    desk = on_each(shop())
    for words in (LATE, LATE, f"{BROKEN}, please refund it"):
        desk.say(ANA, words)
        desk.agree("yes", MAIL)
    assert writes(desk) == [("issue_credit", 1000)]
    assert desk.cases[-1].state == "WAITING_FOR_HUMAN"


@pytest.mark.parametrize(("call", "words"), [("reship_items", BROKEN), ("issue_credit", LATE)])
@pytest.mark.parametrize("fault", ["timeout_after_effect", "timeout_before_effect"])
def test_a_lost_answer_never_makes_a_second_write(on_each, request, call, words, fault):
    desk = on_each(shop())
    desk.shop.inject(call, fault)
    desk.say(ANA, words)
    desk.agree("yes", MAIL)
    desk.wait(timedelta(minutes=30))
    keyless = (request.node.callspec.params["on_each"], call) == ("shopify", "reship_items")
    expected = (0, "WAITING_FOR_HUMAN") if keyless and fault == "timeout_before_effect" else (1, "RESOLVED")
    assert (len(writes(desk)), desk.cases[0].state) == expected


def test_added_units_wait_for_payments_and_are_never_charged(on_each):
    desk = on_each(shop(status="processing", shipments=[], placed=NOW))
    desk.say(ANA, "Please change the quantity of the copper kettle on my order to 2")
    desk.agree("yes", MAIL)
    assert (writes(desk), desk.cases[0].state) == ([], "WAITING_FOR_HUMAN")


def test_a_missing_scope_leaves_it_to_a_person(stage, demo_workspace):
    with replace(stage, systems=["shopify"]).run(shop(), demo_workspace) as desk:
        desk.shop.app.scopes.remove("write_draft_orders")
        desk.say(ANA, BROKEN)
        assert (writes(desk), desk.cases[0].state) == ([], "WAITING_FOR_HUMAN")
        assert "worth USD 49.00" in desk.cases[0].handoffs.get().note


@pytest.mark.parametrize("words", [BROKEN, LATE])
def test_a_policy_without_these_limits_leaves_it_to_a_person(open_desk, demo_workspace, words):
    files = {name: text for name, text in demo_workspace.files.items() if name != "rules/remedies.cedar"}
    text = files["policies/orders.md"].replace("claim_window_days", "a").replace("late_credit", "b")
    desk = open_desk(shop(), folder.parse(files | {"policies/orders.md": text}))
    desk.say(ANA, words)
    assert (writes(desk), desk.cases[0].state, desk.cases[0].plans.count()) == ([], "WAITING_FOR_HUMAN", 0)


def test_staff_send_an_item_again_from_its_form(open_desk):
    desk = open_desk(shop())
    desk.say(ANA, "I would like to speak to a person")
    case, sam = desk.cases[0], Person(desk.staff("agent"))
    page = sam.get(reverse("console:tools", args=[case.id])).content.decode()
    (query,) = re.findall(r"\?(tool=reship_items[^\"]+)", html.unescape(page))
    assert "Give store credit" in page
    sam.does("run_tool", case.id, **dict(parse_qsl(query)))
    desk.work()
    assert writes(desk) == [("reship_items", None)]


LADLE_AND_WHISK = [{"name": "Ladle", "price": 4200}, {"name": "Whisk", "price": 700}]


def test_an_unshipped_item_is_taken_off_before_it_is_refunded(on_each):
    desk = on_each(shop(status="processing", shipments=[], placed=NOW, items=LADLE_AND_WHISK))
    for _ in "12":
        desk.say(ANA, "Please refund the whisk")
        desk.agree("yes", MAIL)
    assert writes(desk) == [("change_items", None), ("refund_payment", 700)]
    assert [line.name for line in desk.shop.books.orders["ORD-1001"].lines] == ["Ladle"]


def test_an_item_that_is_still_to_follow_is_not_refunded(open_desk):
    desk = open_desk(shop(shipments=[{"items": ["Ladle"]}], items=LADLE_AND_WHISK))
    desk.say(ANA, "Please refund the whisk")
    assert (desk.cases[0].plans.count(), desk.cases[0].urgency) == (0, "urgent")
