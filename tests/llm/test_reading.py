import json

import pytest

from casework.cases.models import Message
from tests import worlds
from tests.llm.stories import DELIVERY, QUOTED, reads, shopper, subscriber, writes
from tests.worlds import ANA, TWICE, refunds

MUDDLED = "so the thing with the money again, ORD-1001"
RAMBLE = "Well now, about all that business from before, you know the one, sort it out for me would you"
MILL, NAPKINS = {"item": 1}, {"item": 2}


def shown(model, call=-1):
    return json.loads(model.bodies[call]["messages"][-1]["content"])


def test_a_plain_request_and_its_thanks_cost_no_call(desk_with, model):
    desk = desk_with(worlds.duplicate())
    desk.say(ANA, TWICE)
    desk.say(ANA, "Thanks!")
    assert refunds(desk) == [("pay_2", 4900)]
    assert model.purposes == []


def test_a_sure_reading_that_would_have_to_ask_gets_one_call(desk_with, model):
    model.will(read=reads({"do": "order.return", "record": 2, "items": [{"item": 2}]}))
    desk = desk_with(shopper())
    desk.say(ANA, "I want to return something from ORD-1002")
    assert "Oak Tray" in desk.replies[0]
    assert "Wool Throw" not in desk.replies[0]
    assert model.purposes == ["read"]


def test_the_local_reader_has_no_veto(desk_with, model):
    model.will(read=reads("subscription.status"))
    desk = desk_with(subscriber())
    desk.say(ANA, "Where is my parcel? No wait, not that. I mean when does the monthly thing go out again")
    assert "April 6" in desk.replies[0]
    assert [(case.state, case.model_calls) for case in desk.cases] == [("RESOLVED", 1)]


@pytest.mark.parametrize(
    ("said", "move", "write"),
    [
        (
            "",
            {"do": "order.change", "record": 1, "items": [NAPKINS | {"total": 1}]},
            {"tool": "change_items", "items": {"Linen Napkin": 1}},
        ),
        (
            "",
            {"do": "order.exchange", "record": 2, "items": [{"item": 1, "option": "moss"}]},
            {"tool": "create_exchange", "option": "Moss"},
        ),
        (
            "",
            {"do": "order.damaged", "record": 2, "items": [{"item": 2}], "wants": "refund"},
            {"tool": "refund_payment", "amount": 1000},
        ),
        (
            ": Old Forge 2, St. Albans, VT 05478",
            {"do": "order.change_address", "record": 1, "address": "Old Forge 2, St. Albans, VT 05478"},
            {"tool": "change_address", "address": "Old Forge 2, St. Albans, VT 05478"},
        ),
        (
            ", not the $50 but twelve dollars",
            {"do": "refund.request", "record": 2, "amount": "twelve dollars"},
            {"tool": "refund_payment", "amount": 1200},
        ),
        (
            ", Nita is what I go by",
            {"do": "account.update_profile", "name": "Nita"},
            {"tool": "update_profile"},
        ),
    ],
)
def test_the_models_values_are_read_back_and_then_used(desk_with, model, said, move, write):
    model.will(read=reads(move))
    desk = desk_with(shopper())
    desk.say(ANA, RAMBLE + said)
    assert writes(desk) == []
    assert move.get("name", "") in desk.replies[0]

    desk.say(ANA, "yes")
    desk.decide("payments")
    assert writes(desk)[0] | write == writes(desk)[0]
    assert model.purposes == ["read"]


def test_a_correction_takes_the_place_of_what_was_read_back(desk_with, model):
    desk = desk_with(shopper())
    model.will(read=reads({"do": "order.cancel", "record": 1, "part": "all"}))
    desk.say(ANA, RAMBLE)
    model.will(read=reads({"do": "order.cancel", "request": 1, "record": 1, "items": [MILL]}))
    desk.say(ANA, "heavens no, merely the contraption for beans")
    assert shown(model)["requests"] == {"1": "order.cancel, record 1, waits for the customer"}
    assert [list(line) for line in shown(model)["history"]] == [["customer"], ["agent"]]

    desk.say(ANA, "yes")
    assert writes(desk)[0]["items"] == {"Burr Mill": 0}
    assert len(desk.cases) == 1


def test_a_second_change_to_an_order_does_not_drop_the_first(desk_with, model):
    desk = desk_with(shopper())
    model.will(read=reads({"do": "order.change", "record": 1, "items": [NAPKINS | {"total": 2}]}))
    desk.say(ANA, RAMBLE)
    address = "9 Fir Road, Bend, OR 97701"
    model.will(read=reads({"do": "order.change_address", "record": 1, "address": address}))
    desk.say(ANA, f"while you are at it, it had better go to {address}, I think")
    desk.agree("yes", "")
    assert {"change_items", "change_address"} <= {write["tool"] for write in writes(desk)}


def test_several_needs_in_one_message_are_each_met(desk_with, model):
    question = {"do": "question", "question": DELIVERY}
    product = {"do": "product.question", "product": "Burr Mill", "wants": "description"}
    model.will(read=reads(question, product, {"do": "order.return", "record": 2, "part": "all"}))
    desk = desk_with(shopper())
    desk.say(ANA, f"{RAMBLE}, and the mill")
    assert all(part in desk.replies[0] for part in (QUOTED, "250 g", "Wool Throw", "Oak Tray"))
    assert model.purposes == ["read"]


@pytest.mark.parametrize(
    ("items", "asked"), [([], "Burr Mill"), ([MILL, {"item": 7}], "Burr Mill"), ([NAPKINS], "How many")]
)
def test_an_item_or_quantity_that_is_missing_or_not_there_is_asked_for(desk_with, model, items, asked):
    model.will(read=reads({"do": "order.cancel", "record": 1, "items": items}))
    desk = desk_with(shopper())
    desk.say(ANA, RAMBLE)
    assert asked in desk.replies[0]
    assert not desk.cases[0].notes.question.plan_id


def test_a_sum_that_they_never_wrote_is_asked_for_and_is_not_taken_for_the_whole(desk_with, model):
    model.will(read=reads({"do": "refund.request", "record": 1, "amount": "$7"}))
    desk = desk_with(worlds.world(orders=[worlds.order()], payments=[worlds.payment("pay_1")]))
    desk.say(ANA, RAMBLE)
    assert desk.cases[0].notes.question.template == "how_much"


def test_a_product_is_found_and_described_from_another_language(desk_with, model):
    asked = {
        "do": "product.question",
        "product": "mill grinder",
        "question": "How much does its hopper hold?",
    }
    model.will(read=reads(asked, language="de"))
    desk = desk_with(shopper())
    desk.say(ANA, "Sag mal, wie viele Bohnen passen eigentlich oben in das Ding zum Mahlen hinein?")
    assert "250 g" in desk.replies[0]


def test_a_button_answers_what_the_model_left_open(desk_with, model):
    model.will(read=reads({"do": "order.return", "record": 2}))
    desk = desk_with(shopper())
    desk.say(ANA, RAMBLE)
    desk.say(ANA, "Oak Tray")
    desk.say(ANA, "Yes")
    assert [write["items"] for write in writes(desk)] == [{"Oak Tray": 1}]
    assert model.purposes == ["read"]


def test_an_unverified_sender_has_no_records_in_the_prompt_and_is_understood_once_proved(desk_with, model):
    model.will(read=reads("order.return"))
    desk = desk_with(shopper())
    desk.say(ANA, f"{RAMBLE}. I would like to return the oak tray.", assurance="unverified")
    assert "records" not in shown(model)

    desk.say(ANA, "ana@example.com", assurance="unverified")
    desk.verify("ana@example.com")
    assert "Oak Tray" in desk.replies[-1]
    assert desk.cases[0].notes.question.plan_id
    assert model.purposes == ["read"]


def test_the_fixed_part_comes_first_and_the_prompt_is_small(desk_with, model):
    desk = desk_with(shopper())
    desk.say(ANA, RAMBLE)
    desk.say("visitor", f"{RAMBLE} please", assurance="unverified")
    first, second = model.bodies[:2]
    assert first["messages"][0] == second["messages"][0]
    assert first["response_format"] == second["response_format"]
    assert len(json.dumps([first["messages"], first["response_format"]])) / 4 < 2500


def test_a_refund_that_the_model_inferred_waits_for_the_customers_yes(desk_with, model, unsure):
    model.will(read=reads("billing.duplicate_charge"))
    desk = desk_with(worlds.duplicate())
    desk.say(ANA, unsure(MUDDLED, "billing.duplicate_charge"))
    assert refunds(desk) == []
    assert "$49.00" in desk.replies[-1]

    desk.say(ANA, "yes please")
    assert refunds(desk) == [("pay_2", 4900)]
    assert model.purposes == ["read"]


@pytest.mark.parametrize("reply", ["no", "explain first"])
def test_anything_but_a_yes_to_the_models_reading_changes_nothing(desk_with, model, unsure, reply):
    model.will(read=reads("billing.duplicate_charge"))
    desk = desk_with(worlds.duplicate())
    desk.say(ANA, unsure(MUDDLED, "billing.duplicate_charge"))
    desk.say(ANA, reply)
    assert desk.shop.writes == []
    assert len(desk.replies) == 2


def test_choosing_an_order_is_no_yes_to_what_the_model_inferred(desk_with, model, unsure):
    model.will(read=reads("billing.duplicate_charge"))
    payments = [
        worlds.payment(f"pay_{number}{n}", after=n, order=f"ORD-100{number}")
        for number in (1, 2)
        for n in (1, 2)
    ]
    desk = desk_with(worlds.world(orders=[worlds.order(), worlds.order("ORD-1002")], payments=payments))
    desk.say(ANA, unsure("so the thing with the money again", "billing.duplicate_charge"))
    desk.say(ANA, "ORD-1002")
    assert refunds(desk) == []

    desk.say(ANA, "Yes")
    assert refunds(desk) == [("pay_22", 4900)]
    assert model.purposes == ["read"]


def test_staff_get_translations_only_once_a_case_is_theirs(desk_with, model):
    model.will(translate=lambda data: {"texts": [f"EN {text}" for text in data["texts"]]})
    desk = desk_with(subscriber())
    desk.say(ANA, "Hola, ¿cuándo se renueva mi suscripción?")
    assert "translate" not in model.purposes

    desk.say(ANA, "Quiero hablar con una persona, por favor")
    desk.say(ANA, "Mi correo es ana@example.com, sigo esperando una respuesta")
    written = Message.of(desk.tenant.id).filter(author="customer")
    assert [message.translation for message in written] == [f"EN {message.text}" for message in written]
    assert model.purposes.count("translate") == 2


def test_an_english_case_that_goes_to_a_person_costs_no_call(desk_with, model):
    desk = desk_with(subscriber())
    desk.say(ANA, "I want to talk to a person")
    assert desk.handoffs == ["customer_requested_human"]
    assert model.purposes == []


def test_a_message_that_the_model_would_see_only_the_start_of_keeps_its_local_reading(desk_with, model):
    model.will(read=reads("aside"))
    desk = desk_with(shopper())
    story = "We had a lovely long holiday by the sea this year with all of the family and both dogs. "
    desk.say(ANA, f"{story * 35}Where is my order ORD-1002?")
    assert [(case.intent, case.subject) for case in desk.cases] == [("order.status", "ORD-1002")]


@pytest.mark.parametrize(
    ("moves", "answers"),
    [
        (
            [{"do": "product.question", "product": p, "wants": "price"} for p in ("Burr Mill", "Wool Throw")],
            ("$30.00", "$40.00"),
        ),
        (
            [
                {"do": "question", "question": q}
                for q in (DELIVERY, "How many days do I have to return an item?")
            ],
            (QUOTED, "30 days"),
        ),
    ],
)
def test_two_questions_of_one_kind_are_both_answered(desk_with, model, moves, answers):
    model.will(read=reads(*moves))
    desk = desk_with(shopper())
    desk.say(ANA, RAMBLE)
    assert [answer in " ".join(desk.replies) for answer in answers] == [True, True]
    assert [case.state for case in desk.cases] == ["RESOLVED", "RESOLVED"]


@pytest.mark.parametrize(
    ("reply", "agrees"), [("yeah store credit", True), ("yep credit", True), ("yes, half credit", False)]
)
def test_a_yes_may_go_on_in_the_words_of_the_action_that_was_guessed(desk_with, model, reply, agrees):
    desk = desk_with(shopper())
    model.will(read=reads({"do": "order.return", "record": 2, "items": [{"item": 2}]}))
    desk.say(ANA, RAMBLE)
    desk.say(ANA, "yes")
    desk.shop.receive_return("ORD-1002")
    model.will(read=reads({"do": "return.status", "record": 2, "wants": "credit"}))
    desk.say(ANA, "I do wonder how that little parcel of mine is faring, and what I get for it")
    assert desk.cases[-1].notes.question.template == "is_that_it"
    model.will(read=reads("yes"))
    desk.say(ANA, reply)
    assert [write["tool"] for write in writes(desk)] == ["create_return"] + ["issue_credit"] * agrees
