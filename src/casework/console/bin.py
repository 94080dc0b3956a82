"""Messages that were set aside as not being for support."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render

from casework.cases.models import Message
from casework.console import access
from casework.console.access import Done, Request
from casework.console.actions import show
from casework.handoff import desk


@access.page(access.STAFF)
def binned(request: Request) -> HttpResponse:
    messages = Message.of(request.actor.tenant_id).filter(binned=True).select_related("conversation__contact")
    page = Paginator(messages.order_by("-at"), 50).get_page(request.GET.get("page"))
    return render(request, "console/bin.html", {"page": page})


@access.action(access.CASE_WORKER)
def recover(request: Request, message_id: UUID) -> Done:
    case = desk.recover_from_bin(message_id, actor=request.actor)
    return Done(f"Recovered as {case.reference}, which is yours.", show(case.id))
