"""How surely a phrase means a product of a given name, where they have no word in common."""

import re
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from casework import encoder
from casework.cache import made_once
from casework.contracts.reading import fold
from casework.encoder import multilingual
from casework.understanding.slots import glossary
from casework.understanding.slots.wording import Wording

LIKE, SAME = 0.55, 1  # from the first up it may be meant. From the second, the glossary has them as one.

_PURPOSES = Path(__file__).with_name("purposes.txt")  # a product's name, a bar, and what it is for
_NEAREST = 4  # purposes
_DESCRIBED = 0.17  # no description comes as near to a name as a word for something else of its kind may
_UNRELATED, _STRETCH = 0.62, 3  # put the multilingual encoder on the scale of the English one


@lru_cache(maxsize=4096)
def likeness(phrase: str, name: str, language: str) -> float:
    name = fold(name)
    if language == "en" and len(phrase.split()) > 2 and Wording("en").has("describes", phrase):
        ways = [(phrase, 1.0), *_for_the_same(phrase)]
        names = {name, " ".join(name.split()[-2:])}  # a make or a model before it says nothing of its use
        return max(fit * _near(words, one) for words, fit in ways for one in names) + _DESCRIBED
    meant = things(phrase, language, "en")
    own = things(re.split(r"[,(]| (?:with|for|of|in|-) ", name)[0], "en", language, *glossary.COLUMNS)
    if language == "en":
        near = _near(phrase, name)
    elif meant:
        each = " ".join(min(some)[0] for _, some in glossary.of("goods", language).find(phrase))
        near = max(_near(words, name) for words in (each or phrase, *(thing[0] for thing in meant)))
    else:
        alike = float(_meaning(phrase) @ _meaning(name))
        near = max(_near(phrase, name), _STRETCH * (alike - _UNRELATED))
    return SAME + max(near, 0) if meant & own else min(near, SAME - 0.01)


def things(phrase: str, *languages: str) -> set[glossary.Thing]:
    """What it may be, in the first of these languages that has a word of it."""
    return next(filter(None, (glossary.of("goods", language).head(phrase) for language in languages)), set())


_meaning = lru_cache(maxsize=4096)(multilingual.meaning)


def _near(one: str, other: str) -> float:
    return float(_vector(one) @ _vector(other))


@lru_cache(maxsize=4096)
def _vector(words: str) -> NDArray[np.float32]:
    return np.asarray(encoder.encode([words])[0])


def _for_the_same(description: str) -> list[tuple[str, float]]:
    """The names of the products that are described most like this, and how like."""
    names, vectors = purposes()
    fits = np.einsum("ij,j", vectors, _vector(description))
    return [(names[place], float(fits[place])) for place in np.argsort(-fits)[:_NEAREST]]


@cache
def purposes() -> tuple[tuple[str, ...], NDArray[np.float32]]:
    names, said = zip(*(line.split("|") for line in _PURPOSES.read_text("utf-8").splitlines()), strict=True)
    recipe = encoder.ENCODER.name.encode() + _PURPOSES.read_bytes()
    folder = made_once("purposes", recipe, lambda to: np.save(to / "vectors", encoder.encode(said)))
    return names, np.load(folder / "vectors.npy")
