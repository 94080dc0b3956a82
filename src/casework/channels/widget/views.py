"""The routes that the widget calls."""

from ipaddress import ip_address, ip_network
from typing import TypeVar
from uuid import UUID

from allauth.account.adapter import get_adapter
from django.db import IntegrityError
from django.http import HttpResponse, JsonResponse, QueryDict
from django.urls import path
from pydantic import BaseModel, Field, ValidationError

from casework.cases.models import Attachment
from casework.channels import attachments, intake
from casework.channels.rates import DAY, HOUR, MINUTE, Limit
from casework.channels.widget import ratings, script, sessions, shopify, transcript, unlocking
from casework.channels.widget.door import Call, route, session_of, token_of
from casework.channels.widget.sessions import Session
from casework.contracts.errors import CaseworkError
from casework.contracts.files import explain

MESSAGES = Limit("messages", 20, MINUTE)
UNLOCKS = Limit("tries", 20, MINUTE)
# Anyone can be any number of visitors, so they also share limits: by network address, and all together.
NEW_CHATS_BY_ADDRESS = Limit("new chats from this address", 30, HOUR)
NEW_CHATS = Limit("new chats", 120, MINUTE)
MESSAGES_BY_ADDRESS = Limit("messages from this address", 60, MINUTE)
VISITORS_MESSAGES = Limit("messages from visitors", 300, MINUTE)
UPLOADS_BY_ADDRESS = Limit("files from this address", 100 * attachments.MEGABYTE, DAY)

Form = TypeVar("Form", bound=BaseModel)


class Reading(BaseModel):
    after: UUID | None = None
    seen: str = ""
    in_view: bool = False


class Writing(BaseModel):
    id: UUID
    text: str = ""


class Verdict(BaseModel):
    solved: bool


class Score(BaseModel):
    score: int = Field(ge=1, le=5)


def _read(form: type[Form], values: QueryDict) -> Form:
    try:
        return form.model_validate(values.dict())
    except ValidationError as error:
        raise CaseworkError(explain(error.errors()[0])) from None


def _network(request: Call) -> str:
    """One household has a whole IPv6 network."""
    address = ip_address(get_adapter().get_client_ip(request))
    address = getattr(address, "ipv4_mapped", None) or address
    return str(ip_network((address, 64), strict=False) if address.version == 6 else address)


@route("POST")
def visit(request: Call) -> HttpResponse:
    NEW_CHATS_BY_ADDRESS.spend(request.tenant.id, _network(request))
    NEW_CHATS.spend(request.tenant.id)
    return JsonResponse({"token": sessions.admit_visitor(request.tenant.id)}, status=201)


@route("POST")
def leave(request: Call) -> HttpResponse:
    sessions.end(request.tenant.id, token_of(request))
    return HttpResponse(status=204)


@route("POST")
def unlock(request: Call) -> HttpResponse:
    """With no code, it sends one."""
    visitor = sessions.visitor_with(request.tenant.id, token_of(request))
    UNLOCKS.spend(request.tenant.id, visitor.conversation_id)
    if "code" in request.POST:
        unlocking.unlock(visitor, request.POST["code"])
    else:
        unlocking.send_code(visitor)
    return HttpResponse(status=204)


@route("GET")
def read(request: Call) -> HttpResponse:
    session, asked = session_of(request), _read(Reading, request.GET)
    return transcript.read(session, asked.after, asked.seen, in_view=asked.in_view)


@route("POST")
def write(request: Call) -> HttpResponse:
    session, written = session_of(request), _read(Writing, request.POST)
    if sessions.message(session.scope, written.id):
        return HttpResponse(status=204)
    files, refused = [], {}
    for place, upload in enumerate(request.FILES.getlist("files")):
        try:
            files.append(attachments.checked(upload.name or "", upload.read()))
        except attachments.BadAttachment as error:
            refused[place] = str(error)
    if refused:
        return JsonResponse({"detail": " ".join(refused.values()), "files": list(refused)}, status=422)
    attachments.check_together(files)
    text = intake.checked(written.text.replace("\r\n", "\n"), may_be_empty=bool(files))
    _count(request, session, attachments.weight(files))
    try:
        intake.receive(session.conversation_to_write_in(), text, message_id=written.id, files=files)
    except IntegrityError:
        if not sessions.message(session_of(request).scope, written.id):  # its twin may have made the contact
            raise CaseworkError("Another message has this id.") from None
    return HttpResponse(status=204)


def _count(request: Call, session: Session, size: int) -> None:
    """The narrowest limit goes first, so that what it refuses uses up nobody else's share."""
    spending = [(MESSAGES, session.name, 1), (attachments.DAILY, session.name, size)]
    if session.anonymous:
        network = _network(request)
        spending += [(MESSAGES_BY_ADDRESS, network, 1), (UPLOADS_BY_ADDRESS, network, size)]
        spending += [(VISITORS_MESSAGES, "", 1), (attachments.VISITORS_DAILY, "", size)]
    for limit, who, amount in spending:
        if amount:
            limit.spend(session.tenant_id, who, amount)


@route("GET")
def file(request: Call, attachment_id: UUID) -> HttpResponse:
    session = session_of(request)
    return attachments.response(
        Attachment.of(session.tenant_id).get(id=attachment_id, message__in=session.messages)
    )


@route("POST")
def solved(request: Call, case_id: UUID) -> HttpResponse:
    ratings.answer(session_of(request), case_id, solved=_read(Verdict, request.POST).solved)
    return HttpResponse(status=204)


@route("POST")
def score(request: Call, case_id: UUID) -> HttpResponse:
    ratings.score(session_of(request), case_id, _read(Score, request.POST).score)
    return HttpResponse(status=204)


urlpatterns = [
    path("widget.js", script.script, name="widget"),
    path("shopify/token", shopify.token),
    path("visit", visit),
    path("leave", leave),
    path("unlock", unlock),
    path("lines", read),
    path("say", write),
    path("files/<uuid:attachment_id>", file),
    path("cases/<uuid:case_id>/solved", solved),
    path("cases/<uuid:case_id>/score", score),
]
