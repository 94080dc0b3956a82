from typing import Annotated

import typer

from casework.cli import options

app = typer.Typer(help="Endpoints that are sent signed events.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="What the endpoint is for, such as help-desk.")]


@app.command()
def add(
    name: Name,
    url: str,
    allow_internal: Annotated[
        bool, typer.Option("--allow-internal", help="Let this endpoint have a private or loopback address.")
    ] = False,
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Send events to an address, and print the secret that signs them."""
    with options.installation(data_dir):
        from casework.api import endpoints

        typer.echo(endpoints.add(name, url, may_be_internal=allow_internal, actor=options.operator(tenant)))


@app.command("list")
def list_endpoints(
    tenant: options.TenantName = None, data_dir: options.DataDir = options.DEFAULT_DATA_DIR
) -> None:
    """Show each endpoint, with the events that it has not taken."""
    with options.installation(data_dir):
        import httpx2

        from casework.api.models import Endpoint

        endpoints = Endpoint.of(options.operator(tenant).tenant_id).order_by("name")
        for endpoint in endpoints:
            failed = endpoint.deliveries.exclude(error="").order_by("created_at").last()
            state = "disabled" if endpoint.disabled_at else "enabled"
            waiting = f"{endpoint.deliveries.count()} undelivered  {failed.error if failed else ''}"
            typer.echo(f"{endpoint.name}  {httpx2.URL(endpoint.url).host}  {state}  {waiting}".rstrip())
        if not endpoints:
            typer.echo("There are no endpoints yet.")


@app.command()
def resume(
    name: Name, tenant: options.TenantName = None, data_dir: options.DataDir = options.DEFAULT_DATA_DIR
) -> None:
    """Enable an endpoint, and send its undelivered events again."""
    with options.installation(data_dir):
        from casework.api import endpoints

        waiting = endpoints.resume(name, actor=options.operator(tenant))
        typer.echo(f"Resumed {name}. Events to send again: {waiting}.")


@app.command()
def remove(
    name: Name, tenant: options.TenantName = None, data_dir: options.DataDir = options.DEFAULT_DATA_DIR
) -> None:
    """Stop sending to an endpoint, and drop its undelivered events."""
    with options.installation(data_dir):
        from casework.api import endpoints

        endpoints.remove(name, actor=options.operator(tenant))
        typer.echo(f"Removed {name}.")
