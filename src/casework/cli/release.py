import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from casework.cli import options
from casework.contracts.errors import CaseworkError

if TYPE_CHECKING:
    from casework.workspace.folder import Workspace


def release(
    workspace: Annotated[Path, typer.Argument(help="The workspace folder.")] = Path(),
    dry_run: Annotated[
        bool,
        typer.Option("--dry-run", help="Release nothing: replay recorded decisions, and say what changes."),
    ] = False,
    days: Annotated[int, typer.Option(min=1, max=36500, help="How far back a dry run looks.")] = 90,
    despite_rollback: Annotated[
        str, typer.Option(metavar="REASON", help="Bring back changes that were rolled back. It is logged.")
    ] = "",
    lower_gates: Annotated[
        str, typer.Option(metavar="REASON", help="Make a wider stage easier to earn. It is logged.")
    ] = "",
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Check a workspace, run its scenarios, and make it the live release."""
    from casework.site import boot
    from casework.workspace import folder

    loaded = folder.load(workspace)
    if dry_run:
        with options.installation(data_dir):
            _backtest(loaded, days, tenant)
        return
    with boot.installation(data_dir):
        from casework.review import examples
        from casework.rollout import widening
        from casework.trials.publishing import publish

        actor = options.first_or_named(tenant)
        if gained := examples.write_into(workspace, actor=actor):
            typer.echo(f"Added reviewers' triage examples. Read and commit: {', '.join(map(str, gained))}")
            loaded = folder.load(workspace)
        _run_scenarios(workspace)
        live = publish(loaded, actor=actor, despite_rollback=despite_rollback, lower_gates=lower_gates)
        typer.echo(f"Release {live.name} is live for {options.name_of(actor)}.")
        if notice := widening.notice(actor.tenant_id):
            typer.echo(notice)


def _run_scenarios(workspace: Path) -> None:
    from casework.evaluation import scenarios

    if files := scenarios.in_workspace(workspace):
        # Scenarios need a database of their own, and a process has only one.
        command = [sys.executable, "-m", "casework", "eval", f"--workspace={workspace}", "--"]
        if subprocess.run([*command, *map(str, files)], check=False).returncode:
            raise CaseworkError("Nothing was released, because the scenarios did not pass.")


def _backtest(workspace: "Workspace", days: int, tenant: str | None) -> None:
    from casework.evaluation import backtest
    from casework.rollout import rollbacks
    from casework.workspace import releases

    tenant_id = options.operator(tenant).tenant_id
    found = backtest.run(tenant_id, workspace, days=days)
    if not found.files:
        typer.echo(f"This folder is the live release, {found.live}.")
        return
    typer.echo(f"Release {found.candidate} differs from {found.live} in {', '.join(found.files)}.")
    for limit in found.limits:
        typer.echo(f"It changes {limit}.")
    typer.echo(
        f"\nReplayed {found.decisions:,} decisions of the last {days} days, by the policies of {found.day}."
    )
    typer.echo("\n".join(map(str, found.changes)) or "None of them changes.")
    if found.unreplayed_limits:
        typer.echo(
            f"No rule names {', '.join(found.unreplayed_limits)}, so the replay does not show its effect."
        )
    if lowered := workspace.config.gates.lowered_from(releases.current(tenant_id).config.gates):
        typer.echo(f"\nIt lowers a gate: {'; '.join(lowered)}. Releasing it needs --lower-gates.")
    for _, objection in rollbacks.brought_back(tenant_id, workspace):
        typer.echo(f"\n{objection} Releasing it needs --despite-rollback.")
    typer.echo("\nNothing was released.")


def rollback(
    name: Annotated[str, typer.Argument(help="The live release, to be sure of which one goes.")] = "",
    reason: Annotated[str, typer.Option(help="Shown to whoever tries to release it again.")] = "",
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Go back to the release before the live one, and list the cases that it touched."""
    with options.installation(data_dir):
        from casework.insights import touched
        from casework.trials.publishing import roll_back

        done = roll_back(name, reason=reason, actor=options.operator(tenant))
        typer.echo(f"Release {done.to.name} is live again, and waiting work is validated under it.")
        cases = touched.cases(done.release)
        typer.echo(touched.summary(done.release, cases))
        for case in cases:
            paid, waiting = touched.total(case.paid), touched.total(case.waiting)
            done_to_it = filter(
                None, [*case.actions, paid and f"paid {paid}", waiting and f"{waiting} not sent"]
            )
            typer.echo(
                f"{case.reference:12} {case.intent:26} {case.state:21} {', '.join(done_to_it)}".rstrip()
            )
