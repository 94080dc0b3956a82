"""Reads labelled messages from a `text,intent` file, as a helpdesk or a spreadsheet saves it."""

import csv
import io
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from casework.contracts.errors import BadFile, CaseworkError

MAX_BYTES = 50_000_000
_HEADER_WITHIN = 20  # lines

Row = tuple[int, list[str]]  # the line that it starts on, and its cells


def read_examples(path: Path) -> list[tuple[str, str]]:
    """Each message with its intent. An intent typed in several ways takes its first spelling."""
    content, file = _read(path), str(path)
    for line, text in enumerate(content.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN], 1):
        for separator in ",;\t|":
            header = [cell.strip(' "\xa0').lower() for cell in text.split(separator)]
            if "text" in header and "intent" in header:
                rows = (row for row in _rows(content, file, separator) if row[0] > line)
                return _examples(rows, header, file)
    raise BadFile.at(file, 1, "no header row names the columns text and intent")


def _examples(rows: Iterator[Row], header: list[str], file: str) -> list[tuple[str, str]]:
    examples = []
    spellings: dict[str, str] = {}
    for line, cells in rows:
        if [cell.lower() for cell in cells] == header:  # two exports joined
            continue
        if any(cells[len(header) :]):
            raise BadFile.at(file, line, "more cells than the header: put quotes round the text")
        named = dict(zip(header, cells, strict=False))
        for column in ("text", "intent"):
            if not named.get(column):
                raise BadFile.at(file, line, f"the {column} is missing: fill it in, or delete the row")
        same_intent = unicodedata.normalize("NFKC", named["intent"]).casefold().rstrip(".")
        examples.append((named["text"], spellings.setdefault(same_intent, named["intent"])))
    if not examples:
        raise BadFile.at(file, 1, "no examples follow the header")
    return examples


def _rows(content: str, file: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(content), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield line, [" ".join(cell.split()) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFile.at(file, line, f"not valid CSV ({error}): check the quotes in this row") from None


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise CaseworkError(f"{path} is over {MAX_BYTES // 1_000_000} MB: keep a sample of its rows.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise CaseworkError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise CaseworkError(f"{path} is not UTF-8 text: save it as CSV UTF-8.") from None
