"""Which items of an order a customer means, and how many."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import TypeVar

from casework.contracts.reading import fold
from casework.contracts.records import Items, Order, OrderLine
from casework.contracts.steps import Ask, Choice
from casework.contracts.turn import Turn, Words
from casework.procedures import wording

T = TypeVar("T")

_WORD = re.compile(r"[^\W\d_]{3,}")
_TYPO, _COGNATE = 0.84, 0.8  # how alike two spellings of one word are, in English and across languages


def _singular(word: str) -> str:
    return re.sub(r"(?:(?<=[sxh])es|(?<=\w\w[^s])s)$", "", re.sub(r"ies$", "y", word))


def _alike(said: str, word: str, language: str) -> bool:
    said, word = _singular(said), _singular(word)
    if said == word or min(len(said), len(word)) < 4:
        return said == word or said == f"{word}e" or word == f"{said}e"
    if language != "en" and word in said:  # "lámpara" and "Stehlampe" are a lamp
        return True
    least = _TYPO if language == "en" else _COGNATE
    slip = said[0] == word[0] and abs(len(said) - len(word)) < 2
    return slip and (sorted(said) == sorted(word) or SequenceMatcher(None, said, word).ratio() >= least)


def mentions(names: Iterable[str], text: str, language: str) -> set[str]:
    """The words of the text that describe these items. A colour counts only beside a telling word."""
    own = set(_WORD.findall(fold(" ".join(names))))
    written = _WORD.findall(fold(text))
    said = set(written)
    common = wording.pattern("common").fullmatch
    telling = {
        s for s in said if any(not common(w) and _alike(s, w, language) for w in own) and not common(s)
    }
    telling |= {half for pair in pairwise(written) if "".join(pair).removesuffix("s") in own for half in pair}
    return telling and telling | {word for word in said & own if wording.has("option", word)}


def as_my_order(orders: Sequence[Order], folded: str) -> str:
    """English text with the customer's goods and order numbers put in the words that triage knows best."""
    for order in orders:
        folded = re.sub(rf"(?:order )?(?<!\w){re.escape(fold(order.id))}\b", "my order", folded)
    names = [line.name for order in orders for line in order.lines]
    if own := "|".join(mentions(names, folded, "en")):
        goods = rf"(?:{own})(?: (?:{own}|set))*(?: order)?"
        folded = re.sub(rf"(?:^|\b(?:the|my) (?:new )?){goods}\b", "my order", folded)
    return folded


def best(described: Sequence[tuple[T, set[str]]]) -> list[tuple[T, set[str]]]:
    """Those described, less any that is only part of another's description: "floor lamp" is no desk lamp."""
    return [(one, own) for one, own in described if own and not any(own < other for _, other in described)]


def named(turn: Turn, lines: Sequence[OrderLine]) -> dict[str, int | None]:
    """The lines in the customer's latest words about items, with a number of units where they gave one."""
    for words in turn.said:
        if any(line.id == words.chosen for line in lines):
            return {words.chosen: None}
        if words is not turn.request and wording.has("whole", words.text):
            return dict.fromkeys((line.id for line in lines), None)
        found = best([(line, mentions([line.name], words.text, turn.language)) for line in lines])
        if len(found) > 1:  # "I don't need the mugs, just the rug"
            found = [(line, own) for line, own in found if not wording.has("all_but", _before(words, own))]
        if wanted := {line.id: _units(words, own) for line, own in found if not _is_kept(words, own)}:
            return wanted
    return {}


def _before(words: Words, own: set[str]) -> str:
    text = fold(words.text)
    first = re.search(rf"\b(?:{'|'.join(own)})\b", text)
    return text[: first.start()] if first else ""


def _is_kept(words: Words, own: set[str]) -> bool:
    return wording.has("kept", _before(words, own))


def _units(words: Words, own: set[str]) -> int | None:
    """As in "two mugs" and "one of the three mugs"."""
    near = re.split(r"[,.;]|\band\b", _before(words, own))[-1].split()[-4:]
    return wording.count(" ".join(word for word in near if word.isalnum() and word not in ("dos", "das")))


def which(order: Order, lines: Sequence[OrderLine]) -> Ask:
    choices = [Choice(value=line.id, template="choice_name", name=line.name) for line in lines]
    return Ask("which_items", choices=choices, order=order.id)


def listed(order: Order, units: Mapping[str, int] | Iterable[Items] | None = None) -> list[str]:
    """Items as a reply names them. By default, the whole order."""
    if units is None:
        units = {line.id: line.quantity for line in order.lines}
    counts = units if isinstance(units, Mapping) else {item.line_id: item.quantity for item in units}
    return [
        f"{counts[line.id]} × {line.name}" if max(line.quantity, counts[line.id]) > 1 else line.name
        for line in order.lines
        if counts.get(line.id)
    ]
