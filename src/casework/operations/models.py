from datetime import datetime
from functools import cached_property
from typing import Any
from uuid import UUID, uuid4

from django.db import models

from casework.cases.models import Case, Contact
from casework.cases.notes import Fact
from casework.contracts.knowledge import Passage
from casework.contracts.money import Money
from casework.contracts.records import Record
from casework.contracts.tools import Tool
from casework.operations.erased import ErasedCall
from casework.tenants.models import Owned, Staff
from casework.tenants.sealed import Personal, Sealed
from casework.tenants.statements import prepared
from casework.workspace import releases
from casework.workspace.models import Release


class Script(Record):
    """What to say around a plan."""

    then: str = ""
    confirm: str = ""
    values: dict[str, Any] = {}
    expires_at: datetime | None = None


class Status(models.TextChoices):
    """Where a plan stands. From DONE on, it is over."""

    QUEUED = "queued"  # another plan has its subject
    RUNNING = "running"
    NEEDS_YES = "needs_yes"
    NEEDS_APPROVAL = "needs_approval"
    HELD = "held"
    UNAVAILABLE = "unavailable"
    UNKNOWN = "unknown"
    DONE = "done"
    RACED = "raced"  # done, but someone else moved money on the order at the same moment
    DENIED = "denied"
    BLOCKED = "blocked"
    NO_RULE = "no_rule"
    CHANGED = "changed"
    OVER_LIMIT = "over_limit"
    FAILED = "failed"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"


UNDER_WAY = frozenset(list(Status)[: list(Status).index(Status.DONE)])


class Plan(Personal):
    """Ordered operations on one subject, and the reply that closes them."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    case = models.ForeignKey(Case, models.PROTECT, related_name="plans")
    contact = models.ForeignKey(Contact, models.PROTECT, related_name="plans")
    subject = models.CharField(max_length=255)
    locks = models.BooleanField(default=False)
    digest = models.CharField(max_length=64)  # of its calls
    premises = models.CharField(max_length=64)  # a hash of the facts that it rests on
    assurance = models.CharField(max_length=30)
    confirmed = models.BooleanField(default=False)
    proposed_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+", db_index=False)
    script: Sealed[Script] = Sealed(Script)
    evidence: Sealed[list[Fact]] = Sealed(
        list[Fact], default=list
    )  # the facts as they were when it was proposed
    cited: Sealed[list[Passage]] = Sealed(list[Passage], default=list)

    status = models.CharField(max_length=20, choices=Status)
    detail = models.CharField(max_length=100, blank=True)
    since = models.DateTimeField()
    reported = models.CharField(max_length=40, blank=True)  # the last status that the case has followed
    created_at = models.DateTimeField()
    due_at = models.DateTimeField(null=True)
    settled = models.BooleanField(default=False)  # over, and the case has followed that
    # From its latest validation, so it is not stored: the approvals that the live release has done away with.
    widens: frozenset[str] = frozenset()
    handled = False  # a person has worked on its subject; known only in a plan from `plans.unsettled`

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tenant", "subject"], condition=models.Q(locks=True), name="one_live_plan"
            )
        ]

    @property
    def under_way(self) -> bool:
        return self.status in UNDER_WAY

    @property
    def untouched(self) -> bool:
        return all(step.unsent for step in self.steps)

    @cached_property
    def steps(self) -> list["Operation"]:
        steps = _steps(self.id)
        for step in steps:
            step.plan = self
        return steps


@prepared
def _steps(plan_id: UUID) -> "models.QuerySet[Operation]":
    return Operation.objects.filter(plan=plan_id).order_by("position")


class Operation(Personal):
    """One write or reply, from proposal to outcome. Its id is its idempotency key."""

    class State(models.TextChoices):
        PROPOSED = "proposed"
        BLOCKED = "blocked"
        WAITING = "waiting"
        HELD = "held"
        AUTHORISED = "authorised"
        WITHDRAWN = "withdrawn"
        DISPATCHING = "dispatching"
        UNKNOWN = "unknown"
        PENDING = "pending"
        SUCCEEDED = "succeeded"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid4)
    case = models.ForeignKey(Case, models.PROTECT, related_name="operations")
    contact = models.ForeignKey(Contact, models.PROTECT, related_name="operations")
    plan = models.ForeignKey(Plan, models.PROTECT, null=True, related_name="operations")
    position = models.BigIntegerField(default=0)
    corrects = models.ForeignKey("self", models.PROTECT, null=True, related_name="corrections")
    release = models.ForeignKey(Release, models.PROTECT, related_name="+", db_index=False)

    tool = models.CharField(max_length=100)
    version = models.IntegerField(default=1)
    arguments: Sealed[dict[str, Any]] = Sealed(dict[str, Any])
    digest = models.CharField(max_length=64)
    target = models.CharField(max_length=255)
    amount = models.BigIntegerField(null=True)
    currency = models.CharField(max_length=3, blank=True)
    basis = models.CharField(max_length=100, blank=True)
    rule = models.CharField(max_length=200, blank=True)

    state = models.CharField(max_length=20, choices=State, default=State.PROPOSED)
    detail = models.CharField(max_length=100, blank=True)
    reference = models.CharField(max_length=255, blank=True)  # the provider's id, or a reply's message id
    evidence: Sealed[str] = Sealed(str, default=str)  # from the person who settled it
    reported = models.CharField(max_length=20, blank=True)  # the last state that the case has followed
    attempts = models.IntegerField(default=0)
    created_at = models.DateTimeField()
    sent_at = models.DateTimeField(null=True)  # the first attempt
    send_by = models.DateTimeField(null=True)  # no call for the latest attempt starts after this
    due_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["tenant", "tool", "sent_at"], name="operation_sent"),
            models.Index(
                fields=["tenant", "sent_at"], condition=models.Q(amount__isnull=False), name="operation_paid"
            ),
            models.Index(fields=["tenant", "target"], name="operation_target"),
            models.Index(fields=["tenant"], condition=models.Q(state="held"), name="operation_held"),
            models.Index(fields=["tenant"], condition=models.Q(state="unknown"), name="operation_unknown"),
        ]

    @cached_property
    def call(self) -> Tool:
        """By the release that last validated it, so that it can be looked up after its tool is gone."""
        if self.erased:
            amount = None if self.amount is None else Money(self.amount, self.currency)
            return ErasedCall(tool=self.tool, record=self.target, amount=amount)
        return releases.opened(self.release_id).catalogue.tools[self.tool].model_validate(self.arguments)

    @property
    def unsent(self) -> bool:
        return self.state in ("proposed", "waiting", "held", "authorised")

    @property
    def maybe_sent(self) -> bool:
        """Only a restore gives a send-by time to an operation that is unsent."""
        return self.unsent and self.send_by is not None

    @property
    def in_doubt(self) -> bool:
        return self.state in ("dispatching", "unknown")

    @property
    def confirmed(self) -> bool:
        return self.state in ("pending", "succeeded")


class Approval(Personal):
    """One role's decision on one plan: on those exact calls, and on the facts as they were."""

    class State(models.TextChoices):
        WAITING = "waiting"
        APPROVED = "approved"
        REJECTED = "rejected"
        VOID = "void"

    id = models.UUIDField(primary_key=True, default=uuid4)
    plan = models.ForeignKey(Plan, models.PROTECT, related_name="approvals")
    role = models.CharField(max_length=100)
    binds = models.CharField(max_length=64)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    raised_at = models.DateTimeField()
    expires_at = models.DateTimeField()
    decided_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+", db_index=False)
    decided_at = models.DateTimeField(null=True)
    reason: Sealed[str] = Sealed(str, default=str)

    class Meta:
        indexes = [models.Index(fields=["tenant", "state", "raised_at"], name="approval_state")]


class Webhook(Owned):
    """A provider's verified word that something changed. The facts themselves are always read again."""

    event_id = models.CharField(max_length=255)
    kind = models.CharField(max_length=100)
    payment_id = models.CharField(max_length=255, blank=True)
    contact = models.ForeignKey(Contact, models.PROTECT, null=True, related_name="webhooks")
    at = models.DateTimeField()
    unread = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "event_id"], name="one_webhook")]
