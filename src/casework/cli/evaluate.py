from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

# Stands for a model whose answers all come from the log. It is never called.
_NO_MODEL = '\n[language_model]\nmodel = "openai-compatible:log"\nurl = "http://log.invalid"\n'


def evaluate(
    files: Annotated[list[Path], typer.Argument(help="Scenario files.")],
    workspace: Annotated[
        Path | None, typer.Option(help="A workspace folder. By default, the demo's.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each scenario.")] = False,
    only: Annotated[str, typer.Option(help="Run the scenarios whose names contain this.")] = "",
    systems: Annotated[
        str,
        typer.Option(
            help="stripe, store,stripe, shopify, shopify,stripe or recharge,shopify. "
            "By default, the workspace's."
        ),
    ] = "",
    model_log: Annotated[
        Path | None,
        typer.Option(help="A file of the language model's calls: replay those in it, and add the others."),
    ] = None,
) -> None:
    """Run scenarios through the real pipeline, against the sandbox. Touches no live data."""
    from casework.contracts.errors import CaseworkError
    from casework.evaluation import scenarios
    from casework.llm.model_log import ModelLog
    from casework.site import boot
    from casework.workspace import config, folder

    loaded = folder.load(workspace)
    # `scenarios/*.yaml` names their world too.
    suites = [scenarios.load(file) for file in [file for file in files if file.stem != "world"] or files]
    chosen = [
        (s, suite.world) for suite in suites for s in suite.scenarios if only.casefold() in s.name.casefold()
    ]
    if not chosen:
        raise CaseworkError(f"No scenario's name contains {only!r}.")

    connected = {name.strip().lower() for name in systems.split(",") if name.strip()}
    connected = connected or loaded.config.connections.systems
    if ",".join(sorted(connected)) not in scenarios.PAIRINGS:
        raise CaseworkError(f"--systems is {' or '.join(map(repr, scenarios.PAIRINGS))}, not {systems!r}.")

    log = model_log and ModelLog(model_log, live=bool(loaded.config.language_model))
    if log and not log.live:
        loaded = folder.parse({**loaded.files, config.FILE: loaded.files[config.FILE] + _NO_MODEL})

    failed = 0
    with log or nullcontext(), boot.scratch():
        from casework.evaluation.judging import play
        from casework.evaluation.stage import open_stage

        with open_stage(connected) as stage:
            for scenario, world in chosen:
                result = play(stage, scenario, world, loaded)
                if log:
                    log.check()
                failed += not result.passed
                if as_json:
                    typer.echo(result.model_dump_json())
                    continue
                mark = typer.style("pass", fg="green") if result.passed else typer.style("FAIL", fg="red")
                typer.echo(f"{mark}  {result.name}")
                for line in result.failures and [
                    *result.failures,
                    *(f"reply: {r!r}" for r in result.replies),
                ]:
                    typer.echo(f"      {line}")
    if not as_json:
        typer.echo(f"{len(chosen) - failed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)
