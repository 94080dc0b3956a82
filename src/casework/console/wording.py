"""The log's events, and the system's names for things, in plain words."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from casework.audit.models import Event
from casework.contracts.messages import SEND_REPLY
from casework.contracts.money import Money
from casework.workspace import extensions

_NAMES = {
    "NEW": "New",
    "TRIAGED": "New",
    "INVESTIGATING": "Investigating",
    "WAITING_FOR_CUSTOMER": "Waiting for the customer",
    "WAITING_FOR_HUMAN": "With a person",
    "ACTION_PENDING": "Acting",
    "RESOLVED": "Resolved",
    "CLOSED": "Closed",
    "customer_requested_human": "Asked for a person",
    "approval_required": "Needs approval",
    "state_changed_since_approval": "Records changed",
    "outcome_untold": "Tell the customer",
    "rollout_stage": "Not automated yet",
    "authenticated_session": "Signed in",
    "human.request": "Request for a person",
    "billing.duplicate_charge": "Duplicate charge",
    "billing.explain_charge": "Question about a charge",
    "billing.unrecognised_charge": "Unrecognised charge",
    "billing.invoice_copy": "Copy of an invoice",
    "order.cancel": "Cancel an order",
    "order.change": "Change an order",
    "order.change_address": "Change of address",
    "order.damaged": "Damaged item",
    "order.missing": "Missing order",
    "order.return": "Return",
    "order.exchange": "Exchange",
    "subscription.cancel": "Cancel a subscription",
    "subscription.change_plan": "Change of plan",
    "subscription.pause": "Pause a subscription",
    "subscription.skip": "Skip a renewal",
    "subscription.resume": "Resume a subscription",
    "billing.payment_method": "Card or failed payment",
    "marketing.unsubscribe": "Marketing opt-out",
    "account.close": "Close an account",
    "account.update_profile": "Change of profile",
    "read_customer": "Customer record",
    "read_orders": "Orders",
    "read_payments": "Payments",
    "read_invoices": "Invoices",
    "read_incidents": "Incidents",
    "read_subscriptions": "Subscriptions",
    "read_plans": "Plans",
    "ALLOW_AUTO": "allowed without approval",
    "NEEDS_APPROVAL": "a person must approve",
    "DENY": "not allowed",
    "NO_RULE": "no rule covers it",
} | {name: tool.contract.title for name, tool in extensions.built_in().tools.items()}

# Each blank is a value of the event, put into words. A value that it lacks is left empty.
_STEPS = {
    "case.opened": "Case opened",
    "case.imported": "Imported from another help desk",
    "message.received": "Message received",
    "case.triaged": "Understood as: {intent}",
    "tool.read": "Looked up: {tool}",
    "passage.retrieved": "Found {citation}",
    "case.investigated": "Investigation finished",
    "decision.made": "Policy {rule}: {decision}",
    "operation.proposed": "Proposed: {call}",
    "operation.dispatching": "Sending: {call}",
    "operation.resending": "Sending again under the same key: {call}",
    "operation.pending": "Read back as issued: {call}",
    "operation.succeeded": "Read back as done: {call}",
    "operation.failed": "Failed: {call}",
    "operation.unknown": "Outcome unknown: {call}",
    "operation.blocked": "Blocked: {call}",
    "operation.held": "Held by a kill switch: {call}",
    "operation.withdrawn": "Withdrawn: {call}",
    "operation.reported_wrong": "Reported as wrong",
    "plan.confirmed": "The customer said yes",
    "approval.requested": "Approval requested from {role}",
    "approval.approved": "Approved as {role}",
    "approval.rejected": "Rejected as {role}",
    "approval.void": "Approval withdrawn: {why}",
    "handoff.raised": "Passed to the {queue} queue: {reason}",
    "handoff.escalated": "Escalated, because the promised time has passed",
    "case.assigned": "Assigned to {owner}",
    "case.rated": "Rated by the customer: {verdict}",
    "key.used": "Done through the API",
    "case.handed_back": "Handed back to Casework",
    "case.erased": "Messages, notes and files erased",
    "case.linked": "Linked to {case}",
    "case.merged": "Merged {case} into {into}",
    "case.unassigned": "Put back in the queue",
    "case.reviewed": "Reviewed",
    "example.made": "Made into a triage example: {intent}",
    "note.added": "Note added",
    "agent.reversed": "Casework was overruled: {how}",
    "records.viewed": "Customer's records opened",
    "reply.bounced": "The reply bounced",
    "staff.mailed": "A person answered from their own mail program",
    "remediation.opened": "Remediation opened as {case}",
    "stage.assigned": "Rollout of {capability}: {treatment}",
    "shadow.proposed": "Proposed in shadow, for {capability}",
    "shadow.compared": "Compared with what a person did: {agreement}",
    "assist.proposed": "Proposed for a person to accept, for {capability}",
    "assist.decided": "Proposed step {decided}",
    "state.changed": "{to}",
}
_REPLY_STEPS = {
    "operation.succeeded": "Reply delivered",
    "operation.held": "Reply held by a kill switch",
    "operation.unknown": "Reply not delivered yet",
    "operation.withdrawn": "Reply withdrawn",
    "operation.reported_wrong": "Reply reported as wrong",
}
_ROUTINE = {
    "operation.authorised",
    "operation.waiting",
    "tool.write",
    "handoff.closed",
    "handoff.rated",
    "message.for_staff",
    "outcome.untold",
    "plan.amended",
    "case.investigated",
}
_ROUTINE_STATES = {"TRIAGED", "ACTION_PENDING", "WAITING_FOR_HUMAN"}


def words(name: str) -> str:
    return _NAMES.get(name) or name.replace(".", " ").replace("_", " ").capitalize()


@dataclass(frozen=True)
class Step:
    id: int
    at: datetime
    text: str
    by: str  # a member of staff, if it was one
    milliseconds: int | None
    routine: bool  # bookkeeping, which a short account leaves out


class _Blanks(dict[str, Any]):
    def __missing__(self, key: str) -> str:
        return ""


def step(event: Event, people: Mapping[str, str]) -> Step:
    """`people` maps an actor's name in the log to the person's own."""
    data, kind = _Blanks(event.data), event.kind
    reply = data["tool"] == SEND_REPLY
    routine = kind in _ROUTINE or data["to"] in _ROUTINE_STATES or (reply and kind not in _REPLY_STEPS)
    for name in ("intent", "tool", "decision", "reason", "to", "why", "how"):
        data[name] = words(str(data[name]))
    amount = f" of {Money(data['amount'], data['currency'])}" if data["amount"] else ""
    data["call"] = f"{data['tool']}{amount} on {data['target']}"
    data["owner"] = people.get(data["owner"], "a colleague")
    data["treatment"] = data["treatment"].replace("_", " ")
    data["agreement"], data["decided"] = "the same" if data["agreed"] else "different", data["verdict"]
    stars = f", {data['score']} out of 5" if data["score"] else ""
    data["verdict"] = f"{'solved' if data['solved'] else 'not solved'}{stars}"
    if reply:
        text = _REPLY_STEPS.get(kind, f"Reply {kind.partition('.')[2]}")
    elif data["detail"] == "settled_by_person":
        text = f"Recorded as done: {data['call']}"
    elif kind == "case.triaged" and data["answer"] and not data["confident"]:
        text = f"Understood as: a {data['answer']}"
    elif data["again"]:
        text = "Handed back to Casework, to run the request again"
    elif kind == "tool.read" and data["error"]:
        text = f"Could not look up: {data['tool']}"
    else:
        text = _STEPS[kind].format_map(data) if kind in _STEPS else words(kind)
    return Step(event.id, event.at, text, people.get(event.actor, ""), event.data.get("ms"), routine)
