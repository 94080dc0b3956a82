"""Reading a postal address by the rules of one country. An address in another country does not read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import zip_longest

from babel import Locale
from i18naddress import load_validation_data

from casework.contracts import address_lines
from casework.contracts.reading import fold

_LANGUAGES = ("en", "es", "de", "fr", "pt", "it", "nl")
_NICKNAMES = {
    "US": ("us", "usa", "united states of america"),
    "GB": ("uk", "great britain", "england", "scotland", "wales", "northern ireland"),
    "NL": ("the netherlands", "holland"),
}


@dataclass(frozen=True)
class Address:
    country: str  # ISO 3166
    street: str
    extra: str = ""
    city: str = ""
    region: str = ""  # a state's or province's code
    postcode: str = ""
    recipient: str = ""
    company: str = ""  # or whose care it is in, with the "c/o"

    def __str__(self) -> str:
        if re.search("%Z.*%C", _rules(self.country)["fmt"]):
            place = (f"{self.postcode} {self.city}", self.region)
        else:
            place = (self.city, f"{self.region} {self.postcode}")
        lines = (self.recipient, self.company, self.street, self.extra, *place)
        return ", ".join(filter(None, map(str.strip, lines)))


def country_name(country: str, language: str) -> str:
    return str(Locale(language if language in _LANGUAGES else "en").territories.get(country, country))


def region_name(address: Address) -> str:
    """Its state or province, in full."""
    rules = _rules(address.country)
    names = (rules.get("sub_lnames") or rules.get("sub_names") or rules.get("sub_keys", "")).split("~")
    codes = (code for code, _, _ in _regions(rules))
    return dict(zip(codes, names, strict=False)).get(address.region) or address.region


def abroad(text: str, country: str) -> bool:
    """Whether it ends in another country's name."""
    named = _without_ending([text.rpartition(",")[2]], set(_countries()))[1]
    return _countries().get(named, country) != country


def read(text: str, country: str) -> Address | None:
    """None unless it has all that the country's post requires, and its parts agree with each other."""
    lines = address_lines.split(text)
    for place in address_lines.streets(lines):
        if found := _from_street_on(lines[place], lines[place + 1 :], country):
            recipient, company, extra = address_lines.before_street(lines[:place])
            extra += filter(None, [found.extra])
            return replace(found, recipient=recipient, company=company, extra=", ".join(extra))
    return None


def _from_street_on(street: str, rest: list[str], country: str) -> Address | None:
    rules = _rules(country)
    own = {name for name, code in _countries().items() if code == country}
    rest, _ = _without_ending(rest, own)
    rest = [re.sub(r"\((\w\w)\)$", r"\1", line) for line in rest]  # "Milano (MI)"
    rest, postcode = _without_postcode(rest, rules.get("zip", ""))
    regions = list(_regions(rules))
    shorter, written = _without_ending(rest, {name for _, names, _ in regions for name in names})
    if not written and abroad(", ".join(rest), country):
        return None
    fitting = [
        code
        for code, names, prefix in regions
        if (written in names if written else prefix) and (not postcode or re.match(prefix, postcode))
    ]
    # Madrid and New York name both a city and its region.
    *extra, city = (shorter or (rest if len(written) > 3 else [])) or [""]
    region = fitting[0] if len(fitting) == 1 and (written or "S" in rules["require"]) else ""
    found = {"A": street, "C": city, "S": region or not (regions or written), "Z": postcode}
    if (written and not region) or not all(found.get(part, True) for part in rules["require"]):
        return None
    if address_lines.is_no_town(city):  # but some other country's postcode, or the street
        return None
    return Address(country, street, ", ".join(extra), city, region, postcode)


@cache
def _rules(country: str) -> dict[str, str]:
    general: dict[str, str] = load_validation_data("ZZ")["ZZ"]
    try:
        return general | dict(load_validation_data(country)[country])
    except (ValueError, KeyError):
        return general


@cache
def _countries() -> dict[str, str]:
    named = {name: code for code, names in _NICKNAMES.items() for name in names}
    for language in _LANGUAGES:
        named |= {fold(name): code for code, name in Locale(language).territories.items() if code.isalpha()}
    return named


def _regions(rules: dict[str, str]) -> Iterator[tuple[str, set[str], str]]:
    """Each one's code, its names, and the pattern with which its postcodes begin."""
    columns = (
        rules.get(f"sub_{name}", "").split("~") for name in ("keys", "isoids", "names", "lnames", "zips")
    )
    for key, iso, name, latin, prefix in zip_longest(*columns, fillvalue=""):
        if key:
            yield iso or key, {fold(word) for word in (key, iso, name, latin) if word}, prefix


def _without_ending(parts: list[str], endings: set[str]) -> tuple[list[str], str]:
    """The parts less the longest of these endings, and that ending."""
    words = parts[-1].split() if parts else []
    for start in range(len(words)):
        if (ending := fold(" ".join(words[start:])).replace(".", "")) in endings:
            return [*parts[:-1], *filter(None, [" ".join(words[:start])])], ending
    return parts, ""


def _without_postcode(parts: list[str], pattern: str) -> tuple[list[str], str]:
    for place, part in reversed(list(enumerate(parts))) if pattern else ():
        # A word with no digit is a town, even where postcodes may be all letters.
        found = re.finditer(rf"(?<![\w-])(?=\w*\d)(?:{pattern})(?![\w-])", part, re.IGNORECASE)
        for code in list(found)[-1:]:
            left = " ".join((part[: code.start()] + part[code.end() :]).split())
            return [*parts[:place], *filter(None, [left]), *parts[place + 1 :]], code[0].upper()
    return parts, ""
