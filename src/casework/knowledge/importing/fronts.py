"""What a source says about an article, under the names that site generators and spreadsheets use."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from casework.contracts import clock
from casework.contracts.errors import BadFile
from casework.contracts.files import explain
from casework.knowledge.importing.errors import Unreadable, Withheld
from casework.workspace import dates, documents
from casework.workspace.articles import Front

_TOML = re.compile(r"\s*\+\+\+[ \t]*\n(.*?)(?:^\+\+\+[ \t]*$|\Z)", re.DOTALL | re.MULTILINE)
_NO = ("false", "no", "n", "0", "off")
# Any other name for an article's readers may mean the business's own people.
_PUBLIC = re.compile(
    "all|any|anyone|everyone|everybody|public|visible|published|true|yes|general|external|end|and|"
    "(customer|consumer|client|user|visitor|shopper|buyer|subscriber)s?"
)
_NAMES = {
    "effective_from": ("effectivefrom", "publishdate"),
    "effective_until": ("effectiveuntil", "expirydate"),
    "url": ("url", "link", "canonicalurl", "permalink"),
    "applies_to": ("appliesto",),
    "title": ("title",),
    "region": ("region",),
}
_DATES = ("effective_from", "effective_until")
_LIVE = ("current", "published", "publish", "live", "active", "public")


def split(text: str) -> tuple[str, Mapping[Any, Any]]:
    """A Markdown file's body, and its front matter in TOML or YAML."""
    if toml := _TOML.match(text):
        try:
            return text[toml.end() :], tomllib.loads(toml[1])
        except tomllib.TOMLDecodeError as error:
            raise BadFile.at("", 1, f"the front matter is not valid TOML: {error}") from None
    document = documents.split(text, "")
    return document.body, document.front.read(dict[Any, Any])


def kept(given: Mapping[Any, Any]) -> dict[str, Any]:
    """Above all, what limits who may see it. A mark such as "x" under Internal counts as a yes."""
    given = {re.sub("^is[ _-]|[ _-]", "", str(k).lower()): v for k, v in given.items() if v not in (None, "")}
    said = {key: str(value).strip().lower() for key, value in given.items()}
    # An expiry of "never" restricts nothing, and nor does publication in a past year, however it is spelled.
    for key, earliest in (("publishdate", clock.now().year), ("expirydate", 0)):
        year = re.search(r"\d{4}", said.get(key, ""))
        if not (year and int(year[0]) >= earliest):
            given.pop(key, None)
    front = {name: given[key] for name, keys in _NAMES.items() for key in reversed(keys) if key in given}
    if isinstance(given.get("questions"), list):
        front["questions"] = given["questions"]

    def flagged(*keys: str) -> bool:
        return any(said.get(key, "no") not in _NO for key in keys)

    readers = re.findall(r"[^\W_]+", f"{said.get('audience', '')} {said.get('visibility', '')}")
    if (
        flagged("internal", "private")
        or said.get("public") in _NO
        or not all(map(_PUBLIC.fullmatch, readers))
    ):
        front["audience"] = "internal"
    status = said.get("status", "current")
    shelved = flagged("draft", "hidden", "unlisted", "archived", "deprecated")
    if shelved or said.get("published") in _NO or status not in _LIVE:
        front["status"] = "superseded" if status == "superseded" else "draft"
    return front


def day_comes_first(fronts: Iterable[tuple[int, Mapping[str, Any]]]) -> bool:
    """In the dates of one file, given with their lines."""
    cells = [(line, str(front[name])) for line, front in fronts for name in _DATES if name in front]
    return dates.day_comes_first(cells, "", dates.REMEDY)


def checked(front: Mapping[str, Any], day_first: bool) -> Front:
    skipped = Withheld if front.keys() & {"audience", "status"} else Unreadable
    days = {}
    for name in front.keys() & _DATES:
        if not (moment := dates.moment(str(front[name]), day_first)):
            raise skipped(f"{name} is {str(front[name])[:40]!r}, which is not a whole date: {dates.REMEDY}")
        days[name] = moment.date()
    try:
        return Front(**{**front, **days})
    except ValidationError as error:
        raise skipped("; ".join(map(explain, error.errors()))) from None
