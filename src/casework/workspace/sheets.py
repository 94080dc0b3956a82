"""Reads the rows of a CSV file, as a helpdesk or a spreadsheet saves it."""

import csv
import io
from collections.abc import Iterator

from casework.contracts.errors import BadFile

_HEADER_WITHIN = 20  # lines


def rows(content: str, file: str, *columns: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row by column name, with the line that it starts on. Every row must fill these columns."""
    header_line, separator, header = _header(content, file, columns)
    for line, cells in _cells(content, file, separator):
        if line <= header_line or [cell.lower() for cell in cells] == header:  # or two exports joined
            continue
        if any(cells[len(header) :]):
            raise BadFile.at(file, line, "more cells than the header: put quotes round the text")
        named = dict(zip(header, cells, strict=False))
        for column in columns:
            if not named.get(column):
                raise BadFile.at(file, line, f"the {column} is missing: fill it in, or delete the row")
        yield line, named


def _header(content: str, file: str, columns: tuple[str, ...]) -> tuple[int, str, list[str]]:
    for line, text in enumerate(content.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN], 1):
        for separator in ",;\t|":
            header = [cell.strip(' "\xa0').lower() for cell in text.split(separator)]
            if set(columns) <= set(header):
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
