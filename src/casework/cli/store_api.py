import json
import os
from typing import Annotated

import typer

from casework.contracts.errors import CaseworkError

app = typer.Typer(help="The REST contract that a business puts before its own store.", no_args_is_help=True)


@app.command()
def openapi() -> None:
    """Print its OpenAPI document."""
    from casework.connectors.store_openapi import document

    typer.echo(json.dumps(document(), indent=2))


@app.command()
def conform(
    url: Annotated[str, typer.Argument(help="The Store API of a staging system. It is written to.")],
    customer: Annotated[str, typer.Option(help="A customer with an order that is still processing.")],
    other: Annotated[str, typer.Option(help="Any other customer.")],
    key_env: Annotated[str, typer.Option(help="The variable that holds its key.")] = "STORE_API_KEY",
) -> None:
    """Check ownership, idempotency, outcome lookup and optional endpoints. Exits 1 on a broken promise."""
    from casework.connectors import conformance

    if not os.environ.get(key_env):
        raise CaseworkError(f"Set {key_env} to the store's key, or name another variable with --key-env.")
    results = list(conformance.run(url, os.environ[key_env], customer, other))
    for promise, fault in results:
        if fault is None:
            typer.echo(f"skip  {promise}: the store does not have this optional endpoint")
        else:
            typer.echo(f"FAIL  {promise}: {fault}" if fault else f"pass  {promise}")
    raise typer.Exit(int(any(fault for _, fault in results)))
