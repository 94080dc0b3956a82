"""What the API takes and gives."""

from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from ninja import Schema
from pydantic import BaseModel, ConfigDict, Field

from casework.cases.models import State
from casework.contracts.assurance import Assurance
from casework.contracts.messages import MAX_CHARACTERS
from casework.documents.checking import Verdict
from casework.operations import models

_NO_NUL = r"^[^\x00]*$"
Name = Annotated[str, Field(max_length=255, pattern=_NO_NUL)]
Text = Annotated[str, Field(max_length=MAX_CHARACTERS, pattern=_NO_NUL)]
ApprovalState = Literal["waiting", "approved", "rejected", "void"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


def _option(default: bool | None, *, description: str) -> Any:
    """Left at its default, it is no part of what an Idempotency-Key stands for."""
    return Field(default, strict=True, description=description, exclude_if=lambda value: value is default)


class NewMessage(Body):
    text: Text
    conversation_id: UUID | None = Field(None, description="Leave it out to start a conversation.")
    customer_id: Name = Field("", description="The sender's id in the store, if you vouch for them.")
    assurance: Assurance = Field(Assurance.UNVERIFIED, description="How sure you are of `customer_id`.")


class MessageWithFiles(NewMessage):
    text: Text = ""


class Upload(Body):
    """All that an Idempotency-Key stands for."""

    message: MessageWithFiles
    files: list[tuple[str, str]]  # the name and hash of each


class ByStaff(Body):
    staff: Name = Field(description="The email address of the member of staff who does this.")


class Decision(ByStaff):
    approve: bool = Field(strict=True)
    reason: Text = Field("", description="A rejection needs one.")


class Reply(ByStaff):
    text: Text
    confirm: bool = _option(False, description="Send it whatever the check on replies finds.")


class HandBack(ByStaff):
    again: bool | None = _option(
        None,
        description="Run the case's request again. By default it runs only after an outage or a switch.",
    )


class Resolution(ByStaff):
    summary: Text = ""
    confirm: bool = _option(False, description="Also if that withdraws an action, or leaves one unreported.")


class Receipt(BaseModel):
    """What a write touched. It holds ids alone, because it is kept for replays."""

    conversation_id: UUID | None = None
    message_id: UUID | None = None
    case_id: UUID | None = None


class Problem(BaseModel):
    detail: str


def or_problem(shape: object) -> dict[object, object]:
    return {200: shape, frozenset({400, 401, 403, 404, 409, 422, 429}): Problem}


class Attachment(Schema):
    id: UUID
    name: str
    media_type: str
    size: int


class CaseLink(Schema):
    id: UUID
    reference: str


class Message(Schema):
    id: UUID = Field(validation_alias="public_id")
    conversation_id: UUID
    author: Literal["customer", "agent", "staff"]
    staff: str | None = Field(None, validation_alias="staff.email")
    assurance: str
    text: str
    choices: list[str] = Field(description="Answers to offer as buttons. Post the chosen one as a message.")
    attachments: list[Attachment]
    cases: list[CaseLink]
    at: datetime


class Conversation(Schema):
    id: UUID
    channel: str
    customer_id: str = Field(validation_alias="contact.customer_id")
    assurance: Assurance
    language: str
    with_person: bool = Field(validation_alias="silenced")
    started_at: datetime


class Case(CaseLink):
    state: State
    intent: str
    subject: str = Field(description="The order, invoice or subscription that it is about.")
    customer_id: str = Field(validation_alias="contact.customer_id")
    conversation_id: UUID | None
    assurance: Assurance
    language: str
    urgency: str
    owner: str | None = Field(None, validation_alias="owner.email")
    reopen_count: int
    opened_at: datetime
    changed_at: datetime
    resolved_at: datetime | None
    closed_at: datetime | None


class Approval(Schema):
    id: UUID
    case_id: UUID = Field(validation_alias="plan.case_id")
    role: str
    state: ApprovalState
    actions: list[str]
    raised_at: datetime
    expires_at: datetime
    decided_by: str | None = Field(None, validation_alias="decided_by.email")
    decided_at: datetime | None

    @staticmethod
    def resolve_actions(approval: models.Approval) -> list[str]:
        return [step.call.describe() for step in approval.plan.steps]


class Handoff(Schema):
    reason: str
    note: str
    queue: str
    respond_by: datetime


class Fact(Schema):
    fact: str
    source: str
    at: datetime


class Passage(Schema):
    citation: str
    title: str
    text: str
    url: str


class Attempt(Schema):
    id: UUID = Field(validation_alias="operation.id")
    tool: str = Field(validation_alias="operation.tool")
    state: str = Field(validation_alias="operation.state")
    amount: int | None = Field(validation_alias="operation.amount", description="In minor units.")
    currency: str = Field(validation_alias="operation.currency")
    reference: str = Field(validation_alias="operation.reference")
    description: str
    owner: str
    next_action: str


class Check(Schema):
    kind: Literal["reference", "amount"]
    claim: str
    times: int = Field(description="How many lines show it.")
    verdict: Verdict
    records: list[str] = Field(description="Those of the customer's that it fits.")


class Shown(Schema):
    file: Attachment
    note: str = Field(description="What could not be read, and why.")
    checks: list[Check]


class Packet(Schema):
    case: Case
    summary: str
    decision: str = Field(description="The one thing that a person has to decide.")
    priority: str
    respond_by: datetime | None
    reasons: list[Handoff]
    claims: list[Message] = Field(description="The customer's own words, which nothing has verified.")
    attachments: list[Shown] = Field(description="What their files claim, beside the ledger.")
    facts: list[Fact] = Field(description="What the systems of record said.")
    history: list[Fact]
    policies: list[Passage]
    attempts: list[Attempt]
    approvals: list[Approval]
    told: str = Field(description="The last thing that the customer heard.")
    transcript: list[Message]
