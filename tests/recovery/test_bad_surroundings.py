"""A database that hangs, and a disk that is full."""

import logging
import os
import select
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path

import pytest
from django.db import OperationalError, connection
from procrastinate.contrib.django.models import ProcrastinateWorker
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from casework.cli import main
from casework.workspace.models import Release

IMPATIENT_WORKER = "from casework.cli import main, worker; worker.STOP_SECONDS = 1; main.main()"


@contextmanager
def relay_that_can_hang():
    """Yields the address of the tests' database by way of it, and two events: hang, and something waits."""
    url, hang, waits, ends = os.environ["DATABASE_URL"], threading.Event(), threading.Event(), []
    real = conninfo_to_dict(url)
    host, port = real["host"], int(real.get("port", 5432))

    def carry(client):
        server = socket.socket(socket.AF_UNIX if host.startswith("/") else socket.AF_INET)
        ends.extend([client, server])
        with suppress(OSError, ValueError):
            server.connect(f"{host}/.s.PGSQL.{port}" if host.startswith("/") else (host, port))
            while (ready := select.select([client, server], [], [])[0][0]) and not hang.is_set():
                if not (data := ready.recv(65536)):
                    return
                (server if ready is client else client).sendall(data)
            waits.set()

    def accept():
        with suppress(OSError):
            while True:
                threading.Thread(target=carry, args=[listener.accept()[0]], daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        try:
            yield make_conninfo(url, host="127.0.0.1", port=listener.getsockname()[1]), hang, waits
        finally:
            for end in (listener, *ends):
                with suppress(OSError):
                    end.shutdown(socket.SHUT_RDWR)
                end.close()


def test_a_worker_stops_when_told_to_although_the_database_hangs(tmp_path):
    Release.objects.update(live=False)
    began = datetime.now(UTC)
    command = [sys.executable, "-c", IMPATIENT_WORKER, "worker", f"--data-dir={tmp_path}"]
    with (
        relay_that_can_hang() as (url, hang, waits),
        subprocess.Popen(command, env=os.environ | {"DATABASE_URL": url}, stdout=subprocess.PIPE) as worker,
    ):
        try:
            assert b"Working" in worker.stdout.readline()
            while not ProcrastinateWorker.objects.filter(last_heartbeat__gt=began).exists():
                time.sleep(0.05)
            hang.set()
            waits.wait()
            worker.send_signal(signal.SIGTERM)
            assert worker.wait(30) == 0
        finally:
            worker.kill()


def fill_the_disk():
    with Path("/dev/full").open("w") as file:
        file.write("more")


def fill_the_database():
    with connection.cursor() as cursor:
        cursor.execute("DO $$ BEGIN RAISE 'could not extend file' USING ERRCODE = 'disk_full'; END $$")


@pytest.mark.parametrize("fill", [fill_the_disk, fill_the_database])
def test_a_full_disk_is_one_line_from_a_command_and_in_the_log(fill, monkeypatch, capsys):
    monkeypatch.setattr(main, "app", fill)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    with pytest.raises(SystemExit, match="2"):
        main.main()
    (said,) = capsys.readouterr().err.splitlines()
    assert "disk is full" in said

    monkeypatch.setattr(logging.getLogger().handlers[0], "stream", log := StringIO())
    try:
        fill()
    except (OSError, OperationalError):
        logging.getLogger("casework").exception("The turn of %s failed", "someone")
    (line,) = log.getvalue().splitlines()
    assert line.endswith(f"The turn of someone failed. {said}")
