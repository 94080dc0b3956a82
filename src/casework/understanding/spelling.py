"""Mends slips of the keyboard, which the encoder would read as other words altogether."""

import re
from collections import Counter
from collections.abc import Iterable

from casework.understanding import words

WORD = re.compile(r"[^\W\d_]+")
_COMMON = 5  # uses in the examples
_SHORTEST = 5  # letters; a slip in a shorter word is too often another word


class Speller:
    """Knows the examples' common words with a letter dropped, doubled or swapped with the next."""

    def __init__(self, messages: Iterable[str]) -> None:
        uses = Counter(WORD.findall(words.fold(" ".join(messages))))
        self._meant = {
            slip: word
            for word, count in reversed(uses.most_common())  # the commoner word wins a shared slip
            if count >= _COMMON and len(word) >= _SHORTEST
            for slip in _slips(word)
            if uses[slip] * _COMMON <= count and uses[slip] < 2
        }

    def mend(self, folded: str) -> str:
        return WORD.sub(lambda word: self._meant.get(word[0], word[0]), folded)


def _slips(word: str) -> Iterable[str]:
    for i in range(1, len(word)):
        yield word[:i] + word[i] + word[i:]
        if i < len(word) - 1:
            yield word[:i] + word[i + 1 :]
            yield word[:i] + word[i + 1] + word[i] + word[i + 2 :]
