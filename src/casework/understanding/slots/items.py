"""Which items of an order a customer means, and how many."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

from casework.contracts.reading import Part, fold
from casework.contracts.records import Order, OrderLine
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Ask, Choice
from casework.contracts.turn import Turn, Words
from casework.understanding import words as word_lists
from casework.understanding.slots import naming, sense
from casework.understanding.slots.naming import WORD, singular
from casework.understanding.slots.wording import NUMBER, Wording

Units = dict[str, int | None]  # by line. None is a number that the customer has not given.

WHICH, HOW_MANY, EVERYTHING = "which_items", "how_many", "everything"
_IN_VIEW = 40  # words. In a longer message, the encoder is shown one clause at a time.
_ALL = 1_000_000  # more units than any line has


@dataclass(frozen=True)
class Mention:
    line: OrderLine
    said: set[str]
    units: int | None
    # told: in the story around the request. label: to say which order, as in "the lamp order".
    how: Literal["named", "told", "label", "kept", "doubted"]
    clause: str


def _in_clause(part: Part, lines: Sequence[OrderLine], wording: Wording) -> Iterator[Mention]:
    text, order = fold(part.text), wording.pattern("order").pattern
    named = naming.described([(line, [line.name]) for line in lines], text, wording)
    written = set(WORD.findall(text))
    described = naming.best(
        [
            (line, said and said | written.intersection(WORD.findall(fold(line.option))))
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
            yield Mention(line, said, None, "kept", part.text)
        else:
            label = re.match(rf"(?: (?:\+|&|and) \w+(?: \w+)?)? {order}", after) or wording.has(
                "labelled", before
            )
            units = _units(before, said, line, wording)
            # As in "of the three lamps, two are broken".
            fewer = {int(n) for n in re.findall(NUMBER, wording.digits(after))} & set(range(2, line.quantity))
            units = None if fewer and units == line.quantity else units
            yield Mention(line, said, units, "label" if label else "named", part.text)


def _meant(mentions: list[Mention], message: str) -> list[Mention]:
    """No small word tells what is missing from what came, in "boots, laces, and no insoles".

    The encoder only ever narrows. Where it would have other goods than these, the customer is asked.
    """
    brief = len(message.split()) <= _IN_VIEW
    roles = [sense.role(m.said, message if brief else m.clause) if m.how == "named" else "" for m in mentions]
    doubted = [replace(mention, how="doubted") for mention in mentions]
    if len(mentions) > 1 and "doubtful" in roles:
        return doubted
    meant = [m for m, role in zip(mentions, roles, strict=True) if role not in ("fine", "mentioned")]
    if meant or "fine" not in roles:
        return meant
    return doubted if sense.singles_out(message) else mentions


def _units(before: str, said: set[str], line: OrderLine, wording: Wording) -> int | None:
    """As in "a mug", "one of the three mugs" and "the mugs"."""
    near = re.split(rf"[,.;]|{wording.pattern('joined').pattern}", wording.digits(before))[-1]
    near = " ".join(near.split()[-7 if wording.has("within", near) else -5 :])
    for number in re.finditer(NUMBER, near):
        if not wording.follows("no_count", near, number.start()):
            return int(number[0])
    if wording.has("every", near):
        return line.quantity
    if wording.follows("one", near, len(near)):
        return 1
    if any(singular(word) != word for word in WORD.findall(fold(line.name)) if word in said):
        return None  # "the socks" may be one pair or all
    return line.quantity if any(singular(word) != word for word in said) else 1


def _told(mention: Mention, request: str, wording: Wording) -> int | None:
    """A story may say how many were bought, which is not how many are meant."""
    bought = mention.units == mention.line.quantity > 1
    return None if bought and not wording.has("them", request) else mention.units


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
    if takes_off := any(found[part] or wording.has("it", part.text) for part in removing):
        asking = [p for p in asking if p in removing or wording.has("edit_add", p.text)]
    wanted, asked = [mention for part in asking for mention in found[part]], "\n".join(p.text for p in asking)

    def narrow(some: list[Mention]) -> list[Mention]:
        return _meant(some, words.text) if len(lines) > 1 and not takes_off else some

    named, wanted = wanted, narrow(wanted)
    if not (named or wording.has("the_rest", asked)):
        first = parts.index(asking[0]) if asking else 0
        told = (
            [m for m in found[part] if all(m.line != k.line for k in kept)]
            for part in (*parts[:first][::-1], *parts[first:])
        )
        clear = ([m for m in narrow(some) if m.how != "doubted"] for some in told)
        nearest = next(filter(None, clear), [])
        each = all(sense.role(mention.said, words.text) == "meant" for mention in nearest)
        if len(nearest) == 1 or wording.has("them", asked) or each:
            count = wording.count(asked) if len(nearest) == 1 else None
            wanted = [
                replace(m, units=count or _told(m, asked, wording), how="told" if m.how == "named" else m.how)
                for m in nearest
            ]
    return [*wanted, *kept]


def gather(
    turn: Turn, order: Order, among: Mapping[str, int], wording: Wording, *, whole: bool
) -> Units | None:
    """All that has been said, from the request to the latest correction. None if no item is settled."""
    units: Units | None = None
    for words in reversed(turn.said):
        text, spoken = words.told("request"), spoken_of(words, order.lines, wording)
        everything = _says("whole", text, wording) or words.chosen == EVERYTHING
        all_of_it = everything or (
            whole and words is turn.request and _means_all(turn, order, words, wording)
        )
        outright = everything or (whole and _names_the_order(words, wording))
        named = [m for m in spoken if m.how == "named" or (m.how == "told" and not outright)]
        if cancels := whole and _cancels_the_order(text, wording):
            named = []
        named = named or [m for m in spoken if m.how == "label" and not (whole or everything)]
        fine = [m.line for m in spoken if m.how == "kept"]  # "I said mug. The mug is fine, it's the jug."
        named = [m for m in named if m.line not in fine] or named
        wanted: Units = {mention.line.id: mention.units for mention in named}
        corrects = words.asked and words.asked != WHICH and units and len(units) == 1
        count = wording.number(text, (units or {}).values()) if corrects else wording.count(text)
        count = count or (_ALL if _says("every", text, wording) or everything else None)
        pending = [line for line, some in (units or {}).items() if some is None and among.get(line, 0) > 1]
        if units and pending and words.asked == HOW_MANY:
            units[pending[0]] = count or wanted.get(pending[0])
        elif words.chosen in among:
            units = {words.chosen: None}
        elif any(m.how == "doubted" for m in spoken) and not (everything or cancels):
            units = None
        elif any(
            m.line != o.line and m.said == o.said and all(singular(w) == w for w in m.said)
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
            in_passing = all(m.clause not in text for m in spoken if m.how == "kept")
            if all_of_it and in_passing and sense.wishes("whole", words.text):
                return None  # they ask for all of it, and seem to keep some
    if units is None and len(lines := _in_focus(turn, order, wording) or among) == 1:
        return dict.fromkeys(lines)
    return units


def _says(name: str, text: str, wording: Wording) -> bool:
    """As "both" does, and "not both" does not."""
    places = wording.pattern(name).finditer(fold(text))
    return any(not wording.follows("kept", text, place.start()) for place in places)


def _cancels_the_order(text: str, wording: Wording) -> bool:
    """Then the goods that it names only say which order, unless something is held back."""
    cancel, the, order = (word_lists.pattern(name).pattern for name in ("says_cancel", "determiner", "order"))
    holds_back = any(wording.has(name, text) for name in ("part", "edit_only", "reservation", "kept"))
    ends = rf"(?=\s*(?:[^\w\s]|$|\S*\d|{wording.pattern('within').pattern}))"  # unlike "the order line"
    return bool(re.search(rf"{cancel} {the} {order}{ends}", fold(text), re.M)) and not holds_back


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
    if sense.wishes("whole", words.text):
        return True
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
