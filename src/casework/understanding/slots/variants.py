"""The size or colour that is wanted, and what else is to change in an order."""

import re

from rapidfuzz.distance import OSA

from casework.contracts.reading import fold
from casework.contracts.records import ItemChange, Order, OrderLine
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Ask, Choice
from casework.contracts.turn import Turn, Words
from casework.understanding.slots import items, phrases, sense
from casework.understanding.slots.mentions import counted, spoken_of
from casework.understanding.slots.options import spoken, terms
from casework.understanding.slots.wording import Wording

WHAT_INSTEAD, WHAT_CHANGE = "what_instead", "what_change"
_BARE_COUNT = 3  # words


def _wanted(places: list[re.Match[str]], text: str, wording: Wording) -> list[re.Match[str]]:
    """Less those that the customer has or does not want, and of the rest, those that they aim at."""
    open_ = [found for found in places if not wording.follows("had", text, found.start())]
    return [found for found in open_ if wording.follows("towards", text, found.start())] or open_


def _swapped(term: str, word: str) -> bool:
    """Two of its letters have changed places. Any other slip may be another word, as "back" is."""
    return term.isalpha() and len(term) > 4 and sorted(term) == sorted(word) and OSA.distance(term, word) == 1


def _listed(words: Words, line: OrderLine, text: str, wording: Wording) -> str:
    """The one variant that has most of what is asked for, and is otherwise most like the one bought."""
    bought, offered = terms(line.option), {v.option: terms(v.option) for v in line.variants}
    new = set().union(*offered.values()) - bought - terms(line.name)
    alike = {
        at: {term for term in new if term in meant or _swapped(term, at[0])}
        for at, meant in spoken(text, wording)
        if at[0] not in bought
    }
    places = {at: meant for at, meant in alike.items() if meant}
    said = {term for at in _wanted(list(places), text, wording) for term in places[at]}
    scores = {option: (len(own & said), len(own & bought)) for option, own in offered.items()}
    top = [option for option, score in scores.items() if score == max(scores.values()) and score[0]]
    return words.chosen if words.chosen in offered else top[0] if len(top) == 1 else ""


def said_in(words: Words, line: OrderLine, wording: Wording, *, swapping: bool = False) -> str:
    """Where the store lists no variants it is in the customer's words, and a swap may be for anything."""
    for marks in reversed(sense.of(words, "request")):
        if line.variants and (option := _listed(words, line, marks.wanted, wording)):
            return option
    for text in (words.told("request"), words.told("background")):
        if line.variants:
            if option := _listed(words, line, text, wording):
                return option
            continue
        if (
            swapping
            and (cue := wording.find("instead", text))
            and (phrase := phrases.start(text[cue.end() :].partition(",")[0], wording))
        ):
            return phrase
        if words.asked == WHAT_INSTEAD and "?" not in text and (phrase := phrases.bare(text, wording)):
            return "" if wording.has("remark", phrase) else phrase
        places = [
            at
            for at in wording.pattern("option").finditer(fold(text))
            if at[0] not in fold(f"{line.name} {line.option}").split()
        ]
        if places := _wanted(places, text, wording):
            return text[slice(*places[-1].span())]
    return ""


def in_focus(turn: Turn, line: OrderLine, wording: Wording) -> str:
    """The variant that was just asked about, where the request points back at it: "swap mine for that"."""
    text, heard = turn.request.told("request"), sense.of(turn.request, "request")
    wanted = terms(" ".join(marks.wanted for marks in heard)) - terms(line.option)
    listed = terms(" ".join(variant.option for variant in line.variants))
    says_what = any(wording.has("option", term) or term in listed for term in wanted) or any(
        wording.has(n, text) for n in ("removing", "adding")
    )
    if says_what or not any(wording.has(name, text) for name in ("it", "towards")):
        return ""
    asked = (topic.option for topic in turn.focus[:2] if topic.product == line.listed_as)
    return next((option for option in asked if option != line.option and line.variant(option)), "")


def ask_for(line: OrderLine) -> Unfilled:
    others = [v.option for v in line.variants if v.option != line.option and v.stock != 0]
    choices = [Choice(value=option, template="choice_name", name=option) for option in others]
    return Unfilled(Ask(WHAT_INSTEAD, choices=choices, goods=[line.name]))


def _other_count(text: str, lines: list[OrderLine], wording: Wording) -> int | None:
    """Beside the quantity that was ordered, a smaller number is the one wanted: "I put 3, two is enough"."""
    numbers = set(wording.numbers(text))
    fitting = len(lines) == 1 and len(numbers) == 2 and max(numbers) == lines[0].quantity
    return min(numbers) if fitting else None


def _quantities(
    words: Words, request: Words, lines: list[OrderLine], order: Order, wording: Wording
) -> list[ItemChange]:
    """Those that the encoders heard, if they did for each of these."""
    if not any(part.marks for part in words.parts) or words.asked == items.HOW_MANY:
        return []  # out of its context, a number may as well be the units to take off
    # After "take one off", "no, two" is no new total.
    fewer = words is not request and any(goods.count.startswith("-") for goods in sense.meant(request))
    fewer = fewer and len(words.text.split()) <= _BARE_COUNT
    spoken = {m.line: m.heard.count for m in spoken_of(words, order.lines, wording) if m.heard.count}
    changed = []
    for line in lines:
        count = spoken.get(line) or sense.count(words) * (len(lines) == 1)
        count = count.replace("=", "-") if fewer and count != "=0" else count
        if count[-1:] in ("", "?"):
            return []
        more = int(count[1:]) - line.quantity * (count[0] == "=") if count[0] in "=+" else None
        more = -(counted(count, line.quantity) or 0) if more is None else more
        changed.append(ItemChange(line_id=line.id, quantity=max(line.quantity + more, 0)))
    return [change for change in changed if change.quantity != order.units[change.line_id]]


def changes(turn: Turn, order: Order, wording: Wording) -> list[ItemChange]:
    """The latest words that say what to do decide it. Which items it is done to is gathered from all."""
    named = items.gather(turn, order, order.units, wording, whole=False)
    lines = [line for line in order.lines if named is None or line.id in named]
    for words in turn.said:
        text = words.told("request")
        # Unless it is named, an item without variants is not the one that is to have another.
        varied = [line for line in lines if line.variants or named] or lines
        options = {line: option for line in varied if (option := said_in(words, line, wording))}
        if not options and words is turn.request and sense.count(words)[:1] not in ("=", "+", "-"):
            options = {line: option for line in varied if (option := in_focus(turn, line, wording))}
        if (
            (named or len(lines) == 1)
            and not options
            and (heard := _quantities(words, turn.request, lines, order, wording))
        ):
            return heard
        said = wording.find("new_count", wording.digits(text))
        count = int(re.sub(r"\D", "", said[0])) if said else None
        if words.asked and count is None and not (options or wording.has("removing", turn.request.text)):
            count = wording.number(text)  # a correction need not say what the number is
        if count is None and not (options or wording.has("removing", text) or wording.has("adding", text)):
            count = _other_count(words.told("request", "background"), lines, wording)
        if (wording.has("removing", text) or sense.count(words) == "=0") and not options:
            going = items.settle(turn, order, order.units, wording, whole=False)
            return [ItemChange(line_id=line, quantity=order.units[line] - n) for line, n in going.items()]
        adding = wording.has("adding", text)
        if adding and not (spoken_of(words, order.lines, wording) or wording.has("one_more", text)):
            return []
        if count is None and not (options or adding):
            continue
        if len(lines := list(options) if options and named is None else lines) > 1 and len(options) != len(
            named or ()
        ):
            raise items.which(order, [line.id for line in lines])
        quantity = count
        if adding:
            if options:
                return []  # one line cannot hold two variants
            more = re.search(r"\b\d\d?\b", wording.digits(text))
            quantity = lines[0].quantity + (int(more[0]) if more else 1)
        if options and re.search(rf"\b\d {wording.pattern('within').pattern}", wording.digits(text)):
            return []
        wanted = [
            ItemChange(
                line_id=i.id,
                quantity=i.quantity if quantity is None or options else quantity,
                option=options.get(i, ""),
            )
            for i in lines
        ]
        if any(change.option or change.quantity != order.units[change.line_id] for change in wanted):
            return wanted
    if WHAT_CHANGE in turn.answers:
        return []
    raise Unfilled(Ask(WHAT_CHANGE, order=order.id, goods=order.listed()))
