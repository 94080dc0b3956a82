"""What the tuned encoder hears in a customer's words: the products that they name, and their wishes."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from statistics import fmean

from casework.contracts.slots import Remedy
from casework.contracts.turn import Words
from casework.encoder import multilingual
from casework.encoder.multilingual import Word
from casework.understanding.classifier import plain
from casework.understanding.slots.wording import REMEDIES, Wording

_NAMED, _PLAIN_WORD, _SURE, _DOUBTFUL = 0.5, 0.03, 0.8, 0.35
_MOST_LINES, _MOST_PHRASES = 26, 8


def _bare(word: Word) -> str:
    return word.text.strip(".,;:!?()\"'…-")


def _words(text: str) -> Iterator[tuple[Word, ...]]:
    return (multilingual.sentence(plain(line)).words for line in text.splitlines()[:_MOST_LINES] if line)


def phrases(text: str) -> list[str]:
    """Those that name a product, whether or not the shop has it."""
    runs = (
        list(run)
        for line in _words(text)
        for near, run in groupby(line, lambda w: w.names > _NAMED / 2)
        if near
    )
    named = (" ".join(word.text for word in run) for run in runs if max(w.names for w in run) > _NAMED)
    found = (phrase.strip(",.;:!?()\"'…- ") for run in named for phrase in re.split(r"[,.;] ", run))
    return list(dict.fromkeys(filter(None, found)))[:_MOST_PHRASES]


def is_plain(word: str, text: str, *, surely: bool = True) -> bool:
    """It is used in its everyday sense, as in "too big for my hands"."""
    uses = [one.names for line in _words(text) for one in line if _bare(one) == word]
    return bool(uses) and max(uses) < (_PLAIN_WORD if surely else _NAMED / 2)


def role(said: set[str], message: str) -> str:
    """Of the product that these words name: one of the encoder's `ROLES`, "doubtful", or none."""
    words = multilingual.sentence(plain(message)).words
    if not (uses := [word.roles for word in words if _bare(word) in said and word.names > _PLAIN_WORD]):
        return ""
    chances = {role: fmean(use[role] for use in uses) for role in multilingual.ROLES}
    if sure := [role for role, chance in chances.items() if chance > _SURE]:
        return sure[0]
    if chances["meant"] < 1 - _SURE:
        return "fine"  # which, unlike a mere mention, yields only to something else that is meant
    return "doubtful" if chances["meant"] < _DOUBTFUL else ""


def singles_out(message: str) -> bool:
    """It names some product as the one that is meant."""
    words = multilingual.sentence(plain(message)).words
    return any(word.names > _NAMED and word.roles["meant"] > _SURE for word in words)


def wishes(wish: str, text: str) -> bool:
    return bool(text) and multilingual.sentence(plain(text)).wishes[wish] > _SURE


def remedy(said: Iterable[Words], wording: Wording) -> Remedy:
    """The one that was last asked for, in all that was said, newest first."""
    for words in said:
        if words.remedy:
            return words.remedy
        named = wording.remedy(words.text if words.asked else words.told("request"))
        if named:
            return named
        if wording.remedy(words.text) == "credit":  # "if so, I'd prefer credit" is no threat
            return "credit"
        for one in REMEDIES:
            if wishes(one, words.text):
                return one
    return ""
