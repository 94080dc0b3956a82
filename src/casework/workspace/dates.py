"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

from dateutil import parser

from casework.contracts.errors import BadFile

REMEDY = "write it like 2027-03-09"
_NUMERIC = re.compile(r"(?<![\d./:-])(\d\d?)[./-](\d\d?)[./-](?:\d\d|\d{4})(?!\d)")


def day_comes_first(cells: Iterable[tuple[int, str]], file: str, remedy: str) -> bool:
    """One date such as 25/03/2027 settles it for the whole file."""
    dates = [(line, found) for line, cell in cells if (found := _NUMERIC.search(cell))]
    settled = {int(d[1]) > 12 for _, d in dates if (int(d[1]) > 12) != (int(d[2]) > 12)}
    doubtful = [
        (line, d[0]) for line, d in dates if int(d[1]) != int(d[2]) and max(int(d[1]), int(d[2])) <= 12
    ]
    if doubtful and len(settled) != 1:
        line, date = doubtful[0]
        raise BadFile.at(file, line, f"{date} can be read two ways: {remedy}")
    return True in settled


def moment(text: str, day_first: bool) -> datetime | None:
    # The parser fills in what is missing, so a date is whole only if two different fillings agree.
    with suppress(ValueError, OverflowError):
        one, other = (
            parser.parse(
                text,
                default=datetime(year, month, month, tzinfo=UTC),
                dayfirst=day_first and bool(_NUMERIC.search(text)),
            )
            for year, month in ((2000, 1), (2004, 3))
        )
        return one if one == other else None
    return None
