"""A help desk's CSV export of past tickets."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

from casework.contracts.errors import Problem
from casework.workspace import dates, sheets

_ENDED = ("closed", "solved", "resolved")
# What help desks call each column.
COLUMNS = sheets.Columns(
    ("id", "closed"),
    {
        "id": ("id", "ticket", "ticket id", "ticket number", "conversation id", "number"),
        "customer": ("customer", "customer id", "external id", "requester external id"),
        "email": ("email", "customer email", "requester email", "contact email", "email address"),
        "closed": [
            "closed",
            *(f"{end} {when}" for when in ("at", "time", "date", "datetime", "on") for end in _ENDED),
            *(f"date {end}" for end in _ENDED),
        ],
        "status": ("status", "ticket status", "state"),
        "subject": ("subject", "title"),
        "text": ("text", "description", "message", "body"),
        "note": ("note", "notes", "resolution", "last reply", "latest comment"),
        "order": ("order", "order id", "order number"),
    },
    otherwise={"closed": ("date",)},
)
MAX_CHARACTERS = 131_072  # of a text or a note
_OPEN = re.compile(r"new|(re-?)?open(ed)?|pending.*|(on.)?hold|waiting.*|snoozed|active|in.progress")
_IDS = ("id", "customer", "order")
_NOTHING = re.compile(r"-+|n/?a|nan|null|none|#(n/a|[a-z/0]+[!?])", re.IGNORECASE)
_REFORMATTED = re.compile(r"\d([.,]\d+)?E\+\d+|\d{1,3}([., ]\d{3})+", re.IGNORECASE)


@dataclass(frozen=True)
class Ticket:
    line: int
    id: str
    customer: str
    email: str
    closed: datetime
    text: str
    note: str
    order: str


def read(
    content: str,
    file: str,
    *,
    day_first: bool | None,
    zone: tzinfo = UTC,
    still_open: list[int] | None = None,
) -> tuple[list[Ticket], list[Problem]]:
    """The rows that can be used, and what is wrong with the bad ones. `still_open` gets the others' lines."""
    problems: list[Problem] = []
    rows = []
    for line, row in sheets.rows(content, file, COLUMNS, problems=problems, resume=True):
        if not _is_open(row):
            rows.append((line, row))
        elif still_open is not None:
            still_open.append(line)
    if day_first is None:
        cells = [(line, row.get("closed", "")) for line, row in rows]
        day_first = dates.day_comes_first(cells, file, "give --day-first or --month-first")
    tickets = []
    for line, row in rows:
        try:
            tickets.append(_ticket(line, row, day_first, zone))
        except _BadRow as error:
            problems.append(Problem(file, line, str(error)))
    return tickets, sorted(problems, key=lambda problem: problem.line)


class _BadRow(Exception):
    """With its cause."""


def _is_open(row: dict[str, str]) -> bool:
    """One that was opened again still has the date on which it was first solved."""
    status = row.get("status", "").casefold()
    never_ended = not _identifier(row.get("closed", "")) and status not in _ENDED
    is_a_ticket = re.search(r"\d", row.get("id", "")) and row.keys() & {
        "customer",
        "email",
    }  # not a row of totals
    return bool(_OPEN.fullmatch(status) or (never_ended and is_a_ticket))


def _ticket(line: int, row: dict[str, str], day_first: bool, zone: tzinfo) -> Ticket:
    row = {
        name: cell for name, cell in (row | {n: _identifier(row.get(n, "")) for n in _IDS}).items() if cell
    }
    ids = [row.get(name, "") for name in _IDS]
    if cause := COLUMNS.missing_from(row):
        raise _BadRow(cause)
    try:
        closed = dates.moment(row["closed"], day_first, zone)
    except dates.UnknownZone as name:
        raise _BadRow(
            f"{name} is not the name of one time zone: give --time-zone, like America/Chicago"
        ) from None
    if closed is None:
        raise _BadRow(f"{row['closed'][:40]!r} is not a whole date: {dates.REMEDY}")
    if changed := next(filter(_REFORMATTED.fullmatch, ids), None):
        raise _BadRow(f"a spreadsheet has turned an id into {changed}: import the help desk's own file")
    if not row.keys() & {"customer", "email"}:
        raise _BadRow("it has neither a customer nor an email")
    if any(len(id) > 100 for id in ids):
        raise _BadRow("an id is longer than 100 characters")
    if long := [name for name in ("subject", "text", "note") if len(row.get(name, "")) > MAX_CHARACTERS]:
        raise _BadRow(f"the {long[0]} is longer than {MAX_CHARACTERS:,} characters: shorten it")
    said = "\n".join(filter(None, (row.get("subject"), row.get("text"))))
    rest = {name: row.get(name, "") for name in ("id", "customer", "email", "note", "order")}
    return Ticket(line=line, closed=closed, text=said, **rest)


def _identifier(cell: str) -> str:
    """Or every ticket with "n/a" for a customer would be one customer's, and 1001.0 would be no order."""
    text = unicodedata.normalize("NFKC", cell)
    return "" if _NOTHING.fullmatch(text) else re.sub(r"^(\d+)[.,]00?$", r"\1", text)
