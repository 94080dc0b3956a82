"""Reads the rows of a CSV file, as a helpdesk or a spreadsheet saves it."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from casework.contracts.errors import BadFile, CaseworkError, Problem

MAX_BYTES = 50_000_000
_HEADER_WITHIN = 20  # lines


def read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise CaseworkError(f"{path} is over {MAX_BYTES // 1_000_000} MB: split it.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise CaseworkError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise CaseworkError(f"{path} is not UTF-8 text: save it as CSV UTF-8.") from None


def rows(
    content: str,
    file: str,
    *columns: str,
    names: Mapping[str, Sequence[str]] = {},
    problems: list[Problem] | None = None,
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row by column name, with the line that it starts on. Every row must fill these columns.

    `names` gives a column's other names. With `problems`, a bad row is noted there instead of raised.
    """
    known = {other: column for column, others in names.items() for other in others}

    def titles(cells: Iterable[str]) -> list[str]:
        return [
            known.get(title, title)
            for title in (" ".join(c.strip(' "\xa0').lower().replace("_", " ").split()) for c in cells)
        ]

    header_line, separator, header = _header(content, file, columns, titles)
    for line, cells in _cells(content, file, separator):
        if line <= header_line or titles(cells) == header:  # or two exports joined
            continue
        named = dict(reversed([pair for pair in zip(header, cells, strict=False) if pair[1]]))
        causes = [f"the {c} is missing: fill it in, or delete the row" for c in columns if c not in named]
        if any(cells[len(header) :]):
            causes = ["more cells than the header: put quotes round the text"]
        if not causes:
            yield line, named
        elif problems is None:
            raise BadFile.at(file, line, causes[0])
        else:
            problems.append(Problem(file, line, causes[0]))


def _header(
    content: str, file: str, columns: tuple[str, ...], titles: Callable[[list[str]], list[str]]
) -> tuple[int, str, list[str]]:
    for line, text in enumerate(content.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN], 1):
        for separator in ",;\t|":
            if set(columns) <= set(header := titles(text.split(separator))):
                return line, separator, header
    raise BadFile.at(file, 1, f"no header row names the columns {' and '.join(columns)}")


def _cells(content: str, file: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(content), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFile.at(file, line, f"not valid CSV ({error}): check the quotes in this row") from None
