from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from casework.contracts import clock
from casework.contracts.errors import BadFile, CaseworkError, Problem


def check(
    workspace: Annotated[Path, typer.Argument(help="The workspace folder.")] = Path(),
    offline: Annotated[bool, typer.Option("--offline", help="Check the files alone.")] = False,
) -> None:
    """Check a workspace's files, and try each connection and permission. Changes nothing."""
    from casework.documents import extracting
    from casework.evaluation import scenarios
    from casework.knowledge import conflicts
    from casework.site.postgres import databases
    from casework.workspace import config, folder, texts

    problems: list[Problem] = []
    try:
        loaded = folder.load(workspace)
        contradictions = conflicts.problems(loaded.articles, loaded.policies, clock.now().date())
        problems += [
            replace(problem, file=str(workspace / problem.file))
            for problem in [*contradictions, *loaded.idle_intents(), *loaded.unfinished_languages()]
        ]
    except BadFile as error:
        problems += error.problems
    played = 0
    for file in scenarios.in_workspace(workspace):
        try:
            played += len(scenarios.load(file).scenarios)
        except BadFile as error:
            problems += error.problems
    if problems:
        raise BadFile(problems)
    faults = [] if offline else list(databases.faults())
    if (
        loaded.config.connections
        == config.parse(texts.read_text(folder.DEMO / config.FILE, config.FILE)).connections
    ):
        typer.echo(
            "Its connections are the demo's, which exist only inside the demo, so none was tried.", err=True
        )
    elif not offline:
        from casework.site import checking

        windows: dict[str, int] = {}
        for policy in loaded.policies.all:
            for name, days in policy.front.limits.items():
                standing = policy.front.status == "current" and clock.now().date() < policy.until
                if standing and name.endswith("_window_days") and isinstance(days, int):
                    windows[name] = max(days, windows.get(name, 0))
        faults += checking.faults(loaded.config, windows)
        for gap in () if faults else checking.gaps(loaded.config):
            typer.echo(gap, err=True)
    if not extracting.reads_pictures():
        typer.echo(
            "Pictures and scanned pages will not be read: that needs the extra casework[ocr].", err=True
        )
    if faults:
        raise CaseworkError("\n".join(faults))
    typer.echo(
        f"No problem found. Policies: {len(loaded.policies.all)}, articles: {len(loaded.articles)}, "
        f"scenarios: {played}."
    )
