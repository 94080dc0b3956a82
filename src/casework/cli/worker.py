from typing import Annotated

import typer

from casework.cli import options


def worker(
    concurrency: Annotated[int, typer.Option(min=1, max=256, help="How many turns run at once.")] = 16,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Work on cases until stopped. Run as many as you like, on any machine that reaches the database."""
    with options.installation(data_dir):
        from casework.runner.worker import work
        from casework.site.wiring import CHORES

        typer.echo(f"Working on up to {concurrency} turns at once. Press Ctrl+C to stop.")
        work(concurrency, CHORES)
