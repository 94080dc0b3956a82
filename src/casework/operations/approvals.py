"""An approval binds one role's yes to one plan's exact calls and to the facts that were shown."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from casework.audit import log
from casework.audit.models import Event
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.operations.models import Approval, Plan
from casework.operations.shift import Shift
from casework.tenants import keys
from casework.tenants.actors import Actor, NotAllowed
from casework.tenants.models import Staff
from casework.tenants.statements import prepared

State = Approval.State
# The role of an approval that no rule asks for. Whoever works on cases holds it.
COLLEAGUE = "colleague"


class NotAwaitingApproval(CaseworkError):
    pass


def holds(actor: Actor, role: str) -> bool:
    return actor.works_cases if role == COLLEAGUE else role in actor.roles


def authors(plan: Plan) -> set[int]:
    """The people who proposed or raised what it pays."""
    if not plan.proposed_by_id:
        return set()
    amended = Event.objects.filter(chain=plan.case_id, kind="plan.amended", data__plan=str(plan.id)).first()
    return set(amended.data["authors"]) if amended else {plan.proposed_by_id}


def needs_another(approval: Approval, actor: Actor) -> bool:
    """Nobody approves their own payout while someone else could."""
    own = authors(approval.plan)
    if actor.staff_id not in own or not any(step.amount for step in approval.plan.steps):
        return False
    others = Staff.of(actor.tenant_id).exclude(id__in=own)
    return any(holds(other.actor, approval.role) for other in others)


def _binding(plan: Plan) -> str:
    calls = [[operation.tool, operation.version, operation.arguments] for operation in plan.steps]
    return keys.digest("approval", [str(plan.id), calls, plan.premises])


def _expiry(shift: Shift) -> datetime:
    config = shift.workspace.config
    return config.hours.after(clock.now(), timedelta(hours=config.handoff.approval_hours))


def _lapse(approval: Approval, plan: Plan) -> str:
    """Why this approval no longer counts, if it does not."""
    if clock.now() >= approval.expires_at:
        return "expired"
    if approval.binds != _binding(plan):
        return "proposal_changed"
    if approval.decided_by and not holds(approval.decided_by.actor, approval.role):
        return "role_lost"
    return ""


def standing(plan: Plan) -> list[Approval]:
    return _standing(plan.id)


@prepared
def _standing(plan_id: UUID) -> QuerySet[Approval]:
    return Approval.objects.filter(plan=plan_id, state__in=[State.WAITING, State.APPROVED])


def granted(plan: Plan, roles: Collection[str]) -> bool:
    valid = {a.role for a in standing(plan) if a.state == State.APPROVED and not _lapse(a, plan)}
    return valid >= set(roles)


def request(shift: Shift, plan: Plan, roles: Collection[str]) -> None:
    """See that each role has a live approval, raising a new one where the last has lapsed."""
    covered = set()
    for approval in standing(plan):
        if why := _lapse(approval, plan) or ("" if approval.role in roles else "not_needed"):
            void([approval], why, actor=shift.actor)
        else:
            covered.add(approval.role)
    for role in sorted(set(roles) - covered):
        approval = Approval.objects.create(
            tenant_id=plan.tenant_id,
            key_id=plan.key_id,
            plan=plan,
            role=role,
            binds=_binding(plan),
            raised_at=clock.now(),
            expires_at=_expiry(shift),
        )
        _record(approval, "requested", shift.actor, expires_at=approval.expires_at)


def next_expiry(plan: Plan) -> datetime | None:
    return min((approval.expires_at for approval in standing(plan)), default=None)


def require_waiting(shift: Shift, approval: Approval) -> None:
    if not holds(shift.actor, approval.role):
        shift.actor.require_role(approval.role)
    if approval.state != State.WAITING:
        by = f" by {approval.decided_by.name}" if approval.decided_by else ""
        was = "withdrawn" if approval.state == State.VOID else approval.state
        raise NotAwaitingApproval(f"This request was already {was}{by}, so nothing was done.")
    if _lapse(approval, approval.plan):
        raise NotAwaitingApproval("This request has expired. It is being raised again on fresh facts.")


def decide(shift: Shift, approval: Approval, *, approve: bool, reason: str = "") -> None:
    require_waiting(shift, approval)
    if approve and needs_another(approval, shift.actor):
        raise NotAllowed(
            f"You proposed or raised this payout, so someone else with the role {approval.role} approves it."
        )
    approval.state = State.APPROVED if approve else State.REJECTED
    approval.decided_by_id, approval.decided_at, approval.reason = shift.actor.staff_id, clock.now(), reason
    approval.expires_at = _expiry(shift)
    approval.save()
    _record(approval, approval.state, shift.actor)


def void(approvals: Iterable[Approval], why: str, *, actor: Actor) -> None:
    for approval in approvals:
        approval.state = State.VOID
        approval.save(update_fields=["state"])
        _record(approval, "void", actor, why=why)


def _record(approval: Approval, what: str, actor: Actor, **data: Any) -> None:
    log.record(
        approval.plan.case_id,
        f"approval.{what}",
        actor=actor,
        approval=approval.id,
        plan=approval.plan_id,
        role=approval.role,
        binds=approval.binds,
        **data,
    )
