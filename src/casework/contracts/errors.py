from collections.abc import Iterable
from dataclasses import dataclass


class CaseworkError(Exception):
    """A fault that its reader can mend. The message is one plain sentence, with the remedy."""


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
