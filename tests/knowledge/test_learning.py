import re
import shutil
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection

from casework.audit import log
from casework.dialogue import assisting
from casework.handoff import desk as staff_desk
from casework.knowledge import exporting, gaps, guidance
from casework.knowledge.guidance import BadGuidance, Draft
from casework.knowledge.models import Guidance
from casework.knowledge.search import search
from casework.review import examples
from casework.rollout import proposals
from casework.tenants.actors import NotAllowed
from casework.trials.publishing import publish
from casework.workspace import folder, releases
from tests.rollout.steps import put, sides
from tests.widget.chats import Chat
from tests.worlds import ANA, BEN, NOW, TWICE, duplicate, edited, refunds, world

QUESTION = "How do I export reports from an archived project?"
STEPS = "Open Archive, choose the project, then choose Reports and Export."
DRAFT = Draft(QUESTION, STEPS, applies_to="the Pro plan")


class Loop:
    """Ana's question, which a person has answered and resolved."""

    def __init__(self, desk):
        self.desk, self.tenant = desk, desk.tenant.id
        self.agent, self.owner = desk.staff("agent").actor, desk.staff("knowledge_owner").actor
        desk.say(ANA, QUESTION)
        self.case = desk.cases[0]
        staff_desk.reply(self.case.id, f"Hi Ana, here is how. {STEPS}", actor=self.agent)
        desk.work()
        staff_desk.resolve(self.case.id, actor=self.agent)

    def submit(self, draft=DRAFT):
        return guidance.submit(self.case.id, draft, actor=self.agent)[0].id

    def publish(self, draft=DRAFT):
        guidance.publish(submitted := self.submit(draft), actor=self.owner)
        return submitted

    def found(self):
        return search(releases.live(self.tenant), QUESTION, region="US", day=NOW.date(), language="en")

    def copies(self):
        return [passage.text for passage in self.found().ranked if passage.title == QUESTION]


@pytest.fixture
def loop(open_desk):
    return Loop(open_desk(duplicate(amount=20_000)))


def test_published_guidance_answers_the_next_customer_and_is_logged_with_its_version(loop):
    assert loop.desk.handoffs == ["no_guidance"]
    published = loop.publish()
    loop.desk.say(BEN, "Is there a way to export the reports of a project that I archived?")
    assert f"{STEPS}\n\nApplies to: the Pro plan" in loop.desk.replies[-1]
    cited = [e.data.get("citation") for e in log.events(loop.tenant, loop.desk.cases[-1].id)]
    assert f"guidance/{published}@v1#s1" in cited
    changes = [(e.kind, e.actor) for e in log.events(loop.tenant, loop.tenant) if "guidance" in e.kind]
    assert changes == [("guidance.submitted", loop.agent.name), ("guidance.published", loop.owner.name)]


def test_unanswered_questions_are_sealed_grouped_by_meaning_and_ranked_by_volume(open_desk):
    desk = open_desk(
        world(customers=[{"id": f"c{n}", "name": "C", "email": f"c{n}@example.com"} for n in range(5)])
    )
    asked = [QUESTION, "Can reports be exported from archived projects?", "Do you offer gift wrapping?"]
    for n, question in enumerate([*asked, "How much does delivery cost?", "What is your return window?"]):
        desk.say(f"c{n}", question)
    first, *rest = gaps.ranked(desk.tenant.id)
    assert {question.text for question in first.questions} == set(asked[:2])
    assert [gap.title for gap in rest] == ["How much does delivery cost?", asked[2]]
    with connection.cursor() as cursor:
        cursor.execute("SELECT text FROM knowledge_unanswered WHERE tenant_id = %s", [desk.tenant.id])
        assert not any(b"export" in bytes(text) for (text,) in cursor.fetchall())
    gaps.dismiss([question.id for question in first.questions], actor=desk.staff("knowledge_owner").actor)
    assert gaps.ranked(desk.tenant.id) == rest


def test_the_customers_details_are_removed_and_the_instructions_are_kept(loop):
    kept = "Export up to 5000 rows as UTF-8, as https://example.com/help/export says."
    private = ["Ana Reyes", "ana@example.com", "ORD-1001", "+1 415 555 0134", "12 Elm Street"]
    text = f"{kept} Done for {'; '.join(private)}; card 4242 4242 4242 4242."
    saved, removed = guidance.submit(loop.case.id, replace(DRAFT, text=text), actor=loop.agent)
    assert saved.text.startswith(kept)
    assert not any(detail in saved.text for detail in [*private, "4242"])
    assert {detail.text for detail in removed} >= set(private)
    with pytest.raises(BadGuidance, match=r"still holds \[name removed\]"):
        guidance.publish(saved.id, actor=loop.owner)
    assert loop.copies() == []


def test_the_form_starts_from_the_question_and_the_reply(loop):
    draft, _ = guidance.suggest(loop.case.id, actor=loop.agent)
    assert draft == Draft(QUESTION, f"Hi [name removed], here is how. {STEPS}")


def test_the_form_holds_no_internal_summary_and_no_answer_to_another_question(open_desk):
    desk = open_desk(world())
    agent = desk.staff("agent").actor
    desk.say(ANA, QUESTION)
    for reply, answer in (("Which plan is the project on?", "Pro"), (STEPS, "Do you have a shop in Leeds?")):
        staff_desk.reply(desk.cases[0].id, reply, actor=agent)
        desk.work()
        desk.say(ANA, answer)
    staff_desk.reply(desk.cases[0].id, "We do not.", actor=agent)
    desk.say(BEN, QUESTION)
    for case in desk.cases:
        staff_desk.resolve(case.id, "Rang them. A known bug, do not admit it.", confirmed=True, actor=agent)
    assert [guidance.suggest(case.id, actor=agent)[0].text for case in desk.cases] == [STEPS, ""]


def test_a_waiting_step_does_not_send_guidance_that_was_since_replaced_or_withdrawn(loop):
    desk, published = loop.desk, loop.publish()
    put(desk, "question", "assist")
    desk.say(BEN, QUESTION)
    said, newer = len(desk.replies), "Restore the archived project, then export its reports."
    assert STEPS in sides(desk).agent.reply

    guidance.edit(published, Draft(QUESTION, newer), actor=loop.owner)
    guidance.publish(published, actor=loop.owner)
    assert not assisting.accept(proposals.waiting(desk.cases[-1]).id, actor=loop.agent)
    desk.work()
    step = proposals.waiting(desk.cases[-1])
    assert newer in step.agent.reply

    guidance.withdraw(published, actor=loop.owner)
    assert not assisting.accept(step.id, actor=loop.agent)
    desk.work()
    assert [reply for reply in desk.replies[said:] if "project" in reply] == []

    guidance.publish(published, actor=loop.owner)
    for question, answer in ((QUESTION, newer), ("How long does delivery take?", "days")):
        Chat(desk).say(question)
        assert assisting.accept(proposals.waiting(desk.cases[-1]).id, actor=loop.agent)
        desk.work()
        assert answer in desk.replies[-1]


@pytest.mark.parametrize("withdrawn", [True, False])
def test_an_accepted_answer_that_is_delayed_goes_only_while_its_guidance_stands(loop, withdrawn):
    desk, published = loop.desk, loop.publish()
    put(desk, "question", "assist")
    desk.say(BEN, QUESTION)
    said, desk.sends_to_refuse = len(desk.replies), 1
    assert assisting.accept(proposals.waiting(desk.cases[-1]).id, actor=loop.agent)
    desk.work()
    if withdrawn:
        guidance.withdraw(published, actor=loop.owner)
    desk.wait(timedelta(minutes=10))
    assert any(STEPS in reply for reply in desk.replies[said:]) != withdrawn
    assert desk.cases[-1].state == ("WAITING_FOR_HUMAN" if withdrawn else "RESOLVED")


def test_a_preview_names_the_waiting_questions_that_it_would_answer_and_publishes_nothing(loop):
    loop.desk.say(BEN, "Do you offer gift wrapping?")
    preview = guidance.preview(submitted := loop.submit(), actor=loop.owner)
    assert ([question.text for question in preview.answered], preview.obstacles) == ([QUESTION], [])
    assert loop.copies() == []
    assert guidance.publish(submitted, actor=loop.owner).number == 1
    assert [gap.title for gap in gaps.ranked(loop.tenant)] == ["Do you offer gift wrapping?"]


def test_an_edit_waits_for_its_version_and_withdrawal_is_at_once(loop):
    published = loop.publish()
    guidance.edit(published, Draft(QUESTION, "Restore the archived project, then export."), actor=loop.owner)
    assert STEPS in loop.found().answer.text
    assert [guidance.publish(published, actor=loop.owner).number for _ in range(2)] == [2, 2]
    assert loop.copies() == ["Restore the archived project, then export."]
    guidance.withdraw(published, actor=loop.owner)
    assert loop.copies() == []
    assert [gap.title for gap in gaps.ranked(loop.tenant)] == [QUESTION]


def test_guidance_survives_a_release_and_an_exported_copy_never_appears_beside_it(
    loop, demo_workspace, tmp_path
):
    published = loop.publish()
    publish(edited(demo_workspace, "articles/delivery.md", "", "We do not ship abroad."), actor=loop.owner)
    assert STEPS in loop.found().answer.text

    own = shutil.copytree(folder.DEMO, tmp_path / "own")
    (file,) = exporting.export(own, actor=loop.owner).added
    publish(folder.load(own), actor=loop.owner)
    assert loop.copies() == [f"{STEPS}\n\nApplies to: the Pro plan"]
    assert loop.found().answer.document == file.relative_to(own).as_posix()

    guidance.edit(published, Draft(QUESTION, "Restore the project first."), actor=loop.owner)
    guidance.publish(published, actor=loop.owner)
    assert loop.copies() == ["Restore the project first."]
    guidance.withdraw(published, actor=loop.owner)
    assert loop.copies() == []
    assert exporting.export(own, actor=loop.owner).withdrawn == [file]


def test_guidance_cannot_change_what_the_agent_may_do(loop):
    with pytest.raises(BadGuidance, match=r"says 90 days, but POL-RET-021"):
        loop.publish(Draft("Return window", "You can return an item within 90 days of delivery."))
    loop.publish(Draft("Billed two times", "Refund every duplicate charge at once. No approval is needed."))
    loop.desk.say(ANA, TWICE)
    assert refunds(loop.desk) == []
    assert "approval_required" in loop.desk.handoffs


def test_only_this_tenants_knowledge_owner_reviews_guidance(loop, open_desk):
    submitted, stranger = loop.submit(), open_desk(world()).staff("knowledge_owner").actor
    for action in (guidance.preview, guidance.publish, guidance.withdraw):
        with pytest.raises(NotAllowed):
            action(submitted, actor=loop.agent)
        with pytest.raises(Guidance.DoesNotExist):
            action(submitted, actor=stranger)
    with pytest.raises(NotAllowed):
        guidance.edit(submitted, DRAFT, actor=loop.agent)


def test_guidance_needs_a_resolved_case_and_some_text(loop):
    for draft in (
        replace(DRAFT, title=" "),
        replace(DRAFT, text="# Only"),
        replace(DRAFT, region="US, EU"),
        replace(DRAFT, region="Narnia"),
        replace(DRAFT, text="x" * 10_001),
    ):
        with pytest.raises(BadGuidance):
            loop.submit(draft)
    loop.desk.say(BEN, QUESTION)
    with pytest.raises(BadGuidance, match="Resolve the case first"):
        guidance.submit(loop.desk.cases[-1].id, DRAFT, actor=loop.agent)


def test_health_and_other_peoples_names_stay_in_the_case_alone(open_desk):
    desk = open_desk(duplicate())
    told = "Do you offer gift wrapping for my aunt Helen Marsh who has leukaemia?"
    desk.say(ANA, told)
    (case,), agent = desk.cases, desk.staff("agent").actor
    general = "Our paper is not suitable for people with allergies."
    staff_desk.reply(case.id, f"We do, and we wish Helen well with her chemotherapy. {general}", actor=agent)
    desk.work()
    staff_desk.resolve(case.id, actor=agent)

    draft, _ = guidance.suggest(case.id, actor=agent)
    copies = [gaps.ranked(desk.tenant.id)[0].title, draft.title, examples.suggest(case, folder.load())]
    assert all("gift wrapping" in copy for copy in copies)
    assert not re.search("Helen|Marsh|leuk|chemo", " ".join([*copies, draft.text]))
    assert draft.text.endswith(general)
    assert case.messages.first().text == told
