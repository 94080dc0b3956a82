from datetime import date

import pytest

from casework.understanding.slots import periods
from casework.understanding.slots.wording import Wording


@pytest.mark.parametrize(
    ("language", "text", "months"),
    [
        ("en", "a three-month break", 3),
        ("en", "for a couple of months", 2),
        ("en", "half a year please", 6),
        ("en", "for 2 years", 24),
        ("en", "about six weeks", 2),
        ("en", "90 days", 3),
        ("en", "until February", 3),
        ("en", "I've been a member for 2 years and need 2 months off", 2),
        ("en", "I joined five months ago", 0),
        ("en", "not 3 months, 2 months", 2),
        ("es", "medio año", 6),
        ("de", "für zwei Monate", 2),
        ("fr", "pendant un an", 12),
        ("pt", "até janeiro", 2),
        ("it", "per tre mesi", 3),
        ("nl", "twee maanden graag", 2),
    ],
)
def test_a_length_is_read_in_months(language, text, months):
    assert periods.months(text, Wording.of(language), date(2027, 11, 9)) == months
