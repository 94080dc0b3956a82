"""The news of a plan that is done. The agent gives it where it may speak, and otherwise a person must."""

from casework.audit import log
from casework.cases.models import Case
from casework.contracts.steps import Reason
from casework.handoff import triggers
from casework.operations.models import Plan
from casework.operations.shift import Shift
from casework.replies.saying import say


def what_was_done(plan: Plan) -> str:
    return ", then ".join(step.call.describe() for step in plan.steps if step.confirmed)


def tell(shift: Shift, case: Case, plan: Plan, *, resolves: bool = False) -> bool:
    """Returns whether the agent could."""
    script, done = plan.script, [step for step in plan.steps if step.confirmed]
    reply = (script.then, script.values) if script.then else plan.steps[0].call.closing_reply()
    if not reply or done != plan.steps:
        return False
    return say(shift, case, *reply, done=done, resolves=resolves)


def leave_to_a_person(shift: Shift, case: Case, plan: Plan) -> None:
    log.record(case.id, "outcome.untold", actor=shift.actor, plan=plan.id)
    note = f"Tell the customer that this is done: {what_was_done(plan)}."
    triggers.hand_off(shift, case, Reason.OUTCOME_UNTOLD, note, announce=False)
