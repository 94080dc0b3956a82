"""Mail and webhooks that tell people there is something to see.

A notice is a row, written in the transaction that causes it. Workers send it, and try again for three days.
"""

import logging
import os
from collections.abc import Iterable
from datetime import timedelta
from html import escape
from uuid import UUID

import httpx2
from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse

from casework.cases.models import Case, Message
from casework.contracts import clock
from casework.contracts.messages import SEND_REPLY
from casework.contracts.ports import Outgoing
from casework.handoff.models import Notice
from casework.operations.shift import Shift
from casework.operations.wave import leave_database
from casework.rollout import switches
from casework.tenants import actors, keys
from casework.tenants.models import Staff, Tenant
from casework.tenants.statements import prepared

logger = logging.getLogger(__name__)

# A customer whose chat has not shown a reply for this long has left.
LEFT_AFTER = timedelta(minutes=2)
TRY_FOR = timedelta(days=3)
KEPT = timedelta(days=7)


def _queue(
    tenant_id: UUID, key_id: UUID, to: str, subject: str, text: str, *, copy_of: str | None = None
) -> None:
    now = clock.now()
    Notice.objects.create(
        tenant_id=tenant_id,
        key_id=key_id,
        to=to,
        subject=" ".join(subject.split()),
        text=text,
        copy_of_id=copy_of,
        created_at=now,
        due_at=now + LEFT_AFTER if copy_of else now,
    )


def mail(tenant_id: UUID, key_id: UUID, to: str, subject: str, text: str) -> None:
    if settings.MAIL_IS_SET_UP:
        _queue(tenant_id, key_id, to, subject, text)


def _webhook(tenant_id: UUID) -> str:
    slug = Tenant.objects.values_list("slug", flat=True).get(id=tenant_id)
    return os.environ.get(f"CASEWORK_STAFF_WEBHOOK_{slug.upper().replace('-', '_')}", "")


def tell_staff(case: Case, news: str, people: Iterable[Staff], *, webhook: bool = True) -> None:
    """The notice holds a reference and a link, and nothing about the customer."""
    posts = webhook and _webhook(case.tenant_id)
    if not posts and not settings.MAIL_IS_SET_UP:
        return
    subject = f"{case.reference} {news}"
    text = f"{subject}.\n{settings.PUBLIC_URL}{reverse('console:case', args=[case.id])}"
    for staff in people:
        if staff.is_active and staff.wants_mail:
            mail(case.tenant_id, case.key_id, staff.email, f"[Casework] {subject}", text)
    if posts:
        _queue(case.tenant_id, case.key_id, "", subject, text)


def tell_admins(tenant_id: UUID, subject: str, text: str) -> None:
    """About the installation, so it goes to those too who want no mail about cases."""
    key_id = keys.create(tenant_id).id
    for admin in Staff.of(tenant_id).filter(is_active=True, roles__contains=[actors.ADMIN]):
        mail(tenant_id, key_id, admin.email, f"[Casework] {subject}", text)
    if _webhook(tenant_id):
        _queue(tenant_id, key_id, "", subject, f"{subject}.\n{text}")


def copy_unless_seen(shift: Shift, reply: Outgoing) -> None:
    """A chat reply also goes to the address on file, unless the chat shows it first."""
    customer = shift.contact.profile
    if settings.MAIL_IS_SET_UP and reply.channel == "chat" and customer and customer.email:
        business = shift.workspace.config.business.name
        _queue(
            shift.contact.tenant_id,
            shift.contact.key_id,
            customer.email,
            f"A reply from {business}",
            f"{reply.text}\n\nYou had left the chat, so we are sending this by email. "
            f"To answer, please open the {business} chat again.",
            copy_of=reply.id,
        )


def seen(up_to: Message) -> None:
    if copies := _unsent_copies(up_to.conversation_id, up_to.id):
        Notice.objects.filter(id__in=copies, sent_at=None).delete()


@prepared
def _unsent_copies(conversation_id: UUID, up_to: int) -> QuerySet[Notice, UUID]:
    copies = Notice.objects.filter(
        copy_of__conversation=conversation_id, copy_of__id__lte=up_to, sent_at=None
    )
    return copies.values_list("id", flat=True)


def send_due() -> None:
    while notice := _claim():
        if _held(notice):
            continue
        url = "" if notice.to else _webhook(notice.tenant_id)
        leave_database()
        try:
            _send(notice, url)
        except (OSError, ValueError, httpx2.HTTPError, httpx2.InvalidURL) as error:
            # Only the kind of error, because its words may hold an address or the webhook's secret path.
            logger.warning("A notice was not accepted: %s", type(error).__name__)
            Notice.objects.filter(id=notice.id).update(error=type(error).__name__)
        else:
            Notice.objects.filter(id=notice.id).update(sent_at=clock.now(), due_at=None, error="")


def forget_old() -> None:
    Notice.objects.filter(created_at__lt=clock.now() - KEPT).delete()


@transaction.atomic
def _claim() -> Notice | None:
    """The next try is set before this one is made, so a worker that dies while sending loses nothing."""
    due = Notice.objects.filter(due_at__lte=clock.now()).order_by("due_at")
    notice = due.select_for_update(skip_locked=True).first()
    if notice:
        again = clock.next_try(notice.created_at, least=timedelta(minutes=1), most=timedelta(hours=1))
        notice.due_at = again if again <= notice.created_at + TRY_FOR else None
        notice.save(update_fields=["due_at"])
    return notice


def _held(notice: Notice) -> bool:
    by_agent = notice.copy_of and notice.copy_of.author == Message.Author.AGENT
    return bool(by_agent and switches.holding(switches.thrown(notice.tenant_id), SEND_REPLY))


def _send(notice: Notice, url: str) -> None:
    if notice.to:
        domain = settings.DEFAULT_FROM_EMAIL.rpartition("@")[2].rstrip(">")
        headers = {"Message-ID": f"<{notice.id}@{domain}>", "Auto-Submitted": "auto-generated"}
        EmailMessage(notice.subject, notice.text, to=[notice.to], headers=headers).send()
    else:
        httpx2.post(url, json={"text": escape(notice.text, quote=False)}, timeout=10).raise_for_status()
