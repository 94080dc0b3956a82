"""What staff write from their own mail program, as the Sent folder shows it."""

from uuid import UUID

from casework.audit import log
from casework.cases.models import Message
from casework.channels.email import machines, mime, threads
from casework.channels.email.models import Mail
from casework.channels.email.parsing import Parsed
from casework.channels.email.sending import OURS
from casework.contracts import clock
from casework.contracts.messages import MAX_CHARACTERS
from casework.handoff import triggers
from casework.understanding.scrub import scrub


def wrote(mail: mime.Part) -> bool:
    """The folder also holds our own replies, and whatever the server sends by itself."""
    automatic = mail.header("auto-submitted").lower() not in ("", "no")
    return OURS not in mail and not automatic and machines.kind(mail) == "message"


def receive(tenant_id: UUID, parsed: Parsed) -> None:
    recipients = {*parsed.mail.addresses("to"), *parsed.mail.addresses("cc")}
    # The mail that is answered decides, since one thread may hold several senders' conversations.
    earlier = [
        *threads.known(tenant_id, parsed.references[-1:]),
        *threads.known(tenant_id, parsed.references),
    ]
    found = [mail.thread for mail in earlier if mail.thread]
    thread = next((thread for thread in found if thread.address in recipients), found[0] if found else None)
    threads.remember(tenant_id, parsed, Mail.Kind.STAFF, thread)
    if thread is None:
        return
    conversation = thread.conversation
    cases = threads.mute(conversation, threads.STAFF_ANSWERED)
    if thread.address not in recipients:
        return  # passed to a colleague: a person has it, but the customer was told nothing
    words = scrub(parsed.text[: MAX_CHARACTERS + 100])[:MAX_CHARACTERS]
    message = Message.objects.create(
        tenant_id=tenant_id,
        key_id=conversation.key_id,
        conversation=conversation,
        author=Message.Author.STAFF,
        text=words or "(see the Sent folder)",
        at=clock.now(),
    )
    conversation.refresh_from_db()
    if not cases and conversation.current and not conversation.messages.filter(unread=True).exists():
        cases = [conversation.current]
    for case in cases:  # with none, the turn that opens the case files it
        case.messages.add(message)
        triggers.mark_answered(case)
        log.record(case.id, "staff.mailed", actor=threads.gateway(tenant_id), message=message.public_id)
