"""Erasing what has been kept for as long as the workspace says. It leaves the same as an erasure does."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from casework.audit import log
from casework.cases import leases
from casework.cases.isolation import by_itself
from casework.cases.models import Attachment, Case, Contact, Conversation, Message, State
from casework.channels.email.models import Original
from casework.contracts import clock
from casework.custody import erasure, holdings
from casework.operations.models import Operation
from casework.operations.shift import Shift
from casework.rollout.models import Proposal
from casework.tenants.actors import Actor
from casework.workspace.config import Retention


class Expired:
    """The queries for what is past its period. Each is run again once its contact is locked."""

    def __init__(self, tenant_id: UUID, periods: Retention) -> None:
        self.tenant_id, self.periods = tenant_id, periods

    def _older(self, moment: str, days: int | None) -> Q:
        return Q(**{f"{moment}__lt": clock.now() - timedelta(days=days)}) if days else Q(pk__in=[])

    def _old(self, moment: str, contact: str) -> Q:
        visitor = Q(**{f"{contact}customer_id": "", f"{contact}proved_to_be": None})
        return self._older(moment, self.periods.case_days) | visitor & self._older(
            moment, self.periods.visitor_days
        )

    def _kept_cases(self) -> QuerySet[Case]:
        return Case.of(self.tenant_id).exclude(key=self.tenant_id)

    def cases(self) -> QuerySet[Case]:
        """Not while a refund is still followed, since the bank may yet send it back."""
        followed = Operation.objects.filter(
            Q(due_at__isnull=False) | Q(plan__settled=False), case=OuterRef("id")
        )
        return self._kept_cases().filter(
            self._old("closed_at", "contact__"), ~Exists(followed), state=State.CLOSED
        )

    def messages(self) -> QuerySet[Message]:
        """Those in no case: binned, or left by a case that has been erased."""
        old = self._old("at", "conversation__contact__") | Q(binned=True) & self._older(
            "at", self.periods.bin_days
        )
        filed = self._kept_cases().filter(messages=OuterRef("id"))
        return Message.of(self.tenant_id).filter(old, ~Exists(filed), unread=False)

    def files(self) -> QuerySet[Message]:
        """The messages whose attachments and original mail have expired."""
        in_use = Case.objects.filter(messages=OuterRef("id")).exclude(state=State.CLOSED)
        has_files = Exists(Attachment.objects.filter(message=OuterRef("id"))) | Q(original__isnull=False)
        old = self._older("at", self.periods.file_days)
        return Message.of(self.tenant_id).filter(old, has_files, ~Exists(in_use), unread=False)

    def threads(self) -> QuerySet[Conversation]:
        """Mail threads of which only the address and the subject are left."""
        return Conversation.of(self.tenant_id).filter(
            ~Exists(Message.objects.filter(conversation=OuterRef("id"))),
            ~Exists(self._kept_cases().filter(conversation=OuterRef("id"))),
            thread__isnull=False,
        )

    def contacts(self) -> QuerySet[Contact]:
        """Those of whom nothing else is left. One that proved to be a customer waits for that customer."""
        conversations = Conversation.objects.filter(contact=OuterRef("id"))
        anyone = Q() if self.periods.case_days else Q(customer_id="")
        return (
            Contact.of(self.tenant_id)
            .exclude(key=self.tenant_id)
            .filter(
                anyone,
                ~Exists(Proposal.objects.filter(about=OuterRef("id"))),
                ~Exists(self._kept_cases().filter(contact=OuterRef("id"))),
                ~Exists(Message.objects.filter(conversation__contact=OuterRef("id"))),
                ~Exists(conversations.exclude(self._old("started_at", "contact__"))),
                proved_to_be=None,
            )
        )


def _ids(rows: QuerySet[Any], name: str = "id") -> list[Any]:
    return list(rows.order_by().values_list(name, flat=True).distinct())


def apply(tenant_id: UUID, periods: Retention) -> None:
    if periods == Retention():
        return
    expired, actor = Expired(tenant_id, periods), Actor(tenant_id, "retention")
    due = {
        *_ids(expired.cases(), "contact"),
        *_ids(expired.messages(), "conversation__contact"),
        *_ids(expired.files(), "conversation__contact"),
        *_ids(expired.contacts()),
    }
    for contact_id in due:
        with (
            by_itself(f"Retention for {contact_id}"),
            leases.interrupt(contact_id, actor=actor) as lease,
        ):
            _apply_to(Shift(lease), expired)


def _apply_to(shift: Shift, expired: Expired) -> None:
    contact, tenant_id = shift.contact, expired.tenant_id
    if cases := _ids(expired.cases().filter(contact=contact)):
        erasure.end_cases(shift, cases)
        holdings.empty(tenant_id, {Case: cases})
    messages = _ids(expired.messages().filter(conversation__contact=contact))
    holdings.empty(tenant_id, {Message: messages})
    with_files = _ids(expired.files().filter(conversation__contact=contact))
    for model in (Attachment, Original):
        model.objects.filter(message__in=with_files).delete()
    holdings.empty(tenant_id, {Conversation: _ids(expired.threads().filter(contact=contact))})
    if gone := expired.contacts().filter(id=contact.id).exists():
        contact.once_anonymous.update(proved_to_be=None)  # the next run takes them as visitors
        erasure.erase_contacts([shift])
    counts = {"cases": len(cases), "messages": len(messages), "messages_with_files": len(with_files)}
    if gone or any(counts.values()):
        log.record(
            tenant_id, "retention.applied", actor=shift.actor, contact=contact.id, whole=gone, erased=counts
        )
