"""Replaying the agent's recorded decisions under a workspace that is not live. Nothing outside is read."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache
from typing import Any
from uuid import UUID

from babel.numbers import format_currency

from casework.audit.models import Event
from casework.cases.models import Case
from casework.contracts import clock
from casework.contracts.money import Money
from casework.policy import engine
from casework.rollout import rollbacks
from casework.workspace import releases
from casework.workspace.folder import Workspace
from casework.workspace.regions import EVERYWHERE

AUTOMATIC, DENIED, NO_RULE, UNKNOWN = "automatic", "denied", "left to a person", "not replayable"
CASES_NAMED = 10


@dataclass
class Request:
    """The calls of one plan or proposal. They wait together, so the strictest decision holds for all."""

    case_id: UUID
    calls: dict[object, dict[str, Any]] = field(default_factory=dict)  # each: tool, inputs, amount, currency
    rejected: bool = False


@dataclass
class Change:
    tool: str
    was: str
    becomes: str
    count: int = 0
    rejected: int = 0  # by the person who was asked to approve them
    worth: Counter[str] = field(default_factory=Counter)  # minor units, by currency
    cases: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        noun = "refund" if self.tool == "refund_payment" else f"{self.tool} action"
        things = noun if self.count == 1 else f"{noun}s"
        amounts = [Money(amount, currency) for currency, amount in sorted(self.worth.items())]
        worth = " and ".join(format_currency(a.major, a.currency, locale="en_US") for a in amounts)
        worth = worth and f", worth {worth}"
        if self.becomes == AUTOMATIC:
            said = f"It would have automated {self.count:,} more {things}{worth}"
        elif self.becomes == UNKNOWN:
            said = f"Its rules fail on the recorded facts of {self.count:,} {things}{worth}"
        else:
            said = f"{self.count:,} {things}{worth and worth + ','} would have been {self.becomes}"
        rejected = f" A person rejected {self.rejected:,} of them." if self.rejected else ""
        more = f" and {len(self.cases) - CASES_NAMED:,} more" if len(self.cases) > CASES_NAMED else ""
        return f"{said} (today: {self.was}).{rejected}\n  {', '.join(self.cases[:CASES_NAMED])}{more}"


@dataclass
class Backtest:
    live: str
    candidate: str
    day: date  # whose policies were applied
    files: list[str]
    limits: list[str]
    unreplayed_limits: list[str]  # no rule names them, so they act through the facts, which stay as recorded
    decisions: int
    changes: list[Change]


def run(tenant_id: UUID, candidate: Workspace, *, days: int) -> Backtest:
    """Both sides are decided afresh, so a difference is this release's and not an earlier one's."""
    release, today = releases.live(tenant_id), clock.now().date()
    live = releases.workspace(release)
    files = rollbacks.changed_files(live, candidate)
    # A policy that is dated ahead is tried as on its first day.
    day = max(
        [
            today,
            *(
                p.front.effective_from
                for p in candidate.policies.all
                if p.file in files and p.front.status == "current"
            ),
        ]
    )

    @cache
    def decide(workspace: Workspace, tool: str, recorded: str) -> engine.Decision | None:
        inputs = {"photo_missing": True} | json.loads(recorded)  # the first release did not record it
        limits = workspace.policies.limits(inputs["region"], day)
        return engine.decide(workspace, tool, engine.with_limits(inputs, limits), day)

    def outcome(workspace: Workspace, request: Request) -> str:
        return _outcome(
            [decide(workspace, c["tool"], json.dumps(c["inputs"])) for c in request.calls.values()]
        )

    requests = _recorded(tenant_id, days)
    changed = [(r, outcome(live, r), outcome(candidate, r)) for r in requests]
    changed = [(request, was, becomes) for request, was, becomes in changed if was != becomes]
    cases = Case.of(tenant_id).filter(id__in=[request.case_id for request, _, _ in changed])
    references = dict(cases.values_list("id", "reference"))
    changes: dict[tuple[str, str, str], Change] = {}
    for request, was, becomes in changed:
        for call in request.calls.values():
            change = changes.setdefault((call["tool"], was, becomes), Change(call["tool"], was, becomes))
            change.count += 1
            change.rejected += request.rejected
            change.worth.update({call["currency"]: call["amount"]} if call.get("amount") else {})
            change.cases.append(references[request.case_id])
    for change in changes.values():
        change.cases = list(dict.fromkeys(change.cases))

    limits = list(_changed_limits(live, candidate, day))
    rules = "".join(rule.text for rule in candidate.rules.all)
    return Backtest(
        release.name,
        candidate.digest[:12],
        day,
        files,
        [said for _, said in limits],
        sorted({name for name, _ in limits if name not in rules}),
        sum(len(request.calls) for request in requests),
        sorted(changes.values(), key=lambda change: (change.becomes != AUTOMATIC, -change.count)),
    )


def _outcome(decisions: list[engine.Decision | None]) -> str:
    for decision in decisions:
        if decision is None:
            return NO_RULE
        if decision.verdict == engine.Verdict.DENY:
            return UNKNOWN if decision.reason == engine.RULE_ERROR else DENIED
    roles = sorted({role for decision in decisions if decision for role in decision.roles})
    return f"sent to {' and '.join(roles)} for approval" if roles else AUTOMATIC


def _recorded(tenant_id: UUID, days: int) -> list[Request]:
    """Each as it was first decided. Where a case asked for the same actions again, only the last counts."""
    since = clock.now() - timedelta(days=days)
    kinds = ("operation.proposed", "decision.made", "approval.rejected", "shadow.proposed", "assist.proposed")
    events = Event.of(tenant_id).filter(kind__in=kinds, at__gte=since).order_by("at", "seq")
    operations: dict[str, dict[str, Any]] = {}
    requests: dict[object, Request] = {}
    for case_id, kind, actor, data in events.values_list("chain", "kind", "actor", "data").iterator():
        if kind == "operation.proposed" and not actor.startswith("staff:"):
            operations[data["operation"]] = data
        elif kind == "approval.rejected" and data["plan"] in requests:
            requests[data["plan"]].rejected = True
        elif data.get("decisions"):
            requests[data["proposal"]] = Request(case_id, dict(enumerate(data["decisions"])))
        elif operation := operations.get(data.get("operation")):
            request = requests.setdefault(operation["plan"], Request(case_id))
            request.calls.setdefault(data["operation"], operation | data)
    latest = {(r.case_id, *(call["tool"] for call in r.calls.values())): r for r in requests.values()}
    return list(latest.values())


def _changed_limits(live: Workspace, candidate: Workspace, day: date) -> Iterator[tuple[str, str]]:
    regions = {policy.front.region for workspace in (live, candidate) for policy in workspace.policies.all}
    where: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for region in sorted(regions):
        old, new = live.policies.limits(region, day), candidate.policies.limits(region, day)
        for name in sorted(name for name in old | new if old.get(name) != new.get(name)):
            where[name, f"from {old.get(name, 'unset')} to {new.get(name, 'unset')}"].append(region)
    for (name, how), found in where.items():
        yield name, f"{name} {how}" + ("" if EVERYWHERE in found else f" in {', '.join(found)}")
    for name, cap in candidate.config.caps.payouts.items():
        if (former := live.config.caps.payouts[name]) != cap:
            was, becomes = (" and ".join(map(str, amounts)) or "unset" for amounts in (former, cap))
            yield f"caps.{name}", f"caps.{name} from {was} to {becomes}"
