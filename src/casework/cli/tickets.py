from pathlib import Path
from typing import Annotated

import typer

from casework.cli import options


def import_tickets(
    file: Annotated[Path, typer.Argument(help="A help desk's CSV export.")],
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read a date like 03/04/2027.")
    ] = None,
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Load past tickets as history, and report what share of them each intent would cover."""
    from rich.console import Console
    from rich.progress import track

    from casework.workspace import sheets, tickets

    found, problems = tickets.read(sheets.read(file), str(file), day_first=day_first)
    with options.installation(data_dir):
        from casework.channels.tickets import load

        shown = track(found, "Loading", console=Console(stderr=True), transient=True)
        report = load(shown, str(file), actor=options.operator(tenant))
    problems += report.problems
    for problem in sorted(problems, key=lambda problem: problem.line):
        typer.echo(problem, err=True)
    typer.echo(f"Loaded {report.loaded}, already there {report.known}, left out {len(problems)}.")
    for intent, count in report.intents.most_common():
        typer.echo(f"{count / report.intents.total():>7.1%}  {count:>6}  {intent}")
    raise typer.Exit(1 if problems else 0)
