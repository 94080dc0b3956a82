"""What triage makes of a customer's words. All of it is the customer's claim, and none of it a fact."""

import unicodedata
from decimal import Decimal
from typing import Literal

from casework.contracts.records import Record

Urgency = Literal["low", "normal", "high", "urgent"]
Sentiment = Literal["positive", "neutral", "frustrated", "angry"]

_UNACCENTED = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x250)}
_FOLDED = _UNACCENTED | dict.fromkeys(map(ord, "’‘`´"), "'")


def fold(text: str) -> str:
    """Lower case without accents. Each character keeps its place, so a match locates the original."""
    return text.translate(_FOLDED).lower()


class Amount(Record):
    value: Decimal  # in major units, as written
    currency: str = ""  # empty where the sign does not settle it, as with "$"


class Entities(Record):
    references: tuple[str, ...] = ()  # whatever may name a record, as written: ORD-88213, #1042, 88213
    amounts: tuple[Amount, ...] = ()
    emails: tuple[str, ...] = ()


class Need(Record):
    intent: str
    text: str  # the part of the message that states it


class Reading(Record):
    # The best guess at the main need, even when `confident` is false. A greeting, thanks or a request for a
    # person is the main need only when the message holds no other.
    intent: str
    confidence: float
    confident: bool
    # Every need that is stated with confidence, the main one first. Empty when `confident` is false.
    needs: tuple[Need, ...] = ()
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

    @property
    def secondary_intents(self) -> list[str]:
        return [need.intent for need in self.needs[1:]]
