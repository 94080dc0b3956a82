from typing import Annotated

import typer

from casework.cli import options

Name = Annotated[str, typer.Argument(help="A tool, an intent, or 'all'.")]
Scope = Annotated[
    str | None, typer.Option("--tenant", help="Only for this tenant. By default, for every tenant.")
]


def stop(
    name: Name,
    reason: Annotated[str, typer.Option(help="Shown to staff in the console.")] = "",
    tenant: Scope = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Throw a kill switch. It also holds work that is already approved or queued."""
    with options.installation(data_dir):
        from casework.operations import switching

        new = switching.stop(
            name, reason=reason, actor=options.operators(tenant)[0], everywhere=tenant is None
        )
        typer.echo(
            f"Stopped {name} for {tenant or 'every tenant'}." if new else f"{name} was already stopped."
        )


def start(name: Name, tenant: Scope = None, data_dir: options.DataDir = options.DEFAULT_DATA_DIR) -> None:
    """Lift a kill switch. Held work is validated again before it runs."""
    with options.installation(data_dir):
        from casework.operations import switching
        from casework.rollout import switches

        actors = options.operators(tenant)
        lifted = [switching.start(name, actor=actor) for actor in actors]
        lifted.append(tenant is None and switching.start(name, actor=actors[0], everywhere=True))
        typer.echo(f"Started {name}." if any(lifted) else f"There was no such switch on {name} to lift.")
        if still := sorted({thrown for actor in actors for thrown in switches.thrown(actor.tenant_id)}):
            typer.echo(f"Still stopped: {', '.join(still)}.")
