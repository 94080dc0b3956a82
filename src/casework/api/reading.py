"""The routes that read."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from ninja import Query, Router
from ninja.pagination import paginate
from pydantic import AwareDatetime, BaseModel

from casework.api import keys, shapes
from casework.api.guard import Call, Key
from casework.api.paging import Cursor
from casework.cases.models import Attachment, Case, Conversation, Message, State
from casework.channels import attachments
from casework.handoff import packets
from casework.operations.models import Approval

router = Router(auth=Key(keys.READ), tags=["Read"])


class CaseFilter(BaseModel):
    state: State | None = None
    customer_id: shapes.Name | None = None
    conversation_id: UUID | None = None
    changed_since: AwareDatetime | None = None


def _given(**filters: object) -> dict[str, object]:
    return {name: value for name, value in filters.items() if value is not None}


def _messages(request: Call) -> QuerySet[Message]:
    return Message.of(request.auth.tenant_id).select_related("staff").prefetch_related("attachments", "cases")


@router.get("/conversations", response=shapes.or_problem(list[shapes.Conversation]))
@paginate(Cursor)
def list_conversations(request: Call, customer_id: shapes.Name | None = None) -> QuerySet[Conversation]:
    found = Conversation.of(request.auth.tenant_id).filter(**_given(contact__customer_id=customer_id))
    return found.select_related("contact").defer("contact__profile").order_by("started_at", "pk")


@router.get("/conversations/{conversation_id}", response=shapes.or_problem(shapes.Conversation))
def get_conversation(request: Call, conversation_id: UUID) -> Conversation:
    return Conversation.of(request.auth.tenant_id).get(id=conversation_id)


@router.get("/conversations/{conversation_id}/messages", response=shapes.or_problem(list[shapes.Message]))
@paginate(Cursor)
def list_messages(request: Call, conversation_id: UUID) -> QuerySet[Message]:
    return _messages(request).filter(conversation=get_conversation(request, conversation_id)).order_by("pk")


@router.get("/messages/{message_id}", response=shapes.or_problem(shapes.Message))
def get_message(request: Call, message_id: UUID) -> Message:
    return _messages(request).get(public_id=message_id)


@router.get("/attachments/{attachment_id}", response=shapes.or_problem(None))
def get_attachment(request: Call, attachment_id: UUID) -> HttpResponse:
    """The file itself: an image or a PDF."""
    return attachments.response(Attachment.of(request.auth.tenant_id).get(id=attachment_id))


@router.get("/cases", response=shapes.or_problem(list[shapes.Case]))
@paginate(Cursor)
def list_cases(request: Call, only: Query[CaseFilter]) -> QuerySet[Case]:
    """In the order of their last change of state, so a case that changes comes again at the end."""
    filters = _given(
        state=only.state,
        contact__customer_id=only.customer_id,
        conversation=only.conversation_id,
        changed_at__gte=only.changed_since,
    )
    cases = Case.of(request.auth.tenant_id).filter(**filters).select_related("contact", "owner")
    return cases.defer("notes", "contact__profile").order_by("changed_at", "pk")


@router.get("/cases/{case_id}", response=shapes.or_problem(shapes.Case))
def get_case(request: Call, case_id: UUID) -> Case:
    return Case.of(request.auth.tenant_id).get(id=case_id)


@router.get("/cases/{case_id}/packet", response=shapes.or_problem(shapes.Packet))
def get_packet(request: Call, case_id: UUID) -> packets.Packet:
    """All that a person needs in order to take the case over, as it stands now."""
    return packets.packet(get_case(request, case_id))


@router.get("/approvals", response=shapes.or_problem(list[shapes.Approval]))
@paginate(Cursor)
def list_approvals(request: Call, state: shapes.ApprovalState = "waiting") -> QuerySet[Approval]:
    approvals = Approval.of(request.auth.tenant_id).filter(state=state)
    return approvals.select_related("plan", "decided_by").order_by("raised_at", "pk")
