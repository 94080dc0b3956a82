"""One embedded PostgreSQL server, and its files under `data_dir/postgres`."""

import fcntl
import logging
import os
import pwd
import re
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import psycopg

from casework.contracts.errors import CaseworkError
from casework.site.postgres.folders import claim, explaining, locked
from casework.site.postgres.programs import MAJOR, install

logger = logging.getLogger(__name__)

WATCH_SECONDS = 2
# Long enough to recover from a crash on a slow disk.
PATIENCE_SECONDS = 300
SETTINGS = {
    "listen_addresses": "",
    "port": "5432",
    "unix_socket_permissions": "0700",
    "max_connections": "200",
    "jit": "off",
    "timezone": "UTC",
    "log_timezone": "UTC",
    "log_checkpoints": "off",
    # A failed statement, and the detail of its error, may name a customer, and a log cannot be erased.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
}
THROWAWAY_SETTINGS = {
    "fsync": "off",
    "synchronous_commit": "off",
    "full_page_writes": "off",
    "default_toast_compression": "lz4",
}
INITDB_OPTIONS = [
    "--username=casework",
    "--auth=reject",
    "--encoding=UTF8",
    # The built-in collation never changes with the operating system, so an upgrade cannot spoil an index.
    "--locale-provider=builtin",
    "--builtin-locale=C.UTF-8",
    "--locale=C",
    f"--lc-ctype={'en_US.UTF-8' if sys.platform == 'darwin' else 'C.UTF-8'}",
]


class Server:
    """Any process may start or stop it. `url` is known once it has started, and survives restarts."""

    def __init__(self, data_dir: Path, *, durable: bool = True) -> None:
        self.home = Path(data_dir).expanduser().absolute() / "postgres"
        self.cluster = self.home / "cluster"
        self.log = self.home / "server.log"
        self.durable = durable
        self._socket_record = self.home / "socket-folder"
        # Every process of the server inherits this lock. Unlike a pid, it cannot outlive them.
        self._running_lock = self.home / "running.lock"

    @property
    def url(self) -> str:
        return self._url("casework")

    def start(self) -> None:
        """Return once the database answers. A server that is already running is reused."""
        with self._in_charge():
            if not self._wait_until_ready():
                self._launch()
            with psycopg.connect(self._url("postgres"), autocommit=True) as admin:
                if not admin.execute("SELECT FROM pg_database WHERE datname = 'casework'").rowcount:
                    admin.execute("CREATE DATABASE casework")

    def stop(self, immediate: bool = False) -> None:
        """Return once every server process has gone. `immediate` skips the checkpoint, as a crash does."""
        if not self.home.exists():
            return
        with self._in_charge():
            signalled = False
            for _ in self._while_running("stop"):
                if not signalled:
                    with suppress(FileNotFoundError, ValueError, ProcessLookupError):
                        pid = int((self.cluster / "postmaster.pid").read_bytes().partition(b"\n")[0])
                        os.kill(abs(pid), signal.SIGQUIT if immediate else signal.SIGINT)
                        signalled = True

    @contextmanager
    def shared(self) -> Iterator[str]:
        """Use the server alongside other processes. Any restarts it, and the last to leave stops it."""
        with self._explaining():
            claim(self.home, 0o700)
            users = (self.home / "users.lock").open("ab")
        with users:
            fcntl.flock(users, fcntl.LOCK_SH)
            try:
                self.start()
                with self._kept_running():
                    yield self.url
            finally:
                fcntl.flock(users, fcntl.LOCK_UN)
                if _take_if_free(users):
                    self.close()

    @contextmanager
    def _kept_running(self) -> Iterator[None]:
        """Nothing else would restart it: whatever restarts Casework sees only processes that still live."""
        leaving = threading.Event()

        def watch() -> None:
            # A data folder that was moved away must not be replaced by an empty one.
            while not leaving.wait(WATCH_SECONDS) and self.cluster.exists():
                try:
                    with self._in_charge():
                        if self._has_stopped():
                            logger.warning("The embedded database has stopped, and is being started again")
                            self._launch()
                except CaseworkError as error:
                    logger.warning("%s", error)

        watcher = threading.Thread(target=watch, name="postgres", daemon=True)
        watcher.start()
        try:
            yield
        finally:
            leaving.set()
            watcher.join()

    def _has_stopped(self) -> bool:
        with self._running_lock.open("ab") as running:
            return _take_if_free(running)

    def close(self) -> None:
        """Stop, and give up the socket's folder: the next start has another `url`."""
        self.stop(immediate=not self.durable)
        if folder := self._socket_folder():
            shutil.rmtree(folder, ignore_errors=True)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        with explaining(self.home, "choose a data folder that you can write to"):
            try:
                yield
            except psycopg.Error:
                raise self._failure("refused to set up the database") from None

    @contextmanager
    def _in_charge(self) -> Iterator[None]:
        with self._explaining():
            claim(self.home, 0o700)
            with locked(self.home / "control.lock"):
                yield

    def _launch(self) -> None:
        if os.geteuid() == 0 and sys.platform != "linux":
            raise CaseworkError("PostgreSQL cannot run as root here; run Casework as an ordinary user.")
        programs = install() / "bin"
        with locked(self._running_lock) as running:
            self.log.touch()
            if self.log.stat().st_size:
                self.log.replace(self.log.with_name("server.previous.log"))
            if not self.cluster.exists():
                self._make_cluster(programs, running)
            self._check_version()
            self._adopt_copied_files()
            self._admit_only_this_user()
            sockets = self._socket_folder() or self._make_socket_folder()
            # No server is running, but PostgreSQL would believe these if their pid had been reused.
            (self.cluster / "postmaster.pid").unlink(missing_ok=True)
            (sockets / ".s.PGSQL.5432.lock").unlink(missing_ok=True)
            settings = SETTINGS | {"unix_socket_directories": str(sockets)}
            if not self.durable:
                settings |= THROWAWAY_SETTINGS
            options = [f"--{name}={value}" for name, value in settings.items()]
            process = self._spawn(programs / "postgres", options, self.cluster, running)
        threading.Thread(target=process.wait, daemon=True).start()
        if not self._wait_until_ready():
            raise self._failure("did not start")

    def _make_cluster(self, programs: Path, running: IO[bytes]) -> None:
        unfinished = self.home / "unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(0o700)
        os.chown(unfinished, _account().pw_uid, -1)
        options = INITDB_OPTIONS if self.durable else [*INITDB_OPTIONS, "--no-sync"]
        process = self._spawn(programs / "initdb", options, unfinished, running)
        try:
            if process.wait():
                raise self._failure("could not make its data files")
            unfinished.rename(self.cluster)
        finally:
            process.terminate()
            process.wait()
            shutil.rmtree(unfinished, ignore_errors=True)

    def _spawn(
        self, program: Path, options: list[str], cluster: Path, running: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        root, account = os.geteuid() == 0, _account()
        with self.log.open("ab") as log:
            return subprocess.Popen(
                [program, *options],
                # `nobody` may have no way down to the cluster, but can use it as an inherited working folder.
                cwd=cluster,
                env={"PGDATA": "/proc/self/cwd" if root else str(cluster), "PATH": os.defpath, "LC_ALL": "C"},
                user=account.pw_uid if root else None,
                group=account.pw_gid if root else None,
                extra_groups=[] if root else None,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[running.fileno()],
                start_new_session=True,
            )

    def _check_version(self) -> None:
        found = (self.cluster / "PG_VERSION").read_text(encoding="utf-8-sig").strip()
        if found != MAJOR:
            raise CaseworkError(
                f"{self.cluster} holds data of PostgreSQL {found}, and Casework runs {MAJOR}; "
                "convert it with pg_upgrade, or serve it yourself and set DATABASE_URL."
            )

    def _adopt_copied_files(self) -> None:
        """A cluster that root copied back from a backup belongs to root."""
        if self.cluster.stat().st_uid == 0:
            for path in (*self.cluster.rglob("*"), self.cluster):
                os.lchown(path, _account().pw_uid, -1)

    def _admit_only_this_user(self) -> None:
        """The socket's folder keeps others out, but not other programs that run as `nobody`."""
        rules = {
            "pg_hba.conf": "local all all peer map=owner\n",
            "pg_ident.conf": f'owner "{pwd.getpwuid(os.geteuid()).pw_name}" casework\n',
        }
        for name, rule in rules.items():
            (self.cluster / name).unlink(missing_ok=True)
            with (self.cluster / name).open("x", encoding="utf-8") as file:
                os.fchown(file.fileno(), _account().pw_uid, -1)
                file.write(rule)

    def _make_socket_folder(self) -> Path:
        # A socket's path holds about 100 bytes, which the data folder or TMPDIR may exceed.
        folder = Path(tempfile.mkdtemp(prefix="casework-", dir="/tmp"))
        self._socket_record.write_text(f"{self.cluster.stat().st_ino} {folder}", encoding="utf-8")
        os.chown(folder, _account().pw_uid, -1)
        return folder

    def _socket_folder(self) -> Path | None:
        """The recorded folder, unless it has gone or someone else has taken its name since."""
        with suppress(FileNotFoundError):
            cluster, _, name = self._socket_record.read_text(encoding="utf-8").partition(" ")
            found = Path(name).lstat()
            private = (found.st_uid, found.st_mode) == (_account().pw_uid, stat.S_IFDIR | 0o700)
            # A copy of the data folder must not share the socket of its original.
            if private and cluster == str(self.cluster.stat().st_ino):
                return Path(name)
        return None

    def _url(self, name: str) -> str:
        folder = self._socket_folder()
        if folder is None:
            raise CaseworkError(
                f"The database in {self.home} has no socket; stop whatever uses it and start it again."
            )
        return f"postgresql://casework@/{name}?host={folder}&port=5432"

    def _wait_until_ready(self) -> bool:
        """False as soon as no server is running."""
        for _ in self._while_running("answer"):
            # An initdb whose parent was killed holds the lock too, before there is any cluster.
            if self.cluster.exists():
                conninfo = f"{self._url('postgres')}&connect_timeout=5".encode()
                if psycopg.pq.PGconn.ping(conninfo) == psycopg.pq.Ping.OK:
                    return True
        return False

    def _while_running(self, awaited: str) -> Iterator[None]:
        deadline = time.monotonic() + PATIENCE_SECONDS
        with self._running_lock.open("ab") as running:
            while not _take_if_free(running):
                if time.monotonic() > deadline:
                    raise self._failure(f"did not {awaited} in {PATIENCE_SECONDS} seconds")
                yield
                time.sleep(0.02)

    def _failure(self, what: str) -> CaseworkError:
        log = self.log.read_text(encoding="utf-8", errors="replace")
        causes = re.findall(r"(?:FATAL|PANIC|ERROR|error): +(?!the database system is)(.+)", log)
        cause = f" ({causes[-1]})" if causes else ""
        return CaseworkError(f"PostgreSQL {what}{cause}; mend what {self.log} reports, or set DATABASE_URL.")


def _account() -> pwd.struct_passwd:
    """Who runs the server. PostgreSQL refuses root."""
    try:
        return pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
    except KeyError:
        raise CaseworkError(
            "PostgreSQL needs an account with a name to run under; run as such a user, or set DATABASE_URL."
        ) from None


def _take_if_free(lock: IO[bytes]) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
