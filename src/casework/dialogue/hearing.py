"""The unread messages of one conversation, and what the readers make of them."""

from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from casework.assistant import model_reader
from casework.assistant.sureness import is_sure
from casework.audit import log
from casework.cases import budgets, history, states
from casework.cases.models import Attachment, Case, Conversation, Message, State
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.dialogue import Dialogue, Move
from casework.contracts.reading import Reading
from casework.contracts.steps import Reason
from casework.contracts.turn import Words
from casework.dialogue import asking, state, stopping
from casework.documents.reading import read_all
from casework.handoff import answers, triggers
from casework.operations.shift import Shift
from casework.replies.saying import say
from casework.telemetry import tracing
from casework.tenants.actors import Actor
from casework.tenants.statements import prepared
from casework.understanding import consent
from casework.understanding.grounding import Ground
from casework.understanding.moves import Mover
from casework.understanding.triager import triager

URGENCIES = ("low", "normal", "high", "urgent")


@dataclass
class Heard:
    conversation: Conversation
    messages: list[Message]
    reading: Reading
    dialogue: Dialogue
    moves: list[Move]
    recent: list[Case]  # the contact's
    began: datetime = field(default_factory=clock.now)
    at: datetime = field(default_factory=clock.now)
    cases: list[Case] = field(default_factory=list)  # those that the messages have been filed under
    may_consult: bool = False  # there is a language model, and it has not been asked to read these
    by_model: bool = False  # the reading and the moves are its
    files: list[str] = field(default_factory=list)  # the ids of the messages' attachments

    def consult(self, shift: Shift) -> None:
        """Have the language model read the messages. If it fails, the local reading stands."""
        self.may_consult = False
        local = (self.reading, self.moves)
        if read := model_reader.read(shift, self.conversation, self.messages, self.dialogue, *local):
            (self.reading, moves), self.by_model, self.at = read, True, clock.now()
            self.moves = stopping.upheld(self.dialogue, shift.workspace.catalogue.needs, *local, moves)

    @property
    def words(self) -> Words:
        return Words(
            text="\n".join(message.text for message in self.messages), entities=self.reading.entities
        )

    @property
    def only_files(self) -> bool:
        return not self.words.text.strip()

    def file(self, shift: Shift, case: Case) -> None:
        """Put the messages in a case. They count as read once this transaction commits."""
        if case in self.cases:
            return
        if not self.cases:
            self.mark_read()
        self.cases.append(case)
        history.file(self.messages, [case.id])
        tenant, reading = case.tenant_id, self.reading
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
            **reading.model_dump(
                include={"intent", "confident", "language", "urgency", "sentiment", "answer"}
            ),
        )
        if shift.workspace.config.language_model:
            budgets.charge(case, actor=shift.actor)
        case.turns += 1
        case.notes.attach(case.notes.arriving(self.files))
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
            answers.customer_wrote(shift, case, self.messages, reading)

    def mark_read(self, *, binned: bool = False) -> None:
        for message in self.messages:
            message.unread, message.binned = False, binned
            message.save(update_fields=["unread", "binned"])
        if self.conversation.language != self.reading.language and not binned:
            self.conversation.language = self.reading.language
            self.conversation.save(update_fields=["language"])


def unread(shift: Shift) -> dict[Conversation, list[Message]]:
    waiting: dict[Conversation, list[Message]] = {}
    for message in _unread(shift.contact.id):
        waiting.setdefault(shift.conversation(message.conversation_id), []).append(message)
    return waiting


@prepared
def _unread(contact_id: UUID) -> QuerySet[Message]:
    files = Exists(Attachment.objects.filter(message=OuterRef("id")))
    found = Message.objects.filter(conversation__contact=contact_id, unread=True)
    return found.annotate(has_files=files)  # type: ignore[no-redef]


@tracing.span("triage")
def hear(shift: Shift, conversation: Conversation, messages: list[Message]) -> Heard:
    files = read_all(shift, messages)
    began, local, recent = clock.now(), triager(shift.workspace), history.recent(shift.lease)
    dialogue, profile = state.recall(shift, conversation, recent, messages), shift.contact.profile
    ground = Ground(shift.records(conversation.assurance), shift.workspace.catalogue.needs, dialogue)
    free_text = dialogue.question and dialogue.question.template.startswith("what_")  # their name may be it
    reading = local.read(
        [message.text for message in messages],
        language=conversation.language or None,
        sender=profile.name if profile and not free_text else "",
        ground=ground,
    )
    reading = consent.in_answer_to(dialogue.question, reading)
    moves = Mover(reading, dialogue, ground).moves()
    heard = Heard(conversation, messages, reading, dialogue, moves, recent, began, files=files)
    for_people = conversation.silenced or conversation.muted or reading.sensitive_topic
    heard.may_consult = bool(shift.workspace.config.language_model and moves and not for_people)
    if heard.may_consult and not is_sure(reading, moves, dialogue, ground):
        heard.consult(shift)
    return heard


def passes_to_a_person(shift: Shift, heard: Heard) -> bool:
    """An answer to a person's last words goes to their case. Returns whether it was one."""
    return not heard.conversation.muted and (_reopens(shift, heard) or _joins(shift, heard))


def _reopens(shift: Shift, heard: Heard) -> bool:
    """They had ended the case."""
    entry = heard.dialogue.current
    if not (entry and entry.stage == "settled"):
        return False
    case = shift.case(UUID(entry.case))
    if not answers.is_for_a_person(case, heard.reading):
        return False
    with shift.write(case):
        heard.file(shift, case)
        note = "The customer has answered a colleague's last message. Act on it, and reply."
        triggers.hand_off(shift, case, Reason.REPLY_OWED, note)
    return True


def _joins(shift: Shift, heard: Heard) -> bool:
    """They asked in another conversation. Their reply will come here, so the sender must be proven."""
    dialogue, conversation = heard.dialogue, heard.conversation
    busy = dialogue.agenda or dialogue.question or (dialogue.current and dialogue.current.is_open)
    if busy or conversation.assurance == Assurance.UNVERIFIED:
        return False
    if not (case := answers.asked_elsewhere(heard.recent, heard.reading)):
        return False
    with shift.write(case):
        heard.file(shift, case)
        asking.make_current(conversation, case)
        say(shift, case, "with_team", to=conversation, interim=True)
    return True
