"""What the conversation must know of a need, whatever carries it out."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Literal

from pydantic import PositiveFloat

from casework.contracts.files import Strict
from casework.contracts.reading import Urgency
from casework.contracts.reads import Source
from casework.contracts.slots import Fit

Kind = Literal["", "order", "subscription"]

QUESTION, UNCLEAR, PERSON, SPAM = "question", "unclear", "human.request", "not_support"
OTHER, NEW_CODE, REFUND = "other.request", "identity.code", "refund.request"
# These state no problem of their own, so they belong to the current case.
SOCIAL = frozenset({"greeting", "thanks", PERSON, UNCLEAR, SPAM})


class Need(Strict):
    describe: str = ""
    about: Kind = ""
    also_about: Kind = ""  # its procedure serves that kind of record too
    fits: Fit | None = None  # the state of the record in which it is usually asked
    verb: str = ""  # needs with one verb are the same request about different kinds of record
    family: str = ""  # cases of one family about one subject are one case
    reads: tuple[Source, ...] = ()  # started together before it runs
    covers: tuple[str, ...] = ()  # needs that are only its background or remedy when said beside it
    echoes: tuple[str, ...] = ()  # needs that an answer to its own question may sound like
    withdraws: tuple[str, ...] = ()  # needs that it calls off, while nothing has been done about them
    urgency: Urgency = "normal"
    expires_in_hours: PositiveFloat | None = None  # its questions get a reminder, and then a person
    looks_up: bool = False  # the records alone settle it, so "and the rug?" asks it again
    proof: bool = True  # if not, an unknown sender goes to a person instead of being asked for proof
    # It has no procedure yet, so it gives way to a need of the workspace's own that has like examples.
    placeholder: bool = False


def among(need: str, patterns: Iterable[str]) -> bool:
    """A list of needs may hold patterns, such as refund.*."""
    return any(fnmatchcase(need, pattern) for pattern in patterns)
