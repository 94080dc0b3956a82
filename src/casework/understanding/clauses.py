"""Cuts a turn into clauses: at its punctuation and small words, and where the encoders hear it turn."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from casework.contracts.reading import Clause, fold, plain
from casework.understanding import keywords, tags, words
from casework.understanding.tags import Tags

# A full stop after an initial or a short abbreviation ("St.", "Apt.") ends no sentence.
_SENTENCE_END = re.compile(
    r"(?<=[.!?;])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\b(?:Apt|Ave|Ste|str)\.)(?<!str\.)(?<!Blvd\.)\s+"
    r"|\n|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z ])"
)
_RUN_ON = re.compile(r"\S.{0,239}(?=\s|$)|\S.{0,239}")  # a sentence without end is read in pieces
_FIRST, _LAST = 20, 28  # the clauses of a long message that are read
_BEGINS, _SURELY = 0.5, 0.9  # the chance of a new stretch that cuts a clause, and that cuts one word off it


def _starts(folded: str) -> Iterator[int]:
    yield from (match.start() for match in words.pattern("clause_start").finditer(folded))
    # A request for a person would drown what it is joined to.
    if person := words.pattern("wants_person").search(folded):
        yield from [join.start() for join in words.pattern("joined").finditer(folded, 0, person.start())][-1:]


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Each, with whether a sentence ends there."""
    for whole in _SENTENCE_END.split(text):
        for sentence in _RUN_ON.findall(whole):
            folded = fold(sentence)
            for start, end in pairwise(sorted({0, *_starts(folded), len(folded)})):
                if said := sentence[start:end].strip():
                    yield said, end == len(folded) and whole.rstrip().endswith(said)


def split(text: str, after: str, mend: Callable[[str], str], *, english: bool) -> list[tuple[Clause, Tags]]:
    pieces = list(reversed(dict.fromkeys(reversed(list(_pieces(text))))))
    pieces = pieces if len(pieces) <= _FIRST + _LAST else pieces[:_FIRST] + pieces[-_LAST:]
    written: list[str] = []
    seen: list[str] = []
    cuts = [0]
    for left, (said, ends) in zip(range(len(pieces), 0, -1), pieces, strict=True):
        written += said.split()
        seen += (mend(plain(word)) for word in said.split())
        seen[-1] += "." * (ends and left > 1 and said[-1].isalnum())  # as a line break does
        cuts.append(len(written))
    if not written:
        return []
    whole = tags.read(written, seen, after, english=english)
    clauses, acts, opens = [], whole.acts.argmax(1), whole.flag("opens")
    turns = [
        place
        for place, chance in enumerate(whole.turns)
        if place
        and (place in cuts or acts[place] != acts[place - 1] or opens[place] > _BEGINS)
        and chance > (_SURELY if place not in cuts and {place - 1, place + 1} & {*cuts} else _BEGINS)
    ]
    for start, end in pairwise([0, *turns, len(written)]):
        for a, b in pairwise(sorted({start, end, *(cut for cut in cuts if start < cut < end)})):
            said = " ".join(written[a:b])
            own = keywords.joined(whole[a:b], " ".join(seen[start:end]), after, english=english)
            clauses.append((Clause(text=said, announced=words.has("also", fold(said))), own))
    return clauses
