"""The state table, enforced in one place."""

from datetime import datetime, timedelta

from casework.audit import log
from casework.cases.models import Case, State, Timer
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.tenants.actors import Actor

SILENCE = timedelta(hours=72)
IDLE = timedelta(days=7)
REOPEN_WINDOW = timedelta(days=14)
MERGED = "merged"  # the family of a case that a person has merged into its `related` one

ALLOWED: dict[str, set[State]] = {
    State.NEW: {State.TRIAGED, State.WAITING_FOR_HUMAN},
    State.TRIAGED: {State.INVESTIGATING, State.WAITING_FOR_HUMAN},
    State.INVESTIGATING: {State.WAITING_FOR_CUSTOMER, State.ACTION_PENDING, State.WAITING_FOR_HUMAN},
    State.WAITING_FOR_CUSTOMER: {State.INVESTIGATING, State.CLOSED, State.WAITING_FOR_HUMAN},
    State.WAITING_FOR_HUMAN: {State.ACTION_PENDING, State.RESOLVED, State.INVESTIGATING},
    State.ACTION_PENDING: {State.RESOLVED, State.INVESTIGATING, State.WAITING_FOR_HUMAN},
    State.RESOLVED: {State.CLOSED, State.INVESTIGATING},
    State.CLOSED: {State.INVESTIGATING},
}


class IllegalMove(CaseworkError):
    pass


def can_continue(case: Case) -> bool:
    """Whether new work may join this case, instead of going to a linked one."""
    ended = case.resolved_at or case.closed_at
    recent = case.is_open or ended is None or clock.now() - ended <= REOPEN_WINDOW
    return recent and not case.imported and not case.erased and case.family != MERGED


def move(case: Case, to: State, reason: str, *, actor: Actor, at: datetime | None = None) -> None:
    was = State(case.state)
    if to not in ALLOWED[was] or (was == State.CLOSED and not can_continue(case)):
        raise IllegalMove(f"{case.reference} cannot go from {was} to {to}.")
    now = clock.now()
    if to == State.INVESTIGATING and not case.is_open:
        case.reopen_count += 1
        case.resolved_at = case.closed_at = None
    case.state, case.changed_at = to, now
    set_timer(case, None)
    if to == State.WAITING_FOR_CUSTOMER:
        set_timer(case, Timer.SILENCE, now + SILENCE)
    else:
        case.notes.question = None
    if to == State.RESOLVED:
        case.resolved_at = now
        set_timer(case, Timer.IDLE, now + IDLE)
    if to == State.CLOSED:
        case.closed_at = now
    case.save()
    log.record(case.id, "state.changed", actor=actor, at=at, was=was, to=to, reason=reason)


def reach(case: Case, to: State, reason: str, *, actor: Actor) -> None:
    """Move to a state unless already there, by way of INVESTIGATING where the table has no direct step."""
    if case.state != to:
        if to not in ALLOWED[case.state]:
            move(case, State.INVESTIGATING, reason, actor=actor)
        move(case, to, reason, actor=actor)


def set_timer(case: Case, timer: Timer | None, due_at: datetime | None = None) -> None:
    case.timer, case.due_at = timer or "", due_at
