"""Saving a plan, and where it stands."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from casework.audit import log
from casework.cases.models import Case, Contact
from casework.contracts import clock
from casework.contracts.reads import Records
from casework.contracts.tools import Tool
from casework.operations import approvals, decisions, ledger, outbox
from casework.operations.models import Operation, Plan, Script, Status
from casework.operations.shift import Shift
from casework.tenants import keys
from casework.tenants.statements import prepared


def digest(*calls: Tool) -> str:
    return keys.digest(
        "calls", [[c.contract.name, c.contract.version, c.model_dump(mode="json")] for c in calls]
    )


def premises(calls: Sequence[Tool], records: Records, own: Sequence[Operation] = ()) -> str:
    ids = {str(operation.id) for operation in own}
    return keys.digest("premises", sorted({fact for call in calls for fact in call.premises(records, ids)}))


def current(case: Case) -> Plan | None:
    return next(reversed(unsettled(case)), None)


def unsettled(owner: Contact | Case) -> list[Plan]:
    """Oldest first."""
    return _unsettled(owner.id)


@prepared
def _unsettled(owner_id: UUID) -> QuerySet[Plan]:
    found = Plan.objects.filter(Q(contact=owner_id) | Q(case=owner_id), settled=False).order_by("created_at")
    by_people = decisions.handled(OuterRef("contact"), OuterRef("subject"), OuterRef("created_at"))
    return found.annotate(handled=Exists(by_people))  # type: ignore[no-redef]


def propose(
    shift: Shift,
    case: Case,
    calls: Sequence[Tool],
    script: Script,
    *,
    assurance: str,
    premises: str = "",
    corrects: Operation | None = None,
) -> Plan:
    """Without `premises`, the plan rests on the facts that its first validation finds."""
    now = clock.now()
    plan = Plan.objects.create(
        tenant_id=case.tenant_id,
        key_id=case.key_id,
        case=case,
        contact=shift.contact,
        subject=calls[0].subject,
        digest=digest(*calls),
        premises=premises,
        assurance=assurance,
        proposed_by_id=shift.actor.staff_id,
        script=script,
        evidence=case.notes.facts,
        status=Status.RUNNING,
        since=now,
        created_at=now,
        due_at=now,
    )
    for operation in operations(shift, plan, calls):
        operation.corrects = corrects
        operation.save(force_insert=True)
        ledger.record(
            operation,
            "proposed",
            actor=shift.actor,
            plan=plan.id,
            digest=operation.digest,
            release=shift.release.name,
            corrects=corrects and corrects.id,
        )
    return plan


def operations(shift: Shift, plan: Plan, calls: Sequence[Tool]) -> list[Operation]:
    """Not yet saved."""
    return [
        Operation(
            tenant_id=plan.tenant_id,
            key_id=plan.key_id,
            case=plan.case,
            contact=shift.contact,
            plan=plan,
            position=position,
            release=shift.release,
            tool=call.contract.name,
            version=call.contract.version,
            arguments=call.model_dump(mode="json"),
            digest=digest(call),
            target=shift.contact.unnamed(call.target),
            amount=None if call.moves is None else call.moves.amount,
            currency="" if call.moves is None else call.moves.currency,
            created_at=plan.created_at,
        )
        for position, call in enumerate(calls)
    ]


def lock(plan: Plan) -> bool:
    """Take the subject, unless another plan has it."""
    plan.locks = True
    try:
        with transaction.atomic():
            plan.save(update_fields=["locks"])
    except IntegrityError:
        plan.locks = False
    return plan.locks


def confirm(shift: Shift, plan: Plan) -> None:
    plan.confirmed = True
    log.record(plan.case_id, "plan.confirmed", actor=shift.actor, plan=plan.id, digest=plan.digest)
    set_status(shift, plan, Status.RUNNING, due_at=clock.now())


def withdraw(shift: Shift, plan: Plan, why: str) -> bool:
    """Drop a plan of which nothing has been sent."""
    if not plan.under_way or not plan.untouched:
        return False
    plan.settled = True
    set_status(shift, plan, Status.WITHDRAWN, why)
    return True


def set_status(
    shift: Shift, plan: Plan, status: Status, detail: str = "", *, due_at: datetime | None = None
) -> None:
    """Record where the plan stands, and bring its unsent operations and its approvals into line."""
    if (plan.status, plan.detail) != (status, detail):
        outbox.drop_interim(shift, shift.case(plan.case_id))
        plan.status, plan.detail, plan.since = status, detail[:100], clock.now()
    plan.due_at = due_at
    if not plan.under_way:
        plan.locks = False
        approvals.void(
            [a for a in approvals.standing(plan) if a.state == "waiting"], status, actor=shift.actor
        )
    plan.save()

    state = _STATES.get(status, None if plan.under_way else Operation.State.BLOCKED)
    for operation in plan.steps:
        if state and operation.unsent and operation.state != state:
            ledger.move(operation, state, actor=shift.actor, detail=detail or status)


_STATES = {
    Status.QUEUED: Operation.State.WAITING,
    Status.NEEDS_YES: Operation.State.WAITING,
    Status.NEEDS_APPROVAL: Operation.State.WAITING,
    Status.HELD: Operation.State.HELD,
    Status.REJECTED: Operation.State.WITHDRAWN,
    Status.WITHDRAWN: Operation.State.WITHDRAWN,
}
