from pathlib import Path
from typing import Annotated

import typer

_KINDS = {
    "int": "number",
    "bool": "true or false",
    "str": "text",
    "Money": "minor units",
    "tuple": "set of texts",
}


def tools(
    workspace: Annotated[
        Path | None, typer.Option(help="A workspace folder. By default, the demo's.")
    ] = None,
) -> None:
    """List each tool's contract and its owner."""
    from casework.workspace import folder

    for name, tool in sorted(folder.load(workspace).catalogue.tools.items()):
        contract, hours = tool.contract, tool.contract.deduplicates_for.total_seconds() / 3600
        typer.echo(f"{typer.style(name, bold=True)}, version {contract.version}, owned by {contract.owner}")
        for label, value in {
            "arguments": ", ".join(tool.model_fields),
            "least assurance": contract.assurance,
            "customer confirms": "yes" if contract.confirm else "no",
            "after a lost answer": "looked up, and "
            + (
                f"sent again under its key, which the provider keeps for {hours:g} h"
                if hours
                else "never sent again"
            ),
        }.items():
            typer.echo(f"  {label + ':':<21}{value}")
        typer.echo("  facts for rules:")
        for fact, field in contract.facts.model_fields.items():
            kind = _KINDS.get(getattr(field.annotation, "__name__", ""))
            typer.echo(f"    {fact:<22}{kind:<15}{field.description or ''}".rstrip())
