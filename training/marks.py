"""The examples that triage learns from, as stretches of marked-up text. README.md has their formats."""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
SOURCE = HERE.parent / "src/casework"
STAGES = ("told", "done", "readback", "asked", "refused", "waiting")
WISHES = ("refund", "replacement", "credit", "whole", "price", "retry", "also")
COUNTS = ("", "all", "0", "1", "2", "3", "4", "5", "6", "-1", "-2", "-3", "+1", "+2", "+3", "many")
ROLES = {"": "", "[": "meant", "{": "fine", "<": "other", "~": "wanted"}
GOODS = re.compile(r"([\[{<~])([^][{}<>~=]+)(?:=([^][{}<>~]+))?([]}>~])")
_STRETCH = re.compile(r"(\|\| *)?#([a-z_.]+)((?:\+[a-z]+)*)(?:=(\S+))? ([^#|]+)")

# How much of a stretch is marked: its goods alone, their roles and its wishes too, or every word.
NAMES, ROLES_TOO, EXACT = range(3)


class Stretch(NamedTuple):
    label: str
    text: str
    wishes: tuple[str, ...] = ()
    count: str = ""
    opens: bool = True  # it is the first of a matter
    marked: int = NAMES


class Example(NamedTuple):
    language: str
    stretches: tuple[Stretch, ...]
    after: str | None = None  # the last reply's need and stage. None where the writer had none in mind.

    @property
    def held_out(self) -> bool:
        return zlib.crc32("".join(one.text for one in self.stretches).encode()) % 20 == 0


def lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def turn(language: str, line: str) -> Example:
    after, _, message = line.partition(" | ")
    stretches = (
        Stretch(label, text.strip(), tuple(wishes.split("+")[1:]), count, bool(bar) or not place, EXACT)
        for place, (bar, label, wishes, count, text) in enumerate(_STRETCH.findall(message))
    )
    return Example(language, tuple(stretches), after.strip("-"))


def _sentences() -> Iterator[Example]:
    files = {path: (path.parent.name, path.stem) for path in SOURCE.glob("understanding/acts/*/*.txt")}
    for book in SOURCE.glob("needs/*/playbook.yaml"):
        (need,) = re.findall(r"^need: (\S+)", book.read_text("utf-8"), re.M)
        files |= {path: (path.stem, need) for path in book.parent.glob("examples/*.txt")}
    for path, (language, label) in sorted(files.items()):
        yield from (Example(language, (Stretch(label, line),)) for line in lines(path))
    for language, label, wishes, text in (line.split("|") for line in lines(HERE / "roles.txt")):
        yield Example(language, (Stretch(label, text, tuple(wishes.split(",")), marked=ROLES_TOO),))


@cache
def examples() -> list[Example]:
    turns = (turn(path.stem, line) for path in sorted(HERE.glob("turns/*.txt")) for line in lines(path))
    return [*_sentences(), *turns]


@cache
def labels() -> list[str]:
    return sorted({stretch.label for example in examples() for stretch in example.stretches})
