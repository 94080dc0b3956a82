"""A return that Casework opened is looked at until it is booked in, and then gets a case unasked."""

from casework.cases import history, states
from casework.cases.models import State, Timer
from casework.contracts import clock, owed
from casework.contracts.accounts import Account
from casework.contracts.ports import Unavailable
from casework.contracts.records import Order
from casework.contracts.turn import Words
from casework.contracts.worth import Worth
from casework.operations import outcomes
from casework.operations.models import Operation
from casework.operations.shift import Shift
from casework.understanding.slots.wording import Wording

NEED = "return.status"


def watch(shift: Shift, operation: Operation) -> None:
    records, waiting, unpaid = shift.lookups(), True, None
    try:
        order = records.order(operation.call.subject)
        status = {sent.id: sent.status for sent in order.returns}.get(operation.reference) if order else None
        if order and status == "received":
            worth = Worth.of(Account.of(order, records.payments()), records.payouts())
            unpaid = order if worth.left_on(owed.booked_in(worth)) else None
        waiting = status == "open"
    except Unavailable:
        pass
    with shift.write(shift.case(operation.case_id)):
        busy = bool(unpaid and not _take_up(shift, operation, unpaid))
        operation.due_at = outcomes.next_watch(shift, operation) if waiting or busy else None
        operation.save(update_fields=["due_at"])


def _take_up(shift: Shift, operation: Operation, order: Order) -> bool:
    """Not while the order has an open case, which may be about this very money."""
    if any(case.is_open and case.subject == order.id for case in history.recent(shift.lease)):
        return False
    opened, family = shift.case(operation.case_id), shift.workspace.catalogue.family(NEED)
    conversation = shift.conversation(opened.conversation_id)
    case = history.open_case(shift.lease, conversation, intent=NEED, family=family, related=opened)
    case.subject, case.language = order.id, opened.language
    case.assurance = (operation.plan or opened).assurance  # the yes to the return stands for its refund
    wish = Wording.of(opened.language).wish([*reversed(opened.notes.answers), opened.notes.request])
    case.notes.request = Words(text="", chosen=order.id, remedy=wish)
    states.move(case, State.TRIAGED, "return_received", actor=shift.actor)
    states.set_timer(case, Timer.INVESTIGATE, clock.now())
    case.save()
    return True
