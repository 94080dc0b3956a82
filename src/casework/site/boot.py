"""Starting Django on a database: the installation's own, or a throwaway one."""

import atexit
import gc
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from filelock import FileLock

from casework.contracts.errors import CaseworkError
from casework.custody import record
from casework.site import postgres, schema
from casework.site.postgres import sessions


@contextmanager
def installation(data_dir: Path) -> Iterator[None]:
    with postgres.database(data_dir) as url, on_database(url, _secret(data_dir)), record.kept_in(data_dir):
        yield


@contextmanager
def scratch() -> Iterator[None]:
    os.environ.pop("CASEWORK_URL", None)  # its web server is reached directly, and not through HTTPS
    with postgres.scratch_database() as url, on_database(url, secrets.token_urlsafe(48), throwaway=True):
        yield


def existing_secret(data_dir: Path) -> str:
    """For data that was written under one already, which a new one could not open."""
    if not os.environ.get("CASEWORK_SECRET") and not (data_dir / "secret").exists():
        raise CaseworkError(
            f"This needs the old secret: set CASEWORK_SECRET, or put its file at {data_dir / 'secret'}."
        )
    return _secret(data_dir)


def _secret(data_dir: Path) -> str:
    if secret := os.environ.get("CASEWORK_SECRET"):
        return secret
    path = data_dir / "secret"
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(data_dir / "secret.lock"):
            if not path.exists() or not path.stat().st_size:
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(48))
            return path.read_text().strip()
    except OSError as error:
        raise CaseworkError(f"Cannot use {path} ({error.strerror}): choose another --data-dir.") from None


@contextmanager
def on_database(url: str, secret: str, *, alone: bool = False, throwaway: bool = False) -> Iterator[None]:
    """With `alone`, the caller is inside `postgres.alone`, and unlocks the keys itself."""
    os.environ.update(
        DJANGO_SETTINGS_MODULE="casework.site.settings", DATABASE_URL=url, CASEWORK_SECRET=secret
    )
    gc.set_threshold(50_000, 20, 20)  # or a fifth of a short command goes on looking for garbage
    atexit.register(gc.freeze)  # and another second, as it ends
    django.setup()
    from django.db import connection

    from casework.tenants import keyring

    try:
        # Several processes may start at once, and only one may migrate.
        with connection.cursor() as cursor:
            if not alone:
                cursor.execute(f"SET lock_timeout = 0; SELECT pg_advisory_lock({postgres.STARTING})")
            # Another server than ours may be of a version that our pg_dump cannot read.
            if throwaway and not os.environ.get("CASEWORK_SCRATCH_URL"):
                schema.copy_blank(url)
            else:
                schema.migrate()
            if not alone:
                keyring.begin(secret)
            cursor.execute(f"{sessions.TIMEOUTS}; SELECT pg_advisory_unlock_all()")
        yield
    finally:
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
