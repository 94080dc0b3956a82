import json
from datetime import UTC, datetime, timedelta
from functools import cache

from casework.cases.models import Message
from casework.site import wiring
from casework.workspace import releases
from tests import worlds

# In the past, because Dovecot does not believe that a mail arrived in the future.
NOW = datetime(2026, 11, 10, 10, 0, tzinfo=UTC)
_edited = cache(worlds.edited)


def world():
    paid = NOW - timedelta(days=3)
    payments = [worlds.payment("pay_1", at=paid), worlds.payment("pay_2", at=paid + timedelta(seconds=4))]
    return worlds.world(now=NOW, orders=[worlds.order(placed=paid)], payments=payments)


def messages(office, author="customer"):
    return list(Message.of(office.desk.tenant.id).filter(author=author))


class Office:
    """A support desk with a mailbox of its own."""

    def __init__(self, desk, workspace, imap, smtp, settings):
        self.desk, self.imap, self.smtp = desk, imap, smtp
        self._workspace, self._settings = workspace, settings

    def configure(self, more="", **settings):
        self._settings |= settings
        section = "".join(f"{key} = {json.dumps(value)}\n" for key, value in self._settings.items())
        workspace = _edited(self._workspace, "casework.toml", "", f"\n[email]\n{section}{more}")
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
