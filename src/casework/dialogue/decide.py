"""What the moves of a message call for. It has no database, clock or network."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from casework.contracts import dialogue as moves
from casework.contracts.dialogue import OFFER, REPHRASE, VAGUE, Dialogue, Entry, Move
from casework.contracts.needs import (
    NEW_CODE,
    OTHER,
    PERSON,
    QUESTION,
    REFUND,
    SOCIAL,
    UNCLEAR,
    Kind,
    Need,
    among,
)
from casework.contracts.reading import Entities, Part
from casework.contracts.turn import Words

Needs = Mapping[str, Need]


@dataclass(frozen=True)
class Run:
    """Have a need's procedure say what comes next."""

    need: str
    request: Words
    later: tuple[Words, ...] = ()
    case: str = ""  # the one that it carries on
    resumes: bool = False  # with the request that the case already had
    sure: bool = True
    candidates: tuple[str, ...] = ()
    # What to do if it comes to the same step as before.
    if_unchanged: Literal["repeat", "ask", "decline"] = "repeat"


@dataclass(frozen=True)
class Do:
    what: Literal[
        "confirm", "drop", "close", "leave", "acknowledge", "tell_status", "rephrase", "escalate",
        "call_person", "try_code", "send_again", "remind", "ask_again",
    ]  # fmt: skip
    case: str
    value: str = ""  # the plan, the code, or the note for a person


Decision = Run | Do


def decide(dialogue: Dialogue, made: Sequence[Move], needs: Needs) -> list[Decision]:
    decisions: list[Decision] = []
    for move in made:
        # A case carries one request, so any further one gets its own.
        taken = {decision.case for decision in decisions}
        decisions += _Decider(dialogue, needs, taken, alone=len(made) == 1).on(move)
    return decisions or list(_Decider(dialogue, needs, set(), alone=True).on(made[0]) if made else ())


@dataclass
class _Decider:
    dialogue: Dialogue
    needs: Needs
    taken: set[str]  # the cases that earlier moves of the message have gone to
    alone: bool  # the message makes no other move

    def on(self, move: Move) -> Iterator[Decision]:
        entry, question = self.dialogue.current, self.dialogue.question
        proving = [
            other
            for other in self.dialogue.agenda
            if other.stage == "proving" and other.case not in self.taken
        ]
        # After a detour, a yes confirms nothing. The question that was left behind is put again instead.
        behind = (e for e in self.dialogue.agenda if e.stage == "asking" and e.need not in SOCIAL)
        left = None if entry and entry.stage in ("asking", "proving") else next(behind, None)
        match move:
            case moves.Start(need) if need == NEW_CODE and proving:
                yield Do("send_again", proving[0].case)
            case moves.Start(need) if need in SOCIAL and entry and (proving or _under_way(entry)):
                yield self._otherwise(move, proving)
            case moves.Start():
                yield self._start(move)
            case moves.Question(words):
                yield self._new(QUESTION, words)
            case moves.AskForPerson():
                yield (
                    Do("call_person", entry.case if entry else "")
                    if entry or not self.alone
                    else Run(PERSON, Words(text=""))
                )
            case moves.Fill("code", words) if proving:
                yield Do("try_code", proving[0].case, words.text)
            case moves.Fill("email", words) if proving:
                yield from (_resumed(other, words) for other in proving)
            case moves.Fill("asked", words) if entry and question and (question.template in VAGUE):
                yield Run(words.chosen or UNCLEAR, entry.request, case=entry.case)
            case moves.Fill("asked", words, sure) if entry and question and entry.is_open:
                yield replace(_resumed(entry, words), sure=sure)
            case moves.Confirm(plan) if entry and question and plan and plan == question.plan:
                yield Do("confirm", entry.case, plan)
            case moves.Decline() if entry and question:
                yield Do("leave" if question.template == OFFER else "drop", entry.case)
            case moves.Amend(words) if left and words.edit != "add":
                yield self._amend(replace(move, corrects=False), left)
            case moves.Settled(by_itself=False) | moves.Aside() | moves.Unplaced(candidates=() | (_,)) if (
                left and self.alone and not proving
            ):
                yield Do("ask_again", left.case)
            case moves.Amend() if entry and entry.need not in SOCIAL:
                yield self._amend(move, entry)
            case moves.Withdraw(case=case) if case:
                yield Do("drop", case)
            case moves.Withdraw() if (called_off := self._called_off(move)) or not self.alone:
                yield from (Do("drop", other.case) for other in called_off)
            case moves.Withdraw() if left and entry and not entry.is_open:  # it may mean the detour
                yield Do("ask_again", left.case)
            case moves.Withdraw():
                yield self._withdraw(move)
            case moves.Settled(by_itself) if entry:
                yield self._settled(entry, by_itself)
            case moves.Settled():
                yield Run("thanks", Words(text=""))
            case moves.Complain(words, contests=True):
                yield (
                    Do("escalate", entry.case, "The customer says that the answer is wrong or overdue.")
                    if entry
                    else Run(OTHER, words)
                )
            case moves.Complain() if entry:
                yield Do("tell_status" if _under_way(entry) else "rephrase", entry.case)
            case moves.Unplaced(words, candidates) if need := self._in_focus(candidates):
                yield self._start(moves.Start(need, words))
            case moves.Unplaced(words, candidates) if not self.alone:
                yield Run(UNCLEAR, words.model_copy(update={"asked": "unplaced"}), candidates=candidates)
            case _ if self.alone:
                yield self._otherwise(move, proving)

    def _otherwise(self, move: Move, proving: Sequence[Entry]) -> Decision:
        entry, question, words = (
            self.dialogue.current,
            self.dialogue.question,
            getattr(move, "words", Words(text="")),
        )
        if proving:
            return Do("remind", proving[0].case)
        if entry and question and question.plan:
            return _resumed(entry)
        if entry and question and question.template == REPHRASE and not getattr(move, "candidates", ()):
            return Do("rephrase", entry.case)
        if entry and _under_way(entry):
            return Do("tell_status", entry.case)
        if entry and not entry.is_open and isinstance(move, moves.Aside):
            return Do("acknowledge", entry.case)
        return replace(self._new(UNCLEAR, words), candidates=getattr(move, "candidates", ()))

    def _need(self, name: str) -> Need:
        return self.needs.get(name) or Need()

    @property
    def _focus(self) -> Kind:
        return self.dialogue.focus[0].kind if self.dialogue.focus else ""

    def _kin(self, name: str, kind: Kind) -> str:
        """The same request, about that kind of record."""
        verb = self._need(name).verb
        return next(
            (other for other, need in self.needs.items() if verb and (need.verb, need.about) == (verb, kind)),
            "",
        )

    def _in_focus(self, candidates: Sequence[str]) -> str:
        """Of two readings that differ only in their subject, the one that is being talked about."""
        first, second = [self._need(name) for name in (*candidates, "", "")[:2]]
        torn = first.verb and first.verb == second.verb and first.about != second.about
        return next((name for name in candidates[:2] if torn and self._need(name).about == self._focus), "")

    def _start(self, move: moves.Start) -> Decision:
        name, asked = move.need, self._need(move.need)
        only_orders = asked.about == "order" and not asked.also_about
        if self._focus == "subscription" and only_orders and move.names != "order":
            name = self._kin(name, "subscription") or OTHER
        current, need = self.dialogue.current, self._need(name)
        if (
            current
            and current.stage == "with_person"
            and not (need.looks_up or move.words.entities.references)
        ):
            covered = among(name, self._need(current.need).covers) and not self._need(current.need).looks_up
            if (
                covered and move.names != "order"
            ):  # "I'd rather have the money" is for whoever has the broken lamp
                return Do("tell_status", current.case)
        for entry in reversed(self.dialogue.agenda):
            if entry.can_change and entry.need in need.withdraws:
                return Do("drop", entry.case)
            remedy = name == REFUND and among(name, self._need(entry.need).echoes) and entry.stage == "asking"
            left = entry != current and entry.case not in self.taken
            if remedy and left and self.alone and not move.words.entities.references:
                return _resumed(entry, move.words)  # after a detour, "yes, do the refund"
            again = entry.case == move.revises or (entry.stage == "asking" and not move.names)
            if again and entry.need == name and name not in SOCIAL and entry.case not in self.taken:
                return replace(_resumed(entry, move.words), sure=move.sure)
        return replace(self._new(name, move.words), sure=move.sure)

    def _new(self, name: str, words: Words) -> Run:
        """A case that has not yet found its need takes this one, and a complaint stays in its case."""
        entry, question = self.dialogue.current, self.dialogue.question
        if not (entry and entry.stage == "asking") or entry.case in self.taken:
            return Run(name, words)
        if entry.need in SOCIAL:
            return Run(
                name,
                _joined(entry.request, words)
                if entry.need == UNCLEAR and name not in (QUESTION, UNCLEAR)
                else words,
                case=entry.case,
            )
        rephrased = question and question.template in VAGUE and name in (QUESTION, UNCLEAR, entry.need)
        return Run(name, words, case=entry.case if rephrased else "")

    def _amend(self, move: moves.Amend, entry: Entry) -> Decision:
        need = self._need(entry.need)
        if (
            move.names
            and need.about
            and move.names != need.about
            and (kin := self._kin(entry.need, move.names))
        ):
            return Run(kin, move.words, case=entry.case if entry.stage == "asking" else "")
        if entry.can_change:
            unchanged = (
                "decline"
                if move.declines
                else "ask"
                if move.corrects and entry.stage == "asking"
                else "repeat"
            )
            return replace(_resumed(entry, move.words), if_unchanged=unchanged, sure=move.sure)  # type: ignore[arg-type]
        if entry.stage == "settled" and not (need.looks_up and move.words.entities.references):
            return Run(UNCLEAR, move.words)
        if need.looks_up or (entry.need == QUESTION and not entry.is_open):
            return Run(entry.need if need.looks_up else UNCLEAR, move.words, sure=False)
        if entry.is_open:
            return Do("tell_status", entry.case)
        # What was done already is not asked for again.
        return (
            Run(entry.need, move.words, sure=False)
            if entry.acted
            else Run(entry.need, entry.request, (*entry.later, move.words), sure=False)
        )

    def _called_off(self, move: moves.Withdraw) -> list[Entry]:
        """Of the needs that would go on with no further word from the customer, those that are meant."""
        waiting = [
            entry
            for entry in self.dialogue.agenda
            if entry.goes_ahead
            and entry.case not in self.taken
            and (self.alone or not self._need(entry.need).looks_up)
            and (not move.names or self._need(entry.need).about in ("", move.names))
        ]
        if move.records:
            return [entry for entry in waiting if entry.subject in ("", *move.records)]
        return [] if self.alone else [e for e in waiting if e == self.dialogue.current] or waiting[-1:]

    def _withdraw(self, move: moves.Withdraw) -> Decision:
        current = self.dialogue.current
        entry = current if current and current.is_open else next(reversed(self.dialogue.agenda), current)
        if entry is None:
            return Run(OTHER if move.names else "thanks", move.words)
        if entry.subject and move.records and entry.subject not in move.records:
            return Run(OTHER, move.words)
        kind = next((topic.kind for topic in self.dialogue.focus if topic.id == entry.subject), "")
        # Not the other way round, since subscribers call their box an order.
        if entry.stage == "prepared" and kind == "order" and move.names == "subscription":
            return Do("tell_status", entry.case)
        if entry.can_change:
            return Do("drop", entry.case)
        if entry.acted or entry.stage == "running":
            return Do("escalate", entry.case, "The customer wants this undone. Decide whether it can be.")
        return Do("tell_status" if entry.is_open else "leave", entry.case)

    def _settled(self, entry: Entry, by_itself: bool) -> Decision:
        if by_itself and entry.can_change:
            return Do("drop", entry.case)
        return Do("tell_status" if by_itself and entry.is_open else "close", entry.case)


def _under_way(entry: Entry) -> bool:
    return entry.stage in ("prepared", "running", "with_person")


def _resumed(entry: Entry, *words: Words) -> Run:
    return Run(entry.need, entry.request, (*entry.later, *words), entry.case, resumes=True)


def _joined(earlier: Words, later: Words) -> Words:
    """What was too vague to act on may still say which order it is about."""
    entities = {name: (*getattr(later.entities, name), *found) for name, found in earlier.entities}
    before = Part(text=earlier.text, role="background")
    parts = (before, *(later.parts or [Part(text=later.text)]))
    return later.model_copy(
        update={"text": f"{earlier.text}\n{later.text}", "entities": Entities(**entities), "parts": parts}
    )
