from pathlib import Path

from ruamel.yaml import YAML

from casework.sandbox.world import World


def sample_world() -> World:
    return World.model_validate(YAML(typ="safe").load(Path(__file__).with_suffix(".yaml")))
