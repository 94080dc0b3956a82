"""Finds sentences that say the same thing with another figure: a period, an amount or a percentage."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from casework.contracts.errors import Problem
from casework.contracts.knowledge import Passage
from casework.encoder import encode, multilingual
from casework.knowledge import cutting, languages, plain, questions
from casework.workspace.articles import Article
from casework.workspace.policies import Policies
from casework.workspace.regions import EVERYWHERE

# How alike two sentences must be. A policy speaks for the whole business, while two articles often give
# different figures for different products.
SAME_AS_POLICY, SAME_AS_OTHER = 0.6, 0.93
# Periods further apart than this are about different things, such as a reply time and a return window.
_SAME_SCALE = 7
_TIE = 0.05
# The multilingual encoder finds all texts somewhat alike. These two of its figures count as 0 and 1.
_UNRELATED, _IDENTICAL = 0.55, 0.97

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {word: number for number, word in enumerate(_SMALL.split(), 1)}
_NUMBERS |= {"twenty": 20, "thirty": 30, "forty": 40, "sixty": 60, "ninety": 90}
_DAY = 86_400
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": _DAY}
_SECONDS |= {"week": 7 * _DAY, "month": 30 * _DAY, "year": 360 * _DAY}
_CURRENCIES = {"$": "usd", "€": "eur", "£": "gbp"}
_NUMBER = rf"(?:[1-9]\d{{0,8}}(?:[.,]\d{{3}}){{0,3}}|0)(?:[.,]\d{{1,2}})?|{'|'.join(_NUMBERS)}"
_FIGURE = re.compile(
    rf"""(?P<currency>[$€£]|\b(?:usd|eur|gbp)\ ?)(?P<amount>{_NUMBER})
      | \b(?:(?P<least>{_NUMBER})\ ?(?:-|–|to|and|or|a|à|y|e|et|en|und|bis|tot)\ ?)?(?P<most>{_NUMBER})[ -]?
        (?:(?:business|working|calendar)[ -])?
        (?P<unit>%|[$€£](?!\ ?\d)|(?:{"|".join(languages.PERIODS.values())})\b)""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Claim:
    passage: Passage
    figure: str  # as written
    kind: str
    value: tuple[float, ...]
    sentence: str  # without the figures

    def likeness(self, other: "Claim") -> float:
        if all(languages.of(claim.passage) == languages.ENGLISH for claim in (self, other)):
            return float(self._in_english @ other._in_english)
        return (float(self._in_any_language @ other._in_any_language) - _UNRELATED) / (
            _IDENTICAL - _UNRELATED
        )

    @cached_property
    def _in_english(self) -> NDArray[np.float32]:
        return self._about(encode)

    @cached_property
    def _in_any_language(self) -> NDArray[np.float32]:
        return self._about(lambda texts: np.array([multilingual.meaning(text) for text in texts]))

    def _about(self, encoder: Callable[[list[str]], NDArray[np.float32]]) -> NDArray[np.float32]:
        """Laid end to end, so that likeness is the mean of that with and without the heading."""
        rows = encoder([self.sentence, f"{self.passage.title}: {self.sentence}"])
        return rows.ravel() / np.float32(2**0.5)

    def compares_with(self, other: "Claim") -> bool:
        less, more = sorted([self.value[-1], other.value[-1]])
        return self.kind == other.kind and (self.kind != "period" or more < _SAME_SCALE * less)


def among(
    best: Passage, rivals: Sequence[Passage], policies: Policies, region: str, day: date
) -> tuple[Passage, ...]:
    """The best passage and one that contradicts it, or nothing."""
    sections = _in_force(policies, region, day)
    for passage in (best, *rivals):
        for one, other in _against_policy(passage, sections):
            if best.citation in (one.passage.citation, other.passage.citation):
                # An internal policy still stops an answer, but is not itself handed on.
                return (other.passage, passage) if sections[other.passage] else (passage,)
    for rival in rivals:
        if rival.document != best.document and any(_differing(best, _claims(rival), SAME_AS_OTHER)):
            return best, rival
    return ()


def problems(articles: Sequence[Article], policies: Policies, today: date) -> Iterator[Problem]:
    """Every article that contradicts a policy in some region, today or once a later version starts."""
    regions = {EVERYWHERE, *(policy.front.region for policy in policies.all)}
    for article in articles:
        front = article.front
        if front.status != "current":
            continue
        start, end = max(today, front.effective_from or today), front.effective_until or date.max
        days = {start, *(day for p in policies.all for day in (p.front.effective_from, p.until))}
        settings = [
            _in_force(policies, region, day)
            for region in sorted(regions if front.region == EVERYWHERE else {front.region})
            for day in sorted(day for day in days if start <= day < end)
        ]
        for passage in cutting.passages(article):
            for own, ruled in (pair for rules in settings for pair in _against_policy(passage, rules)):
                spelt = re.search(r"\W+".join(re.findall(r"\w+", own.figure)), article.body)
                line = article.body_line + article.body.count("\n", 0, spelt.start() if spelt else 0)
                cause = f"says {own.figure}, but {ruled.passage.citation} ({ruled.passage.title}) says"
                yield Problem(article.file, line, f"{cause} {ruled.figure}")


def _in_force(policies: Policies, region: str, day: date) -> dict[Passage, bool]:
    """Each section that holds, and whether customers may read it. An addendum comes later, and so wins."""
    sections = {
        (policy.front.id, section.number): (policy.passage(section), policy.front.audience == "customer")
        for policy in policies.in_force(region, day)
        for section in policy.sections
    }
    return dict(sections.values())


def _against_policy(passage: Passage, sections: dict[Passage, bool]) -> Iterator[tuple[Claim, Claim]]:
    if not passage.is_policy and _claims(passage):
        ruled = [claim for section in sections for claim in _claims(section)]
        yield from _differing(passage, ruled, SAME_AS_POLICY)


def _differing(passage: Passage, others: Sequence[Claim], alike: float) -> Iterator[tuple[Claim, Claim]]:
    """Each claim is held against its closest match alone: a return window is no refund window."""
    own = _claims(passage)
    for claim in own:
        comparable = [other for other in others if claim.compares_with(other)]
        if not comparable:
            continue
        match = max(comparable, key=claim.likeness)
        # "30 days, or 60 days in the EU" agrees with a text that gives either.
        nearly_as_close = (c for c in comparable if claim.likeness(c) >= claim.likeness(match) - _TIE)
        agreed = {c.value for c in nearly_as_close} & {c.value for c in own}
        if claim.likeness(match) >= alike and not agreed:
            yield claim, match


@lru_cache(maxsize=4096)
def _claims(passage: Passage) -> list[Claim]:
    claims = []
    for sentence in cutting.sentences(plain.readable(passage.text) if passage.is_policy else passage.text):
        if figures := list(_FIGURE.finditer(sentence)):
            bare = questions.in_trade_terms(_FIGURE.sub(_without_number, sentence))
            claims += [Claim(passage, figure[0], *_measure(figure), bare) for figure in figures]
    return claims


def _without_number(figure: re.Match[str]) -> str:
    return "some days" if _measure(figure)[0] == "period" else "some amount"


def _measure(figure: re.Match[str]) -> tuple[str, tuple[float, ...]]:
    written = filter(None, figure.group("amount", "least", "most"))
    numbers = [_NUMBERS.get(text.casefold()) or _in_digits(text) for text in written]
    unit = (figure["currency"] or figure["unit"]).strip().casefold()
    for period, names in languages.PERIODS.items():
        if re.fullmatch(names, unit):
            return "period", tuple(number * _SECONDS[period] for number in numbers)
    return _CURRENCIES.get(unit, unit), tuple(numbers)


def _in_digits(text: str) -> float:
    return float(re.sub(r"[.,](?=\d{3})", "", text).replace(",", "."))
