"""An operator's own PostgreSQL: behind a real PgBouncer, and with a pgvector that will not do."""

import os
import subprocess
import sys
import time
from uuid import uuid4

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from casework.contracts.errors import CaseworkError
from casework.site import postgres
from casework.workspace import starting
from tests.ports import free_port
from tests.site.test_postgres import answers, ask

# Starts as every command does, and then uses each kind of connection that a worker and a web server have.
START = """
import asyncio, sys
from pathlib import Path
import psycopg
from casework.site import boot
with boot.installation(Path(sys.argv[1])):
    from django.db import connection
    from procrastinate.contrib.django.utils import connector_params
    from casework.runner import worker
    with connection.cursor() as cursor:
        cursor.execute("SHOW idle_in_transaction_session_timeout")
        print(*cursor.fetchone())
    async def queue():
        async with await psycopg.AsyncConnection.connect(**connector_params()) as line:
            await worker._configure(line)
            await line.execute("LISTEN news; NOTIFY news, 'heard'")
            print(*await (await line.execute("SHOW lock_timeout")).fetchone())
            print(*[notice.payload async for notice in line.notifies(stop_after=1, timeout=30)])
    asyncio.run(queue())
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It admits any user, since PgBouncer does not run as root."""
    embedded = postgres.Server(tmp_path_factory.mktemp("own"), durable=False)
    with embedded.shared() as url:
        (embedded.cluster / "pg_hba.conf").write_text("local all all trust\n")
        ask(url, "CREATE ROLE shop LOGIN")
        ask(url, "SELECT pg_reload_conf()")
        yield url


@pytest.fixture
def database(server):
    """As its superuser. Its owner, `shop`, is not one."""
    ask(server, f"CREATE DATABASE {(name := f'own_{uuid4().hex}')} OWNER shop")
    return make_conninfo(server, dbname=name)


@pytest.fixture
def pgbouncer(program, database, tmp_path):
    """Starts one before the database, in a pool mode, and gives its address."""
    path, behind, port, started = (
        program("pgbouncer", "/usr/sbin/pgbouncer"),
        conninfo_to_dict(database),
        free_port(),
        [],
    )

    def start(mode):
        ask(database, "CREATE EXTENSION vector")
        (settings := tmp_path / "pgbouncer.ini").write_text(
            f"[databases]\nshop = host={behind['host']} dbname={behind['dbname']} user=shop\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\n"
        )
        as_user = ["--user=nobody"] if os.geteuid() == 0 else []
        started.append(subprocess.Popen([path, "--quiet", *as_user, settings]))
        url = f"postgresql://shop@127.0.0.1:{port}/shop"
        while not answers(url):
            assert started[0].poll() is None
            time.sleep(0.02)
        return url

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def check(casework, monkeypatch, tmp_path):
    starting.write(tmp_path, "Acme", ["shop"], None)

    def run(url):
        monkeypatch.setenv("DATABASE_URL", url)
        with pytest.raises(CaseworkError) as faults:  # its connections' keys are not set
            casework("check", tmp_path)
        return str(faults.value)

    return run


def test_an_installation_works_through_pgbouncer_in_session_mode(pgbouncer, tmp_path):
    url = pgbouncer("session")
    environment = os.environ | {"DATABASE_URL": url}

    said = subprocess.check_output([sys.executable, "-c", START, tmp_path], env=environment, text=True)

    assert said.split() == ["8s", "12s", "heard"]
    with postgres.alone(url):  # as for a restore: PgBouncer's idle connections are not users
        pass
    with psycopg.connect(url) as user:
        user.execute("SELECT 1")
        with pytest.raises(CaseworkError, match="in use"), postgres.alone(url):
            pass


def test_pgbouncer_in_transaction_mode_is_refused(pgbouncer, check):
    assert "pool_mode = session" in check(pgbouncer("transaction"))


def test_the_check_names_a_pgvector_that_may_not_be_created_or_is_too_old(database, check):
    as_owner = make_conninfo(database, user="shop")
    assert "have a superuser run `CREATE EXTENSION vector`" in check(as_owner)
    assert "pgvector" not in check(database)
    assert ask(database, "SELECT count(*) FROM pg_extension WHERE extname = 'vector'") == 0

    ask(database, "CREATE EXTENSION vector")
    assert "pgvector" not in check(as_owner)
    ask(database, "UPDATE pg_extension SET extversion = '0.7.4' WHERE extname = 'vector'")
    assert "has pgvector 0.7.4, and search needs 0.8" in check(as_owner)
