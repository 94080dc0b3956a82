"""Delivering replies, and resolving the cases that were waiting for nothing else."""

from collections.abc import Sequence

from casework.cases import states
from casework.cases.models import State
from casework.contracts.steps import Reason
from casework.handoff import notices, ownership, triggers
from casework.operations import outbox, patience, plans
from casework.operations.models import Operation
from casework.operations.shift import Shift
from casework.rollout import switches
from casework.runner import timers
from casework.trials import staging


def recheck(shift: Shift) -> None:
    """An answer that an earlier turn could not deliver is replaced if the records now say something else."""
    if switches.ALL in shift.thrown:
        return
    waiting = [operation for parts in outbox.messages(shift) for operation in parts]
    for case in {
        shift.case(o.case_id) for o in waiting if outbox.part(o).from_reads and outbox.part(o).resolves
    }:
        finding = timers.investigate_again(shift, case)
        if finding.digest != case.notes.last_step or staging.treatment_of(finding) not in (
            "live",
            case.notes.treatment,
        ):
            with shift.write(case):
                if not triggers.resume(shift, case, "evidence_changed"):
                    outbox.withdraw(shift, outbox.undelivered(case), "evidence_changed")
                    continue
                timers.act_on(shift, case, finding)


def send_all(shift: Shift) -> None:
    for parts in outbox.messages(shift):
        message = outbox.send(shift, parts)
        with shift.lease.write():
            if message:
                outbox.confirm(shift, parts, message)
                notices.copy_unless_seen(shift, message)
                _resolve(shift, parts)
                shift.lease.announce()
            else:
                _call_for_help(shift, parts)


def _resolve(shift: Shift, parts: Sequence[Operation]) -> None:
    for case in {shift.case(operation.case_id) for operation in parts if outbox.part(operation).resolves}:
        closing = case.state in (State.ACTION_PENDING, State.WAITING_FOR_HUMAN) and not plans.current(case)
        if closing and triggers.resume(shift, case, "delivered"):
            states.move(case, State.RESOLVED, "delivered", actor=shift.actor)
            ownership.unsilence(shift, case)


def _call_for_help(shift: Shift, parts: Sequence[Operation]) -> None:
    for operation in parts:
        case = shift.case(operation.case_id)
        if outbox.part(operation).address and patience.run_out(operation.created_at):
            outbox.withdraw(shift, [operation], "too_late")
        if case.is_open and case.state != State.WAITING_FOR_HUMAN and patience.run_out(operation.created_at):
            held = operation.state == Operation.State.HELD
            triggers.hand_off(
                shift,
                case,
                Reason.AUTOMATION_STOPPED if held else Reason.SYSTEM_UNAVAILABLE,
                "A reply has not reached the customer for 20 minutes.",
                passing=outbox.part(operation).resolves,
                announce=False,
            )
