"""Whether an operator's own database can serve Casework."""

from contextlib import suppress

import psycopg

from casework.contracts.errors import CaseworkError

_LEAST_PGVECTOR = (0, 8)  # for searches that go on until they have enough rows


def require_pgvector(connection: psycopg.Connection, variable: str) -> None:
    found = connection.execute(
        "SELECT installed_version, default_version FROM pg_available_extensions WHERE name = 'vector'"
    ).fetchone()
    if found is None:
        raise CaseworkError(f"The server at {variable} has no pgvector; install version 0.8 or later on it.")
    installed, available = found
    if _too_old(installed or available):
        remedies = ["install a later one on the server"] if _too_old(available) else []
        remedies += ["have its owner run `ALTER EXTENSION vector UPDATE` in it"] if installed else []
        raise CaseworkError(
            f"The database at {variable} has pgvector {installed or available}, and search needs 0.8 or "
            f"later; {', then '.join(remedies)}."
        )
    if installed:
        return
    try:
        # Each hosted service has its own rule for who may, so it is tried and undone.
        with suppress(psycopg.errors.UniqueViolation), connection.transaction(force_rollback=True):
            connection.execute("CREATE EXTENSION IF NOT EXISTS vector")
    except psycopg.errors.InsufficientPrivilege:
        raise CaseworkError(
            f"The user in {variable} may not create the pgvector extension; have a superuser run "
            "`CREATE EXTENSION vector` in that database."
        ) from None


def require_own_session(connection: psycopg.Connection, url: str, variable: str) -> None:
    """A pooler in transaction mode would lose locks, timeouts and notifications without an error."""
    own = _server_process(connection)
    if own == connection.info.backend_pid:  # there is no pooler
        return
    with psycopg.connect(url, autocommit=True) as other:
        shared = _server_process(other) == own or _server_process(connection) != own
    if shared:
        raise CaseworkError(
            f"{variable} leads to a pooler that shares sessions between its clients; set PgBouncer's "
            "`pool_mode = session`, or connect to the server directly."
        )


def _server_process(connection: psycopg.Connection) -> object:
    return next(connection.execute("SELECT pg_backend_pid()"))[0]


def _too_old(version: str) -> bool:
    return tuple(map(int, version.split(".")[:2])) < _LEAST_PGVECTOR
