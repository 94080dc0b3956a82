"""Opening cases, and finding the one that a problem already has."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from casework.audit import log
from casework.cases import states
from casework.cases.leases import Lease
from casework.cases.models import Case, Contact, Conversation, Message, State
from casework.cases.notes import Notes
from casework.contracts import clock
from casework.contracts.reading import Entities
from casework.contracts.records import PastCase
from casework.contracts.returns import Wish
from casework.contracts.turn import Words
from casework.tenants import keys
from casework.tenants.actors import Actor
from casework.tenants.statements import prepared, send

RECENT = 50


def contact_for(tenant_id: UUID, customer_id: str) -> Contact:
    """The customer's contact, or a new anonymous one when the id is empty."""
    if customer_id and (found := known(tenant_id, customer_id)):
        return found[0]
    try:
        with transaction.atomic():
            return Contact.objects.create(
                tenant_id=tenant_id, customer_id=customer_id, key=keys.create(tenant_id)
            )
    except IntegrityError:
        return known(tenant_id, customer_id)[0]


@prepared
def known(tenant_id: UUID, customer_id: str) -> QuerySet[Contact]:
    return Contact.of(tenant_id).filter(customer_id=customer_id).exclude(customer_id="")


def recent(lease: Lease) -> list[Case]:
    return [lease.keep(case) for case in _recent(lease.contact.id)]


@prepared
def _recent(contact_id: UUID) -> QuerySet[Case]:
    return Case.objects.filter(contact=contact_id).order_by("-changed_at", "-reference")[:RECENT]


def file(messages: Iterable[Message], case_ids: Iterable[UUID]) -> None:
    send(
        """INSERT INTO cases_message_cases (message_id, case_id)
           SELECT * FROM unnest(%s::bigint[]) AS message, unnest(%s::uuid[]) AS "case"
           ON CONFLICT DO NOTHING""",
        [[message.id for message in messages], list(case_ids)],
    )


def past(cases: Sequence[Case]) -> list[PastCase]:
    return [
        PastCase(
            reference=case.reference,
            subject=case.subject,
            intent=case.intent,
            state=case.state,
            at=case.changed_at,
            note=case.notes.summary,
        )
        for case in cases
    ]


def wishes(cases: Sequence[Case]) -> list[Wish]:
    """Oldest first, from cases that are given as `recent` has them."""
    return sorted((wish for case in reversed(cases) for wish in case.notes.wishes), key=lambda wish: wish.at)


def same_problem(cases: list[Case], family: str, subject: str) -> Case | None:
    same = [
        case
        for case in cases
        if (case.family, case.subject) == (family, subject) and states.can_continue(case)
    ]
    return max(same, key=lambda case: case.is_open, default=None)


def open_case(
    lease: Lease,
    conversation: Conversation,
    *,
    intent: str,
    family: str,
    related: Case | None = None,
    at: datetime | None = None,
) -> Case:
    now = at or clock.now()
    case = Case.objects.create(
        tenant_id=conversation.tenant_id,
        key_id=conversation.key_id,
        contact=lease.contact,
        conversation=conversation,
        related=related,
        intent=intent,
        family=family,
        assurance=conversation.assurance,
        language=conversation.language or "en",
        opened_at=now,
        changed_at=now,
    )
    log.record(
        case.id,
        "case.opened",
        actor=lease.actor,
        at=now,
        reference=case.reference,
        channel=conversation.channel,
        related=related and related.reference,
    )
    return lease.keep(case)


def open_linked(lease: Lease, case: Case, *, family: str = "") -> Case:
    """A new case that carries on from this one, with its subject and what was known."""
    conversation = lease.conversation(case.conversation_id)
    linked = open_case(lease, conversation, intent=case.intent, family=family or case.family, related=case)
    linked.subject, linked.language, linked.assurance = case.subject, case.language, case.assurance
    linked.notes = Notes(**case.notes.model_dump(include={"request", "answers", "facts", "history", "cited"}))
    linked.save()
    return linked


@transaction.atomic
def import_case(
    reference: str,
    *,
    customer_id: str,
    subject: str,
    closed_at: datetime,
    note: str,
    asked: str = "",
    address: str = "",
    actor: Actor,
) -> None:
    """History from another help desk. It is linked to and shown, and never reopened."""
    contact = contact_for(actor.tenant_id, customer_id)
    case = Case.objects.create(
        tenant_id=actor.tenant_id,
        key_id=contact.key_id,
        contact=contact,
        reference=reference,
        imported=True,
        state=State.CLOSED,
        subject=subject,
        notes=Notes(
            summary=note, request=Words(text=asked, entities=Entities(emails=(address,) if address else ()))
        ),
        opened_at=closed_at,
        changed_at=closed_at,
        closed_at=closed_at,
    )
    log.record(case.id, "case.imported", actor=actor, reference=reference)
