"""Reads the rows of a CSV file, as a helpdesk or a spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any

from casework.contracts.errors import BadFile, Problem
from casework.workspace import texts

MAX_BYTES = 50_000_000
_HEADER_WITHIN = 20  # lines
_KINDS = re.compile(r"(?P<id>[\w#-]*\d[\w-]*)|(?P<question>.+\?)|(?P<flag>yes|no|true|false)", re.IGNORECASE)
_Row = tuple[int, list[str]]  # the line that it starts on, and its cells

csv.field_size_limit(MAX_BYTES)


@dataclass(frozen=True)
class Columns:
    required: tuple[str, ...]
    names: Mapping[str, Sequence[str]] = field(default_factory=dict)  # a column's titles, the surest first
    otherwise: Mapping[str, Sequence[str]] = field(default_factory=dict)  # only where it has none of those

    def are_among(self, titles: Sequence[str]) -> bool:
        return set(self.required) <= self.of(titles)(titles).keys()

    def missing_from(self, row: Mapping[str, Any]) -> str:
        """Why this row is not whole, if it is not."""
        empty = [column for column in self.required if column not in row]
        return f"the {empty[0]} is missing: fill it in, or delete the row" if empty else ""

    def of(self, titles: Sequence[str]) -> Callable[[Iterable[Any]], dict[str, Any]]:
        """What gives the filled cells of a row by column. A column that has no name here keeps its title."""
        plain = list(map(plain_name, titles))
        places: dict[int, str] = {}
        for column in dict.fromkeys([*self.required, *self.names]):
            own = [plain_name(name) for name in self.names.get(column, [column])]
            if set(own).isdisjoint(plain):
                own = [name for name in map(plain_name, self.otherwise.get(column, ())) if name in plain][:1]
            places |= {at: column for name in own for at, title in enumerate(plain) if title == name}
        for at, title in enumerate(titles):
            if at not in places:  # a space tells it from another of the same title
                places[at] = title + " " * sum(taken.strip() == title for taken in places.values())

        def named(cells: Iterable[Any]) -> dict[str, Any]:
            filled = {at: cell for at, cell in enumerate(cells) if cell not in (None, "", [])}
            return {column: filled[at] for at, column in reversed(places.items()) if at in filled}

        return named


def plain_name(title: str) -> str:
    """The same for "Closed at", "closed_at" and "ClosedAt:"."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", title).casefold())


def read(path: Path) -> str:
    return texts.read_text(path, str(path), most=MAX_BYTES)


def rows(
    content: str, file: str, columns: Columns, *, problems: list[Problem] | None = None, resume: bool = False
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's filled cells by column, with the line that it starts on.

    With `problems`, a bad row is noted there, not raised. Where a row with an open quote ends is a guess,
    so it stops the reading, unless `resume` says that the caller can tell a row from a scrap of text.
    """

    def fault(line: int, cause: str, *, fatal: bool = False) -> None:
        if problems is None or fatal:
            raise BadFile.at(file, line, cause)
        problems.append(Problem(file, line, cause))

    lines = list(io.StringIO(content))
    at, separator, header = _header(lines, file, columns)
    found: list[_Row] = []
    while at < len(lines):
        try:
            for end, cells in _cells(lines, at, separator):
                if _swallows(lines[at + 1 : end], cells, separator):
                    raise csv.Error("a quote is left open, and takes in the rows after it")
                if any(cells) and list(map(plain_name, cells[: len(header)])) != list(
                    map(plain_name, header)
                ):
                    found.append((at + 1, cells))  # a second header comes of two exports joined
                at = end
        except csv.Error as error:
            is_open = lines[at].count('"') % 2 == 1
            fault(
                at + 1, f"not valid CSV ({error}): check the quotes in this row", fatal=is_open and not resume
            )
            at = _next_row(lines, at + 1, separator, len(header)) if is_open else at + 1
    # A separator within a text pushes the last cell out, and that cell may be empty.
    widths = Counter([len(header), *(len(cells) for _, cells in found)])
    widest, named = max(len(header), widths.most_common(1)[0][0]), columns.of(header)
    for line, cells in found:
        if any(cells[len(header) :]) or (len(cells) > widest and len(header) > len(columns.required)):
            fault(line, "more cells than the header: put quotes round the text")
        else:
            yield line, named(cells)


def _header(lines: list[str], file: str, columns: Columns) -> tuple[int, str, list[str]]:
    for line, text in enumerate(lines[:_HEADER_WITHIN], 1):
        for separator in ",;\t|":
            # By the CSV's own rules, since a quoted title may hold the separator.
            cells = next(csv.reader([text[:100_000]], delimiter=separator, skipinitialspace=True), [])
            if columns.are_among(titles := [cell.strip() for cell in cells]):
                return line, separator, titles
    raise BadFile.at(file, 1, f"no header row names the columns {' and '.join(columns.required)}")


def _cells(lines: list[str], start: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """From this line on, the line after each row, and its cells."""
    rest = (lines[at] for at in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    for cells in reader:
        yield start + reader.line_num, [cell.strip() for cell in cells]


def _swallows(later_lines: list[str], cells: list[str], separator: str) -> bool:
    """Whether a cell of several lines holds other rows, as when an inch mark closes a quote left open.

    Such a line is as wide as this row, has no space after a separator as prose does, and has the same
    kind of value in some column.
    """
    for number, line in enumerate(later_lines, 1):
        parts = line.rstrip("\r\n").split(separator)
        if len(parts) != len(cells) or len(cells) == 1 or any(part.startswith(" ") for part in parts):
            continue
        # The last line ends with this row's own cells, which prove nothing.
        own = takewhile(lambda cell: "\n" not in cell, cells) if number == len(later_lines) else cells
        if any(_kind(cell) and _kind(cell) == _kind(part) for cell, part in zip(own, parts, strict=False)):
            return True
    return False


def _kind(cell: str) -> str | None:
    return found.lastgroup if len(cell) < 300 and (found := _KINDS.fullmatch(cell)) else None


def _next_row(lines: list[str], start: int, separator: str, width: int) -> int:
    """The first line that starts a row as wide as the header. Those before it are the rest of a text."""
    for at in range(start, len(lines)):
        with suppress(csv.Error):
            if len(next(_cells(lines, at, separator))[1]) >= width:
                return at
    return len(lines)
