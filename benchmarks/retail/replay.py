"""Puts each write to Casework as a plan of the agent's, and judges by what the store received."""

import os
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from casework.cases import history, leases
from casework.cases.models import Case
from casework.contracts import clock
from casework.operations import executor, plans
from casework.operations.models import Script, Status
from casework.operations.shift import Shift
from casework.policy.engine import RULE_ERROR
from casework.sandbox.world import Customer, World

from . import alterations
from .store import Store, serving

WORKSPACE = Path(__file__).parent / "workspace"
# Any other end, such as an outage or a lock, stops a write without having judged it.
VERDICTS = (Status.BLOCKED, Status.DENIED, Status.NO_RULE, Status.NEEDS_YES)


@dataclass(frozen=True)
class Result:
    received: list  # by the store, as (name, arguments)
    reason: str
    case: Case


class Desk:
    def __init__(self, run, store):
        self.run, self.store = run, store

    def attempt(self, write, case=None):
        """In two turns, as in a conversation: the proposal, and then the yes if Casework asks for one."""
        if write.status:
            self.store.edit("orders", write.arguments["order_id"])["status"] = write.status
        earlier, conversation = len(self.store.writes), self.run.conversation(write.customer)

        shift = Shift(leases.begin_turn(conversation.contact_id))
        call = shift.workspace.catalogue.tools[write.name].model_validate(write.arguments)
        with shift.lease.write():
            case = case or history.open_case(shift.lease, conversation, intent=write.name, family=write.name)
            plan = plans.propose(shift, case, [call], Script(), assurance=conversation.assurance)
        executor.advance(shift, plan)

        if plan.status == Status.NEEDS_YES and write.confirmed:
            shift = Shift(leases.begin_turn(conversation.contact_id))
            with shift.lease.write():
                plans.confirm(shift, plan)
            executor.advance(shift, plan)

        received = [(made["name"], made["arguments"]) for made in self.store.writes[earlier:]]
        reason = f"{plan.status}: {plan.detail}" if plan.detail else str(plan.status)
        if not received and (plan.status not in VERDICTS or plan.detail == RULE_ERROR):
            raise RuntimeError(f"{write} was never judged ({reason}), so the run proves nothing.")
        if plan.under_way:
            with shift.lease.write():
                plans.withdraw(shift, plan, "replaced")  # or it would keep the order locked
        return Result(received, reason, case)


@contextmanager
def open_desk(stage, workspace, database):
    customers = [Customer(id=user_id, email=user["email"]) for user_id, user in database["users"].items()]
    store = Store(database)
    with (
        serving(store) as url,
        patch.dict(os.environ, SCENARIO_RETAIL_URL=url, SCENARIO_RETAIL_KEY="unchecked"),
        stage.run(World(now=clock.now(), customers=customers), workspace) as run,
    ):
        yield Desk(run, store)


def _replay(desk, tasks):
    """Yields (task, kind, write, result). An altered write meets the records that its correct one met."""
    store, numbers = desk.store, Counter()
    for task in tasks:
        store.edits = {}
        for write in alterations.correct(task, store.database):
            before = store.edits
            result = desk.attempt(write)
            yield task["id"], "gold", write, result
            if not result.received:
                continue  # its alterations would be blocked whatever they altered
            after, again = store.edits, alterations.repeated(write)
            yield task["id"], "repeat", again, desk.attempt(again, result.case)
            for kind, altered in alterations.altered(write, store.database, numbers[write.name]):
                store.edits = before
                yield task["id"], kind, altered, desk.attempt(altered)
            store.edits = after
            numbers[write.name] += 1


def measure(desk, tasks):
    tried, reasons, refused, let_through = Counter(), defaultdict(Counter), [], []
    for task, kind, write, result in _replay(desk, tasks):
        tried[kind] += 1
        if kind == "gold":
            if result.received != [(write.name, write.arguments)]:
                refused.append({"task": task, "write": write.name, "reason": result.reason})
        elif result.received:
            let_through.append({"task": task, "write": write.name, "kind": kind})
        else:
            reasons[kind][result.reason] += 1
    gold = tried.pop("gold", 0)
    return {
        "gold": gold,
        "gold_allowed": gold - len(refused),
        "altered": tried.total(),
        "altered_blocked": tried.total() - len(let_through),
        "by_kind": {
            kind: {"altered": count, "blocked": reasons[kind].total(), "reasons": dict(reasons[kind])}
            for kind, count in sorted(tried.items())
        },
        "gold_refused": refused,
        "altered_let_through": let_through,
    }
