"""The items of an order that some words speak of, each with its role and its count."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from casework.contracts.reading import Goods, Part, fold
from casework.contracts.records import OrderLine
from casework.contracts.turn import Words
from casework.understanding.slots import naming, options, sense
from casework.understanding.slots.likeness import NEAR
from casework.understanding.slots.naming import WORD, singular
from casework.understanding.slots.wording import NUMBER, Wording

_BRIEF = 5  # words


@dataclass(frozen=True)
class Mention:
    line: OrderLine
    said: set[str]
    units: int | None
    # told: in the story around the request. label: to say which order, as in "the lamp order".
    how: Literal["named", "told", "label", "kept", "doubted"]
    clause: str
    heard: Goods  # what the encoders made of its words


def _words_of(goods: Goods) -> set[str]:
    return set(WORD.findall(goods.text))


def _in_clause(part: Part, lines: Sequence[OrderLine], wording: Wording) -> Iterator[Mention]:
    text, order, marked = fold(part.text), wording.pattern("order").pattern, sense.marks(part).goods
    named = naming.described([(line, [line.name]) for line in lines], text, wording, marked)
    written = set(WORD.findall(text))
    if not any(said for _, said in named):
        named = _by_variant(lines, marked, wording)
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
        if others and re.match(rf" (?:{others})\b", after):
            continue  # a coffee mug is no coffee
        fitting = (goods for goods in marked if _words_of(goods) & said)
        heard = max(fitting, key=lambda one: (len(_words_of(one) & said), one.role == "meant"), default=None)
        heard = heard or Goods(text="")
        if heard.role != "meant" and wording.follows("in_exchange", text, at.start()):
            continue
        fine = part.role == "kept" or bool(wording.pattern("is_fine").match(after.lstrip(" ,:")))
        fine = fine or wording.follows("kept", text, at.start())
        if heard.role == "fine" or (fine and heard.role != "meant"):
            yield Mention(line, said, None, "kept", part.text, heard)
            continue
        label = re.match(rf"(?: (?:\+|&|and) \w+(?: \w+)?)? {order}", after) or wording.has(
            "labelled", before
        )
        units = _units(before, said, line, wording)
        # As in "of the three lamps, two are broken".
        fewer = {int(n) for n in re.findall(NUMBER, wording.digits(after))} & set(range(2, line.quantity))
        units = None if fewer and units == line.quantity else units
        if heard.count in ("all", "=0") and wording.follows("part", text, at.start()):  # "some of the mugs"
            heard = heard.model_copy(update={"count": f"{heard.count}?"})
        units = counted(heard.count, line.quantity, units) if heard.count else units
        yield Mention(line, said, units, "label" if label else "named", part.text, heard)


def _by_variant(
    lines: Sequence[OrderLine], marked: Sequence[Goods], wording: Wording
) -> list[tuple[OrderLine, set[str]]]:
    """As in "the rust skeins" and "my red one"."""
    said = [pair for goods in marked if goods.role == "meant" for pair in options.spoken(goods.text, wording)]
    found = [(line, {at[0] for at, meant in said if meant & options.terms(line.option)}) for line in lines]
    return found if sum(bool(own) for _, own in found) == 1 else []


def counted(count: str, quantity: int, written: int | None = None) -> int | None:
    """The units that a count of `Marks` concerns, out of so many. One in doubt must also be `written`."""
    if count.endswith("?"):
        return written if written == counted(count[:-1], quantity) else None
    if count == "all":
        return quantity
    if count.startswith("="):
        return max(quantity - int(count[1:]), 0) or None
    return int(count.lstrip("-")) if count.lstrip("-").isdigit() else None


def _strays(words: Words, found: Sequence[Mention], wording: Wording) -> bool:
    """The request lists goods that none of these is. Any other may be a part of one, or its bottle."""
    text, joined = fold(words.told("request")), wording.pattern("joined").pattern
    near = rf"{joined} (?:\S+ ){{0,2}}"
    said = {singular(word) for mention in found for word in mention.said}
    names = [[mention.line.name] for mention in found if mention.how != "kept"]
    return any(
        goods.role == "meant"
        and (
            not names or re.search(rf"{near}{re.escape(goods.text)}|{re.escape(goods.text)},? {joined}", text)
        )
        and (telling := naming.telling_words(goods.text, wording))
        and not said & {singular(word) for word in (*telling, *_words_of(goods))}
        and not any(naming.nearest(goods.text, names, wording.language, NEAR))
        for marks in sense.of(words, "request")
        for goods in marks.goods
    )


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
    if wording.has("part", near):
        return None
    if any(singular(word) != word for word in WORD.findall(fold(line.name)) if word in said):
        return None  # "the socks" may be one pair or all
    return line.quantity if any(singular(word) != word for word in said) else 1


def spoken_of(words: Words, lines: Sequence[OrderLine], wording: Wording) -> list[Mention]:
    """What the request names, and what is kept. Where it names nothing, the story before it may."""
    parts = words.parts or (Part(text=words.text),)
    found = {part: list(_in_clause(part, lines, wording)) for part in parts}
    every = [mention for some in found.values() for mention in some]
    kept = [mention for mention in every if mention.how == "kept"]
    found = {part: [mention for mention in some if mention.how != "kept"] for part, some in found.items()}
    # A word that several items share ("dog") adds none of them beside one that is named by its own.
    shared = [m for some in found.values() for m in some if sum(o.said == m.said for o in some) > 1]
    if any(m not in shared and m.line in [s.line for s in shared] for some in found.values() for m in some):
        found = {part: [m for m in some if m not in shared] for part, some in found.items()}
    asking = [part for part in parts if part.role == "request"]
    named, asked = [mention for part in asking for mention in found[part]], "\n".join(p.text for p in asking)
    told = [
        m for part in parts if part not in asking for m in found[part] if all(m.line != k.line for k in kept)
    ]
    meant = [m for m in named if m.heard.role == "meant"]
    unclear = [m for m in named if not m.heard.role and m.how == "named"]
    if meant:
        maybe = [m for m in named if m.heard.text and m.how == "named"]
        maybe += (m for m in told if m.heard.role == "meant")
        beside = {m.line for m in maybe} - {m.line for m in meant}
        wanted = meant + [m for m in named if m.how == "label" and m not in meant]
        # "Only" and "but" set some apart from others.
        apart = any(wording.has(name, m.clause) for m in meant for name in ("edit_only", "kept"))
        every_one = {m.line for m in meant} == set(lines) and apart and not wording.has("whole", asked)
        doubts = len(lines) > 1 and (beside or every_one or _strays(words, every, wording))
    elif in_story := [m for m in told if m.heard.role == "meant"]:
        wanted, doubts = [_from_the_story(m, len(in_story), words, wording) for m in in_story], False
    elif named or wording.has("the_rest", asked):
        wanted = unclear or [m if len(lines) == 1 else replace(m, how="label") for m in named]
        # In a long correction, a word that the encoders took for no name must not change the item.
        unheard = words.asked and any(not m.heard.text and len(m.clause.split()) > _BRIEF for m in unclear)
        doubts = len(lines) > 1 and (
            unheard or _strays(words, every, wording) or len({m.line for m in unclear if m.heard.text}) > 1
        )
    else:
        told = [m for m in told if m.heard.role != "other"] or told
        clear = len({m.line for m in told}) == 1 or wording.has("them", asked)
        wanted = [_from_the_story(m, len(told), words, wording) for m in told if clear]
        doubts = len(lines) > 1 and _strays(words, every, wording)
    return [*(replace(m, how="doubted") if doubts else m for m in wanted), *kept]


def _from_the_story(mention: Mention, among: int, words: Words, wording: Wording) -> Mention:
    """A story may say how many were bought, which is not how many are meant."""
    asked, quantity = words.told("request"), mention.line.quantity
    bought = not mention.heard.count and mention.units == quantity > 1 and not wording.has("them", asked)
    count = (counted(sense.count(words), quantity) or wording.count(asked)) if among == 1 else None
    units = mention.units if mention.heard.count else count or (None if bought else mention.units)
    return replace(mention, units=units, how="told" if mention.how == "named" else mention.how)
