"""Locks and private folders, shared by the installer and the server."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from casework.contracts.errors import CaseworkError


@contextmanager
def locked(path: Path, mode: int = fcntl.LOCK_EX) -> Iterator[IO[bytes]]:
    """Hold a lock that the kernel frees however its holders end, so it is never stale."""
    with path.open("ab") as file:
        fcntl.flock(file, mode)
        yield file


@contextmanager
def explaining(folder: Path, remedy: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CaseworkError(f"Cannot use {error.filename or folder} ({error.strerror}); {remedy}.") from None


def claim(folder: Path, mode: int) -> None:
    """Make a folder, refusing one that another user made first or could change."""
    folder.mkdir(mode, parents=True, exist_ok=True)
    owners = {folder.lstat().st_uid, folder.stat().st_uid}
    if owners - {0, os.geteuid()} or folder.stat().st_mode & 0o002:
        raise CaseworkError(
            f"{folder} belongs to another user or is open to all; run as its owner or choose another folder."
        )
