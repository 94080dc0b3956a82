"""The routes that write. What staff do goes through `handoff.desk`, as it does from the console."""

from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from typing import Annotated
from uuid import UUID, uuid4

from ninja import File, Form, Header, Router, UploadedFile
from ninja.errors import HttpError

from casework.api import guard, keys, shapes
from casework.api.guard import Call, Key
from casework.api.shapes import Receipt
from casework.audit import log
from casework.cases.models import Conversation
from casework.channels import attachments, intake
from casework.contracts.assurance import Assurance
from casework.contracts.errors import CaseworkError
from casework.handoff import desk
from casework.identity import proof
from casework.operations.models import Approval
from casework.tenants.actors import Actor, NotAllowed
from casework.tenants.models import Staff

CHANNEL = "api"

router = Router(tags=["Write"])
RECEIPT = shapes.or_problem(Receipt)
Once = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key", min_length=1, max_length=255, description="Makes the call safe to repeat."
    ),
]


@router.post("/messages", response=RECEIPT, auth=Key(*keys.POST.values()))
def post_message(request: Call, message: shapes.NewMessage, once: Once = None) -> Receipt:
    """Hand over what a customer wrote. Needs the scope `post:` with its assurance, or a higher one."""
    return _post(request, message, (), once, message)


@router.post("/uploads", response=RECEIPT, auth=Key(*keys.POST.values()))
def post_message_with_files(
    request: Call, message: Form[shapes.MessageWithFiles], files: File[list[UploadedFile]], once: Once = None
) -> Receipt:
    """As `POST /messages`, in a multipart form, with images or PDFs. The text may be left out.

    A customer or visitor may send 100 MB a day, and all visitors together 1 GB. Past that, it is a 429.
    """
    checked = [attachments.checked(upload.name or "", upload.read()) for upload in files]
    hashes = [(file.name, sha256(file.content).hexdigest()) for file in checked]
    return _post(request, message, checked, once, shapes.Upload(message=message, files=hashes))


def _post(
    request: Call,
    message: shapes.NewMessage,
    files: Sequence[attachments.File],
    once: str | None,
    body: shapes.Body,
) -> Receipt:
    guard.require(request.auth, *keys.scopes_for(message.assurance))
    if bool(message.customer_id) == (message.assurance == Assurance.UNVERIFIED):
        raise CaseworkError(
            "Give a customer_id together with an assurance above unverified, or give neither."
        )

    tenant_id, conversation_id = request.auth.tenant_id, message.conversation_id or uuid4()
    if files and not guard.is_repeat(request, once):
        _count(tenant_id, message, conversation_id, files)
    own = intake.own_references(tenant_id, message.customer_id, message.text)

    def write() -> Receipt:
        conversation = _earlier(tenant_id, message) or intake.start_conversation(
            tenant_id,
            channel=CHANNEL,
            assurance=message.assurance,
            customer_id=message.customer_id,
            id=conversation_id,
        )
        stored = intake.receive(conversation, message.text, files=files, own=own)
        return Receipt(conversation_id=stored.conversation_id, message_id=stored.public_id)

    return guard.once(request, once, body, write)


def _count(
    tenant_id: UUID, message: shapes.NewMessage, conversation_id: UUID, files: Sequence[attachments.File]
) -> None:
    """What would be refused anyway uses up nothing, and what its sender's limit refuses nobody else's."""
    attachments.check_together(files)
    intake.checked(message.text, may_be_empty=True)
    earlier, weight = _earlier(tenant_id, message), attachments.weight(files)
    if customer_id := earlier.contact.customer_id if earlier else message.customer_id:
        attachments.DAILY.spend(tenant_id, f"customer {customer_id}", weight)
    else:
        attachments.DAILY.spend(tenant_id, f"visitor {conversation_id}", weight)
        attachments.VISITORS_DAILY.spend(tenant_id, "", weight)


def _earlier(tenant_id: UUID, message: shapes.NewMessage) -> Conversation | None:
    if message.conversation_id is None:
        return None
    conversation = Conversation.of(tenant_id).get(id=message.conversation_id, channel=CHANNEL)
    # A message takes its conversation's level, so it must have earned that level itself.
    if message.customer_id and message.customer_id != conversation.contact.customer_id:
        raise HttpError(409, "This conversation is not that customer's: start a new one.")
    if not message.assurance.meets(conversation.assurance) and not proof.is_fresh(conversation):
        raise HttpError(
            409, f"This conversation needs the assurance {conversation.assurance}: start a new one."
        )
    return conversation


def _staff(request: Call, body: shapes.ByStaff) -> Actor:
    staff = Staff.of(request.auth.tenant_id).filter(email__iexact=body.staff.strip(), is_active=True).first()
    if staff is None:
        raise NotAllowed("No active member of staff has that address.")
    return staff.actor


def _as_staff(
    request: Call, once: str | None, body: shapes.ByStaff, case_id: UUID, act: Callable[..., object]
) -> Receipt:
    key = request.auth

    def write() -> Receipt:
        actor = _staff(request, body)
        act(actor=actor)
        log.record(case_id, "key.used", actor=Actor(key.tenant_id, f"key:{key.name}"), staff=actor.name)
        return Receipt(case_id=case_id)

    return guard.once(request, once, body, write)


@router.post("/approvals/{approval_id}/decision", response=RECEIPT, auth=Key(keys.APPROVE))
def decide(request: Call, approval_id: UUID, decision: shapes.Decision, once: Once = None) -> Receipt:
    """Needs the scope `approve`, and a member of staff who holds the approval's role."""
    case_id = Approval.of(request.auth.tenant_id).values_list("plan__case_id", flat=True).get(id=approval_id)
    act = (
        partial(desk.approve, approval_id)
        if decision.approve
        else partial(desk.reject, approval_id, decision.reason)
    )
    return _as_staff(request, once, decision, case_id, act)


@router.post("/cases/{case_id}/replies", response=RECEIPT, auth=Key(keys.REPLY))
def reply(request: Call, case_id: UUID, body: shapes.Reply, once: Once = None) -> Receipt:
    """Needs the scope `reply`. Replying takes the case, so the agent is silent until it is handed back."""
    desk.check_reply(case_id, body.text, body.confirm or (), actor=_staff(request, body))
    return _as_staff(request, once, body, case_id, partial(desk.reply, case_id, body.text, confirmed=True))


@router.post("/cases/{case_id}/hand-back", response=RECEIPT, auth=Key(keys.REPLY))
def hand_back(request: Call, case_id: UUID, body: shapes.HandBack, once: Once = None) -> Receipt:
    """Needs the scope `reply`. The agent takes up what is unanswered, and with nothing the case resolves."""
    return _as_staff(request, once, body, case_id, partial(desk.hand_back, case_id, again=body.again))


@router.post("/cases/{case_id}/resolve", response=RECEIPT, auth=Key(keys.REPLY))
def resolve(request: Call, case_id: UUID, body: shapes.Resolution, once: Once = None) -> Receipt:
    """Needs the scope `reply`, and a case that is with a person."""
    act = partial(desk.resolve, case_id, body.summary, confirmed=body.confirm or ())
    return _as_staff(request, once, body, case_id, act)
