"""Reads labelled messages from a `text,intent` file, as a helpdesk or a spreadsheet saves it."""

import unicodedata
from pathlib import Path

from casework.contracts.errors import BadFile
from casework.workspace import sheets

_COLUMNS = sheets.Columns(("text", "intent"))


def read_examples(path: Path) -> list[tuple[str, str]]:
    """Each message with its intent. An intent typed in several ways takes its first spelling."""
    examples = []
    spellings: dict[str, str] = {}
    for line, row in sheets.rows(sheets.read(path), str(path), _COLUMNS):
        if cause := _COLUMNS.missing_from(row):
            raise BadFile.at(str(path), line, cause)
        text, intent = (" ".join(row[column].split()) for column in _COLUMNS.required)
        same_intent = unicodedata.normalize("NFKC", intent).casefold().rstrip(".")
        examples.append((text, spellings.setdefault(same_intent, intent)))
    if not examples:
        raise BadFile.at(str(path), 1, "no examples follow the header")
    return examples
