"""Starting a web server or a worker on a real installation, which is refused unless that is safe."""

import gc
import logging
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from casework.contracts.errors import CaseworkError
from casework.site import boot
from casework.telemetry import logs

logger = logging.getLogger(__name__)


@contextmanager
def running(data_dir: Path, service: str) -> Iterator[None]:
    boot.existing_secret(data_dir)
    os.environ.pop("CASEWORK_DEMO", None)
    with boot.installation(data_dir), ExitStack() as stack:
        if found := faults():
            raise CaseworkError("\n".join(found))
        logs.write_json()
        if os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT"):
            from casework.monitoring.exporting import exporting

            stack.enter_context(exporting(service))
        yield


def faults() -> list[str]:
    return [*_deployment_faults(), *_tenant_faults()]


def _deployment_faults() -> Iterator[str]:
    from django.conf import settings
    from django.core import checks

    if not settings.ON_THIS_MACHINE and not settings.PUBLIC_URL.startswith("https://"):
        yield "CASEWORK_URL must start with https://, unless it names 127.0.0.1 or localhost."
    for finding in checks.run_checks(tags=[checks.Tags.security], include_deployment_checks=True):
        if not finding.is_silenced():
            yield f"{finding.id}: {finding.msg.replace('SECRET_KEY', 'CASEWORK_SECRET')}"


def _tenant_faults() -> Iterator[str]:
    from casework.demo import sample
    from casework.site import checking
    from casework.tenants.models import Staff
    from casework.workspace import releases
    from casework.workspace.models import Release

    if Staff.objects.filter(email=sample.ADMIN_EMAIL).exists():
        yield "This is the demo's data, which only `casework demo` serves: choose another --data-dir."
        return
    for release in Release.objects.filter(live=True).defer("files"):
        yield from checking.unset_variables(releases.workspace(release).config)


def leave_within(seconds: float) -> None:
    """For a process that was told to stop. A database that hangs would hold up every orderly way out."""

    def leave() -> None:
        logger.warning(
            "Stopping took more than %g seconds, so the process ends here. Nothing is lost.", seconds
        )
        os._exit(0)

    timer = threading.Timer(seconds, leave)
    timer.daemon = True
    timer.start()


def stop_on_signals(seconds: float) -> None:
    """SIGTERM and Ctrl-C raise KeyboardInterrupt, and the process ends within that time of either."""

    def stop(*_: object) -> None:
        leave_within(seconds)
        raise KeyboardInterrupt

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)


def settle() -> None:
    """All that is loaded by now stays, so the collector need not walk through it again in mid-turn."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(700, 10, 10)  # Python's own again, for short pauses
