"""The model investigates what no procedure settled. It asks for reads, and points at what they found."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, Field

from casework.assistant.consulting import UNREADABLE, Consultant
from casework.contracts.assurance import Assurance
from casework.contracts.knowledge import Passage
from casework.contracts.records import Payment
from casework.contracts.turn import Library
from casework.operations.reads import READS
from casework.replies import evidence
from casework.replies.evidence import Statement

MOST_CALLS, MOST_FACTS = 3, 4


class Move(BaseModel):
    read: list[Literal["invoices", "payments", "orders", "subscriptions"]] = Field(max_length=4)
    search: str
    explained_by: list[int] = Field(max_length=MOST_FACTS)
    refund: int | None


@dataclass
class Probe:
    """All of it comes from the systems of record and the library. The model only chose it."""

    facts: list[Statement] = field(default_factory=list)
    refund: Payment | None = None
    passages: list[Passage] = field(default_factory=list)


def probe(
    model: Consultant,
    tools: Sequence[str],
    library: Library,
    said: Sequence[str],
    obstacle: str,
    language: str,
) -> Probe:
    shift, result = model.shift, Probe()
    records = shift.records(model.assurance)
    tools = [tool for tool in tools if Assurance(model.assurance).meets(READS[f"read_{tool}"])]
    found: list[Statement] = []
    searched = False
    for _ in range(MOST_CALLS):
        facts = dict(enumerate(found, 1))
        move = model.ask(
            "investigate",
            Move,
            customer_said=list(said),
            obstacle=obstacle,
            can_read=tools,
            facts={number: fact.text for number, fact in facts.items()},
        )
        if move is None:
            break
        if move.search and not searched:
            searched = True
            with suppress(*UNREADABLE):
                hits = library.search(model.redactor.restore(move.search), model.settings.language)
                result.passages = [hits.answer] if hits.answer else list(hits.near)
        chosen = sorted(set(move.explained_by))
        if set(chosen) <= set(facts):
            result.facts = [facts[number] for number in chosen]
        result.refund = facts[move.refund].payment if move.refund in facts else None
        wanted = [tool for tool in tools if tool in move.read]
        if result.facts or result.refund or not wanted:
            break
        tools = [tool for tool in tools if tool not in wanted]
        records.prefetch(*wanted)
        for tool in wanted:
            with suppress(*UNREADABLE):
                found += evidence.statements(shift.workspace, language, records, tool)
    return result
