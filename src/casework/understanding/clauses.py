"""Cuts a turn into clauses, and takes out what the customer denies wanting or takes back."""

import re
from dataclasses import dataclass
from itertools import pairwise

from casework.understanding import words

_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z ])")
_RUN_ON = re.compile(r"\S.{0,239}(?=\s|$)|\S.{0,239}")  # a sentence without end is read in pieces
_FIRST, _LAST = 8, 16  # the clauses of a long message that are read


@dataclass(frozen=True)
class Clause:
    text: str
    announced: bool = False  # opens with a word such as "also", which promises another matter


def standing_clauses(text: str) -> list[Clause]:
    """The clauses that still stand when the customer has finished."""
    standing: list[Clause] = []
    for clause in _split(_without_introduction(text)):
        said, folded = clause.text, words.fold(clause.text)
        if retraction := words.pattern("retraction").search(folded):
            # "Actually, no" takes back the last matter, and leaves those before an "also".
            starts = [place for place, earlier in enumerate(standing) if earlier.announced]
            del standing[starts[-1] if starts else 0 :]
            if not words.has("denial", folded):
                said, folded = said[retraction.end() :], folded[retraction.end() :]
        while denial := words.pattern("denial").search(folded):
            end = words.pattern("denial_end").search(folded, denial.end())
            comma = folded.find(",", denial.end())
            stop = min(end.start() if end else len(folded), comma if comma >= 0 else len(folded))
            standing = [c for c in standing if not _is_denied(c.text, folded[denial.start() : stop])]
            said, folded = (part[: denial.start()] + part[stop:] for part in (said, folded))
        if re.search(r"\w", said):
            standing.append(Clause(said.strip(" ,"), clause.announced))
    return standing


def _without_introduction(text: str) -> str:
    """Beside a request, "my email is…" says who is asking, and would read as a matter of its own."""
    rest = text
    for found in words.pattern("introduction").finditer(words.fold(text)):
        rest = rest[: found.start()] + " " * len(found[0]) + rest[found.end() :]
    return words.tidy(rest) if len(re.findall(r"\w+", rest)) > 2 else text


def _is_denied(earlier: str, denial: str) -> bool:
    """A later "don't cancel it" undoes an earlier "cancel", unless it names another record."""
    earlier = words.fold(earlier)
    same_action = set(words.pattern("action").findall(denial)) & set(words.pattern("action").findall(earlier))
    same_record = all(number in earlier for number in re.findall(r"\d+", denial))
    return bool(same_action) and same_record and not words.has("other_record", denial)


def _split(text: str) -> list[Clause]:
    clauses = []
    for sentence in (piece for whole in _SENTENCE_END.split(text) for piece in _RUN_ON.findall(whole)):
        folded = words.fold(sentence)
        cuts = [0, *(match.start() for match in words.pattern("clause_start").finditer(folded)), len(folded)]
        for start, end in pairwise(cuts):
            if start < end:
                clauses.append(Clause(sentence[start:end].strip(), words.has("also", folded[start:end])))
    clauses = list(reversed(dict.fromkeys(reversed(clauses))))
    return clauses if len(clauses) <= _FIRST + _LAST else clauses[:_FIRST] + clauses[-_LAST:]
