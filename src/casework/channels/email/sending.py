"""Replies as mail."""

import logging
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import format_datetime

from imapclient.imapclient import SEEN

from casework.cases.models import Conversation, Message
from casework.channels import step_up
from casework.channels.email import parsing, read_backs, threads
from casework.channels.email.account import Account
from casework.channels.email.models import Mail, Thread, digest
from casework.contracts import clock
from casework.contracts.ports import Outgoing, Unavailable
from casework.operations import outbox

logger = logging.getLogger(__name__)

# Marks a mail as ours even where the server has replaced its Message-ID.
OURS = "X-Casework-Reply"
_KEPT = ("Date", "In-Reply-To", "References", "Auto-Submitted", OURS)
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")


def send(account: Account, business: str, conversation: Conversation, message: Outgoing) -> None:
    """If the server's answer is lost, the next attempt sends the same mail under the same Message-ID."""
    tenant_id, settings = account.tenant_id, account.settings
    thread = _thread(conversation, business)
    domain = settings.address.partition("@")[2]
    message_id = f"<{message.id}@{domain}>"
    their_id = read_backs.message_id(message.secret, domain) if message.secret else message_id
    record, _ = Mail.objects.get_or_create(
        tenant_id=tenant_id,
        fingerprint=message.id,
        defaults={
            "kind": Mail.Kind.OURS,
            "sent_as": message_id,
            "message_id": digest(tenant_id, their_id),
            "thread": thread,
            "at": clock.now(),
        },
    )
    if record.accepted:
        return
    mail = _compose(Address(business, addr_spec=settings.address), thread, message, record)
    content = mail.as_bytes()
    if message.secret:
        # Not through the mailbox, where staff could read it. The copy that they get holds no secret.
        headers = {name: " ".join(value.split()) for name in _KEPT if (value := mail[name])}
        headers |= {"Message-ID": their_id, "Reply-To": str(mail["From"])}
        step_up.send(thread.address, str(mail["Subject"]), read_backs.text(message), headers)
        Mail.objects.filter(id=record.id).update(accepted=True)
    else:
        with account.smtp() as server:
            server.sendmail(settings.address, [thread.address], content)
            Mail.objects.filter(id=record.id).update(accepted=True)
    if settings.files_a_copy or message.secret:
        _copy(account, content, message.id)


def _thread(conversation: Conversation, business: str) -> Thread:
    thread = Thread.objects.filter(conversation=conversation).first()
    if thread is None and (customer := conversation.contact.profile):
        # No mail began this conversation, so it is with the address on file.
        thread = threads.start(conversation, customer.email.lower(), business)
    if thread is None or not thread.address:
        raise Unavailable("the conversation has no address to write to")
    return thread


def _compose(sender: Address, thread: Thread, message: Outgoing, record: Mail) -> EmailMessage:
    mail = EmailMessage(_POLICY)
    mail["From"], mail["To"] = sender, thread.address
    answers = bool(thread.references) and not parsing.REPLY.match(thread.subject)
    subject = thread.subject.replace("=?", "= ?")  # which would be decoded once more, into anything
    mail["Subject"] = f"Re: {subject or sender.display_name}" if answers else subject or sender.display_name
    mail["Date"], mail["Message-ID"], mail[OURS] = format_datetime(record.at), record.sent_as, message.id
    if thread.references:
        # Folded here, because the library would encode a long id, and no mail program would then know it.
        mail.set_raw("In-Reply-To", thread.references[-1])
        mail.set_raw("References", "\n ".join(thread.references))
    conversation = thread.conversation
    operation = conversation.contact.operations.filter(reference=message.id).first()
    if not (operation and outbox.part(operation).staff_id):
        prompted = conversation.messages.values_list("author", flat=True).last() == Message.Author.CUSTOMER
        mail["Auto-Submitted"] = "auto-replied" if prompted else "auto-generated"
    mail["X-Auto-Response-Suppress"] = "All"
    choices = "\n".join(f"- {choice}" for choice in message.choices if choice not in message.text)
    text = f"{message.text}\n\n{choices}".strip()
    mail.set_content(text)
    return mail


def _copy(account: Account, content: bytes, reply_id: str) -> None:
    """So that staff see in their own mail program what has been answered."""
    try:
        with account.imap() as server:
            server.select_folder(folder := account.sent_folder(server), readonly=True)
            if not server.search(["HEADER", OURS, reply_id]):  # the server may have filed its own
                server.append(folder, content, [SEEN], clock.now())
    except Unavailable as error:
        logger.warning("A reply was sent, but not copied to the Sent folder: %s", error)
