"""Cuts a turn into clauses, and finds which of them belong together."""

import re
from collections.abc import Iterator
from itertools import pairwise

from casework.contracts.reading import Clause, fold
from casework.encoder import multilingual
from casework.understanding import words
from casework.understanding.classifier import plain

# A full stop after an initial or a short abbreviation ("St.", "Apt.") ends no sentence.
_SENTENCE_END = re.compile(
    r"(?<=[.!?;])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\b(?:Apt|Ave|Ste|str)\.)(?<!str\.)(?<!Blvd\.)\s+"
    r"|\n|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z ])"
)
_RUN_ON = re.compile(r"\S.{0,239}(?=\s|$)|\S.{0,239}")  # a sentence without end is read in pieces
_FIRST, _LAST = 10, 16  # the clauses of a long message that are read
_APART, _UNMARKED = 0.4, 0.85  # the chance of a new matter that parts two clauses, and that cuts one in two
_WINDOW, _SHORTEST = 50, 3  # words: that are looked at together, and in each half of a clause that is cut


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
    return list(_linked(clauses if len(clauses) <= _FIRST + _LAST else clauses[:_FIRST] + clauses[-_LAST:]))


def _linked(clauses: list[Clause]) -> Iterator[Clause]:
    if len(clauses) == 1 and len(clauses[0].text.split()) < 2 * _SHORTEST:
        yield clauses[0]
        return
    for place, (clause, chances) in enumerate(zip(clauses, _beginnings(clauses), strict=True)):
        said, start = clause.text.split(), 0
        clause = clause.model_copy(update={"carries_on": place > 0 and chances[0] < _APART})
        for end in range(_SHORTEST, min(len(said) - _SHORTEST + 1, len(chances))):
            if chances[end] > _UNMARKED and end - start >= _SHORTEST:
                yield clause.model_copy(update={"text": " ".join(said[start:end])})
                clause, start = Clause(text="", announced=words.has("also", fold(said[end]))), end
        yield clause.model_copy(update={"text": " ".join(said[start:])})


def _beginnings(clauses: list[Clause]) -> Iterator[list[float]]:
    """For each word of each clause, the chance that another matter begins with it."""
    texts, first = [plain(clause.text).split() for clause in clauses], 0
    while first < len(texts):
        seen, last = list(texts[first - 1] if first else ()), first
        at = len(seen)
        while last < len(texts) and (last == first or len(seen) + len(texts[last]) <= _WINDOW):
            seen, last = seen + texts[last], last + 1
        chances = [word.begins for word in multilingual.sentence(" ".join(seen)).words]
        for text in texts[first:last]:
            yield chances[at : at + len(text)] or [1]
            at += len(text)
        first = last
