import pytest

from tests import worlds
from tests.llm.stories import ALL_PROMOTED, POLISH, in_polish, reads, shopper, subscriber, writes
from tests.worlds import ANA

RENEWAL = reads("subscription.status", language="pl")
RETURN = reads({"do": "order.return", "record": 2, "items": [{"item": 2}]}, language="pl")
TRAY = "Dzień dobry, chciałabym odesłać tę drewnianą tacę, ponieważ jest dla mnie za mała"


def test_until_promoted_a_person_gets_the_case_with_a_translation_and_a_draft(desk_with, model):
    model.will(read=RENEWAL, translate=in_polish)
    desk = desk_with(subscriber())
    desk.say(ANA, POLISH)
    (case,) = desk.cases
    assert (case.state, case.language, case.intent) == ("WAITING_FOR_HUMAN", "pl", "subscription.status")
    assert case.messages.first().translation
    assert "6 kwietnia 2027" in case.notes.draft
    assert not any("kwietnia" in reply for reply in desk.replies)


def test_until_promoted_an_action_goes_to_a_person(desk_with, model):
    model.will(read=reads("billing.duplicate_charge", language="pl"))
    desk = desk_with(worlds.duplicate())
    desk.say(ANA, "Pobraliście ode mnie pieniądze dwa razy za to samo zamówienie, proszę to sprawdzić")
    desk.say(ANA, "Tak")
    assert (writes(desk), desk.handoffs[:1]) == ([], ["no_guidance"])


def test_a_translated_answer_is_sent_with_values_from_code(desk_with, model):
    model.will(read=RENEWAL, translate=in_polish)
    desk = desk_with(subscriber(), ALL_PROMOTED)
    desk.say(ANA, POLISH)
    assert [(case.state, case.model_calls) for case in desk.cases] == [("RESOLVED", 2)]
    assert desk.replies[0].startswith("PL Your")
    assert "6 kwietnia 2027" in desk.replies[0]
    assert "April" not in str(model.bodies[1])


@pytest.mark.parametrize("sender", [{}, {"channel": "email", "assurance": "email_match"}])
def test_a_read_back_is_translated_and_takes_the_languages_own_yes(desk_with, model, sender):
    model.will(read=RETURN, translate=in_polish)
    desk = desk_with(shopper(), ALL_PROMOTED)
    desk.say(ANA, TRAY, **sender)
    translation, approved = desk.replies[0].split("(Tak / Nie)")
    assert "PL " in translation
    assert "Oak Tray" in approved
    assert writes(desk) == []

    desk.agree("tak!", "ana@example.com")
    assert [write["items"] for write in writes(desk)] == [{"Oak Tray": 1}]
    assert "PL " in desk.replies[-1]
    assert model.purposes.count("read") == 1


@pytest.mark.parametrize("reply", ["Nie", "Nie wiem jeszcze, muszę się nad tym zastanowić"])
def test_in_translation_too_the_model_supplies_no_yes(desk_with, model, reply):
    model.will(read=RETURN, translate=in_polish)
    desk = desk_with(shopper(), ALL_PROMOTED)
    desk.say(ANA, TRAY)
    model.will(read=reads("yes", language="pl"))
    desk.say(ANA, reply)
    assert (writes(desk), len(desk.replies)) == ([], 2)


@pytest.mark.parametrize(("reply", "written"), [("Jo", 0), ("jo!", 0), ("Po", 1)])
def test_a_no_that_is_another_languages_yes_confirms_nothing(desk_with, model, reply, written):
    model.will(read=reads({"do": "order.return", "record": 2, "items": [{"item": 2}]}, language="sq"))
    model.will(translate=in_polish)
    desk = desk_with(shopper(), ALL_PROMOTED)
    desk.say(ANA, "Përshëndetje, dëshiroj ta kthej tabakanë prej druri sepse është shumë e vogël për mua")
    assert "(Po / Jo)" in desk.replies[0]
    desk.say(ANA, reply)
    assert len(writes(desk)) == written


def test_a_word_that_ends_like_another_languages_promise_is_sent(desk_with, model):
    model.will(read=reads("subscription.status", language="ro"))
    model.will(translate=lambda data: {"texts": [f"Conform echipei: {text}" for text in data["texts"]]})
    desk = desk_with(subscriber(), ALL_PROMOTED)
    desk.say(ANA, "Bună ziua, aș dori să știu când se reînnoiește abonamentul meu, vă mulțumesc")
    assert (desk.replies[0].startswith("Conform echipei"), desk.handoffs) == (True, [])


def test_a_name_that_was_hidden_in_the_message_is_hidden_in_its_read_back(desk_with, model):
    model.will(read=reads({"do": "account.update_profile", "name": "[name_1]"}, language="pl"))
    model.will(translate=in_polish)
    desk = desk_with(shopper(), ALL_PROMOTED)
    desk.say(ANA, "Dzień dobry, proszę zmienić nazwę na moim koncie, teraz to Barbara Wilson, dziękuję")
    assert desk.replies[0].count("Barbara Wilson") == 2
    assert "Barbara" not in str(model.bodies)


def test_a_read_back_that_cannot_be_translated_goes_to_a_person(desk_with, model):
    model.will(read=RETURN, translate=500)
    desk = desk_with(shopper(), ALL_PROMOTED)
    desk.say(ANA, TRAY)
    desk.say(ANA, "Tak")
    assert (writes(desk), desk.handoffs[:1]) == ([], ["reply_owed"])
    assert "Oak Tray" not in str(desk.replies)


def test_an_injury_told_in_such_a_language_is_urgent(desk_with, model):
    model.will(read=reads("injury", language="pl"), translate=in_polish)
    desk = desk_with(worlds.duplicate(), ALL_PROMOTED)
    desk.say(ANA, "Ten czajnik wybuchł mi wczoraj w kuchni, co mam teraz z tym zrobić?")
    assert [(case.state, case.urgency) for case in desk.cases] == [("WAITING_FOR_HUMAN", "urgent")]


def test_a_health_detail_that_the_model_may_not_see_gets_a_person(desk_with, model):
    model.will(read=RENEWAL, translate=in_polish)
    desk = desk_with(subscriber(), ALL_PROMOTED)
    desk.say(ANA, f"Mam diabetes. {POLISH}")
    assert [case.state for case in desk.cases] == ["WAITING_FOR_HUMAN"]
    assert "diabetes" not in str(model.bodies)
