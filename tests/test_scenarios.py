"""The demo workspace's own regression set, and each need's."""

import pytest

from casework import needs
from casework.evaluation import scenarios
from casework.workspace import folder

SUITES = {path.stem: scenarios.load(path) for path in scenarios.in_workspace(folder.DEMO)}
SUITES |= {need: scenarios.load(path) for need, path in needs.files("scenarios.yaml")}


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
