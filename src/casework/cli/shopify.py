from pathlib import Path
from typing import Annotated

import typer

from casework.contracts.errors import CaseworkError

app = typer.Typer(help="The connection to a Shopify shop.", no_args_is_help=True)


@app.command()
def subscribe(
    url: Annotated[
        str, typer.Argument(help="Such as https://casework.example.com/webhooks/default/payments")
    ],
    workspace: Annotated[Path, typer.Option(help="The workspace folder.")] = Path(),
) -> None:
    """Have Shopify tell Casework when a refund settles or a return is booked in. Safe to repeat."""
    from casework.site import checking
    from casework.workspace import folder

    if not url.startswith("https://") or not url.endswith("/payments"):
        raise CaseworkError("Give your installation's https:// address, ending in /webhooks/TENANT/payments.")
    new = checking.subscribe(folder.load(workspace).config, url)
    typer.echo(f"Shopify {'now' if new else 'already'} sends its webhooks to {url}.")
