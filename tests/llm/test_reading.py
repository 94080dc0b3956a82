import pytest

from casework.cases.models import Message
from tests import worlds
from tests.llm.stories import ALL_PROMOTED, IN_ENGLISH, SWEDISH, subscriber
from tests.worlds import ANA, TWICE, refunds

MUDDLED = "so the thing with the money again, ORD-1001"
RENEWAL = {"translation": IN_ENGLISH, "intents": ["subscription.status"]}


def swedish(data):
    return {"texts": [text.replace("Your", "Din").replace("renews", "förnyas") for text in data["texts"]]}


def test_a_confident_message_costs_no_call(desk_with, model):
    desk = desk_with(worlds.duplicate())
    desk.say(ANA, TWICE)
    desk.say(ANA, "Thanks!")
    assert refunds(desk) == [("pay_2", 4900)]
    assert model.purposes == []


def test_an_unsure_message_is_answered_when_both_readers_agree(desk_with, model, unsure):
    model.will(read={"intents": ["subscription.status"]})
    desk = desk_with(subscriber())
    desk.say(ANA, unsure("that monthly thing, when again", "order.status", "subscription.status"))
    assert "April 6" in desk.replies[0]
    assert [(case.state, case.model_calls) for case in desk.cases] == [("RESOLVED", 1)]


def test_the_customer_chooses_when_the_readers_differ(desk_with, model, unsure):
    model.will(read={"intents": ["subscription.status"]})
    desk = desk_with(subscriber())
    desk.say(ANA, unsure("that thing, when again", "order.status"))
    assert [case.state for case in desk.cases] == ["WAITING_FOR_CUSTOMER"]
    assert desk.cases[0].notes.reading.candidates == ("order.status", "subscription.status")


def test_a_refund_that_the_model_inferred_waits_for_the_customers_yes(desk_with, model, unsure):
    model.will(read={"intents": ["billing.duplicate_charge"]})
    desk = desk_with(worlds.duplicate())
    desk.say(ANA, unsure(MUDDLED, "billing.duplicate_charge"))
    assert refunds(desk) == []
    assert "$49.00" in desk.replies[-1]

    desk.say(ANA, "yes please")
    assert refunds(desk) == [("pay_2", 4900)]
    assert model.purposes == ["read"]


@pytest.mark.parametrize("reply", ["no", "explain first"])
def test_anything_but_a_yes_to_the_models_reading_changes_nothing(desk_with, model, unsure, reply):
    model.will(read={"intents": ["billing.duplicate_charge"]})
    desk = desk_with(worlds.duplicate())
    desk.say(ANA, unsure(MUDDLED, "billing.duplicate_charge"))
    desk.say(ANA, reply)
    assert desk.shop.writes == []
    assert [case.state for case in desk.cases] == ["WAITING_FOR_CUSTOMER"]


def test_choosing_an_order_is_no_yes_to_what_the_model_inferred(desk_with, model, unsure):
    model.will(read={"intents": ["billing.duplicate_charge"]})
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


def test_an_unsupported_language_gets_a_person_with_a_translation_and_a_draft(desk_with, model):
    model.will(read=RENEWAL, translate=swedish)
    desk = desk_with(subscriber())
    desk.say(ANA, SWEDISH)
    (case,) = desk.cases
    assert (case.state, case.language, case.intent) == ("WAITING_FOR_HUMAN", "sv", "subscription.status")
    assert case.messages.first().translation == IN_ENGLISH
    assert "6 april 2027" in case.notes.draft
    assert not any("april" in reply for reply in desk.replies)


def test_once_promoted_a_translated_answer_is_sent_with_values_from_code(desk_with, model):
    model.will(read=RENEWAL, translate=swedish)
    desk = desk_with(subscriber(), ALL_PROMOTED)
    desk.say(ANA, SWEDISH)
    assert [(case.state, case.model_calls) for case in desk.cases] == [("RESOLVED", 2)]
    assert "Din" in desk.replies[0]
    assert "6 april 2027" in desk.replies[0]
    assert "April" not in str(model.bodies)


def test_an_action_asked_for_in_an_unsupported_language_goes_to_a_person(desk_with, model):
    model.will(read={"translation": TWICE, "intents": ["billing.duplicate_charge"]})
    desk = desk_with(worlds.duplicate(), ALL_PROMOTED)
    desk.say(ANA, "Ni har dragit pengar två gånger för samma beställning, kan ni kolla det?")
    assert desk.shop.writes == []
    assert "Refund USD 49.00 of payment pay_2" in desk.cases[0].handoffs.get().note


def test_an_injury_told_in_an_unsupported_language_is_urgent(desk_with, model):
    model.will(read={"translation": "The kettle exploded and burned my hand", "intents": ["question"]})
    desk = desk_with(worlds.duplicate(), ALL_PROMOTED)
    desk.say(ANA, "Vattenkokaren exploderade och jag brände handen, vad ska jag göra nu?")
    assert [(case.state, case.urgency) for case in desk.cases] == [("WAITING_FOR_HUMAN", "urgent")]


def test_a_health_detail_that_the_model_may_not_translate_gets_a_person(desk_with, model):
    model.will(read=RENEWAL, translate=swedish)
    desk = desk_with(subscriber(), ALL_PROMOTED)
    desk.say(ANA, f"Jag fick en allergisk reaktion. {SWEDISH}")
    assert [case.state for case in desk.cases] == ["WAITING_FOR_HUMAN"]
    assert "allergisk" not in str(model.bodies)


def test_staff_get_translations_only_once_a_case_is_theirs(desk_with, model):
    model.will(translate=lambda data: {"texts": [f"EN {text}" for text in data["texts"]]})
    desk = desk_with(subscriber())
    desk.say(ANA, "Hola, ¿cuándo se renueva mi suscripción?")
    assert model.purposes == []

    desk.say(ANA, "Quiero hablar con una persona, por favor")
    desk.say(ANA, "Mi correo es ana@example.com, sigo esperando una respuesta")
    written = Message.of(desk.tenant.id).filter(author="customer")
    assert [message.translation for message in written] == [f"EN {message.text}" for message in written]
    assert model.purposes == ["translate", "translate"]


def test_an_english_case_that_goes_to_a_person_costs_no_call(desk_with, model):
    desk = desk_with(subscriber())
    desk.say(ANA, "I want to talk to a person")
    assert desk.handoffs == ["customer_requested_human"]
    assert model.purposes == []
