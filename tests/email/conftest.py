from contextlib import ExitStack
from dataclasses import replace

import pytest

from tests.email import servers
from tests.email.mails import HELP


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    return servers.Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture(scope="session")
def dovecot(program, authority):
    with servers.dovecot(program("dovecot", "/usr/sbin/dovecot"), authority) as server:
        yield server


@pytest.fixture(scope="session")
def _smtp(authority):
    with servers.smtp(authority) as server:
        yield server


@pytest.fixture
def smtp(_smtp):
    _smtp.received, _smtp.answers, _smtp.logins = [], [], []
    return _smtp


@pytest.fixture
def open_office(open_desk, demo_workspace, authority, dovecot, smtp, monkeypatch):
    """The mailbox is set up, and has not been read yet."""
    from casework.operations import ports
    from casework.site import wiring
    from tests.email.offices import Office, world

    monkeypatch.setenv("EMAIL_PASSWORD", servers.PASSWORD)
    with ExitStack() as stack:

        def open_office(more="", **settings):
            desk = open_desk(world())

            def deliver(message):
                (desk.deliver if message.address else wiring.deliver)(message)

            stack.enter_context(ports.using(replace(ports.wired(), deliver=deliver)))
            usual = {
                "address": HELP,
                "imap": f"imaps://{servers.HOST}:{dovecot.port}",
                "smtp": f"smtp://{servers.HOST}:{smtp.port}",
                "ca_file": str(authority.file),
                "checked_by": "mx.fernhill.example",
            }
            office = Office(desk, demo_workspace, stack.enter_context(dovecot.emptied(HELP)), smtp, usual)
            office.configure(more, **settings)
            return office

        yield open_office


@pytest.fixture
def office(open_office):
    """A mailbox that answers."""
    office = open_office(mode="answer")
    office.fetch()
    return office
