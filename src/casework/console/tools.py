"""Running any tool by hand. Its form comes from its contract, and the call is validated like the agent's."""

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
from casework.console.actions import field, money, show
from casework.console.wording import words
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.errors import CaseworkError
from casework.contracts.money import Money
from casework.contracts.ports import Unavailable
from casework.contracts.records import Invoice, Order
from casework.contracts.tools import Tool
from casework.handoff import desk, facts
from casework.operations.reads import Reader, Stopped, UnknownCustomer
from casework.operations.shift import Shift
from casework.workspace import releases

MOST_BILLS = 10
_LABELS = {"bill_id": "Order or invoice", "previous": "What it is now", "wanted": "Wanted instead"}


@dataclass(frozen=True)
class Offer:
    """One of the customer's records, with the tools that fit it."""

    sentences: list[str]
    links: list[tuple[str, str]]  # a label, and the query that fills in the tool's form


def _link(tool: str, label: str = "", **values: object) -> tuple[str, str]:
    return label or words(tool), urlencode({"tool": tool} | values)


def _offers(records: Reader) -> list[Offer]:
    records.prefetch("customer", "orders", "payments", "subscriptions", "invoices")
    offers = []
    bills: list[Order | Invoice] = [*records.orders()[:MOST_BILLS], *records.invoices()[:MOST_BILLS]]
    for bill in bills:
        account = records.account(bill.id)
        assert account
        links = [
            _link("refund_payment", f"Refund {p.id}", bill_id=bill.id, payment_id=p.id, amount=p.refundable)
            for p in account.captures
            if p.refundable
        ]
        if isinstance(order := bill, Order):
            items = "\n".join(f"{line.id}, {line.quantity}" for line in order.lines)
            unsent = ("cancel_order", "change_address", "change_items")
            fitting = unsent if order.status == "processing" else ("create_return", "create_exchange")
            for tool in (tool for tool in fitting if tool not in order.by_hand):
                links.append(
                    _link(tool, order_id=order.id, previous=order.address, items=items, changes=items)
                )
        offers.append(Offer([fact.fact for fact in facts.about(account)], links))
    for held in records.subscriptions():
        links = [_link("cancel_subscription", subscription_id=held.id)] + [
            _link(
                "change_plan",
                f"Change to {p.name}",
                subscription_id=held.id,
                plan_id=p.id,
                previous_plan_id=held.plan.id,
            )
            for p in held.alternatives(records.plans())
        ]
        offers.append(Offer([fact.fact for fact in facts.about(held)], links))
    customer = records.customer()
    rename = _link("update_profile", customer_id=customer.id, previous=customer.name)
    return [*offers, Offer([fact.fact for fact in facts.about(customer)], [rename])]


def _columns(shape: Any) -> list[str]:
    """The fields of one row, for an argument that is a list of records."""
    return list(getattr(get_args(shape)[0], "model_fields", ())) if get_origin(shape) is tuple else []


def _inputs(tool: type[Tool], request: Request) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "label": _LABELS.get(name) or words(name),
            "columns": ", ".join(words(column).lower() for column in _columns(info.annotation)),
            "value": request.GET.get(
                name, f"{clock.now():%Y-%m-%dT%H:%M:%SZ}" if info.annotation is datetime else ""
            ),
        }
        for name, info in tool.model_fields.items()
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
        elif text or name == "previous":
            arguments[name] = text
    try:
        call = tool.model_validate(arguments)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0]) if problem["loc"] else tool.contract.name
        raise CaseworkError(f"{_LABELS.get(name) or words(name)}: {problem['msg'].lower()}.") from None
    if max(len(call.subject), len(call.target)) > 255:
        raise CaseworkError("That id is too long to be one.")
    return call


@access.page(access.CASE_WORKER)
def choose(request: Request, case_id: UUID) -> HttpResponse:
    case = Case.of(request.actor.tenant_id).select_related("contact").get(id=case_id)
    tools = releases.current(case.tenant_id).catalogue.tools
    context: dict[str, Any] = {"case": case, "tools": sorted(tools)}
    if not case.contact.customer_id:
        context["trouble"] = "Nothing can be done to an account until its customer is known."
    elif tool := tools.get(request.GET.get("tool", "")):
        context |= {"tool": tool.contract, "inputs": _inputs(tool, request)}
    else:
        with transaction.atomic():
            log.record(case.id, "records.viewed", actor=request.actor)
        records = Shift(Lease(case.contact, request.actor)).records(Assurance.AUTHENTICATED)
        try:
            context["offers"] = _offers(records)
        except (Unavailable, Stopped, UnknownCustomer):
            context["trouble"] = "This customer's records cannot be read at the moment."
    return render(request, "console/tools.html", context)


@access.action(access.CASE_WORKER)
def run(request: Request, case_id: UUID) -> Done:
    case = Case.of(request.actor.tenant_id).only("id").get(id=case_id)
    if not (tool := releases.current(request.actor.tenant_id).catalogue.tools.get(field(request, "tool"))):
        raise CaseworkError("There is no such tool.")
    desk.run_tools(case.id, [_call(tool, request)], actor=request.actor)
    return Done("Proposed. It runs if validation and the rules allow it.", show(case.id))
