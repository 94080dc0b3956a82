"""Export and erasure for one customer."""

from io import BytesIO
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casework.console import access, timeline
from casework.console.access import Done, Request
from casework.console.actions import field
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.custody import chores, erasure, export, owing, people
from casework.custody.models import WAITING, Erasure
from casework.workspace.config import Retention

SHOWN = 50


@access.page(access.ADMIN)
def customers(request: Request) -> HttpResponse:
    tenant_id, who = request.actor.tenant_id, request.GET.get("who", "").strip()
    staff = timeline.people(tenant_id)
    requests = Erasure.of(tenant_id).alias(first=WAITING).order_by("-first", "-asked_at")[:SHOWN]
    context: dict[str, object] = {
        "who": who,
        "erasures": [(one, staff.get(one.asked_by, one.asked_by), erasure.progress(one)) for one in requests],
        "periods": _periods(request.workspace.config.retention) if request.workspace else [],
    }
    if who:
        try:
            person = people.find(tenant_id, who)
        except CaseworkError as error:
            context["trouble"] = str(error)
        else:
            if "export" in request.GET:
                return _download(request, person)
            context |= {"person": person, "waits_for": owing.reasons(person.all_contacts)}
    return render(request, "console/customers.html", context)


def _periods(set_to: Retention) -> list[tuple[str, int | None]]:
    """Whatever has no shorter period of its own goes with its case."""
    own = {
        "Closed cases": None,
        "Anonymous visitors' cases": set_to.visitor_days,
        "Attachments and original mails": set_to.file_days,
        "The bin": set_to.bin_days,
    }
    return [(what, min(filter(None, (days, set_to.case_days)), default=None)) for what, days in own.items()]


def _download(request: Request, person: people.Person) -> HttpResponse:
    export.write(person, file := BytesIO(), actor=request.actor)
    named = f'attachment; filename="customer-{clock.now():%Y%m%d-%H%M%S}.zip"'
    return HttpResponse(file.getvalue(), "application/zip", headers={"Content-Disposition": named})


@access.action(access.ADMIN)
def erase(request: Request) -> Done:
    if field(request, "sure") != "yes":
        raise CaseworkError("Tick the box to say that you know this cannot be undone.")
    person = people.find(request.actor.tenant_id, field(request, "who"))
    asked = erasure.ask(person, actor=request.actor)
    chores.copy_record()
    return Done(f"{erasure.progress(asked)} {person.remainder}".strip(), reverse("console:customers"))


@access.action(access.ADMIN)
def call_off(request: Request, erasure_id: UUID) -> Done:
    erasure.call_off(erasure_id, actor=request.actor)
    chores.copy_record()
    return Done("Called off. Nothing was erased.", reverse("console:customers"))
