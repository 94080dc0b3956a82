import json
from typing import Annotated

import typer

from casework.cli import options
from casework.contracts.errors import CaseworkError

app = typer.Typer(help="Check or export the event log.", no_args_is_help=True)


@app.command()
def verify(
    anchor: Annotated[str, typer.Option(help="The anchor that an earlier run printed.")] = "",
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Name every event that was edited, removed or reordered. Exits 1 if there is one."""
    with options.installation(data_dir):
        from casework.audit import verification
        from casework.cases.models import Case

        whole = True
        for actor in [options.operator(tenant)] if anchor else options.operators(tenant):
            cases = Case.of(actor.tenant_id).values_list("id", "reference")
            report = verification.verify(actor.tenant_id, cases, anchor)
            for fault in report.faults:
                typer.echo(fault)
            verdict = "the log was tampered with" if report.faults else "the log is whole"
            counts = f"{report.events} events in {report.chains} chains"
            typer.echo(
                f"{options.name_of(actor)}: {verdict} ({counts}; anchor {report.anchor or 'none yet'})."
            )
            whole = whole and not report.faults
    raise typer.Exit(0 if whole else 1)


@app.command()
def export(
    case: Annotated[str | None, typer.Option(help="Only this case, such as CASE-20001.")] = None,
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Write the log to standard output as JSON Lines."""
    with options.installation(data_dir):
        from casework.audit.export import lines
        from casework.cases.models import Case

        tenant_id = options.operator(tenant).tenant_id
        named = (
            Case.of(tenant_id).filter(reference__iexact=case).order_by("imported").first() if case else None
        )
        if case and named is None:
            raise CaseworkError(f"There is no case {case}.")
        for line in lines(tenant_id, named.id if named else None):
            typer.echo(json.dumps(line))
