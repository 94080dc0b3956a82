"""Erasing a person: their words, files, names and keys go. Amounts, order numbers and the log stay."""

from collections.abc import Collection, Sequence
from contextlib import ExitStack, suppress
from uuid import UUID

from django.db import transaction
from django.db.models import ProtectedError, QuerySet

from casework.audit import log
from casework.cases import leases, states
from casework.cases.models import THE_CUSTOMER, Case, Contact, State
from casework.channels.email.models import Mail
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.custody import holdings, owing, people
from casework.custody.models import WAITING, Erasure
from casework.handoff import triggers
from casework.operations import outbox, plans
from casework.operations.models import Plan, Status
from casework.operations.shift import Shift
from casework.tenants.actors import Actor
from casework.tenants.models import Key

ERASED = "erased"


def ask(person: people.Person, *, actor: Actor) -> Erasure:
    """Erase now, or as soon as nothing is owed. Asking again while it waits makes no second request."""
    contacts = sorted(person.all_contacts)
    with transaction.atomic():
        erasure = Erasure.of(actor.tenant_id).filter(WAITING, contacts__contains=contacts).first()
        if erasure is None:
            erasure = Erasure.objects.create(
                tenant_id=actor.tenant_id, contacts=contacts, asked_by=actor.name, asked_at=clock.now()
            )
            log.record(actor.tenant_id, "erasure.asked", actor=actor, erasure=erasure.id)
    return carry_out(erasure)


@transaction.atomic
def call_off(erasure_id: UUID, *, actor: Actor) -> None:
    erasure = Erasure.of(actor.tenant_id).select_for_update().get(id=erasure_id)
    if erasure.done_at:
        raise CaseworkError("That erasure is already done, and cannot be undone.")
    if erasure.waits:
        erasure.called_off_at = clock.now()
        erasure.save()
        log.record(actor.tenant_id, "erasure.called_off", actor=actor, erasure=erasure.id)


def waiting(tenant_id: UUID, contacts: Collection[UUID]) -> QuerySet[Erasure]:
    return Erasure.of(tenant_id).filter(WAITING, contacts__overlap=list(contacts))


def progress(erasure: Erasure) -> str:
    if not erasure.waits:
        return "Erased." if erasure.done_at else "Called off."
    if reasons := owing.reasons(erasure.contacts):
        return f"The erasure waits for {'; and for '.join(reasons)}. A worker will then finish it."
    return "The erasure is due, and a worker will finish it."


def carry_out(erasure: Erasure, *, wait: bool = True) -> Erasure:
    if wait and owing.reasons(erasure.contacts):
        return erasure  # without a lock, which would void the very turn that is settling it
    actor = Actor(erasure.tenant_id, erasure.asked_by)
    with transaction.atomic(), ExitStack() as locks:
        erasure = Erasure.objects.select_for_update().get(id=erasure.id)
        if not erasure.waits:
            return erasure
        shifts = _lock(locks, erasure.contacts, actor)
        more = people.since(erasure.tenant_id, erasure.contacts, erasure.asked_at) - set(erasure.contacts)
        shifts += _lock(locks, more, actor)
        erasure.contacts += sorted(more)
        if not (wait and owing.reasons(erasure.contacts)):
            mails = Mail.objects.filter(
                thread__conversation__contact__in=erasure.contacts, kind=Mail.Kind.CUSTOMER
            )
            erasure.mails = sorted({*erasure.mails, *mails.values_list("fingerprint", flat=True)})
            erasure.done_at = clock.now()
            erase_contacts(shifts)
            log.record(
                actor.tenant_id, "erasure.done", actor=actor, erasure=erasure.id, contacts=erasure.contacts
            )
        erasure.save()
    return erasure


def _lock(locks: ExitStack, contact_ids: Collection[UUID], actor: Actor) -> list[Shift]:
    """Anonymous contacts first, as a step-up takes them. After a restore, some may not exist."""
    contacts = Contact.of(actor.tenant_id).filter(id__in=contact_ids).exclude(key=actor.tenant_id)
    return [
        Shift(locks.enter_context(leases.interrupt(contact_id, actor=actor)))
        for contact_id in contacts.order_by("customer_id", "id").values_list("id", flat=True)
    ]


def erase_contacts(shifts: Sequence[Shift]) -> None:
    if not shifts:
        return
    selection = people.selection([shift.contact.id for shift in shifts])
    for shift in shifts:
        end_cases(shift, selection[Case])
    holdings.empty(shifts[0].actor.tenant_id, selection)
    for key in Key.objects.filter(id__in=selection[Key]):
        # One anonymous thread can have begun two customers' cases, and then its key goes with the second.
        with suppress(ProtectedError):
            key.delete()


def end_cases(shift: Shift, case_ids: Collection[UUID]) -> None:
    """Leave those that are this contact's closed, with nothing that would ever move them again."""
    cases = shift.contact.cases.filter(id__in=case_ids).exclude(key=shift.actor.tenant_id)
    for case in map(shift.lease.keep, cases):
        for plan in case.plans.filter(settled=False):
            plan.settled = True
            plans.set_status(shift, plan, Status.WITHDRAWN if plan.under_way else Status(plan.status), ERASED)
        outbox.withdraw(shift, list(outbox.undelivered(case)), ERASED)
        triggers.close(shift, case)
        case.owner = None
        while case.state != State.CLOSED:
            allowed = states.ALLOWED[case.state]
            onward = next(s for s in (State.CLOSED, State.RESOLVED, State.WAITING_FOR_HUMAN) if s in allowed)
            states.move(case, onward, ERASED, actor=shift.actor)
        log.record(case.id, "case.erased", actor=shift.actor)
    if customer_id := shift.contact.customer_id:
        Plan.objects.filter(case__in=case_ids, subject=customer_id).update(subject=THE_CUSTOMER)
        Case.objects.filter(id__in=case_ids, subject=customer_id).update(subject="")
    shift.contact.conversations.filter(current__in=case_ids).update(
        current=None, silenced=False, dialogue=None
    )
