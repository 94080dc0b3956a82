"""Where a conversation stands, and the moves by which a message carries it on."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from casework.contracts.documents import ABOUT_THE_FILE
from casework.contracts.needs import Kind
from casework.contracts.records import Record
from casework.contracts.turn import Topic, Words

# proving: waits for a step-up. prepared: a plan that has not begun, and can be called off.
# done: answered, or acted on. settled: a person has decided it.
Stage = Literal["asking", "proving", "prepared", "running", "with_person", "done", "settled"]

OFFER = "offer_person"  # the question that ends an answer which offers a person
CORRECTION = "which_correction"  # asked when a correction has changed nothing
CONFIRM_CALLS = "confirm_calls"  # reads back a plan that names no read-back of its own
IS_THAT_IT = "is_that_it"  # asked before a write that has no read-back, where the reading was not sure
REPHRASE = "rephrase"
# They ask what is needed, and for no slot.
VAGUE = ("clarify", "how_can_i_help", REPHRASE, "unplaced", ABOUT_THE_FILE)


class Entry(Record):
    """A need, with all that has been said about it."""

    case: str
    need: str
    stage: Stage
    subject: str = ""
    request: Words = Words(text="")
    later: tuple[Words, ...] = ()  # oldest first
    acted: bool = False  # something was written for it

    @property
    def is_open(self) -> bool:
        return self.stage not in ("done", "settled")

    @property
    def can_change(self) -> bool:
        """Nothing has been done for it yet, so it may still be amended or called off."""
        return self.stage == "asking" or self.goes_ahead

    @property
    def goes_ahead(self) -> bool:
        """Once proved or approved, it is done with no further question about it."""
        return self.stage in ("proving", "prepared")


class Asked(Record):
    template: str
    choices: dict[str, str] = {}  # label -> value
    plan: str = ""  # set when it asks for a yes to that plan
    goods: tuple[str, ...] = ()  # what the read-back named
    text: str = ""  # the read-back itself


class Dialogue(Record):
    """Staff and timers move cases on between turns, so all but the focus is read afresh from the cases."""

    version: Literal[1] = 1
    focus: tuple[Topic, ...] = ()  # latest first
    agenda: tuple[Entry, ...] = Field((), exclude=True)  # the open needs, oldest first
    current: Entry | None = Field(None, exclude=True)  # the one last spoken of, open or not
    question: Asked | None = Field(None, exclude=True)  # which is the current need's


@dataclass(frozen=True)
class Start:
    need: str
    words: Words
    names: Kind = ""  # the kind of record that the words themselves name
    sure: bool = True  # if not, nothing is written until the customer has agreed to it
    revises: str = ""  # the case whose request it states anew


@dataclass(frozen=True)
class Question:
    """A general one, which approved text may answer."""

    words: Words


@dataclass(frozen=True)
class Fill:
    """An answer to the open question, or the code or address that a step-up waits for."""

    slot: Literal["asked", "code", "email"]
    words: Words
    sure: bool = True  # as in `Start`


@dataclass(frozen=True)
class Amend:
    """Another value for what was last asked for. `words.edit` says how it joins the earlier ones."""

    words: Words
    names: Kind = ""
    corrects: bool = True  # or it only says the request again
    declines: bool = False  # it begins with a no, which stands if nothing changes
    sure: bool = True  # as in `Start`


@dataclass(frozen=True)
class Confirm:
    plan: str


@dataclass(frozen=True)
class Decline:
    pass


@dataclass(frozen=True)
class Withdraw:
    """Of the need whose record it names, or else of the one last spoken of."""

    words: Words
    names: Kind = ""
    records: frozenset[str] = frozenset()
    case: str = ""  # where the reader knows which it is, and nothing has been done for it


@dataclass(frozen=True)
class AskForPerson:
    pass


@dataclass(frozen=True)
class Settled:
    """Thanks, or with `by_itself`, "it turned up"."""

    by_itself: bool = False


@dataclass(frozen=True)
class Complain:
    """The last answer missed the point or, with `contests`, its facts are wrong or overdue."""

    words: Words
    contests: bool = False


@dataclass(frozen=True)
class Aside:
    """Background, a denial, a threat or a hypothetical."""

    words: Words


@dataclass(frozen=True)
class Unplaced:
    words: Words
    candidates: tuple[str, ...] = ()


Move = (
    Start
    | Question
    | Fill
    | Amend
    | Confirm
    | Decline
    | Withdraw
    | AskForPerson
    | Settled
    | Complain
    | Aside
    | Unplaced
)
