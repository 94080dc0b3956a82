"""What a procedure is, and all that it can see."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Protocol

from casework.contracts.assurance import Assurance, NeedsAssurance
from casework.contracts.knowledge import Found, Passage
from casework.contracts.limits import Limits
from casework.contracts.reading import Entities
from casework.contracts.reads import Records, Source
from casework.contracts.records import PastCase, Record
from casework.contracts.steps import Ask, Step
from casework.contracts.tools import Tool


class Subject(Protocol):
    """An account, order, subscription or customer, or a record of the business's own."""

    @property
    def id(self) -> str: ...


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

    def require(self, tool: type[Tool]) -> None:
        """Have the customer prove who they are first, where this tool would need that in the end."""
        if not self.assurance.meets(tool.contract.assurance):
            raise NeedsAssurance

    def about(self, subject: Subject) -> None:
        """Name what the case is about. Cases are deduplicated by it, and the packet shows its facts."""
        self.subject = subject


@dataclass(frozen=True)
class Procedure:
    intents: tuple[str, ...]
    run: Callable[[Turn], Step]
    family: str  # cases of one family about one subject are one case
    reads: tuple[Source, ...]  # started together before it runs
    echoes: tuple[str, ...]  # intents that a reply to its own question may sound like

    def __call__(self, turn: Turn) -> Step:
        return self.run(turn)


def procedure(
    *intents: str, family: str = "", reads: tuple[Source, ...] = (), echoes: tuple[str, ...] = ()
) -> Callable[[Callable[[Turn], Step]], Procedure]:
    """Declare a function as what to do for these intents."""
    return lambda run: Procedure(intents, run, family, reads, echoes)
