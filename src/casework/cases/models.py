import re
import unicodedata
from collections.abc import Collection
from typing import Any
from uuid import UUID, uuid4

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models.functions import Lower

from casework.cases.notes import Notes
from casework.contracts.assurance import Assurance
from casework.contracts.dialogue import Dialogue
from casework.contracts.documents import Scan
from casework.contracts.records import Customer
from casework.tenants import keys
from casework.tenants.models import Owned, Staff
from casework.tenants.sealed import Personal, Sealed

THE_CUSTOMER = "the customer"
# What people type of an order's id: 90377 for ORD-90377.
SUBJECT_NUMBER = Lower(
    models.Func("subject", models.Value("^.*[-_#]"), models.Value(""), function="regexp_replace")
)


def subject_number(text: str) -> str:
    """`SUBJECT_NUMBER` of an id as a person types it, which may be ORD 90377."""
    return re.sub(r"(?s)^.*[-_#\s]", "", text).lower()


def folded(text: str) -> str:
    """Without its case or accents."""
    plain = unicodedata.normalize("NFKD", text.casefold())
    return plain if plain.isascii() else "".join(c for c in plain if not unicodedata.combining(c))


def name_digests(tenant_id: UUID, text: str) -> list[str]:
    """A keyed hash of each word, by which a sealed name can be found."""
    return [keys.digest("name", [str(tenant_id), word])[:16] for word in folded(text).split()]


class Contact(Personal):
    """A known customer, or one anonymous conversation. One turn runs at a time for each."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    customer_id = models.CharField(max_length=255, blank=True)
    profile: Sealed[Customer | None] = Sealed(Customer | None)  # as last read
    names = ArrayField(models.CharField(max_length=16), default=list)  # the profile's `name_digests`
    proved_to_be = models.ForeignKey("self", models.PROTECT, null=True, related_name="once_anonymous")
    epoch = models.BigIntegerField(default=0)
    unfinished_turns = models.IntegerField(default=0)
    woken = models.BooleanField(default=False)  # something has happened since the last turn began
    due_at = models.DateTimeField(null=True)  # the earliest of its timers

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tenant", "customer_id"], condition=~models.Q(customer_id=""), name="one_contact"
            )
        ]
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="contact_due"),
            GinIndex(fields=["names"], name="contact_names"),
        ]

    def save(self, **options: Any) -> None:
        if self.profile and "profile" in (options.get("update_fields") or ["profile"]):
            self.names = name_digests(self.tenant_id, f"{self.profile.name} {self.profile.email}")
            if options.get("update_fields"):
                options["update_fields"] = [*options["update_fields"], "names"]
        super().save(**options)

    def unnamed(self, record_id: str) -> str:
        """A record's id as the log may keep it. The log cannot be erased, so it never names the customer."""
        return THE_CUSTOMER if record_id and record_id == self.customer_id else record_id

    @property
    def name(self) -> str:
        if self.erased:
            return "Erased customer"
        return self.profile.name if self.profile else self.customer_id or "Anonymous visitor"


class Conversation(Personal):
    """A thread on one channel."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    contact = models.ForeignKey(Contact, models.PROTECT, related_name="conversations")
    channel = models.CharField(max_length=20)
    assurance = models.CharField(max_length=30)  # what may be said into it
    language = models.CharField(max_length=10, blank=True)
    started_at = models.DateTimeField()
    # The case that greetings, thanks and the answer to an open question belong to.
    current = models.ForeignKey("Case", models.PROTECT, null=True, related_name="+", db_index=False)
    silenced = models.BooleanField(default=False)  # a person was asked for, or has taken over
    # Why the agent may neither speak nor act here, in words for staff. Handing back does not lift it.
    muted = models.CharField(max_length=300, blank=True)
    dialogue: Sealed[Dialogue | None] = Sealed(Dialogue | None, null=True, default=None)

    class Meta:
        indexes = [models.Index(fields=["tenant", "started_at"], name="conversation_started")]


class State(models.TextChoices):
    NEW = "NEW"
    TRIAGED = "TRIAGED"
    INVESTIGATING = "INVESTIGATING"
    WAITING_FOR_CUSTOMER = "WAITING_FOR_CUSTOMER"
    WAITING_FOR_HUMAN = "WAITING_FOR_HUMAN"
    ACTION_PENDING = "ACTION_PENDING"
    RESOLVED = "RESOLVED"
    CLOSED = "CLOSED"


class Timer(models.TextChoices):
    """What happens when a case's `due_at` comes."""

    INVESTIGATE = "investigate"
    REMIND = "remind"
    ESCALATE = "escalate"
    SILENCE = "silence"
    IDLE = "idle"


class NextCaseNumber(models.Func):
    template = "('CASE-' || nextval('case_number'))"
    output_field = models.CharField()
    allowed_default = True


class Case(Personal):
    """One problem. Its state changes through `casework.cases.states.move` alone."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    reference = models.CharField(max_length=100, db_default=NextCaseNumber())
    contact = models.ForeignKey(Contact, models.PROTECT, related_name="cases")
    # Where its replies go. An imported case has none.
    conversation = models.ForeignKey(Conversation, models.PROTECT, null=True, related_name="cases")
    related = models.ForeignKey("self", models.PROTECT, null=True, related_name="followers")
    imported = models.BooleanField(default=False)

    state = models.CharField(max_length=30, choices=State, default=State.NEW)
    intent = models.CharField(max_length=100)
    family = models.CharField(max_length=100)
    subject = models.CharField(max_length=255, blank=True)
    assurance = models.CharField(max_length=30, default=Assurance.UNVERIFIED.value)
    language = models.CharField(max_length=10, default="en")
    urgency = models.CharField(max_length=10, default="normal")
    owner = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="cases")
    notes: Sealed[Notes] = Sealed(Notes, default=Notes)

    opened_at = models.DateTimeField()
    changed_at = models.DateTimeField()
    resolved_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(null=True)
    reopen_count = models.IntegerField(default=0)
    timer = models.CharField(max_length=20, choices=Timer, blank=True)
    due_at = models.DateTimeField(null=True)

    turns = models.IntegerField(default=0)
    tool_calls = models.IntegerField(default=0)
    model_calls = models.IntegerField(default=0)
    tokens = models.IntegerField(default=0)
    cost_usd = models.FloatField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["tenant", "reference"], name="case_reference"),
            models.Index(fields=["tenant", "state", "changed_at"], name="case_state"),
            models.Index(fields=["tenant", "changed_at"], name="case_changed"),
            models.Index("tenant", SUBJECT_NUMBER, name="case_subject"),
        ]

    @property
    def is_open(self) -> bool:
        return self.state not in (State.RESOLVED, State.CLOSED)

    def scans(self) -> dict[str, Scan]:
        return Attachment.scans(self.tenant_id, self.notes.files)


class Message(Personal):
    class Author(models.TextChoices):
        CUSTOMER = "customer"
        AGENT = "agent"
        STAFF = "staff"

    id = models.BigAutoField(primary_key=True)
    public_id = models.UUIDField(default=uuid4, unique=True)  # a message sent twice under it is stored once
    conversation = models.ForeignKey(Conversation, models.PROTECT, related_name="messages")
    cases = models.ManyToManyField(Case, related_name="messages")
    author = models.CharField(max_length=10, choices=Author)
    staff = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+", db_index=False)
    assurance = models.CharField(max_length=30, blank=True)
    text: Sealed[str] = Sealed(str)
    translation: Sealed[str] = Sealed(str, default="")  # by the language model, for staff; empty if none
    choices: Sealed[list[str]] = Sealed(list[str], default=list)
    at = models.DateTimeField()
    unread = models.BooleanField(default=False)
    binned = models.BooleanField(default=False)

    has_files = False  # not stored: the query for unread messages works it out

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["tenant", "at"], condition=models.Q(binned=True), name="message_binned")
        ]


class _WithoutContent(models.Manager["Attachment"]):
    def get_queryset(self) -> models.QuerySet["Attachment"]:
        return super().get_queryset().defer("sealed")


class Attachment(Personal):
    """A customer's image or PDF. It is their claim, and so is whatever is read in it."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    message = models.ForeignKey(Message, models.PROTECT, related_name="attachments")
    position = models.SmallIntegerField()
    name: Sealed[str] = Sealed(str)
    media_type = models.CharField(max_length=30)  # by its content, whatever the sender called it
    size = models.IntegerField()
    sealed = models.BinaryField()
    scan: Sealed[Scan | None] = Sealed(Scan | None, null=True, default=None)  # None until it is read

    objects = _WithoutContent()

    class Meta:
        ordering = ["message_id", "position"]

    @property
    def content(self) -> bytes:
        return keys.unseal(bytes(self.sealed))

    @classmethod
    def scans(cls, tenant_id: UUID, ids: Collection[str]) -> dict[str, Scan]:
        """Oldest first, without those that retention has removed. With no ids, it makes no query."""
        files = cls.of(tenant_id).filter(id__in=list(ids)) if ids else ()
        return {str(file.id): file.scan for file in files if file.scan}


class ModelCall(Owned):
    """One call to the language model. It is stored before it is made, so that a crash leaves it counted."""

    class Outcome(models.TextChoices):
        INTERRUPTED = "interrupted"
        UNAVAILABLE = "unavailable"
        UNUSABLE = "unusable"
        ANSWERED = "answered"

    id = models.BigAutoField(primary_key=True)
    contact = models.ForeignKey(Contact, models.PROTECT, related_name="+")
    # Null until the messages that it was made for are filed.
    case = models.ForeignKey(Case, models.PROTECT, null=True, related_name="calls")
    anonymous = models.BooleanField()
    purpose = models.CharField(max_length=20)
    prompt = models.CharField(max_length=30)
    model = models.TextField()
    outcome = models.CharField(max_length=20, choices=Outcome, default=Outcome.INTERRUPTED)
    # Estimates, until the provider has said.
    prompt_tokens = models.IntegerField()
    reply_tokens = models.IntegerField()
    cost_usd = models.FloatField(default=0)
    ms = models.IntegerField(default=0)
    at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["tenant", "at"], name="model_call_day")]

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.reply_tokens
