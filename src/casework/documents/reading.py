"""Reading the files of unread messages: in the worker, outside any transaction, and within a time."""

import json
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from typing import Any

from casework.cases.models import Attachment, Message
from casework.contracts.documents import Scan
from casework.documents import claims, extracting
from casework.operations.shift import Shift
from casework.operations.wave import leave_database
from casework.telemetry import tracing

logger = logging.getLogger(__name__)

SECONDS = 10.0  # for one file
# A reply does not wait for a whole album. After this long, each further file is only opened.
SECONDS_FOR_ALL, SECONDS_TO_OPEN = 20.0, 3.0
SECONDS_AT_MOST = 40.0  # and after this long none is, or the turn would be taken for hung
NOT_OPENED = "It was not read, because other files took all the time."
NO_OCR = "Pictures and scanned pages were not read: that needs the extra casework[ocr]."
NO_TIME = "Its pictures were not read, because the files before it took all the time."
STOPPED = "It was not read, or not to its end: reading was stopped after {:g} seconds."
DAMAGED = "It is damaged, or too large to open, so not all of it was read."

_AT_ONCE = threading.BoundedSemaphore(2)  # children of this process, each of which may take 500 MB


def read_all(shift: Shift, messages: Sequence[Message]) -> list[str]:
    """Returns the ids of their files. Each is stored as it is read, so a crash does not start them over."""
    if not any(message.has_files for message in messages):
        return []
    files = list(Attachment.objects.filter(message__in=messages))
    for file in (file for file in files if file.scan is None):
        began = time.monotonic()
        file.scan = _in_time(file, since=began - shift.seconds_on_files)
        shift.seconds_on_files += time.monotonic() - began
        with shift.lease.write():
            file.save(update_fields=["scan"])
    return [str(file.id) for file in files]


def _in_time(file: Attachment, since: float) -> Scan:
    """The wait for other turns' files counts too."""
    unopened = Scan(note=NOT_OPENED, is_photo=_is_picture(file.media_type))
    if (left := SECONDS_AT_MOST - (time.monotonic() - since)) <= 0:
        return unopened
    content = file.content
    leave_database()
    if not _AT_ONCE.acquire(timeout=left):
        return unopened
    try:
        with tracing.span("attachment", media_type=file.media_type):
            return read(content, file.media_type, hurried=time.monotonic() - since > SECONDS_FOR_ALL)
    finally:
        _AT_ONCE.release()


def _is_picture(media_type: str) -> bool:
    """One that there was no time to open counts as a photo: a busy machine is not the customer's fault."""
    return media_type.startswith("image/")


def read(content: bytes, media_type: str, *, hurried: bool = False) -> Scan:
    """Whatever goes wrong, what was read until then is kept, with a note."""
    seconds = SECONDS_TO_OPEN if hurried else SECONDS
    no_ocr = NO_OCR if not extracting.reads_pictures() else NO_TIME if hurried else ""
    command = [sys.executable, "-P", "-m", extracting.__name__, media_type, str(seconds + 1), no_ocr]
    # The child is given none of the worker's secrets.
    environment = {name: os.environ[name] for name in ("PYTHONPATH", "LD_LIBRARY_PATH") if name in os.environ}
    environment["OPENBLAS_NUM_THREADS"] = "1"
    try:
        ended = subprocess.run(command, input=content, capture_output=True, timeout=seconds, env=environment)
        printed, status = ended.stdout, ended.returncode
    except subprocess.TimeoutExpired as expired:
        printed, status = expired.stdout or b"", -signal.SIGALRM
    late = status == -signal.SIGALRM  # on a busy machine, the child's own alarm may come first
    note = STOPPED.format(seconds) if late else DAMAGED if status else ""
    if note == DAMAGED:
        kind = ended.stderr.strip().rpartition(b"\n")[2].partition(b":")[0]  # the rest may quote the file
        logger.warning("A file could not be read: status %s, %r", status, kind[:80])
    found: list[dict[str, Any]] = [
        json.loads(line) for line in printed.split(b"\n")[:-1] if line[:2] == b'{"'
    ]
    notes = filter(None, [*(one.get("note") for one in found), note])
    scan = claims.find("\n".join(one["text"] for one in found if "text" in one))
    sizes = [one["is_photo"] for one in found if "is_photo" in one]
    is_photo = any(sizes) if sizes else late and _is_picture(media_type)
    return scan.model_copy(update={"is_photo": is_photo, "note": " ".join(notes)})
