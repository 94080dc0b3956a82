import re

import pytest

from casework.knowledge import gaps
from casework.knowledge.models import Guidance
from tests.console.staff import Person
from tests.worlds import ANA, BEN, world

QUESTION = "How do I export reports from an archived project?"
FORM = {"title": QUESTION, "text": "Open Archive, choose the project, then choose Reports and Export."}


@pytest.fixture
def desk(open_desk):
    desk = open_desk(world())
    desk.say(ANA, QUESTION)
    return desk


@pytest.fixture
def owner(desk):
    return Person(desk.staff("agent", "knowledge_owner"))


@pytest.fixture
def submitted(desk, owner):
    owner.does("resolve", desk.cases[0].id, confirmed=owner.is_refused("resolve", desk.cases[0].id))
    owner.does("submit_guidance", desk.cases[0].id, **FORM)
    return Guidance.of(desk.tenant.id).get()


def stamp(owner, saved):
    """That of the page as it would open now."""
    return re.search(r'name="stamp" value="(\w+)"', owner.get(f"/console/guidance/{saved.id}/").text)[1]


def test_dismissing_takes_a_whole_group_off_the_list(desk, owner):
    desk.say(BEN, "Can reports be exported from archived projects?")
    assert "2 cases" in owner.reads("unanswered")
    assert "Choose the questions" in owner.is_refused("dismiss", questions="all")
    (ids,) = re.findall(r'name="questions" value="(.*?)"', owner.get("/console/unanswered/").text)
    owner.does("dismiss", questions=ids)
    assert "No question is waiting" in owner.reads("unanswered")


def test_guidance_waits_for_the_case_to_be_resolved(desk, owner):
    case = desk.cases[0]
    assert "Write guidance" not in owner.reads("case", case.id)
    assert "Resolve the case first" in owner.get(f"/console/cases/{case.id}/guidance/").text
    assert "Resolve the case first" in owner.is_refused("submit_guidance", case.id, **FORM)


def test_publishing_sends_out_the_wording_on_the_screen_and_never_a_customers_details(owner, submitted):
    private = FORM | {"text": "Ask ana@example.com for the export."}
    assert "ana@example.com" in owner.is_refused(
        "save_guidance", submitted.id, stamp=stamp(owner, submitted), publish="yes", **private
    )
    assert "needs a title" in owner.is_refused(
        "save_guidance", submitted.id, stamp=stamp(owner, submitted), publish="yes", text="Words."
    )
    submitted.refresh_from_db()
    assert (submitted.state, submitted.text) == ("submitted", FORM["text"])

    owner.does(
        "save_guidance",
        submitted.id,
        stamp=stamp(owner, submitted),
        publish="yes",
        **FORM | {"text": "Restore it, then export."},
    )
    assert submitted.versions.get().text == "Restore it, then export."
    owner.does("save_guidance", submitted.id, stamp=stamp(owner, submitted), **FORM)
    assert "Version 1 is published Unpublished changes" in owner.reads("guidance", submitted.id)


def test_withdrawn_guidance_gives_its_questions_back_to_the_list(desk, owner, submitted):
    owner.does("save_guidance", submitted.id, stamp=stamp(owner, submitted), publish="yes", **FORM)
    assert gaps.ranked(desk.tenant.id) == []
    owner.does("withdraw_guidance", submitted.id)
    assert "Withdrawn" in owner.reads("guidance", submitted.id)
    assert QUESTION in owner.reads("unanswered")


def test_a_stale_tab_publishes_over_no_newer_version_and_no_withdrawal(owner, submitted):
    first = stamp(owner, submitted)
    owner.does(
        "save_guidance", submitted.id, stamp=first, publish="yes", **FORM | {"text": "Restore it first."}
    )
    assert "has changed" in owner.is_refused(
        "save_guidance", submitted.id, stamp=first, publish="yes", **FORM
    )
    second = stamp(owner, submitted)
    owner.does("withdraw_guidance", submitted.id)
    assert "now withdrawn" in owner.is_refused(
        "save_guidance", submitted.id, stamp=second, publish="yes", **FORM
    )
    assert [version.text for version in submitted.versions.all()] == ["Restore it first."]


def test_an_owner_vouches_for_the_shops_own_details_and_never_for_the_customers(desk, owner, submitted):
    ours = ["+1 415 555 0199", "88 Mill Road, Oakland", "SPRING2027", "https://example.com/forms?id=4471"]
    form = FORM | {
        "text": f"Call {ours[0]}, visit {ours[1]} with the code {ours[2]}, or use {ours[3]} instead."
    }
    form |= {"stamp": stamp(owner, submitted), "publish": "yes"}
    assert ours[0] in owner.is_refused("save_guidance", submitted.id, **form)
    private = form | {"text": "Ask ana@example.com.", "vouched": "ana@example.com"}
    assert "ana@example.com" in owner.is_refused("save_guidance", submitted.id, **private)
    form["vouched"] = "\r\n".join([*ours, "ana@example.com"])
    assert "knowledge_owner" in Person(desk.staff("agent")).is_refused(
        "submit_guidance", submitted.case_id, **form
    )

    owner.does("save_guidance", submitted.id, **form)
    submitted.refresh_from_db()
    assert (submitted.versions.get().text, submitted.vouched) == (form["text"], ours)


def test_an_owner_vouches_for_a_price_that_the_customer_quoted(desk, owner):
    desk.say(BEN, "I want a person. Does engraving cost $13.25?")
    case, form = desk.cases[-1], {"title": "Engraving", "text": "Engraving costs $13.25."}
    owner.does("reply", case.id, text="It does.")
    owner.does("resolve", case.id)
    desk.work()
    for vouched in ("", "$13.25"):
        owner.does("submit_guidance", case.id, vouched=vouched, **form)
    saved = set(Guidance.of(desk.tenant.id).values_list("text", flat=True))
    assert saved == {"Engraving costs [amount removed].", form["text"]}


def test_the_models_draft_goes_with_the_guidance_that_it_was_written_from(desk, owner, submitted):
    owner.does("save_guidance", submitted.id, stamp=stamp(owner, submitted), publish="yes", **FORM)
    desk.say(BEN, QUESTION)
    owner.does("take_over", desk.cases[-1].id)
    case = desk.cases[-1]
    case.notes.draft = "Marmot"
    case.save()
    assert "Marmot" in owner.reads("case", case.id)
    owner.does("withdraw_guidance", submitted.id)
    assert "Marmot" not in owner.reads("case", case.id)
