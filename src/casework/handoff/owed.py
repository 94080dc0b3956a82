"""What a case's customer is still owed, read from the order of its events."""

from dataclasses import dataclass, field
from typing import Any

from casework.audit import log
from casework.cases.models import Case, Message, State
from casework.contracts.messages import SEND_REPLY
from casework.contracts.steps import Reason
from casework.operations.decisions import TAKEN_OVER

NO_REQUEST = ("human.request", "greeting", "thanks", "not_support")
_INTERRUPTIONS = (Reason.SYSTEM_UNAVAILABLE, Reason.AUTOMATION_STOPPED)
# Each of these ends with its plan, or with the news of it.
_OF_A_PLAN = (Reason.APPROVAL_REQUIRED, Reason.UNKNOWN_OUTCOME, Reason.OUTCOME_UNTOLD)


@dataclass
class Owed:
    request: bool = False  # the saved request has had neither its answer nor a person's decision
    word: bool = False  # something was passed to people, and none of them has written since
    greeting: bool = False  # they asked for a person, and none has written since
    interrupted: bool = False  # all that stopped the agent was an outage or a switch
    message_ids: list[str] = field(default_factory=list)  # written since, and answered by nobody
    heard_ids: list[str] = field(default_factory=list)  # those, and the ones that led to a handoff
    plan_ids: list[str] = field(default_factory=list)  # done, and not reported

    @property
    def runs_again(self) -> bool:
        return self.interrupted and self.request and not self.word

    def messages(self, case: Case) -> list[Message]:
        """Those that the agent could take up."""
        return _still_open(case, self.message_ids)

    def unanswered(self, case: Case) -> list[Message]:
        """Those too that wait for a person."""
        waits = self.word or self.greeting or self.interrupted
        return _still_open(case, self.heard_ids if waits else self.message_ids)


def _still_open(case: Case, ids: list[str]) -> list[Message]:
    """Staff may have answered some of them under another case of the same conversation."""
    written = Message.objects.filter(public_id__in=ids, conversation__contact=case.contact_id)
    staff = Message.objects.filter(author=Message.Author.STAFF).exclude(cases=case)
    return [m for m in written if not staff.filter(conversation=m.conversation_id, id__gt=m.id).exists()]


def on(case: Case) -> Owed:
    owed, taken = Owed(), False
    for event in log.events(case.tenant_id, case.id):
        kind, data, by_staff = event.kind, event.data, event.actor.startswith("staff:")
        replied = kind == "operation.authorised" and by_staff and data.get("template") == ""
        if replied or kind == "staff.mailed":
            owed = Owed()
        elif kind == "state.changed" and data["to"] == State.RESOLVED:
            owed, taken = Owed(), False
        elif kind == "case.assigned":
            taken = True
        elif kind == "case.handed_back":
            kept = Owed() if data.get("again") else owed
            owed, taken = Owed(kept.request, kept.word, heard_ids=owed.heard_ids), False
        elif kind == "handoff.raised":
            _passed_on(owed, data["reason"], taken=taken)
        elif kind.startswith("operation."):
            _operated(owed, kind, data, by_staff=by_staff)
        else:
            _talked(owed, kind, data)
    return owed


def _talked(owed: Owed, kind: str, data: dict[str, Any]) -> None:
    if kind == "message.received":
        owed.message_ids.append(data["message"])
        owed.heard_ids.append(data["message"])
    elif kind == "message.for_staff":
        owed.word, owed.message_ids = True, [id for id in owed.message_ids if id not in data["messages"]]
    elif kind == "case.investigated":
        owed.request, owed.message_ids = data["intent"] not in NO_REQUEST, []
    elif kind == "state.changed" and data["reason"] == "answered":
        owed.request = False
    elif kind == "outcome.untold":
        owed.plan_ids.append(data["plan"])


def _passed_on(owed: Owed, reason: str, *, taken: bool) -> None:
    if reason in _INTERRUPTIONS:
        owed.interrupted = owed.interrupted or not taken
    elif reason == Reason.CUSTOMER_REQUESTED_HUMAN:
        owed.greeting, owed.message_ids = True, []
    elif reason not in _OF_A_PLAN:
        owed.word, owed.message_ids = True, []


def _operated(owed: Owed, kind: str, data: dict[str, Any], *, by_staff: bool) -> None:
    dropped = data.get("detail") == TAKEN_OVER
    if data["tool"] == SEND_REPLY:
        owed.request = owed.request or dropped
    elif kind in ("operation.pending", "operation.succeeded"):
        owed.request = False
    elif by_staff and not dropped:
        owed.interrupted = False
