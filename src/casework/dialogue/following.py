"""Bringing a case, and what its customer knows, up to date with its plan and its operations."""

from contextlib import suppress

from casework.audit import log
from casework.cases.models import Case
from casework.contracts.ports import Unavailable
from casework.contracts.steps import Answer, Reason
from casework.dialogue import acting, step_up
from casework.handoff import facts, ownership, telling, triggers
from casework.operations import executor, outbox, outcomes, patience, plans
from casework.operations.decisions import REFUSED_BEFORE
from casework.operations.ledger import State
from casework.operations.models import Operation, Plan, Status
from casework.operations.shift import Shift
from casework.operations.staging import STAGE_CHANGED
from casework.policy.engine import RULE_ERROR
from casework.replies import writing
from casework.replies.saying import say, text_for
from casework.trials import restaging

# For each way that a plan can be stuck: what the customer is told at once, and why a person is called later.
_STUCK = {
    Status.UNKNOWN: ("checking", Reason.UNKNOWN_OUTCOME, "Find out from the provider whether this was done."),
    Status.UNAVAILABLE: ("outage", Reason.SYSTEM_UNAVAILABLE, "A system has not answered for 20 minutes."),
    Status.QUEUED: ("paused", Reason.AMBIGUOUS_EVIDENCE, "Another change to the same record is still open."),
}
_STOPPED = {
    Status.BLOCKED: (Reason.ACTION_FAILED, "Validation blocked the action"),
    Status.FAILED: (Reason.ACTION_FAILED, "The action did not go through"),
    Status.CHANGED: (Reason.STATE_CHANGED, "The records changed after the action was proposed"),
    Status.NO_RULE: (Reason.NO_GUIDANCE, "No rule covers the action"),
    Status.OVER_LIMIT: (Reason.BUDGET_EXHAUSTED, "The action would exceed a limit"),
    Status.DENIED: (Reason.POLICY_CONFLICT, "The rules deny the action"),
}
_BEFORE_IT_SHIPS = ("order_packing", "needs_review", "other_country")
_REFUSED = "A colleague refused or reduced this payout before, and the customer has asked again."
_RACE = "Someone else refunded or disputed this order just as Casework refunded it. Check the total."


def follow_plan(shift: Shift, plan: Plan) -> None:
    """Each status is acted on once, in the transaction that marks it as reported."""
    status, case = Status(plan.status), shift.case(plan.case_id)
    overdue = status in _STUCK and patience.run_out(executor.in_doubt_since(plan) or plan.since)
    mark = f"{status} overdue" if overdue else status
    if mark == plan.reported or (status == Status.RUNNING and not plan.reported):
        return
    if status not in _STUCK and status != Status.HELD:
        _read_facts(shift, case)
    for step in plan.steps if status == Status.DONE else ():
        with suppress(Unavailable):
            plan.script.values.update(step.call.aftermath(shift.lookups(), step.reference))
    with shift.write(case):
        if status in _STUCK:
            template, reason, note = _STUCK[status]
            if overdue:
                triggers.hand_off(shift, case, reason, note, passing=True)
            elif not plan.proposed_by_id:
                say(shift, case, template, interim=True)
        elif plan.under_way:
            _waiting(shift, case, plan)
        else:
            _over(shift, case, plan)
        plan.reported, plan.settled = mark, not plan.under_way
        # A handoff may just have withdrawn a waiting plan, which this copy must not undo.
        plan.save(update_fields=["reported"] if plan.under_way else ["reported", "settled"])
        case.save()


def _waiting(shift: Shift, case: Case, plan: Plan) -> None:
    if plan.status == Status.NEEDS_YES:
        if triggers.with_person(case) and (case.owner_id or not triggers.resume(shift, case, "resumed")):
            plans.withdraw(shift, plan, "with_a_person")
        elif not ownership.pass_on_if_silenced(shift, case):
            step_up.ask_for_yes(shift, case, plan)
    elif plan.status == Status.NEEDS_APPROVAL:
        first = not plan.proposed_by_id and not plan.approvals.exclude(state="waiting").exists()
        if first:
            calls = [step.arguments | {"tool": step.tool} for step in plan.steps]
            say(shift, case, "approval_needed", {"calls": calls}, interim=True)
        triggers.hand_off(shift, case, Reason.APPROVAL_REQUIRED, passing=True, announce=first)
    elif plan.status == Status.HELD:
        note = (
            f"The switch “{plan.detail}” holds this action. It is validated again when the switch is lifted."
        )
        announce = plan.detail != "all" and not plan.proposed_by_id
        triggers.hand_off(
            shift, case, Reason.AUTOMATION_STOPPED, note, passing=True, announce=announce, switch=plan.detail
        )


def _over(shift: Shift, case: Case, plan: Plan) -> None:
    status, done = Status(plan.status), [step for step in plan.steps if step.confirmed]
    for step in plan.steps:
        step.reported = "" if step.detail == outcomes.SENT_AFTER_ALL else step.state
        step.save(update_fields=["reported"])
    if status in (Status.DONE, Status.RACED):
        resolves = status == Status.DONE and triggers.resume(shift, case, "verified")
        if not telling.tell(shift, case, plan, resolves=resolves):
            telling.leave_to_a_person(shift, case, plan)
        if status == Status.RACED:
            subject = shift.contact.unnamed(plan.subject)
            log.record(case.id, "race.detected", actor=shift.actor, plan=plan.id, subject=subject)
            triggers.close(shift, case, passing_only=True)
            triggers.hand_off(shift, case, Reason.STATE_CHANGED, _RACE)
    elif status == Status.DENIED and plan.detail != RULE_ERROR and not done and _agents_alone(case, plan):
        cited = plan.cited[-1] if plan.cited else None
        denial = Answer("denied", offers_person=True, why=_why(shift, case, plan), policy=cited)
        acting.conclude(shift, case, denial, from_reads=False)
    elif plan.detail == STAGE_CHANGED:
        restaging.restart(shift, case, STAGE_CHANGED)
    elif status == Status.REJECTED and done:
        say(shift, case, "partly_done", done=done)
    elif status in _STOPPED:
        # It was valid when it was put to an approver, so whatever blocks it now has changed since.
        overtaken = status == Status.BLOCKED and plan.approvals.exists()
        reason, note = _STOPPED[Status.CHANGED if overtaken else status]
        if done:
            say(shift, case, "partly_done", done=done)
        # A person who recorded "not sent" knows more than we could say, and may still be wrong.
        if not plan.proposed_by_id and plan.detail != outcomes.NOT_SENT:
            say(shift, case, "stopped", {"why": _why(shift, case, plan)})
        triggers.close(shift, case, passing_only=True)
        if plan.detail in _BEFORE_IT_SHIPS or (status == Status.FAILED and plan.script.expires_at):
            case.urgency = "urgent"
        note = f"{note}: {plan.detail}." if plan.detail else f"{note}."
        if plan.detail == REFUSED_BEFORE:
            reason, note = Reason.POLICY_CONFLICT, _REFUSED
        triggers.hand_off(shift, case, reason, note, announce=not plan.proposed_by_id)


def _agents_alone(case: Case, plan: Plan) -> bool:
    """If a person has had a hand in it, they must learn that the rules said no."""
    return not triggers.with_person(case) and not plan.approvals.exists()


def _why(shift: Shift, case: Case, plan: Plan) -> str:
    names = [f"why_{plan.detail}", f"why_{plan.status}"]
    known = next((name for name in names if writing.has(shift.workspace, name)), None)
    return text_for(shift, case, known, {"subject": plan.subject}) if known else ""


def follow_operation(shift: Shift, operation: Operation) -> None:
    """News about an operation after its plan has ended: it settled, or the bank sent it back."""
    case = shift.case(operation.case_id)
    refresh_facts(shift, case)
    with shift.write(case):
        values = {"call": operation.arguments | {"tool": operation.tool, "reference": operation.reference}}
        if operation.state == State.SUCCEEDED:
            say(shift, case, "settled", done=[operation])
        elif operation.detail == outcomes.SENT_AFTER_ALL:
            note = f"“{operation.call.describe()}” was recorded as not sent, but the provider now shows it."
            triggers.remediate(shift, case, note)
        elif operation.state == State.FAILED:
            outbox.withdraw(
                shift, [o for o in outbox.undelivered(case) if outbox.part(o).claims], "evidence_changed"
            )
            case = triggers.workable(shift, case)
            say(shift, case, "failed_later", values)
            why = operation.detail or "no reason given"
            note = f"“{operation.call.describe()}” failed later ({why}). It is still owed."
            triggers.hand_off(shift, case, Reason.ACTION_FAILED, note)
        operation.reported = operation.state
        operation.save(update_fields=["reported"])


def refresh_facts(shift: Shift, case: Case) -> None:
    """The packet shows the payments as they are now."""
    if _read_facts(shift, case):
        with shift.write(case):
            case.save(update_fields=["notes"])


def _read_facts(shift: Shift, case: Case) -> bool:
    if any(fact.source == facts.PAYMENTS for fact in case.notes.facts):
        with suppress(Unavailable):
            if account := shift.lookups().account(case.subject):
                case.notes.facts = facts.about(account)
                return True
    return False
