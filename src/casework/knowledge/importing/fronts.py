"""What a source says about an article, under the names that site generators and spreadsheets use."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from casework.contracts import clock
from casework.contracts.errors import BadFile
from casework.contracts.files import explain
from casework.knowledge.importing import restrictions
from casework.knowledge.importing.errors import Unreadable, Withheld
from casework.workspace import dates, documents, sheets
from casework.workspace.articles import Front

_TOML = re.compile(r"\s*\+\+\+[ \t]*\n(.*?)(?:^\+\+\+[ \t]*$|\Z)", re.DOTALL | re.MULTILINE)
_IS = re.compile(r"^(?i:is[ _-])|^[Ii]s(?=[A-Z])")
_NAMES = {
    "effective_from": ("effectivefrom", "publishdate"),
    "effective_until": ("effectiveuntil", "expirydate"),
    "url": ("htmlurl", "url", "link", "canonicalurl", "permalink"),
    "applies_to": ("appliesto",),
    "title": ("title",),
    "region": ("region",),
}
_DATES = ("effective_from", "effective_until")
MEANINGS = (
    *(
        restrictions.IGNORE,
        "internal",
        "public",
        "audience",
        restrictions.LABELS,
        "draft",
        "published",
        "status",
    ),
    *("question", "answer", "url", "region", "effective_from", "effective_until", "applies_to"),
)
_READ = {"question", "answer", "questions", *(key for keys in _NAMES.values() for key in keys)}


def split(text: str) -> tuple[str, Mapping[Any, Any]]:
    """A Markdown file's body, and its front matter in TOML or YAML."""
    if toml := _TOML.match(text):
        try:
            return text[toml.end() :], tomllib.loads(toml[1])
        except tomllib.TOMLDecodeError as error:
            raise BadFile.at("", 1, f"the front matter is not valid TOML: {error}") from None
    document = documents.split(text, "")
    return document.body, document.front.read(dict[Any, Any])


def kept(
    given: Mapping[Any, Any], meanings: Mapping[str, str], sheet: restrictions.Sheet | None = None
) -> dict[str, Any]:
    """Above all, what limits who may see it. `meanings` is the operator's word on columns, by title."""
    cells = _cells(given, meanings)
    if not (restricted := restrictions.read(cells, sheet)):
        restrictions.require_understood(cells, sheet, _READ)
    return described(given, meanings) | restricted


def sheet_of(rows: Iterable[Mapping[str, Any]], meanings: Mapping[str, str]) -> restrictions.Sheet:
    return restrictions.Sheet.of(_cells(row, meanings) for row in rows)


def described(given: Mapping[Any, Any], meanings: Mapping[str, str]) -> dict[str, Any]:
    """Its title, link, region and dates."""
    given = {name: value for name, (_, value) in _by_name(given, meanings).items()}
    # An expiry of "never" restricts nothing, and nor does publication in a past year, however it is spelled.
    for key, earliest in (("publishdate", clock.now().year), ("expirydate", 0)):
        year = re.search(r"\d{4}", str(given.get(key, "")))
        if not (year and int(year[0]) >= earliest):
            given.pop(key, None)
    front = {name: given[key] for name, keys in _NAMES.items() for key in reversed(keys) if key in given}
    if isinstance(given.get("questions"), list):
        front["questions"] = given["questions"]
    return front


def skipped(front: Mapping[str, Any]) -> type[Unreadable]:
    """A fault does not keep an article that is now restricted."""
    return Withheld if front.keys() & {"audience", "status"} else Unreadable


def day_comes_first(fronts: Iterable[tuple[int, Mapping[str, Any]]]) -> bool:
    """In the dates of one file, given with their lines."""
    cells = [(line, str(front[name])) for line, front in fronts for name in _DATES if name in front]
    return dates.day_comes_first(cells, "", dates.REMEDY)


def checked(front: Mapping[str, Any], day_first: bool) -> Front:
    fault = skipped(front)
    days = {}
    for name in front.keys() & _DATES:
        if not (day := dates.day(str(front[name]), day_first)):
            raise fault(f"{name} is {str(front[name])[:40]!r}, which is not a whole date: {dates.REMEDY}")
        days[name] = day
    try:
        return Front(**{**front, **days})
    except ValidationError as error:
        raise fault("; ".join(map(explain, error.errors()))) from None


def _by_name(given: Mapping[Any, Any], meanings: Mapping[str, str]) -> dict[str, tuple[str, Any]]:
    """Each title and value that is filled in. A name that comes again gets a space after it."""
    told = {sheets.plain_name(title): meaning for title, meaning in meanings.items()}
    found: dict[str, tuple[str, Any]] = {}
    for key, value in given.items():
        title = str(key).strip()
        name = sheets.plain_name(told.get(sheets.plain_name(title)) or _IS.sub("", title))
        if told.get(sheets.plain_name(title)) != restrictions.IGNORE and value not in (None, "", [], {}):
            while name in found:
                name += " "
            found[name] = title, value
    return found


def _cells(given: Mapping[Any, Any], meanings: Mapping[str, str]) -> dict[str, restrictions.Cell]:
    return {
        name: restrictions.Cell(title, unicodedata.normalize("NFKC", str(value)).strip().lower())
        for name, (title, value) in _by_name(given, meanings).items()
    }
