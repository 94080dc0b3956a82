"""The case page, drawn from the live case on every poll."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import prefetch_related_objects
from django.http import HttpResponse
from django.shortcuts import render

from casework.cases import states
from casework.cases.models import Attachment, Case, Message, State
from casework.channels import attachments
from casework.channels.email.models import Original
from casework.console import access, actions, learning, timeline
from casework.console.access import Request
from casework.contracts.messages import SEND_REPLY
from casework.contracts.money import Money
from casework.handoff import drafts, feedback, owed, packets, screening, teamwork
from casework.knowledge import retrieval
from casework.operations import approvals, outbox
from casework.operations.models import Approval, Operation
from casework.review import reviews
from casework.rollout import proposals
from casework.tenants.models import Staff
from casework.workspace import releases

EARLIER = 10


@dataclass(frozen=True)
class Entry:
    """One thing in the conversation pane."""

    id: str
    kind: str  # a message's author, or "note"
    name: str
    text: str
    at: datetime
    message: Message | None = None
    operation: Operation | None = None  # the one that delivered it


@dataclass(frozen=True)
class Decision:
    approval: Approval
    steps: list[Operation]
    mine: bool
    needs_another: bool  # to approve it, because this person proposed or raised it

    @property
    def amount(self) -> Money | None:
        """The amount that can be changed: that of its one refund."""
        amounts = [step.call.moves for step in self.steps if step.call.moves]
        return amounts[0] if len(amounts) == 1 else None


def _conversation(case: Case, transcript: list[Message]) -> list[Entry]:
    sent = {o.reference: o for o in case.operations.filter(tool=SEND_REPLY, state=Operation.State.SUCCEEDED)}
    names = {"customer": case.contact.name, "agent": "Casework", "staff": "Staff, by their own mail"}
    prefetch_related_objects(transcript, "attachments")
    entries = [
        Entry(
            f"message-{message.id}",
            message.author,
            message.staff.name if message.staff else names[message.author],
            message.text,
            message.at,
            message,
            sent.get(str(message.public_id)),
        )
        for message in transcript
    ]
    notes = case.staff_notes.select_related("author").order_by("id")
    entries += [Entry(f"note-{note.id}", "note", note.author.name, note.text, note.at) for note in notes]
    return sorted(entries, key=lambda entry: entry.at)


@access.page(access.STAFF)
def case(request: Request, case_id: UUID) -> HttpResponse:
    return render(request, "console/case.html", everything(request, case_id))


def everything(request: Request, case_id: UUID) -> dict[str, Any]:
    actor = request.actor
    case = Case.of(actor.tenant_id).select_related("contact", "owner", "conversation").get(id=case_id)
    packet = packets.packet(case)
    operations = [attempt.operation for attempt in packet.attempts]
    others = case.contact.cases.exclude(id=case.id).order_by("-changed_at")
    proposed, linked = proposals.sides(case), list(teamwork.linked(case))
    if case.notes.draft and not retrieval.still_stand(releases.live(actor.tenant_id), case.notes.cited):
        case.notes.draft = ""  # it was written from text that has been withdrawn since
    return {
        "proposals": proposed,
        "step": next((found for found in proposed if found.waiting and found.agent.step), None),
        "case": case,
        "packet": packet,
        "decisions": [
            Decision(
                a,
                [o for o in operations if o.plan_id == a.plan_id],
                approvals.holds(actor, a.role),
                approvals.needs_another(a, actor),
            )
            for a in packet.approvals
        ],
        "in_doubt": [o for o in operations if o.state == Operation.State.UNKNOWN],
        "rejections": Approval.of(actor.tenant_id)
        .filter(plan__case=case, state=Approval.State.REJECTED)
        .select_related("decided_by"),
        "entries": _conversation(case, packet.transcript),
        "originals": set(case.messages.exclude(original=None).values_list("public_id", flat=True)),
        "unsent": [(o, outbox.part(o)) for o in outbox.undelivered(case) if not outbox.part(o).address],
        "withheld": [outbox.part(o) for o in case.operations.filter(detail=screening.WITHHELD)],
        "interrupted": case.state == State.WAITING_FOR_HUMAN and owed.on(case).runs_again,
        "has_request": case.state == State.WAITING_FOR_HUMAN and case.intent not in owed.NO_REQUEST,
        "earlier": others[:EARLIER],
        "linked": linked,
        "removable": [other for other in linked if not teamwork.follows(case, other)],
        "draft": drafts.suggest(packet, request.user.name),
        "colleagues": [s for s in Staff.of(actor.tenant_id).order_by("name") if s.actor.works_cases],
        "occasions": [
            (handoff, [(name, text, getattr(handoff, name)) for name, text in feedback.QUESTIONS.items()])
            for handoff in feedback.occasions(case)
        ],
        "rates": actions.RATER.admits(actor),
        "teaches": learning.AUTHOR.admits(actor) and not case.is_open and not case.erased,
        "reviews": not actor.roles.isdisjoint(reviews.ROLES) and not case.imported and not case.erased,
        "steps": timeline.steps(case),
        "works": actor.works_cases and not (case.imported or case.erased or case.family == states.MERGED),
        "workable": actor.works_cases and states.can_continue(case),
    }


@access.page(access.STAFF)
def attachment(request: Request, attachment_id: UUID) -> HttpResponse:
    return attachments.response(Attachment.of(request.actor.tenant_id).get(id=attachment_id))


@access.page(access.STAFF)
def original(request: Request, message_id: UUID) -> HttpResponse:
    mail = Original.of(request.actor.tenant_id).get(message__public_id=message_id)
    return attachments.text_response(mail.text, "original.txt")
