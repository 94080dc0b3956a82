"""The handoff packet. It is drawn from the live case each time, and never pasted."""

from dataclasses import dataclass
from datetime import datetime

from casework.cases import states
from casework.cases.models import Attachment, Case, Message
from casework.cases.notes import Fact
from casework.contracts.knowledge import Passage
from casework.contracts.messages import SEND_REPLY
from casework.documents import checking
from casework.handoff.models import Handoff
from casework.operations.models import Approval, Operation
from casework.rollout import switches

_NEXT = {
    Operation.State.PROPOSED: ("Casework", "Validate it"),
    Operation.State.AUTHORISED: ("Casework", "Send it"),
    Operation.State.DISPATCHING: ("Casework", "Read the outcome back"),
    Operation.State.HELD: ("Whoever threw the switch", "Lift the switch"),
    Operation.State.PENDING: ("The provider", "Settle it; Casework keeps looking"),
}


@dataclass(frozen=True)
class Attempt:
    operation: Operation
    description: str
    owner: str
    next_action: str


@dataclass(frozen=True)
class Shown:
    """A file, with what it claims beside what the ledger says."""

    file: Attachment
    note: str
    checks: list[checking.Check]

    @property
    def fitting(self) -> list[checking.Check]:
        return [check for check in self.checks if check.records]

    @property
    def others(self) -> list[checking.Check]:
        return [check for check in self.checks if not check.records]


@dataclass(frozen=True)
class Packet:
    case: Case
    reasons: list[Handoff]  # the open ones
    respond_by: datetime | None
    priority: str
    summary: str
    claims: list[Message]  # the customer's own words
    attachments: list[Shown]  # claims too
    facts: list[Fact]
    history: list[Fact]
    policies: list[Passage]
    attempts: list[Attempt]
    approvals: list[Approval]  # those that wait for a decision
    decision: str  # the one thing that a person has to decide
    told: str  # the last thing that the customer heard
    transcript: list[Message]


def packet(case: Case) -> Packet:
    reasons = list(map(_up_to_date, case.handoffs.filter(closed_at=None)))
    plans = list(case.plans.order_by("created_at"))
    approvals = list(Approval.of(case.tenant_id).filter(plan__case=case, state=Approval.State.WAITING))
    merged = case.followers.filter(family=states.MERGED).values_list("id", flat=True)
    operations = Operation.objects.filter(case__in=[case.id, *merged]).exclude(tool=SEND_REPLY)
    attempts = [_attempt(operation, approvals) for operation in operations.order_by("created_at", "position")]
    transcript = list(case.messages.select_related("conversation", "staff"))
    ours = [message for message in transcript if message.author != Message.Author.CUSTOMER]
    cited = [*(plans[-1].cited if plans else ()), *case.notes.cited]
    return Packet(
        case=case,
        reasons=reasons,
        respond_by=min((handoff.respond_by for handoff in reasons if not handoff.answered), default=None),
        priority=case.urgency,
        summary=_summary(case, reasons),
        claims=[message for message in transcript if message.author == Message.Author.CUSTOMER],
        attachments=[
            _shown(file, case) for file in Attachment.of(case.tenant_id).filter(message__in=transcript)
        ],
        facts=case.notes.facts,
        history=case.notes.history,
        policies=list(dict.fromkeys(cited)),
        attempts=attempts,
        approvals=approvals,
        decision=_decision(reasons, approvals, attempts),
        told=ours[-1].text if ours else "",
        transcript=transcript,
    )


def _shown(file: Attachment, case: Case) -> Shown:
    checks = checking.checks(file, case)
    note = file.scan.note if file.scan else "It has not been read."
    return Shown(file, note or ("" if checks else "No reference or amount was found in it."), checks)


def _up_to_date(handoff: Handoff) -> Handoff:
    """A note that names a switch was true when it was written. The stored one stays as it was."""
    if handoff.switch and handoff.switch not in switches.thrown(handoff.tenant_id):
        handoff.note = f"The switch “{handoff.switch}” stopped Casework here, and has since been lifted."
    return handoff


def _summary(case: Case, reasons: list[Handoff]) -> str:
    need = case.intent.replace(".", ": ").replace("_", " ") or "an imported case"
    about = f" about {case.subject}" if case.subject else ""
    why = ", ".join(dict.fromkeys(handoff.reason.replace("_", " ") for handoff in reasons))
    return f"{case.contact.name} wrote{about} ({need})." + (f" Passed on because: {why}." if why else "")


def _decision(reasons: list[Handoff], approvals: list[Approval], attempts: list[Attempt]) -> str:
    if approvals:
        steps = [a.description for a in attempts if a.operation.plan_id == approvals[0].plan_id]
        return f"Approve or reject: {', then '.join(steps)}"
    notes = [handoff.note for handoff in reasons if handoff.note]
    return notes[-1] if notes else "Reply to the customer." if reasons else ""


def _attempt(operation: Operation, approvals: list[Approval]) -> Attempt:
    owner, action = _NEXT.get(Operation.State(operation.state), ("", ""))
    if roles := [approval.role for approval in approvals if approval.plan_id == operation.plan_id]:
        owner, action = ", ".join(roles), "Approve or reject it"
    elif operation.state == Operation.State.WAITING:
        queued = operation.detail == "queued"
        owner, action = (
            ("Casework", "Wait for the other change") if queued else ("The customer", "Confirm it")
        )
    elif operation.state == Operation.State.UNKNOWN:
        owner, action = operation.call.contract.owner, "Look it up at the provider; do not repeat it"
    elif operation.state in (Operation.State.FAILED, Operation.State.BLOCKED):
        owner, action = operation.call.contract.owner, "Decide what to do instead"
    return Attempt(operation, operation.call.describe(), owner, action)
