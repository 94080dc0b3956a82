"""Making a restored database safe to start. It knows nothing of what has happened since its backup."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db import connection, transaction

from casework.audit import log
from casework.cases import leases
from casework.cases.models import Contact
from casework.channels.email.models import Mail, Mailbox
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Unavailable
from casework.custody import erasure
from casework.custody.models import WAITING, Erasure
from casework.custody.record import Entry
from casework.identity.models import Challenge
from casework.operations import approvals, outcomes
from casework.operations.models import Operation, Plan
from casework.operations.shift import Shift
from casework.rollout import switches
from casework.tenants.actors import Actor
from casework.tenants.models import Tenant

# Customers have been given case numbers that the backup has not reached.
SKIPPED_NUMBERS = 100_000


@dataclass(frozen=True)
class Summary:
    approvals: int
    plans: int
    erasures: int
    waiting_erasures: int


def make_safe(taken_at: datetime, entries: Iterable[Entry], *, by: str) -> Summary:
    actors = {tenant_id: Actor(tenant_id, by) for tenant_id in Tenant.objects.values_list("id", flat=True)}
    with transaction.atomic(), connection.cursor() as cursor:
        for actor in actors.values():
            log.record(actor.tenant_id, "backup.restored", actor=actor, taken_at=taken_at)
            reason = f"Restored from the backup of {taken_at:%Y-%m-%d %H:%M} UTC"
            switches.throw(switches.ALL, reason=reason, actor=actor, everywhere=True)
        voided, doubted = _doubt_plans(actors)
        # A code or link may have been used since.
        Challenge.objects.filter(expires_at__gt=clock.now()).update(expires_at=clock.now())
        # Mail that is fetched again may have been answered, so all that is there by then goes to people.
        Mailbox.objects.update(answering_since=None, claim=None, due_at=clock.now())
        cursor.execute("SELECT setval('case_number', nextval('case_number') + %s)", [SKIPPED_NUMBERS])
    erased = _erase_again([entry for entry in entries if entry.tenant_id in actors], by)
    return Summary(voided, doubted, erased, Erasure.objects.filter(WAITING).count())


def _doubt_plans(actors: dict[UUID, Actor]) -> tuple[int, int]:
    """A yes may have been taken back, and what the ledger has as unsent may have been sent."""
    plans, voided, now = list(Plan.objects.filter(settled=False)), 0, clock.now()
    for plan in plans:
        if unsent := [step.id for step in plan.steps if step.unsent]:
            standing = approvals.standing(plan)
            approvals.void(standing, "restored", actor=actors[plan.tenant_id])
            voided += len(standing)
            Operation.objects.filter(id__in=unsent).update(send_by=now)
        plan.confirmed, plan.due_at = plan.confirmed and not plan.untouched, now
        plan.save(update_fields=["confirmed", "due_at"])
        leases.wake(plan.contact_id)
    return voided, len(plans)


def _erase_again(entries: Collection[Entry], by: str) -> int:
    applied, by_erasure = 0, defaultdict(list)
    for entry in entries:
        by_erasure[entry.id].append(entry)
    for erasure_id, lines in by_erasure.items():
        first = {
            "tenant_id": lines[0].tenant_id,
            "asked_at": lines[0].asked_at,
            "asked_by": by,
            "contacts": [],
        }
        request, _ = Erasure.objects.get_or_create(id=erasure_id, defaults=first)
        if not request.waits:
            continue
        request.called_off_at = next((line.called_off_at for line in lines if line.called_off_at), None)
        request.contacts = sorted({*request.contacts, *(one for line in lines for one in line.contacts)})
        request.mails = sorted({*request.mails, *(one for line in lines for one in line.mails)})
        request.save()
        for fingerprint in request.mails:
            read = {"kind": Mail.Kind.CUSTOMER, "at": request.asked_at}
            Mail.objects.get_or_create(tenant_id=request.tenant_id, fingerprint=fingerprint, defaults=read)
        # Once it was done, all that it waited for had been settled, whatever this ledger says.
        if was_done := any(line.done_at for line in lines):
            _last_look(request)
        applied += bool(erasure.carry_out(request, wait=not was_done).done_at)
    return applied


def _last_look(request: Erasure) -> None:
    """Bring the ledger up to date while the arguments can still be read, if the provider answers."""
    for contact_id in (
        Contact.of(request.tenant_id).filter(id__in=request.contacts).values_list("id", flat=True)
    ):
        with suppress(Unavailable, CaseworkError):
            shift = Shift(leases.begin_turn(contact_id))
            for operation in shift.contact.operations.exclude(plan=None).order_by("position"):
                if operation.maybe_sent:
                    outcomes.catch_up(shift, operation)
                elif operation.in_doubt or operation.state == Operation.State.PENDING:
                    outcomes.look_up(shift, operation)
