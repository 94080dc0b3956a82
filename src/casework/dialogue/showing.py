"""What a message calls for when it brings a file, or answers the request for a photo.

A file makes no move. It can only have a need that is already open run again.
"""

from uuid import UUID

from casework.contracts.dialogue import (
    Amend,
    AskForPerson,
    Entry,
    Fill,
    Move,
    Question,
    Settled,
    Start,
    Unplaced,
    Withdraw,
)
from casework.contracts.documents import NO_PHOTO, WHAT_PHOTO
from casework.contracts.needs import SOCIAL, among
from casework.contracts.reading import fold
from casework.contracts.references import names
from casework.contracts.turn import Words
from casework.dialogue.decide import Decision, Needs, Run, decide
from casework.dialogue.hearing import Heard
from casework.operations.shift import Shift
from casework.understanding import words
from casework.understanding.matters import CONFIDENT
from casework.understanding.slots.bills import NO_SUCH_PAYMENT, NOT_FOUND
from casework.understanding.slots.wording import Wording

_WHICH = ("which_order", NOT_FOUND, NO_SUCH_PAYMENT)


def decisions(shift: Shift, heard: Heard) -> list[Decision]:
    dialogue, needs = heard.dialogue, shift.workspace.catalogue.needs
    entry, asked = dialogue.current, dialogue.question.template if dialogue.question else ""
    waiting = [
        e for e in dialogue.agenda if e.stage == "asking" and shift.case(UUID(e.case)).notes.awaits_photo
    ]
    if waiting and (heard.files or asked == WHAT_PHOTO) and not _calls_off(heard):
        return _to_the_request_for_a_photo(heard, entry if entry in waiting else waiting[-1], needs)
    if heard.only_files:
        if entry and entry.stage == "asking" and entry.need not in SOCIAL:
            return [_again(entry)]
        return decide(dialogue, [Unplaced(heard.words)], needs)
    if entry and heard.files and asked in _WHICH and not (_calls_off(heard) or _answers(heard)):
        return [_again(entry), *decide(dialogue, _beside(heard, entry, needs), needs)]
    return decide(dialogue, heard.moves, needs)


def _to_the_request_for_a_photo(heard: Heard, entry: Entry, needs: Needs) -> list[Decision]:
    """Its words fill no slot, unless they plainly correct one: "here are 2 pictures" is no quantity."""
    reading, question = heard.reading, heard.dialogue.question
    clicked = question and reading.own.casefold() in map(str.casefold, question.choices)
    refuses = clicked or reading.answer == "no" or words.has("unable", fold(reading.own))
    beside = [] if clicked else _beside(heard, entry, needs)
    if beside and not (heard.files or refuses):
        return decide(heard.dialogue, beside, needs)
    said = Words(
        text="",
        asked=WHAT_PHOTO,
        chosen=NO_PHOTO if refuses else "",
        remedy=Wording.of(reading.language).remedy(reading.own),
    )
    corrections = [] if refuses else _corrections(heard, entry)
    return [_again(entry, *corrections, said), *decide(heard.dialogue, beside, needs)]


def _corrections(heard: Heard, entry: Entry) -> list[Words]:
    """As "the jug is broken too". Beside a photo, to name one item is only to say what it shows."""
    restated = not heard.files and any(need.intent == entry.need for need in heard.reading.needs)
    return [
        move.words.model_copy(update={"asked": "revision"})
        for move in heard.moves
        if isinstance(move, Fill | Amend)
        and (
            restated
            or move.words.edit != "replace"
            or any(not names(reference, entry.subject) for reference in move.words.entities.references)
        )
    ]


def _again(entry: Entry, *said: Words) -> Run:
    return Run(entry.need, entry.request, (*entry.later, *said), entry.case, resumes=True)


def _answers(heard: Heard) -> bool:
    return any(isinstance(move, Fill) for move in heard.moves)


def _calls_off(heard: Heard) -> bool:
    """Not being able to send a photo sounds like giving up, and is not."""
    said = any(isinstance(move, Withdraw) or move == Settled(by_itself=True) for move in heard.moves)
    sure = heard.reading.acts.get("withdraw", 0) >= CONFIDENT
    return (said or sure) and not words.has("unable", fold(heard.reading.own))


def _beside(heard: Heard, entry: Entry, needs: Needs) -> list[Move]:
    """The other matters of the message. Words about a file sound like many a need, so each must be plain."""
    own = needs.get(entry.need)
    alike = (entry.need, *SOCIAL, *((*own.echoes, *own.covers) if own else ()))
    asks = words.has("asks", fold(heard.reading.own))

    def stands(move: Move) -> bool:
        match move:
            case Start(need=need, sure=True) if not among(need, alike):
                return bool(asks or move.words.entities.references or (needs[need].about and not heard.files))
            case Question():
                return heard.reading.confident
        return isinstance(move, AskForPerson)

    return [] if heard.only_files else list(filter(stands, heard.moves))
