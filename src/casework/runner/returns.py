"""A return gets a case unasked once the warehouse has had its say: to pay for it, or to call a person."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from casework.cases import history, states
from casework.cases.models import Case, State, Timer
from casework.contracts import clock, returns
from casework.contracts.accounts import Account
from casework.contracts.actions.sending_back import WATCH
from casework.contracts.ports import Unavailable
from casework.contracts.records import Order
from casework.contracts.turn import Words
from casework.contracts.worth import Worth
from casework.operations import outcomes
from casework.operations.models import Operation
from casework.operations.shift import Shift

NEED = "return.status"
SOON = timedelta(minutes=1)
_WAITS = (State.WAITING_FOR_CUSTOMER, State.WAITING_FOR_HUMAN)


def watch(shift: Shift, operation: Operation) -> None:
    """One that Casework opened is looked at until then. A webhook only makes the next look due."""
    cases, waiting, due = history.recent(shift.lease), True, False
    with suppress(Unavailable):
        waiting, due = _standing(shift, operation.call.subject, operation.reference, cases)
    opened = shift.case(operation.case_id)
    with shift.write(opened):
        busy = _open_on(operation.call.subject, cases) if due else []
        if due and not busy:
            assurance = (operation.plan or opened).assurance  # the yes to the return stands for its refund
            _take_up(shift, operation.call.subject, operation.reference, cases, (opened, assurance))
        operation.due_at = outcomes.next_watch(shift, operation) if waiting or busy else None
        if operation.due_at and busy and not any(case.state in _WAITS for case in busy):
            operation.due_at = clock.now() + SOON
        operation.save(update_fields=["due_at"])


def look_at_others(shift: Shift) -> None:
    """After a webhook, those that were opened elsewhere, and that the customer has asked Casework about."""
    cases = history.recent(shift.lease)
    latest = {(wish.order_id, wish.return_id): wish for wish in history.wishes(cases)}
    days = shift.limits(shift.contact.profile).get(WATCH) if latest else None
    if not isinstance(days, int):
        return
    own = {(terms.order_id, terms.return_id) for terms in shift.lookups().terms()}
    for names, wish in latest.items():
        if wish.awaited and names not in own and clock.now() - wish.at < timedelta(days=days):
            with suppress(Unavailable):
                if not _open_on(wish.order_id, cases) and _standing(shift, *names, cases)[1]:
                    with shift.lease.write():
                        _take_up(shift, *names, cases, None)


def _open_on(order_id: str, cases: Sequence[Case]) -> list[Case]:
    """These may be about the very same money, so nothing is taken up beside them."""
    return [case for case in cases if case.is_open and case.subject == order_id]


def _standing(shift: Shift, order_id: str, return_id: str, cases: Sequence[Case]) -> tuple[bool, bool]:
    """Whether the return is still awaited, and whether it calls for a case."""
    order = shift.lookups().order(order_id)
    status = {sent.id: sent.status for sent in order.returns}.get(return_id) if order else None
    if order and status == "received":
        return False, _is_owed(shift, order, return_id, cases)
    return status == "open", status == "missing"


def _is_owed(shift: Shift, order: Order, return_id: str, cases: Sequence[Case]) -> bool:
    records = shift.lookups()
    account, agreed = Account.of(order, records.payments()), records.terms()
    worth, wishes = (
        Worth.of(account, records.payouts()),
        returns.wishes_on(order, agreed, history.wishes(cases)),
    )
    sent = [sent for sent in order.returns if sent.id == return_id]
    return any(map(worth.left_on, returns.unpaid(account, worth, agreed, wishes, sent))) or any(
        returns.difference_due(account, worth, t) for t in agreed if t.return_id == return_id
    )


def _take_up(
    shift: Shift, order_id: str, return_id: str, cases: list[Case], opened: tuple[Case, str] | None
) -> None:
    """Where no yes stands behind the wish, it goes on from the case that heard it, and is trusted no more."""
    said = [
        wish for wish in history.wishes(cases) if (wish.order_id, wish.return_id) == (order_id, return_id)
    ]
    if opened is None or (said and not said[-1].proved):
        heard_in = next(case for case in cases if said[-1] in case.notes.wishes)
        opened = heard_in, heard_in.assurance
    earlier, assurance = opened
    conversation, family = shift.conversation(earlier.conversation_id), shift.workspace.catalogue.family(NEED)
    case = history.open_case(shift.lease, conversation, intent=NEED, family=family, related=earlier)
    case.subject, case.language, case.assurance = order_id, earlier.language, assurance
    case.notes.request = Words(text="", chosen=order_id, booked_in=return_id)
    states.move(case, State.TRIAGED, "return_received", actor=shift.actor)
    states.set_timer(case, Timer.INVESTIGATE, clock.now())
    case.save()
    cases.insert(0, case)
