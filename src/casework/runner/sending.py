"""Delivering replies, and resolving the cases that were waiting for nothing else."""

from collections.abc import Sequence
from functools import partial

from casework.assistant import translating
from casework.cases import states
from casework.cases.models import State
from casework.contracts.steps import Reason
from casework.handoff import notices, ownership, screening, triggers
from casework.knowledge import retrieval
from casework.operations import outbox, patience, plans
from casework.operations.models import Operation
from casework.operations.shift import Shift
from casework.replies import saying
from casework.rollout import switches
from casework.runner import timers
from casework.trials import restaging, staging

_NOTICES = ("handoff", "with_team")
_UNDELIVERED = "A reply has not reached the customer for 20 minutes."


def recheck(shift: Shift) -> None:
    """An answer that an earlier turn could not deliver is replaced if the records now say something else."""
    if switches.ALL in shift.thrown:
        return
    waiting = [operation for parts in outbox.messages(shift) for operation in parts]
    for case in {shift.case(o.case_id) for o in waiting if _cites_what_is_withdrawn(shift, o)}:
        with shift.write(case):
            restaging.restart(shift, case, "evidence_changed")
        waiting = [operation for operation in waiting if operation.case_id != case.id]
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


def _cites_what_is_withdrawn(shift: Shift, operation: Operation) -> bool:
    """An answer that a person accepted is not worked out again, but its sources must still stand."""
    part = outbox.part(operation)
    if part.from_reads or part.staff_id or part.claims or not part.resolves:
        return False
    return not retrieval.still_stand(shift.release, shift.case(operation.case_id).notes.cited)


def send_all(shift: Shift) -> None:
    translating.translate_replies(shift)
    waiting = list(outbox.in_order(shift))
    while [o for parts in waiting for o in parts if not o.attempts and _withhold(shift, o)]:
        waiting = list(outbox.in_order(shift))
    delayed: list[Operation] = []
    for parts in waiting:
        ahead = next((earlier for earlier in delayed if outbox.holds_up(earlier, parts[0])), None)
        if ahead and outbox.is_due(parts):
            with shift.lease.write():
                Operation.objects.filter(id__in=[o.id for o in parts]).update(due_at=ahead.due_at)
                _call_for_help(shift, parts)
        elif outbox.is_due(parts):
            _send(shift, parts)
        delayed += parts


def _withhold(shift: Shift, operation: Operation) -> bool:
    """A person's reply was checked as they sent it, and a step-up mail holds only its secret."""
    part, case = outbox.part(operation), shift.case(operation.case_id)
    if part.goes_alone or not (found := screening.findings(shift, case, part.text)):
        return False
    with shift.write(case):
        operation.arguments = operation.arguments | {"text": screening.without_cards(shift, case, part.text)}
        outbox.withdraw(shift, [operation], screening.WITHHELD)
        kinds = " and ".join(dict.fromkeys(finding.what for finding in found))
        note = f"The reply “{part.template}” was not sent, because it holds {kinds}. Answer the customer."
        case = triggers.workable(shift, case)
        # Were the notice itself at fault, announcing this would never end.
        triggers.hand_off(shift, case, Reason.REPLY_OWED, note, announce=part.template not in _NOTICES)
        return True


def _send(shift: Shift, parts: Sequence[Operation]) -> None:
    message = outbox.send(shift, parts, partial(saying.framed, shift, parts[0]))
    with shift.lease.write():
        if message:
            outbox.confirm(shift, parts, message)
            notices.copy_unless_seen(shift, message)
            _arrived_after_all(shift, parts[0])
            _resolve(shift, parts)
            shift.lease.announce()
        else:
            _call_for_help(shift, parts)


def _arrived_after_all(shift: Shift, operation: Operation) -> None:
    if outbox.part(operation).staff_id and patience.run_out(operation.created_at):
        case = shift.case(operation.case_id)
        for handoff in triggers.open_handoffs(case):
            if handoff.note == _UNDELIVERED and handoff.passing:
                triggers.end(shift, handoff)
        if case.state == State.WAITING_FOR_HUMAN and not triggers.with_person(case):
            states.move(case, State.ACTION_PENDING, "delivered", actor=shift.actor)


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
        # A person's reply counted as the promised answer, so their case has no deadline until this gives one.
        by_staff = bool(outbox.part(operation).staff_id)
        unwatched = by_staff or case.state != State.WAITING_FOR_HUMAN
        if case.is_open and unwatched and patience.run_out(operation.created_at):
            held = operation.state == Operation.State.HELD
            triggers.hand_off(
                shift,
                case,
                Reason.AUTOMATION_STOPPED if held else Reason.SYSTEM_UNAVAILABLE,
                _UNDELIVERED,
                passing=by_staff or outbox.part(operation).resolves,
                announce=False,
            )
