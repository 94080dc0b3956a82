"""What happens to a case when its due time comes."""

from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from casework.cases import history, states
from casework.cases.findings import Finding, Request
from casework.cases.models import Case, State, Timer
from casework.contracts import clock
from casework.contracts.steps import Reason
from casework.dialogue import acting, asking, filing, step_up
from casework.dialogue.investigation import investigate
from casework.handoff import ownership, triggers
from casework.operations import outbox, plans
from casework.operations.models import Operation
from casework.operations.shift import Shift
from casework.replies.saying import say
from casework.tenants.statements import prepared


def fire_due(shift: Shift) -> None:
    for case in map(shift.lease.keep, _due(shift.contact.id, clock.now())):
        # Another case's timer may just have moved this one on.
        if case.due_at and case.due_at <= clock.now():
            _fire(shift, case)


@prepared
def _due(contact_id: UUID, now: datetime) -> QuerySet[Case]:
    return Case.objects.filter(contact=contact_id, due_at__lte=now).order_by("opened_at", "reference")


def _fire(shift: Shift, case: Case) -> None:
    if case.timer == Timer.INVESTIGATE:
        act_on(shift, case, investigate_again(shift, case))
        return
    with shift.write(case):
        if case.timer == Timer.IDLE:
            states.move(case, State.CLOSED, "idle", actor=shift.actor)
        elif case.timer != Timer.ESCALATE and ownership.pass_on_if_silenced(shift, case):
            pass
        elif case.timer == Timer.REMIND:
            _remind(shift, case)
        else:
            if plan := plans.current(case):
                plans.withdraw(shift, plan, "no_answer")
            if case.timer == Timer.ESCALATE:
                case.urgency = "urgent"
                note = "The customer has not answered, and the chance to do this is about to pass."
                triggers.hand_off(shift, case, Reason.AMBIGUOUS_EVIDENCE, note)
            else:
                say(shift, case, "closed_in_silence", {"days": states.REOPEN_WINDOW.days})
                states.move(case, State.CLOSED, "customer_unresponsive", actor=shift.actor)


def pass_on_strays(shift: Shift) -> None:
    """An open case with no timer, plan or reply to move it on would wait for ever, so a person gets it."""
    for case in map(shift.lease.keep, _strays(shift.contact.id)):
        with shift.write(case):
            note = "The agent could not tell the customer how this ended. Check the timeline, and tell them."
            triggers.hand_off(shift, case, Reason.AUTOMATION_STOPPED, note, announce=False)


@prepared
def _strays(contact_id: UUID) -> QuerySet[Case]:
    return (
        Case.objects.filter(contact=contact_id, due_at=None)
        .exclude(state__in=[State.WAITING_FOR_HUMAN, State.RESOLVED, State.CLOSED])
        .exclude(plans__settled=False)
        .exclude(id__in=Operation.objects.filter(outbox.UNDELIVERED, contact=contact_id).values("case"))
    )


def _remind(shift: Shift, case: Case) -> None:
    question, now = case.notes.question, clock.now()
    expires_at = (question and question.expires_at) or now
    say(shift, case, "reminder")
    if plan := plans.current(case):
        step_up.ask_for_yes(shift, case, plan)
    if case.state == State.WAITING_FOR_CUSTOMER:
        states.set_timer(case, Timer.ESCALATE, now + (expires_at - now) / 2)
    case.save()


def investigate_again(shift: Shift, case: Case) -> Finding:
    return investigate(
        shift, Request.saved_in(case, shift.conversation(case.conversation_id)), history.recent(shift.lease)
    )


def act_on(shift: Shift, case: Case, finding: Finding) -> None:
    with shift.write(case):
        states.set_timer(case, None)
        cases = history.recent(shift.lease)
        if earlier := filing.merge(shift, case, finding, cases):
            asking.make_current(finding.request.conversation, earlier)
            if not acting.busy(shift, earlier, finding):
                acting.act(shift, earlier, finding)
            return
        if not case.subject and not case.related_id:
            case.related = filing.related(finding.subject, cases)
        acting.act(shift, case, finding)
