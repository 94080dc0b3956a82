"""How many months a customer means."""

import re
from datetime import date
from math import ceil

from babel import Locale

from casework.contracts.reading import fold
from casework.understanding.slots.wording import NUMBER, Wording

# The months in one of each. A phrase with no number stands for one.
_LENGTHS = {
    "half_year": 6,
    "quarter": 3,
    "two_months": 2,
    "months": 1,
    "weeks": 7 / 31,
    "days": 1 / 31,
    "years": 12,
}


def months(text: str, wording: Wording, today: date) -> int:
    """Rounded up, or 0 if the text names no length. Time that has passed is none."""
    text = wording.digits(text.replace("-", " "))
    spans = [
        (found, length)
        for name, length in _LENGTHS.items()
        for found in wording.pattern(name).finditer(text)
        if not wording.follows("time_past", text, found.start())
        and not wording.follows("not_that_long", text, found.start())
        and not wording.pattern("ago").match(text[found.end() :].lstrip())
    ]
    if spans:
        found, length = min(spans, key=lambda span: span[0].start())
        return ceil(int(re.sub(r"\D", "", found[0])[:4] or 1) * length)
    for number, name in Locale(wording.language).months["format"]["wide"].items():
        if re.search(rf"{wording.pattern('until').pattern}[ ']{re.escape(fold(name))}\b", text):
            return (number - today.month) % 12 or 12
    return 0


def unnamed(text: str, wording: Wording) -> int:
    """Months whose word is left out, as in "pause it for three". After an article, a number is a day."""
    text = wording.digits(text)
    last = re.search(rf"{NUMBER}(?=\s*(?:[.!?]|$))", text)
    return int(last[0]) if last and not wording.follows("determiner", text, last.start()) else 0
