"""Bringing a database's tables up to date. Django must be set up before any of this is called."""

import shutil
from collections.abc import Collection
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

    if fault := unknown_history(applied_migrations()):
        raise CaseworkError(
            f"This database {fault}: run the version that last used it, or restore a backup of this one's."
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


def unknown_history(migrations: Collection[str]) -> str:
    """Unknown migrations mean tables that this version would not know how to fill, or to erase."""
    known = {f"{file.parents[1].name}.{file.stem}" for file in _migrations() if file.stem != "__init__"}
    ours = set(map(_app, known))
    unknown = sorted(name for name in migrations if _app(name) in ours and name not in known)
    if not unknown:
        return ""
    # A later version would have applied all of this one's first.
    diverged = set(map(_app, unknown)) & set(map(_app, known - set(migrations)))
    maker = (
        "another line of development, such as a pre-release or a fork"
        if diverged
        else "a later version, or a fork"
    )
    return f"has migrations that this version does not know, such as {unknown[0]}, so it is from {maker}"


def _app(migration: str) -> str:
    return migration.partition(".")[0]


def _migrations() -> list[Path]:
    return sorted(Path(str(resources.files("casework"))).glob("**/migrations/*.py"))
