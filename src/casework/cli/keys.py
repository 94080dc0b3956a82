from typing import Annotated

import typer

from casework.cli import options

app = typer.Typer(help="Keys for the REST API.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="What the key is for, such as help-desk.")]
_SCOPES = "read, post:unverified, post:email_match, post:authenticated_session, approve or reply"


@app.command()
def add(
    name: Name,
    scope: Annotated[list[str], typer.Option(help=f"Give it once for each: {_SCOPES}.")],
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Make a key, and print it. It cannot be shown again."""
    with options.installation(data_dir):
        from casework.api import keys

        scopes = [one for given in scope for one in given.lower().replace(",", " ").split()]
        typer.echo(keys.add(name, scopes, actor=options.operator(tenant)))


@app.command("list")
def list_keys(
    tenant: options.TenantName = None, data_dir: options.DataDir = options.DEFAULT_DATA_DIR
) -> None:
    """Show each key's name, beginning and scopes."""
    with options.installation(data_dir):
        from casework.api.models import ApiKey

        keys = ApiKey.of(options.operator(tenant).tenant_id).order_by("pk")
        for key in keys:
            state = (
                f"revoked {key.revoked_at:%Y-%m-%d}" if key.revoked_at else f"added {key.created_at:%Y-%m-%d}"
            )
            typer.echo(f"{key.name}  {key.hint}…  {','.join(key.scopes)}  {state}")
        if not keys:
            typer.echo("There are no keys yet.")


@app.command()
def revoke(
    name: Name, tenant: options.TenantName = None, data_dir: options.DataDir = options.DEFAULT_DATA_DIR
) -> None:
    """Stop a key from working, at once."""
    with options.installation(data_dir):
        from casework.api import keys

        keys.revoke(name, actor=options.operator(tenant))
        typer.echo(f"Revoked {name}.")
