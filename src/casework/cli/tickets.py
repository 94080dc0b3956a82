from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

import typer

from casework.cli import options
from casework.contracts.errors import CaseworkError


def import_tickets(
    file: Annotated[Path, typer.Argument(help="A help desk's CSV export.")],
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read a date like 03/04/2027.")
    ] = None,
    time_zone: Annotated[
        str, typer.Option(help="The zone of the file's times, like America/Chicago.")
    ] = "UTC",
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Load past tickets as history, and report what share of them each intent would cover."""
    from rich.console import Console
    from rich.progress import track

    from casework.workspace import sheets, tickets

    if time_zone not in available_timezones():
        raise CaseworkError(f"--time-zone {time_zone} is no time zone: write it like America/Chicago.")
    still_open: list[int] = []
    found, problems = tickets.read(
        sheets.read(file), str(file), day_first=day_first, zone=ZoneInfo(time_zone), still_open=still_open
    )
    with options.installation(data_dir):
        from casework.channels.tickets import load

        shown = track(found, "Loading", console=Console(stderr=True), transient=True)
        report = load(shown, str(file), actor=options.operator(tenant))
    problems += report.problems
    for problem in sorted(problems, key=lambda problem: problem.line):
        typer.echo(problem, err=True)
    if still_open:
        typer.echo(f"Skipped {len(still_open)} still open, the first on line {still_open[0]}.")
    typer.echo(f"Loaded {report.loaded}, already there {report.known}, left out {len(problems)}.")
    for intent, count in report.intents.most_common():
        typer.echo(f"{count / report.intents.total():>7.1%}  {count:>6}  {intent}")
    raise typer.Exit(1 if problems else 0)
