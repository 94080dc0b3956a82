"""A mail's headers and parts, within limits. Real mail breaks every rule, and mislabels its text."""

import re
from collections.abc import Iterator
from contextlib import suppress
from email import message_from_bytes, policy
from email.errors import HeaderParseError, InvalidHeaderDefect
from email.header import decode_header
from email.message import Message
from typing import Any

import webencodings

from casework.channels.email import markup
from casework.channels.email.markup import Unreadable

MAX_MEGABYTES = 36  # 25 MB of attachments, once they are encoded
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_LINES = 600_000
MAX_DEPTH = 20
MAX_PARTS = 200
MAX_HEADERS = 1_500  # of all parts together
MAX_HEADER_BYTES = 200_000  # likewise
MAX_HEADER = 4_000  # characters that are read of one
MAX_TEXT_BYTES = 2 * 1024 * 1024  # of all text parts together

_ADDRESS = re.compile(r"[a-z0-9!#$%&'*+/=?^_`{|}~.-]{1,64}@(?:[a-z0-9-]{1,63}\.){1,10}[a-z0-9-]{2,63}")
_ENCODED_WORDS = re.compile(
    r"=\?[\w*:.-]+\?[bq]\?[ ->@-~]*\?=(?:\s*=\?[\w*:.-]+\?[bq]\?[ ->@-~]*\?=)*", re.I | re.A
)


class Part(Message):
    """Stops the parser at the first part or header that is past a limit."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.depth = self.header_count = self.header_bytes = 0
        self.family: list[Part] = [self]

    def attach(self, payload: Any) -> None:
        payload.depth, payload.family = self.depth + 1, self.family
        self.family.append(payload)
        if payload.depth > MAX_DEPTH:
            raise Unreadable(f"its parts are nested more than {MAX_DEPTH} deep")
        if len(self.family) > MAX_PARTS:
            raise Unreadable(f"it has more than {MAX_PARTS} parts")
        super().attach(payload)

    def set_raw(self, name: str, value: str) -> None:
        mail = self.family[0]
        mail.header_count += 1
        mail.header_bytes += len(name) + len(value)
        too_long = len(value) > MAX_HEADER and name.lower().startswith("content-")
        if too_long or mail.header_count > MAX_HEADERS or mail.header_bytes > MAX_HEADER_BYTES:
            raise Unreadable("its headers are too many or too long")
        super().set_raw(name, value)

    def raw(self, name: str) -> list[str]:
        """Each header of this name, topmost first, on one line."""
        values = (value for key, value in self.raw_items() if key.lower() == name)
        return [" ".join(decoded(v.encode("ascii", "surrogateescape")).split()) for v in values]

    def header(self, name: str) -> str:
        return next(map(readable, self.raw(name)), "")

    def addresses(self, name: str) -> list[str]:
        """In lower case. One that mail could not be sent to, or that could be read two ways, is empty."""
        found = []
        for value in self.raw(name)[:5]:
            try:
                parsed: Any = policy.default.header_factory("to", value[:MAX_HEADER])
            except Exception:  # the standard parser fails in many ways on a malformed header
                found.append("")
                continue
            sound = len(value) <= MAX_HEADER and not any(
                isinstance(defect, InvalidHeaderDefect) for defect in parsed.defects
            )
            specs = (address.addr_spec for address in parsed.addresses)
            found += [
                s.lower() if sound and s.isascii() and _ADDRESS.fullmatch(s.lower()) else "" for s in specs
            ]
        return found

    def ids(self, name: str) -> list[str]:
        return re.findall(r"<[!-;=?-~]{1,250}>", " ".join(self.raw(name))[-MAX_HEADER:])

    @property
    def parts(self) -> list["Part"]:
        payload: Any = self.get_payload() if self.is_multipart() else []
        return list(payload)

    @property
    def content(self) -> bytes:
        payload = self.get_payload(decode=True)
        return payload if isinstance(payload, bytes) else b""

    @property
    def is_text(self) -> bool:
        return self.get_content_maintype() == "text"

    def text(self, *, links: bool = False) -> str:
        text = decoded(self.content, self.get_content_charset() or "")
        if self.get_content_subtype() == "html":
            return markup.text_of(text, links=links)
        if str(self.get_param("format")).lower() == "flowed":
            joint = "" if str(self.get_param("delsp")).lower() == "yes" else " "
            return re.sub(r"(?m)^(?!>|-- $)(.+) \n(?![>\n])", rf"\1{joint}", text)
        return text


def parse(raw: bytes) -> Part:
    if raw.count(b"\n") + raw.count(b"\r") - raw.count(b"\r\n") > MAX_LINES:
        raise Unreadable(f"it has more than {MAX_LINES:,} lines")
    mail = message_from_bytes(raw, Part)
    if not ("from" in mail or "subject" in mail or "received" in mail):
        raise Unreadable("it has no mail headers")
    if sum(len(part.content) for part in mail.family if part.is_text) > MAX_TEXT_BYTES:
        raise Unreadable(f"it has more than {MAX_TEXT_BYTES // 1024 // 1024} MB of text")
    return mail


def headers(raw: bytes) -> Part:
    """Only the headers, of a mail that may be unreadable."""
    with suppress(Unreadable):
        return message_from_bytes(re.split(rb"\r?\n\r?\n", raw[:MAX_HEADER_BYTES], maxsplit=1)[0], Part)
    return Part()


def body(part: Part) -> str:
    """What a mail program would show. Some split the text around each picture."""
    if part.get_content_type() == "multipart/alternative":
        texts = [text for text in map(body, part.parts) if text.strip()]
        # The plain version comes first, but may be only a line that says to read the HTML.
        return next((text for text in texts if len(text) * 5 >= max(map(len, texts))), "")
    if part.get_content_maintype() == "multipart":
        return "\n".join(filter(None, map(body, part.parts)))
    shown = part.get_content_type() in ("text/plain", "text/html")
    return part.text() if shown and part.get_content_disposition() != "attachment" else ""


def files(mail: Part) -> Iterator[tuple[str, bytes]]:
    """Each part that is not text, or is attached, with its name. Those of an enclosed mail count too."""
    for part in mail.family:
        if not part.is_multipart() and (not part.is_text or part.get_content_disposition() == "attachment"):
            yield readable(part.get_filename() or ""), part.content


def readable(header: str) -> str:
    """A header with its encoded words decoded, on one line."""
    header = _ENCODED_WORDS.sub(_decoded_words, header[:MAX_HEADER])
    return " ".join(header.replace("\0", "").encode(errors="replace").decode().split())


def _decoded_words(words: re.Match[str]) -> str:
    try:
        return "".join(
            decoded(part, (label or "").partition("*")[0]) for part, label in decode_header(words[0])
        )
    except HeaderParseError:
        return words[0]


def decoded(content: bytes, charset: str = "") -> str:
    """A label means what it does to a browser. Bytes that do not fit it become U+FFFD."""
    text, _ = webencodings.decode(content, webencodings.lookup(charset) or webencodings.UTF8)
    return re.sub(r"\r\n?", "\n", text.replace("\0", ""))
