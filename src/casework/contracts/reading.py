"""What triage makes of a customer's words. All of it is the customer's claim, and none of it a fact."""

import re
import unicodedata
from decimal import Decimal
from typing import Literal

from pydantic import Field

from casework.contracts.records import Record

Urgency = Literal["low", "normal", "high", "urgent"]
Sentiment = Literal["positive", "neutral", "frustrated", "angry"]
# The request is about it, it is fine as it is, or it is only spoken of. Empty where that is unclear.
Role = Literal["meant", "fine", "other", ""]

_ACCENTED = (*range(0xC0, 0x250), *range(0x386, 0x3CF), *map(ord, "Ёё"))  # Latin, Greek and Russian
_UNACCENTED = {code: unicodedata.normalize("NFD", chr(code))[0] for code in _ACCENTED}
_FOLDED = _UNACCENTED | dict.fromkeys(map(ord, "’‘`´"), "'")


def fold(text: str) -> str:
    """Lower case without accents. Each character keeps its place, so a match locates the original."""
    return text.translate(_FOLDED).lower()


def plain(text: str) -> str:
    """As the encoders see it. Which order or amount a message names must not sway what it is taken to ask."""
    return re.sub(r"\d[\d.,]*\d", "10", fold(text))


class Amount(Record):
    value: Decimal  # in major units, as written
    currency: str = ""  # empty where the sign does not settle it, as with "$"


class Entities(Record):
    references: tuple[str, ...] = ()  # whatever may name a record, as written: ORD-88213, #1042, 88213
    amounts: tuple[Amount, ...] = ()
    emails: tuple[str, ...] = ()


class Goods(Record):
    """Words that name a product, whether or not the shop has it."""

    text: str  # folded
    role: Role = ""
    count: str = ""  # as in `Marks`


class Marks(Record):
    """What the local reader found in a clause."""

    goods: tuple[Goods, ...] = ()
    wanted: str = ""  # the words for the variant or plan that is asked for
    # "2" units or "all" of them, a new total of "=2", or a change of "+1" or "-1". With "?", it is in doubt.
    count: str = ""
    wishes: tuple[str, ...] = ()


class Part(Record):
    """A clause. What is `kept` is fine as it is, and what is `set aside` gives references alone."""

    text: str
    role: Literal["request", "background", "kept", "set aside"] = "request"
    marks: Marks | None = None  # None where it was not read with the rest of its message


class Clause(Part):
    act: str = ""  # the need that it states, or what else it does
    announced: bool = False  # it opens with a word such as "also", which promises another matter

    def part(self, role: str = "") -> Part:
        return Part.model_validate({"text": self.text, "role": role or self.role, "marks": self.marks})


class Stated(Record):
    intent: str
    text: str  # the part of the message that states it
    sure: bool = True
    clauses: tuple[Clause, ...] = Field((), exclude=True)


class Reading(Record):
    # The best guess at the main need, even when `confident` is false. A greeting, thanks or a request for a
    # person is the main need only when the message holds no other.
    intent: str
    confidence: float
    confident: bool
    # Every need that is at least likely, the main one first.
    needs: tuple[Stated, ...] = ()
    # When it is not confident: the likeliest intents, best first, to offer as choices.
    candidates: tuple[str, ...] = ()
    entities: Entities = Entities()
    language: str = "en"
    urgency: Urgency = "normal"
    sentiment: Sentiment = "neutral"
    wants_person: bool = False
    # "yes" only for a clear and whole yes: no negation, hedge, condition or other request beside it.
    answer: Literal["yes", "no"] | None = None
    dissatisfied: bool = False  # says that the last reply did not help
    sensitive_topic: str = ""  # the topic that always goes to a person, if the message touches one
    own: str = Field("", exclude=True)  # the sender's own words, without signature or forwarded text
    clauses: tuple[Clause, ...] = Field((), exclude=True)
    acts: dict[str, float] = Field({}, exclude=True)  # how sure the surest clause is of each act or need
    unplaced: tuple[Clause, ...] = Field((), exclude=True)  # beside the needs, what asks for something else

    @property
    def secondary_intents(self) -> list[str]:
        return [need.intent for need in self.needs[1:]]
