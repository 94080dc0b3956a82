"""The secret of a read-back: how a mail carries it out, and how a reply brings it back."""

import re

from casework.cases.models import Message
from casework.channels.email.parsing import Parsed
from casework.contracts.messages import LINK
from casework.contracts.ports import Outgoing
from casework.identity import challenges
from casework.understanding.quotes import FORWARD

_IN_ID = re.compile(r"<yes\.(\w+)@")
_IN_LINK = re.compile(r"(?:/|%2F)confirm(?:/|%2F)([\w-]{43})")  # a mail filter may have wrapped the link


def text(message: Outgoing) -> str:
    """As the customer alone gets it."""
    return message.text.replace(LINK, challenges.link(message.secret))


def message_id(secret: str, domain: str) -> str:
    """Servers log a Message-ID, so the secret stands there in a form that opens no link."""
    return f"<yes.{challenges.mark(secret)}@{domain}>"


def note(parsed: Parsed, message: Message) -> None:
    """The quoted link serves where a server has replaced the Message-ID. A forward answers nothing."""
    parent = "".join(parsed.mail.ids("in-reply-to")[:1])
    if parent and not FORWARD.match(parsed.subject):
        quoted = map(challenges.mark, _IN_LINK.findall(parsed.body)[:1])
        if marks := [*_IN_ID.findall(parent), *quoted]:
            challenges.note_reply(message, marks)


def without_links(text: str) -> str:
    """For what staff read of a mail."""
    return _IN_LINK.sub("/confirm/…", text)
