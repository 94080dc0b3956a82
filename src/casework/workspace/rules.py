"""rules/*.cedar: what may be done. Each rule is checked against the tools' facts and the policies' limits."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import cedarpy

from casework.contracts.errors import BadFile, Problem
from casework.contracts.limits import Amounts
from casework.contracts.money import Money
from casework.contracts.tools import Tool
from casework.tenants.actors import ONLOOKERS
from casework.workspace.policies import Policies

# cedarpy reports no positions, so a file is cut into its rules and each is checked alone.
_TOKEN = re.compile(r'//[^\n]*|"(?:\\.|[^"\\])*"|\S')
_TYPES: dict[Any, dict[str, Any]] = {
    int: {"type": "Long"},
    Money: {"type": "Long"},
    Amounts: {"type": "Long"},
    bool: {"type": "Boolean"},
    str: {"type": "String"},
    tuple[str, ...]: {"type": "Set", "element": {"type": "String"}},
}


@dataclass(frozen=True)
class Rule:
    text: str
    file: str
    line: int
    forbids: bool
    approver: str  # the role that must approve; empty for an automatic permit and for a forbid
    reason: str  # why a forbid says no
    policy_id: str
    section: str


class Rules:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.all = list(rules)
        self.cedar = cedarpy.PolicySet.from_str("\n".join(rule.text for rule in rules))
        self.mind_photos = any("photo_missing" in rule.text for rule in rules)

    def named(self, cedar_id: str) -> Rule:
        return self.all[int(cedar_id.removeprefix("policy"))]

    @property
    def approver_roles(self) -> list[str]:
        return sorted({rule.approver for rule in self.all if rule.approver})

    def problems(self, policies: Policies, tools: Mapping[str, type[Tool]]) -> Iterator[Problem]:
        schema = cedarpy.Schema.from_json_str(json.dumps(_schema(policies, tools)))
        sections = {(policy.front.id, s.number) for policy in policies.all for s in policy.sections}
        for rule in self.all:
            for error in cedarpy.validate_policies(rule.text, schema).errors[:1]:
                yield Problem(rule.file, rule.line, re.sub(r"^for policy `\w+`, ", "", error.error))
            if (rule.policy_id, rule.section) not in sections:
                cause = f"cites section {rule.section} of {rule.policy_id}, which no policy has"
                yield Problem(rule.file, rule.line, cause)


def parse(text: str, file: str) -> list[Rule]:
    rules, start = [], None
    for token in _TOKEN.finditer(text):
        if start is None and not token[0].startswith("//"):
            start = token.start()
        if start is not None and token[0] == ";":
            rules.append(_rule(text[start : token.end()], file, text.count("\n", 0, start) + 1))
            start = None
    if start is not None:
        raise BadFile.at(file, text.count("\n", 0, start) + 1, "this rule does not end with ';'")
    return rules


def _rule(text: str, file: str, line: int) -> Rule:
    try:
        (parsed,) = json.loads(cedarpy.policies_to_json_str(text))["staticPolicies"].values()
    except ValueError as error:
        raise BadFile.at(file, line, f"not valid Cedar: {error}") from None
    notes = parsed.get("annotations", {})
    forbids = parsed["effect"] == "forbid"
    policy_id, _, section = (notes.get("policy") or "").partition("#")
    if not section:
        raise BadFile.at(file, line, 'a rule names the section that it enforces, like @policy("POL-1#3")')
    if forbids and not notes.get("reason"):
        raise BadFile.at(file, line, 'a forbid gives its reason, like @reason("refund_window")')
    if not forbids and ("auto" in notes) == bool(notes.get("approver")):
        raise BadFile.at(file, line, 'a permit is either @auto or @approver("role")')
    approver, reason = notes.get("approver") or "", notes.get("reason") or ""
    if approver in ONLOOKERS:
        raise BadFile.at(file, line, f"the role {approver} does not work on cases, so it could never approve")
    return Rule(text, file, line, forbids, approver, reason, policy_id, section)


def _schema(policies: Policies, tools: Mapping[str, type[Tool]]) -> dict[str, Any]:
    def record(fields: dict[str, Any], **nested: Any) -> dict[str, Any]:
        typed = {name: _TYPES[kind] for name, kind in fields.items()}
        return {"type": "Record", "attributes": typed | nested}

    limits = record({name: type(v) for policy in policies.all for name, v in policy.front.limits.items()})
    declared = {}
    for name, tool in tools.items():
        facts = {fact: field.annotation for fact, field in tool.contract.facts.model_fields.items()}
        context = record(facts | {"region": str, "currency": str}, limits=limits)
        declared[name] = {
            "appliesTo": {"principalTypes": ["Agent"], "resourceTypes": ["Record"], "context": context}
        }
    return {"": {"entityTypes": {"Agent": {}, "Record": {}}, "actions": declared}}
