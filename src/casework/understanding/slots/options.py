"""The words for a size or a colour, in any language."""

import re

from casework.contracts.reading import fold
from casework.understanding.slots import glossary
from casework.understanding.slots.wording import Wording

_SIZES = {"s": "small", "m": "medium", "l": "large"}


def terms(option: str) -> set[str]:
    return {_SIZES.get(word, word) for word in re.findall(r"\w+", fold(option))}


def spoken(text: str, wording: Wording) -> list[tuple[re.Match[str], set[str]]]:
    """Each word, with the terms that it may stand for in the name of a variant."""
    places = list(re.finditer(r"(?<!')\b\w+", fold(text)))
    known = glossary.of("options", wording.language)
    # Among English words, "dark blue" would make every blue a navy.
    foreign = [known.head(at[0]) if wording.language != "en" else () for at in places]
    return [
        (at, terms(" ".join([at[0], *(thing[0] for thing in things)])))
        for at, things in zip(places, foreign, strict=True)
    ]
