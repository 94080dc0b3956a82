"""Dates as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from dateutil import parser

from casework.contracts.errors import BadFile

REMEDY = "write it like 2027-03-09"
_NUMERIC = re.compile(r"(?<![\d./:-])(\d\d?)[./-](\d\d?)[./-](?:\d\d|\d{4})(?!\d)")
# Those that mean one thing. CST, IST, AST and their like are each the name of several zones.
_HOURS_EAST = {
    **{"HST": -10, "AKST": -9, "AKDT": -8, "PST": -8, "PDT": -7, "MST": -7, "MDT": -6, "CDT": -5, "EST": -5},
    **{
        "EDT": -4,
        "BRT": -3,
        "WET": 0,
        "WEST": 1,
        "BST": 1,
        "CET": 1,
        "MEZ": 1,
        "CEST": 2,
        "MESZ": 2,
        "EET": 2,
    },
    **{"SAST": 2, "EEST": 3, "SGT": 8, "HKT": 8, "AWST": 8, "JST": 9, "KST": 9, "AEST": 10, "AEDT": 11},
    **{"NZST": 12, "NZDT": 13},
}
_ZONES = {
    "PT": "America/Los_Angeles",
    "MT": "America/Denver",
    "CT": "America/Chicago",
    "ET": "America/New_York",
}
# The parser takes GMT+2 as POSIX does, for two hours west. A browser adds the zone's name in brackets.
_FROM_GREENWICH = re.compile(r"(?:GMT|UTC) ?([+-][\d:]+)(?: \(.+\))?")


class UnknownZone(ValueError):
    """With the zone's name."""


def day_comes_first(cells: Iterable[tuple[int, str]], file: str, remedy: str) -> bool:
    """One date such as 25/03/2027 settles it for the whole file."""
    dates = [(line, found) for line, cell in cells if (found := _NUMERIC.search(cell))]
    settled = {int(d[1]) > 12 for _, d in dates if (int(d[1]) > 12) != (int(d[2]) > 12)}
    doubtful = [
        (line, d[0]) for line, d in dates if int(d[1]) != int(d[2]) and max(int(d[1]), int(d[2])) <= 12
    ]
    if doubtful and len(settled) != 1:
        line, written = doubtful[0]
        raise BadFile.at(file, line, f"{written} can be read two ways: {remedy}")
    return True in settled


def day(text: str, day_first: bool) -> date | None:
    """As it is written, in whatever zone."""
    found = _parsed(text, day_first, UTC)
    return found[0].date() if found else None


def moment(text: str, day_first: bool, zone: tzinfo) -> datetime | None:
    """`zone` is that of a time that names none, and settles a name that several zones have."""
    found = _parsed(text, day_first, zone)
    return _in_zone(*found) if found else None


def _parsed(text: str, day_first: bool, zone: tzinfo) -> tuple[datetime, str] | None:
    """With the name of its zone, if it gives a name and no offset."""
    text = _FROM_GREENWICH.sub(r" \1", unicodedata.normalize("NFKC", text))
    named: list[str] = []

    def zone_of(name: str | None, offset: int | None) -> tzinfo:
        if offset is not None:
            return timezone(timedelta(seconds=offset))
        named.append(name or "")
        return zone

    try:
        one, other = (
            parser.parse(
                text,
                default=datetime(year, month, month, tzinfo=UTC),
                dayfirst=day_first and bool(_NUMERIC.search(text)),
                tzinfos=zone_of,
            )
            for year, month in ((2000, 1), (2004, 3))
        )
    except (ValueError, OverflowError):
        return None
    if one != other:  # the parser fills in what is missing, so a date is whole only if two fillings agree
        return None
    return one, "".join(named[:1])


def _in_zone(local: datetime, name: str) -> datetime:
    for reading in (local, local.replace(fold=1)):  # of the hour that comes twice in autumn
        if name in ("", reading.tzname()):
            return reading
    if name in _HOURS_EAST:
        return local.replace(tzinfo=timezone(timedelta(hours=_HOURS_EAST[name])))
    if name in _ZONES:
        return local.replace(tzinfo=ZoneInfo(_ZONES[name]))
    raise UnknownZone(name)
