"""What a step would come to, worked out without a lock, a write or a word to the customer."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any

from jinja2 import UndefinedError
from pydantic_core import to_jsonable_python

from casework.cases.models import Case, Contact
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.limits import Limits
from casework.contracts.steps import Answer, Ask, Choice, HandOff, Propose, Step
from casework.contracts.tools import Blocked, Situation
from casework.operations.shift import Shift
from casework.policy import engine
from casework.replies import writing
from casework.replies.saying import read_back
from casework.rollout import doings
from casework.rollout.sides import Holdings, Side
from casework.workspace.folder import Workspace


@dataclass
class Preview:
    step: Step
    about: Contact
    limits: Limits
    assurance: str
    assumed_identity: bool = False
    before: Holdings | None = None
    # What the rules make of an action: who must approve it, or why it would not happen.
    decisions: list[dict[str, Any]] = field(default_factory=list)
    roles: set[str] = field(default_factory=set)
    denial: engine.Decision | None = None
    obstacle: str = ""


def of(
    shift: Shift, step: Step, assurance: str, theirs: Shift | None = None, *, photo_missing: bool
) -> Preview:
    """It reads, so it is made outside any transaction. `theirs` is for whom a stranger claims to be."""
    records, about = (theirs or shift).records(Assurance(assurance).once_agreed), (theirs or shift).contact
    customer = records.customer() if isinstance(step, Propose) else about.profile
    preview = Preview(step, about, shift.limits(customer), assurance)
    if not isinstance(step, Propose):
        return preview
    situation = Situation(
        records, preview.limits, clock.now(), step.calls, step.calls, [], photo_missing=photo_missing
    )
    for call in step.calls:
        try:
            inputs, decision = engine.judge(shift.workspace, call, situation, shift.region(customer))
        except Blocked as blocked:
            preview.obstacle = f"Validation would block it: {blocked.code}."
            break
        preview.decisions.append(
            {
                "tool": call.contract.name,
                "decision": decision.verdict if decision else "NO_RULE",
                "inputs": inputs,
            }
            | (asdict(call.moves) if call.moves else {})
        )
        if decision is None or decision.reason == engine.RULE_ERROR:
            preview.obstacle = "No rule covers it."
        elif decision.verdict == engine.Verdict.DENY:
            preview.denial = decision
        else:
            preview.roles |= decision.roles
            continue
        break
    return preview


def side(workspace: Workspace, case: Case, preview: Preview) -> Side:
    def text(template: str, values: Mapping[str, object]) -> str:
        # A template may need a value that exists only once its action is done.
        with suppress(UndefinedError):
            if writing.has(workspace, template):
                known = {**values, "case": case.reference, "limits": preview.limits}
                return writing.write(workspace, case.language, template, known)
        return ""

    match step := preview.step:
        case Answer():
            return Side(kind="answer", reply=text(step.template, step.values))
        case Ask():
            labels = list(filter(None, (text(choice.template, dict(choice)) for choice in step.choices)))
            return Side(kind="question", reply=text(step.template, step.values | {"choices": labels}))
        case HandOff():
            note = step.note or f"It would go to a person: {step.reason.replace('_', ' ')}."
            return Side(kind="handoff", reply=text(step.say, step.values), note=note)
    wanted = ", then ".join(call.describe() for call in step.calls)
    if preview.obstacle:
        return Side(kind="handoff", note=f"{wanted}. {preview.obstacle}")
    if denial := preview.denial:
        why = text(f"why_{denial.reason}", {"subject": step.calls[0].subject})
        reply = text("denied", {"why": why, "policy": denial.section})
        return Side(kind="answer", reply=reply, note=f"The rules deny this: {wanted}.")
    done = [
        call.model_dump(mode="json") | {"tool": call.contract.name, "reference": "…", "state": "succeeded"}
        for call in step.calls
    ]
    confirms = any(call.needs_yes_at(preview.assurance) for call in step.calls)
    question, values = read_back(workspace, case.language, step.calls, step.confirm, step.values)
    return Side(
        kind="action",
        actions=tuple(map(doings.action, step.calls)),
        read_back=text(question, values | {"choices": []}) if confirms else "",
        reply=text(step.then, step.values | {"done": done}),
        note=f"It needs approval from: {', '.join(sorted(preview.roles))}."
        if preview.roles
        else "The rules allow it without approval.",
    )


def saved(step: Step) -> dict[str, Any]:
    """Templates see plain data alone, so nothing that a step needs is lost."""
    calls = step.calls if isinstance(step, Propose) else ()
    plain: dict[str, Any] = to_jsonable_python(vars(step))
    return plain | {"type": type(step).__name__, "tools": [call.contract.name for call in calls]}


def restored(workspace: Workspace, step: Mapping[str, Any]) -> Answer | Ask | Propose:
    if step["type"] == "Answer":
        return Answer(step["template"], offers_person=step["offers_person"], **step["values"])
    expires_at = step["expires_at"] and datetime.fromisoformat(step["expires_at"])
    if step["type"] == "Propose":
        tools = workspace.catalogue.tools
        calls = [
            tools[name].model_validate(call) for name, call in zip(step["tools"], step["calls"], strict=True)
        ]
        return Propose(
            *calls, then=step["then"], confirm=step["confirm"], expires_at=expires_at, **step["values"]
        )
    choices = [Choice.model_validate(choice) for choice in step["choices"]]
    return Ask(step["template"], choices=choices, expires_at=expires_at, **step["values"])
