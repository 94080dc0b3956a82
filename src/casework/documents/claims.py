"""The references and amounts in a file's text. No other number is kept, since it may be a card's or an id."""

import re

from casework.contracts.documents import Scan
from casework.contracts.reading import Amount
from casework.understanding import words
from casework.understanding.entities import find_entities
from casework.understanding.scrub import scrub

MAX_REFERENCES, MAX_AMOUNTS = 30, 200
_CARD_DIGITS = 12  # the fewest, where one may have been misread or missed
_LABEL_LENGTH = 40
# As ORD-1042, pay_7F22 or #1042. An id card's or a passport's number has no such mark.
_MARKED = re.compile(r"#|[a-z][a-z\d]{0,9}[-_]|(?:ord|inv) ?\d", re.IGNORECASE)
# A card in groups, whatever a misread digit has done to its check. And 03.03., which is a day and no sum.
_NOISE = re.compile(r"(?<![\w#-])\d{4}(?:[ -]+\d{4,6}){2,4}|(?<![\d.,$€£])[0-3]\d\.(?:0\d|1[0-2])\.(?!\d)")


def find(text: str) -> Scan:
    references: dict[str, bool] = {}
    amounts: list[Amount] = []
    above = ""
    for line in _NOISE.sub(" ", scrub(words.tidy(text))).splitlines():
        entities = find_entities(line)
        amounts += [amount for amount in entities.amounts if amount.value]
        for reference in entities.references:
            labelled = _is_labelled(above if line.strip() == reference else line[: line.find(reference)])
            if (labelled or _MARKED.match(reference)) and not _may_be_a_card(reference):
                references[reference] = labelled or references.get(reference, False)
        above = line
    kept = tuple(sorted(references, key=lambda reference: not references[reference]))[:MAX_REFERENCES]
    return Scan(
        references=kept, labelled=tuple(filter(references.get, kept)), amounts=tuple(amounts[:MAX_AMOUNTS])
    )


def _is_labelled(before: str) -> bool:
    ending = rf"{words.pattern('labels_order').pattern}[ .:#°º]*\Z"
    return re.search(ending, words.fold(before[-_LABEL_LENGTH:])) is not None


def _may_be_a_card(reference: str) -> bool:
    in_groups = re.search(r"\d{4}(?:[-_]\d{4,6}){2}", reference)
    return bool(in_groups or re.search(rf"\d{{{_CARD_DIGITS}}}", reference))
