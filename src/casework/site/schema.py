"""Bringing a database's tables up to date. Django must be set up before any of this is called."""

import shutil
from collections.abc import Iterable
from importlib import metadata, resources
from pathlib import Path

from casework.cache import made_once
from casework.contracts.errors import CaseworkError
from casework.site.postgres import dumps

_WITH_TABLES = ("django", "django-allauth", "django-pgtrigger", "procrastinate")
_BLANK = "blank.dump"


def migrate() -> None:
    from django.core.management import call_command
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    if is_later(applied_migrations()):
        raise CaseworkError(
            "A later version of Casework has upgraded this database: run that version, or restore "
            "the backup from before the upgrade."
        )
    plan = MigrationExecutor(connection)
    if plan.migration_plan(plan.loader.graph.leaf_nodes()):  # or it would take a second to do nothing
        call_command("migrate", verbosity=0, skip_checks=True)
    call_command("createcachetable", verbosity=0)


def copy_blank(url: str) -> None:
    """For an empty database. Loading what the migrations made before is far quicker than running them."""

    def make(folder: Path) -> None:
        migrate()
        with dumps.dump(url, without_rows=()) as dump, (folder / _BLANK).open("wb") as file:
            shutil.copyfileobj(dump, file)

    sources = [Path(__file__).with_name("settings.py"), *_migrations()]
    recipe = [*(metadata.version(name).encode() for name in _WITH_TABLES), *map(Path.read_bytes, sources)]
    blank = made_once("schemas", b"\0".join(recipe), make) / _BLANK
    if not applied_migrations():
        try:
            dumps.load(url, str(blank))
        except CaseworkError as error:
            raise CaseworkError(f"{error}. Delete {blank.parent}, and it is made again.") from None


def applied_migrations() -> list[str]:
    from django.db import connection
    from django.db.migrations.recorder import MigrationRecorder

    return sorted(".".join(name) for name in MigrationRecorder(connection).applied_migrations())


def is_later(migrations: Iterable[str]) -> bool:
    """A later version has tables that this one would not know how to fill, or to erase."""
    known = {f"{file.parents[1].name}.{file.stem}" for file in _migrations()}
    ours = {name.partition(".")[0] for name in known}
    return any(name.partition(".")[0] in ours and name not in known for name in migrations)


def _migrations() -> list[Path]:
    return sorted(Path(str(resources.files("casework"))).glob("**/migrations/*.py"))
