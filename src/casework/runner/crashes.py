"""A contact whose turns keep dying goes to a person, by a path that does as little as it can."""

import logging
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q

from casework.cases import history, states
from casework.cases.models import Case, Message, State
from casework.contracts import clock
from casework.contracts.steps import Reason
from casework.dialogue import asking, hearing
from casework.handoff import triggers
from casework.operations import plans
from casework.operations.shift import Shift
from casework.replies.saying import say
from casework.runner import sending

logger = logging.getLogger(__name__)

MAX_UNFINISHED_TURNS = 5
PUT_OFF = timedelta(hours=1)
NOTE = "The agent crashed each time that it tried this case. The worker's log has the cause."


def give_up(shift: Shift) -> None:
    contact, now = shift.contact, clock.now()
    with shift.lease.write():
        stuck = _cases_for_unread(shift)
        due = Q(due_at__lte=now)
        # Besides what is due, a turn follows whatever has changed since its case last heard.
        for plan in contact.plans.filter(due | ~Q(reported__startswith=F("status")), settled=False):
            stuck.add(shift.case(plan.case_id))
            plans.withdraw(shift, plan, "crashed")
        untold = Q(plan__settled=True, sent_at__isnull=False) & ~Q(reported=F("state"))
        stuck.update(shift.case(operation.case_id) for operation in contact.operations.filter(due | untold))
        stuck.update(map(shift.lease.keep, contact.cases.filter(due)))
        # What was sent must still be looked up, so it is put off and not dropped.
        for rows in (contact.plans, contact.operations, contact.cases):
            rows.filter(due).update(due_at=now + PUT_OFF)
        for case in stuck:
            _hand_off(shift, triggers.workable(shift, case))
    if contact.unfinished_turns == MAX_UNFINISHED_TURNS + 1:
        sending.send_all(shift)


def _cases_for_unread(shift: Shift) -> set[Case]:
    cases = set()
    for conversation, messages in hearing.unread(shift).items():
        case = shift.case(conversation.current_id) if conversation.current_id else None
        if case is None or not case.is_open:
            case = history.open_case(shift.lease, conversation, intent="unclear", family="unclear")
        case.messages.add(*messages)
        Message.objects.filter(id__in=[message.id for message in messages]).update(unread=False)
        asking.make_current(conversation, case)
        cases.add(case)
    return cases


def _hand_off(shift: Shift, case: Case) -> None:
    told = case.state == State.WAITING_FOR_HUMAN
    states.set_timer(case, None)
    triggers.hand_off(shift, case, Reason.REPEATED_FAILURE, NOTE, announce=False)
    if not told:
        try:
            with transaction.atomic():
                say(shift, case, "handoff", {"respond_by": triggers.open_handoffs(case)[0].respond_by})
        except Exception:  # the fault may be in this very template, and the handoff must stand
            logger.exception("The handoff of %s could not be announced", case.reference)
