"""The rows of a spreadsheet or a help desk's export, in CSV or JSON, with one article to a row."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from casework.contracts.errors import BadFile, Problem
from casework.knowledge.importing.errors import Unreadable
from casework.workspace import sheets

COLUMNS = sheets.Columns(
    ("question", "answer"),
    {"question": ("question", "questions", "q"), "answer": ("answer", "answers", "a")},
    otherwise={
        "question": ("title", "article title"),
        "answer": ("body", "article body", "html body", "body html", "content"),
    },
)


@dataclass
class Table:
    counts: str  # what a row's number is the number of
    rows: dict[int, dict[str, Any]] = field(default_factory=dict)
    broken: dict[int, str] = field(default_factory=dict)  # why


def from_csv(text: str, meanings: Mapping[str, str]) -> Table:
    problems: list[Problem] = []
    rows = dict(sheets.rows(text, "", _columns(meanings), problems=problems))
    return Table("line", rows, {problem.line: problem.cause for problem in problems})


def from_json(text: str, meanings: Mapping[str, str]) -> Table:
    """A list of articles, by itself or as an API wraps it."""
    try:
        whole = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadFile.at("", error.lineno, f"not valid JSON ({error.msg})") from None
    columns, table = _columns(meanings), Table("article")
    lists = [
        each for each in (whole.values() if isinstance(whole, dict) else [whole]) if isinstance(each, list)
    ]
    for items in lists:
        titles = list({title: None for item in items if isinstance(item, dict) for title in item})
        if not columns.are_among(titles):
            continue
        named = columns.of(titles)
        for item in items:
            number = len(table.rows) + len(table.broken) + 1
            row = named(item.get(title) for title in titles) if isinstance(item, dict) else None
            if row is not None and all(isinstance(row.get(name, ""), str) for name in columns.required):
                table.rows[number] = row
            else:
                table.broken[number] = "it is not an object with text for its title and body"
    if not (table.rows or table.broken):
        raise Unreadable("it holds no list of articles, each with a title and a body")
    return table


def _columns(meanings: Mapping[str, str]) -> sheets.Columns:
    told = {
        column: [*(title for title, meaning in meanings.items() if meaning == column), *names]
        for column, names in COLUMNS.names.items()
    }
    return replace(COLUMNS, names=told)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Or a second "draft" would silently overrule the first."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise Unreadable(f"an object has two values for “{key}”")
    return found
