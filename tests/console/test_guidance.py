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
    owner.does("resolve", desk.cases[0].id)
    owner.does("submit_guidance", desk.cases[0].id, **FORM)
    return Guidance.of(desk.tenant.id).get()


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
    assert "ana@example.com" in owner.is_refused("save_guidance", submitted.id, publish="yes", **private)
    assert "needs a title" in owner.is_refused("save_guidance", submitted.id, publish="yes", text="Words.")
    submitted.refresh_from_db()
    assert (submitted.state, submitted.text) == ("submitted", FORM["text"])

    owner.does("save_guidance", submitted.id, publish="yes", **FORM | {"text": "Restore it, then export."})
    assert submitted.versions.get().text == "Restore it, then export."
    owner.does("save_guidance", submitted.id, **FORM)
    assert "Version 1 is published Unpublished changes" in owner.reads("guidance", submitted.id)


def test_withdrawn_guidance_gives_its_questions_back_to_the_list(desk, owner, submitted):
    owner.does("save_guidance", submitted.id, publish="yes", **FORM)
    assert gaps.ranked(desk.tenant.id) == []
    owner.does("withdraw_guidance", submitted.id)
    assert "Withdrawn" in owner.reads("guidance", submitted.id)
    assert QUESTION in owner.reads("unanswered")
