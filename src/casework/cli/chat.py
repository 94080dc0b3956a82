import sys
from pathlib import Path
from typing import Annotated

import typer

from casework.cli import options
from casework.contracts.errors import CaseworkError


def chat(
    customer: Annotated[str, typer.Option(help="The id of the customer to write as.")],
    workspace: Annotated[Path, typer.Option(help="The workspace to try.")] = Path(),
    live: Annotated[
        bool, typer.Option("--live", help="Open a real case in the installation instead.")
    ] = False,
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Write as a signed-in customer, a message a line. A dry run reads your systems, and changes nothing."""
    from casework.site import boot
    from casework.workspace import folder

    loaded = None if live else folder.load(workspace)
    with boot.scratch() if loaded else options.installation(data_dir):
        from casework.evaluation import rehearsal

        if loaded:
            terminal: rehearsal.Live = rehearsal.DryRun(loaded, customer)
        else:
            terminal = rehearsal.Live(options.operator(tenant).tenant_id, customer)
        typer.echo(f"You are {customer}{'' if live else ', in a dry run'}. Press Ctrl-D to leave.", err=True)
        for line in filter(str.strip, sys.stdin):
            try:
                typer.echo(terminal.say(line) + "\n")
            except CaseworkError as error:
                typer.echo(error, err=True)
