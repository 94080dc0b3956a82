"""Finds the references, amounts and email addresses in a message."""

import re
from decimal import Decimal

from casework.contracts.reading import Amount, Entities
from casework.understanding import words

EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_NUMBER = r"(?:\d{1,3}(?:[., ]\d{3}){1,3}|\d{1,9})(?:[.,]\d{1,2})?(?![.,]?\d)"
_CURRENCIES = words.table("currencies")
_UNIT = "|".join(
    rf"(?<![a-z]){re.escape(unit)}(?![a-z])" for unit in sorted(_CURRENCIES, key=len, reverse=True)
)
_UNIT_FIRST = re.compile(rf"(?P<unit>{_UNIT}) ?(?P<number>{_NUMBER})")
_UNIT_LAST = re.compile(rf"(?<![\w.,#-])(?P<number>{_NUMBER}) ?(?P<unit>{_UNIT})(?! ?\d)")
_BARE_PRICE = re.compile(
    r"(?<![\w.,:/-])(?<!at )(?<!um )(?<!am )(?<!alle )(?<!om )\d{1,5}[.,]\d\d(?![\w/-]|[.,]\d"
    r"| ?(?:[ap]m|uhr|uur|h)\b)"
)
_NOT_A_REFERENCE = re.compile(
    r"""(?<![\w-])(?:
        \d{4}-\d\d-\d\d | \d{1,2}[./-]\d{1,2}[./-]\d{2,4}           # a date
      | \+\d[\d ()-]{7,16}\d | \(?\d{3}\)?[ .-]\d{3}[.-]\d{4}       # a phone number
      | \d+[.,:]\d{1,2}                                             # a decimal or a time
    )(?![\w-])""",
    re.VERBOSE,
)
_REFERENCE = re.compile(
    r"""(?<![\w-])(?:
        \#\ ?[a-z]{0,8}-?\d[\w-]*                     # #1042
      | (?:ord|inv|sub)\ \d+                          # ord 88213
      | (?=[\w-]{0,30}\d{3})(?:[a-z]+\d|\d+[a-z]|[a-z]{2,4}-[a-z]{2,3}(?=-))[a-z\d]*
        (?:[-_][a-z]*\d[a-z\d]*)+                     # A7K-3391, ORD-EU-1042
      | [a-z]{1,10}(?:[-_][a-z]*\d[a-z\d]*)+          # ORD-88213, inv_83, pay_7F22
      | (?=[a-z\d]*\d{3})[a-z]+\d[a-z\d]*             # ORD88213
      | \d{4}[a-z\d]*(?:-\d+)* | \d{3}(?:-\d{4,})+    # 88213, 112-4455667-1234567
      | (?P<short>\d{1,3})                            # only after a word such as "order"
    )(?!\w)""",
    re.VERBOSE,
)


def find_entities(text: str) -> Entities:
    rest = EMAIL.sub(_blank, words.fold(text))
    amounts = {}
    for form in (_UNIT_LAST, _UNIT_FIRST):
        for match in form.finditer(rest):
            amounts[match.start()] = Amount(
                value=_value(match["number"]), currency=_CURRENCIES[match["unit"]]
            )
        rest = form.sub(_blank, rest)
    for match in _BARE_PRICE.finditer(rest):
        amounts[match.start()] = Amount(value=_value(match[0]))
    rest = words.without("not_a_reference", _NOT_A_REFERENCE.sub(_blank, rest))
    labelled = {match.end() for match in words.pattern("numbered_record").finditer(rest)}
    references = [
        text[match.start() : match.end()]
        for match in _REFERENCE.finditer(rest)
        if not match["short"] or match.end() in labelled
    ]
    return Entities(
        references=tuple(dict.fromkeys(references)),
        amounts=tuple(dict.fromkeys(amounts[place] for place in sorted(amounts))),
        emails=tuple(dict.fromkeys(EMAIL.findall(text))),
    )


def _value(number: str) -> Decimal:
    """One or two digits after the last mark are cents, whichever mark a country uses."""
    cents = re.search(r"[.,](\d{1,2})$", number)
    whole = re.sub(r"\D", "", number[: cents.start()] if cents else number)
    return Decimal(f"{whole}.{cents[1]}" if cents else whole)


def _blank(match: re.Match[str]) -> str:
    return "\0" * len(match[0])
