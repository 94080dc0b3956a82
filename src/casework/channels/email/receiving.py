"""What becomes of a mail in the inbox."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from casework.channels import attachments, intake
from casework.channels.email import loops, machines, mime, originals, parsing, read_backs, threads
from casework.channels.email.models import CHANNEL, Mail, Original, Thread
from casework.channels.email.parsing import Parsed
from casework.channels.email.senders import Sender
from casework.contracts.assurance import Assurance
from casework.contracts.messages import MAX_CHARACTERS
from casework.understanding.quotes import FORWARD
from casework.understanding.scrub import scrub
from casework.workspace.mailbox import Email

MAX_REFERENCES = 20


@dataclass(frozen=True)
class Letter:
    """A person's mail, ready to be stored. `mute` says why only a person may answer it, if so."""

    parsed: Parsed
    sender: Sender
    arrived: datetime
    subject: str
    text: str
    own: list[str]  # the sender's references, where one may be taken for a card
    files: list[attachments.File]
    original: str
    mute: str


def letter(parsed: Parsed, sender: Sender, arrived: datetime, own: list[str], settings: Email) -> Letter:
    """The slow part, which needs no transaction."""
    files, notes, too_much = _files(parsed)
    subject, words = subject_and_words(parsed, own)
    if files and parsed.references and not parsed.text and not FORWARD.match(subject):
        words = ""  # a reply's subject is the old request, which a photo does not make again
    mute = _unanswerable(parsed, sender, settings)
    if len(words) > MAX_CHARACTERS:
        mute = f"This mail is longer than {MAX_CHARACTERS:,} characters: read the original."
        words = scrub(words[: MAX_CHARACTERS + 100], own)[:MAX_CHARACTERS]
    if notes and not parsed.text:
        mute = mute or "This mail has no words outside a file that cannot be read: the mailbox has it."
    if "\ufffd" in parsed.text:
        mute = mute or "This mail is not in the character set that it names, so some letters are lost."
    if too_much:
        mute = "This mail's files are too large or too many to keep: the mailbox has them."
    if not words and not files:
        words, mute = "(no text)", mute or "This mail has no words in it: look at the original."
    words, original = map(read_backs.without_links, (words, originals.text_of(parsed, notes, own)))
    return Letter(parsed, sender, arrived, subject, words, own, files, original, mute)


def subject_and_words(parsed: Parsed, own: Collection[str] = ()) -> tuple[str, str]:
    subject = scrub(parsed.subject, own)[:200]
    # A first mail may say it all in its subject, and a forward's says that what follows is passed on.
    first = FORWARD.match(subject) or not (parsed.references or parsing.REPLY.match(subject) or parsed.form)
    words = parsed.text
    if (first or not words) and subject.casefold() not in words.casefold():
        words = f"{subject}\n\n{words}".strip()
    return subject, words


def _files(parsed: Parsed) -> tuple[list[attachments.File], list[str], bool]:
    """Those that can be kept, a note on each of the others, and whether a limit was the cause."""
    kept: list[attachments.File] = []
    notes, too_much = [], False
    for name, content in () if parsed.problem else mime.files(parsed.mail):
        try:
            file = attachments.checked(name, content)
            attachments.check_together([*kept, file])
            kept.append(file)
        except attachments.BadAttachment as error:
            notes.append(f"A file was left in the mailbox. {error}")
            too_much |= isinstance(error, attachments.TooMuch)
    return kept, notes, too_much


def _unanswerable(parsed: Parsed, sender: Sender, settings: Email) -> str:
    if parsed.problem:
        return f"This mail could not be read, because {parsed.problem}: look at the original."
    if not sender.address:
        return "This mail does not name one address to answer: look at the original."
    if sender.address in (settings.address, *settings.aliases, *(relay.address for relay in settings.relays)):
        return "This mail came from our own address, so an answer could start a loop."
    if not sender.relayed and machines.is_bulk(parsed.mail):
        return "This mail came from a list or a program, so an answer could start a loop."
    return ""


def receive(tenant_id: UUID, letter: Letter, customer_id: str, settings: Email, *, mute: str) -> None:
    """`customer_id` is that of the checked sender, if any. `mute` is the mailbox's reason not to answer."""
    parsed, address = letter.parsed, letter.sender.address
    earlier = threads.known(tenant_id, parsed.references)
    thread = next(
        (m.thread for m in earlier if m.thread and _is_theirs(m.thread, address, customer_id)), None
    )
    mute = (
        letter.mute
        or mute
        or loops.suspicion(tenant_id, address, parsed.text, letter.arrived, cap=settings.replies_per_day)
    )
    if thread is None:
        if any(mail.kind == Mail.Kind.STAFF for mail in earlier):
            mute = mute or threads.STAFF_ANSWERED
        conversation = intake.start_conversation(
            tenant_id, channel=CHANNEL, assurance=Assurance.EMAIL_MATCH, customer_id=customer_id
        )
        thread = threads.start(conversation, address, letter.subject)
    conversation = thread.conversation
    if mute:
        threads.mute(conversation, mute)
    elif conversation.muted:
        threads.unmute_if_done(conversation)

    message = intake.receive(conversation, letter.text, files=letter.files, own=letter.own)
    read_backs.note(parsed, message)
    Original.objects.create(tenant_id=tenant_id, key_id=message.key_id, message=message, text=letter.original)
    threads.remember(tenant_id, parsed, Mail.Kind.CUSTOMER, thread, letter.arrived)
    ids = [*parsed.references, *([parsed.id] if parsed.id else [])]
    thread.references = [*ids[:1], *ids[1:][1 - MAX_REFERENCES :]]
    thread.subject = letter.subject
    thread.save(update_fields=["references", "subject"])


def _is_theirs(thread: Thread, address: str, customer_id: str) -> bool:
    """Another address, or the same one without its checks, gets a conversation of its own."""
    return bool(address) and (thread.address, thread.conversation.contact.customer_id) == (
        address,
        customer_id,
    )
