"""What colleagues do among themselves: assign, leave notes, link and merge. The customer sees none of it."""

from textwrap import shorten
from typing import get_args
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from casework.audit import log
from casework.cases import states
from casework.cases.models import Case, State
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.reading import Urgency
from casework.contracts.steps import Reason
from casework.handoff import notices, owed, ownership, triggers
from casework.handoff.desk import working
from casework.handoff.models import Link, Note
from casework.handoff.ownership import CannotDo
from casework.operations import outbox, plans
from casework.operations.shift import Shift
from casework.tenants.actors import Actor
from casework.tenants.models import Staff
from casework.understanding.scrub import scrub


def assign(case_id: UUID, staff_id: int, *, actor: Actor) -> None:
    with working(case_id, actor) as (shift, case):
        colleague = Staff.of(actor.tenant_id).get(id=staff_id)
        if not colleague.actor.works_cases:
            raise CannotDo(f"{colleague.name} does not work on cases.")
        if staff_id not in (actor.staff_id, case.owner_id):
            notices.tell_staff(case, "was assigned to you", [colleague], webhook=False)
        ownership.take(shift, case, staff_id)


def unassign(case_id: UUID, *, actor: Actor) -> None:
    """Put the case back in its queue. It stays with people, and the agent stays silent."""
    with working(case_id, actor) as (shift, case):
        if case.owner_id:
            case.owner = None
            case.save(update_fields=["owner"])
            log.record(case.id, "case.unassigned", actor=actor)
            triggers.promise_again(shift, case)
            if triggers.only_passing(case):
                note = "A colleague had this case and put it back. Carry on from where they stopped."
                triggers.hand_off(shift, case, Reason.AUTOMATION_STOPPED, note, announce=False)


@transaction.atomic
def add_note(case_id: UUID, text: str, *, actor: Actor) -> None:
    actor.require_case_worker()
    case = Case.of(actor.tenant_id).get(id=case_id)
    if not text.strip():
        raise CannotDo("That note is empty.")
    assert actor.staff_id
    note = Note.objects.create(
        tenant_id=case.tenant_id,
        key_id=case.key_id,
        case=case,
        author_id=actor.staff_id,
        text=scrub(text.strip()),
        at=clock.now(),
    )
    log.record(case.id, "note.added", actor=actor, note=note.id)


def linked(case: Case) -> QuerySet[Case]:
    ids = {case.related_id or case.id, *case.followers.values_list("id", flat=True)}
    ids.update(*Link.objects.filter(Q(case=case) | Q(other=case)).values_list("case_id", "other_id"))
    return Case.of(case.tenant_id).filter(id__in=ids - {case.id}).defer("notes").order_by("opened_at")


def follows(case: Case, other: Case) -> bool:
    """Whether one carries on from the other, or was merged into it. That is history, and no mere link."""
    return case.related_id == other.id or other.related_id == case.id


def _other(case: Case, reference: str) -> Case:
    names = [reference, reference.upper(), f"CASE-{reference}"]
    found = Case.of(case.tenant_id).filter(reference__in=names).exclude(id=case.id)
    other = min(found, key=lambda one: names.index(one.reference), default=None)  # ticket 71 before CASE-71
    if other is None:
        raise CannotDo(f"There is no other case with the reference “{reference[:100]}”.")
    return other


def _link(case: Case, other: Case) -> bool:
    first, second = sorted((case, other), key=lambda one: one.id)
    return Link.objects.get_or_create(tenant_id=case.tenant_id, case=first, other=second)[1]


@transaction.atomic
def link(case_id: UUID, reference: str, *, actor: Actor) -> Case:
    actor.require_case_worker()
    case = Case.of(actor.tenant_id).get(id=case_id)
    other = _other(case, reference)
    if _link(case, other):
        log.record(case.id, "case.linked", actor=actor, case=other.reference)
    return other


@transaction.atomic
def unlink(case_id: UUID, reference: str, *, actor: Actor) -> Case:
    actor.require_case_worker()
    case = Case.of(actor.tenant_id).get(id=case_id)
    other = _other(case, reference)
    if follows(case, other):
        raise CannotDo("One of these carries on from the other, so they stay linked.")
    if Link.objects.filter(case__in=[case, other], other__in=[case, other]).delete()[0]:
        log.record(case.id, "case.unlinked", actor=actor, case=other.reference)
    return other


def merge(case_id: UUID, reference: str, *, actor: Actor) -> Case:
    """Close this case, and carry all that it holds and is owed into another of the same customer."""
    with working(case_id, actor) as (shift, case):
        other = _other(case, reference)
        if other.contact_id != case.contact_id:
            raise CannotDo("Only one customer's cases can be merged. Link these instead.")
        kept = shift.case(other.id)
        if not case.is_open or kept.family == states.MERGED:
            raise CannotDo("Merge an open case, into one that has not been merged itself.")
        if plans.current(case) or outbox.undelivered(case):
            raise CannotDo(
                f"{case.reference} has an action or a reply under way. Merge the other case into it."
            )
        ownership.take(shift, kept, kept.owner_id or case.owner_id or actor.staff_id)
        kept.messages.add(*case.messages.values_list("id", flat=True))
        case.staff_notes.update(case=kept)
        case.handoffs.filter(closed_at=None).update(case=kept)
        for neighbour in linked(case).exclude(id=kept.id):
            _link(neighbour, kept)
        case.followers.filter(family=states.MERGED).update(related=kept)
        for conversation_id in shift.contact.conversations.filter(current=case).values_list("id", flat=True):
            ownership.silence(shift.conversation(conversation_id), kept)
        ownership.follow_customer(shift, kept)
        _carry_request(shift, case, kept)
        # Its own family keeps a later message from being filed under it.
        case.owner, case.family, case.related = None, states.MERGED, kept
        case.notes.summary = f"Merged into {kept.reference}."
        for state in (State.WAITING_FOR_HUMAN, State.RESOLVED, State.CLOSED):
            states.reach(case, state, states.MERGED, actor=actor)
        _link(case, kept)
        for chain in (case.id, kept.id):
            log.record(chain, "case.merged", actor=actor, case=case.reference, into=kept.reference)
        return kept


def _carry_request(shift: Shift, case: Case, kept: Case) -> None:
    debts, theirs, notes = owed.on(case), case.notes, kept.notes
    if kept.intent in owed.NO_REQUEST and case.intent not in owed.NO_REQUEST:
        kept.intent, kept.family, kept.subject = case.intent, case.family, case.subject
        kept.assurance = Assurance.lowest(kept.assurance, case.assurance)
        notes.request, notes.answers = theirs.request, theirs.answers
    notes.attach(theirs.files)
    known = {fact.fact for fact in notes.facts}
    notes.facts = [*notes.facts, *(fact for fact in theirs.facts if fact.fact not in known)]
    kept.urgency = max(kept.urgency, case.urgency, key=get_args(Urgency).index)
    kept.save()
    if debts.request or debts.word or debts.plan_ids or debts.messages(case):
        asked = f" It began: “{shorten(theirs.request.text, 200)}”" if theirs.request.text else ""
        note = f"{case.reference} was merged into this case, and still needs an answer.{asked}"
        triggers.hand_off(shift, kept, Reason.REPLY_OWED, note, announce=False)
