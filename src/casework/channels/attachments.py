"""Customers' images and PDFs: judged by their content, stored encrypted, and served so that nothing runs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import filetype
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from casework.cases.models import Attachment, Message
from casework.channels.rates import DAY, Limit
from casework.contracts.errors import CaseworkError
from casework.tenants import keys
from casework.understanding.scrub import scrub

MEGABYTE = 1024 * 1024
MAX_MEGABYTES = 25  # for all the files of one message together
MAX_BYTES = MAX_MEGABYTES * MEGABYTE
MAX_FILES = 20
# The chat and the API share these. Anyone can be any number of visitors, so those also have one together.
DAILY = Limit("files from this sender (100 MB a day, and each counts as 1 MB or more)", 100 * MEGABYTE, DAY)
VISITORS_DAILY = Limit("files from visitors (1 GB a day for all of them)", 1024 * MEGABYTE, DAY)
# No SVG, which can hold a script. What a browser cannot show as a plain picture is only ever downloaded.
SHOWN = frozenset({"image/png", "image/apng", "image/jpeg", "image/gif", "image/webp", "image/avif"})
ACCEPTED = SHOWN | {"image/heic", "image/tiff", "application/pdf"}


class BadAttachment(CaseworkError):
    pass


class TooMuch(BadAttachment):
    pass


@dataclass(frozen=True)
class File:
    """A file that `checked` has accepted."""

    name: str
    media_type: str
    content: bytes = field(repr=False)


def checked(name: str, content: bytes) -> File:
    """The name loses its folders, and gets the ending that the content calls for."""
    name = "".join(filter(str.isprintable, re.split(r"[/\\]", name[-500:])[-1]))
    name = scrub(name.strip(". "))[-100:] or "attachment"
    if len(content) > MAX_BYTES:
        raise TooMuch(f"{name} is too large: the most is {MAX_MEGABYTES} MB.")
    kind = filetype.guess(content) if content else None
    if kind is None or kind.mime not in ACCEPTED:
        raise BadAttachment(f"{name} is not an image or a PDF.")
    stem = re.sub(r"\.[A-Za-z]{2,5}$", "", name)
    return File(f"{stem}.{kind.extension}", kind.mime, content)


def check_together(files: Sequence[File]) -> None:
    if len(files) > MAX_FILES or sum(len(file.content) for file in files) > MAX_BYTES:
        raise TooMuch(f"One message may have {MAX_FILES} files, of {MAX_MEGABYTES} MB in all.")


def weight(files: Sequence[File]) -> int:
    """What they take of a daily limit. A small picture takes as long to read as a large one."""
    return sum(max(len(file.content), MEGABYTE) for file in files)


def store(message: Message, files: Sequence[File]) -> None:
    for position, file in enumerate(files):
        Attachment.objects.create(
            tenant_id=message.tenant_id,
            key_id=message.key_id,
            message=message,
            position=position,
            name=file.name,
            media_type=file.media_type,
            size=len(file.content),
            sealed=keys.seal(message.key_id, file.content),
        )


def response(attachment: Attachment) -> HttpResponse:
    """The caller has checked who is asking."""
    shown = attachment.media_type in SHOWN
    return _inert(attachment.content, attachment.media_type, attachment.name, download=not shown)


def text_response(text: str, name: str) -> HttpResponse:
    """A stranger's text, such as an original mail, which the browser must not take for a page."""
    return _inert(text.encode(), "text/plain; charset=utf-8", name, download=False)


def _inert(content: bytes, media_type: str, name: str, *, download: bool) -> HttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(download, name),
        "Content-Security-Policy": "sandbox; default-src 'none'; frame-ancestors 'none'",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "private, no-store",
    }
    return HttpResponse(content, content_type=media_type, headers=headers)
