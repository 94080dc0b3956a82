"""Bringing the work that waits into line with a change of stage, or with a rollback."""

from uuid import UUID

from django.db.models import Q

from casework.cases import leases, states
from casework.cases.models import Case, State, Timer
from casework.contracts import clock
from casework.contracts.steps import Reason
from casework.handoff import triggers
from casework.handoff.models import Handoff
from casework.identity import challenges
from casework.operations import outbox, plans
from casework.operations.models import Plan
from casework.operations.shift import Shift
from casework.operations.staging import STAGE_CHANGED
from casework.rollout import controls, proposals
from casework.rollout.models import Rollback, Staged
from casework.rollout.stages import WIDENED, Treatment
from casework.tenants.actors import Actor


def apply_changes(tenant_id: UUID | None = None) -> None:
    """A change is marked as applied only afterwards, so one that a crash cut short is taken up again."""
    due = Q(applied=False) & (Q(tenant_id=tenant_id) if tenant_id else Q())
    for row in Staged.objects.filter(due):
        if row.capability == WIDENED:
            _validate_again(row.tenant_id)
        else:
            _reassign(row.tenant_id, row.capability)
        Staged.objects.filter(id=row.id, stage=row.stage, since=row.since).update(applied=True)
    for rollback in Rollback.objects.filter(due):
        _validate_again(rollback.tenant_id)
        _write_again(rollback)
        Rollback.objects.filter(id=rollback.id).update(applied=True)


def _validate_again(tenant_id: UUID) -> None:
    waiting = Plan.of(tenant_id).filter(settled=False)
    for contact_id in set(waiting.values_list("contact_id", flat=True)):
        with leases.interrupt(contact_id, actor=Actor(tenant_id, "agent")):
            waiting.filter(contact_id=contact_id).update(due_at=clock.now())


def _write_again(rollback: Rollback) -> None:
    """What the release wrote and nobody has yet read is worked out afresh."""
    cases = Case.of(rollback.tenant_id).exclude(state__in=[State.RESOLVED, State.CLOSED])
    unsent = Q(
        operations__release=rollback.release_id, operations__state__in=["authorised", "held", "unknown"]
    )
    proposed = Q(proposals__release=rollback.release_id, proposals__due_at__isnull=False)
    for case_id, contact_id in set(cases.filter(unsent | proposed).values_list("id", "contact_id")):
        with leases.interrupt(contact_id, actor=Actor(rollback.tenant_id, "agent")) as lease:
            case = lease.case(case_id)
            if _unread_finding(case) or _waits_for_its_stage(case):
                restart(Shift(lease), case, "rolled_back")


def _reassign(tenant_id: UUID, capability: str) -> None:
    now = controls.read(tenant_id)
    staged = Handoff.of(tenant_id).filter(closed_at=None, reason=Reason.ROLLOUT_STAGE).values("case")
    planned = Plan.of(tenant_id).filter(settled=False, operations__tool=capability).values("case")
    cases = Case.of(tenant_id).exclude(state__in=[State.RESOLVED, State.CLOSED])
    concerned = cases.filter(Q(intent=capability) | Q(id__in=planned) | Q(id__in=staged))
    for found in concerned.select_related("contact"):
        if not _out_of_line(found, now):
            continue
        with leases.interrupt(found.contact_id, actor=Actor(tenant_id, "agent")) as lease:
            shift, case = Shift(lease), lease.case(found.id)
            if _out_of_line(case, shift.controls):
                restart(shift, case, STAGE_CHANGED)


def _out_of_line(case: Case, now: controls.Controls) -> bool:
    plan = plans.current(case)
    treatment = now.reassign(case, case.contact, *(step.tool for step in (plan.steps if plan else ())))
    if treatment == case.notes.treatment or not case.is_open:
        return False
    if _waits_for_its_stage(case):
        return not (treatment.by_people and Treatment(case.notes.treatment).by_people)
    if treatment == Treatment.LIVE or (treatment == Treatment.HELD_OUT and not case.contact.customer_id):
        return False
    if plan:
        return plan.untouched and not plan.proposed_by_id
    return _unread_finding(case) or (treatment.by_people and case.state == State.WAITING_FOR_CUSTOMER)


def _unread_finding(case: Case) -> bool:
    return any(outbox.part(operation).from_reads for operation in outbox.undelivered(case))


def _waits_for_its_stage(case: Case) -> bool:
    """Whether only its stage gave it to people, and none of them has begun on it."""
    handoffs = triggers.open_handoffs(case)
    if case.owner_id or not handoffs or any(h.reason != Reason.ROLLOUT_STAGE or h.answered for h in handoffs):
        return False
    latest = case.proposals.order_by("created_at").last()
    seen = latest and latest.person and latest.changed_at > handoffs[0].raised_at
    return not seen  # in the provider


def restart(shift: Shift, case: Case, why: str) -> None:
    """Drop what the agent has prepared, and have the next turn run the procedure again."""
    if plan := plans.current(case):
        plans.withdraw(shift, plan, why)
    parts = {operation: outbox.part(operation) for operation in outbox.undelivered(case)}
    outbox.withdraw(shift, [o for o, part in parts.items() if not (part.staff_id or part.claims)], why)
    challenges.revoke(case)
    proposals.drop(case)
    triggers.close(shift, case, passing_only=True)
    triggers.close(shift, case, reasons=[Reason.ROLLOUT_STAGE])
    if not triggers.with_person(case):
        states.reach(case, State.INVESTIGATING, why, actor=shift.actor)
        states.set_timer(case, Timer.INVESTIGATE, clock.now())
        case.save()
