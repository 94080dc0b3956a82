"""What the rollout stages make of a finding: the agent's to carry out, to propose, or to leave to people."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from casework.cases import history
from casework.cases.findings import Finding
from casework.cases.leases import Lease
from casework.cases.models import Case, Conversation, Message
from casework.contracts.assurance import Assurance
from casework.contracts.limits import MissingLimit
from casework.contracts.ports import Unavailable
from casework.contracts.reads import Stopped
from casework.contracts.steps import Answer, Ask, HandOff, Propose, Reason, Step
from casework.handoff import triggers
from casework.identity.steps import StepUp
from casework.operations.reads import Reader, UnknownCustomer
from casework.operations.shift import Shift
from casework.rollout import doings, proposals
from casework.rollout.controls import Assignment
from casework.rollout.stages import Treatment
from casework.trials import previews
from casework.trials.previews import Preview

UNREADABLE = (Unavailable, Stopped, UnknownCustomer, MissingLimit)
_NOTES = {
    Treatment.OFF: "Casework is off for {names}, so this is yours to handle.",
    Treatment.HELD_OUT: "This customer is outside the share that gets {names}, so this is yours to handle.",
    Treatment.SHADOW: "Casework only watches {names}. It has said nothing, so handle this as you always do.",
    Treatment.ASSIST: "Accept, edit or reject the step that Casework proposes.",
}


@dataclass(frozen=True, kw_only=True)
class Staged(Finding):
    """A finding in which some stage has a say."""

    assignment: Assignment
    preview: Preview | None = None


def judge(
    shift: Shift, finding: Finding, as_if_proved: Callable[[Reader], Step], photo_missing: bool
) -> Finding:
    """Like the procedure it only reads, and runs before the case is known."""
    request, step = finding.request, finding.step
    if not shift.controls.stages or request.sensitive_topic:
        return finding
    assignment = shift.controls.assign(_capabilities(request.intent, step), shift.contact)
    preview = None
    with suppress(*UNREADABLE):
        if isinstance(step, StepUp) and (
            supposed := _supposed(shift, finding, assignment, as_if_proved, photo_missing)
        ):
            assignment, preview = supposed
        elif step and assignment.treatment.proposes:
            preview = previews.of(shift, step, request.assurance, photo_missing=photo_missing)
        if preview and preview.about.customer_id and assignment.treatment == Treatment.SHADOW:
            theirs = shift if preview.about == shift.contact else Shift(Lease(preview.about, shift.actor))
            records = theirs.lookups()
            records.prefetch(*doings.SOURCES)
            preview.before = doings.holdings(records, finding.subject)

    treatment = assignment.treatment
    if isinstance(step, StepUp):
        # Proving who they are commits to nothing, and a share of customers cannot be told before it.
        unassigned = not shift.contact.customer_id and treatment in (Treatment.HELD_OUT, Treatment.LIVE)
        if unassigned or treatment == Treatment.ASSIST:
            return finding
    if step is None and treatment.by_people:
        step = HandOff(Reason.SYSTEM_UNAVAILABLE, note="A system did not answer.")
    elif treatment == Treatment.ASSIST and preview is None:
        step = None  # an outage, which is tried again
    finding = replace(finding, step=step)
    return Staged(**vars(finding), assignment=assignment, preview=preview) if assignment.stages else finding


def _capabilities(intent: str, step: Step | None) -> list[str]:
    tools = [call.contract.name for call in step.calls] if isinstance(step, Propose) else []
    answers_a_question = intent == "unclear" and isinstance(step, Answer)
    return [intent, *tools, *(["question"] if answers_a_question else [])]


def _supposed(
    shift: Shift,
    finding: Finding,
    assignment: Assignment,
    as_if_proved: Callable[[Reader], Step],
    photo_missing: bool,
) -> tuple[Assignment, Preview] | None:
    """The shadow of what would follow a step-up. It is kept out of the notes, which replies draw on."""
    assert isinstance(finding.step, StepUp)
    owner, theirs = finding.step.owner, shift
    if shift.contact.customer_id:
        worth_a_look = shift.controls.shadows
    else:
        # If what the account holds decided whether a stranger is asked for a code, they would learn of it.
        worth_a_look = assignment.treatment == Treatment.SHADOW
    if not (owner and worth_a_look):
        return None
    if not shift.contact.customer_id:
        theirs = Shift(Lease(history.contact_for(shift.actor.tenant_id, owner.id), shift.actor))
    step = as_if_proved(theirs.records(Assurance.AUTHENTICATED))
    then = shift.controls.assign(_capabilities(finding.request.intent, step), theirs.contact)
    if then.treatment != Treatment.SHADOW and assignment.treatment != Treatment.SHADOW:
        return None
    preview = previews.of(shift, step, Assurance.AUTHENTICATED, theirs, photo_missing=photo_missing)
    preview.assumed_identity = True
    return then if then.treatment == Treatment.SHADOW else assignment, preview


def treatment_of(finding: Finding) -> Treatment:
    return finding.assignment.treatment if isinstance(finding, Staged) else Treatment.LIVE


def assign(shift: Shift, case: Case, finding: Finding) -> None:
    """Note on the case how its latest step is treated, which also decides whether the agent may speak."""
    notes, treatment = case.notes, treatment_of(finding)
    if Treatment(notes.treatment).proposes and not notes.treatment == treatment == Treatment.SHADOW:
        proposals.drop(case)
    assignment = finding.assignment if isinstance(finding, Staged) else Assignment()
    notes.stages = {name: stage for name, stage in notes.stages.items() if name in assignment.stages}
    assignment.record(case, actor=shift.actor)
    notes.treatment = treatment


def diverts(shift: Shift, case: Case, finding: Finding, *, wants_person: bool) -> bool:
    """Give the case to people, with the step as a proposal where its stage asks for one."""
    step, treatment = finding.step, treatment_of(finding)
    if not isinstance(finding, Staged) or treatment == Treatment.LIVE:
        return False
    if treatment == Treatment.SHADOW:
        _propose(shift, case, finding)
    if isinstance(step, HandOff):
        step.say = ""  # what it found is the capability's own word
        return False
    if treatment == Treatment.ASSIST:
        if wants_person and isinstance(step, Ask):
            return False
        _propose(shift, case, finding)
    note = _NOTES[treatment].format(names=" and ".join(finding.assignment.stages))
    if isinstance(step, StepUp):
        note += " The sender has not proved who they are, so tell them nothing about the account."
    announce = not (treatment.proposes or wants_person)
    triggers.hand_off(shift, case, Reason.ROLLOUT_STAGE, note, announce=announce)
    return True


def _propose(shift: Shift, case: Case, finding: Finding) -> None:
    if not (isinstance(finding, Staged) and (preview := finding.preview)) or proposals.waiting(case):
        return
    if isinstance(preview.step, HandOff) and preview.step.reason == Reason.AUTOMATION_STOPPED:
        return
    more: dict[str, object] = {"assumed_identity": preview.assumed_identity}
    if finding.assignment.treatment == Treatment.ASSIST:
        more["step"] = previews.saved(preview.step) | {"premises": finding.premises}
    proposals.add(
        case,
        finding.assignment,
        previews.side(shift.workspace, case, preview).model_copy(update=more),
        actor=shift.actor,
        release=shift.release,
        about=preview.about,
        before=preview.before,
        decisions=preview.decisions,
    )


def overtakes(shift: Shift, case: Case, finding: Finding) -> bool:
    """A customer who changes their request replaces the step that waits for a person to accept it."""
    if case.notes.treatment != Treatment.ASSIST or case.owner_id or finding.digest == case.notes.last_step:
        return False
    only_the_step = {handoff.reason for handoff in triggers.open_handoffs(case)} == {Reason.ROLLOUT_STAGE}
    if not only_the_step or finding.request.conversation.id != case.conversation_id:
        return False
    triggers.close(shift, case)
    return True


def keeps_out(shift: Shift, case: Case) -> bool:
    """Whether the agent may not carry this case on by itself."""
    return (
        case.notes.treatment == Treatment.SHADOW
        or shift.controls.reassign(case, shift.contact) != Treatment.LIVE
    )


def listens_in(shift: Shift, conversation: Conversation) -> bool:
    """Shadow needs no voice, so it works where the agent is muted, until a person has answered there."""
    if not shift.controls.shadows:
        return False
    answered = conversation.messages.filter(author=Message.Author.STAFF).exists()
    return not (answered or conversation.cases.filter(proposals__due_at__isnull=False).exists())


def overhear(shift: Shift, case: Case, findings: Sequence[Finding]) -> None:
    for finding in [finding for finding in findings if treatment_of(finding) == Treatment.SHADOW][:1]:
        with shift.write(case):
            assign(shift, case, finding)
            _propose(shift, case, finding)
            case.save()
