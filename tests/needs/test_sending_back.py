"""What is paid for goods that come back, when, and in which way, judged by the shop's books."""

import json
from datetime import timedelta
from unittest.mock import Mock

import httpx2
import pytest
from django.urls import reverse

from casework.cases.leases import Superseded
from casework.contracts.assurance import Assurance
from casework.contracts.records import Items
from casework.runner import returns
from casework.sandbox import webhooks
from tests.worlds import ANA, PAID, edited, order, payment, world

ID, MAIL, DAY = "ORD-1001", "ana@example.com", timedelta(days=1)
ARRIVED = "have you received the apron I sent back?"
FOR_CREDIT = f"{ARRIVED} I'd like store credit for it"
BY_MAIL = {"channel": "email", "assurance": Assurance.EMAIL_MATCH}


def shop(paid=4000, today=(4000, 3100, 4700), quantity=1, tax=0, discount=0, **facts):
    """Ana has a linen apron and a whisk. Today's prices are those of linen, cotton and denim."""
    variants = [{"option": o, "price": p} for o, p in zip(("Linen", "Cotton", "Denim"), today, strict=True)]
    apron = {"name": "Apron", "price": paid, "option": "Linen", "quantity": quantity}
    apron |= {"tax": tax, "discount": discount}
    total = paid * quantity + tax - discount + 900
    bought = order(total=total, items=[apron, {"name": "Whisk", "price": 900}], status=None, delivered=PAID)
    return world(
        products=[{"name": "Apron", "price": today[0], "variants": variants}],
        orders=[bought | facts],
        payments=[payment("pay_1", total)],
    )


def ask(desk, words):
    desk.say(ANA, words)
    desk.agree("yes", MAIL)


def swap(desk, option):
    ask(desk, f"I'd like to exchange one apron for the {option} one")


def paid(desk):
    return [(write.tool, write.amount) for write in desk.shop.writes if write.amount]


def hook(desk):
    name = "payments_webhook" if desk.shop.on_shopify else "store_webhook"
    return desk.stage.url + reverse(name, args=[desk.tenant.slug])


def book_in(desk):
    """With a webhook, and no time passing."""
    desk.shop.receive_return(ID)
    assert desk.shop.announce_return(ID, hook(desk))
    desk.work()


def test_a_cheaper_variant_is_refunded_once_it_is_back_and_never_again(on_each):
    desk = on_each(shop())
    swap(desk, "cotton")
    assert "$9.00 less" in desk.replies[0]
    desk.say(ANA, ARRIVED)
    desk.wait(DAY)
    assert paid(desk) == []

    book_in(desk)
    assert paid(desk) == [("refund_payment", 900)]
    desk.shop.announce_return(ID, hook(desk))
    desk.say(ANA, ARRIVED)
    desk.wait(DAY)
    assert (paid(desk), desk.handoffs) == ([("refund_payment", 900)], [])
    if desk.shop.on_shopify:  # or staff would be offered the same refund
        assert [line["quantity"] for line in desk.shop.writes[-1].details["released"]] == [1]


def test_after_the_difference_the_other_unit_is_still_worth_its_price(on_each):
    desk = on_each(shop(quantity=2))
    swap(desk, "cotton")
    book_in(desk)
    ask(desk, "I want to return one apron")
    book_in(desk)
    assert paid(desk) == [("refund_payment", 900), ("refund_payment", 4000)]


def test_after_the_difference_a_claim_gets_only_the_rest(open_desk):
    desk = open_desk(shop())
    swap(desk, "cotton")
    book_in(desk)
    ask(desk, "The apron arrived torn, I want my money back")
    assert paid(desk) == [("refund_payment", 900), ("refund_payment", 3100)]


@pytest.mark.parametrize(
    ("price", "today", "back"),
    [(4000, (2500, 2500, 2500), []), (4000, (6000, 5500, 6000), [500]), (700, (4000, 3100, 4700), [700])],
)
def test_todays_prices_are_compared_and_no_more_goes_back_than_was_paid(open_desk, price, today, back):
    desk = open_desk(shop(price, today))
    swap(desk, "cotton")
    book_in(desk)
    assert ([amount for _, amount in paid(desk)], desk.handoffs) == (back, [])


@pytest.mark.parametrize("by_staff", [900, 400])
def test_a_difference_that_staff_may_have_paid_is_not_paid(open_desk, by_staff):
    desk = open_desk(shop())
    swap(desk, "cotton")
    desk.shop.outside_refund("pay_1", by_staff)
    book_in(desk)
    assert (paid(desk), bool(desk.handoffs)) == ([], True)


def test_a_dearer_variant_is_paid_by_the_stores_link_or_else_waits_for_payments(on_each):
    desk = on_each(shop())
    swap(desk, "denim")
    assert "$7.00 more" in desk.replies[0]
    if desk.shop.on_shopify:
        assert desk.shop.writes == []
        desk.decide("payments")
        assert "Collect the difference of USD 7.00" in " ".join(h.note for h in desk.cases[0].handoffs.all())
    else:
        assert ("https://shop.example/pay/" in desk.replies[-1], desk.handoffs) == (True, [])
    book_in(desk)
    assert [write.tool for write in desk.shop.writes] == ["create_exchange"]


@pytest.mark.parametrize(
    ("file", "limit"), [("orders", "price_differences: refunded"), ("returns", "return_watch_days: 60")]
)
def test_no_refund_is_promised_that_the_policy_does_not_make(open_desk, demo_workspace, file, limit):
    desk = open_desk(shop(), edited(demo_workspace, f"policies/{file}.md", limit, ""))
    swap(desk, "cotton")
    assert (desk.shop.writes, desk.handoffs) == ([], ["no_guidance"])


@pytest.mark.parametrize("then", ["poll", "message"])
@pytest.mark.parametrize("when", ["on opening", "later"])
def test_a_wish_for_credit_holds_whatever_comes_first(open_desk, when, then):
    desk = open_desk(shop())
    ask(desk, "I'd like to return the apron" + " for store credit" * (when == "on opening"))
    if when == "later":
        desk.say(ANA, FOR_CREDIT)
    desk.say(ANA, ARRIVED)
    desk.shop.receive_return(ID)
    if then == "message":
        desk.say(ANA, ARRIVED)
    desk.wait(DAY)
    assert paid(desk) == [("issue_credit", 4000)]


def test_a_wish_that_comes_with_the_poll_is_heard_first(open_desk):
    desk = open_desk(shop())
    ask(desk, "I'd like to return the apron")
    desk.shop.receive_return(ID)
    desk.clock.now += DAY
    desk.say(ANA, FOR_CREDIT)
    desk.wait(DAY)
    assert paid(desk) == [("issue_credit", 4000)]


@pytest.mark.parametrize(
    ("answer", "tool"), [("Store credit", "issue_credit"), ("A refund to the way I paid", "refund_payment")]
)
def test_speaking_of_a_refund_after_asking_for_credit_gets_a_question(open_desk, answer, tool):
    desk = open_desk(shop())
    ask(desk, "I'd like to return the apron for store credit")
    desk.say(ANA, f"{ARRIVED} I am waiting for my refund")
    assert "Which would you like?" in desk.replies[-1]
    desk.say(ANA, answer)
    book_in(desk)
    assert paid(desk) == [(tool, 4000)]


def test_a_wish_in_an_unproven_mail_is_read_back_before_it_is_paid(open_desk):
    desk = open_desk(shop())
    ask(desk, "I'd like to return the apron")
    desk.say(ANA, FOR_CREDIT, **BY_MAIL)
    book_in(desk)
    assert paid(desk) == []
    desk.agree("yes", MAIL)
    assert paid(desk) == [("issue_credit", 4000)]


@pytest.mark.parametrize(("second", "amount"), [("the whisk", 900), ("one apron", 4000)])
def test_two_returns_that_are_booked_in_together_each_keep_their_wish(on_each, second, amount):
    desk = on_each(shop(quantity=2))
    ask(desk, "I'd like to return one apron for store credit")
    ask(desk, f"I want to return {second}")
    book_in(desk)
    desk.wait(timedelta(minutes=5))
    assert sorted(paid(desk)) == [("issue_credit", 4000), ("refund_payment", amount)]
    desk.wait(DAY)
    assert (len(paid(desk)), desk.handoffs) == (2, [])


@pytest.mark.parametrize(("asked", "made"), [(FOR_CREDIT, [("issue_credit", 4000)]), ("hello", [])])
def test_a_return_from_elsewhere_is_paid_unasked_if_they_have_asked_after_it(on_each, asked, made):
    desk = on_each(shop(returns=[{"id": "R-7", "items": ["Apron"]}]))
    desk.say(ANA, asked)
    book_in(desk)
    cases = len(desk.cases)
    desk.shop.announce_return(ID, hook(desk))
    desk.work()
    assert (paid(desk), len(desk.cases)) == (made, cases)


def test_the_stores_webhook_needs_its_signature_and_proves_nothing(open_desk):
    desk = open_desk(shop())
    ask(desk, "I'd like to return the apron")
    assert desk.shop.announce_return(ID, hook(desk))
    desk.work()
    desk.shop.receive_return(ID)
    event = webhooks.store_event(ID)
    assert httpx2.post(hook(desk), content=json.dumps(event), trust_env=False).status_code == 400
    assert not webhooks.deliver(event, hook(desk), "another key")
    assert not webhooks.deliver({"order_id": ID}, hook(desk), desk.shop.api_key)
    desk.work()
    assert paid(desk) == []


@pytest.mark.parametrize("fault", ["timeout_after_effect", "timeout_before_effect"])
def test_a_lost_answer_pays_the_difference_once(on_each, fault):
    desk = on_each(shop())
    swap(desk, "cotton")
    desk.shop.inject("refund", fault)
    book_in(desk)
    desk.wait(DAY)
    assert (paid(desk), desk.handoffs) == ([("refund_payment", 900)], [])


def test_a_price_drop_is_not_paid_on_a_variant_that_has_gone_back(open_desk):
    desk = open_desk(shop(today=(2000, 1500, 2000)))
    swap(desk, "cotton")
    book_in(desk)
    desk.say(ANA, "the apron has dropped in price, can I have the difference back")
    assert (desk.cases[-1].intent, paid(desk)) == ("order.price_adjustment", [("refund_payment", 500)])


def test_the_difference_comes_back_with_its_tax(open_desk):
    desk = open_desk(shop(tax=400))
    swap(desk, "cotton")
    book_in(desk)
    assert ("$9.90 less" in desk.replies[0], paid(desk)) == (True, [("refund_payment", 990)])


def test_a_person_settles_a_cheaper_variant_of_what_was_bought_at_a_discount(open_desk):
    desk = open_desk(shop(today=(4000, 1800, 4700), discount=2000))
    swap(desk, "cotton")
    assert (desk.shop.writes, desk.handoffs) == ([], ["no_guidance"])


@pytest.mark.parametrize("linen", [2800, 5200])
def test_a_variant_that_costs_what_was_paid_is_an_even_swap(open_desk, linen):
    desk = open_desk(shop(today=(linen, 4000, 4000)))
    swap(desk, "cotton")
    assert ([write.tool for write in desk.shop.writes], "$" in desk.replies[0]) == (
        ["create_exchange"],
        False,
    )


def test_a_price_drop_that_was_refunded_is_not_kept_through_an_exchange(open_desk):
    desk = open_desk(shop(today=(2800, 4000, 4000)))
    desk.say(ANA, "the apron has dropped in price, can I have the difference back")
    desk.say(ANA, "I'd like to exchange one apron for the cotton one")
    assert (paid(desk), "$12.00 more" in desk.replies[-1]) == ([("refund_payment", 1200)], True)


def test_the_difference_is_paid_only_for_the_units_that_the_exchange_still_holds(open_desk):
    desk = open_desk(shop(quantity=2))
    ask(desk, "I'd like to exchange both aprons for the cotton one")
    assert "$18.00 less" in desk.replies[0]
    bought = desk.shop.books.orders[ID]
    fewer = bought.returns[0].model_copy(update={"items": (Items(line_id="line_1", quantity=1),)})
    desk.shop.books.orders[ID] = bought.model_copy(update={"returns": (fewer,)})
    book_in(desk)
    assert paid(desk) == [("refund_payment", 900)]


@pytest.mark.parametrize("on_each", ["shopify"], indirect=True)
def test_the_refund_for_one_exchange_does_not_release_another_of_the_same_item(on_each):
    desk = on_each(shop(today=(4000, 3100, 4000), quantity=2))
    swap(desk, "denim")
    swap(desk, "cotton")
    book_in(desk)
    assert [write.tool for write in desk.shop.writes] == ["create_exchange"] * 2
    assert desk.handoffs == ["action_failed"]


def test_confirming_credit_for_one_return_leaves_the_other_a_refund(open_desk):
    desk = open_desk(shop())
    ask(desk, "I'd like to return the apron for store credit")
    ask(desk, "I want to return the whisk")
    desk.say(ANA, "have you received what I sent back? I am waiting for my refund")
    assert "Which would you like?" in desk.replies[-1]
    desk.say(ANA, "Store credit")
    book_in(desk)
    desk.wait(timedelta(minutes=5))
    assert sorted(paid(desk)) == [("issue_credit", 4000), ("refund_payment", 900)]


def test_an_unproven_mail_cannot_undo_a_wish_for_credit(open_desk):
    desk = open_desk(shop())
    ask(desk, "I'd like to return the apron for store credit")
    desk.say(ANA, f"{ARRIVED} I am waiting for my refund", **BY_MAIL)
    desk.say(ANA, "A refund to the way I paid", **BY_MAIL)
    desk.shop.receive_return(ID)
    desk.say(ANA, ARRIVED)
    assert (paid(desk), "Which would you like?" in desk.replies[-1]) == ([], True)


def test_turning_credit_down_after_asking_for_it_gets_a_question(open_desk):
    desk = open_desk(shop())
    ask(desk, "I'd like to return the apron for store credit")
    desk.say(ANA, f"{ARRIVED} I don't want store credit any more")
    assert "Which would you like?" in desk.replies[-1]


def test_a_webhook_outlasts_a_turn_that_dies(open_desk, monkeypatch):
    desk = open_desk(shop(returns=[{"id": "R-7", "items": ["Apron"]}]))
    desk.say(ANA, ARRIVED)
    with monkeypatch.context() as patch:
        patch.setattr(returns, "look_at_others", Mock(side_effect=Superseded))
        book_in(desk)
    desk.wait(DAY)
    assert paid(desk) == [("refund_payment", 4000)]


def settle_in_the_store(desk, amount):
    """Staff book one apron in, and refund this much for it."""
    desk.shop.receive_return(ID)
    desk.shop.outside_refund("pay_1", amount)
    bought = desk.shop.books.orders[ID]
    lines = (bought.lines[0].model_copy(update={"refunded": 1}), *bought.lines[1:])
    desk.shop.books.orders[ID] = bought.model_copy(update={"lines": lines})


def test_an_exchange_that_staff_settled_in_the_store_needs_nobody(open_desk):
    desk = open_desk(shop(quantity=2))
    swap(desk, "cotton")
    settle_in_the_store(desk, 900)
    desk.wait(DAY)
    assert (paid(desk), desk.handoffs) == ([], [])


def test_a_refund_for_another_item_is_not_taken_for_the_difference(on_each):
    desk = on_each(shop())
    swap(desk, "cotton")
    desk.shop.outside_refund("pay_1", 900)  # the whisk's price
    book_in(desk)
    desk.wait(DAY)
    assert (paid(desk), desk.handoffs) == ([], ["no_guidance"])
    assert "USD 9.00 has been paid back since" in desk.cases[-1].handoffs.get().note


@pytest.mark.parametrize("asks", [False, True])
def test_a_wish_for_credit_that_came_too_late_does_not_hold_up_the_next_return(open_desk, asks):
    desk = open_desk(shop(quantity=2))
    ask(desk, "I want to return one apron")
    book_in(desk)
    desk.say(ANA, FOR_CREDIT)
    ask(desk, "I want to return one apron")
    if asks:
        desk.say(ANA, f"{ARRIVED} I am waiting for my refund")
        assert "Which would you like?" not in desk.replies[-1]
    book_in(desk)
    desk.wait(DAY)
    assert (paid(desk), desk.handoffs) == ([("refund_payment", 4000)] * 2, [])


def test_a_return_that_staff_refunded_in_spite_of_a_wish_does_not_hold_up_the_next(open_desk):
    desk = open_desk(shop(quantity=2))
    ask(desk, "I'd like to return one apron for store credit")
    settle_in_the_store(desk, 4000)
    desk.wait(DAY)
    ask(desk, "I want to return one apron")
    book_in(desk)
    desk.wait(DAY)
    assert (paid(desk), desk.handoffs) == ([("refund_payment", 4000)], [])
