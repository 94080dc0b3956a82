"""The unread messages of one conversation, and what triage makes of them."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from uuid import UUID

from django.db.models import QuerySet

from casework.audit import log
from casework.cases import budgets, history, states
from casework.cases.models import Case, Conversation, Message, State
from casework.contracts import clock
from casework.contracts.reading import Entities, Need, Reading
from casework.contracts.turn import Words
from casework.dialogue import guessing, rereading
from casework.handoff import owed, triggers
from casework.operations.shift import Shift
from casework.telemetry import tracing
from casework.tenants.actors import Actor
from casework.tenants.statements import prepared
from casework.understanding.triager import Triager
from casework.workspace.folder import Workspace

URGENCIES = ("low", "normal", "high", "urgent")


@lru_cache(maxsize=32)
def triager(workspace: Workspace) -> Triager:
    return _shared(json.dumps([workspace.examples, workspace.config.sensitive_topics]))


@lru_cache(maxsize=32)
def _shared(learned: str) -> Triager:
    """Most releases, and most tenants, have the same examples, and each triager holds some 20 MB."""
    examples, topics = json.loads(learned)
    return Triager(examples, sensitive_topics=topics)


@dataclass
class Heard:
    conversation: Conversation
    messages: list[Message]
    reading: Reading
    names_goods: bool = False  # a message that triage took for no need speaks of something that they ordered
    began: datetime = field(default_factory=clock.now)
    at: datetime = field(default_factory=clock.now)
    cases: list[Case] = field(default_factory=list)  # those that the messages have been filed under

    @property
    def language(self) -> str:
        """The customer's own, also where the language model has made it readable as English."""
        return (self.conversation.guess and self.conversation.guess.language) or self.reading.language

    @property
    def words(self) -> Words:
        return Words(
            text="\n".join(message.text for message in self.messages), entities=self.reading.entities
        )

    def words_for(self, need: Need, among: int) -> Words:
        """The part that states one of several needs, so that each finds its own order."""
        if among == 1:
            return self.words
        found = self.reading.entities
        own = Entities(
            references=tuple(reference for reference in found.references if reference in need.text),
            amounts=tuple(amount for amount in found.amounts if str(int(amount.value)) in need.text),
            emails=found.emails,
        )
        return Words(text=need.text, entities=own)

    def file(self, shift: Shift, case: Case) -> None:
        """Put the messages in a case. They count as read once this transaction commits."""
        if case in self.cases:
            return
        if not self.cases:
            self.mark_read()
        self.cases.append(case)
        history.file(self.messages, [case.id])
        tenant, reading = case.tenant_id, self.reading.model_copy(update={"language": self.language})
        for message in self.messages:
            log.record(
                case.id,
                "message.received",
                actor=Actor(tenant, "gateway"),
                at=message.at,
                message=message.public_id,
                channel=self.conversation.channel,
                assurance=message.assurance,
            )
        log.record(
            case.id,
            "case.triaged",
            actor=Actor(tenant, "triage"),
            at=self.at,
            ms=round((self.at - self.began).total_seconds() * 1000),
            secondary_intents=reading.secondary_intents,
            confidence=round(reading.confidence, 3),
            release=shift.release.name,
            **reading.model_dump(include={"intent", "confident", "language", "urgency", "sentiment"}),
        )
        if shift.workspace.config.language_model:
            budgets.charge(case, actor=shift.actor)
        case.turns += 1
        case.language, case.notes.reading = reading.language, reading
        case.urgency = (
            reading.urgency if case.turns == 1 else max(case.urgency, reading.urgency, key=URGENCIES.index)
        )
        if case.state == State.NEW:
            states.move(case, State.TRIAGED, "triaged", actor=shift.actor, at=self.at)
            states.move(case, State.INVESTIGATING, "triaged", actor=shift.actor, at=self.at)
        else:
            if case.state == State.RESOLVED:
                case.due_at = clock.now() + states.IDLE
            case.save()
        if case.state == State.WAITING_FOR_HUMAN:
            thanks = reading.confident and reading.intent == "thanks" and not reading.dissatisfied
            bare = bool(reading.answer) and all(need.intent in owed.NO_REQUEST for need in reading.needs)
            triggers.customer_wrote(shift, case, self.messages, thanks=thanks, yes_or_no=bare)

    def mark_read(self, *, binned: bool = False) -> None:
        for message in self.messages:
            message.unread, message.binned = False, binned
            message.save(update_fields=["unread", "binned"])
        if self.conversation.language != self.language and not binned:
            self.conversation.language = self.language
            self.conversation.save(update_fields=["language"])


def unread(shift: Shift) -> dict[Conversation, list[Message]]:
    waiting: dict[Conversation, list[Message]] = {}
    for message in _unread(shift.contact.id):
        waiting.setdefault(shift.conversation(message.conversation_id), []).append(message)
    return waiting


@prepared
def _unread(contact_id: UUID) -> QuerySet[Message]:
    return Message.objects.filter(conversation__contact=contact_id, unread=True)


@tracing.span("triage")
def hear(shift: Shift, conversation: Conversation, messages: list[Message]) -> Heard:
    began, texts = clock.now(), [message.text for message in messages]
    local = triager(shift.workspace)
    reading = local.read(texts, language=conversation.language or None)
    reading, names_goods = rereading.with_records(
        shift.records(conversation.assurance), texts, reading, local
    )
    reading = guessing.read(shift, conversation, messages, reading, local)
    return Heard(conversation, messages, reading, names_goods, began)
