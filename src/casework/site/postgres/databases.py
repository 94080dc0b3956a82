"""Choose the database to use: the operator's, the embedded one, or a throwaway."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from casework.contracts.errors import CaseworkError
from casework.site.postgres import fitness
from casework.site.postgres.folders import explaining
from casework.site.postgres.server import Server

CONNECT_SECONDS = 5
STARTING = "hashtext('casework migrations')"  # the advisory lock that a process holds while it starts
# The driver's own words are never shown: in a mistyped URL, any part may be a piece of the password.
CAUSES = {
    "password": "the user name or password was refused",
    "does not exist": "the database or user does not exist",
    "pg_hba.conf": "the server does not admit this user from here",
    "resolve host": "the host name is unknown",
    "timeout": f"no answer in {CONNECT_SECONDS} seconds",
    "Is the server running": "nothing answers at that address",
    "SSL": "the TLS settings do not match the server's",
    "no such database": "the pooler does not know that database",
    "unsupported startup parameter": "the pooler refuses the `options` in that address",
    "too many": "the server has no free connection",
}


@contextmanager
def database(data_dir: Path) -> Iterator[str]:
    """The connection string of the live database: `DATABASE_URL`, or else the embedded server's."""
    if url := os.environ.get("DATABASE_URL", "").strip():
        _examine(url, "DATABASE_URL")
        yield url
    else:
        with Server(data_dir).shared() as url:
            yield url


def faults() -> Iterator[str]:
    """What is wrong with the database at `DATABASE_URL`, if that is set. Nothing is changed."""
    if url := os.environ.get("DATABASE_URL", "").strip():
        try:
            _examine(url, "DATABASE_URL")
        except CaseworkError as error:
            yield str(error)


@contextmanager
def alone(url: str) -> Iterator[psycopg.Connection]:
    """Refuse unless no other process uses the database, and keep any from starting meanwhile."""
    # PgBouncer keeps a connection whose client has left, and DISCARD ALL is its last statement.
    others = """SELECT FROM pg_stat_activity WHERE datname = current_database() AND usename = current_user
                AND backend_type = 'client backend' AND pid <> pg_backend_pid()
                AND query <> 'DISCARD ALL'"""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"SELECT pg_advisory_lock({STARTING})")
        deadline = time.monotonic() + 1  # a connection takes a moment to close
        while connection.execute(others).rowcount:
            if time.monotonic() > deadline:
                raise CaseworkError(
                    "The database is in use, so nothing was changed. Stop every `casework serve`, "
                    "`casework worker` and other client of it, and try again."
                )
            time.sleep(0.05)
        yield connection


@contextmanager
def scratch_database() -> Iterator[str]:
    """The connection string of a new empty database, which is removed afterwards."""
    server_url = os.environ.get("CASEWORK_SCRATCH_URL", "").strip()
    with _scratch_on(server_url) if server_url else _scratch_cluster() as url:
        yield url


@contextmanager
def _scratch_on(url: str) -> Iterator[str]:
    name = f"casework_scratch_{uuid4().hex}"
    with _connect(url, "CASEWORK_SCRATCH_URL") as admin:
        try:
            admin.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING 'UTF8'")
        except psycopg.Error as error:
            raise CaseworkError(
                f"Cannot create a database at CASEWORK_SCRATCH_URL ({error.diag.message_primary}); "
                "name a user with CREATEDB on a UTF-8 server, or unset it."
            ) from None
    try:
        _examine(scratch := make_conninfo(url, dbname=name), "CASEWORK_SCRATCH_URL")
        yield scratch
    finally:
        with _connect(url, "CASEWORK_SCRATCH_URL") as admin:
            admin.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")


@contextmanager
def _scratch_cluster() -> Iterator[str]:
    with explaining(Path("the temporary folder"), "set TMPDIR to a folder that you can write to"):
        folder = tempfile.mkdtemp(prefix="casework-scratch-")
    # The pipe closes however this process ends, even by SIGKILL, and then the watcher clears up.
    clear_up = f"import sys; from {__name__} import discard; discard(sys.argv[1])"
    with subprocess.Popen(
        ["/bin/sh", "-c", 'read -r _; exec "$@"', "sh", sys.executable, "-P", "-c", clear_up, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as watcher:
        try:
            server = Server(Path(folder), durable=False)
            server.start()
            yield server.url
        finally:
            discard(folder)
            watcher.kill()


def discard(folder: str) -> None:
    Server(Path(folder), durable=False).close()
    shutil.rmtree(folder, ignore_errors=True)


def _examine(url: str, variable: str) -> None:
    with _connect(url, variable) as connection:
        fitness.require_own_session(connection, url, variable)
        fitness.require_pgvector(connection, variable)


def _connect(url: str, variable: str) -> psycopg.Connection:
    try:
        conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        raise CaseworkError(
            f"{variable} is not a PostgreSQL address; write it as postgresql://USER:PASSWORD@HOST:5432/NAME, "
            "with any special characters percent-encoded."
        ) from None
    try:
        return psycopg.connect(url, autocommit=True, connect_timeout=CONNECT_SECONDS)
    except (psycopg.Error, UnicodeError) as error:
        cause = next((f" ({plain})" for sign, plain in CAUSES.items() if sign in str(error)), "")
        raise CaseworkError(
            f"Cannot connect to the database at {variable}{cause}; check the address and that the server "
            "is running, or unset it to use the embedded server."
        ) from None
