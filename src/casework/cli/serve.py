from contextlib import suppress
from threading import Event
from typing import Annotated

import typer

from casework.cli import options


def serve(
    host: Annotated[str, typer.Option(help="Put HTTPS in front of it before you change this.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Serve the console, the chat, the API and webhooks. Cases are worked on by `casework worker`."""
    with suppress(KeyboardInterrupt), options.listen(host, port) as listener, options.installation(data_dir):
        from casework.api.serving import serving

        with serving(listener) as url:
            typer.echo(f"Serving on {url}. Press Ctrl-C to stop.")
            Event().wait()
