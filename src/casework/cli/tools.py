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
    from casework.site import checking
    from casework.workspace import folder

    loaded = folder.load(workspace)
    for name, tool in sorted(loaded.catalogue.tools.items()):
        contract = tool.contract
        typer.echo(f"{typer.style(name, bold=True)}, version {contract.version}, owned by {contract.owner}")
        for label, value in {
            "arguments": ", ".join(tool.model_fields),
            "least assurance": contract.assurance,
            "customer confirms": "yes" if contract.confirm else "no",
            "after a lost answer": f"looked up, and {checking.after_a_lost_answer(loaded.config, contract)}",
        }.items():
            typer.echo(f"  {label + ':':<21}{value}")
        typer.echo("  facts for rules:")
        for fact, field in contract.facts.model_fields.items():
            kind = _KINDS.get(getattr(field.annotation, "__name__", ""))
            typer.echo(f"    {fact:<22}{kind:<15}{field.description or ''}".rstrip())
