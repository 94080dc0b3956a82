from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Any

import cedarpy

from casework.contracts.knowledge import Passage
from casework.contracts.limits import Amounts, Limits, in_currency
from casework.contracts.money import Money
from casework.contracts.tools import Facts, Situation, Tool
from casework.workspace.folder import Workspace

# The reason for a denial that no rule intended.
RULE_ERROR = "rule_error"

Inputs = dict[str, Any]


class Verdict(StrEnum):
    ALLOW_AUTO = "ALLOW_AUTO"
    NEEDS_APPROVAL = "NEEDS_APPROVAL"
    DENY = "DENY"


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    inputs: Inputs
    section: Passage | None  # the policy text that the deciding rule enforces
    roles: frozenset[str] = frozenset()
    reason: str = ""


def inputs_for(facts: Facts, limits: Limits, region: str) -> Inputs:
    """The context that the rules see, in a form that the log can keep and replay."""
    currency = next((value.currency for _, value in facts if isinstance(value, Money)), "")
    inputs = {name: _plain(value, currency) for name, value in facts}
    return with_limits(inputs | {"region": region, "currency": currency}, limits)


def with_limits(inputs: Inputs, limits: Limits) -> Inputs:
    return inputs | {"limits": {name: _plain(value, inputs["currency"]) for name, value in limits.items()}}


def _plain(value: object, currency: str) -> object:
    if isinstance(value, Money | Amounts):
        return in_currency(value, currency).amount
    return list(value) if isinstance(value, tuple) else value


def judge(
    workspace: Workspace, call: Tool, situation: Situation, region: str
) -> tuple[Inputs, Decision | None]:
    """Check the call on fresh records, which may raise `Blocked`, and put its facts to the rules."""
    missing = situation.photo_missing and not situation.by_person  # or nobody could help one who has none
    facts = call.check(situation).model_copy(update={"photo_missing": missing})
    inputs = inputs_for(facts, situation.limits, region)
    return inputs, decide(workspace, call.contract.name, inputs, situation.now.date())


def decide(workspace: Workspace, tool: str, inputs: Inputs, day: date) -> Decision | None:
    """The strictest matching rule wins. None means that no rule matches, which is for a person to settle."""
    request = {
        "principal": 'Agent::"casework"',
        "action": f'Action::"{tool}"',
        "resource": 'Record::"subject"',
        "context": inputs,
    }
    result = cedarpy.is_authorized(request, workspace.rules.cedar, [])
    # Cedar skips a rule that it cannot evaluate, even a forbid.
    if result.diagnostics.errors:
        return Decision(Verdict.DENY, inputs, None, reason=RULE_ERROR)

    rules = sorted(map(workspace.rules.named, result.diagnostics.reasons), key=workspace.rules.all.index)
    matches = [
        (rule, workspace.policies.section(rule.policy_id, rule.section, str(inputs["region"]), day))
        for rule in rules
    ]
    for rule, section in matches:
        if rule.forbids:
            return Decision(Verdict.DENY, inputs, section, reason=rule.reason)
    if not matches or not all(section for _, section in matches):
        return None  # a permit has no force without its policy
    if approvals := [(rule.approver, section) for rule, section in matches if rule.approver]:
        return Decision(Verdict.NEEDS_APPROVAL, inputs, approvals[0][1], frozenset(r for r, _ in approvals))
    return Decision(Verdict.ALLOW_AUTO, inputs, matches[0][1])
