from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from casework.cases.models import Case, Conversation
from casework.contracts.dialogue import CONFIRM_CALLS
from casework.contracts.tools import Tool
from casework.operations import outbox
from casework.operations.models import Operation
from casework.operations.shift import Shift
from casework.replies import writing
from casework.rollout.stages import Treatment
from casework.workspace.folder import Workspace


def text_for(
    shift: Shift, case: Case, template: str, values: Mapping[str, object], done: Sequence[Operation] = ()
) -> str:
    """A template that calls something done needs `done`, and only confirmed operations can fill that."""
    verified = [
        operation.arguments
        | {"tool": operation.tool, "reference": operation.reference, "state": operation.state}
        for operation in done
        if operation.confirmed
    ]
    known = {name: value for name, value in values.items() if name != "done"}
    known |= {"case": case.reference, "limits": shift.limits(shift.contact.profile)}
    if "ways" in known:
        known["arrival"] = writing.write(shift.workspace, case.language, "refund_arrival", known)
    return writing.write(
        shift.workspace, case.language, template, known | ({"done": verified} if verified else {})
    )


def read_back(
    workspace: Workspace, language: str, calls: Sequence[Tool], confirm: str, values: Mapping[str, object]
) -> tuple[str, dict[str, Any]]:
    """The template and values that ask for a yes. With no `confirm`, each call is put into words."""
    if confirm:
        return confirm, dict(values)
    return CONFIRM_CALLS, {"lines": [in_words(workspace, language, call) for call in calls]}


def in_words(workspace: Workspace, language: str, call: Tool) -> str:
    if writing.has(workspace, name := f"will_{call.contract.name}"):
        return writing.write(workspace, language, name, dict(call))
    return call.describe()


def framed(shift: Shift, first: Operation, text: str) -> str:
    """A mail from the agent has a greeting and a sign-off. People write their own."""
    part, profile = outbox.part(first), shift.contact.profile
    if part.staff_id or not (part.address or shift.conversation(UUID(first.target)).channel == "email"):
        return text
    values = {"name": profile.name.partition(" ")[0] if profile else "", "text": text}
    return text_for(shift, shift.case(first.case_id), "mail", values)


def say(
    shift: Shift,
    case: Case,
    template: str,
    values: Mapping[str, object] | None = None,
    *,
    done: Sequence[Operation] = (),
    to: Conversation | None = None,
    **part: object,
) -> bool:
    """Queue one part of the next reply.

    The agent says nothing in a conversation where a person has a case, and in shadow nothing at all,
    unless someone may be at risk. Returns whether it was said.
    """
    conversation = to or shift.conversation(case.conversation_id)
    if case.owner_id or (conversation.silenced and conversation.cases.filter(owner__isnull=False).exists()):
        return False
    if conversation.muted or (case.notes.treatment == Treatment.SHADOW and template != "self_harm"):
        return False
    text = text_for(shift, case, template, values or {}, done)
    outbox.queue(
        shift,
        case,
        conversation.id,
        outbox.Part.model_validate({"text": text, "template": template, "claims": bool(done)} | part),
    )
    return True
