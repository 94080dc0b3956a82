"""The one path that every write passes, before each attempt.

The whole rest of a plan is validated before any step of it, so an order is never cancelled when its refund
could not follow.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from casework.cases import budgets
from casework.cases.models import Case
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.documents import no_photo_among
from casework.contracts.limits import MissingLimit
from casework.contracts.money import Money
from casework.contracts.tools import Blocked, Situation, Tool
from casework.operations import approvals, caps, decisions, plans, staging
from casework.operations.models import Operation, Plan, Status
from casework.operations.reads import Reader, UnknownCustomer
from casework.operations.shift import Shift
from casework.policy import engine
from casework.rollout import controls, switches
from casework.rollout.stages import Treatment
from casework.telemetry import tracing

FRESH = timedelta(seconds=5)


@dataclass
class Halt(Exception):
    """The plan cannot go on, for now or for good."""

    status: Status
    detail: str = ""
    roles: set[str] = field(default_factory=set)


def remaining(plan: Plan) -> list[Operation]:
    return [operation for operation in plan.steps if operation.unsent or operation.in_doubt]


def switch_on(shift: Shift, plan: Plan, thrown: set[str]) -> str:
    intent = [] if plan.proposed_by_id else [shift.case(plan.case_id).intent]
    return switches.holding(thrown, *intent, *(operation.tool for operation in remaining(plan)))


@tracing.span("validation")
def examine(shift: Shift, plan: Plan) -> set[str]:
    """Judge the plan on fresh facts. Returns the roles that must approve it, or raises `Halt`."""
    level = Assurance(plan.assurance)
    if not (plan.confirmed or plan.proposed_by_id):
        level = level.once_agreed  # `obstacle` holds it for that yes
    if not all(level.meets(step.call.contract.assurance) for step in plan.steps):
        raise Halt(Status.BLOCKED, "assurance")
    tools = shift.workspace.catalogue.tools
    if any(
        step.tool not in tools or step.version != tools[step.tool].contract.version for step in plan.steps
    ):
        raise Halt(Status.BLOCKED, "tool_changed")
    shift.wave.forget_older_than(FRESH)
    records = shift.records(level)
    records.prefetch("customer", *(source for step in plan.steps for source in step.call.contract.reads))
    try:
        _check_premises(plan, records)
        roles = _judge(shift, plan, records)
        in_any_case = _after_a_person(shift, plan)
        return roles or in_any_case
    except Blocked as blocked:
        raise Halt(Status.BLOCKED, blocked.code) from None
    except UnknownCustomer:
        raise Halt(Status.BLOCKED, "not_found") from None
    except MissingLimit as missing:
        raise Halt(Status.NO_RULE, f"no limit {missing}") from None


def _check_premises(plan: Plan, records: Reader) -> None:
    calls = [step.call for step in plan.steps]
    premises = plans.premises(calls, records, plan.steps)
    plan.premises = plan.premises or premises
    if premises != plan.premises:
        raise Halt(Status.CHANGED)
    if traces := {trace for call in calls for trace in call.traces(records)}:
        # After a restore, the ledger may also hold an operation as unsent that the provider has made.
        sent = Operation.of(plan.tenant_id).filter(plan__subject=plan.subject, sent_at__isnull=False)
        if traces - set(map(str, sent.values_list("id", flat=True))):
            raise Blocked("unrecorded_operation")


def _judge(shift: Shift, plan: Plan, records: Reader) -> set[str]:
    customer, waiting = records.customer(), remaining(plan)
    situation = Situation(
        records=records,
        limits=shift.limits(customer),
        now=clock.now(),
        by_person=bool(plan.proposed_by_id),
        photo_missing=no_photo_among(shift.case(plan.case_id).scans().values()),
        own={str(step.id) for step in plan.steps},
        plan=[step.call for step in plan.steps],
        waiting=[step.call for step in waiting],
        moved=[
            Money(o.amount or 0, o.currency) for o in caps.spent_on_case(plan.case_id) if o not in waiting
        ],
    )
    roles: set[str] = set()
    plan.cited, plan.widens = [], frozenset()
    for operation in waiting:
        inputs, decision = engine.judge(shift.workspace, operation.call, situation, shift.region(customer))
        if operation.in_doubt and inputs["basis"] != operation.basis:
            raise Halt(Status.CHANGED)  # a repeat has to be the very same request
        section = decision.section if decision else None
        operation.basis, operation.rule = inputs["basis"], section.citation if section else ""
        operation.release = shift.release
        plan.cited += [section] if section and section not in plan.cited else []
        shift.note(
            "decision.made",
            "policy-engine",
            operation=operation.id,
            tool=operation.tool,
            decision=decision.verdict if decision else "NO_RULE",
            rule=operation.rule,
            inputs=inputs,
            release=shift.release.name,
        )
        if decision is None:
            raise Halt(Status.NO_RULE)
        if decision.verdict == engine.Verdict.DENY:
            raise Halt(Status.DENIED, decision.reason)
        roles |= decision.roles
        if not decision.roles:
            plan.widens |= staging.roles_before(shift, operation, waiting, situation, shift.region(customer))
    return roles


def _after_a_person(shift: Shift, plan: Plan) -> set[str]:
    """The agent pays nothing by itself on a subject that a person has handled."""
    payouts = [step for step in plan.steps if step.amount]
    if not (plan.handled and payouts and plan.untouched) or plan.proposed_by_id:
        return set()
    if shift.case(plan.case_id).notes.treatment == Treatment.ASSIST:
        return set()  # a person has accepted this very step
    if decisions.refused(plan, payouts):
        raise Blocked(decisions.REFUSED_BEFORE)
    return {approvals.COLLEAGUE}


def rehearse(shift: Shift, case: Case, calls: Sequence[Tool]) -> None:
    """Raise the `Halt` that a person's calls would meet for good. It reads, and stores nothing."""
    plan = Plan(
        tenant_id=case.tenant_id,
        case=case,
        subject=calls[0].subject,
        assurance=Assurance.AUTHENTICATED,
        proposed_by_id=shift.actor.staff_id,
    )
    plan.steps = plans.operations(shift, plan, calls)
    examine(shift, plan)
    if cap := caps.exceeded(shift.workspace.config.caps, plan.steps, reserving=False):
        raise Halt(Status.OVER_LIMIT, cap)


def obstacle(shift: Shift, plan: Plan, roles: set[str]) -> Halt | None:
    """The checks on our own rows. They share the transaction that commits the intent to call."""
    config, waiting = shift.workspace.config, remaining(plan)
    by_agent = not plan.proposed_by_id
    now = controls.read(plan.tenant_id)
    staged = staging.Check(shift, plan, now)
    if staged.release_replaced():
        return Halt(Status.RUNNING)  # the next turn validates it under the live one
    if staged.no_longer_the_agents():
        return Halt(Status.WITHDRAWN, staging.STAGE_CHANGED)
    if by_agent and (budget := budgets.exhausted(shift.case(plan.case_id), config.budgets)):
        return Halt(Status.OVER_LIMIT, f"{budget} budget")
    wait = None
    if by_agent and not plan.confirmed and any(s.call.needs_yes_at(plan.assurance) for s in waiting):
        wait = Halt(Status.NEEDS_YES)
    elif staging.NOBODY in (roles := staged.roles(roles)):
        return Halt(Status.NO_RULE, "the rule that allows it is not promoted yet")
    elif roles and not approvals.granted(plan, roles):
        wait = Halt(Status.NEEDS_APPROVAL, roles=roles)
    elif switch := switch_on(shift, plan, now.thrown):
        wait = Halt(Status.HELD, switch)
    # Nobody is asked for a yes that a cap would make useless. It comes last because it locks the tenant.
    cap = caps.exceeded(config.caps, waiting, reserving=wait is None)
    if not (cap or roles) and staged.over_starting_caps(reserving=wait is None):
        cap = "starting cap"
    return Halt(Status.OVER_LIMIT, cap) if cap else wait
