"""What a procedure is, and all that it can see."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Literal, Protocol
from zoneinfo import ZoneInfo

from casework.contracts.assurance import Assurance, NeedsAssurance
from casework.contracts.documents import NO_PHOTO, WHAT_PHOTO, Scan, no_photo_among
from casework.contracts.goods import Product
from casework.contracts.knowledge import Found, Passage
from casework.contracts.limits import Limits
from casework.contracts.needs import Kind, Need
from casework.contracts.reading import Amount, Entities, Part
from casework.contracts.reads import Records, Source
from casework.contracts.records import PastCase, Record
from casework.contracts.returns import Wish
from casework.contracts.slots import Aspect, Remedy, Slots, Unfilled
from casework.contracts.steps import Ask, Choice, HandOff, Reason, Step
from casework.contracts.tools import Tool


class Subject(Protocol):
    """An account, order, subscription or customer, or a record of the business's own."""

    @property
    def id(self) -> str: ...


class Pick(Record):
    """An item of an order that a request is about."""

    line: str
    quantity: int | None = None  # the units concerned
    total: int | None = None  # the quantity that the order is to have
    option: str = ""  # the variant that is wanted in its place


class Meant(Record):
    """The values that the language model found in some words. Code has checked each of them."""

    blind: bool = False  # it was shown no records, so the words themselves must still say which are meant
    bill: str = ""
    subscription: str = ""
    number: str = ""  # of an order that it was not shown
    items: tuple[Pick, ...] = ()
    part: Literal["", "all", "half", "shipping", "some"] = ""  # some: a sum that could not be checked
    remedy: Remedy = ""
    retry: bool = False
    product: str = ""  # words to search the catalogue with
    option: str = ""
    aspect: Aspect = ""
    described: bool = False  # the product's description answers the question
    plan: str = ""
    months: int = 0
    address: str = ""
    amount: Amount | None = None
    code: str = ""
    name: str = ""
    question: str = ""  # to search the articles with, in their language


class Words(Record):
    """Something that the customer wrote."""

    text: str
    entities: Entities = Entities()
    offered: tuple[str, ...] = ()  # the values of the choices that it answers, in the order shown
    chosen: str = ""  # the one that it names exactly, as a button does
    after: str = ""  # the subject that was being talked about, which "the other one" rules out
    asked: str = ""  # the template of the question that it answers
    edit: Literal["replace", "add", "remove", "only"] = "replace"  # how it joins what was said before
    parts: tuple[Part, ...] = ()  # its clauses. With none, all of it is the request.
    remedy: Remedy = ""  # the one that they ask for, where that need not be found in the text
    booked_in: str = ""  # the return whose news opened the case, where nobody wrote
    meant: Meant | None = None  # set where the language model has read it

    def told(self, *roles: str) -> str:
        parts = self.parts or [Part(text=self.text)]
        return "\n".join(part.text for part in parts if part.role in roles)


class Topic(Record):
    """A record that has been spoken of, and that "it" may mean."""

    id: str
    kind: Kind = ""
    lines: tuple[str, ...] = ()  # of an order, those that were named
    product: str = ""  # or one from the catalogue, by its name
    option: str = ""  # the variant of it that was asked about
    plan: str = ""  # or a plan that is on offer


class Several(Ask):
    """The customer means every one of the choices. The procedure runs for each, as if it had been chosen."""


class Library(Protocol):
    """The policies and articles in force for this customer."""

    def limits(self) -> Limits: ...

    def search(self, question: str, language: str) -> Found: ...

    def describes(self, question: str, product: Product) -> bool:
        """Whether the product's description answers this question."""


@dataclass
class Turn:
    now: datetime
    request: Words
    later: Sequence[Words]  # answers and corrections, oldest first
    language: str
    assurance: Assurance
    records: Records
    library: Library
    past_cases: Sequence[PastCase] = ()
    wishes: Sequence[Wish] = ()  # from their earlier messages, oldest first
    focus: Sequence[Topic] = ()  # latest first
    zone: ZoneInfo = ZoneInfo("UTC")  # noqa: RUF009
    candidates: Sequence[str] = ()  # the likeliest intents, when triage was not sure of one
    subject: Subject | None = None
    lines: tuple[str, ...] = ()  # of the subject, those that the customer named
    topic: Topic | None = None  # what was asked about, where that is no record of the customer's
    cited: list[Passage] = field(default_factory=list)
    noted: list[Wish] = field(default_factory=list)  # for the case to keep
    new_way: str = ""  # the reply that names how a return is to be paid, where those wishes change it
    files: Sequence[Scan] = ()  # what was read in those that came for this need, oldest first
    documents: Sequence[Scan] = ()  # those of them that may say which order is meant
    by_file: bool = False  # one of them, and not the customer's words, chose the subject
    slots: Slots = field(init=False)

    @cached_property
    def limits(self) -> Limits:
        return self.library.limits()

    @property
    def answers(self) -> Mapping[str, Words]:
        """The latest answer to each question, by its template."""
        return {words.asked: words for words in self.later}

    @property
    def said(self) -> list[Words]:
        """All that the customer has written about this need, newest first."""
        return [*reversed(self.later), self.request]

    @property
    def booked_in(self) -> str:
        return self.request.booked_in

    @property
    def photo_missing(self) -> bool:
        return no_photo_among(self.files)

    def photos(self) -> int:
        """How many have come. With none it asks, and a customer who cannot send one gets a person."""
        if count := sum(scan.is_photo for scan in self.files):
            return count
        reply = self.answers.get(WHAT_PHOTO)
        if reply and reply.chosen:
            note = "A photo is required, and the customer cannot send one. Decide without it."
            raise Unfilled(HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="without_a_photo"))
        cannot = Choice(value=NO_PHOTO, template="choice_no_photo")
        raise Unfilled(Ask(WHAT_PHOTO, choices=[cannot], again=bool(reply)))

    def search(self, question: str) -> Found:
        found = self.library.search(question, self.language)
        self.cited += [found.answer] if found.answer else [*found.conflicting, *found.near]
        return found

    def require(self, tool: type[Tool]) -> None:
        """Have the customer prove who they are first, where a yes to this tool's read-back would not."""
        if not self.assurance.once_agreed.meets(tool.contract.assurance):
            raise NeedsAssurance

    def about(self, subject: Subject) -> None:
        """Name what the case is about. Cases are deduplicated by it, and the packet shows its facts."""
        self.subject = subject


@dataclass(frozen=True)
class Procedure:
    intents: tuple[str, ...]
    run: Callable[[Turn], Step]
    need: Need

    def __call__(self, turn: Turn) -> Step:
        return self.run(turn)


def procedure(
    *intents: str, family: str = "", reads: tuple[Source, ...] = (), echoes: tuple[str, ...] = ()
) -> Callable[[Callable[[Turn], Step]], Procedure]:
    """Declare a function as what to do for these intents."""
    given = {"family": family, "reads": reads, "echoes": echoes}
    need = Need.model_validate({name: value for name, value in given.items() if value})
    return lambda run: Procedure(intents, run, need)
