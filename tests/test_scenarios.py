"""The demo workspace's own regression set."""

import pytest

from casework.evaluation import scenarios
from casework.workspace import folder

SUITES = {path.stem: scenarios.load(path) for path in scenarios.in_workspace(folder.DEMO)}


@pytest.mark.parametrize(
    ("scenario", "world"),
    [
        pytest.param(scenario, suite.world, id=f"{name}: {scenario.name}")
        for name, suite in SUITES.items()
        for scenario in suite.scenarios
    ],
)
def test_the_scenario_passes(stage, demo_workspace, scenario, world):
    from casework.evaluation.judging import play

    result = play(stage, scenario, world, demo_workspace)

    assert not result.failures, result.replies
