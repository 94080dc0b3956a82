"""Loading past tickets as history, so that an old promise is found."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, partial
from uuid import UUID

from casework.cases import history
from casework.cases.models import Case
from casework.contracts.errors import Problem
from casework.contracts.ports import Unavailable
from casework.identity import senders
from casework.tenants.actors import Actor
from casework.understanding.entities import find_entities
from casework.understanding.scrub import scrub
from casework.understanding.triager import triager
from casework.workspace import releases
from casework.workspace.tickets import Ticket

UNSURE = "(not sure)"


@dataclass
class Report:
    loaded: int = 0
    known: int = 0  # loaded before
    intents: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)


def load(tickets: Iterable[Ticket], file: str, *, actor: Actor) -> Report:
    report, reader = Report(), triager(releases.current(actor.tenant_id))
    known = set(Case.of(actor.tenant_id).filter(imported=True).values_list("reference", flat=True))
    owner = cache(partial(_owner, actor.tenant_id))
    for ticket in tickets:
        if ticket.text:
            reading = reader.read([ticket.text])
            report.intents[reading.intent if reading.confident else UNSURE] += 1
        if ticket.id in known:
            report.known += 1
            continue
        try:
            customer_id, address = owner(ticket.customer, ticket.email)
            cause = "no one customer has this address"
        except Unavailable as error:
            customer_id, cause = "", f"its address could not be looked up ({error}): import the file again"
        if not customer_id:
            report.problems.append(Problem(file, ticket.line, cause))
            continue
        asked, note = (scrub(words, [ticket.order]) for words in (ticket.text, ticket.note))
        named = find_entities(f"{asked}\n{note}").references
        history.import_case(
            ticket.id,
            customer_id=customer_id,
            subject=ticket.order or (named[0][:100] if named else ""),
            closed_at=ticket.closed,
            note=note,
            asked=asked,
            address=address,
            actor=actor,
        )
        known.add(ticket.id)
        report.loaded += 1
    return report


def _owner(tenant_id: UUID, customer: str, email: str) -> tuple[str, str]:
    """Whose ticket it is. Where the store knows nobody, also its address, by which erasure finds it.

    Many help desks put a name, or a number of their own, in the column for the customer.
    """
    if customer and (not email or senders.on_file(tenant_id, customer)):
        return customer, ""
    known = senders.customer_for(tenant_id, email)
    return (known, "") if known else (customer, email)
