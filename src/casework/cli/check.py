from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from casework.contracts import clock
from casework.contracts.errors import BadFile, Problem


def check(workspace: Annotated[Path, typer.Argument(help="The workspace folder.")] = Path()) -> None:
    """Report every fault in a workspace and its scenario files, with file and line. Changes nothing."""
    from casework.evaluation import scenarios
    from casework.knowledge import conflicts
    from casework.workspace import folder

    problems: list[Problem] = []
    try:
        loaded = folder.load(workspace)
        contradictions = conflicts.problems(loaded.articles, loaded.policies, clock.now().date())
        problems += [replace(problem, file=str(workspace / problem.file)) for problem in contradictions]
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
    typer.echo(
        f"No problem found. Policies: {len(loaded.policies.all)}, articles: {len(loaded.articles)}, "
        f"scenarios: {played}."
    )
