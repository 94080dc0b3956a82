"""Cuts a turn into clauses."""

import re
from collections.abc import Iterator
from itertools import pairwise

from casework.contracts.reading import Clause, fold
from casework.understanding import words

# A full stop after an initial or a short abbreviation ("St.", "Apt.") ends no sentence.
_SENTENCE_END = re.compile(
    r"(?<=[.!?;])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\b(?:Apt|Ave|Ste|str)\.)(?<!str\.)(?<!Blvd\.)\s+"
    r"|\n|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z ])"
)
_RUN_ON = re.compile(r"\S.{0,239}(?=\s|$)|\S.{0,239}")  # a sentence without end is read in pieces
_FIRST, _LAST = 10, 16  # the clauses of a long message that are read


def _starts(folded: str) -> Iterator[int]:
    yield from (match.start() for match in words.pattern("clause_start").finditer(folded))
    # A request for a person would drown what it is joined to.
    if person := words.pattern("wants_person").search(folded):
        yield from [join.start() for join in words.pattern("joined").finditer(folded, 0, person.start())][-1:]


def split(text: str) -> list[Clause]:
    clauses = []
    for sentence in (piece for whole in _SENTENCE_END.split(text) for piece in _RUN_ON.findall(whole)):
        folded = fold(sentence)
        for start, end in pairwise(sorted({0, *_starts(folded), len(folded)})):
            if said := sentence[start:end].strip():
                announced = words.has("also", folded[start:end])
                clauses.append(Clause(text=said, announced=announced))
    clauses = list(reversed(dict.fromkeys(reversed(clauses))))
    return clauses if len(clauses) <= _FIRST + _LAST else clauses[:_FIRST] + clauses[-_LAST:]
