"""The model reader: one call that gives a turn's moves. It may stop a yes, and never supplies one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from babel import localedata

from casework.assistant.consulting import MAX_CHARACTERS, Consultant
from casework.assistant.pointing import Checker, Moves, Said
from casework.assistant.scene import Scene
from casework.cases.models import Conversation, Message
from casework.contracts.dialogue import (
    IS_THAT_IT,
    OFFER,
    VAGUE,
    Amend,
    Aside,
    AskForPerson,
    Complain,
    Confirm,
    Decline,
    Dialogue,
    Entry,
    Fill,
    Move,
    Question,
    Settled,
    Start,
    Unplaced,
    Withdraw,
)
from casework.contracts.needs import OTHER, PERSON, QUESTION, SOCIAL, SPAM, UNCLEAR, Kind, Need, among
from casework.contracts.reading import Reading, Stated, fold
from casework.contracts.turn import Meant, Words
from casework.operations.shift import Shift
from casework.understanding import cues
from casework.understanding.slots.wording import Wording
from casework.workspace.folder import Workspace

_ACTS = ("yes", "no", "withdraw", "settled", "unhelpful", "contest", "injury", "aside")
_QUOTES = ("address", "amount", "code", "name", "items")


def read(
    shift: Shift,
    conversation: Conversation,
    messages: Sequence[Message],
    dialogue: Dialogue,
    reading: Reading,
    local: Sequence[Move],
) -> tuple[Reading, list[Move]] | None:
    """What takes the place of the local reading and its moves. None where the model is of no use."""
    if len(reading.own) > MAX_CHARACTERS:
        return None  # its moves would take the place of those in the part that it was not shown
    case = shift.case(conversation.current_id) if conversation.current_id else None
    model = Consultant(shift, case if case and case.is_open else None, conversation.assurance)
    scene, workspace = Scene(model, conversation, messages, dialogue, reading), shift.workspace
    answer, needs = model.ask("read", Moves, _listed(workspace), **scene.data()), workspace.catalogue.needs
    if answer is None or not any(said.do in needs or said.do in _ACTS for said in answer.moves):
        return None
    language = _language(answer.language, reading.language, workspace)
    hidden = re.search(r"\[health_\d", model.redactor.hide(scene.text))
    if hidden and language not in workspace.templates:
        return None  # neither reader can tell whether the hidden words are about an injury
    checker = Checker(scene, model.redactor, Wording.of(language))
    moves = _Mover(scene, checker, needs, reading, local).moves(answer.moves)
    done = {said.do for said in answer.moves}
    topic = "injury" if "injury" in done else "health" if hidden and "order.damaged" in done else ""
    return _reading(reading, moves, needs, language, topic), moves


@lru_cache(maxsize=32)
def _listed(workspace: Workspace) -> str:
    needs = sorted(workspace.catalogue.needs.items())
    return "\n".join(["Needs:", *(f"{name}: {need.describe}" for name, need in needs)])


def _language(named: str, detected: str, workspace: Workspace) -> str:
    """The model alone cannot take a customer out of the languages that have approved replies."""
    foreign = detected not in workspace.templates and re.fullmatch("[a-z]{2}", named)
    return named if named in workspace.templates or (foreign and localedata.exists(named)) else detected


def _reading(
    local: Reading, moves: Sequence[Move], needs: Mapping[str, Need], language: str, topic: str
) -> Reading:
    stated = [
        Stated(intent=move.need if isinstance(move, Start) else QUESTION, text=move.words.text, sure=False)
        for move in moves
        if isinstance(move, Start | Question)
    ]
    person = AskForPerson() in moves
    stated += [Stated(intent=PERSON, text="")] * person + [Stated(intent="thanks", text="")] * (
        moves == [Settled()]
    )
    levels = [needs.get(need.intent, Need()).urgency for need in stated] or ["normal"]
    # What it has placed as no request is none, as in an answer to a member of staff.
    role = {} if stated or any(isinstance(move, Unplaced) for move in moves) else {"role": "background"}
    return local.model_copy(
        update={
            "intent": stated[0].intent if stated else UNCLEAR,
            "confident": bool(stated),
            "needs": tuple(stated),
            "candidates": (),
            "language": language,
            "urgency": cues.urgency(fold(local.own), levels, local.sentiment, bool(topic)),
            "wants_person": person,
            "dissatisfied": any(isinstance(move, Complain) for move in moves),
            "sensitive_topic": topic,
            "clauses": tuple(clause.model_copy(update=role) for clause in local.clauses),
        }
    )


@dataclass
class _Mover:
    scene: Scene
    checker: Checker
    needs: Mapping[str, Need]
    reading: Reading
    local: Sequence[Move]

    def __post_init__(self) -> None:
        self.current, self.question = self.scene.dialogue.current, self.scene.dialogue.question
        self.whole = Words(text=self.reading.own, entities=self.reading.entities, meant=Meant())

    def moves(self, answer: Sequence[Said]) -> list[Move]:
        made: list[Move] = []
        for said in _merged(answer):
            made += [move for move in self._moves(said, alone=len(answer) == 1) if move not in made]
        done = {said.do for said in answer}
        if "yes" in done and not self._touches_current(made):
            made[:0] = [move for move in self.local if self._is_consent(move)]
        elif "no" in done and self.question and not self._touches_current(made):
            made.insert(0, Decline())
        made[:0] = self._kept_waiting(made)
        made += [move for move in self.local if isinstance(move, Fill) and move.slot != "asked"]  # the proof
        offer_taken = "yes" in done and self.question and self.question.template == OFFER and not made
        # Whoever asks for a person in so many words gets one, whatever the model says.
        if PERSON in done or offer_taken or cues.wants_person(fold(self.reading.own), model_says_so=False):
            made.append(AskForPerson())
        remarks_only = all(isinstance(move, Unplaced) for move in made) and len(answer) == 1
        return [self._remark(done)] if remarks_only or not made else made

    def _is_consent(self, move: Move) -> bool:
        """The local reader's, which only the customer's own words give."""
        agrees = isinstance(move, Fill) and move.words.asked == IS_THAT_IT and self.reading.answer == "yes"
        return isinstance(move, Confirm) or agrees

    def _touches_current(self, made: Sequence[Move]) -> bool:
        case = self.current.case if self.current else None
        return any(
            isinstance(move, Amend | Fill)
            or (isinstance(move, Start) and move.revises == case)
            or (isinstance(move, Withdraw) and move.case == case)
            for move in made
        )

    def _moves(self, said: Said, *, alone: bool) -> Iterator[Move]:
        meant, entry = self.checker.meant(said), self.scene.requests.get(said.request)
        quote = self.checker.quoted(said.words, now=True) if not alone or said.do == QUESTION else ""
        words = self.whole.model_copy(update={"text": quote or self.reading.own, "meant": meant})
        match said.do:
            case "withdraw" | "no" if entry and entry.can_change:
                yield Withdraw(words, case=entry.case)
            case "withdraw":
                yield from self._withdrawal(words, entry or self.current, alone=alone)
            case "settled":
                yield Settled(by_itself=True)
            case "contest":
                yield Complain(words, contests=True)
            case "unhelpful" if alone:
                yield Complain(words)
            case "injury" if alone:
                yield Start(OTHER, words, sure=False)
            case name if name == QUESTION:
                yield Question(words)
            case name if name in self.needs and name not in SOCIAL:
                yield from self._request(said, words, meant, entry)
            case name if name == UNCLEAR or name not in (*_ACTS, *SOCIAL):
                yield Unplaced(words)

    def _withdrawal(self, words: Words, entry: Entry | None, *, alone: bool) -> Iterator[Move]:
        if entry and entry.can_change:
            yield Withdraw(words, case=entry.case)
        elif alone:
            yield Withdraw(words)
        elif entry and entry.acted:
            yield Complain(words, contests=True)  # only a person can undo it

    def _request(self, said: Said, words: Words, meant: Meant, entry: Entry | None) -> Iterator[Move]:
        name, need = said.do, self.needs[said.do]
        entry = entry or self._carried_on(name, meant)
        names: Kind = need.about or ("order" if meant.bill else "")
        detour = need.looks_up or need.urgency == "low"  # a question calls nothing off
        if entry and entry.need != name and entry.can_change and not (detour and entry.subject):
            yield Withdraw(words, case=entry.case)
        if not (entry and entry.need == name and entry.is_open):
            yield Start(name, words, names, sure=False)
            return
        if entry == self.current and self.question:
            asked = "revision" if self.question.template == IS_THAT_IT else self.question.template
            _, chosen = self.scene.choices.get(said.choice, ("", ""))
            words = words.model_copy(update={"asked": asked, "chosen": chosen})
            if self.question.plan and any(getattr(said, q) and not getattr(meant, q) for q in _QUOTES):
                yield Amend(words, sure=False)  # a correction that failed its check is asked about
                return
        yield Start(name, words, names, sure=False, revises=entry.case)

    def _carried_on(self, name: str, meant: Meant) -> Entry | None:
        """The request that waits for them, if this is the same or its like, about the same record."""
        entry = self.current
        if not (entry and entry.can_change and self._same_record(entry, meant)):
            return None
        alike = among(name, self.needs.get(entry.need, Need()).echoes) and not self.needs[name].looks_up
        return entry if name == entry.need or (alike and meant.bill) else None

    @staticmethod
    def _same_record(entry: Entry, meant: Meant) -> bool:
        own = {meant.bill, meant.subscription} - {""}
        return not (entry.subject and own) or entry.subject in own

    def _kept_waiting(self, made: Sequence[Move]) -> list[Move]:
        """A further change to its record would replace a waiting read-back, unless that is put again."""
        entry = self.current
        answered = self._touches_current(made) or any(isinstance(m, Confirm | Decline) for m in made)
        if not (entry and self.question and self.question.plan) or answered:
            return []
        changes = (m.words.meant for m in made if isinstance(m, Start) and not self.needs[m.need].looks_up)
        rivals = any(meant and entry.subject in (meant.bill, meant.subscription) for meant in changes)
        return [self._again(entry)] if rivals else []

    def _again(self, entry: Entry) -> Start:
        about = self.needs.get(entry.need, Need()).about
        return Start(entry.need, self.whole, about, sure=False, revises=entry.case)

    def _remark(self, done: set[str]) -> Move:
        """A message that asks for nothing that is known."""
        entry, question = self.current, self.question
        if entry and question and entry.stage == "asking" and question.template not in VAGUE:
            return Aside(self.whole) if question.plan else self._again(entry)
        if "thanks" in done or ("yes" in done and entry and not entry.is_open):
            return Settled()
        if "greeting" in done or (SPAM in done and self.reading.intent == SPAM):  # it bins nothing by itself
            return Start("greeting" if "greeting" in done else SPAM, self.whole, sure=False)
        return Aside(self.whole) if done & {"aside", "yes", "no"} else Unplaced(self.whole)


def _merged(answer: Sequence[Said]) -> list[Said]:
    """The same request about two items of one order is one."""
    merged: dict[str, Said] = {}
    for said in answer:
        key = said.model_dump_json(exclude={"items", "words"} if said.items else None)
        earlier = merged[key].items if key in merged else []
        merged[key] = said.model_copy(update={"items": [*earlier, *said.items]})
    return list(merged.values())
