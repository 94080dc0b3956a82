"""One turn: do whatever this contact's rows say is due.

A turn keeps nothing in memory that matters. Messages, approvals, webhooks and timers all just write a row and
ask for a turn, so one that dies at any instruction is made good by the next.
"""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import OperationalError
from django.db.models import F, Min, Q

from casework.cases import leases
from casework.cases.models import State
from casework.contracts import clock
from casework.operations import executor, outbox, outcomes
from casework.operations.models import SEND_REPLY, Status
from casework.operations.shift import Shift
from casework.runner import asking, briefing, crashes, following, hearing, sending, timers
from casework.runner.listening import Listener

logger = logging.getLogger(__name__)


def run(contact_id: UUID) -> None:
    shift = Shift(leases.begin_turn(contact_id))
    try:
        if shift.contact.unfinished_turns > crashes.MAX_UNFINISHED_TURNS:
            crashes.give_up(shift)
        else:
            _work(shift)
        shift.lease.finish(_next_due(shift))
    except leases.Superseded:
        logger.info("The turn for contact %s was taken over", contact_id)
    except OperationalError:
        raise  # the watchdog that the turn began by setting brings it back
    except Exception:
        shift.lease.retry_at(clock.now() + timedelta(seconds=2**shift.contact.unfinished_turns))
        raise


def _work(shift: Shift) -> None:
    if customer := shift.contact.proved_to_be_id:
        with shift.lease.write():
            leases.wake(customer)  # a message may have arrived just as its conversation changed hands
    news = _read_webhooks(shift)
    _follow_operations(shift)
    sending.recheck(shift)

    unread = hearing.unread(shift)
    for conversation, messages in unread.items():
        Listener(shift, hearing.hear(shift, conversation, messages)).listen()
    for case_id in shift.contact.cases.filter(due_at__lte=clock.now()).values_list("id", flat=True):
        timers.fire(shift, shift.case(case_id))
    _advance_plans(shift)
    for conversation in unread:
        if case := asking.put_off(shift, conversation):
            timers.act_on(shift, case, timers.investigate_again(shift, case))
            _advance_plans(shift)
    sending.send_all(shift)
    timers.pass_on_strays(shift)

    if shift.workspace.config.language_model:
        briefing.brief(shift, hearing.triager(shift.workspace))  # last, so that no customer waits for it
    if news:
        for case in shift.contact.cases.filter(state=State.WAITING_FOR_HUMAN):
            following.refresh_facts(shift, shift.lease.keep(case))


def _read_webhooks(shift: Shift) -> bool:
    """A webhook only makes operations and plans due, so the order and number of them do not matter."""
    contact, now = shift.contact, clock.now()
    ids = list(contact.webhooks.filter(unread=True).values_list("id", flat=True))
    if ids:
        with shift.lease.write():
            contact.webhooks.filter(id__in=ids).update(unread=False)
            contact.plans.filter(settled=False).update(due_at=now)
            watched = Q(state__in=["pending", "succeeded"], amount__isnull=False) | Q(
                detail=outcomes.NOT_SENT
            )
            contact.operations.filter(watched).update(due_at=now)
    return bool(ids)


def _follow_operations(shift: Shift) -> None:
    writes = shift.contact.operations.exclude(tool=SEND_REPLY).exclude(sent_at=None)
    # Before a delayed reply says that something was done, look again.
    delayed = outbox.undelivered(shift.contact).filter(Q(due_at__lte=clock.now()) | Q(state="held"))
    retold = Q(case__in=delayed.values("case"))
    untold = Q(plan__settled=True) & ~Q(reported=F("state"))
    for operation in writes.filter(
        Q(due_at__lte=clock.now()) | retold & Q(due_at__isnull=False) | untold
    ).select_related("plan"):
        if operation.due_at:
            outcomes.look_up(shift, operation)
        if operation.plan and operation.plan.settled and operation.reported != operation.state:
            following.follow_operation(shift, operation)


def _advance_plans(shift: Shift) -> None:
    # A plan that holds a lock goes first, so that one queued behind it can start in this same turn.
    for plan in shift.contact.plans.filter(settled=False).order_by("-locks", "created_at"):
        due = plan.status in (Status.HELD, Status.QUEUED) or (plan.due_at and plan.due_at <= clock.now())
        if plan.under_way and due:
            executor.advance(shift, plan)
        following.follow_plan(shift, plan)


def _next_due(shift: Shift) -> datetime | None:
    contact = shift.contact
    timed = (contact.cases.all(), contact.plans.filter(settled=False), contact.operations.all())
    return min(filter(None, (rows.aggregate(due=Min("due_at"))["due"] for rows in timed)), default=None)
