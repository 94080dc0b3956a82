from contextlib import ExitStack, suppress
from typing import Annotated

import typer

from casework.cli import options

STOP_SECONDS = 9


def worker(
    concurrency: Annotated[int, typer.Option(min=1, max=256, help="How many turns run at once.")] = 16,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Answer health checks here.")] = None,
    host: Annotated[str, typer.Option(help="The address for --port.")] = "127.0.0.1",
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Work on cases until stopped. Run as many as you like, on any machine that reaches the database."""
    from casework.site import production

    options.require_installation(data_dir)
    production.stop_on_signals(STOP_SECONDS)
    with suppress(KeyboardInterrupt), production.running(data_dir, "casework-worker"), ExitStack() as stack:
        from casework.api.serving import on_socket
        from casework.monitoring import probes
        from casework.runner.worker import warm_up, work
        from casework.site.wiring import CHORES

        warm_up()
        production.settle()
        if port:
            stack.enter_context(on_socket(probes.before(None), options.listen(host, port)))
        typer.echo(f"Working on up to {concurrency} turns at once. Press Ctrl-C to stop.")
        work(concurrency, CHORES, on_stop=lambda: production.leave_within(STOP_SECONDS))
