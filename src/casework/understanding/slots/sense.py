"""What the encoders heard in a customer's words: the products that they name, and their wishes."""

from collections.abc import Iterable

from casework.contracts.reading import Goods, Marks, Part, fold
from casework.contracts.slots import Remedy
from casework.contracts.turn import Words
from casework.understanding import tags
from casework.understanding.slots.wording import REMEDIES, Wording

_PLAIN_WORD, _NO_NAME = 0.03, 0.25


def marks(part: Part) -> Marks:
    return part.marks or tags.alone(part.text).marks()


def of(words: Words, *roles: str) -> list[Marks]:
    """Of each clause in one of these roles."""
    return [marks(part) for part in words.parts or [Part(text=words.text)] if part.role in roles]


def meant(words: Words) -> list[Goods]:
    """The goods that the request is about."""
    return [one for found in of(words, "request", "background") for one in found.goods if one.role == "meant"]


def goods(text: str) -> tuple[Goods, ...]:
    return tags.alone(text).marks().goods


def is_plain(word: str, text: str, *, surely: bool = True) -> bool:
    """It is used in its everyday sense, as in "too big for my hands"."""
    read = tags.alone(text)
    each = zip(read.words, read.flag("names"), strict=True)
    uses = [chance for one, chance in each if fold(one).strip(".,;:!?()\"'…-") == word]
    return bool(uses) and max(uses) < (_PLAIN_WORD if surely else _NO_NAME)


def count(words: Words) -> str:
    """One that stands without the name of any goods."""
    found = next((found.count for found in reversed(of(words, "request")) if found.count), "")
    return found.lstrip("=") if words.asked == "how_many" else found  # which asks for units, and for no total


def wishes(wish: str, words: Words) -> bool:
    return any(wish in found.wishes for found in of(words, "request"))


def remedy(said: Iterable[Words], wording: Wording) -> Remedy:
    """The one that was last asked for, in all that was said, newest first."""
    for words in said:
        if words.remedy:
            return words.remedy
        heard = [one for one in REMEDIES if wishes(one, words)]
        named = wording.remedy(words.text if words.asked else words.told("request"))
        if heard or named:
            return heard[0] if heard and named not in heard else named
        if wording.remedy(words.text) == "credit":  # "if so, I'd prefer credit" is no threat
            return "credit"
    return ""
