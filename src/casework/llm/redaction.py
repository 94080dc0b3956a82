"""Placeholders for what a model must not see, and for the values that it must not change."""

import re
from collections import Counter
from collections.abc import Iterable

from phonenumbers import Leniency, PhoneNumberMatcher

from casework.llm import health
from casework.llm import names as people

PLACEHOLDER = re.compile(r"\[([a-z]+)_\d+\]")

_WORD = r"[^\W\d_][\w.'’-]{0,30}"
_HOUSE = r"\d{1,5}(?:[/-]\w{1,3}\b|\w)?"
_UNIT = r"(?:,?\ (?:apt|apartment|flat|unit|suite|interno)\.?\ ?\#?\w{1,6})?"
_TOWN = rf"(?:,\ ?(?:\d{{4,5}}(?:-\d{{3}}|\ ?[A-Z]{{2}})?\ )?{people.NAME}\b){{0,2}}(?:,?\ [A-Z]{{2}}\b)?"
_LINK = re.compile(r"(?:https?://|www\.)\S*[^\s.,;:!?)\]”\"']")
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_ADDRESS = re.compile(
    rf"""(?i:\b(?:
        \d{{1,5}}\w?\ (?:{_WORD}\ ){{1,3}}
        (?:street|st|avenue|ave|road|rd|lane|ln|drive|boulevard|blvd|terrace|court|square|crescent)\b
      | \d{{1,5}}\w?,?\ (?:rue|avenue|boulevard|allée|chemin|impasse)(?:\ {_WORD}){{1,4}}
      | (?:calle|avenida|paseo|plaza|rua|travessa|via|viale|piazza|piazzale|corso|vicolo|largo|ul\.)
        (?:\ {_WORD}){{1,4}},?\ {_HOUSE}
      | (?:{_WORD}\ )??[\w-]{{0,30}}
        (?:straße|strasse|str\.|weg|platz|gasse|allee|straat|laan|plein|gracht|kade|singel|dijk|dreef|gatan)
        \ {_HOUSE}
      | p\.?o\.?\ box\ \d+
    ){_UNIT}){_TOWN}
    | \b[A-Z]{{1,2}}\d[A-Z\d]?\ \d[A-Z]{{2}}\b""",
    re.VERBOSE,
)
_REFERENCE = re.compile(
    r"(?<![\w\[-])(?:# ?\d[\w-]*|[A-Za-z]{2,10}_\w+|[A-Za-z]+-\w*\d[\w-]*|[A-Za-z]+\d{3}[\w-]*)"
)
_CURRENCY = r"(?:[$€£¥]|USD|EUR|GBP)"
_MONEY = rf"{_CURRENCY}\s?\d(?:[\d.,]*\d)?|\b\d[\d.,]{{0,14}}\s?(?:{_CURRENCY}|(?i:dollars?|euros?))"
_LONG_NUMBER = re.compile(rf"{_MONEY}|(?<=\d, )20\d\d\b|(?P<hidden>(?<![\w.,])\d{{4}}[\w-]*)")
DATE = re.compile(
    r"(?:January|February|March|April|May|June|July|August|September|October|November|December)"
    r" \d{1,2}, \d{4}"
)
_VALUE = re.compile(rf"{DATE.pattern}|{_MONEY}|(?<![\w\[])\d(?:[\d.,:–-]*\d)?%?")


def addresses_in(text: str) -> tuple[list[str], list[str]]:
    """The email addresses, and what has the shape of a postal one."""
    return _EMAIL.findall(text), _ADDRESS.findall(text)


class Hidden(str):
    """Text that has been through a `Redactor`."""


class Redactor:
    """Known values are found wherever they are. Any others are found by their shape, as far as that goes."""

    def __init__(
        self,
        *,
        region: str,
        names: Iterable[str] = (),
        addresses: Iterable[str] = (),
        ids: Iterable[str] = (),
    ) -> None:
        self._region = region
        self._known = {
            "address": _any_of(part for whole in addresses for part in (whole, *re.split(r"[,\n]", whole))),
            "id": _any_of(ids),
            "name": _any_of(part for whole in names for part in (whole, *whole.split())),
        }
        self._placeholders: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    @property
    def originals(self) -> dict[str, str]:
        return {placeholder: original for original, placeholder in self._placeholders.items()}

    def hide(self, text: str, *, values: bool = False, goods: bool = False) -> Hidden:
        """`values` is for our own articles and replies: their figures are hidden too, so that only code can
        write them, and their words for products and ailments are not. `goods` is for the names of products,
        which keep both.
        """
        if isinstance(text, Hidden):
            return text
        # Text that only looks like a placeholder must not be filled in later.
        text = PLACEHOLDER.sub(lambda match: f"({match[0][1:-1]})", text)
        for kind, pattern in (
            ("link", _LINK),
            ("email", _EMAIL),
            ("address", _ADDRESS),
            ("address", self._known["address"]),
            # References go before phones, because the phone matcher takes order numbers for its own.
            ("id", self._known["id"]),
            ("id", _REFERENCE),
        ):
            text = self._replace(kind, pattern, text)
        text = self._cut("name", people.introduced(text), text)
        if not (values or goods):
            text = self._cut("name", people.listed(text), text)
            text = self._cut("name", people.addressed(text), text)
        if values:  # a reply may repeat a name that the customer wrote
            met = (
                name for name, placeholder in self._placeholders.items() if placeholder.startswith("[name_")
            )
            text = self._replace("name", _any_of(met), text)
        text = self._replace("name", self._known["name"], text)
        if not (values or goods):
            text = self._cut("health", health.details(text), text)
            text = self._cut("health", health.implied(text), text)
        for phone in reversed(list(PhoneNumberMatcher(text, self._region, Leniency.POSSIBLE))):
            text = text[: phone.start] + self._placeholder("phone", phone.raw_string) + text[phone.end :]
        text = self._replace("id", _LONG_NUMBER, text)
        return Hidden(self._replace("value", _VALUE, text) if values else text)

    def restore(self, text: str) -> str:
        originals = self.originals
        return PLACEHOLDER.sub(lambda match: originals.get(match[0], match[0]), text)

    def _replace(self, kind: str, pattern: re.Pattern[str], text: str) -> str:
        """Hides each match, or only its group `hidden` where the pattern has one."""

        def hidden(match: re.Match[str]) -> str:
            part = match["hidden"] if "hidden" in pattern.groupindex else match[0]
            return match[0].removesuffix(part) + self._placeholder(kind, part) if part else match[0]

        return pattern.sub(hidden, text)

    def _cut(self, kind: str, spans: Iterable[tuple[int, int]], text: str) -> str:
        kept, done = "", 0
        for start, end in spans:
            kept, done = kept + text[done:start] + self._placeholder(kind, text[start:end]), end
        return kept + text[done:]

    def _placeholder(self, kind: str, original: str) -> str:
        if original not in self._placeholders:
            self._counts[kind] += 1
            self._placeholders[original] = f"[{kind}_{self._counts[kind]}]"
        return self._placeholders[original]


def _any_of(values: Iterable[str]) -> re.Pattern[str]:
    """Longest first. A part as short as "de" or "US" counts only as it is written."""
    parts = sorted({value.strip() for value in values if len(value.strip()) > 1}, key=len, reverse=True)
    options = [re.escape(part) if len(part) < 3 else f"(?i:{re.escape(part)})" for part in parts]
    return re.compile(rf"(?<!\w)(?:{'|'.join(options) or '(?!)'})(?!\w)")
