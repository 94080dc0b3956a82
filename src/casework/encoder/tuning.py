"""The English encoder with our adapter for triage worked into its weights."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from casework.cache import made_once
from casework.encoder import runtime
from casework.encoder.download import ENCODER

ADAPTER = Path(__file__).with_name("english.safetensors")  # made by training/triage.py
_PROGRAM = "tuned.onnx"
_SHARPNESS = 12  # as in training


def prepare() -> Path:
    """The program's file, after making it if need be."""
    return made_once("tuned", runtime.recipe(ENCODER, "tuning.py", ADAPTER), _make) / _PROGRAM


@cache
def head() -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The weights and biases that turn a vector into a score for each built-in need and act."""
    adapter = load_file(ADAPTER)
    return _SHARPNESS * adapter["acts.weight"].astype("f"), adapter["acts.bias"].astype("f")


def _make(folder: Path) -> None:
    import onnx

    from casework.encoder.network import rounded

    source, adapter = ENCODER.fetch(), load_file(ADAPTER)
    with runtime.loading(source):
        model = onnx.load(source / ENCODER.files[1])
    constants = {constant.name: constant for constant in model.graph.initializer}
    for node in (node for node in model.graph.node if node.op_type == "MatMulInteger"):
        layer = ".".join(node.name.split("/")[1:-1])
        whole, step = constants[node.input[1]], constants[node.input[1].replace("_quantized", "_scale")]
        weights = onnx.numpy_helper.to_array(whole) * onnx.numpy_helper.to_array(step)
        weights += (adapter[f"{layer}.up"].astype("f") @ adapter[f"{layer}.down"].astype("f")).T
        numbers, steps = rounded(weights)
        whole.CopyFrom(onnx.numpy_helper.from_array(numbers, whole.name))
        step.CopyFrom(onnx.numpy_helper.from_array(steps, step.name))
    onnx.save(model, folder / _PROGRAM)
