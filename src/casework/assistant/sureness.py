"""Whether the local reading of a turn may stand without a call to the language model."""

from collections.abc import Sequence

from casework.contracts.dialogue import (
    AskForPerson,
    Confirm,
    Dialogue,
    Fill,
    Move,
    Question,
    Settled,
    Start,
)
from casework.contracts.needs import OTHER, SOCIAL, Need
from casework.contracts.reading import Reading
from casework.understanding.grounding import Ground
from casework.understanding.slots import naming
from casework.understanding.slots.wording import Wording

SURE = 0.9  # the least confidence in each clause
PLAIN, BRIEF = 4, 12  # the most words in a plain answer, and in a request whose values are left to the slots
_IDLE = ("greeting", "thanks", "aside")


def is_sure(reading: Reading, moves: Sequence[Move], dialogue: Dialogue, ground: Ground) -> bool:
    """A confident mistake costs more than a call, so whatever is not plain is in doubt."""
    length, choices = len(reading.own.split()), dialogue.question.choices if dialogue.question else {}
    yes_or_no = reading.answer == "yes" or (reading.answer == "no" and length == 1)
    if yes_or_no or reading.own.casefold() in map(str.casefold, choices):
        return True
    placed = bool(reading.acts) and min(reading.acts.values()) >= SURE and not reading.unplaced
    match moves:
        case [Confirm()]:
            return len(reading.clauses) <= 1
        case [Fill("code" | "email")]:
            return length <= BRIEF
        case [Fill(_, words)]:
            return reading.own in reading.entities.references or (length <= PLAIN and bool(words.chosen))
        case [Settled() | AskForPerson()]:
            return placed and length <= BRIEF
        case [Start() | Question()]:
            follows_on = dialogue.agenda and any(entry.need not in SOCIAL for entry in dialogue.agenda)
            return placed and not follows_on and _is_one_plain_need(reading, dialogue, ground)
    return False


def _names_goods(text: str, wording: Wording, ground: Ground) -> bool:
    """By a word of their name. What is found by its meaning is a guess."""
    names = (line.name for order, _ in ground.orders(text, wording) for line in order.lines)
    return bool(naming.mentions(names, text, wording))


def _is_one_plain_need(reading: Reading, dialogue: Dialogue, ground: Ground) -> bool:
    name, text, wording = reading.intent, reading.own, Wording.of(reading.language)
    asking = [clause for clause in reading.clauses if clause.act not in _IDLE]
    if reading.confidence < SURE or name == OTHER or [c.act for c in asking] not in ([name], []):
        return False
    if wording.has("kept", text) or (dialogue.focus and wording.has("it", text)):
        return False
    need = ground.needs.get(name, Need())
    if need.looks_up or not (need.about or need.family):
        return len(text.split()) <= 2 * BRIEF
    written = reading.entities.references or reading.entities.amounts
    by_name = need.about == "subscription" or written or _names_goods(text, wording, ground)
    return bool(by_name) and len(text.split()) <= BRIEF and not wording.has("joined", text)
