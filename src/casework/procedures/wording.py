"""Reading details out of a customer's words, with the lists in `words.toml`."""

import re
import tomllib
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path

from casework.contracts.reading import fold
from casework.contracts.turn import Words

_LISTS: dict[str, list[str]] = tomllib.loads((Path(__file__).parent / "words.toml").read_text("utf-8"))
# The days before today that a phrase may mean. They are loose, as people's memories and time zones are.
_DAYS_BACK = {
    "today": (0, 0),
    "yesterday": (1, 1),
    "this_week": (0, 6),
    "last_week": (3, 14),
    "last_month": (14, 62),
}
_LONGEST_PICK = 7  # words
_LOOK_BACK = 60  # characters


def _source(name: str) -> str:
    phrases = (re.sub(r"\{([a-z_]+)\}", lambda inner: _source(inner[1]), phrase) for phrase in _LISTS[name])
    return f"(?:{'|'.join(phrases)})"


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){_source(name)}(?:(?!\w)|(?<=\W))")


def find(name: str, text: str) -> re.Match[str] | None:
    return pattern(name).search(fold(text))


def has(name: str, text: str) -> bool:
    return find(name, text) is not None


def follows(name: str, text: str, place: int) -> bool:
    """Whether the text just before this place ends in one of a list's phrases."""
    return has(name, text[max(place - _LOOK_BACK, 0) : place])


def place_in(name: str, text: str) -> int | None:
    """Which entry of a list that is in order, such as the months, the text holds first."""
    found = find(name, text)
    if found is None:
        return None
    entries = (re.compile(rf"(?:{entry})(?!\w)") for entry in _LISTS[name])
    return next(place for place, entry in enumerate(entries) if entry.match(found.string, found.start()))


def count(text: str) -> int | None:
    found = find("count", text)
    if found is None:
        return None
    return int(found[0]) if found[0].isdigit() else (place_in("numbers", found[0]) or 0) + 1


def picked(words: Words) -> str:
    """The choice that "the second one" or "2" points at."""
    text, offered = words.text, words.offered
    if not offered or words.entities.references or len(text.split()) > _LONGEST_PICK:
        return ""
    if re.fullmatch(r"\d{2,3}", text):  # the end of an id, too short to pass for a reference
        ending_so = [value for value in offered if value.endswith(text)]
        return ending_so[0] if len(ending_so) == 1 else ""
    if number := re.fullmatch(r"(?:#|no\.? |number |option )?([1-9])\W*", fold(text)):
        place: int | None = int(number[1]) - 1
    elif (ordinal := find("ordinals", text)) and follows("kept", text, ordinal.start()):
        return ""
    else:
        place = len(offered) - 1 if has("last", text) else place_in("ordinals", text)
    return offered[place] if place is not None and place < len(offered) else ""


def days_meant(text: str, now: datetime) -> set[date]:
    """The days on which the customer says that something was bought, paid or delivered."""

    def said(name: str) -> str:
        found = find(name, text)
        return found[0] if found and not follows("other_date", text, found.start()) else ""

    def back(nearest: int, furthest: int) -> list[date]:
        return [now.date() - timedelta(days=days) for days in range(nearest, furthest + 1)]

    if month := said("months"):
        days = [day for day in back(0, 364) if day.month - 1 == place_in("months", text)]
        beside = re.search(
            rf"\b(\d\d?)(?:st|nd|rd|th|\.)? (?:of |de )?{month}|{month} (\d\d?)(?!\d)", fold(text)
        )
        return {day for day in days if not beside or day.day == int(beside[1] or beside[2])}
    if said("weekdays"):
        return {day for day in back(1, 7) if day.weekday() == place_in("weekdays", text)}
    for name, unit, slack in (("days_ago", 1, 1), ("weeks_ago", 7, 4)):
        if number := count(said(name)):
            return set(back(number * unit - slack, number * unit + slack))
    return {day for name, span in _DAYS_BACK.items() if said(name) for day in back(*span)}
