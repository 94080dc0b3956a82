"""A reply for a person to edit. It says only what the records and the ledger support."""

from casework.cases.models import Message
from casework.contracts.actions import RefundPayment
from casework.contracts.assurance import Assurance
from casework.handoff.facts import PAYMENTS
from casework.handoff.ownership import live_conversation
from casework.handoff.packets import Packet
from casework.operations.models import Operation

State = Operation.State

_REFUNDS: dict[str, str] = {
    State.SUCCEEDED: "We have refunded {amount} for {bill} (reference {reference}).",
    State.PENDING: "We have issued a refund of {amount} for {bill} (reference {reference}). "
    "It has yet to be confirmed.",
    State.WAITING: "A refund of {amount} for {bill} is being reviewed. No money has moved yet.",
    State.UNKNOWN: "We asked for a refund of {amount} for {bill}, and are checking whether it went through.",
    State.FAILED: "The refund of {amount} for {bill} did not go through.",
}


def suggest(packet: Packet, signed: str) -> str:
    case = packet.case
    profile = case.contact.profile
    greeting = f"Hello {profile.name.partition(' ')[0]}," if profile and profile.name else "Hello,"
    spoken = any(message.author == Message.Author.STAFF for message in packet.transcript)
    parts = [greeting, "" if spoken else "I have read your conversation, so you need not repeat anything."]
    # Account details go only to the customer's own chat or address.
    if (live := live_conversation(case)) and live.assurance != Assurance.UNVERIFIED:
        outcomes = [_outcome(attempt.operation) for attempt in packet.attempts]
        facts = [f"- {fact.fact}" for fact in packet.facts if fact.source == PAYMENTS or not case.subject]
        facts = facts or [f"- {fact.fact}" for fact in packet.facts]
        parts += outcomes if any(outcomes) or not facts else ["\n".join(["Our records show:", *facts])]
    return "\n\n".join(filter(None, [*parts, signed.partition(" ")[0]]))


def _outcome(operation: Operation) -> str:
    call = operation.call
    if isinstance(call, RefundPayment):
        sentence = _REFUNDS.get(operation.state, "")
        return sentence.format(amount=call.amount, bill=call.bill_id, reference=operation.reference)
    return f"This is now done: {call.describe()}." if operation.state == State.SUCCEEDED else ""
