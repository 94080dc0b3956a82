"""Who speaks in a conversation: the agent, or a person."""

from uuid import UUID

from django.db.models import Q, QuerySet

from casework.audit import log
from casework.cases import states
from casework.cases.models import Case, Conversation, Message, State, Timer
from casework.contracts.assurance import Assurance
from casework.contracts.errors import CaseworkError
from casework.contracts.needs import SOCIAL
from casework.contracts.steps import Reason
from casework.handoff import triggers
from casework.operations import outbox, plans
from casework.operations.decisions import TAKEN_OVER
from casework.operations.shift import Shift
from casework.tenants.statements import prepared


class CannotDo(CaseworkError):
    pass


def call_person(shift: Shift, case: Case, conversation: Conversation) -> None:
    """Honour a request for a person: announce it, then keep quiet until the case is handed back."""
    triggers.hand_off(shift, case, Reason.CUSTOMER_REQUESTED_HUMAN)
    silence(conversation, case)


def pass_on_if_silenced(shift: Shift, case: Case) -> bool:
    """The agent would not hear an answer in this conversation, so a case that needs one goes to a person."""
    silenced = shift.conversation(case.conversation_id).silenced
    if silenced:
        note = "The agent has a question for the customer, but a person has the conversation."
        triggers.hand_off(shift, case, Reason.AUTOMATION_STOPPED, note, announce=False)
    return silenced


def silence(conversation: Conversation, case: Case) -> None:
    conversation.silenced, conversation.current_id = True, case.id
    conversation.save(update_fields=["silenced", "current"])


def unsilence(shift: Shift, case: Case) -> None:
    """The agent speaks again wherever this case had silenced it, unless a person has another case there."""
    for conversation in map(shift.conversation, _silenced_by(shift.contact.id, case.id)):
        asked = Q(handoffs__reason=Reason.CUSTOMER_REQUESTED_HUMAN, handoffs__closed_at=None)
        other = conversation.cases.exclude(id=case.id).filter(Q(owner__isnull=False) | asked).first()
        conversation.silenced, conversation.current_id = other is not None, (other or case).id
        conversation.save(update_fields=["silenced", "current"])


@prepared
def _silenced_by(contact_id: UUID, case_id: UUID) -> QuerySet[Conversation, UUID]:
    return Conversation.objects.filter(contact=contact_id, silenced=True, current=case_id).values_list(
        "id", flat=True
    )


def take(shift: Shift, case: Case, staff_id: int | None) -> None:
    """From here on the agent sends nothing in this conversation, and starts nothing that nobody approved."""
    if case.family == states.MERGED:
        raise CannotDo(f"{case.reference} takes no more work. {case.notes.summary}")
    if not states.can_continue(case):
        raise CannotDo(f"{case.reference} ended too long ago to be reopened.")
    if case.owner_id == staff_id:
        return
    conversation = shift.conversation(case.conversation_id)
    plan = plans.current(case)
    under_way = case.timer == Timer.INVESTIGATE
    if plan and not plan.proposed_by_id and not plan.approvals.exists():
        under_way = plans.withdraw(shift, plan, TAKEN_OVER)
    waiting = [
        o
        for o in outbox.undelivered(shift.contact)
        if o.case_id == case.id or o.target == str(conversation.id)
    ]
    dropped = [operation for operation in waiting if outbox.part(operation).staff_id is None]
    outbox.withdraw(shift, dropped, TAKEN_OVER)
    for other in {shift.case(operation.case_id) for operation in dropped} - {case}:
        if other.is_open:
            note = "Its reply was not sent, because a person took over the conversation."
            triggers.hand_off(shift, other, Reason.AUTOMATION_STOPPED, note, announce=False)
    case.owner_id = staff_id
    states.reach(case, State.WAITING_FOR_HUMAN, TAKEN_OVER, actor=shift.actor)
    case.save()
    silence(conversation, case)
    log.record(case.id, "case.assigned", actor=shift.actor, owner=f"staff:{staff_id}")
    cut_short = under_way or any(operation.case_id == case.id for operation in dropped)
    if cut_short and all(handoff.answered for handoff in triggers.open_handoffs(case)):
        note = "Casework had not finished when this case was taken over. Answer the customer."
        triggers.hand_off(shift, case, Reason.REPLY_OWED, note, announce=False)


def take_questions(shift: Shift, case: Case, conversation: Conversation) -> None:
    """A person's reply may settle what the agent was asking in other cases here, so it never asks again."""
    asking = conversation.cases.filter(state=State.WAITING_FOR_CUSTOMER).exclude(intent__in=SOCIAL)
    for other in map(shift.lease.keep, asking):
        note = (
            f"Casework was waiting for the customer's answer here when a person replied in {case.reference}. "
            "Resolve this if that settled it, or run it again."
        )
        triggers.hand_off(shift, other, Reason.REPLY_OWED, note, announce=False)


def live_conversation(case: Case) -> Conversation | None:
    """Where the customer last wrote about this case, if Casework can send there."""
    theirs = case.messages.filter(
        author=Message.Author.CUSTOMER, conversation__contact=case.contact_id, conversation__muted=""
    )
    latest = theirs.select_related("conversation").last()
    return latest.conversation if latest else case.conversation


def follow_customer(shift: Shift, case: Case) -> Conversation:
    """A person's case is answered in its live conversation."""
    live = live_conversation(case)
    conversation = shift.conversation(live.id if live else None)
    if conversation.id != case.conversation_id:
        case.conversation = conversation
        case.assurance = Assurance.lowest(case.assurance, conversation.assurance)
        case.save(update_fields=["conversation", "assurance"])
        silence(conversation, case)
    return conversation


def release(shift: Shift, case: Case) -> None:
    case.owner = None
    case.save(update_fields=["owner"])
    unsilence(shift, case)
