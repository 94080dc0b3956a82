"""Install PostgreSQL and pgvector, once, where the server's account can run them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from casework.cache import cache_dir
from casework.contracts.errors import CaseworkError
from casework.site.postgres.folders import claim, explaining, locked

MAJOR = "17"
PACKAGES = [f"postgresql {MAJOR}.*", "pgvector >=0.8"]
SYSTEM_CACHE = Path("/var/cache/casework")


def install() -> Path:
    """The folder that holds `bin/postgres`, downloaded first if it is missing."""
    if ready := os.environ.get("CASEWORK_POSTGRES_DIR"):
        return _check_ready(_program_path(ready))

    cache = _program_path(cache_dir())
    with explaining(cache, "set CASEWORK_CACHE_DIR to a folder that you can write to"):
        if os.geteuid() == 0 and not _open_to_nobody(cache):
            cache = SYSTEM_CACHE
        home = cache / "postgres"
        prefix = home / MAJOR
        # The server's account must be able to pass through the folders that are made here.
        umask = os.umask(0o022)
        try:
            claim(home, 0o755)
        finally:
            os.umask(umask)
        if not prefix.exists():
            _download(prefix)
    return prefix


def _download(prefix: Path) -> None:
    work = prefix.with_name("unfinished")
    with locked(prefix.with_name("install.lock")) as lock:
        if prefix.exists():
            return
        print(f"Installing PostgreSQL {MAJOR} and pgvector into {prefix} (once)...", file=sys.stderr)
        shutil.rmtree(work, ignore_errors=True)
        try:
            # A process of its own can be interrupted, and has its own event loop and umask.
            result = subprocess.run(
                [sys.executable, "-P", Path(__file__).with_name("download.py"), work, prefix, *PACKAGES],
                capture_output=True,
                text=True,
                umask=0o022,
                pass_fds=[lock.fileno()],
            )
            if result.returncode:
                errors = re.findall(r"^[\w.]+(?:Error|Exception): (.+)", result.stderr, re.MULTILINE)
                cause = re.sub(r"//\S*@", "//", errors[-1]) if errors else "the installer stopped"
                raise CaseworkError(
                    f"Could not install PostgreSQL from conda-forge ({cause}); check the network and the "
                    "disk and try again, or set DATABASE_URL or CASEWORK_POSTGRES_DIR."
                )
            (work / "prefix").rename(prefix)
        finally:
            shutil.rmtree(work, ignore_errors=True)


def _program_path(name: str | Path) -> Path:
    path = Path(name).expanduser().resolve()
    # initdb hands its own path to a shell, between double quotes.
    if re.search(r'["$`\\]', str(path)):
        raise CaseworkError(
            f"PostgreSQL cannot run from {path}; give CASEWORK_CACHE_DIR or CASEWORK_POSTGRES_DIR a path "
            'with none of " $ ` \\ in it.'
        )
    return path


def _check_ready(prefix: Path) -> Path:
    if not all(os.access(prefix / "bin" / program, os.X_OK) for program in ("postgres", "initdb")):
        raise CaseworkError(
            f"{prefix} has no bin/postgres and bin/initdb; set CASEWORK_POSTGRES_DIR to an installation "
            f"of PostgreSQL {MAJOR} with pgvector, or unset it."
        )
    if os.geteuid() == 0 and not _open_to_nobody(prefix):
        raise CaseworkError(
            f"The user nobody, who runs PostgreSQL in root's place, cannot reach {prefix}; "
            "set CASEWORK_POSTGRES_DIR to an installation in a folder such as /opt."
        )
    return prefix


def _open_to_nobody(path: Path) -> bool:
    return all(folder.stat().st_mode & 0o001 for folder in (path, *path.parents) if folder.exists())
