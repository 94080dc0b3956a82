"""Taking a backup, and restoring one."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import psycopg
from psycopg.rows import class_row

from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.custody import archive, record
from casework.site import boot, postgres, schema
from casework.site.postgres import dumps
from casework.site.postgres.folders import explaining

if TYPE_CHECKING:
    from casework.custody.aftermath import Summary

# Whoever reads a backup must not find a session in it, and after a restore everyone signs in again.
_WITHOUT_ROWS = ("tenants_keyring", "django_session", "cache")


def take(path: Path) -> None:
    """Of the installation that this process has open."""
    from django.conf import settings

    from casework.custody import chores
    from casework.custody.models import BackupFolder
    from casework.tenants.models import Keyring

    with archive.new_file(path) as file:
        BackupFolder.objects.get_or_create(path=str(path.parent.resolve()))
        manifest = archive.Manifest(
            taken_at=clock.now(),
            sha256="",
            migrations=schema.applied_migrations(),
            keyring=bytes(Keyring.objects.get().sealed).hex(),
        )
        with dumps.dump(os.environ["DATABASE_URL"], without_rows=_WITHOUT_ROWS) as dump:
            archive.write(file, dump, manifest, settings.SECRET_KEY)
        record.add(path.parent, chores.entries())


def restore(
    path: Path, data_dir: Path, *, replace: bool, records: Sequence[Path], without_record: bool, by: str
) -> tuple[archive.Manifest, "Summary"]:
    secret = boot.existing_secret(data_dir)
    with tempfile.NamedTemporaryFile(prefix="casework-restore-") as dump:
        manifest = archive.check(path, secret, dump.file)
        # An older backup is migrated.
        if fault := schema.unknown_history(manifest.migrations):
            raise CaseworkError(f"This backup {fault}: restore it with the version that took it.")
        usual = [folder / record.NAME for folder in (path.parent, data_dir)]
        files = [*records, *(file for file in usual if file.exists())]
        entries = [entry for file in files for entry in record.read(file)]
        if not (files or replace or without_record):
            raise CaseworkError(_NO_RECORD)
        with postgres.database(data_dir) as url, postgres.alone(url) as connection:
            held = _erasures_in(connection, replace)
            if held is None and not (files or without_record):
                raise CaseworkError(_NO_RECORD)
            entries += held or []
            if entries:  # before the database that may be the only one to know of them is gone
                with explaining(data_dir, "choose a data folder that you can write to"):
                    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
                    record.add(data_dir, entries)
            dumps.load(url, dump.name)
            with boot.on_database(url, secret, alone=True):
                return manifest, _make_safe(manifest, entries, secret, by)


_NO_RECORD = (
    f"There is no {record.NAME} beside the backup or in the data folder, so customers who were erased after "
    "it was taken would come back. Name a copy with --erasures, or say --without-erasures if nobody was."
)


def _erasures_in(connection: psycopg.Connection, replace: bool) -> list[record.Entry] | None:
    """Refuses a database that is in use for anything. None if it has never held an installation."""
    listed = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
    tables = {name for (name,) in listed}
    if tables and "tenants_tenant" not in tables:
        raise CaseworkError("This database holds tables that are not Casework's: restore into an empty one.")
    if not tables or not connection.execute("SELECT FROM tenants_tenant LIMIT 1").rowcount:
        return None
    if not replace:
        raise CaseworkError(
            "There is an installation here already, and a restore would destroy all that it holds. "
            "Choose another --data-dir or DATABASE_URL, or say --replace."
        )
    with connection.cursor(row_factory=class_row(record.Entry)) as cursor:
        return cursor.execute("SELECT * FROM custody_erasure").fetchall()


def _make_safe(manifest: archive.Manifest, entries: list[record.Entry], secret: str, by: str) -> "Summary":
    from casework.custody import aftermath
    from casework.tenants import keyring

    ring = keyring.unlock(secret, bytes.fromhex(manifest.keyring))
    summary = aftermath.make_safe(manifest.taken_at, entries, by=by)
    keyring.store(ring, secret)  # last, because nothing can start without it
    return summary
