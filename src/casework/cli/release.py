import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from casework.cli import options
from casework.contracts.errors import CaseworkError


def release(
    workspace: Annotated[Path, typer.Argument(help="The workspace folder.")] = Path(),
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Check a workspace, run its scenarios, and make it the live release."""
    from casework.evaluation import scenarios
    from casework.site import boot
    from casework.workspace import folder

    loaded = folder.load(workspace)
    if files := scenarios.in_workspace(workspace):
        # Scenarios need a database of their own, and a process has only one.
        command = [
            sys.executable,
            "-m",
            "casework",
            "eval",
            f"--workspace={workspace}",
            "--",
            *map(str, files),
        ]
        if subprocess.run(command, check=False).returncode:
            raise CaseworkError("Nothing was released, because the scenarios did not pass.")
    with boot.installation(data_dir):
        from casework.runner.publishing import publish

        actor = options.first_or_named(tenant)
        typer.echo(f"Release {publish(loaded, actor=actor).name} is live for {options.name_of(actor)}.")
