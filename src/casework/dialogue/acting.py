"""Turning a procedure's step into a change of state, a plan or a reply. All of it runs in one transaction."""

from datetime import timedelta

from pydantic_core import to_jsonable_python

from casework.audit import log
from casework.cases import budgets, states
from casework.cases.findings import Finding, Request
from casework.cases.models import Case, Conversation, State, Timer
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.dialogue import REPHRASE
from casework.contracts.steps import Answer, Ask, HandOff, Propose, Reason
from casework.dialogue import asking, state, step_up
from casework.dialogue.hearing import Heard
from casework.handoff import ownership, triggers
from casework.identity import challenges
from casework.identity.steps import StepUp
from casework.knowledge import gaps
from casework.operations import outbox, patience, plans
from casework.operations.models import Plan, Script, Status
from casework.operations.shift import Shift
from casework.replies import writing
from casework.replies.saying import say
from casework.rollout.stages import Treatment
from casework.trials import staging

_STATUS_REPLIES: dict[str, str] = {
    State.WAITING_FOR_HUMAN: "with_team",
    State.WAITING_FOR_CUSTOMER: "asked_elsewhere",
}
MAX_TRIES = 3
# The same question a day later is a new try, not a stuck one.
TRIES_FORGOTTEN = timedelta(hours=24)


def act(
    shift: Shift, case: Case, finding: Finding, heard: Heard | None = None, *, waits: bool = False
) -> None:
    """`heard` is None when a timer had the procedure run. One that `waits` is run again in its turn."""
    if heard and busy(shift, case, finding):
        return
    repeated = _remember(shift, case, finding, heard)
    if heard and repeated and heard.only_files:  # one more picture is no failure to understand
        repeated, case.notes.tries = False, case.notes.tries - 1
        say(shift, case, "file_received")
    staging.assign(shift, case, finding)
    if heard and repeated and (case.notes.tries >= _tries_allowed(heard) or heard.reading.dissatisfied):
        give_up(shift, case, heard)
    elif budget := budgets.exhausted(case, shift.workspace.config.budgets):
        triggers.hand_off(shift, case, Reason.BUDGET_EXHAUSTED, f"The case has used up its {budget} budget.")
    elif finding.step is None:
        _outage(shift, case, announce=heard is not None)
    else:
        if case.notes.outage_since:
            outbox.drop_interim(shift, case)
        case.notes.outage_since = None
        if (
            heard
            and repeated
            and not isinstance(finding.step, Answer)
            and not heard.reading.needs
            and not isinstance(finding.step, StepUp)
        ):
            say(shift, case, "not_understood")
        _note_gap(shift, case, finding)
        if waits and staging.treatment_of(finding) == Treatment.LIVE:
            asking.put_off(shift, case)
        elif not staging.diverts(
            shift, case, finding, wants_person=bool(heard and heard.reading.wants_person)
        ):
            take(shift, case, finding, heard)
    case.save()


def _tries_allowed(heard: Heard) -> int:
    """Anger lowers the threshold, and is never a reason by itself."""
    return MAX_TRIES - (heard.reading.sentiment == "angry")


def give_up(shift: Shift, case: Case, heard: Heard) -> None:
    triggers.hand_off(shift, case, Reason.REPEATED_FAILURE, "The agent could not move this forward.")
    if heard.reading.sentiment == "angry":
        triggers.hand_off(shift, case, Reason.DISTRESSED_CUSTOMER, announce=False)


def complain(shift: Shift, case: Case, heard: Heard) -> None:
    """The last reply did not help, and the customer has not said what would."""
    case.notes.tries += 1
    if case.notes.tries >= _tries_allowed(heard) or staging.keeps_out(shift, case):
        give_up(shift, case, heard)
    else:
        asking.ask(shift, case, Ask(REPHRASE))
    case.save()


def busy(shift: Shift, case: Case, finding: Finding) -> bool:
    """Whether the case must go on as it is. If so, the customer is told where it stands."""
    step, plan, conversation = finding.step, plans.current(case), finding.request.conversation
    weaker = not Assurance(finding.request.assurance).meets(case.assurance)
    intrudes = weaker and case.is_open and conversation.id != case.conversation_id
    if triggers.with_person(case):
        if staging.overtakes(shift, case, finding):
            return False
        # A correction that needs a question first must not leave the old plan to be approved meanwhile.
        corrects = type(step) is Ask and len(finding.request.later) > len(case.notes.answers)
        changed = (isinstance(step, Propose) or corrects) and finding.digest != case.notes.last_step
        only_approval = not case.owner_id and triggers.only_passing(case)
        if changed and only_approval and plan and plan.status == Status.NEEDS_APPROVAL and plan.untouched:
            triggers.close(shift, case)
            return False
        if isinstance(step, HandOff) and (step.urgent or step.reason == Reason.REGULATED_ACTION):
            _hand_off(shift, case, step, announce=False)
    elif (plan is None or plan.status == Status.NEEDS_YES) and not intrudes:
        return False
    tell_status(shift, case, conversation)
    return True


def tell_status(shift: Shift, case: Case, conversation: Conversation) -> None:
    say(shift, case, _STATUS_REPLIES.get(case.state, "in_progress"), to=conversation, interim=True)


def _remember(shift: Shift, case: Case, finding: Finding, heard: Heard | None) -> bool:
    """Make this the case's request, in place of any earlier one. Returns whether it led nowhere new."""
    request, notes = finding.request, case.notes
    recent = clock.now() - case.changed_at < TRIES_FORGOTTEN
    repeated = finding.step is not None and finding.digest == notes.last_step and recent
    if plan := plans.current(case):
        plans.withdraw(shift, plan, "replaced")
    outbox.withdraw(shift, [o for o in outbox.undelivered(case) if outbox.part(o).from_reads], "replaced")

    if case.state == State.WAITING_FOR_CUSTOMER:
        challenges.revoke(case, codes=False)  # a link is for the request as it was, and a code for the person

    if heard:
        notes.tries = notes.tries + 1 if repeated else 1
    case.intent, case.family, case.subject = request.intent, request.family, finding.subject or case.subject
    case.conversation, case.assurance = request.conversation, request.assurance
    notes.request, notes.answers, notes.last_step = request.words, list(request.later), finding.digest
    notes.facts, notes.history = [*(finding.facts or notes.facts)], [*(finding.history or notes.history)]
    notes.cited, notes.offered_person, notes.proving = list(finding.cited), False, False
    notes.attach(request.files)
    state.attend(request.conversation, finding.topic)
    notes.wishes = list({(w.order_id, w.return_id): w for w in (*notes.wishes, *finding.wishes)}.values())
    notes.guess, notes.draft = request.guess, finding.draft
    if shift.workspace.config.language_model:
        budgets.charge(case, actor=shift.actor)
    states.reach(case, State.INVESTIGATING, "customer_wrote" if heard else "timer", actor=shift.actor)
    for passage in finding.cited:
        log.record(case.id, "passage.retrieved", actor=shift.actor, citation=passage.citation)
    log.record(
        case.id,
        "case.investigated",
        actor=shift.actor,
        intent=case.intent,
        subject=shift.contact.unnamed(case.subject),
        step=type(finding.step).__name__ if finding.step else "Outage",
        release=shift.release.name,
    )
    return repeated


def _note_gap(shift: Shift, case: Case, finding: Finding) -> None:
    match finding.step:
        case HandOff(reason=Reason.NO_GUIDANCE) | Answer(template="closest_articles") if case.intent in (
            "question",
            "product.question",
        ):
            question = f"{finding.request.earlier_question} {finding.request.words.text}".strip()
            gaps.record(case, question, region=shift.region(shift.contact.profile), actor=shift.actor)


def take(shift: Shift, case: Case, finding: Finding, heard: Heard | None = None) -> None:
    match finding.step:
        case Answer() as step:
            conclude(shift, case, step)
        case Ask() as step:
            # Someone who has asked for a person is not asked anything more.
            if (heard and heard.reading.wants_person) or ownership.pass_on_if_silenced(shift, case):
                return
            if isinstance(step, StepUp):
                step_up.begin(shift, case, step)
            else:
                asking.ask(shift, case, step)
        case Propose() as step:
            others = plans.unsettled(shift.contact)
            _make_way(shift, step, others)
            script = Script(
                then=step.then,
                confirm=step.confirm,
                values=to_jsonable_python(step.values),
                expires_at=step.expires_at,
            )
            plan = plans.propose(
                shift, case, step.calls, script, assurance=case.assurance, premises=finding.premises
            )
            if not others:
                plans.lock(plan)  # it overtakes nothing, and the executor is spared a transaction
        case HandOff() as step:
            _hand_off(shift, case, step)


def _make_way(shift: Shift, step: Propose, others: list[Plan]) -> None:
    """A plan that only waits for a yes does not hold up the next request about that record."""
    for plan in others:
        if (plan.subject, plan.status) != (step.calls[0].subject, Status.NEEDS_YES):
            continue
        plans.withdraw(shift, plan, "replaced")
        earlier = shift.case(plan.case_id)
        if earlier.state == State.WAITING_FOR_CUSTOMER and step.confirm:
            states.move(earlier, State.CLOSED, "replaced", actor=shift.actor)
        elif earlier.state == State.WAITING_FOR_CUSTOMER:
            # The two do not compete, so its question is put again afterwards, on the new facts.
            earlier.notes.question = None
            states.set_timer(earlier, Timer.SILENCE, clock.now() + states.SILENCE)
            earlier.save()


def conclude(shift: Shift, case: Case, answer: Answer, *, from_reads: bool = True) -> None:
    case.notes.offered_person = answer.offers_person
    states.reach(case, State.ACTION_PENDING, "answered", actor=shift.actor)
    buttons = tuple(asking.labelled(shift, case, asking.PERSON_OR_NOT)) if answer.offers_person else ()
    say(shift, case, answer.template, answer.values, resolves=True, from_reads=from_reads, choices=buttons)


def drop(shift: Shift, case: Case) -> None:
    """The customer no longer wants it, and nothing has been done."""
    if plan := plans.current(case):
        plans.withdraw(shift, plan, "declined" if plan.status == Status.NEEDS_YES else "called_off")
    challenges.revoke(case, codes=False)
    triggers.close(shift, case)
    case.notes.last_step, case.notes.proving = "", False
    staging.assign(
        shift, case, Finding(Request.saved_in(case, shift.conversation(case.conversation_id)), None)
    )
    conclude(shift, case, Answer("declined"), from_reads=False)


def _hand_off(shift: Shift, case: Case, step: HandOff, *, announce: bool = True) -> None:
    if step.urgent:
        case.urgency = "urgent"
        case.save(update_fields=["urgency"])
    if step.say:
        label = writing.write(shift.workspace, case.language, f"need_{case.intent}", {})
        say(shift, case, step.say, {"need": label} | step.values)
    if step.reason == Reason.CUSTOMER_REQUESTED_HUMAN:
        ownership.call_person(shift, case, shift.conversation(case.conversation_id))
    else:
        switch = str(step.values.get("switch", "")) if step.reason == Reason.AUTOMATION_STOPPED else ""
        triggers.hand_off(shift, case, step.reason, step.note, announce=announce, switch=switch)


def _outage(shift: Shift, case: Case, *, announce: bool) -> None:
    since = case.notes.outage_since or clock.now()
    if patience.run_out(since):
        case.notes.outage_since = None
        triggers.hand_off(shift, case, Reason.SYSTEM_UNAVAILABLE, "A system has not answered for 20 minutes.")
        return
    if announce or not case.notes.outage_since:
        say(shift, case, "outage", interim=True)
    case.notes.outage_since = since
    states.set_timer(case, Timer.INVESTIGATE, patience.next_try(since))
