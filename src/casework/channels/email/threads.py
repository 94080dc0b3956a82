"""Which conversation a mail belongs to, and keeping the agent out of one."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from casework.audit import log
from casework.cases import leases
from casework.cases.models import Case, Conversation, Message
from casework.channels.email.models import Mail, Thread, digest
from casework.channels.email.parsing import Parsed
from casework.contracts import clock
from casework.contracts.steps import Reason
from casework.handoff import triggers
from casework.operations import outbox, plans
from casework.operations.shift import Shift
from casework.tenants.actors import Actor

STAFF_ANSWERED = "A person answers this thread from their own mail program."


def gateway(tenant_id: UUID) -> Actor:
    return Actor(tenant_id, "gateway")


def fingerprint(tenant_id: UUID, parsed: Parsed) -> str:
    """The same for two copies of one mail that came by different routes."""
    if parsed.problem or not parsed.id:
        return digest(tenant_id, parsed.raw[:1_000_000].hex())
    mail = parsed.mail
    sizes = [len(part.content) for part in mail.family if not part.is_text]
    return digest(
        tenant_id, [parsed.id, mail.raw("from"), mail.raw("date"), parsed.subject, parsed.body, sizes]
    )


def remember(
    tenant_id: UUID, parsed: Parsed, kind: Mail.Kind, thread: Thread | None, at: datetime | None = None
) -> None:
    Mail.objects.create(
        tenant_id=tenant_id,
        kind=kind,
        fingerprint=fingerprint(tenant_id, parsed),
        message_id=digest(tenant_id, parsed.id) if parsed.id else "",
        thread=thread,
        at=at or clock.now(),
    )


def known(tenant_id: UUID, ids: Sequence[str]) -> list[Mail]:
    """The mails that have these Message-IDs, newest first. Anyone can name an id, so it proves nothing."""
    mails = Mail.of(tenant_id).filter(message_id__in=[digest(tenant_id, one) for one in ids])
    return list(mails.select_related("thread__conversation__contact").order_by("-id")[:200])


def start(conversation: Conversation, address: str, subject: str) -> Thread:
    return Thread.objects.create(
        tenant_id=conversation.tenant_id,
        key_id=conversation.key_id,
        conversation=conversation,
        address=address,
        sender=digest(conversation.tenant_id, address),
        subject=subject,
    )


def mute(conversation: Conversation, why: str) -> list[Case]:
    """Drop what the agent was about to say or start, and give people the open cases, which are returned."""
    with leases.interrupt(conversation.contact_id, actor=gateway(conversation.tenant_id)) as lease:
        shift = Shift(lease)
        conversation.muted = why
        conversation.save(update_fields=["muted"])
        current = shift.conversation(conversation.id).current_id
        log.record(conversation.id, "conversation.muted", actor=shift.actor)
        waiting = [o for o in outbox.undelivered(shift.contact) if o.target == str(conversation.id)]
        outbox.withdraw(shift, [o for o in waiting if outbox.part(o).staff_id is None], "muted")
        ids = {*conversation.cases.values_list("id", flat=True), *([current] if current else [])}
        cases = [case for case in map(shift.case, ids) if case.is_open]
        for case in cases:
            plan = plans.current(case)
            if plan and not plan.proposed_by_id and not plan.approvals.exists():
                plans.withdraw(shift, plan, "taken_over")
            triggers.hand_off(shift, case, Reason.AUTOMATION_STOPPED, why, announce=False)
        return cases


def unmute_if_done(conversation: Conversation) -> None:
    """New mail in a thread is the agent's again once people have finished with all that came before."""
    # With the contact held, no turn can be between reading a message and opening its case.
    with leases.interrupt(conversation.contact_id, actor=gateway(conversation.tenant_id)) as lease:
        current = lease.conversation(conversation.id).current
        last = conversation.messages.only("author", "staff", "unread").last()
        answers_a_person = last and last.author == Message.Author.STAFF and last.staff_id is None
        busy = any(case.is_open for case in [*conversation.cases.all(), *([current] if current else [])])
        if not (busy or answers_a_person or conversation.messages.filter(unread=True).exists()):
            conversation.muted = ""
            conversation.save(update_fields=["muted"])
