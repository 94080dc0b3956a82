"""A whole mail as text for staff. It is decoded first, or a card number would survive in its encoding."""

import base64
import binascii
import html
import quopri
import re
from collections.abc import Collection

from casework.channels.email import mime
from casework.channels.email.parsing import Parsed
from casework.understanding.scrub import scrub

MAX_CHARACTERS = 200_000
_BASE64 = re.compile(rb"(?m)^(?:[A-Za-z0-9+/]{20,}={0,2}\r?\n)+(?:[A-Za-z0-9+/]{2,}={0,2}\r?$)?")


def text_of(parsed: Parsed, notes: list[str], own: Collection[str] = ()) -> str:
    text = _as_it_came(parsed.raw) if parsed.problem else "\n".join(map(_part, parsed.mail.family))
    if len(text) > MAX_CHARACTERS or len(parsed.raw if parsed.problem else "") > MAX_CHARACTERS:
        notes = [*notes, "Only the start of this mail is shown. All of it is still in the mailbox."]
    return scrub("\n".join([*(f"[{note}]" for note in notes), text[:MAX_CHARACTERS]]).strip(), own)


def _part(part: mime.Part) -> str:
    names = dict.fromkeys(name.lower() for name, _ in part.raw_items())
    headers = [f"{name.title()}: {mime.readable(value)}" for name in names for value in part.raw(name)]
    content = "" if part.is_multipart() else f"[{len(part.content):,} bytes]"
    return "\n".join([*headers, "", part.text(links=True) if part.is_text else content, ""])


def _as_it_came(raw: bytes) -> str:
    """A mail whose parts are unknown: whatever looks encoded is decoded, and markup is taken out."""
    plain = _BASE64.sub(_decode, raw[:MAX_CHARACTERS])
    text = mime.decoded(quopri.decodestring(plain) if b"quoted-printable" in plain.lower() else plain)
    text = re.sub(r"=\?[\w-]+\?[bBqQ]\?\S{1,200}?\?=", lambda word: mime.readable(word[0]), text)
    return html.unescape(re.sub(r"</?[a-zA-Z][a-zA-Z0-9:]*(\s[^<>]*)?/?>", "", text))


def _decode(block: re.Match[bytes]) -> bytes:
    letters = re.sub(rb"[\s=]", b"", block[0])
    try:
        content = base64.b64decode(letters + b"==")
    except binascii.Error:
        content = b"\0"
    return b"[encoded data]\n" if b"\0" in content else content + b"\n"
