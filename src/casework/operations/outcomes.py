"""What became of an operation: asking the provider, for as long as the answer can still change."""

from datetime import datetime, timedelta

from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import CALL_TIMEOUT, Unavailable
from casework.operations import ledger
from casework.operations.ledger import State
from casework.operations.models import Operation
from casework.operations.shift import Shift
from casework.telemetry import tracing

SETTLED_BY_PERSON = "settled_by_person"
NOT_SENT = "not_sent"
SENT_AFTER_ALL = "sent_after_all"
SENT_AFTER_BACKUP = "sent_after_backup"
KEEP_LOOKING = timedelta(days=45)


class CannotSettle(CaseworkError):
    pass


@tracing.span("read_back")
def look_up(shift: Shift, operation: Operation) -> bool:
    """Read the outcome back and record it. Returns whether the provider answered at all."""
    try:
        outcome, answered = operation.call.look_up(shift.lookups(), str(operation.id)), True
    except Unavailable:
        outcome, answered = None, False
    with shift.write(shift.case(operation.case_id)):
        found = State(outcome.status) if outcome else State.UNKNOWN
        reference = shift.contact.unnamed(outcome.reference) if outcome else ""
        if outcome and operation.detail == NOT_SENT and found != State.FAILED:
            operation.reference, operation.detail, operation.reported = reference, SENT_AFTER_ALL, ""
            ledger.record(operation, SENT_AFTER_ALL, actor=shift.actor)
        # The table only runs forwards, so a stale answer cannot overwrite a newer one.
        elif found != operation.state and found in ledger.ALLOWED[operation.state]:
            operation.reference = reference
            ledger.pass_through(
                operation, found, actor=shift.actor, detail=outcome.detail if outcome else "not_read_back"
            )
        operation.due_at = _next_look(operation, answered) or next_watch(shift, operation)
        operation.save()
    return answered


def catch_up(shift: Shift, operation: Operation) -> None:
    """Ask about an operation that is unsent in a restored ledger, since it may have gone after the backup.

    Raises `Unavailable`, and the question then stays open.
    """
    found = operation.call.look_up(shift.lookups(), str(operation.id))
    with shift.write(shift.case(operation.case_id)):
        if found is None:
            operation.send_by = None
            operation.save(update_fields=["send_by"])
            return
        operation.sent_at = operation.send_by  # the latest that it can have been
        if operation.state != State.AUTHORISED:
            ledger.move(operation, State.AUTHORISED, actor=shift.actor, detail=SENT_AFTER_BACKUP)
        ledger.move(operation, State.DISPATCHING, actor=shift.actor, detail=SENT_AFTER_BACKUP)
    look_up(shift, operation)


def _next_look(operation: Operation, answered: bool) -> datetime | None:
    """Webhooks can be lost, so an outcome that may change is also polled. A doubt is its plan's job."""
    if operation.in_doubt or not operation.sent_at:
        return None
    if operation.state == State.PENDING or not answered:
        return clock.next_try(operation.sent_at, least=timedelta(minutes=10), most=timedelta(hours=12))
    if operation.detail == NOT_SENT:
        watched, least = KEEP_LOOKING, timedelta(minutes=10)
    elif operation.state == State.SUCCEEDED:
        watched, least = operation.call.contract.reversible_for, timedelta(days=1)
    else:
        return None
    if clock.now() >= operation.sent_at + watched:
        return None
    return clock.next_try(operation.sent_at, least=least, most=timedelta(days=3))


def is_watched(operation: Operation) -> bool:
    return operation.state == State.SUCCEEDED and bool(operation.call.contract.watched_for)


def next_watch(shift: Shift, operation: Operation) -> datetime | None:
    """Only for as long as the policy says, and not at all where it is silent."""
    if not (is_watched(operation) and operation.sent_at):
        return None
    days = shift.limits(shift.contact.profile).get(operation.call.contract.watched_for)
    if not isinstance(days, int) or clock.now() >= operation.sent_at + timedelta(days=days):
        return None
    return clock.next_try(operation.sent_at, least=timedelta(hours=1), most=timedelta(hours=6))


def settle(shift: Shift, operation: Operation, *, happened: bool, reference: str, evidence: str) -> None:
    """A person's finding on an unknown outcome. The lookups go on, and may yet prove it wrong."""
    if not operation.in_doubt or not operation.send_by or not operation.plan_id:
        raise CannotSettle(f"This operation is {operation.state}, so there is nothing to settle.")
    if not evidence.strip():
        raise CannotSettle("Say what you saw in the provider's records.")
    if happened and not reference.strip():
        raise CannotSettle("Give the provider's id for what was done.")
    if not happened and clock.now() <= operation.send_by + CALL_TIMEOUT:
        raise CannotSettle("The last attempt may still be on its way. Try again in a minute.")
    operation.evidence = evidence.strip()
    operation.reference = shift.contact.unnamed(reference.strip()[:255]) if happened else ""
    operation.due_at = clock.now() + timedelta(minutes=10)
    state, detail = (State.SUCCEEDED, SETTLED_BY_PERSON) if happened else (State.FAILED, NOT_SENT)
    ledger.move(operation, state, actor=shift.actor, detail=detail)
