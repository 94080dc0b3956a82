from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import models

from casework.cases.models import Conversation, Message
from casework.contracts import clock
from casework.contracts.records import Record
from casework.tenants import keys
from casework.tenants.models import Owned
from casework.tenants.sealed import Personal, Sealed

CHANNEL = "email"


def digest(tenant_id: UUID, value: object) -> str:
    """Addresses and message ids name people, so they are looked up by a keyed hash."""
    return keys.digest("mail", [str(tenant_id), value])[:32]


class Tokens(Record):
    granted_by: str  # a digest of the operator's refresh token, from which these descend
    refresh: str
    access: str = ""
    expires_at: datetime | None = None


class Mailbox(Personal):
    """One account on a mail server. The worker whose `claim` this is may read it, until `due_at`."""

    account = models.TextField()
    claim = models.UUIDField(null=True)
    due_at = models.DateTimeField()
    answering_since = models.DateTimeField(null=True)
    tokens: Sealed[Tokens | None] = Sealed(Tokens | None)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "account"], name="one_mailbox")]

    @classmethod
    def named(cls, tenant_id: UUID, account: str) -> "Mailbox":
        fresh: dict[str, Any] = {"key": lambda: keys.create(tenant_id), "due_at": clock.now(), "tokens": None}
        return cls.objects.get_or_create(tenant_id=tenant_id, account=account, defaults=fresh)[0]


class Position(Owned):
    """How far a folder has been read."""

    mailbox = models.ForeignKey(Mailbox, models.PROTECT, related_name="positions")
    folder = models.TextField()
    validity = models.BigIntegerField()  # UIDVALIDITY: when it changes, every UID has
    last_uid = models.BigIntegerField()
    first_new_uid = models.BigIntegerField()  # mail before this one is never answered
    caught_up_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["mailbox", "folder"], name="one_position")]


class Thread(Personal):
    """Where a conversation's replies go."""

    conversation = models.OneToOneField(Conversation, models.PROTECT, related_name="thread")
    address: Sealed[str] = Sealed(str)  # empty if the mail had none that can be written to
    sender = models.CharField(max_length=32, db_index=True)  # the address's digest
    subject: Sealed[str] = Sealed(str)
    references: Sealed[list[str]] = Sealed(list[str], default=list)  # ending in the mail to answer


class Mail(Owned):
    """One mail that has been dealt with, or one reply of ours."""

    class Kind(models.TextChoices):
        CUSTOMER = "customer"
        STAFF = "staff"  # sent from their own mail program
        OURS = "ours"
        BOUNCE = "bounce"

    kind = models.CharField(max_length=10, choices=Kind)
    # Of what the mail says, since a Message-ID may be missing or used twice. For ours, the reply's id.
    fingerprint = models.CharField(max_length=36)
    message_id = models.CharField(max_length=32, blank=True, db_index=True)  # its digest
    sent_as = models.TextField(blank=True)  # the Message-ID of one of ours
    accepted = models.BooleanField(default=False)  # by our mail server
    thread = models.ForeignKey(Thread, models.PROTECT, null=True, related_name="mails")
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "fingerprint"], name="mail_once")]


class Original(Personal):
    """All of a mail as text, for staff, less card numbers and government ids."""

    message = models.OneToOneField(Message, models.PROTECT, related_name="original")
    text: Sealed[str] = Sealed(str)
