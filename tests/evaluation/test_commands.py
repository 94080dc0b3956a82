"""The commands, as a user runs them."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from casework.contracts.errors import CaseworkError
from casework.evaluation import scenarios
from casework.workspace import folder, releases
from tests.evaluation.test_format import FILE
from tests.rollout.steps import events
from tests.worlds import ANA, TWICE, duplicate, refunds


def in_a_process(*arguments, **environment):
    """It works on the tests' own database, which the environment names."""
    command = [sys.executable, "-m", "casework", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, timeout=180)


def test_eval_prints_one_object_a_line_and_exits_1_when_a_scenario_fails(tmp_path):
    failing = FILE[FILE.index("  - name") :].replace("RESOLVED", "CLOSED")
    (tmp_path / "cases.yaml").write_text(FILE + failing)
    (tmp_path / "world.yaml").write_text("customers: []")
    done = in_a_process(
        "eval", *tmp_path.glob("*.yaml"), "--json", DATABASE_URL="postgresql:///never_touched"
    )
    first, second = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, first["passed"], second["passed"]) == (1, True, False)
    assert list(first) == [
        "name",
        "passed",
        "failures",
        "state",
        "cases",
        "writes",
        "replies",
        "handoff",
        "model_calls",
    ]


@pytest.fixture
def workspace(tmp_path):
    return shutil.copytree(folder.DEMO, tmp_path / "shop", ignore=shutil.ignore_patterns("scenarios"))


def test_a_release_that_is_broken_or_fails_a_scenario_leaves_the_running_one(open_desk, workspace, casework):
    desk = open_desk(duplicate())
    running, policy = releases.live(desk.tenant.id), workspace / "policies/refunds.md"
    release = ("release", workspace, "--tenant", desk.tenant.slug)
    text = policy.read_text()

    policy.write_text(text.replace("USD 75.00", "USD 75.001"))
    broken = in_a_process(*release)
    assert (broken.returncode, broken.stderr.startswith(f"{policy}:8: ")) == (2, True)

    policy.write_text(text.replace("USD 75.00", "USD 10.00"))
    (workspace / "scenarios").mkdir()
    (workspace / "scenarios/cases.yaml").write_text(FILE)
    with pytest.raises(CaseworkError, match="scenarios did not pass"):
        casework(*release)
    assert releases.live(desk.tenant.id) == running

    scenarios.in_workspace(workspace)[0].unlink()
    assert casework(*release).exit_code == 0
    desk.say(ANA, TWICE)
    assert desk.handoffs == ["approval_required"]


def test_stop_holds_a_refund_until_start_and_the_log_of_it_verifies(open_desk, casework):
    desk = open_desk(duplicate())
    tenant = ("--tenant", desk.tenant.slug)
    assert casework("stop", "refund_payment", *tenant).exit_code == 0
    desk.say(ANA, TWICE)
    assert refunds(desk) == []
    assert casework("start", "refund_payment", *tenant).exit_code == 0
    desk.work()
    assert refunds(desk) == [("pay_2", 4900)]

    assert "the log is whole" in casework("audit", "verify", *tenant).stdout
    kinds = [json.loads(line)["kind"] for line in casework("audit", "export", *tenant).stdout.splitlines()]
    assert {"switch.thrown", "operation.held", "switch.lifted"} <= set(kinds)


def test_a_release_that_lowers_a_gate_says_so_and_needs_a_reason(open_desk, workspace, casework):
    desk, settings = open_desk(duplicate()), workspace / "casework.toml"
    release, text = ("release", workspace, "--tenant", desk.tenant.slug), settings.read_text()
    settings.write_text(f"{text}\n[gates]\nmodel_usd = 0.05\n[gates.capability.refund_payment]\ndays = 30\n")
    assert casework(*release).exit_code == 0
    strict = releases.live(desk.tenant.id)

    settings.write_text(f"{text}\n[gates]\nreviews = 600\ncompared_cases = 0\n")
    eased = [
        "gates.compared_cases from 30 to 0",
        "gates.model_usd from 0.05 to 0.1",
        "gates.capability.refund_payment.days from 30 to 7",
    ]
    assert f"It lowers a gate: {'; '.join(eased)}." in casework(*release, "--dry-run").output
    with pytest.raises(CaseworkError, match="--lower-gates REASON"):
        casework(*release, "--lower-gates", " ")
    assert (releases.live(desk.tenant.id), events(desk, "gate.lowered")) == (strict, [])

    casework(*release, "--lower-gates", "We have no held-out cases")
    (logged,) = events(desk, "gate.lowered")
    assert (logged["changes"], logged["reason"]) == (eased, "We have no held-out cases")
