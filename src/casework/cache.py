"""What a machine fetches or works out once, and then keeps."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock

from casework.contracts.errors import CaseworkError


def cache_dir() -> Path:
    return Path(os.environ.get("CASEWORK_CACHE_DIR") or platformdirs.user_cache_path("casework"))


def made_once(kind: str, recipe: bytes, make: Callable[[Path], object]) -> Path:
    """The folder that `make` has filled for this recipe. It appears whole, or not at all."""
    folder = cache_dir() / kind / hashlib.sha256(recipe).hexdigest()[:32]
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):  # processes that start together make it once
            if not folder.is_dir():
                draft = folder.with_suffix(".draft")
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
    except OSError as error:
        raise CaseworkError(
            f"Cannot write to {folder} ({error.strerror}): set CASEWORK_CACHE_DIR to a folder with room."
        ) from error
    return folder
