from contextlib import suppress
from ipaddress import ip_address
from threading import Event
from typing import Annotated

import typer

from casework.cli import options
from casework.contracts.errors import CaseworkError

STOP_SECONDS = 12


def serve(
    host: Annotated[
        str, typer.Option(help="Any other needs HTTPS in front, and CASEWORK_URL.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Serve the console, the chat, the API and webhooks. Cases are worked on by `casework worker`."""
    from casework.site import production

    options.require_installation(data_dir)
    production.stop_on_signals(STOP_SECONDS)
    with (
        suppress(KeyboardInterrupt),
        options.listen(host, port) as listener,
        production.running(data_dir, "casework-web"),
    ):
        from django.conf import settings
        from django.urls import reverse

        from casework import encoder
        from casework.api.serving import serving

        if settings.ON_THIS_MACHINE and not ip_address(listener.getsockname()[0]).is_loopback:
            raise CaseworkError(
                f"To listen on {host}, put HTTPS in front and set CASEWORK_URL to its address."
            )
        encoder.fetch()  # a preview of guidance searches inside a transaction, which could not wait for this
        reverse("home")  # loads every view, so that the first request does not have to
        production.settle()
        with serving(listener) as url:
            typer.echo(f"Serving on {url}. Press Ctrl-C to stop.")
            Event().wait()
