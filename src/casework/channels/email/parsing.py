"""The production parser. It never fails: a mail that it cannot read comes back with a `problem`."""

import logging
import re
from dataclasses import dataclass

from casework.channels.email import machines, mime
from casework.channels.email.markup import Unreadable
from casework.understanding import letters, quotes

logger = logging.getLogger(__name__)

MAX_CHARACTERS = 200_000  # that are searched for new words
REPLY = re.compile(r"(\[[^\]]*\] ?)?(re|aw|sv|antw|res|odp|r|回复|答复)(\[\d+\])? ?[:：]", re.I)
_SEALED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_WINMAIL = b"\x78\x9f\x3e\x22"
_UNSHOWN = ("application/ms-tnef", "application/vnd.ms-tnef", "message/rfc822", "text/rtf", "text/enriched")


@dataclass(frozen=True)
class Parsed:
    raw: bytes
    mail: mime.Part  # only its headers, if there is a problem
    kind: machines.Kind
    body: str = ""
    text: str = ""  # the sender's new words
    problem: str = ""
    form: bool = False  # a site sent it for a visitor, and `text` is what they typed as their message

    @property
    def subject(self) -> str:
        return self.mail.header("subject")

    @property
    def id(self) -> str:
        return next(iter(self.mail.ids("message-id")), "")

    @property
    def references(self) -> list[str]:
        """The ids of the mails before it in its thread, oldest first."""
        parent = self.mail.ids("in-reply-to")[:1]
        return [*(earlier for earlier in self.mail.ids("references") if earlier not in parent), *parent]


def parse(raw: bytes, *, size: int = 0) -> Parsed:
    """`size` is the whole mail's, where `raw` is only its start."""
    raw = raw.removeprefix(b"\xef\xbb\xbf").lstrip(b"\r\n")
    try:
        if max(size, len(raw)) > mime.MAX_BYTES:
            raise Unreadable(f"it is larger than {mime.MAX_MEGABYTES} MB")
        return _read(raw)
    except Unreadable as error:
        return unreadable(raw, str(error))
    except Exception:
        logger.exception("A mail broke the parser")
        return unreadable(raw, "it is malformed")


def unreadable(raw: bytes, problem: str) -> Parsed:
    headers = mime.headers(raw)
    return Parsed(raw, headers, machines.kind(headers), problem=problem)


def _read(raw: bytes) -> Parsed:
    mail = mime.parse(raw)
    kind, body, subject = machines.kind(mail), mime.body(mail), mail.header("subject")
    if kind == "message" and not body.strip():
        if mail.get_content_type() in _SEALED:
            raise Unreadable("it is encrypted")
        if any(part.get_content_maintype() == "multipart" and not part.parts for part in mail.family):
            raise Unreadable("its parts cannot be told apart")
        for part in mail.family:
            if part.get_content_type() in _UNSHOWN or part.content.startswith(_WINMAIL):
                raise Unreadable("its words are packed in a file, such as Outlook's winmail.dat")
    reply = bool(REPLY.match(subject) or mail.ids("in-reply-to"))
    text = quotes.new_words(body[:MAX_CHARACTERS], reply=reply, forward=bool(quotes.FORWARD.match(subject)))
    if kind == "message" and letters.is_reaction(text):  # Outlook's has no mark but its words
        kind = "auto_reply"
    typed = letters.without_form(text) if machines.from_a_form(mail) else text
    return Parsed(raw, mail, kind, body, typed, form=typed != text)
