"""policies/*.md: the written policy, whose front matter holds every limit once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import combinations
from typing import Annotated, Literal

from babel.numbers import format_currency
from pydantic import PlainValidator, PositiveInt, StringConstraints

from casework.contracts.errors import BadFile, Problem
from casework.contracts.files import Strict, suggest
from casework.contracts.knowledge import Passage
from casework.contracts.limits import Amounts, Limit, Limits
from casework.contracts.money import Money
from casework.workspace import documents
from casework.workspace.regions import EVERYWHERE, Region

_HEADING = re.compile(r"^ {0,3}##(?!#) *(?:(\d+(?:\.\d+)*)\.? +)?(.*)$", re.MULTILINE)
_LIKE_AN_AMOUNT = re.compile(r"(?:[A-Za-z]{3}|[$€£¥]) *[\d.,]+|[\d.,]+ *(?:[A-Z]{3}|[$€£¥])")
_PLACEHOLDER = re.compile(r"\{\{\s*(.*?)\s*\}\}")


def _limit(value: object) -> Limit:
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, str):
        return Money.parse(value) if _LIKE_AN_AMOUNT.fullmatch(value.strip()) else value
    if isinstance(value, list) and value:
        amounts = Amounts(Money.parse(str(amount)) for amount in value)
        if len({amount.currency for amount in amounts}) < len(amounts):
            raise ValueError("a list of amounts names each currency once")
        return amounts
    raise ValueError("a limit is a whole number, an amount like 'USD 75.00', a list of amounts, or text")


class Front(Strict):
    id: Annotated[str, StringConstraints(pattern=r"^[\w.-]+$")]
    version: PositiveInt
    title: str
    region: Region = EVERYWHERE
    status: Literal["current", "superseded", "draft"] = "current"
    audience: Literal["customer", "internal"] = "customer"
    effective_from: date
    effective_until: date | None = None  # the first day on which it no longer holds
    url: str = ""
    questions: dict[str, tuple[str, ...]] = {}  # by section: ways in which customers ask for it
    limits: dict[
        Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")],
        Annotated[Limit, PlainValidator(_limit)],
    ] = {}


@dataclass(frozen=True)
class Section:
    number: str
    heading: str
    text: str  # with its limits filled in
    limits: frozenset[str]
    line: int


@dataclass(frozen=True)
class Policy:
    file: str
    front: Front
    sections: tuple[Section, ...]
    until: date  # its own end, or the day on which a later version takes over

    def holds(self, region: str, day: date) -> bool:
        front = self.front
        in_region = front.region in (EVERYWHERE, region.upper())
        return front.status == "current" and in_region and front.effective_from <= day < self.until

    def passage(self, section: Section) -> Passage:
        return Passage(
            document=self.front.id,
            version=str(self.front.version),
            section=section.number,
            title=f"{self.front.title}: {section.heading}",
            text=section.text,
            url=self.front.url,
            is_policy=True,
        )


def parse(text: str, file: str) -> Policy:
    document = documents.split(text, file)
    front, body = document.front.read(Front), document.body

    def line(position: int) -> int:
        return document.body_line + body.count("\n", 0, position)

    problems = [
        Problem(file, line(found.start()), f"{found[1]!r} is not a limit of this policy{hint}")
        for found in _PLACEHOLDER.finditer(body)
        if found[1] not in front.limits
        for hint in [suggest(found[1], list(front.limits))]
    ]
    headings = list(_HEADING.finditer(body))
    numbers = [heading[1] for heading in headings]
    problems += [
        Problem(file, line(heading.start()), "a section needs a number of its own, like '## 3. Approval'")
        for position, heading in enumerate(headings)
        if not heading[1] or heading[1] in numbers[:position]
    ]
    if not headings:
        problems.append(Problem(file, document.body_line, "has no section; start one like '## 1. Scope'"))
    if problems:
        raise BadFile(problems)

    def filled(raw: str) -> str:
        return _PLACEHOLDER.sub(lambda found: _spell(front.limits[found[1]]), raw.strip())

    sections = []
    for heading, end in zip(headings, [h.start() for h in headings[1:]] + [len(body)], strict=True):
        names = frozenset(_PLACEHOLDER.findall(body, heading.start(), end))
        words = filled(body[heading.end() : end])
        sections.append(Section(heading[1], filled(heading[2]), words, names, line(heading.start())))
    return Policy(file, front, tuple(sections), front.effective_until or date.max)


def _spell(limit: Limit) -> str:
    if isinstance(limit, Amounts):
        return " or ".join(map(_spell, limit))
    if isinstance(limit, Money):
        return format_currency(limit.major, limit.currency, locale="en_US")
    return str(limit)


class Policies:
    """Every version of every policy.

    A regional policy is an addendum to the general one with its id: it replaces the limits that it sets and
    the sections that it numbers, and the rest still holds.
    """

    def __init__(self, policies: Sequence[Policy]) -> None:
        ended = [replace(policy, until=min(_ends(policy, policies))) for policy in policies]
        self.all = sorted(ended, key=lambda policy: policy.front.region != EVERYWHERE)

    def in_force(self, region: str, day: date) -> list[Policy]:
        return [policy for policy in self.all if policy.holds(region, day)]

    def limits(self, region: str, day: date) -> Limits:
        return Limits(pair for policy in self.in_force(region, day) for pair in policy.front.limits.items())

    def section(self, policy_id: str, number: str, region: str, day: date) -> Passage | None:
        for policy in reversed(self.in_force(region, day)):
            for section in policy.sections:
                if (policy.front.id, section.number) == (policy_id, number):
                    return policy.passage(section)
        return None

    def problems(self) -> Iterator[Problem]:
        """Wherever two policies could hold at once and say different things."""
        for one, other in combinations(self.all, 2):
            a, b = one.front, other.front
            day = max(a.effective_from, b.effective_from)
            if not (one.holds(b.region, day) and other.holds(b.region, day)):
                continue
            differing = {name for name in a.limits.keys() & b.limits if a.limits[name] != b.limits[name]}
            if (a.id, a.region) == (b.id, b.region):
                yield Problem(
                    other.file, 1, f"overlaps {one.file}: give it a higher version and a later date"
                )
            elif a.id != b.id:
                for name in sorted(differing):
                    yield Problem(other.file, 1, f"sets {name} to another value than {one.file} does")
            else:
                replaced = {section.number for section in other.sections}
                for section in one.sections:
                    if (stale := section.limits & differing) and section.number not in replaced:
                        cause = (
                            f"changes {min(stale)}, so it must replace section {section.number} of {one.file}"
                        )
                        yield Problem(other.file, 1, cause)


def _ends(policy: Policy, policies: Sequence[Policy]) -> Iterator[date]:
    yield policy.until
    for later in (other.front for other in policies):
        same = (later.id, later.region) == (policy.front.id, policy.front.region)
        newer = later.version > policy.front.version and later.effective_from > policy.front.effective_from
        if same and newer and later.status == "current":
            yield later.effective_from
