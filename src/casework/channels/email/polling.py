"""Reading a mailbox. Nothing in it is changed: not a flag, and not a mail's place."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from uuid import uuid4

from django.db import OperationalError, transaction
from imapclient import IMAPClient

from casework.channels import intake
from casework.channels.email import bounces, mime, parsing, receiving, staff, threads
from casework.channels.email.account import Account
from casework.channels.email.models import Mail, Mailbox, Position
from casework.channels.email.parsing import Parsed
from casework.channels.email.senders import sender_of
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Unavailable
from casework.identity.senders import customer_for
from casework.operations import patience
from casework.operations.wave import leave_database
from casework.telemetry import vitals

logger = logging.getLogger(__name__)

CLAIM = timedelta(minutes=2)  # renewed with each mail
AFTER_A_FAULT = timedelta(minutes=1)
STALE = timedelta(days=3)
CLOCK_DRIFT = timedelta(minutes=5)
START_BYTES = 256 * 1024  # what is fetched of a mail that is too large

Change = Callable[[], None]


class _TakenOver(Exception):
    pass


class Poll:
    def __init__(self, account: Account) -> None:
        self.account, self.settings, self.tenant_id = account, account.settings, account.tenant_id
        self._mailbox = Mailbox.objects.filter(id=account.mailbox.id)
        self._claim = uuid4()
        self._answered: set[str] = set()  # Message-IDs

    def run(self) -> None:
        """Read what is new, if that is due and no other worker is at it."""
        now = clock.now()
        if not self._mailbox.filter(due_at__lte=now).update(claim=self._claim, due_at=now + CLAIM):
            return
        pause = AFTER_A_FAULT
        try:
            with self.account.imap() as server:
                self._read(server)
            pause = timedelta(seconds=self.settings.poll_seconds)
            vitals.answered(self.tenant_id, "mailbox")
        except Unavailable as error:
            logger.warning("The mailbox of tenant %s could not be read: %s", self.tenant_id, error)
            vitals.failed(self.tenant_id, "mailbox", str(error))
        except _TakenOver:
            logger.info("Another worker has taken over the mailbox of tenant %s", self.tenant_id)
        finally:
            self._mailbox.filter(claim=self._claim).update(claim=None, due_at=clock.now() + pause)

    def _read(self, server: IMAPClient) -> None:
        # A mail and a person's answer to it may both be new. The agent must know of the answer before it
        # gets the mail, yet the answer can be filed only after the mail.
        sent, answers = self._open(server, self.account.sent_folder(server))
        by_staff = set()
        for uid in answers:
            for row in server.fetch([uid], ["BODY.PEEK[HEADER]"]).values():
                if staff.wrote(headers := mime.headers(row.get(b"BODY[HEADER]") or b"")):
                    by_staff.add(uid)
                    self._answered.update(headers.ids("in-reply-to"), headers.ids("references"))
            self._renew()

        inbox, arrivals = self._open(server, self.settings.inbox)
        for uid in arrivals:
            self._handle(server, inbox, uid, partial(self._from_outside, is_new=uid >= inbox.first_new_uid))

        if answers and server.select_folder(sent.folder, readonly=True)[b"UIDVALIDITY"] == sent.validity:
            for uid in answers:
                if uid in by_staff:
                    self._handle(server, sent, uid, self._from_staff)
                else:
                    self._advance(sent, uid, None)
        self.account.mailbox.positions.filter(id__in=[inbox.id, sent.id]).update(caught_up_at=clock.now())

    def _open(self, server: IMAPClient, folder: str) -> tuple[Position, list[int]]:
        """The position in a folder, and the UIDs after it."""
        mailbox, now = self.account.mailbox, clock.now()
        position = mailbox.positions.filter(folder=folder).first() or Position(
            tenant_id=self.tenant_id, mailbox=mailbox, folder=folder, validity=-1, caught_up_at=now
        )
        leave_database()
        status = server.select_folder(folder, readonly=True)
        next_uid = status.get(b"UIDNEXT") or max(server.search("ALL"), default=0) + 1
        if status[b"UIDVALIDITY"] != position.validity:
            days = self.settings.look_back_days + bool(position.id)
            since = (position.caught_up_at - timedelta(days=days)).date()
            recent = server.search(["SINCE", since]) if days else []
            position.validity, position.first_new_uid = status[b"UIDVALIDITY"], next_uid
            position.last_uid = min(recent, default=next_uid) - 1
        with self._holding() as held:
            if folder == self.settings.inbox:
                if self.settings.answers and held.answering_since is None:
                    position.first_new_uid = next_uid
                mailbox.answering_since = (held.answering_since or now) if self.settings.answers else None
                mailbox.save(update_fields=["answering_since"])
            position.save()
        # A range that ends in * always holds the newest mail, even one that is before its start.
        found = server.search(["UID", f"{position.last_uid + 1}:*"])
        return position, sorted(uid for uid in found if uid > position.last_uid)

    def _handle(
        self,
        server: IMAPClient,
        position: Position,
        uid: int,
        read: Callable[[Parsed, datetime], Change | None],
    ) -> None:
        about = server.fetch([uid], ["RFC822.SIZE", "INTERNALDATE"]).get(uid)
        if about is None:  # deleted since the search
            return
        size, arrived = about[b"RFC822.SIZE"], about[b"INTERNALDATE"]
        section = f"BODY.PEEK[]<0.{START_BYTES}>" if size > mime.MAX_BYTES else "BODY.PEEK[]"
        row = server.fetch([uid], [section]).get(uid)
        if row is None:
            return
        raw = row.get(b"BODY[]") or row.get(b"BODY[]<0>") or b""
        parsed = parsing.parse(raw, size=size)
        try:
            self._advance(position, uid, None if self._seen(parsed) else read(parsed, arrived))
        except (Unavailable, OperationalError, _TakenOver):
            raise
        except Exception:  # whatever is wrong with one mail must not keep the next from being read
            logger.exception("Mail %s of %s could not be stored as it is", uid, position.folder)
            parsed = parsing.unreadable(raw, "it could not be stored")
            self._advance(position, uid, None if self._seen(parsed) else read(parsed, arrived))

    def _seen(self, parsed: Parsed) -> bool:
        return (
            Mail.of(self.tenant_id).filter(fingerprint=threads.fingerprint(self.tenant_id, parsed)).exists()
        )

    def _from_staff(self, parsed: Parsed, sent_at: datetime) -> Change:
        return partial(staff.receive, self.tenant_id, parsed)

    def _from_outside(self, parsed: Parsed, arrived: datetime, *, is_new: bool) -> Change | None:
        if parsed.kind == "bounce":
            return partial(bounces.receive, self.tenant_id, parsed)
        if parsed.kind == "auto_reply":
            return None
        sender, customer_id = sender_of(parsed.mail, self.settings, form=parsed.form), ""
        mute = self._mute(parsed, arrived, is_new)
        try:
            if sender.checked:
                customer_id = customer_for(self.tenant_id, sender.address)
        except (Unavailable, CaseworkError) as error:
            if not patience.run_out(arrived):
                raise Unavailable(f"its senders cannot be looked up ({error})") from error
            mute = "The sender could not be looked up, because the shop did not answer."
        own = intake.own_references(self.tenant_id, customer_id, f"{parsed.subject}\n{parsed.text}")
        letter = receiving.letter(parsed, sender, arrived, own, self.settings)
        return partial(receiving.receive, self.tenant_id, letter, customer_id, self.settings, mute=mute)

    def _mute(self, parsed: Parsed, arrived: datetime, is_new: bool) -> str:
        since = self.account.mailbox.answering_since
        if since is None:
            return "This mail came while the mailbox was only listened to."
        # Mail that is moved back into the inbox gets a new UID, and keeps its time of arrival.
        if not is_new or arrived < max(since - CLOCK_DRIFT, clock.now() - STALE):
            return "This mail is old, and the agent never answers old mail."
        return threads.STAFF_ANSWERED if self._answered & {parsed.id, *parsed.references} else ""

    def _advance(self, position: Position, uid: int, change: Change | None) -> None:
        with self._holding():
            if change:
                change()
            position.last_uid = uid
            position.save(update_fields=["last_uid"])

    def _renew(self) -> None:
        if not self._mailbox.filter(claim=self._claim).update(due_at=clock.now() + CLAIM):
            raise _TakenOver

    @contextmanager
    def _holding(self) -> Iterator[Mailbox]:
        """A transaction that only the worker with the claim can make."""
        with transaction.atomic():
            self._renew()
            yield self._mailbox.get()
        leave_database()
