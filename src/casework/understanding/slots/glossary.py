"""The everyday words for goods and their variants, which the encoders know too little of."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from casework.contracts.reading import fold

COLUMNS = ("en", "es", "de", "fr", "pt", "it", "nl")
_COMPOUNDING = ("de", "nl")
_HEAD_LAST = ("en", *_COMPOUNDING)  # "coffee cup", but "taza de café"
_LONGEST, _SHORTEST_HEAD = 5, 4  # words in a term; letters at the end of a compound

Thing = tuple[str, ...]  # its English words


def _stems(text: str, language: str) -> tuple[str, ...]:
    ending = r"(?<=\w{3})(?:ies|y|e?s|e)$" if language == "en" else r"(?<=\w{3})(?:e?[sn]|[aeio]s?|x)$"
    return tuple(re.sub(ending, "", word) for word in re.findall(r"[^\W\d_]+", fold(text)))


@dataclass(frozen=True)
class Glossary:
    language: str
    terms: dict[tuple[str, ...], set[Thing]]

    def find(self, text: str) -> list[tuple[range, set[Thing]]]:
        """Each term in the text, by its words' places, with all that it may mean. The longest wins."""
        stems, found, at = _stems(text, self.language), [], 0
        while at < len(stems):
            terms = [stems[at : at + size] for size in range(min(_LONGEST, len(stems) - at), 0, -1)]
            if self.language in _COMPOUNDING:
                terms += [(stems[at][cut:],) for cut in range(3, len(stems[at]) - _SHORTEST_HEAD + 1)]
            term = next((term for term in terms if term in self.terms), ())
            found += [(range(at, at + len(term)), self.terms[term])] if term else []
            at += len(term) or 1
        return found

    def head(self, phrase: str) -> set[Thing]:
        """What the phrase as a whole may be."""
        found = self.find(phrase)
        return found[-(self.language in _HEAD_LAST)][1] if found else set()


@cache
def of(kind: str, language: str) -> Glossary:
    """Each line of a file is one thing, with a column for each language and a slash between its words."""
    terms: dict[tuple[str, ...], set[Thing]] = defaultdict(set)
    lines = Path(__file__).with_name(f"{kind}.txt").read_text("utf-8").splitlines()
    for columns in (line.split("|") for line in lines if language in COLUMNS):
        for term in columns[COLUMNS.index(language)].split("/"):
            terms[_stems(term, language)].add(tuple(columns[0].split("/")))
    return Glossary(language, dict(terms))
