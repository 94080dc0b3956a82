"""Questions to the customer. A conversation has one open question at a time: that of its current case."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet

from casework.cases import states
from casework.cases.models import Case, Conversation, State, Timer
from casework.cases.notes import Question
from casework.contracts import clock
from casework.contracts.dialogue import IS_THAT_IT
from casework.contracts.steps import Ask, Choice
from casework.identity.steps import LINK_SENT, WHAT_CODE, WHAT_EMAIL
from casework.operations import outbox, plans
from casework.operations.models import Plan
from casework.operations.shift import Shift
from casework.replies import writing
from casework.replies.saying import read_back, say, text_for
from casework.tenants.statements import prepared

YES_OR_NO = (Choice(value="yes", template="choice_yes"), Choice(value="no", template="choice_no"))
PERSON_OR_NOT = (
    Choice(value="yes", template="choice_person"),
    Choice(value="no", template="choice_no_person"),
)
PROOFS = (WHAT_EMAIL, WHAT_CODE, LINK_SENT)
# A request that expires is followed up within this, however far off its end is.
LONGEST_WAIT = timedelta(hours=48)


def make_current(conversation: Conversation, case: Case) -> None:
    if conversation.current_id != case.id:
        conversation.current_id = case.id
        conversation.save(update_fields=["current"])


def labelled(shift: Shift, case: Case, choices: Sequence[Choice]) -> dict[str, str]:
    known = (choice for choice in choices if writing.has(shift.workspace, choice.template))
    return {text_for(shift, case, choice.template, dict(choice)): choice.value for choice in known}


def put_off(shift: Shift, case: Case) -> None:
    """It stays on the agenda, and its procedure runs again once no other question is open."""
    states.reach(case, State.WAITING_FOR_CUSTOMER, "put_off", actor=shift.actor)
    case.notes.question = None
    case.save()


def ask(shift: Shift, case: Case, step: Ask, *, plan: Plan | None = None) -> None:
    conversation = shift.conversation(case.conversation_id)
    states.reach(case, State.WAITING_FOR_CUSTOMER, step.template, actor=shift.actor)
    if _another_is_being_asked(shift, conversation, case):
        put_off(shift, case)
        return
    choices = labelled(shift, case, step.choices)
    now = clock.now()
    expires_at = step.expires_at and min(step.expires_at, now + LONGEST_WAIT)
    values = step.values | {"choices": list(choices)}
    case.notes.question = Question(
        template=step.template,
        choices=choices,
        plan_id=str(plan.id) if plan else "",
        expires_at=expires_at,
        text=text_for(shift, case, step.template, values) if step.template == IS_THAT_IT else "",
    )
    if expires_at:
        states.set_timer(case, Timer.REMIND, now + (expires_at - now) / 3)
    case.save()
    make_current(conversation, case)
    say(shift, case, step.template, values, choices=tuple(choices), last=True, from_reads=not plan)


def question_for(shift: Shift, case: Case, plan: Plan) -> Ask:
    script, calls = plan.script, [step.call for step in plan.steps]
    template, values = read_back(shift.workspace, case.language, calls, script.confirm, script.values)
    return Ask(template, choices=YES_OR_NO, expires_at=script.expires_at, **values)


def _another_is_being_asked(shift: Shift, conversation: Conversation, case: Case) -> bool:
    if conversation.current_id in (None, case.id):
        return False
    other = shift.case(conversation.current_id)
    return bool(other.notes.question and outbox.undelivered(other))


def waiting(shift: Shift, conversation: Conversation) -> list[Case]:
    return [case for case in _all_waiting(shift) if case.conversation_id == conversation.id]


def next_up(shift: Shift) -> Case | None:
    """A case whose question had to wait for another's, once the way is clear."""
    cases = _all_waiting(shift)
    for case in (case for case in cases if not case.notes.question):
        conversation = shift.conversation(case.conversation_id)
        here = [other for other in cases if other.conversation_id == conversation.id and other.notes.question]
        asked = any(other.id == conversation.current_id or case.notes.proving for other in here)
        if not (
            conversation.silenced
            or asked
            or any(p.subject == case.subject and p.case_id != case.id for p in plans.unsettled(shift.contact))
        ):
            return case
    return None


def _all_waiting(shift: Shift) -> list[Case]:
    return [shift.lease.keep(case) for case in _waiting_for_customer(shift.contact.id)]


@prepared
def _waiting_for_customer(contact_id: UUID) -> QuerySet[Case]:
    waiting = Case.objects.filter(contact=contact_id, state=State.WAITING_FOR_CUSTOMER)
    return waiting.order_by("opened_at", "reference")
