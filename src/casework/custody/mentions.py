"""Where a person is written of. Words are sealed and have no index, so all of them are read."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from casework.cases.models import Case, Message, folded, subject_number
from casework.channels.email.models import Original
from casework.handoff.models import Note
from casework.tenants import keys
from casework.workspace import releases

BATCH = 2_000
SHORTEST = 3  # anything shorter would be found in everyone's words


@dataclass(frozen=True)
class Marks:
    """What shows that words are about a person: an address, or their name and one of their orders."""

    addresses: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    orders: frozenset[str] = frozenset()


def of(tenant_id: UUID, marks: Marks, since: datetime | None = None) -> dict[UUID, set[str]]:
    """The contacts in whose cases or conversations the person comes up, each with those cases' references."""
    # Every mail names the business's own address, and a test customer may have it on file.
    mailbox = releases.current(tenant_id).config.email
    ours = {mailbox.address, *mailbox.aliases} if mailbox else set()
    wanted = {"address": marks.addresses - ours, "name": marks.names, "order": as_typed(marks.orders)}
    return {
        contact: {case for cases in seen.values() for case in cases}
        for contact, seen in _found(tenant_id, wanted, since).items()
        if "address" in seen or {"name", "order"} <= seen.keys()
    }


def as_typed(orders: Collection[str]) -> set[str]:
    """ORD-1042, and 1042."""
    return {*orders, *(number for number in map(subject_number, orders) if re.search(r"\d", number))}


def cases_with(tenant_id: UUID, text: str) -> set[str]:
    found = _found(tenant_id, {"text": [text]}, None)
    return {case for seen in found.values() for case in seen["text"]}


def _found(
    tenant_id: UUID, wanted: Mapping[str, Collection[str]], since: datetime | None
) -> dict[UUID, dict[str, set[str]]]:
    patterns = {kind: pattern for kind, some in wanted.items() if (pattern := _any_of(some))}
    found: defaultdict[UUID, dict[str, set[str]]] = defaultdict(dict)
    for contact, case, text in _texts(tenant_id, since) if patterns else ():
        plain = folded(text)
        for kind, pattern in patterns.items():
            if pattern.search(plain):
                found[contact].setdefault(kind, set()).update([case] if case else [])
    return found


def _any_of(values: Collection[str]) -> re.Pattern[str] | None:
    """Whole, so that ana@example.com is in neither diana@example.com nor ana@example.com.au."""
    options = [
        (r"(?<![\w+-])(?<!\w\.){}(?![\w-]|\.\w)" if "@" in value else r"(?<!\w){}(?!\w)").format(
            r"\s+".join(map(re.escape, folded(value).split()))
        )
        for value in values
        if len(value.strip()) >= SHORTEST
    ]
    return re.compile("|".join(options)) if options else None


def _texts(tenant_id: UUID, since: datetime | None) -> Iterator[tuple[UUID, str | None, str]]:
    def recent(moment: str) -> Q:
        return Q(**{f"{moment}__gte": since}) if since else Q()

    messages, notes = Message.of(tenant_id).filter(recent("at")), Note.of(tenant_id).filter(recent("at"))
    mails = Original.of(tenant_id).filter(recent("message__at"))
    yield from _opened(messages, "conversation__contact", "cases__reference", "text")
    yield from _opened(mails, "message__conversation__contact", "message__cases__reference", "text")
    yield from _opened(notes, "case__contact", "case__reference", "text")
    tickets = Case.of(tenant_id).filter(recent("closed_at"), imported=True)
    for contact, case, subject, kept in _opened(tickets, "contact", "reference", "subject", "notes"):
        yield (
            contact,
            case,
            "\n".join([subject, kept.request.text, kept.summary, *kept.request.entities.emails]),
        )


def _opened(rows: QuerySet[Any], *fields: str) -> Iterator[Any]:
    rest = rows.order_by("pk")
    while batch := dict(rest.values_list("pk", "key")[:BATCH]):
        keys.load(batch.values())
        yield from rest.filter(pk__lte=max(batch)).values_list(*fields)
        rest = rows.order_by("pk").filter(pk__gt=max(batch))
