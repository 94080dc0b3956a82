"""Running any tool by hand. Its form comes from its contract, and the call is validated like the agent's."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, get_args, get_origin
from urllib.parse import urlencode
from uuid import UUID

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render
from pydantic import ValidationError

from casework.audit import log
from casework.cases.leases import Lease
from casework.cases.models import Case
from casework.console import access
from casework.console.access import Done, Request
from casework.console.actions import confirmed, field, money, show
from casework.console.wording import words
from casework.contracts import clock
from casework.contracts.accounts import Account
from casework.contracts.assurance import Assurance
from casework.contracts.errors import CaseworkError
from casework.contracts.money import Money
from casework.contracts.ports import Unavailable
from casework.contracts.reads import Stopped
from casework.contracts.records import Invoice, Order
from casework.contracts.tools import Blocked, Tool
from casework.contracts.turn import Subject
from casework.handoff import desk, facts
from casework.operations.reads import Reader, UnknownCustomer
from casework.operations.shift import Shift
from casework.workspace import releases

MOST_BILLS = 10
_UNREADABLE = "This customer's records cannot be read at the moment."


@dataclass(frozen=True)
class Offer:
    """One of the customer's records, with the tools that fit it."""

    sentences: list[str]
    links: list[tuple[str, str]]  # a label, and the query that fills in the tool's form


def _title(tool: type[Tool]) -> str:
    return tool.contract.title or words(tool.contract.name)


def _label(tool: type[Tool], name: str) -> str:
    return (name in tool.model_fields and tool.model_fields[name].title) or words(name)


def _offers(records: Reader, tools: Collection[type[Tool]]) -> list[Offer]:
    records.prefetch("customer", "orders", "payments", "subscriptions", "invoices")
    bills: list[Order | Invoice] = [*records.orders()[:MOST_BILLS], *records.invoices()[:MOST_BILLS]]
    held: list[Subject] = [Account.of(bill, records.payments()) for bill in bills]
    held += [*records.subscriptions(), records.customer()]
    return [
        Offer(
            [fact.fact for fact in facts.about(record)],
            [
                (form.label or _title(tool), urlencode({"tool": tool.contract.name, **form.values}))
                for tool in sorted(tools, key=lambda tool: (tool.contract.confirm, len(tool.model_fields)))
                for form in tool.forms_for(record, records)
            ],
        )
        for record in held
    ]


def _columns(shape: Any) -> list[str]:
    """The fields of one row, for an argument that is a list of records."""
    return list(getattr(get_args(shape)[0], "model_fields", ())) if get_origin(shape) is tuple else []


def _inputs(tool: type[Tool], request: Request) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "label": _label(tool, name),
            "columns": ", ".join(words(column).lower() for column in _columns(info.annotation)),
            "value": request.GET.get(
                name, f"{clock.now():%Y-%m-%dT%H:%M:%SZ}" if info.annotation is datetime else ""
            ),
        }
        for name, info in tool.model_fields.items()
        if info.json_schema_extra != {"console": False}
    ]


def _call(tool: type[Tool], request: Request) -> Tool:
    arguments: dict[str, object] = {}
    for name, info in tool.model_fields.items():
        text = field(request, name)
        if info.annotation is Money:
            arguments[name] = money(text)
        elif columns := _columns(info.annotation):
            rows = [row.split(",", len(columns) - 1) for row in text.splitlines() if row.strip()]
            arguments[name] = [dict(zip(columns, map(str.strip, row), strict=False)) for row in rows]
        elif text or info.json_schema_extra == {"blank": True}:
            arguments[name] = text
    try:
        call = tool.model_validate(arguments)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0]) if problem["loc"] else tool.contract.name
        raise CaseworkError(f"{_label(tool, name)}: {problem['msg'].lower()}.") from None
    if max(len(call.subject), len(call.target)) > 255:
        raise CaseworkError("That id is too long to be one.")
    return call


def _entailed(call: Tool, case_id: UUID, request: Request) -> Sequence[Tool]:
    shift, _ = desk.looking(case_id, request.actor)
    if field(request, "alone") or not shift.contact.customer_id:
        return ()
    try:
        return call.entailed_calls(shift.records(Assurance.AUTHENTICATED))
    except Blocked as blocked:
        why = blocked.code.replace("_", " ")
        raise CaseworkError(
            f"Casework cannot tell what this leaves owed ({why}). Tick “Only this”, and settle that yourself."
        ) from None
    except (Unavailable, Stopped, UnknownCustomer):
        raise CaseworkError(_UNREADABLE) from None


@access.page(access.CASE_WORKER)
def choose(request: Request, case_id: UUID) -> HttpResponse:
    case = Case.of(request.actor.tenant_id).select_related("contact").get(id=case_id)
    tools = releases.current(case.tenant_id).catalogue.tools
    context: dict[str, Any] = {"case": case, "tools": sorted(tools)}
    if not case.contact.customer_id:
        context["trouble"] = "Nothing can be done to an account until its customer is known."
    elif tool := tools.get(request.GET.get("tool", "")):
        context |= {
            "tool": tool.contract,
            "title": _title(tool),
            "entails": tool.entailed_calls is not Tool.entailed_calls,
            "inputs": _inputs(tool, request),
        }
    else:
        with transaction.atomic():
            log.record(case.id, "records.viewed", actor=request.actor)
        records = Shift(Lease(case.contact, request.actor)).records(Assurance.AUTHENTICATED)
        try:
            context["offers"] = _offers(records, tools.values())
        except (Unavailable, Stopped, UnknownCustomer):
            context["trouble"] = _UNREADABLE
    return render(request, "console/tools.html", context)


@access.action(access.CASE_WORKER)
def run(request: Request, case_id: UUID) -> Done:
    case = Case.of(request.actor.tenant_id).only("id").get(id=case_id)
    if not (tool := releases.current(request.actor.tenant_id).catalogue.tools.get(field(request, "tool"))):
        raise CaseworkError("There is no such tool.")
    calls = [call := _call(tool, request), *_entailed(call, case.id, request)]
    desk.run_tools(case.id, calls, confirmed=confirmed(request), actor=request.actor)
    proposed = ", then ".join(call.describe() for call in calls)
    return Done(f"Proposed: {proposed}. It runs if validation and the rules allow it.", show(case.id))
