from pathlib import Path
from typing import Annotated

import typer

from casework.cli import options
from casework.contracts.errors import CaseworkError

app = typer.Typer(help="Export or erase all that is held of one customer.", no_args_is_help=True)

Who = Annotated[
    str, typer.Argument(help="Their customer id, email address or whole name, or an order or case.")
]


@app.command()
def export(
    who: Who,
    file: Annotated[Path, typer.Argument(help="The ZIP file to write.")],
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Write their messages, files, cases and refunds to a ZIP file."""
    with options.installation(data_dir):
        from casework.custody import archive, export, people

        actor = options.operator(tenant)
        person = people.find(actor.tenant_id, who)
        with archive.new_file(file) as new:
            export.write(person, new, actor=actor)
        typer.echo(f"Wrote {file}. It holds your colleagues' notes too, so read it before you send it.")


@app.command()
def erase(
    who: Who,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Erase them for good. Exits 1 if it has to wait for what is owed, after which a worker finishes it."""
    with options.installation(data_dir):
        from casework.custody import chores, erasure, people

        actor = options.operator(tenant)
        person = people.find(actor.tenant_id, who)
        if not yes:
            cases = person.cases
            name = "".join(filter(str.isprintable, person.name))
            counts = f"cases: {len(cases)}, of which open: {sum(case.is_open for case in cases)}"
            typer.confirm(f"Erase {name} ({counts})? It cannot be undone", abort=True)
        request = erasure.ask(person, actor=actor)
        chores.copy_record()
        typer.echo(f"{erasure.progress(request)} {person.remainder}".strip())
    raise typer.Exit(0 if request.done_at else 1)


@app.command()
def call_off(
    who: Who,
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Take back an erasure that is still waiting."""
    with options.installation(data_dir):
        from casework.custody import chores, erasure, people

        actor = options.operator(tenant)
        requests = erasure.waiting(actor.tenant_id, people.find(actor.tenant_id, who).all_contacts)
        if not requests:
            raise CaseworkError("No erasure of theirs is waiting.")
        for request in requests:
            erasure.call_off(request.id, actor=actor)
        chores.copy_record()
        typer.echo("Called off. Nothing was erased.")
