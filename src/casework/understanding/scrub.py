"""Removes card numbers and government ids from a message, before anything stores it."""

import re
from collections.abc import Callable

from stdnum import luhn
from stdnum.br import cpf
from stdnum.de import idnr
from stdnum.es import dni, nie
from stdnum.fr import nir
from stdnum.us import ssn

from casework.understanding import words

CARD = "[card number removed]"
GOVERNMENT_ID = "[government id removed]"

_GAP = r"[ \t.\u00a0\u2009\u202f\u2010-\u2015-]"
_DIGIT_GROUPS = re.compile(rf"(?<![\d+])\d+(?:(?:{_GAP}{{1,3}}|\r?\n)\d+)*")
_ISSUED = re.compile(r"4\d{12}(\d{3}){0,2}|(5[0-8]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}|(35|6\d)\d{14,17}")
_NEAR = 40  # characters within which a word says what a number is

# The word list that names each id, its shapes, and its check. The group `plain` is a shape that an order
# or phone number may share.
_IDS: list[tuple[str, str, Callable[[str], bool]]] = [
    ("ssn", r"\d{3}-\d\d-\d{4}|(?P<plain>\d{3}[ .]?\d\d[ .]?\d{4})", ssn.is_valid),
    ("dni", r"\d\d\.?\d{3}\.?\d{3}-?[a-z]|(?P<plain>\d\d\.?\d{3}\.?\d{3}(?: (?-i:[A-Z]))?)", dni.is_valid),
    ("dni", r"[xyz][ -]?\d{7}[ -]?[a-z]", nie.is_valid),
    ("nir", r"[12] \d\d \d\d \d[\dab] \d{3} \d{3} ?\d\d|(?P<plain>[12](?:[ .]?[\dab]){12,14})", nir.is_valid),
    ("cpf", r"\d{3}\.\d{3}\.\d{3}-\d\d|(?P<plain>\d{3} ?\d{3} ?\d{3}[ -]?\d\d)", cpf.is_valid),
    ("tax_id", r"(?P<plain>\d\d ?\d{3} ?\d{3} ?\d{3})", idnr.is_valid),
    (
        "national_insurance",
        r"[a-z]{2} ?\d\d ?\d\d ?\d\d ?[a-d]",
        lambda number: bool(
            re.fullmatch(r"(?!BG|GB|KN|NK|NT|TN|ZZ)[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z].*[A-D]", number)
        ),
    ),
]


def scrub(text: str) -> str:
    for name, shape, is_valid in _IDS:
        text = _remove_ids(text, name, shape, is_valid)
    return _DIGIT_GROUPS.sub(_remove_cards, text)


def _remove_ids(text: str, name: str, shape: str, is_valid: Callable[[str], bool]) -> str:
    def replace(match: re.Match[str]) -> str:
        if _labelled_as_record(match):
            return match[0]
        # A named id goes even when it fails its check: a mistyped one still gives most of it away.
        named = words.has(name, words.fold(text[max(0, match.start() - _NEAR) : match.end() + _NEAR]))
        unmistakable = not match.groupdict().get("plain") and is_valid(match[0])
        return GOVERNMENT_ID if named or unmistakable else match[0]

    return re.sub(rf"(?<![\w+])(?<!\d-)(?:{shape})(?!\w|-\d)", replace, text, flags=re.IGNORECASE)


def _remove_cards(match: re.Match[str]) -> str:
    """A card may sit in a longer row of digit groups, with an order number before it or its expiry after."""
    row = match[0]
    groups = list(re.finditer(r"\d+", row))
    kept, done = "", 0
    for first, group in enumerate(groups):
        if group.start() < done or (first == 0 and _labelled_as_record(match)):
            continue
        for last in range(first, min(first + 5, len(groups))):
            if _is_card([part[0] for part in groups[first : last + 1]]):
                kept, done = kept + row[done : group.start()] + CARD, groups[last].end()
                break
    return kept + row[done:]


def _is_card(groups: list[str]) -> bool:
    digits = "".join(groups)
    as_printed = len(groups) == 1 or (len(groups[0]) in (4, 8) and all(len(g) >= 4 for g in groups[:-1]))
    return as_printed and bool(_ISSUED.fullmatch(digits)) and luhn.is_valid(digits)


def _labelled_as_record(match: re.Match[str]) -> bool:
    """Whether the words just before call it an order, tracking or phone number."""
    before = words.fold(match.string[max(0, match.start() - _NEAR) : match.start()])
    return words.has("record_label", before.replace("\n", " ") + "0")
