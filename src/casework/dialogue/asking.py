"""Questions to the customer. A conversation has one open question at a time: that of its current case."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet

from casework.cases import states
from casework.cases.models import Case, Conversation, Message, State, Timer
from casework.cases.notes import Question
from casework.contracts import clock
from casework.contracts.steps import Ask, Choice
from casework.operations import outbox
from casework.operations.models import Plan
from casework.operations.shift import Shift
from casework.replies import writing
from casework.replies.saying import say, text_for
from casework.tenants.statements import prepared

REPHRASE = "rephrase"
YES_OR_NO = (Choice(value="yes", template="choice_yes"), Choice(value="no", template="choice_no"))
# A request that expires is followed up within this, however far off its end is.
LONGEST_WAIT = timedelta(hours=48)


def make_current(conversation: Conversation, case: Case) -> None:
    if conversation.current_id != case.id:
        conversation.current_id = case.id
        conversation.save(update_fields=["current"])


def ask(shift: Shift, case: Case, step: Ask, *, plan: Plan | None = None) -> None:
    conversation = shift.conversation(case.conversation_id)
    states.reach(case, State.WAITING_FOR_CUSTOMER, step.template, actor=shift.actor)
    if _another_is_being_asked(shift, conversation, case):
        case.notes.question = None
        case.save()
        return
    choices = {
        text_for(shift, case, choice.template, dict(choice)): choice.value
        for choice in step.choices
        if writing.has(shift.workspace, choice.template)
    }
    now = clock.now()
    expires_at = step.expires_at and min(step.expires_at, now + LONGEST_WAIT)
    case.notes.question = Question(
        template=step.template, choices=choices, plan_id=str(plan.id) if plan else "", expires_at=expires_at
    )
    if expires_at:
        states.set_timer(case, Timer.REMIND, now + (expires_at - now) / 3)
    case.save()
    make_current(conversation, case)
    values = step.values | {"choices": list(choices)}
    say(shift, case, step.template, values, choices=tuple(choices), last=True, from_reads=not plan)


def ask_for_yes(shift: Shift, case: Case, plan: Plan) -> None:
    step = Ask(
        plan.script.confirm, choices=YES_OR_NO, expires_at=plan.script.expires_at, **plan.script.values
    )
    ask(shift, case, step, plan=plan)


def _another_is_being_asked(shift: Shift, conversation: Conversation, case: Case) -> bool:
    if conversation.current_id in (None, case.id):
        return False
    other = shift.case(conversation.current_id)
    return bool(other.notes.question and outbox.undelivered(other))


def open_question(
    case: Case | None, conversation: Conversation, messages: Sequence[Message]
) -> Question | None:
    """The question that these messages can be answering: one that was delivered before they were written."""
    if not (case and case.notes.question and case.conversation_id == conversation.id):
        return None
    ours = case.messages.filter(author=Message.Author.AGENT, id__gt=messages[0].id)
    unsent = any(not outbox.part(operation).address for operation in outbox.undelivered(case))
    return None if unsent or ours.exists() else case.notes.question


def return_to_question(shift: Shift, conversation: Conversation, finished: Case) -> bool:
    """After a detour, a yes confirms nothing. The read-back that was left behind is put again instead."""
    for case in map(shift.lease.keep, _waiting_for_customer(conversation.id)):
        if case != finished and case.notes.question and case.notes.question.plan_id:
            case.notes.question = None
            case.save()
            return True
    return False


def put_off(shift: Shift, conversation: Conversation) -> Case | None:
    """A case whose question had to wait for another's, once the way is clear."""
    if conversation.silenced or (
        conversation.current_id and shift.case(conversation.current_id).notes.question
    ):
        return None
    waiting = map(shift.lease.keep, _waiting_for_customer(conversation.id))
    return next((case for case in waiting if not case.notes.question), None)


@prepared
def _waiting_for_customer(conversation_id: UUID) -> QuerySet[Case]:
    return Case.objects.filter(conversation=conversation_id, state=State.WAITING_FOR_CUSTOMER).order_by(
        "opened_at"
    )
