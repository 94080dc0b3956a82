"""Carries a plan out, one operation at a time, and never guesses at an outcome."""

from contextlib import suppress
from datetime import datetime, timedelta

from casework.cases import states
from casework.cases.models import State as CaseState
from casework.contracts import clock
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable
from casework.contracts.reads import Stopped
from casework.operations import approvals, ledger, outcomes, patience, plans, switching, validation
from casework.operations.ledger import State
from casework.operations.models import Operation, Plan, Status
from casework.operations.shift import Shift
from casework.operations.validation import Halt
from casework.operations.wave import leave_database
from casework.telemetry import tracing

# A worker that stalls for longer than this between committing an intent and calling does not call.
SEND_WITHIN = timedelta(seconds=5)
MAX_ATTEMPTS = 8


def advance(shift: Shift, plan: Plan) -> None:
    """Take the plan as far as it can go now, and record where it stands."""
    try:
        halt = Halt(_run(shift, plan))
    except Halt as stopped:
        halt = stopped
    except Stopped as switch:
        halt = Halt(Status.HELD, str(switch))
    except Unavailable:
        halt = Halt(Status.UNAVAILABLE)
    with shift.write(shift.case(plan.case_id)):
        if halt.status == Status.UNAVAILABLE and plan.status in (Status.NEEDS_YES, Status.NEEDS_APPROVAL):
            # It is waiting in any case, so the outage is nobody's news.
            plans.set_status(shift, plan, Status(plan.status), due_at=patience.next_try(plan.since))
            return
        if halt.roles:
            approvals.request(shift, plan, halt.roles)
        plans.set_status(shift, plan, halt.status, halt.detail, due_at=_next_look(plan, halt))


def _next_look(plan: Plan, halt: Halt) -> datetime | None:
    since = plan.since if plan.status == halt.status else clock.now()
    match halt.status:
        case Status.RUNNING | Status.UNKNOWN:
            return patience.next_try(in_doubt_since(plan) or since)
        case Status.QUEUED | Status.UNAVAILABLE:
            return patience.next_try(since)
        case Status.NEEDS_APPROVAL:
            return approvals.next_expiry(plan)
        case Status.HELD:
            return clock.next_try(since, least=timedelta(minutes=1), most=timedelta(hours=1))
    return None


def in_doubt_since(plan: Plan) -> datetime | None:
    return next((step.sent_at for step in plan.steps if step.in_doubt), None)


def _run(shift: Shift, plan: Plan) -> Status:
    for operation in plan.steps:
        if operation.maybe_sent:
            outcomes.catch_up(shift, operation)
    if not plan.locks:
        with shift.lease.write():
            if not plans.lock(plan):
                return Status.QUEUED
    if plan.status == Status.HELD and (switch := validation.switch_on(shift, plan, shift.thrown)):
        expiry = approvals.next_expiry(plan)
        if expiry is None or clock.now() < expiry:
            raise Halt(Status.HELD, switch)

    for operation in plan.steps:
        if operation.in_doubt:
            _recover(shift, plan, operation)
            if operation.in_doubt:
                return Status.UNKNOWN
        elif operation.unsent:
            _attempt(shift, plan, operation)
            if not operation.confirmed:
                switching.stop_if_faulty(shift, operation.tool)
            if operation.in_doubt:
                return Status.RUNNING  # most doubts clear in seconds, before they are worth a message
        if operation.state == State.FAILED:
            raise Halt(Status.FAILED, operation.detail)
    for earlier in plan.steps[:-1]:
        # The last read-back may show that the bank has already sent an earlier refund back.
        if earlier.amount and outcomes.look_up(shift, earlier) and earlier.state == State.FAILED:
            raise Halt(Status.FAILED, earlier.detail)
    return Status.RACED if _raced(shift, plan) else Status.DONE


def _recover(shift: Shift, plan: Plan, operation: Operation) -> None:
    """Look up first. Send again only while the provider knows the key, and validation still passes."""
    answered = outcomes.look_up(shift, operation)
    if answered and operation.in_doubt and operation.sent_at and operation.attempts < MAX_ATTEMPTS:
        remembered = clock.now() - operation.sent_at < operation.call.contract.deduplicates_for / 2
        # Once a person has been called they may act on the order, so only the lookups go on.
        if (
            remembered
            and operation.tool not in shift.systems.keyless
            and not patience.run_out(operation.sent_at)
        ):
            with suppress(Halt, Stopped, Unavailable):
                _attempt(shift, plan, operation)


def _attempt(shift: Shift, plan: Plan, operation: Operation) -> None:
    case = shift.case(plan.case_id)
    roles = validation.examine(shift, plan)
    with shift.write(case):
        halt = validation.obstacle(shift, plan, roles)
        if halt is None:
            if case.state in (CaseState.INVESTIGATING, CaseState.WAITING_FOR_CUSTOMER):
                states.reach(case, CaseState.ACTION_PENDING, "authorised", actor=shift.actor)
            send_by = _commit_intent(shift, plan, operation)
    if halt:
        raise halt

    try:
        _call(shift, plan, operation, send_by)
    except Refused as refused:
        # A refusal speaks for this attempt alone.
        with shift.write(case):
            certain = operation.attempts == 1
            ledger.move(
                operation, State.FAILED if certain else State.UNKNOWN, actor=shift.actor, detail=refused.code
            )
    except OutcomeUnknown:
        with shift.write(case):
            ledger.move(operation, State.UNKNOWN, actor=shift.actor, detail="no_answer")
    if operation.in_doubt:
        outcomes.look_up(shift, operation)


def _call(shift: Shift, plan: Plan, operation: Operation, send_by: datetime) -> None:
    shift.wave.forget(
        "read_receipt",
        *shift.workspace.catalogue.reads,
        *(f"read_{step.call.contract.changes}" for step in plan.steps),
    )
    leave_database()
    if clock.now() > send_by:
        raise OutcomeUnknown
    with tracing.span("write", tool=operation.tool, operation=operation.id, case=operation.case_id):
        operation.call.send(
            shift.systems, shift.contact.customer_id, key=str(operation.id), basis=operation.basis
        )
    shift.note("tool.write", "executor", operation=operation.id, tool=operation.tool, target=operation.target)


def _commit_intent(shift: Shift, plan: Plan, operation: Operation) -> datetime:
    now = clock.now()
    operation.attempts += 1
    operation.sent_at = operation.sent_at or now
    operation.send_by = now + SEND_WITHIN
    if operation.in_doubt:
        operation.save()
        ledger.record(operation, "resending", actor=shift.actor, attempt=operation.attempts)
    else:
        ledger.pass_through(
            operation, State.AUTHORISED, actor=shift.actor, rule=operation.rule, basis=operation.basis
        )
        ledger.move(operation, State.DISPATCHING, actor=shift.actor, send_by=operation.send_by)
        plans.set_status(shift, plan, Status.RUNNING, due_at=now)
    return operation.send_by


def _raced(shift: Shift, plan: Plan) -> bool:
    """Whether someone else's refund landed between our last read and our call. No client can prevent that."""
    if not any(step.amount and step.detail != outcomes.SETTLED_BY_PERSON for step in plan.steps):
        return False
    return plans.premises([step.call for step in plan.steps], shift.lookups(), plan.steps) != plan.premises
