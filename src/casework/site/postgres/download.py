"""Fetch packages from conda-forge. Run as a script: WORK_FOLDER FINAL_PREFIX SPEC..."""

import asyncio
import os
import sys
from pathlib import Path

import rattler


async def download(work: Path, final: str, specs: list[str]) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        specs,
        gateway=rattler.Gateway(cache_dir=work / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records,
        work / "prefix",
        cache_dir=work / "packages",
        # The programs have the path of their time zone files written into them.
        alternative_target_prefix=final,
        execute_link_scripts=False,
        show_progress=False,
    )


if __name__ == "__main__":
    asyncio.run(download(Path(sys.argv[1]), sys.argv[2], sys.argv[3:]))
    # Rattler's threads may still call into Python while the interpreter shuts down.
    os._exit(0)
