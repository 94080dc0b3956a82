import json
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from casework.operations import ports
from casework.site import wiring
from casework.workspace import releases
from tests import worlds
from tests.email import servers
from tests.email.mails import HELP

_users = count()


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


class Office:
    """A support desk with a mailbox of its own."""

    def __init__(self, desk, workspace, imap, smtp, settings):
        self.desk, self.imap, self.smtp = desk, imap, smtp
        self._workspace, self._settings = workspace, settings

    def configure(self, more="", **settings):
        self._settings |= settings
        section = "".join(f"{key} = {json.dumps(value)}\n" for key, value in self._settings.items())
        workspace = worlds.edited(self._workspace, "casework.toml", "", f"\n[email]\n{section}{more}")
        release, _ = releases.store(workspace, actor=self.desk.actor)
        releases.make_live(release, actor=self.desk.actor)

    def put(self, mail, folder="INBOX", ago=timedelta(0)):
        self.imap.append(folder, bytes(mail), msg_time=self.desk.clock.now - ago)
        return mail

    def fetch(self):
        self.desk.clock.now += timedelta(minutes=1)
        wiring.email.poll_for(releases.live(self.desk.tenant.id))

    def receive(self, *mails):
        for mail in mails:
            self.put(mail)
        self.fetch()
        self.desk.work()

    @property
    def sent(self):
        return self.smtp.received

    @property
    def notes(self):
        return " ".join(handoff.note for case in self.desk.cases for handoff in case.handoffs.all())


@pytest.fixture
def open_office(open_desk, demo_workspace, authority, dovecot, smtp, monkeypatch):
    """The mailbox is set up, and has not been read yet."""
    monkeypatch.setenv("EMAIL_PASSWORD", servers.PASSWORD)
    with ExitStack() as stack:

        def open_office(more="", **settings):
            desk, user = open_desk(worlds.duplicate()), f"desk{next(_users)}"
            stack.enter_context(ports.using(replace(ports.wired(), deliver=wiring.deliver)))
            usual = {
                "address": HELP,
                "user": user,
                "imap": f"imaps://{servers.HOST}:{dovecot.port}",
                "smtp": f"smtp://{servers.HOST}:{smtp.port}",
                "ca_file": str(authority.file),
                "checked_by": "mx.fernhill.example",
            }
            office = Office(desk, demo_workspace, stack.enter_context(dovecot.client(user)), smtp, usual)
            office.configure(more, **settings)
            return office

        yield open_office


@pytest.fixture
def office(open_office):
    """A mailbox that answers."""
    office = open_office(mode="answer")
    office.fetch()
    return office
