from uuid import uuid4

from django.db import models

from casework.cases.models import Case, Message
from casework.tenants.models import Owned, Staff
from casework.tenants.sealed import Personal, Sealed

_OPEN = models.Q(closed_at=None)


class Handoff(Personal):
    """One reason why a case needs a person. It is open until that reason is dealt with."""

    case = models.ForeignKey(Case, models.PROTECT, related_name="handoffs")
    reason = models.CharField(max_length=40)
    note: Sealed[str] = Sealed(str, default=str)  # what there is to decide
    queue = models.CharField(max_length=100)
    # Whether the agent may close it alone, because its cause can pass: an outage, a switch, an approval.
    passing = models.BooleanField(default=False)
    switch = models.TextField(default="", db_default="")  # the kill switch that caused it
    raised_at = models.DateTimeField()
    respond_by = models.DateTimeField()
    answered = models.BooleanField(default=False)  # a person has replied, so the promise is kept
    escalated_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(null=True)

    # What staff thought of it, where they have said, and whether they overruled the agent.
    justified = models.BooleanField(null=True)
    packet_enough = models.BooleanField(null=True)
    repeated = models.BooleanField(null=True)
    reversed = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["tenant", *by, "answered", "respond_by", "id"], condition=_OPEN, name=name)
            for name, by in (
                ("handoff_open", []),
                ("handoff_queue", ["queue"]),
                ("handoff_reason", ["reason"]),
            )
        ]


class Note(Personal):
    """From one colleague to another. It is no message, so no channel can ever send it."""

    case = models.ForeignKey(Case, models.PROTECT, related_name="staff_notes")
    author = models.ForeignKey(Staff, models.PROTECT, related_name="+", db_index=False)
    text: Sealed[str] = Sealed(str)
    at = models.DateTimeField()


class Link(Owned):
    """Two cases that a person has connected. The agent never follows it, so it may span customers."""

    case = models.ForeignKey(Case, models.PROTECT, related_name="+", db_index=False)
    other = models.ForeignKey(Case, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["case", "other"], name="one_link")]


class Notice(Personal):
    """An email to send or, with no address, a post to the staff webhook."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    to: Sealed[str] = Sealed(str)
    subject: Sealed[str] = Sealed(str)
    text: Sealed[str] = Sealed(str)
    copy_of = models.ForeignKey(Message, models.CASCADE, to_field="public_id", null=True, related_name="+")
    created_at = models.DateTimeField(db_index=True)
    due_at = models.DateTimeField(null=True, db_index=True)
    sent_at = models.DateTimeField(null=True)
    error = models.CharField(max_length=100, blank=True)
