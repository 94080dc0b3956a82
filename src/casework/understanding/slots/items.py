"""Which items of an order a customer means, and how many."""

import re
from collections.abc import Iterable, Mapping
from itertools import combinations

from casework.contracts.reading import fold
from casework.contracts.records import Order
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Ask, Choice
from casework.contracts.turn import Turn, Words
from casework.understanding import words as word_lists
from casework.understanding.slots import sense
from casework.understanding.slots.mentions import counted, spoken_of
from casework.understanding.slots.naming import singular
from casework.understanding.slots.wording import Wording

Units = dict[str, int | None]  # by line. None is a number that the customer has not given.

WHICH, HOW_MANY, EVERYTHING = "which_items", "how_many", "everything"
_ALL = 1_000_000  # more units than any line has


def gather(
    turn: Turn, order: Order, among: Mapping[str, int], wording: Wording, *, whole: bool
) -> Units | None:
    """All that has been said, from the request to the latest correction. None if no item is settled."""
    units: Units | None = None
    doubted = False
    for words in reversed(turn.said):
        text, spoken = words.told("request"), spoken_of(words, order.lines, wording)
        pair = word_lists.has("both", fold(text)) and len(among) > 2  # then "both" is not all of them
        everything = (_says("whole", text, wording) and not pair) or words.chosen == EVERYTHING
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
        # Of two mentions of one item, a count that was heard is worth more.
        wanted: Units = {m.line.id: m.units for m in sorted(named, key=lambda m: bool(m.heard.count))}
        corrects = words.asked and words.asked != WHICH and units and len(units) == 1
        count = wording.number(text, (units or {}).values()) if corrects else wording.count(text)
        sole = next(iter(units or among)) if len(units or among) == 1 else ""
        count = counted(sense.count(words), order.units.get(sole, _ALL)) or count
        count = count or (_ALL if _says("every", text, wording) or everything else None)
        pending = [line for line, some in (units or {}).items() if some is None and among.get(line, 0) > 1]
        if units and pending and words.asked == HOW_MANY:
            units[pending[0]] = count or wanted.get(pending[0])
        elif words.chosen in among:
            units = {words.chosen: None}
        elif any(m.how == "doubted" for m in spoken) and not (everything or cancels):
            units, doubted = None, True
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
            if all_of_it and in_passing and (sense.wishes("whole", words) or wording.has("it", text)):
                return None  # they ask for all of it, and seem to keep some
    if units is None and len(lines := (not doubted and _in_focus(turn, order, wording)) or among) == 1:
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
    if sense.wishes("whole", words):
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
