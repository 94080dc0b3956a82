"""Where every channel hands over a customer's message."""

from collections.abc import Collection, Sequence
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import QuerySet

from casework.audit import log
from casework.cases import history, leases
from casework.cases.models import Contact, Conversation, Message
from casework.channels import attachments
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.errors import CaseworkError
from casework.contracts.messages import MAX_CHARACTERS
from casework.identity import senders
from casework.telemetry import tracing
from casework.tenants.actors import Actor
from casework.tenants.statements import prepared
from casework.understanding.scrub import scrub


class BadMessage(CaseworkError):
    pass


def checked(text: str, *, may_be_empty: bool = False) -> str:
    if len(text) > MAX_CHARACTERS:
        raise BadMessage(f"That message is too long: the most is {MAX_CHARACTERS:,} characters.")
    text = text.replace("\0", "").encode(errors="replace").decode().strip()
    if not text and not may_be_empty:
        raise BadMessage("That message is empty. Write something, then send it again.")
    return text


def own_references(tenant_id: UUID, customer_id: str, text: str) -> list[str]:
    """What must not be taken for a card. The store is asked only when the text is about to lose a number."""
    if not customer_id or len(text) > 2 * MAX_CHARACTERS or scrub(text) == text:
        return []
    return [customer_id, *senders.references_of(tenant_id, customer_id)]


@transaction.atomic
def start_conversation(
    tenant_id: UUID, *, channel: str, assurance: Assurance, customer_id: str, id: UUID | None = None
) -> Conversation:
    """`customer_id` is what the channel established. An unverified sender is anonymous."""
    known = bool(customer_id) and assurance != Assurance.UNVERIFIED
    contact = history.contact_for(tenant_id, customer_id if known else "")
    return Conversation.objects.create(
        id=id or uuid4(),
        tenant_id=tenant_id,
        key_id=contact.key_id,
        contact=contact,
        channel=channel,
        assurance=assurance if known else Assurance.UNVERIFIED,
        started_at=clock.now(),
    )


@prepared
def _lock(contact_id: UUID) -> QuerySet[Contact, UUID]:
    return Contact.objects.select_for_update(no_key=True).filter(id=contact_id).values_list("id", flat=True)


@prepared
def _stored(conversation_id: UUID, public_id: UUID) -> QuerySet[Message]:
    return Message.objects.filter(conversation=conversation_id, public_id=public_id)


@tracing.span("intake")
def receive(
    conversation: Conversation,
    text: str,
    *,
    message_id: UUID | None = None,
    files: Sequence[attachments.File] = (),
    own: Collection[str] | None = None,
) -> Message:
    """Store the message and ask for a turn. Sent twice under one id, it is stored once.

    A caller that is in a transaction finds the `own_references` before it, and passes them as `own`.
    """
    text = checked(text, may_be_empty=bool(files))
    if (scrubbed := scrub(text)) != text:
        if own is None:
            own = own_references(conversation.tenant_id, conversation.contact.customer_id, text)
        text = scrub(text, own) if own else scrubbed
    attachments.check_together(files)
    with transaction.atomic():
        _lock(conversation.contact_id)
        if message_id and (stored := _stored(conversation.id, message_id)):
            return stored[0]
        message = Message.objects.create(
            tenant_id=conversation.tenant_id,
            key_id=conversation.key_id,
            public_id=message_id or uuid4(),
            conversation=conversation,
            author=Message.Author.CUSTOMER,
            assurance=conversation.assurance,
            text=text,
            at=clock.now(),
            unread=True,
        )
        attachments.store(message, files)
        log.record(
            conversation.id,
            "message.stored",
            actor=Actor(conversation.tenant_id, "gateway"),
            message=message.public_id,
        )
        leases.wake(conversation.contact_id)
    return message
