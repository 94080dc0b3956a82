"""Which items of an order a customer means, and how many."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, pairwise
from typing import Literal, TypeVar

from rapidfuzz.distance import OSA, Indel

from casework.contracts.reading import Part, fold
from casework.contracts.records import Order, OrderLine
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Ask, Choice
from casework.contracts.turn import Turn, Words
from casework.understanding.slots.wording import NUMBER, Wording

T = TypeVar("T")
Units = dict[str, int | None]  # by line. None is a number that the customer has not given.

WHICH, HOW_MANY, EVERYTHING = "which_items", "how_many", "everything"
_WORD = re.compile(r"[^\W\d_]{3,}(?![^\W_])")  # the code LINEN10 names no linen
_ENGLISH = Wording("en")
_ALL = 1_000_000  # more units than any line has
_COGNATE = 0.8  # how alike a word and its translation are


def _singular(word: str) -> str:
    return re.sub(
        r"(?:(?<=[sxh])es|(?<=\w\w[^s])s)$", "", re.sub(r"ies$", "y", re.sub(r"(?<=[il])ves$", "f", word))
    )


def _alike(said: str, word: str, language: str) -> bool:
    said, word = _singular(said), _singular(word)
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
    words = (word for word in _WORD.findall(fold(text)) if _telling(word, wording))
    return list(dict.fromkeys(_singular(w)[: None if w.startswith(_singular(w)) else -1] for w in words))


def mentions(names: Iterable[str], text: str, wording: Wording) -> set[str]:
    """The words of the text that describe these items. A colour counts only beside a telling word."""
    telling = partial(_telling, wording=wording)
    own, written = set(_WORD.findall(fold(" ".join(names)))), _WORD.findall(fold(text))
    said = {
        s for w in filter(telling, own) for s in set(written) if _alike(s, w, wording.language) and telling(s)
    }
    said |= {half for pair in pairwise(written) if "".join(pair).removesuffix("s") in own for half in pair}
    return said and said | {word for word in own.intersection(written) if wording.has("option", word)}


def best(described: Sequence[tuple[T, set[str]]]) -> list[tuple[T, set[str]]]:
    """Those described, less any that is only part of another's description: "floor lamp" is no desk lamp."""
    return [(one, own) for one, own in described if own and not any(own < other for _, other in described)]


@dataclass(frozen=True)
class Mention:
    line: OrderLine
    said: set[str]
    units: int | None
    # told: in the story around the request. label: to say which order, as in "the lamp order".
    how: Literal["named", "told", "label", "kept"]


def _in_clause(part: Part, lines: Sequence[OrderLine], wording: Wording) -> Iterator[Mention]:
    text, order = fold(part.text), wording.pattern("order").pattern
    named = [(line, mentions([line.name], text, wording)) for line in lines]
    written = set(_WORD.findall(text))
    described = best(
        [
            (line, said and said | written.intersection(_WORD.findall(fold(line.option))))
            for line, said in named
        ]
    )
    for line, said in described:
        own = "|".join(dict(named)[line])
        at = re.search(rf"\b(?:(?:{'|'.join(said)}) )*(?:{own})\b(?: (?:{own})\b)*", text)
        if at is None:  # the letters are part of some code
            continue
        before, after = text[: at.start()], text[at.end() :]
        others = "|".join(word for other, words in described if other != line for word in words)
        if (others and re.match(rf" (?:{others})\b", after)) or wording.follows(
            "in_exchange", text, at.start()
        ):
            continue  # a coffee mug is no coffee
        fine = wording.pattern("is_fine").match(after.lstrip(" ,:"))
        if fine or part.role == "kept" or wording.follows("kept", text, at.start()):
            yield Mention(line, said, None, "kept")
        else:
            label = re.match(rf"(?: (?:\+|&|and) \w+(?: \w+)?)? {order}", after) or wording.has(
                "labelled", before
            )
            yield Mention(line, said, _units(before, said, line, wording), "label" if label else "named")


def _units(before: str, said: set[str], line: OrderLine, wording: Wording) -> int | None:
    """As in "a mug", "one of the three mugs" and "the mugs"."""
    near = re.split(rf"[,.;]|{wording.pattern('joined').pattern}", wording.digits(before))[-1]
    near = " ".join(near.split()[-5:])
    for number in re.finditer(NUMBER, near):
        if not wording.follows("no_count", near, number.start()):
            return int(number[0])
    if wording.has("every", near):
        return line.quantity
    if wording.follows("one", near, len(near)):
        return 1
    if any(_singular(word) != word for word in _WORD.findall(fold(line.name)) if word in said):
        return None  # "the socks" may be one pair or all
    return line.quantity if any(_singular(word) != word for word in said) else 1


def spoken_of(words: Words, lines: Sequence[OrderLine], wording: Wording) -> list[Mention]:
    """What the request names, and what is kept. Where it names nothing, the story before it may."""
    parts = words.parts or (Part(text=words.text),)
    found = {part: list(_in_clause(part, lines, wording)) for part in parts}
    kept = [mention for some in found.values() for mention in some if mention.how == "kept"]
    found = {part: [mention for mention in some if mention.how != "kept"] for part, some in found.items()}
    # A word that several items share ("dog") adds none of them beside one that is named by its own.
    shared = [m for some in found.values() for m in some if sum(o.said == m.said for o in some) > 1]
    if any(m not in shared and m.line in [s.line for s in shared] for some in found.values() for m in some):
        found = {part: [m for m in some if m not in shared] for part, some in found.items()}
    asking = [part for part in parts if part.role == "request"]
    # In "I only need the tent, so drop the pad", it is the clause that takes something off that counts.
    removing = [part for part in asking if wording.has("removing", part.text)]
    if any(found[part] or wording.has("it", part.text) for part in removing):
        asking = [p for p in asking if p in removing or wording.has("edit_add", p.text)]
    wanted, asked = [mention for part in asking for mention in found[part]], "\n".join(p.text for p in asking)
    if not (wanted or wording.has("the_rest", asked)):
        first = parts.index(asking[0]) if asking else 0
        told = (
            [m for m in found[part] if all(m.line != k.line for k in kept)]
            for part in (*parts[:first][::-1], *parts[first:])
        )
        nearest = next(filter(None, told), [])
        if len(nearest) == 1 or wording.has("them", asked):
            count = wording.count(asked) if len(nearest) == 1 else None
            wanted = [
                replace(m, units=count or m.units, how="told" if m.how == "named" else m.how) for m in nearest
            ]
    return [*wanted, *kept]


def gather(
    turn: Turn, order: Order, among: Mapping[str, int], wording: Wording, *, whole: bool
) -> Units | None:
    """All that has been said, from the request to the latest correction. None if no item is settled."""
    units: Units | None = None
    for words in reversed(turn.said):
        text, spoken = words.told("request"), spoken_of(words, order.lines, wording)
        everything = wording.has("whole", text) or words.chosen == EVERYTHING
        all_of_it = everything or (
            whole and words is turn.request and _means_all(turn, order, words, wording)
        )
        outright = everything or (whole and _names_the_order(words, wording))
        named = [m for m in spoken if m.how == "named" or (m.how == "told" and not outright)]
        named = named or [m for m in spoken if m.how == "label" and not (whole or everything)]
        wanted: Units = {mention.line.id: mention.units for mention in named}
        count = wording.count(text) or (_ALL if wording.has("every", text) or everything else None)
        pending = [line for line, some in (units or {}).items() if some is None and among.get(line, 0) > 1]
        if units and pending and words.asked == HOW_MANY:
            units[pending[0]] = count or wanted.get(pending[0])
        elif words.chosen in among:
            units = {words.chosen: None}
        elif any(
            m.line != o.line and m.said == o.said and all(_singular(w) == w for w in m.said)
            for m, o in combinations(named, 2)
        ):
            units = None  # "the lamp", of two
        elif wanted and units and words.edit == "remove":
            units = {line: some for line, some in units.items() if line not in wanted}
        elif wanted:
            units = (units or {}) | wanted if words.edit == "add" else wanted
        elif count and units and len(units) == 1 and (among.get(next(iter(units)), 0) > 1 or not everything):
            units = dict.fromkeys(units, count)
        elif all_of_it or wording.has("the_rest", text):
            units = dict(among)
        elif count and units is None and len(among) == 1:
            units = dict.fromkeys(among, count)
        if units and (kept := {m.line.id for m in spoken if m.how == "kept"} - wanted.keys()):
            units = {line: some for line, some in units.items() if line not in kept}
    if units is None and len(lines := _in_focus(turn, order, wording) or among) == 1:
        return dict.fromkeys(lines)
    return units


def _names_the_order(words: Words, wording: Wording) -> bool:
    """As "cancel my order" does, and "take it off my lamp order" does not."""
    text = fold(words.told("request"))
    places = [at.start() for at in wording.pattern("order").finditer(text)]
    places += [
        text.find(fold(reference)) for reference in words.entities.references if fold(reference) in text
    ]
    within, the, order = (wording.pattern(name).pattern for name in ("within", "determiner", "order"))
    within = rf"{within}(?: {the}(?: \S+){{0,2}})?(?: {order})? #?\Z"
    return any(not re.search(within, text[:place]) for place in places)


def _means_all(turn: Turn, order: Order, words: Words, wording: Wording) -> bool:
    text = words.told("request")
    if wording.has("part", text) or _names_the_order(words, wording):
        return not wording.has("part", text)
    points_at_less = wording.has("a_thing", text) or (wording.has("order", text) and wording.has("it", text))
    return not (points_at_less or _in_focus(turn, order, wording))


def _in_focus(turn: Turn, order: Order, wording: Wording) -> tuple[str, ...]:
    it = wording.has("it", turn.request.told("request"))
    own = [topic.lines for topic in turn.focus[:1] if topic.id == order.id]
    asked_about = [topic.product for topic in turn.focus[: 1 + len(own)]]
    lines = next(filter(None, own), ()) or tuple(i.id for i in order.lines if i.listed_as in asked_about)
    return lines if it else ()


def settle(
    turn: Turn, order: Order, among: Mapping[str, int], wording: Wording, *, whole: bool
) -> dict[str, int]:
    units = gather(turn, order, among, wording, whole=whole)
    if units is None:
        raise which(order, among, everything=True)
    for line in order.lines:
        if units.get(line.id, 1) is None and among.get(line.id, 0) > 1:
            raise Unfilled(Ask(HOW_MANY, item=line.name, most=among[line.id]))
    return {line: min(count or 1, among.get(line, 0)) for line, count in units.items()}


def which(order: Order, among: Iterable[str], *, everything: bool = False) -> Unfilled:
    named = (line for line in order.lines if line.id in among)
    choices = [Choice(value=i.id, template="choice_name", name=f"{i.name} {i.option}".strip()) for i in named]
    choices += [Choice(value=EVERYTHING, template="choice_everything")] if everything else []
    return Unfilled(Ask(WHICH, choices=choices, order=order.id))
