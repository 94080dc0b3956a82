import pytest

from casework.llm.redaction import Redactor
from casework.replies import checking
from tests.llm.server import NOTHING
from tests.llm.stories import ALL_PROMOTED, DELIVERY, QUOTED, reads, subscriber
from tests.worlds import ANA, edited

REWORDED = {"sentences": [2], "reply": "Your delivery takes three to five business days."}
RETURNS = ["You can return items within [value_1] days of delivery.", "Sale items cannot be refunded."]


def test_until_promoted_the_passage_is_quoted_and_prose_is_a_draft_for_a_person(desk_with, model):
    model.will(write=REWORDED)
    desk = desk_with(subscriber())
    desk.say(ANA, DELIVERY)
    assert QUOTED in desk.replies[0]
    assert model.purposes == []

    desk.say(ANA, "I want to talk to a person")
    assert desk.cases[0].notes.draft == REWORDED["reply"]
    assert not any(REWORDED["reply"] in reply for reply in desk.replies)


@pytest.mark.parametrize(
    ("promoted", "sent"),
    [("extracts", "Delivery then takes three to five business days."), ("prose", REWORDED["reply"])],
)
def test_a_promoted_answer_is_sent_with_its_source(desk_with, model, promoted, sent):
    model.will(write=REWORDED)
    desk = desk_with(subscriber(), f'promote = ["{promoted}"]')
    desk.say(ANA, DELIVERY)
    assert sent in desk.replies[0]
    assert "warehouse" not in desk.replies[0]
    assert "Source: Delivery" in desk.replies[0]


def test_sections_quoted_together_keep_their_headings(open_desk, workspace_with, model):
    text = "---\ntitle: Gift wrapping\n---\nWe wrap any gift.\n## For members\nIt comes with a ribbon."
    desk = open_desk(subscriber(), edited(workspace_with(ALL_PROMOTED), "articles/gifts.md", "", text))
    model.will(write={"sentences": [3], "reply": "It comes with a ribbon."})
    desk.say(ANA, "Do you offer gift wrapping?")
    assert "For members\n\nIt comes with a ribbon." in desk.replies[0]


def test_the_model_cannot_leave_out_whom_an_answer_applies_to(open_desk, workspace_with, model):
    text = "---\ntitle: Gift wrapping\napplies_to: Club members\n---\nWe wrap any gift. The paper is green."
    desk = open_desk(subscriber(), edited(workspace_with(ALL_PROMOTED), "articles/gifts.md", "", text))
    model.will(write={"sentences": [1], "reply": "We wrap any gift."})
    desk.say(ANA, "Do you offer gift wrapping?")
    assert "We wrap any gift.\n\nApplies to: Club members" in desk.replies[0]


def test_a_passage_that_only_the_model_found_is_a_draft_even_when_promoted(desk_with, model):
    model.will(investigate=NOTHING | {"search": DELIVERY}, write=REWORDED)
    desk = desk_with(subscriber(), ALL_PROMOTED)
    desk.say(ANA, "Do you sponsor amateur curling teams?")
    assert desk.handoffs == ["no_guidance"]
    assert desk.cases[0].notes.draft == REWORDED["reply"]


def test_a_question_in_another_language_is_searched_in_the_articles_language(desk_with, model):
    model.will(read=reads({"do": "question", "question": DELIVERY}, language="de"))
    desk = desk_with(subscriber())
    desk.say(ANA, "Wie lange dauert bei Ihnen normalerweise die Lieferung?")
    assert QUOTED in desk.replies[0]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Please return your items within [value_1] days of delivery.", ""),
        ("You can return items within 90 days of delivery.", "value_not_in_evidence"),
        ("You can return items within [value_2] days of delivery.", "value_not_in_evidence"),
        ("You can return items at returns.example.net.", "value_not_in_evidence"),
        ("You can return items within ninety days of delivery.", "not_in_evidence"),
        ("You can return items after [value_1] days of delivery.", "not_in_evidence"),
        ("You can return items.", "not_in_evidence"),
        ("Sale items can be refunded.", "not_in_evidence"),
        ("Your items are refunded.", "not_in_evidence"),
        ("Expect a ring from Dana tomorrow.", "not_in_evidence"),
        ("I've refunded your items.", "claim_or_promise"),
        ("Someone will call you.", "claim_or_promise"),
    ],
)
def test_prose_may_say_only_what_its_source_says(text, fault):
    assert checking.prose_fault(text, RETURNS) == fault


@pytest.mark.parametrize(
    ("first", "fault"),
    [
        ("Puede devolver artículos en los [value_1] días tras la entrega.", ""),
        ("Puede devolver artículos en los 90 días tras la entrega.", "value_not_in_evidence"),
        ("Puede devolver artículos tras la entrega.", "value_not_in_evidence"),
        ("Le hemos reembolsado hace [value_1] días.", "claim_or_promise"),
        ("Puede devolver artículos en [value_1] días." + " Y mucho más." * 9, "length"),
    ],
)
def test_a_translation_keeps_its_originals_values_and_claims_nothing(first, fault):
    assert checking.translation_fault([first, "Las rebajas no se reembolsan."], RETURNS) == fault


def test_a_list_of_steps_is_never_cut():
    steps = "1. Open Settings.\n2. Choose Export."
    assert checking.sentences(f"It costs $4.50. Do this:\n\n{steps}") == [
        "It costs $4.50.",
        "Do this:",
        steps,
    ]


def test_values_are_hidden_from_the_writer_and_filled_in_by_code():
    redactor, text = Redactor(region="US"), "Pay $1,250.00 by March 9, 2027, or 5% more in 5-10 days."
    hidden = redactor.hide(text, values=True)
    assert hidden == "Pay [value_1] by [value_2], or [value_3] more in [value_4] days."
    assert redactor.restore(hidden) == text
