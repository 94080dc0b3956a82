"""Which of a customer's words name which goods: by their spelling, or else by their meaning."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise, takewhile
from typing import TypeVar

from rapidfuzz.distance import OSA, Indel

from casework.contracts.reading import Goods, fold
from casework.understanding.slots import glossary, sense
from casework.understanding.slots.likeness import LIKE, SAME, likeness, things
from casework.understanding.slots.wording import Wording

T = TypeVar("T")

WORD = re.compile(r"[^\W\d_]{3,}(?![^\W_])")  # the code LINEN10 names no linen
_ENGLISH = Wording("en")
_COGNATE = 0.8  # how alike a word and its translation are
_AHEAD = 0.08  # how much more like one name a phrase must be than like the next
_MOST_SYNONYMS, _MOST_PHRASES, _MOST_WORDS, _PICKING = 3, 8, 40, 5


def singular(word: str) -> str:
    return re.sub(
        r"(?:(?<=[sxh])es|(?<=\w\w[^s])s)$", "", re.sub(r"ies$", "y", re.sub(r"(?<=[il])ves$", "f", word))
    )


def _alike(said: str, word: str, language: str) -> bool:
    said, word = singular(said), singular(word)
    if said.removesuffix("e") == word.removesuffix("e") or min(len(said), len(word)) < 4:
        return said.removesuffix("e") == word.removesuffix("e")
    if language != "en":  # "lámpara" and "Stehlampe" are a lamp
        return word in said or (said[0] == word[0] and Indel.normalized_similarity(said, word) >= _COGNATE)
    # In a short word, one wrong letter makes another word.
    slip = len(said) != len(word) or sorted(said) == sorted(word) or len(word) > 6
    return said[0] == word[0] and slip and OSA.distance(said, word) == 1


def _telling(word: str, wording: Wording) -> bool:
    return not any(
        w.pattern(name).fullmatch(word) for w in (wording, _ENGLISH) for name in ("common", "option")
    )


def telling_words(text: str, wording: Wording) -> list[str]:
    """Those that may be in the name of a product, each without its plural ending."""
    words = (word for word in WORD.findall(fold(text)) if _telling(word, wording))
    return list(dict.fromkeys(singular(w)[: None if w.startswith(singular(w)) else -1] for w in words))


def mentions(names: Iterable[str], text: str, wording: Wording) -> set[str]:
    """The words of the text that describe these items. A colour counts only beside a telling word."""
    telling = partial(_telling, wording=wording)
    own, written = set(WORD.findall(fold(" ".join(names)))), WORD.findall(fold(text))
    said = {
        s for w in filter(telling, own) for s in set(written) if _alike(s, w, wording.language) and telling(s)
    }
    said |= {half for pair in pairwise(written) if "".join(pair).removesuffix("s") in own for half in pair}
    return said and said | {word for word in own.intersection(written) if wording.has("option", word)}


def kind(name: str) -> str:
    """The word of a name that says what the thing is."""
    common = _ENGLISH.pattern("common").fullmatch
    return next((word for word in reversed(WORD.findall(fold(name))) if not common(word)), name)


def best(described: Sequence[tuple[T, set[str]]]) -> list[tuple[T, set[str]]]:
    """Those described, less any that is only part of another's description: "floor lamp" is no desk lamp."""
    return [(one, own) for one, own in described if own and not any(own < other for _, other in described)]


def search_words(text: str, wording: Wording) -> list[str]:
    """For a store's search of its catalogue: the text's own words, and others for the goods that it names."""
    meant = (things(phrase, wording.language, "en") for phrase in _phrases(text, wording))
    others = [words for some in meant for thing in sorted(some) for words in thing[:_MOST_SYNONYMS]]
    return telling_words(" ".join([*others, text]), wording)[:_MOST_WORDS]


def nearest(phrase: str, goods: Sequence[Sequence[str]], language: str, least: float = LIKE) -> list[bool]:
    """For each of these, known by its names, whether the phrase may mean it."""
    fits = [max((likeness(phrase, name, language) for name in names), default=0) for names in goods]
    return [fit >= max(least, max(fits) - _AHEAD) for fit in fits]


def _phrases(text: str, wording: Wording, marked: Sequence[Goods] | None = None) -> dict[str, float]:
    """Each that may name a product, with how like a name it must be."""
    found = {one.text: LIKE for one in (sense.goods(text) if marked is None else marked)[:_MOST_PHRASES]}
    if wording.language != "en":  # the encoder has seen fewer of their words
        known, within = glossary.of("goods", wording.language), " ".join(found)
        words = (word for word in WORD.findall(fold(text)) if word not in within and known.head(word))
        found |= {word: SAME for word in words if not sense.is_plain(word, text)}
    return found


def described(
    goods: Sequence[tuple[T, Sequence[str]]],
    text: str,
    wording: Wording,
    marked: Sequence[Goods] | None = None,
) -> list[tuple[T, set[str]]]:
    """Each of these, known by its names, with the words of the text that mean it."""
    found = [mentions(names, text, wording) for _, names in goods]
    brief = len(text.split()) <= _PICKING  # then it may well pick an item by any word of its name
    for (_, names), said in zip(goods, found, strict=True):
        if (
            len(said) == 1
            and not mentions(map(kind, names), text, wording)
            and not any(min(said) in one.text for one in marked or ())
            and sense.is_plain(min(said), text, surely=brief)
        ):
            said.clear()
    for phrase, least in _phrases(text, wording, marked).items() if goods else ():
        written = WORD.findall(phrase)
        telling = {word for word in written if _telling(word, wording)}
        if not telling or any(telling <= said for said in found):
            continue
        near = nearest(phrase, [names for _, names in goods], wording.language, least)
        if any(is_near and said & telling for is_near, said in zip(near, found, strict=True)):
            continue
        # Its head stands for the phrase: "the thing that grinds the beans" names no beans, and is not plural.
        head = {written[0], *takewhile(telling.__contains__, written[1:] * (wording.language == "en"))}
        for is_near, said in zip(near, found, strict=True):
            said -= set(written) if any(near) else set()
            said |= head if is_near else set()
    return [(one, said) for (one, _), said in zip(goods, found, strict=True)]
