from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal


class CaseworkError(Exception):
    """A fault that its reader can mend. The message is one plain sentence, with the remedy."""


class Unconfirmed(CaseworkError):
    """Nothing was done. The message is a question, and the action goes ahead once that is confirmed."""


# The questions that a person has said yes to, word for word, or True for whatever may be asked.
Confirmed = Collection[str] | Literal[True]


def confirm(question: str, confirmed: Confirmed) -> None:
    if confirmed is not True and question not in confirmed:
        raise Unconfirmed(question)


@dataclass(frozen=True)
class Problem:
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class BadFile(CaseworkError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__("\n".join(map(str, self.problems)))

    @classmethod
    def at(cls, file: str, line: int, cause: str) -> "BadFile":
        return cls([Problem(file, line, cause)])
