"""A real shop's policy, written with no Python, at each of its edges."""

from pathlib import Path

import pytest

from casework.evaluation import scenarios
from casework.workspace import folder
from tests.worlds import edited

EXAMPLES = Path(__file__).parents[2] / "examples"
PAUSE_FIRST = "playbooks/subscription.cancel.yaml"
SUITE = scenarios.load(EXAMPLES / "shop-policy/scenarios/policy.yaml")


@pytest.fixture(scope="module")
def workspace():
    playbook = (EXAMPLES / "pause-first" / PAUSE_FIRST).read_text(encoding="utf-8")
    written = edited(folder.load(EXAMPLES / "shop-policy"), PAUSE_FIRST, "", playbook)
    assert not any(file.endswith(".py") for file in written.files)
    return written


@pytest.mark.parametrize("scenario", SUITE.scenarios, ids=lambda scenario: scenario.name)
def test_the_policy_holds(stage, workspace, scenario):
    from casework.evaluation.judging import play

    result = play(stage, scenario, SUITE.world, workspace)
    assert not result.failures, result.replies
