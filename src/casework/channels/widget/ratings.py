"""Asking whether a case was solved. A yes confirms it, and a no reopens it."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from casework.audit import log
from casework.cases import leases, states
from casework.cases.models import Case, Message, State
from casework.channels.widget.models import Rating
from casework.channels.widget.sessions import Session
from casework.contracts import clock
from casework.contracts.dialogue import REPHRASE
from casework.contracts.steps import Ask, Reason
from casework.dialogue import acting, asking
from casework.handoff import triggers
from casework.operations.shift import Shift
from casework.tenants.actors import Actor
from casework.tenants.statements import prepared

_NO_PROBLEM = ("greeting", "thanks", "not_support")


def to_ask_about(latest: Message) -> UUID | None:
    """A case that the chat's last message has resolved."""
    if latest.author == Message.Author.CUSTOMER or latest.choices:  # a second Yes would be taken for theirs
        return None
    return next(iter(_resolved_by(latest.id, latest.conversation_id)), None)


@prepared
def _resolved_by(message_id: int, conversation_id: UUID) -> QuerySet[Case, UUID]:
    resolved = Case.objects.filter(messages=message_id, state=State.RESOLVED, conversation=conversation_id)
    return resolved.exclude(intent__in=_NO_PROBLEM).order_by("opened_at", "id").values_list("id", flat=True)


def answer(session: Session, case_id: UUID, *, solved: bool) -> None:
    """A case that is no longer resolved has moved on, so a repeated or late answer changes nothing."""
    found = Case.of(session.tenant_id).get(id=case_id, conversation__in=session.conversations)
    if found.state != State.RESOLVED:
        return
    with leases.interrupt(found.contact_id, actor=Actor(session.tenant_id, "customer")) as lease:
        shift, case = Shift(lease), lease.case(case_id)
        if case.state != State.RESOLVED:
            return
        conversation = shift.conversation(case.conversation_id)
        Rating.objects.create(
            tenant_id=case.tenant_id, case=case, conversation=conversation, solved=solved, at=clock.now()
        )
        log.record(case.id, "case.rated", actor=shift.actor, solved=solved, score=None)
        if solved:
            states.move(case, State.CLOSED, "confirmed", actor=shift.actor)
        else:
            _reopen(shift, case)


def _reopen(shift: Shift, case: Case) -> None:
    """The agent asks what is still wrong, unless it has nothing more to try."""
    states.move(case, State.INVESTIGATING, "not_solved", actor=shift.actor)
    case.notes.tries += 1
    beyond_agent = case.notes.offered_person or case.messages.filter(author=Message.Author.STAFF).exists()
    silenced = shift.conversation(case.conversation_id).silenced
    if beyond_agent or silenced or case.notes.tries >= acting.MAX_TRIES:
        triggers.hand_off(shift, case, Reason.REPEATED_FAILURE, "The customer says that this is not solved.")
    else:
        asking.ask(shift, case, Ask(REPHRASE))
    case.save()


@transaction.atomic
def score(session: Session, case_id: UUID, stars: int) -> None:
    given = Rating.of(session.tenant_id).filter(case=case_id, conversation__in=session.conversations)
    rating = given.latest("id")
    if given.filter(id=rating.id, score=None).update(score=stars):
        log.record(
            case_id,
            "case.rated",
            actor=Actor(rating.tenant_id, "customer"),
            solved=rating.solved,
            score=stars,
        )
