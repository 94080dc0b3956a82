"""Replies as operations. Each case adds its part, and the parts for one conversation go as one message."""

from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from itertools import groupby
from uuid import UUID, uuid4

from django.db.models import Count, Q, QuerySet

from casework.cases import history
from casework.cases.models import Case, Contact, Message
from casework.contracts import clock
from casework.contracts.messages import SEND_REPLY
from casework.contracts.ports import Outgoing, Unavailable
from casework.contracts.records import Record
from casework.operations import ledger, patience, ports
from casework.operations.ledger import State
from casework.operations.models import Operation
from casework.operations.shift import Shift
from casework.operations.wave import leave_database
from casework.rollout import switches
from casework.telemetry import tracing
from casework.tenants import keys
from casework.tenants.statements import prepared

# A message that its channel will never take must not silence the conversation for good.
HOLDS_UP_FOR = timedelta(days=1)


class Part(Record):
    text: str
    template: str = ""
    choices: tuple[str, ...] = ()
    resolves: bool = False  # its delivery is all that the case still waits for
    from_reads: bool = False  # it says what a procedure found, which may be out of date by a later attempt
    claims: bool = False  # it says that an operation was done
    interim: bool = False  # it says where the work stands, so it is dropped once the work moves on
    last: bool = False  # a question or an announcement, which ends the message
    staff_id: int | None = None
    language: str = ""  # set once the language model has been asked to translate it
    # A step-up mail goes by itself to this address, and never into the transcript.
    address: str = ""
    subject: str = ""
    secret: str = ""  # that a yes to this mail must return

    @property
    def goes_alone(self) -> bool:
        return bool(self.staff_id or self.address)


def part(operation: Operation) -> Part:
    return Part.model_validate(operation.arguments)


UNDELIVERED = Q(tool=SEND_REPLY, state__in=(State.AUTHORISED, State.HELD, State.DISPATCHING, State.UNKNOWN))


def undelivered(owner: Contact | Case) -> list[Operation]:
    """Oldest first."""
    return _undelivered(owner.id)


@prepared
def _undelivered(owner_id: UUID) -> QuerySet[Operation]:
    return Operation.objects.filter(Q(contact=owner_id) | Q(case=owner_id), UNDELIVERED).order_by("position")


@prepared
def _how_many(contact_id: UUID) -> QuerySet[Contact, int]:
    return Contact.objects.filter(id=contact_id).values_list(Count("operations"), flat=True)


def queue(shift: Shift, case: Case, conversation_id: UUID, content: Part) -> None:
    arguments = content.model_dump(mode="json")
    operation = Operation.objects.create(
        tenant_id=case.tenant_id,
        key_id=case.key_id,
        case=case,
        contact=shift.contact,
        release=shift.release,
        position=_how_many(shift.contact.id)[0],
        tool=SEND_REPLY,
        arguments=arguments,
        digest=keys.digest("calls", arguments),
        target=str(conversation_id),
        state=State.AUTHORISED,
        created_at=clock.now(),
        due_at=clock.now(),
    )
    ledger.record(
        operation, "authorised", actor=shift.actor, template=content.template, release=shift.release.name
    )


def withdraw(shift: Shift, operations: Sequence[Operation], why: str) -> None:
    for operation in operations:
        operation.due_at = None
        ledger.move(
            operation, State.WITHDRAWN if operation.unsent else State.FAILED, actor=shift.actor, detail=why
        )


def drop_interim(shift: Shift, case: Case) -> None:
    """Only where the next news will go. Any other conversation would be left with no answer at all."""
    waiting = [operation for operation in undelivered(case) if operation.target == str(case.conversation_id)]
    withdraw(shift, [operation for operation in waiting if part(operation).interim], "overtaken")


def in_order(shift: Shift) -> Iterator[list[Operation]]:
    """The undelivered messages, oldest first. Parts that were once tried together stay together."""
    # Step-up mail goes last, so that the time a reply takes does not tell whether an address is known.
    waiting = sorted(undelivered(shift.contact), key=lambda o: (bool(part(o).address), o.target, o.position))
    for _, group in groupby(waiting, key=lambda o: (o.target, o.reference, part(o).goes_alone and o.id)):
        parts = list(group)
        yield sorted(parts, key=lambda operation: part(operation).last)


def is_due(parts: Sequence[Operation]) -> bool:
    """One that has never been tried was waiting only for a switch, or for the message before it."""
    return any(o.unsent or (o.due_at and o.due_at <= clock.now()) for o in parts)


def messages(shift: Shift) -> Iterator[list[Operation]]:
    return filter(is_due, in_order(shift))


def holds_up(earlier: Operation, later: Operation) -> bool:
    """Replies arrive in the order of writing. The agent's, which a switch can hold, delay no person's."""
    first, second = part(earlier), part(later)
    in_line = earlier.target == later.target and not (first.address or second.address)
    recent = clock.now() - earlier.created_at < HOLDS_UP_FOR
    return in_line and recent and earlier.in_doubt and bool(first.staff_id or not second.staff_id)


@tracing.span("reply")
def send(shift: Shift, parts: Sequence[Operation], frame: Callable[[str], str]) -> Outgoing | None:
    """Make one attempt. A message that comes back was accepted by its channel, and `confirm` must follow."""
    conversation = shift.conversation(UUID(parts[0].target))
    message = Outgoing(
        id=parts[0].reference or str(uuid4()),
        conversation_id=str(conversation.id),
        channel=conversation.channel,
        text=frame("\n\n".join(dict.fromkeys(part(operation).text for operation in parts))),
        choices=[choice for operation in parts for choice in part(operation).choices],
        address=part(parts[0]).address,
        subject=part(parts[0]).subject,
        secret=next(filter(None, (part(operation).secret for operation in reversed(parts))), ""),
    )
    with shift.lease.write():
        by_agent = part(parts[0]).staff_id is None
        switch = switches.holding(switches.thrown(conversation.tenant_id), SEND_REPLY) if by_agent else ""
        for operation in parts:
            _begin(shift, operation, message.id, switch)
    if switch:
        return None
    leave_database()
    try:
        ports.wired().deliver(message)
    except Unavailable:
        with shift.lease.write():
            for operation in parts:
                operation.due_at = patience.next_try(operation.created_at)
                ledger.move(operation, State.UNKNOWN, actor=shift.actor, detail="not_accepted")
        return None
    return message


def _begin(shift: Shift, operation: Operation, message_id: str, switch: str) -> None:
    if switch:
        operation.due_at = clock.next_try(
            operation.created_at, least=timedelta(minutes=1), most=timedelta(hours=1)
        )
        operation.save(update_fields=["due_at"])
        if operation.state == State.AUTHORISED:
            ledger.move(operation, State.HELD, actor=shift.actor, detail=switch)
        return
    operation.attempts += 1
    operation.reference, operation.sent_at = message_id, operation.sent_at or clock.now()
    if operation.state == State.HELD:
        ledger.move(operation, State.AUTHORISED, actor=shift.actor)
    if operation.state == State.AUTHORISED:
        ledger.move(operation, State.DISPATCHING, actor=shift.actor)


def confirm(shift: Shift, parts: Sequence[Operation], message: Outgoing) -> None:
    for operation in parts:
        operation.due_at = None
        ledger.move(operation, State.SUCCEEDED, actor=shift.actor, template=part(operation).template)
    if not message.address:
        _store(shift, parts, message)


def _store(shift: Shift, parts: Sequence[Operation], message: Outgoing) -> None:
    """Put the message where its customer can read it."""
    staff_id = part(parts[0]).staff_id
    stored = Message.objects.create(
        tenant_id=parts[0].tenant_id,
        key_id=parts[0].key_id,
        public_id=message.id,
        conversation_id=message.conversation_id,
        author=Message.Author.STAFF if staff_id else Message.Author.AGENT,
        staff_id=staff_id,
        text=message.text,
        choices=list(message.choices),
        at=clock.now(),
    )
    history.file([stored], {operation.case_id for operation in parts})
