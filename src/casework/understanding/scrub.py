"""Removes card numbers and government ids from a message, before anything stores it."""

import re
from collections.abc import Callable, Collection
from functools import cache, partial

from stdnum import iban, luhn
from stdnum.br import cpf
from stdnum.de import idnr
from stdnum.es import dni, nie
from stdnum.fr import nir
from stdnum.it import codicefiscale
from stdnum.nl import bsn
from stdnum.us import ssn

from casework.contracts.reading import fold
from casework.understanding import labels

CARD = "[card number removed]"
GOVERNMENT_ID = "[government id removed]"

_GAP = r"[ \t.\u00a0\u00ad\u2009\u200b\u202f\u2010-\u2015/,_*|-]"
_DIGIT_GROUPS = re.compile(rf"(?<![\d+])\d+(?:(?:{_GAP}{{1,3}}| {{4,8}}| ?\r?\n)\d+)*")
_ISSUED = re.compile(r"(4\d|5[0-8]|2[2-7]|35|6\d)\d{14}|3[47]\d{13}|3[0689]\d{12}|(4\d|62)\d{17}")
_POSTAL = re.compile(r"(9\d{3}|420\d|00\d\d)( \d{4}){4,7}( \d\d)?|(\d{4} ){5}\d\d")  # as on a parcel's label
_LINK = re.compile(r"(?:https?://|www\.)[^\s<>]+|(?<![\w.-])[\w.-]{1,80}\.[a-z]{2,24}/[^\s<>]+")
_CODE = re.compile(r"(?<![\w-])(?=[\w-]{0,40}\d[A-Za-z]{1,6}-?\d)[\w-]+|\b[A-Z]{1,4}\d{13,}[A-Z]{0,2}\b")
_IBAN = re.compile(r"\b[A-Za-z]{2}\d\d(?:[ -]?[A-Za-z\d]{1,4}){3,8}")
_NEAR = 50  # characters within which a word says what a number is

# The words that name each id, its shapes, and its check. The group `plain` is a shape that an order
# or phone number may share.
_IDS: list[tuple[str, str, Callable[[str], bool]]] = [
    ("ssn", r"\d{3}-\d\d-\d{4}|(?P<plain>\d{3}[ .]?\d\d[ .]?\d{4})", ssn.is_valid),
    ("dni", r"\d\d\.?\d{3}\.?\d{3}-?[a-z]|(?P<plain>\d\d\.?\d{3}\.?\d{3}(?: (?-i:[A-Z]))?)", dni.is_valid),
    ("dni", r"[xyz][ -]?\d{7}[ -]?[a-z]", nie.is_valid),
    ("nir", r"[12] \d\d \d\d \d[\dab] \d{3} \d{3} ?\d\d|(?P<plain>[12](?:[ .]?[\dab]){12,14})", nir.is_valid),
    ("cpf", r"\d{3}\.\d{3}\.\d{3}-\d\d|(?P<plain>\d{3} ?\d{3} ?\d{3}[ -]?\d\d)", cpf.is_valid),
    ("codice_fiscale", r"[a-z]{3} ?[a-z]{3} ?\d\d[a-z]\d\d ?[a-z][\dl-v]{3}[a-z]", codicefiscale.is_valid),
    ("bsn", r"(?P<plain>\d{4}[ .]?\d\d[ .]?\d{3}|\d{3}[ .]\d{3}[ .]\d{3})", bsn.is_valid),
    ("tax_id", r"(?P<plain>\d\d ?\d{3} ?\d{3} ?\d{3})", idnr.is_valid),
    (
        "national_insurance",
        r"[a-z]{2} \d\d \d\d \d\d [a-d]|(?P<plain>[a-z]{2} ?\d\d ?\d\d ?\d\d ?[a-d])",
        lambda number: bool(
            re.fullmatch(r"(?!BG|GB|KN|NK|NT|TN|ZZ)[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z].*[A-D]", number)
        ),
    ),
]


def scrub(text: str, own: Collection[str] = ()) -> str:
    """`own` are the customer's own references, which stay whatever they look like."""
    numbers = {_digits(reference) for reference in own}
    for name, shape, is_valid in _IDS:
        text = _remove_ids(text, name, shape, is_valid, numbers)
    parts = cache(partial(_parts_of_other_things, text))

    def replace(row: re.Match[str]) -> str:
        digits = _digits(row[0])
        if len(digits) < 13 or digits in numbers:
            return row[0]
        with_expiry = row[0].isdecimal() and len(digits) > 19 and luhn.is_valid(digits[:16])
        if with_expiry and labels.is_card(*_around(text, *row.span())):
            return CARD
        return _remove_cards(row, numbers, parts())

    return _DIGIT_GROUPS.sub(replace, text)


def _remove_ids(text: str, name: str, shape: str, is_valid: Callable[[str], bool], own: set[str]) -> str:
    def replace(match: re.Match[str]) -> str:
        before, after = _around(text, *match.span())
        if labels.is_record(before) or labels.is_phone(before) or labels.is_carried(before):
            return match[0]
        if _digits(match[0]) in own:
            return match[0]
        # A named id goes even when it fails its check: a mistyped one still gives most of it away.
        named = labels.IDS[name].search(before + fold(match[0]) + after)
        in_link = re.search(r"\w/\S*\Z", before)
        unmistakable = not match.groupdict().get("plain") and not in_link and is_valid(match[0])
        return GOVERNMENT_ID if named or unmistakable else match[0]

    return re.sub(rf"(?<![\w+])(?<!\d-)(?:{shape})(?!\w|-\d)", replace, text, flags=re.IGNORECASE)


def _parts_of_other_things(text: str) -> set[int]:
    """The places that a link, a code of letters and digits, or an IBAN takes up."""
    spans = [found.span() for shape in (_LINK, _CODE) for found in shape.finditer(text)]
    for found in _IBAN.finditer(text):  # which may have run on into the next words
        ends = (group.end() for group in re.finditer(r"\w+", found[0]))
        end = next((end for end in ends if iban.is_valid(found[0][:end], check_country=False)), 0)
        spans.append((found.start(), found.start() + end))
    return {place for span in spans for place in range(*span)}


def _remove_cards(row: re.Match[str], own: set[str], parts: set[int]) -> str:
    """A card may sit in a longer row of digit groups, with an order number before it or its expiry after."""
    text, kept, done = row.string, "", row.start()
    groups = list(re.compile(r"\d+").finditer(text, *row.span()))
    for first, group in enumerate(groups):
        digits = ""
        for last in groups[first : first + 19] if group.start() >= done else ():
            digits += _digits(last[0])
            if len(digits) > 19:
                break
            span = group.start(), last.end()
            if len(digits) >= 13 and digits not in own and _is_card(row, span, digits, span[0] in parts):
                kept, done = kept + text[done : span[0]] + CARD, span[1]
                break
    return kept + text[done : row.end()]


def _is_card(row: re.Match[str], span: tuple[int, int], digits: str, part_of_another: bool) -> bool:
    """One number in ten passes the check, so the words beside it decide. In doubt it is a card."""
    issued, alone = bool(_ISSUED.fullmatch(digits)), span == row.span()
    sound = (issued or alone) and luhn.is_valid(digits)
    if not (sound or (issued and alone)):
        return False
    before, after = _around(row.string, *span)
    if labels.is_card(before, after):
        return True  # even mistyped, which still gives most of it away
    if not (sound and issued) or part_of_another or _POSTAL.fullmatch(row[0]) or labels.is_carried(before):
        return False
    written = row.string[slice(*span)]
    sizes = [len(group) for group in re.findall(r"\d+", written)]
    paying = labels.speaks_of_paying(before + " " + after)
    if len(sizes) == 1:
        return True
    as_printed = sizes[0] in (4, 8) and min(sizes[:-1]) >= 4
    if re.search("[,/]", written):  # or a list of orders
        return paying and as_printed
    return as_printed or (alone and (paying or len(set(sizes)) == 1))


def _around(text: str, start: int, end: int) -> tuple[str, str]:
    return fold(text[max(0, start - _NEAR) : start]), fold(text[end : end + _NEAR])


def _digits(text: str) -> str:
    if text.isascii() and text.isdigit():
        return text
    return "".join(str(int(digit)) for digit in re.findall(r"\d", text))
