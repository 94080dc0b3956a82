"""Finding an address, or a part of one, in a message."""

import re
from dataclasses import astuple, dataclass, replace

from casework.contracts.reading import fold
from casework.understanding import words
from casework.understanding.slots import phrases
from casework.understanding.slots.wording import Wording

_POSTCODE = re.compile(
    r"(?<![\w#-])(?:\d{5}(?:-\d{3,4})?|\d{4}-\d{3}|\d\d-\d{3}|\d{4} ?(?-i:[A-Z]{2})|[a-z]\d[a-z] ?\d[a-z]\d"
    r"|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d\d ?[a-z\d]{2,4}|\d{4}|\d{6}"
    r"|\d{3} \d\d(?= [^\W\d]{3}))(?![\w-])",
    re.IGNORECASE,
)
_HOUSE = r"(?<![\w#$€£.-])\d{1,5}[a-z]?(?:[-/](?:\d{1,3}|[a-z]|hs|ii+))?(?![\w%-])"
_LETTER = r"(?: [a-h](?=[,\n]| \d{4}))?"  # of a house, where it stands apart
_NAME = r"[^\W\d][\w.'-]*"
# Between the words of a town's name, as in "Frankfurt am Main".
_IN_A_TOWN = r"(?:d[aeio]s?|del?(?: l[ao]s?)?|am|an der|im|sur|sul|aan den?|op) |(?:ne|su|de)ll'|'s-"
_LONGEST_PLACE = 70  # characters from the street to the postcode


@dataclass(frozen=True)
class Postal:
    recipient: str = ""  # a person, a company, or both
    flat: str = ""  # one that is written before the street
    street: str = ""
    unit: str = ""  # one that is written after it
    place: str = ""  # town, region, postcode and country

    def __str__(self) -> str:
        return ", ".join(filter(None, astuple(self)))

    @property
    def postcode(self) -> str:
        return next(reversed(_POSTCODE.findall(self.place)), "")

    @property
    def road(self) -> str:
        return " ".join(re.findall(r"\b[^\W\d]+", fold(self.street))[:1])

    @property
    def has_town(self) -> bool:
        return bool(re.search(r"[^\W\d]{3}", _POSTCODE.sub("", self.place)))


def _tidy(text: str) -> str:
    return re.sub(r"[ ,]*\n[ ,]*", ", ", text.strip(" ,.:\n"))


def _streets(folded: str, wording: Wording) -> list[re.Match[str]]:
    """A street is known by its kind in any language, or else by the town and postcode that follow it."""
    kind, first, fused = (words.pattern(name).pattern for name in ("street", "street_first", "street_fused"))
    first = f"(?:{wording.pattern('own_street').pattern}|{first})"
    name = rf"(?!{wording.pattern('not_in_a_street').pattern})(?:{_NAME}|\d+(?:st|nd|rd|th))"
    shapes = (
        rf"(?:{_HOUSE},? )?{first}\.?(?: {_NAME}){{1,5}},? (?:n[o.º°]* ?)?(?!\d{{5}}){_HOUSE}",
        rf"{_HOUSE}(?: bis| ter)?,? {first}\.?(?: {_NAME}){{1,5}}",
        rf"{_HOUSE}(?: {name}){{1,4}} {kind}(?: [ns]?[ew]\b(?!-)| (?:north|south|east|west)\b(?=,))?",
        rf"(?P<ending>(?:{_NAME}er )?{fused}\.? {_HOUSE}{_LETTER})|\bp\.? ?o\.? box \d+",
        rf"{_HOUSE}(?: {name}){{1,3}}(?=[,\n][^?!]{{3,40}}?{_POSTCODE.pattern})",
    )
    other = "|".join(words.pattern(kind).pattern for kind in ("order", "unit", "postcode", "house"))
    kindless = rf"(?P<ending>(?<![\w-])(?!{other}){name} {_HOUSE}{_LETTER})(?=[ ,\n]+{_POSTCODE.pattern} \w)"
    return list(re.finditer("|".join(shapes), folded)) or list(re.finditer(kindless, folded))


def _name_start(text: str, street: re.Match[str], wording: Wording) -> int:
    """Where only the end of a street's name was recognised, it may begin earlier: "Jan van Galenstraat"."""
    start = street.start()
    while street["ending"] and (last := re.search(r"(?<!\S)\w+(?:(?<!\w{5})\.)? \Z", text[:start][-40:])):
        word = last[0]
        no_name = ("address_cue", "not_in_a_street", "not_in_a_place", "lead_in", "order", "other_detail")
        if any(wording.has(kind, word) for kind in no_name) or not (
            word.istitle() or wording.has("street_lead", word)
        ):
            break
        start -= len(word)
    for opening in wording.pattern("street_opening").finditer(fold(text), 0, street.start()):
        if street["ending"] and opening.end() + 1 >= start and text[opening.start()].isupper():
            return opening.start()
    # The article in "naar de Kerkstraat" is the sentence's.
    article = wording.pattern("determiner").match(text, start, street.start())
    return article.end() + 1 if article else start


def _unit(text: str) -> re.Match[str] | None:
    return re.search(
        rf"(?:{words.pattern('unit').pattern}\.? ?(?:number |is |no\.? )?#?|#)(?:\w?\d{{1,4}}\w?|[a-h])\b",
        fold(text),
    )


def _place(text: str, wording: Wording) -> str:
    """From the street's end, through full stops and lines, to the postcode and what belongs with it."""
    reach = re.split(
        rf"[?!;(]|\n\n|{wording.pattern('afterword').pattern}", fold(text[: 2 * _LONGEST_PLACE])
    )[0]
    code = _POSTCODE.search(text[: min(len(reach), _LONGEST_PLACE)])
    if code and not wording.has("not_in_a_place", text[: code.start()]):
        after = re.match(
            rf"(?:,? ?(?:{_IN_A_TOWN})?[A-ZÀ-Ý][\w'-]*|\n[A-Z]{{2,3}}$)*",
            text[code.end() : len(reach)],
            re.M,
        )
        town = after[0] if after and after[0] else ""
        if not (town or re.search(r"[^\W\d]", text[: code.start()])):  # "10115 berlin"
            town = " " + phrases.start(text[code.end() :], wording)
        return _tidy(text[: code.end()] + town)
    place = phrases.start(text.lstrip("."), wording) if re.match(r"\.?,| in ", text) else ""
    return "" if wording.has("not_in_a_place", place) else _tidy(place)


def _recipient(before: str, wording: Wording) -> str:
    """Names that stand between the cue for an address and its street."""
    cues = [
        *wording.pattern("address_cue").finditer(fold(before)),
        *re.finditer(r"[:?!]|\n\n|(?<=\w{4})\.\s", before),
    ]
    names = _tidy(before[max((cue.end() for cue in cues), default=0) :])
    if named := re.search(r"\b(?:c/o|attn:?) [^:\n]{3,40}$", _tidy(before), re.IGNORECASE):
        return max(names, named[0], key=len)
    proper = all(re.match(r"[A-ZÀ-Ý&]|c/o|(?:de|van|von|and|of)$", word) for word in names.split())
    return names if proper and len(names.split()) > 1 and not wording.has("remark", names) else ""


def find(text: str, wording: Wording, *, old: str = "") -> Postal | None:
    """The first address in the text that is not the one that the customer is leaving."""
    for street in _streets(fold(text), wording):
        start = _name_start(text, street, wording)
        before, after = text[:start], text[street.end() :]
        flat = unit = ""
        if (found := _unit(before[-30:])) and not before[-30:][found.end() :].strip(" ,\n"):
            flat = before[-30:][found.start() :]
            before = before.removesuffix(flat)
        if (found := _unit(after)) and not after[: found.start()].strip(" .,\n"):
            unit, after = after[found.start() : found.end()], after[found.end() :]
        if wording.follows("had", before, len(before)):
            continue
        place = re.sub(r"^in ", "", _place(after, wording))
        postal = Postal(
            _recipient(before, wording),
            _tidy(flat),
            text[start : street.end()].rstrip("."),
            _tidy(unit),
            place,
        )
        if not fold(old).startswith(fold(str(postal))):
            return postal
    return None


def amended(base: Postal, text: str, wording: Wording, *, answering: bool) -> Postal:
    """With the flat, house number, postcode or town that the text gives in place of its own."""
    wanted = re.sub(
        rf"{wording.pattern('had').pattern} (?:\w+ )?#?\w*\d\w*", lambda m: " " * len(m[0]), fold(text)
    )
    text = "".join(own if kept != " " else " " for own, kept in zip(text, wanted, strict=False))
    if unit := _unit(text):
        return replace(base, flat="", unit=re.sub(r"(?i) (?:number|is)\b", "", text[slice(*unit.span())]))
    place = Postal(place=phrases.bare(text, wording))
    if (
        answering
        and place.has_town
        and not wording.has("not_in_a_place", place.place)
        and (place.postcode or place.place.istitle())
    ):
        return replace(
            base,
            place=place.place if place.postcode or base.has_town else f"{place.place} {base.place}".strip(),
        )
    code = _POSTCODE.search(text)
    if code and (wording.has("postcode", text) or (answering and len(code[0]) > 4)):
        return replace(
            base,
            place=base.place.replace(base.postcode, code[0])
            if base.postcode
            else f"{base.place} {code[0]}".strip(),
        )
    numbers = re.findall(_HOUSE, fold(text))
    if len(numbers) == 1 and (answering or wording.has("house", text)):
        return replace(
            base, street=re.sub(r"\d+(?:[-/]?[a-zA-Z])?\b", numbers[0].upper(), base.street, count=1)
        )
    return base
