"""Reads labelled messages from a `text,intent` file, as a helpdesk or a spreadsheet saves it."""

import unicodedata
from pathlib import Path

from casework.contracts.errors import BadFile, CaseworkError
from casework.workspace import sheets

MAX_BYTES = 50_000_000


def read_examples(path: Path) -> list[tuple[str, str]]:
    """Each message with its intent. An intent typed in several ways takes its first spelling."""
    examples = []
    spellings: dict[str, str] = {}
    for _, row in sheets.rows(_read(path), str(path), "text", "intent"):
        text, intent = (" ".join(row[column].split()) for column in ("text", "intent"))
        same_intent = unicodedata.normalize("NFKC", intent).casefold().rstrip(".")
        examples.append((text, spellings.setdefault(same_intent, intent)))
    if not examples:
        raise BadFile.at(str(path), 1, "no examples follow the header")
    return examples


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise CaseworkError(f"{path} is over {MAX_BYTES // 1_000_000} MB: keep a sample of its rows.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise CaseworkError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise CaseworkError(f"{path} is not UTF-8 text: save it as CSV UTF-8.") from None
