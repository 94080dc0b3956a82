"""What the rollout stages add to the validation of a plan that the agent has not begun."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from casework.contracts.limits import MissingLimit
from casework.contracts.tools import Blocked, Situation
from casework.operations import caps
from casework.operations.models import Operation, Plan
from casework.operations.shift import Shift
from casework.policy import engine
from casework.rollout import doings, proposals, starting_caps
from casework.rollout.controls import Controls
from casework.rollout.models import Proposal
from casework.rollout.sides import Side
from casework.rollout.stages import WIDENED, Treatment
from casework.workspace import releases
from casework.workspace.folder import Workspace

STAGE_CHANGED = "stage_changed"
# Among the roles that a plan needs, this says that the last promoted release would not have allowed it.
NOBODY = ""


def roles_before(
    shift: Shift, operation: Operation, waiting: Sequence[Operation], situation: Situation, region: str
) -> set[str]:
    """Who had to approve this automatic call under the last promoted release, or under any since."""
    roles: set[str] = set()
    for baseline in map(releases.opened, shift.controls.baseline_ids):
        roles |= _roles_under(baseline, operation, situation, region)
        former = baseline.config.caps
        if former.payouts != shift.workspace.config.caps.payouts and caps.exceeded(
            former, waiting, reserving=False
        ):
            roles.add(NOBODY)
    return roles


def _roles_under(baseline: Workspace, operation: Operation, situation: Situation, region: str) -> set[str]:
    limits = baseline.policies.limits(region, situation.now.date())
    with suppress(Blocked, MissingLimit):
        # A limit can shape the facts too, as the window for a duplicate does.
        _, decision = engine.judge(baseline, operation.call, replace(situation, limits=limits), region)
        if decision and decision.verdict != engine.Verdict.DENY:
            return set(decision.roles)
    return {NOBODY}


class Check:
    """Made in the transaction that would commit the intent, on controls read in it."""

    def __init__(self, shift: Shift, plan: Plan, controls: Controls) -> None:
        self._shift, self._plan, self._controls = shift, plan, controls
        self._case = shift.case(plan.case_id)
        self._tools = [step.tool for step in plan.steps]
        self._applies = bool(controls.stages) and not plan.proposed_by_id and plan.untouched

    def release_replaced(self) -> bool:
        known = {self._controls.release_id, self._shift.controls.release_id, self._shift.release.id}
        return len(known) > 1 and self._plan.untouched

    def no_longer_the_agents(self) -> bool:
        if not self._applies:
            return False
        treatment = self._controls.reassign(self._case, self._shift.contact, *self._tools)
        accepted = treatment == self._case.notes.treatment == Treatment.ASSIST
        return treatment != Treatment.LIVE and not accepted

    def roles(self, by_the_rules: set[str]) -> set[str]:
        """Until the widening is live for this customer, the plan waits for whoever it waited for before."""
        shift, plan, case = self._shift, self._plan, self._case
        if not (self._applies and plan.widens):
            return by_the_rules
        assignment = self._controls.assign([WIDENED], shift.contact)
        if assignment.record(case, actor=shift.actor):
            case.save(update_fields=["notes"])
            proposals.drop(case)
        if assignment.treatment == Treatment.LIVE:
            return by_the_rules
        if assignment.treatment.proposes and not Proposal.objects.filter(id=plan.id).exists():
            side = Side(
                kind="action",
                actions=tuple(doings.action(step.call) for step in plan.steps),
                note="The live release allows this without approval, and the last promoted one did not.",
            )
            proposals.add(
                case,
                assignment,
                side,
                actor=shift.actor,
                release=shift.release,
                about=shift.contact,
                id=plan.id,
            )
        assisted = assignment.treatment == Treatment.ASSIST
        return by_the_rules | {role or ("agent" if assisted else NOBODY) for role in plan.widens}

    def over_starting_caps(self, *, reserving: bool) -> bool:
        if not self._applies or self._case.notes.treatment == Treatment.ASSIST:
            return False
        return starting_caps.exceeded(
            self._plan.tenant_id,
            {self._case.intent, *self._tools, *([WIDENED] if self._plan.widens else [])},
            [step.call.moves for step in self._plan.steps if step.call.moves],
            self._controls,
            self._shift.workspace.config.caps,
            reserving=reserving,
        )
