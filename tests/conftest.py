import gc
import os
import random
import shutil
import signal
from contextlib import ExitStack, nullcontext, suppress

import pytest
from django.db import Error
from django.test import override_settings
from hypothesis import settings
from typer.testing import CliRunner

from casework.cli import options
from casework.cli.main import app
from casework.site import boot

settings.register_profile("casework", derandomize=True, deadline=None, database=None)
settings.load_profile("casework")


def pytest_configure(config):
    """One throwaway PostgreSQL for each test process. Tests keep apart by having a tenant each."""
    # A shell starts a background job with Ctrl-C ignored, which the processes that tests stop would inherit.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if config.getoption("numprocesses", None) and not hasattr(config, "workerinput"):
        return  # this process only hands tests to the others
    stack = ExitStack()
    config.add_cleanup(stack.close)
    stack.enter_context(boot.scratch())
    # The real one is slow on purpose. The walk through "Getting started" uses it.
    stack.enter_context(override_settings(PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"]))


def pytest_sessionfinish():
    gc.freeze()  # or pytest would spend seconds on garbage as it ends


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A turn that meets an outage raises nothing, so only its events tell why a case went another way."""
    report = yield
    if report.failed and call.when == "call" and "open_desk" in item.fixturenames:
        from casework.audit.models import Event

        with suppress(Error):
            events = reversed(Event.objects.order_by("-id")[:40])
            report.sections.append(("The last events", "\n".join(f"{e.kind} {e.data}"[:200] for e in events)))
    return report


@pytest.fixture(autouse=True)
def seeded(request):
    """Retries wait for a random time, which must not decide whether a test passes."""
    random.seed(request.node.nodeid)


@pytest.fixture(scope="session")
def stage():
    from casework.evaluation.stage import open_stage

    # Hundreds of tests send the same few sentences, which the model need read only once.
    with open_stage() as stage:
        yield stage


@pytest.fixture(scope="session")
def demo_workspace():
    from casework.workspace import folder

    return folder.load()


@pytest.fixture
def open_desk(stage, demo_workspace, monkeypatch):
    """Opens a support desk for a world: a new tenant, with a sandbox shop and a stepped clock."""
    # On a busy machine, a case's background facts would otherwise come and go by chance.
    monkeypatch.setattr("casework.dialogue.investigation.HISTORY_SECONDS", 10)
    with ExitStack() as stack:
        yield lambda world, workspace=demo_workspace: stack.enter_context(stage.run(world, workspace))


@pytest.fixture
def casework(monkeypatch):
    """Runs a command in this process, on the database that it has open."""
    for module in (options, boot):
        monkeypatch.setattr(module, "installation", lambda folder: nullcontext())
    return lambda *words, catch_exceptions=False, **more: CliRunner().invoke(
        app, list(map(str, words)), catch_exceptions=catch_exceptions, **more
    )


@pytest.fixture(scope="session")
def program():
    """The path of a system program. Without it a test is skipped, except in CI, where it fails."""

    def find(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
        return path

    return find
