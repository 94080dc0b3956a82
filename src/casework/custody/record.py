"""The record of erasures as a file, which outlives the database so that a restore can apply them again."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from uuid import UUID

from pydantic import ValidationError

from casework.contracts.errors import CaseworkError
from casework.contracts.records import Record

NAME = "erasures.jsonl"
data_folders: list[Path] = []  # that of the installation which this process has open


class Entry(Record):
    """One line. An erasure that had to wait has two, of which the second says how it ended."""

    id: UUID
    tenant_id: UUID
    asked_at: datetime
    done_at: datetime | None
    contacts: list[UUID]
    mails: list[str]
    called_off_at: datetime | None = None


@contextmanager
def kept_in(data_dir: Path) -> Iterator[None]:
    data_folders.append(data_dir)
    try:
        yield
    finally:
        data_folders.remove(data_dir)


def add(folder: Path, entries: Iterable[Entry]) -> None:
    """It is only ever appended to, so several processes, and several installations, may share one."""
    with open(folder / NAME, "a+b", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
        file.seek(0)
        text = file.read()
        there = set(text.splitlines())
        if missing := [line for entry in entries if (line := _line(entry)) not in there]:
            torn = text and not text.endswith(b"\n")
            file.write(b"\n".join([*([b""] if torn else []), *missing, b""]))
            file.flush()
            os.fsync(file.fileno())


def _line(entry: Entry) -> bytes:
    return entry.model_dump_json(exclude_defaults=True).encode()


def read(path: Path) -> list[Entry]:
    try:
        lines = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
    except OSError as error:
        raise CaseworkError(f"Cannot read {path} ({error.strerror}).") from None
    entries = []
    for number, line in enumerate(lines, 1):
        try:
            entries += [Entry.model_validate_json(line)] if line.strip() else []
        except ValidationError:
            raise CaseworkError(
                f"{path}:{number}: this is not the record of an erasure. Mend or remove the line."
            ) from None
    return entries
