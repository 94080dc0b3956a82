"""One turn: do whatever this contact's rows say is due.

A turn keeps nothing in memory that matters. Messages, approvals, webhooks and timers all just write a row and
ask for a turn, so one that dies at any instruction is made good by the next.
"""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import OperationalError
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Least

from casework.assistant import briefing
from casework.cases import leases
from casework.cases.models import Case, Contact, State
from casework.contracts import clock
from casework.contracts.actions.sending_back import SENDING_BACK
from casework.contracts.messages import SEND_REPLY
from casework.dialogue import asking, following, hearing
from casework.dialogue.apply import Listener
from casework.documents import checking
from casework.operations import executor, outbox, outcomes, plans, webhooks
from casework.operations.models import Operation, Plan, Status, Webhook
from casework.operations.shift import Shift
from casework.runner import crashes, returns, sending, timers
from casework.tenants.statements import prepared
from casework.understanding import words
from casework.understanding.triager import triager

logger = logging.getLogger(__name__)


def run(contact_id: UUID) -> None:
    shift = Shift(leases.begin_turn(contact_id))
    try:
        if shift.contact.unfinished_turns > crashes.MAX_UNFINISHED_TURNS:
            crashes.give_up(shift)
        else:
            with words.adding(shift.workspace.words):
                _work(shift)
        shift.lease.finish(*_next_due(contact_id))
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
    watched = _follow_operations(shift)
    sending.recheck(shift)

    for conversation, messages in hearing.unread(shift).items():
        heard = hearing.hear(shift, conversation, messages)
        if not hearing.passes_to_a_person(shift, heard):
            Listener(shift, heard).listen()
    # After the messages, which may say how a return is to be paid.
    for operation in watched:
        returns.watch(shift, operation)
    if of_returns := [id for id, kind in news.items() if kind == webhooks.OF_A_RETURN]:
        returns.look_at_others(shift)
        with shift.lease.write():  # only now, since those returns have no due time to outlast a crash
            shift.contact.webhooks.filter(id__in=of_returns).update(unread=False)
    timers.fire_due(shift)
    _advance_plans(shift)
    taken_up: set[Case] = set()
    while (case := asking.next_up(shift)) and case not in taken_up:
        taken_up.add(case)
        timers.act_on(shift, case, timers.investigate_again(shift, case))
        _advance_plans(shift)
    sending.send_all(shift)
    timers.pass_on_strays(shift)
    for case in shift.lease.kept():
        if case.notes.files and case.notes.bookings is None and shift.contact.customer_id:
            checking.look_up(shift, case)

    if shift.workspace.config.language_model:
        briefing.brief(shift, triager(shift.workspace))  # last, so that no customer waits for it
    if news:
        for case in shift.contact.cases.filter(state=State.WAITING_FOR_HUMAN):
            following.refresh_facts(shift, shift.lease.keep(case))


def _read_webhooks(shift: Shift) -> dict[int, str]:
    """Returns the kind of each. They only make things due, so their order and number do not matter."""
    contact, now = shift.contact, clock.now()
    if unread := dict(_unread_webhooks(contact.id)):
        with shift.lease.write():
            contact.webhooks.filter(id__in=unread).exclude(kind=webhooks.OF_A_RETURN).update(unread=False)
            contact.plans.filter(settled=False).update(due_at=now)
            watched = Q(state__in=["pending", "succeeded"], amount__isnull=False) | Q(
                detail=outcomes.NOT_SENT
            )
            if webhooks.OF_A_RETURN in unread.values():
                watched |= Q(tool__in=SENDING_BACK, state="succeeded", due_at__isnull=False)
            contact.operations.filter(watched).update(due_at=now)
    return unread


@prepared
def _unread_webhooks(contact_id: UUID) -> QuerySet[Webhook, tuple[int, str]]:
    return Webhook.objects.filter(contact=contact_id, unread=True).values_list("id", "kind")


@prepared
def _writes_to_follow(contact_id: UUID, now: datetime) -> QuerySet[Operation]:
    own = Operation.objects.filter(contact=contact_id)
    # Before a delayed reply says that something was done, look again.
    delayed = own.filter(outbox.UNDELIVERED, Q(due_at__lte=now) | Q(state="held"))
    retold = Q(case__in=delayed.values("case"), due_at__isnull=False)
    untold = Q(plan__settled=True) & ~Q(reported=F("state"))
    return own.exclude(tool=SEND_REPLY).exclude(sent_at=None).filter(Q(due_at__lte=now) | retold | untold)


def _follow_operations(shift: Shift) -> list[Operation]:
    """Returns those whose return is due for a look."""
    watched = []
    for operation in _writes_to_follow(shift.contact.id, clock.now()):
        if operation.due_at and outcomes.is_watched(operation):
            watched.append(operation)
        elif operation.due_at:
            outcomes.look_up(shift, operation)
        if operation.plan and operation.plan.settled and operation.reported != operation.state:
            following.follow_operation(shift, operation)
    return watched


def _advance_plans(shift: Shift) -> None:
    # A plan that holds a lock goes first, so that one queued behind it can start in this same turn.
    for plan in sorted(plans.unsettled(shift.contact), key=lambda plan: not plan.locks):
        due = plan.status in (Status.HELD, Status.QUEUED) or (plan.due_at and plan.due_at <= clock.now())
        if plan.under_way and due:
            executor.advance(shift, plan)
        following.follow_plan(shift, plan)


@prepared
def _next_due(contact_id: UUID) -> QuerySet[Contact, datetime | None]:
    timed = (Case.objects.all(), Plan.objects.filter(settled=False), Operation.objects.all())
    firsts = (rows.filter(contact=contact_id).order_by("due_at").values("due_at")[:1] for rows in timed)
    return Contact.objects.filter(id=contact_id).values_list(Least(*firsts), flat=True)
