import os
import signal
import socket
import sys
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer
from filelock import FileLock, Timeout

from casework.cli import options
from casework.contracts.errors import CaseworkError


def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1; 0 picks one.")] = 8000,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
    workspace: Annotated[Path | None, typer.Option(help="An edited copy of the demo's workspace.")] = None,
) -> None:
    """Run a sample shop and the staff console on this machine. It needs no key and no other set-up."""
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.enter_context(_only_demo(data_dir))
        listener = stack.enter_context(options.listen("127.0.0.1", port))
        _run(stack, listener, data_dir, workspace)
    _say("Stopped. The data is kept for the next start.")


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _only_demo(data_dir: Path) -> AbstractContextManager[object]:
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        return FileLock(data_dir / "demo.lock").acquire(blocking=False)
    except Timeout:
        raise CaseworkError(
            f"A demo is already running on {data_dir}: stop it, or choose another --data-dir."
        ) from None
    except OSError as error:
        raise CaseworkError(f"Cannot use {data_dir} ({error.strerror}): choose another --data-dir.") from None


def _run(stack: ExitStack, listener: socket.socket, data_dir: Path, workspace: Path | None) -> None:
    from casework import encoder
    from casework.site import boot
    from casework.workspace import folder

    loaded = folder.load(workspace)
    encoder.fetch()
    _say(f"Starting the database in {data_dir}")
    os.environ.update(CASEWORK_DEMO="1", CASEWORK_URL=f"http://127.0.0.1:{listener.getsockname()[1]}")
    stack.enter_context(boot.installation(data_dir))

    from django.urls import reverse

    from casework.api import chores
    from casework.api.serving import serving
    from casework.custody import chores as custody
    from casework.demo import day, sample
    from casework.rollout import rollbacks, widening
    from casework.runner import worker
    from casework.trials.publishing import publish

    actor = stack.enter_context(sample.open_shop(data_dir / "sample-shop.json", loaded))
    _say("Learning the workspace's examples and articles, which is slow only the first time")
    try:
        publish(loaded, actor=actor, lower_gates="The demo was started on an edited workspace")
    except rollbacks.RolledBack as refusal:
        _say(f"The live release stays. {refusal}")
    if notice := widening.notice(actor.tenant_id):
        _say(notice)
    url = stack.enter_context(serving(listener))
    if not day.is_played(actor, progress := data_dir / "sample-day.json"):
        _say("Making up a history and playing a working day, so that the console has something in it")
        day.play(actor, url, progress)
    stack.enter_context(sample.trading(url))
    print(
        f"\n  Shop     {url}{reverse('demo:shop')}"
        f"\n  Console  {url}{reverse('demo:sign_in', args=[sample.sign_in_secret()])}"
        "\n\nAll of it is sample data. Press Ctrl-C to stop.",
        flush=True,
    )
    worker.work(chores=[*chores.ALL, *custody.ALL])
