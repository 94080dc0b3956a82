"""The log of a server or worker: one JSON object a line, with no personal data."""

import errno
import json
import logging
import re
import traceback
from datetime import UTC, datetime

import psycopg
from opentelemetry import trace
from procrastinate.utils import causes

from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Unavailable

# Any other error may quote a row, a message or a provider's answer, so only its kind and place are logged.
_OUR_WORDS = (CaseworkError, Unavailable)
# Even ours can pass on what a mail server said of a recipient.
_ADDRESS = re.compile(r"[^\s<>'\"]+@[^\s<>'\"]+")


def no_fault_of_ours(error: BaseException) -> str:
    """What to say, where the machine is the cause and a traceback would only hide that."""
    for cause in causes(error):
        if isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT):
            return "The disk is full: make some room."
        if isinstance(cause, psycopg.errors.DiskFull):
            return "The database's disk is full: make some room."
    # PostgreSQL stops when it has no room for its write-ahead log.
    faults = [cause for cause in causes(error) if isinstance(cause, psycopg.OperationalError)]
    if faults and all((fault.sqlstate or "08").startswith(("08", "57P")) for fault in faults):
        return "The database does not answer: check that it is running, and that its disk has room."
    return ""


def without_needless_traceback(record: logging.LogRecord) -> bool:
    if record.exc_info and record.exc_info[1] and (cause := no_fault_of_ours(record.exc_info[1])):
        record.msg, record.args = f"{_message(record)}. {cause}", ()
        record.exc_info = record.exc_text = None
        record.name = "casework"  # its words are now fit to be logged as they are
    return True


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _ADDRESS.sub("[address]", _message(record)),
        }
        if (context := trace.get_current_span().get_span_context()).is_valid:
            line["trace_id"] = trace.format_trace_id(context.trace_id)
        if record.exc_info and record.exc_info[1]:
            line["errors"] = [_described(error) for error in causes(record.exc_info[1])]
        return json.dumps(line)


def _message(record: logging.LogRecord) -> str:
    # After their first line, these go on to quote the value or the error that they are about.
    if record.name in ("asyncio", "py.warnings"):
        return record.getMessage().partition("\n")[0]
    if not record.name.startswith(("django.request", "django.security")):
        return record.getMessage()
    # These quote the request, whose path can hold a secret. Its route cannot.
    match = getattr(getattr(record, "request", None), "resolver_match", None)
    return f"A request was answered {getattr(record, 'status_code', 500)} at /{match.route if match else '…'}"


def _described(error: BaseException) -> dict[str, object]:
    frames = traceback.extract_tb(error.__traceback__)
    return {
        "type": f"{type(error).__module__}.{type(error).__qualname__}",
        "message": _ADDRESS.sub("[address]", str(error)) if isinstance(error, _OUR_WORDS) else None,
        "stack": [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames],
    }


def write_json() -> None:
    logging.captureWarnings(True)
    for handler in logging.getLogger().handlers:
        handler.setFormatter(JsonLines())
