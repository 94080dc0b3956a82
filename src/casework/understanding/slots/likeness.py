"""How surely a phrase means a product of a given name, where they have no word in common."""

import re
from functools import lru_cache

from casework.encoder import multilingual
from casework.understanding.slots import glossary

LIKE, SAME = 0.5, 1  # from the first up it may be meant. From the second, the glossary has them as one.
NEAR = 0.4  # is enough for a second word for something that has been named


@lru_cache(maxsize=4096)
def likeness(phrase: str, name: str, language: str) -> float:
    near = float(multilingual.name(phrase) @ multilingual.name(name))
    own = things(re.split(r"[,(]| (?:with|for|of|in|-) ", name)[0], "en", language, *glossary.COLUMNS)
    return (
        SAME + near
        if near > LIKE / 2 and len(phrase.split()) < 4 and things(phrase, language, "en") & own
        else near
    )


def things(phrase: str, *languages: str) -> set[glossary.Thing]:
    """What it may be, in the first of these languages that has a word of it."""
    return next(filter(None, (glossary.of("goods", language).head(phrase) for language in languages)), set())
