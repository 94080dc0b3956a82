"""SQL that is built and planned once. Doing either anew for each call costs more than running it."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache, partial, wraps
from typing import Any, ParamSpec, TypeVar
from uuid import UUID, uuid4

import psycopg
from django.db import connections, models
from django.db.models.expressions import DatabaseDefault
from django.db.models.query import FlatValuesListIterable, ModelIterable

P = ParamSpec("P")
Row = TypeVar("Row")

_STAND_INS: dict[type, Callable[[], object]] = {
    UUID: uuid4,
    str: secrets.token_hex,
    int: lambda: 2**30 + secrets.randbits(30),
    datetime: lambda: datetime(1900, 1, 1, tzinfo=UTC) + timedelta(microseconds=secrets.randbits(40)),
}


def send(sql: str, values: Sequence[object] | Mapping[str, object]) -> psycopg.Cursor[Any]:
    """Run a statement that every turn makes. The server keeps its plan, so its text must not vary."""
    database = connections["default"]
    database.ensure_connection()
    cursor = psycopg.Cursor(database.connection)  # Django's own kind writes the values into the text
    database._prepare_cursor(cursor).execute(sql, values)  # type: ignore[attr-defined]
    return cursor


def prepared(build: Callable[P, models.QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """For a query of one model's rows, or a `values_list`, that every turn makes.

    `build` runs once, on stand-ins. So it must use each argument as it is, and nothing else that varies.
    """
    compiled = cache(lambda *kinds: _compile(build, [_STAND_INS[kind]() for kind in kinds]))

    @wraps(build)
    def run(*arguments: P.args, **_: P.kwargs) -> list[Row]:
        return compiled(*map(type, arguments))(arguments)

    return run


def _compile(build: Callable[..., Any], stand_ins: list[object]) -> Callable[[Sequence[object]], list[Any]]:
    rows = build(*stand_ins)
    compiler = rows.query.get_compiler(rows.db)
    template, values = compiler.as_sql()
    places = [stand_ins.index(value) for value in values if value in stand_ins]
    if len(set(places)) < len(stand_ins) or rows.query.select_related:
        raise TypeError(f"{build.__name__} cannot be prepared: it changes an argument, or reads two models")
    # Constants go into the text, or the one plan could not use an index that depends on them.
    quote = partial(compiler.connection.ops.compose_sql, "%s")
    sql = template.replace("%%", "%%%%") % tuple(
        "%s" if value in stand_ins else quote([value]).replace("%", "%%") for value in values
    )
    columns = [column for column, _, _ in compiler.select]
    converters = compiler.get_converters(columns)
    extra = list(rows.query.annotation_select)  # which come after a model's own columns
    own = columns[: len(columns) - len(extra)] if rows._iterable_class is ModelIterable else []
    names = [column.target.attname for column in own]

    def instance(row: Sequence[Any]) -> Any:
        found = rows.model.from_db(rows.db, names, row[: len(names)])
        vars(found).update(zip(extra, row[len(names) :], strict=True))
        return found

    def run(arguments: Sequence[Any]) -> list[Any]:
        found = compiler.apply_converters(send(sql, [arguments[n] for n in places]).fetchall(), converters)
        if names:
            return list(map(instance, found))
        return [row[0] if rows._iterable_class is FlatValuesListIterable else tuple(row) for row in found]

    return run


def lock_until_commit(name: str) -> None:
    """Whoever asks for the same name waits until this transaction has ended."""
    send("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])


class QuicklySaved(models.Model):
    """`save()` is Django's own, but for its last step, which writes one row's plain values."""

    class Meta:
        abstract = True

    def _do_update(self, rows: Any, using: Any, pk: Any, values: Any, *more: Any) -> bool:  # type: ignore[override]
        if not values or any(hasattr(value, "resolve_expression") for _, _, value in values):
            return bool(super()._do_update(rows, using, pk, values, *more))
        changes, database = ", ".join(f'"{field.column}" = %s' for field, _, _ in values), connections[using]
        updated = send(
            f'UPDATE {self._meta.db_table} SET {changes} WHERE "{self._meta.pk.column}" = %s',
            [*(field.get_db_prep_save(value, database) for field, _, value in values), pk],
        )
        return bool(updated.rowcount)

    def _do_insert(self, manager: Any, using: Any, fields: Any, returning: Any, raw: bool) -> Any:
        values = ((field, field.pre_save(self, True)) for field in fields)
        given = {field: value for field, value in values if not isinstance(value, DatabaseDefault)}
        columns, marks = ", ".join(f'"{field.column}"' for field in given), ", ".join(["%s"] * len(given))
        wanted, database = ", ".join(f'"{field.column}"' for field in returning), connections[using]
        return send(
            f"INSERT INTO {self._meta.db_table} ({columns}) VALUES ({marks}) RETURNING {wanted or 1}",
            [field.get_db_prep_save(value, database) for field, value in given.items()],
        ).fetchall()
