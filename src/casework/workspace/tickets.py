"""A help desk's CSV export of past tickets."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime

from casework.contracts.errors import Problem
from casework.workspace import dates, sheets

# What help desks call each column.
COLUMNS = {
    "id": ("id", "ticket", "ticket id", "ticket number", "conversation id", "number"),
    "customer": ("customer", "customer id", "external id", "requester external id"),
    "email": ("email", "customer email", "requester email", "contact email"),
    "closed": ("closed", "closed at", "solved at", "resolved at", "resolved time", "closed time", "date"),
    "subject": ("subject", "title"),
    "text": ("text", "description", "message", "body"),
    "note": ("note", "notes", "resolution", "last reply", "latest comment"),
    "order": ("order", "order id", "order number"),
}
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


def read(content: str, file: str, *, day_first: bool | None) -> tuple[list[Ticket], list[Problem]]:
    """The rows that can be used, and what is wrong with each of the others."""
    problems: list[Problem] = []
    rows = list(sheets.rows(content, file, "id", "closed", names=COLUMNS, problems=problems))
    if day_first is None:
        cells = [(line, row["closed"]) for line, row in rows]
        day_first = dates.day_comes_first(cells, file, "give --day-first or --month-first")
    tickets = []
    for line, row in rows:
        closed = dates.moment(row["closed"], day_first)
        row |= {name: _identifier(row.get(name, "")) for name in _IDS}
        if closed is None:
            problems.append(Problem(file, line, f"{row['closed']!r} is not a whole date: {dates.REMEDY}"))
        elif not row["id"]:
            problems.append(Problem(file, line, "the id is missing: fill it in, or delete the row"))
        elif changed := next(filter(_REFORMATTED.fullmatch, (row[name] for name in _IDS)), None):
            cause = f"a spreadsheet has turned an id into {changed}: import the help desk's own file"
            problems.append(Problem(file, line, cause))
        elif not (row["customer"] or row.get("email")):
            problems.append(Problem(file, line, "it has neither a customer nor an email"))
        elif any(len(row[name]) > 100 for name in _IDS):
            problems.append(Problem(file, line, "an id is longer than 100 characters"))
        else:
            said = "\n".join(filter(None, (row.get("subject"), row.get("text"))))
            rest = {name: row.get(name, "") for name in ("id", "customer", "email", "note", "order")}
            tickets.append(Ticket(line=line, closed=closed, text=said, **rest))
    return tickets, problems


def _identifier(cell: str) -> str:
    """Or every ticket with "n/a" for a customer would be one customer's, and 1001.0 would be no order."""
    text = unicodedata.normalize("NFKC", cell)
    return "" if _NOTHING.fullmatch(text) else re.sub(r"^(\d+)[.,]00?$", r"\1", text)
