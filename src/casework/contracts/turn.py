"""What a procedure is, and all that it can see."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Protocol

from casework.contracts.accounts import Account
from casework.contracts.assurance import Assurance
from casework.contracts.knowledge import Found, Passage
from casework.contracts.limits import Limits
from casework.contracts.reading import Entities
from casework.contracts.reads import Records, Source
from casework.contracts.records import Customer, Order, PastCase, Record, Subscription
from casework.contracts.steps import Ask, Step
from casework.contracts.tools import Tool

Subject = Account | Order | Subscription | Customer


class Words(Record):
    """Something that the customer wrote."""

    text: str
    entities: Entities = Entities()
    offered: tuple[str, ...] = ()  # the values of the choices that it answers, in the order shown
    chosen: str = ""  # the one that it names exactly, as a button does
    after: str = ""  # the subject that was being talked about, which "the other one" rules out


class Several(Ask):
    """The customer means every one of the choices. The procedure runs for each, as if it had been chosen."""


class Library(Protocol):
    """The policies and articles in force for this customer."""

    def limits(self) -> Limits: ...

    def search(self, question: str, language: str) -> Found: ...


@dataclass
class Turn:
    now: datetime
    request: Words
    answers: Mapping[str, Words]  # by the template of the question, oldest first
    language: str
    assurance: Assurance
    records: Records
    library: Library
    past_cases: Sequence[PastCase] = ()
    topic: str = ""  # the subject that this conversation was last about, which "it" refers to
    candidates: Sequence[str] = ()  # the likeliest intents, when triage was not sure of one
    subject: Subject | None = None
    cited: list[Passage] = field(default_factory=list)

    @cached_property
    def limits(self) -> Limits:
        return self.library.limits()

    @property
    def said(self) -> list[Words]:
        """All that the customer has written about this need, newest first."""
        return [*reversed(list(self.answers.values())), self.request]

    def search(self, question: str) -> Found:
        found = self.library.search(question, self.language)
        self.cited += [found.answer] if found.answer else [*found.conflicting, *found.near]
        return found

    def sign_in_for(self, tool: type[Tool]) -> Ask | None:
        """For a tool that needs more proof of identity than the reads before it would have asked for."""
        return None if self.assurance.meets(tool.contract.assurance) else Ask("sign_in")

    def about(self, subject: Subject) -> None:
        """Name what the case is about. Cases are deduplicated by it, and the packet shows its facts."""
        self.subject = subject


@dataclass(frozen=True)
class Procedure:
    intent: str
    run: Callable[[Turn], Step]
    family: str  # cases of one family about one subject are one case
    reads: tuple[Source, ...]  # started together before it runs
    echoes: tuple[str, ...] = ()  # intents that a reply to its own question may sound like


PROCEDURES: dict[str, Procedure] = {}


def procedure(
    *intents: str, family: str = "", reads: tuple[Source, ...] = (), echoes: tuple[str, ...] = ()
) -> Callable[[Callable[[Turn], Step]], Callable[[Turn], Step]]:
    """Declare a function as what to do for these intents."""

    def declare(run: Callable[[Turn], Step]) -> Callable[[Turn], Step]:
        for intent in intents:
            PROCEDURES[intent] = Procedure(intent, run, family or intent, reads, echoes)
        return run

    return declare
