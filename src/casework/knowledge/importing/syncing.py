"""Brings a workspace into line with one source. It touches only its own, unedited files."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from casework.contracts.errors import CaseworkError
from casework.knowledge.importing.formats import slug
from casework.knowledge.importing.sources import Haul

RECORD = ".imported.json"


class _Written(BaseModel):
    origin: str
    digest: str


class _Source(BaseModel):
    folder: str
    files: dict[str, _Written] = {}


_Record = TypeAdapter(dict[str, _Source])


@dataclass
class Changes:
    added: list[Path] = field(default_factory=list)
    changed: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)
    withdrawn: list[Path] = field(default_factory=list)
    by_hand: list[Path] = field(default_factory=list)  # left alone, though the source differs
    stale: list[Path] = field(default_factory=list)  # left alone, because the source could not be read


def sync(haul: Haul, source: str, name: str, articles: Path) -> Changes:
    """`source` tells this import from others, and `name` suggests its folder within `articles`."""
    try:
        record = _load(articles / RECORD)
        own = record.setdefault(source, _Source(folder=_free_folder(name, record)))
        try:
            return _apply(haul, own, articles)
        finally:  # even when interrupted, or the files written so far would pass for hand-written ones
            articles.mkdir(exist_ok=True)
            _write(articles / RECORD, _Record.dump_json(record, indent=2).decode() + "\n")
    except OSError as error:
        raise CaseworkError(f"Cannot write {error.filename}: {error.strerror}.") from None
    except UnicodeEncodeError as error:
        raise CaseworkError(f"This locale cannot name the file {error.object!a}: set LANG=C.UTF-8.") from None


def _apply(haul: Haul, own: _Source, articles: Path) -> Changes:
    changes = Changes()
    for file in sorted(haul.articles.keys() | own.files):
        path, before = articles / own.folder / file, own.files.get(file)
        if not path.resolve().is_relative_to(articles.resolve()):
            raise CaseworkError(f"{path} lies outside {articles}: mend {articles / RECORD}.")
        if before and haul.keeps(before.origin, file):
            changes.stale.append(path)
            continue
        if before and not (haul.whole or file in haul.articles or before.origin in haul.skipped):
            continue  # a failure to list something is no sign that it is gone
        now = _digest(path.read_text(encoding="utf-8-sig", errors="replace")) if path.exists() else None
        text = haul.articles[file].source if file in haul.articles else None
        wanted = _digest(text) if text else None
        if now not in (None, wanted, before and before.digest):
            changes.by_hand.append(path)
        elif text is None:
            path.unlink(missing_ok=True)
            del own.files[file]
            changes.withdrawn.append(path)
        else:
            if now != wanted:
                path.parent.mkdir(parents=True, exist_ok=True)
                _write(path, text)
            own.files[file] = _Written(origin=haul.origins[file], digest=_digest(text))
            (changes.unchanged if now == wanted else changes.changed if now else changes.added).append(path)
    return changes


def _load(path: Path) -> dict[str, _Source]:
    try:
        return _Record.validate_json(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
    except (ValidationError, UnicodeDecodeError):
        raise CaseworkError(f"{path} is damaged: restore it from version control.") from None


def _free_folder(name: str, record: dict[str, _Source]) -> str:
    taken = {source.folder for source in record.values()}
    choices = (slug(name), *(f"{slug(name)}-{number}" for number in range(2, len(taken) + 2)))
    return next(choice for choice in choices if choice not in taken)


def _digest(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:16]


def _write(path: Path, text: str) -> None:
    partial = path.with_name(f".{path.name}.partial")
    partial.write_text(text, encoding="utf-8")
    partial.replace(path)
