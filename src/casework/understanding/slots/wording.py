"""The small words of one language that say which, how many and when."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from babel import Locale
from text_to_num import alpha2digit

from casework.contracts.reading import fold
from casework.contracts.slots import Remedy
from casework.understanding import words

# The days before today that a phrase may mean. The longer ones are loose, as people's memories are.
_DAYS_BACK = {
    "today": (0, 0),
    "yesterday": (1, 1),
    "two_days_ago": (2, 2),
    "this_week": (0, 6),
    "last_week": (3, 14),
    "last_month": (14, 62),
}
REMEDIES: tuple[Remedy, ...] = ("credit", "refund", "replacement")
_SPANS = ("days", "weeks", "months", "years")
_LOOK_BACK = 60  # characters
NUMBER = r"(?<![\w$€£#.,/-])\d\d?(?![\w%/-]|[.,]\d)"


@dataclass(frozen=True)
class Wording:
    language: str

    @classmethod
    def of(cls, language: str) -> "Wording":
        return cls(language if language in words.languages() or words.added(language) else "en")

    def knows(self, *names: str) -> bool:
        """Whether it means anything that a text has none of these. An added language may lack the lists."""
        return self.language in words.languages() or all(name in words.added(self.language) for name in names)

    def pattern(self, name: str) -> re.Pattern[str]:
        return words.pattern(name, self.language)

    def find(self, name: str, text: str) -> re.Match[str] | None:
        return self.pattern(name).search(fold(text))

    def has(self, name: str, text: str) -> bool:
        return self.find(name, text) is not None

    def follows(self, name: str, text: str, place: int) -> bool:
        """Whether one of a list's phrases, and at most some articles, stand just before this place."""
        before = fold(text[max(place - _LOOK_BACK, 0) : place])
        ending = rf"{self.pattern(name).pattern}(?:[ ']?{self.pattern('determiner').pattern})*[ ':#]*\Z"
        return re.search(ending, before) is not None

    def names(self, text: str) -> set[str]:
        """The kinds of record that it has a word for, and "thing" if it points at anything at all."""
        lists = {"order": "order", "goods": "order", "subscription": "subscription", "a_thing": "thing"}
        return {kind for name, kind in lists.items() if self.has(name, text)}

    def remedy(self, text: str) -> Remedy:
        """The one that is asked for. One that is named only to be turned down does not count."""
        text = fold(text)
        for kind in REMEDIES:
            for found in self.pattern(f"remedy_{kind}").finditer(text):
                spurned = self.pattern("remedy_spurned").match(text, found.end() + 1)
                if not (spurned or self.follows("remedy_unwanted", text, found.start())):
                    return kind
        return ""

    def digits(self, text: str) -> str:
        """Folded, with its number words in figures."""
        if self.language in words.languages():
            text = alpha2digit(text.encode(errors="replace").decode(), self.language, 0)
        text = fold(text)
        for word, number in words.added(self.language).get("numbers", {}).items():
            text = words.any_of([re.escape(fold(word))]).sub(str(number), text)
        return text

    def count(self, text: str) -> int | None:
        """A number of units that stands without its noun: "just one", "two of them"."""
        text = self.pattern("just_one").sub("1", self.digits(text))
        for found in re.finditer(
            rf"{NUMBER}(?= ?(?:[,.!?]|$)| {self.pattern('after_count').pattern})", text, re.M
        ):
            if not self.follows("no_count", text, found.start()):
                return int(found[0])
        return None

    def numbers(self, text: str) -> list[int]:
        """Those that may be a number of units: no size, order number or length of time."""
        text = self.digits(text)
        return [
            int(found[0])
            for found in re.finditer(NUMBER, text)
            if not self.follows("no_count", text, found.start())
            and not any(self.pattern(span).match(text, found.start()) for span in _SPANS)
        ]

    def number(self, text: str, apart_from: Iterable[int | None] = ()) -> int | None:
        """The one that a correction gives, wherever it stands: "not four, two will do"."""
        count, known = self.count(text), {*apart_from}
        known |= set() if re.search(r"\b1\b", text) else {1}  # "one" is also a pronoun or an article
        others = set(self.numbers(text)) - known
        return others.pop() if count in (None, *apart_from) and len(others) == 1 else count

    def picked(self, text: str, offered: tuple[str, ...]) -> str:
        """The choice that "the second one" or "2" points at."""
        if re.fullmatch(r"\d{2,3}", text):  # the end of an id, too short to pass for a reference
            ending_so = [value for value in offered if value.endswith(text)]
            return ending_so[0] if len(ending_so) == 1 else ""
        places = [
            found
            for name in ("first", "second", "third", "fourth", "fifth")
            for found in [self.find(name, text)]
        ]
        place = next(
            (n for n, at in enumerate(places) if at and not self.follows("kept", text, at.start())), None
        )
        if number := re.fullmatch(r"(?:#|no\.? |number |option )?([1-9])\W*", fold(text)):
            place = int(number[1]) - 1
        elif self.has("last", text):
            place = len(offered) - 1
        return offered[place] if place is not None and 0 <= place < len(offered) else ""

    def days(self, text: str, today: date) -> set[date]:
        """The days on which the customer says that something was bought, paid or delivered."""
        if not self.knows("other_date"):
            return set()
        text, locale = self.digits(text), Locale(self.language)

        def said(pattern: str) -> re.Match[str] | None:
            found = re.search(pattern, text)
            clause = re.split(r"[.,;?!\n]", text[: found.start()])[-1][-40:] if found else ""
            return None if self.has("other_date", clause) else found

        def back(nearest: int, furthest: int) -> list[date]:
            return [today - timedelta(days=days) for days in range(nearest, furthest + 1)]

        for number, whole in locale.months["format"]["wide"].items():
            name, short = fold(whole), fold(locale.months["format"]["abbreviated"][number]).rstrip(".")
            month = f"(?:{name}|{short}|{short[:3]}t?)"
            day = rf"\b(\d\d?)\S{{0,2}} (?:of |de )?{month}\b|\b{month}\.? (\d\d?)(?!\d)"
            if found := said(day) or said(rf"(?:{self.pattern('in').pattern} ){name}\b()()"):
                nth = int(found[1] or found[2] or 0)
                return {d for d in back(0, 364) if d.month == number and nth in (0, d.day)}
        for number, name in locale.days["format"]["wide"].items():
            if said(rf"\b{fold(name)}"):
                return {day for day in back(1, 7) if day.weekday() == number}
        for name, unit, slack in (("days_ago", 1, 1), ("weeks_ago", 7, 4)):
            if found := said(self.pattern(name).pattern):
                days = unit * int(re.sub(r"\D", "", found[0]) or 1)
                return set(back(max(days - slack, 0), days + slack))
        return {
            day
            for name, span in _DAYS_BACK.items()
            if said(self.pattern(name).pattern)
            for day in back(*span)
        }
