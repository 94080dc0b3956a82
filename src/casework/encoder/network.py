"""Writes a transformer's checkpoint, with an adapter worked in, as a program for ONNX Runtime."""

from collections.abc import Callable, Mapping
from pathlib import Path
from shutil import copymode
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper, save_model
from safetensors import safe_open
from safetensors.numpy import load_file

from casework.encoder import runtime

Shapes = Mapping[str, tuple[int, list[str | int]]]  # by name, a type and the dimensions

_STEPS = 64  # weights take seven bits: with eight, the sums overflow on a processor without VNNI


def _rounded(weights: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """In whole numbers, with the size of one step in each column."""
    steps = abs(weights).max(axis=0) / _STEPS
    return np.round(weights / steps).astype(np.int8), steps


class Network:
    """Each method adds steps to the program, and returns the name of their result."""

    def __init__(self, checkpoint: Path, adapter: str, epsilon: float) -> None:
        self._checkpoint: Any = safe_open(checkpoint, "numpy")
        learnt = load_file(runtime.adapter_file(adapter)) if adapter else {}
        self._adapter = {name: weights.astype("f") for name, weights in learnt.items()}
        self._epsilon = epsilon
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def weights(self, name: str) -> NDArray[np.float32]:
        if name in self._adapter:
            return self._adapter[name]
        weights: NDArray[np.float32] = self._checkpoint.get_tensor(name).astype(np.float32)
        if (up := self._adapter.get(name.replace(".weight", ".up"))) is not None:
            weights += up @ self._adapter[name.replace(".weight", ".down")]
        return weights

    def op(self, kind: str, *arguments: ArrayLike, **settings: Any) -> str:
        names = []
        for argument in arguments:
            if not isinstance(argument, str):
                self._constants.append(
                    numpy_helper.from_array(np.asarray(argument), f"c{len(self._constants)}")
                )
                argument = self._constants[-1].name
            names.append(argument)
        self._nodes.append(helper.make_node(kind, names, [f"n{len(self._nodes)}"], **settings))
        return str(self._nodes[-1].output[0])

    def linear(self, name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return self.weights(f"{name}.weight"), self.weights(f"{name}.bias")

    def normalised(self, rows: str, name: str) -> str:
        return self.op("LayerNormalization", rows, *self.linear(f"{name}.LayerNorm"), epsilon=self._epsilon)

    def exact(self, rows: str, name: str) -> str:
        return self.op("Gemm", rows, *self.linear(name), transB=1)

    def quick(self, rows: str, name: str) -> str:
        """In whole numbers, which is twice as fast and a quarter of the size."""
        weights, bias = self.linear(name)
        whole, step = _rounded(weights.T)
        return self.op("DynamicQuantizeMatMul", rows, whole, step, "", bias, domain="com.microsoft")

    def layer(self, rows: str, name: str, attention: Callable[[str, str], str]) -> str:
        heard = self.quick(attention(rows, f"{name}.attention.self"), f"{name}.attention.output.dense")
        rows = self.normalised(self.op("Add", rows, heard), f"{name}.attention.output")
        wide = self.op("Gelu", self.quick(rows, f"{name}.intermediate.dense"))
        rows = self.op("Add", rows, self.quick(wide, f"{name}.output.dense"))
        return self.normalised(rows, f"{name}.output")

    def save(self, path: Path, inputs: Shapes, *outputs: str) -> None:
        graph = helper.make_graph(
            self._nodes,
            path.stem,
            [helper.make_tensor_value_info(name, *kind) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        sets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=sets, ir_version=9)
        # Weights in a file of their own are mapped, where others would be copied twice on their way in.
        save_model(model, path, save_as_external_data=True, location="weights")
        copymode(path, path.with_name("weights"))  # else only its maker could read it
