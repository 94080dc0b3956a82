"""Who may write to a contact's cases.

The job queue's lock is no fence: a frozen worker can wake after its job was taken over. So each turn raises
the contact's epoch, and each of its transactions first checks that nobody has raised it since. A person's
action raises it too, which is why the agent can never write over them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Exists, F, QuerySet
from django.db.models.functions import Greatest
from procrastinate.contrib.django import app
from procrastinate.contrib.django.models import ProcrastinateJob

from casework.audit import log
from casework.cases.models import Case, Contact, Conversation
from casework.contracts import clock
from casework.telemetry import tracing
from casework.tenants.actors import Actor
from casework.tenants.statements import prepared, send

TURN_JOB = "casework.turn"
NEWS_CHANNEL = "casework_news"  # tells web processes the id of a contact whose chat may have more to show
# If a job is lost, or dies unseen, the sweep starts another after this long.
WATCHDOG = timedelta(seconds=20)


class Superseded(Exception):
    """A later turn, or a person, has taken this contact over."""


class Lease:
    """The right to write to one contact's rows, and the one copy in memory of each of its cases."""

    def __init__(self, contact: Contact, actor: Actor) -> None:
        self.contact, self.actor = contact, actor
        self._cases: dict[UUID, Case] = {}
        self._conversations: dict[UUID, Conversation] = {}
        self._announced = False

    @contextmanager
    def write(self) -> Iterator[None]:
        if connection.in_atomic_block:
            yield
            return
        with log.transaction_of_events():
            epoch = send("SELECT epoch FROM cases_contact WHERE id = %s FOR NO KEY UPDATE", [self.contact.id])
            if epoch.fetchone() != (self.contact.epoch,):
                raise Superseded
            self._announced = False
            yield

    def announce(self) -> None:
        """Have open chats look again once this is committed."""
        send("SELECT pg_notify(%s, %s)", [NEWS_CHANNEL, str(self.contact.id)])
        self._announced = True

    def keep(self, case: Case) -> Case:
        return self._cases.setdefault(case.id, case)

    def kept(self) -> list[Case]:
        return list(self._cases.values())

    def case(self, case_id: UUID) -> Case:
        return self._cases.get(case_id) or self.keep(self.contact.cases.get(id=case_id))

    def conversation(self, conversation_id: UUID | None) -> Conversation:
        assert conversation_id, "only an imported case has no conversation, and none is ever worked on"
        if conversation_id not in self._conversations:
            (found,) = _conversation(self.contact.id, conversation_id)
            found.contact, self._conversations[conversation_id] = self.contact, found
        return self._conversations[conversation_id]

    def finish(self, due_at: datetime | None) -> None:
        """End the turn. If something woke the contact meanwhile, its watchdog stays set."""
        send(
            """UPDATE cases_contact
               SET unfinished_turns = 0, due_at = LEAST(%s, CASE WHEN woken THEN due_at END)
               WHERE id = %s AND epoch = %s""",
            [due_at, self.contact.id, self.contact.epoch],
        )
        if not self._announced:
            self.announce()

    def retry_at(self, due_at: datetime) -> None:
        Contact.objects.filter(id=self.contact.id, epoch=self.contact.epoch).update(due_at=due_at)


@prepared
def _conversation(contact_id: UUID, conversation_id: UUID) -> QuerySet[Conversation]:
    return Conversation.objects.filter(contact=contact_id, id=conversation_id)


def begin_turn(contact_id: UUID) -> Lease:
    (contact,) = Contact.objects.raw(
        """UPDATE cases_contact
           SET epoch = epoch + 1, unfinished_turns = unfinished_turns + 1, woken = false, due_at = %s
           WHERE id = %s RETURNING *""",
        [clock.now() + WATCHDOG, contact_id],
    )
    return Lease(contact, Actor(contact.tenant_id, "agent"))


@contextmanager
def interrupt(contact_id: UUID, *, actor: Actor) -> Iterator[Lease]:
    """A transaction in which a person acts. Any turn under way is void, and a new one follows."""
    with transaction.atomic():
        contacts = Contact.of(actor.tenant_id).filter(id=contact_id)
        contacts.update(epoch=F("epoch") + 1, unfinished_turns=0)
        yield Lease(contacts.get(), actor)
        wake(contact_id)


def wake(contact_id: UUID) -> None:
    """Ask for a turn, in the transaction that gives it something to do."""
    send(
        "UPDATE cases_contact SET woken = true, due_at = LEAST(due_at, %s) WHERE id = %s",
        [clock.now() + WATCHDOG, contact_id],
    )
    defer_turn(contact_id)


def excuse(contact_id: UUID) -> None:
    """A turn was cut short through no fault of its own, so it is not counted, and another is due."""
    Contact.objects.filter(id=contact_id).update(
        unfinished_turns=Greatest(F("unfinished_turns") - 1, 0), due_at=clock.now()
    )


def defer_turn(contact_id: UUID, *, first: bool = False) -> None:
    """One waiting job is enough: the caller has the contact's row, so that turn begins after its commit."""
    lock = str(contact_id)
    for customer_id, waiting in _in_queue(contact_id, lock):
        if first or not waiting:
            # Anyone can be any number of visitors, so they wait behind known customers.
            priority = 1 if first else 0 if customer_id else -1
            app.configure_task(TURN_JOB, lock=lock, priority=priority).defer(contact=lock, **tracing.here())


@prepared
def _in_queue(contact_id: UUID, lock: str) -> QuerySet[Contact, tuple[str, bool]]:
    waiting = Exists(ProcrastinateJob.objects.filter(lock=lock, status="todo"))
    return Contact.objects.filter(id=contact_id).values_list("customer_id", waiting)
