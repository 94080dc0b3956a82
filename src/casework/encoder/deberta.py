"""Turns the reranker's checkpoint and our adapter into a program for ONNX Runtime, which needs no PyTorch.

The makers' own export will not do: the adapter changes its weights, and reads rows that it does not give.
"""

import base64
import json
from collections.abc import Mapping
from pathlib import Path
from shutil import copymode
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper, save_model
from safetensors import safe_open
from safetensors.numpy import load_file
from sentencepiece import sentencepiece_model_pb2

LAYERS, HEADS, WIDTH = 12, 6, 384
_SAME_PLACE = 256  # the middle row of the table of distances between two tokens
_STEPS = 64  # weights take seven bits: with eight, the sums overflow on a processor without VNNI
_EPSILON = 1e-7
_INPUTS: dict[str, tuple[int, list[str | int]]] = {
    "tokens": (TensorProto.FLOAT, ["n", WIDTH]),
    "asked": (TensorProto.INT64, ["m"]),  # the places of the question's tokens
    "distances": (TensorProto.INT64, ["n", "n"]),
}


def vocabulary(tokenizer: Path) -> bytes:
    """The same pieces as a SentencePiece model, which takes a tenth of the memory."""
    spec = json.loads(tokenizer.read_bytes())
    model = sentencepiece_model_pb2.ModelProto()  # type: ignore[attr-defined]
    special = {token["content"] for token in spec["added_tokens"]}
    for number, (piece, score) in enumerate(spec["model"]["vocab"]):
        kind = "UNKNOWN" if number == spec["model"]["unk_id"] else "CONTROL" if piece in special else "NORMAL"
        model.pieces.add(piece=piece, score=score, type=kind)
    (characters,) = (step for step in spec["normalizer"]["normalizers"] if step["type"] == "Precompiled")
    model.normalizer_spec.precompiled_charsmap = base64.b64decode(characters["precompiled_charsmap"])
    return bytes(model.SerializeToString())


def program(weights: Path, adapter: Path) -> ModelProto:
    net = _Network(safe_open(weights, "numpy"), load_file(adapter))
    rows = net.normalised("tokens", "deberta.embeddings")
    for layer in (f"deberta.encoder.layer.{number}" for number in range(LAYERS)):
        heard = net.quick(net.attention(rows, f"{layer}.attention.self"), f"{layer}.attention.output.dense")
        rows = net.normalised(net.op("Add", rows, heard), f"{layer}.attention.output")
        wide = net.op("Gelu", net.quick(rows, f"{layer}.intermediate.dense"))
        rows = net.normalised(
            net.op("Add", rows, net.quick(wide, f"{layer}.output.dense")), f"{layer}.output"
        )
    pooled = net.op("Gelu", net.exact(net.op("Gather", rows, [0]), "pooler.dense"))
    question = net.op("ReduceMean", net.op("Gather", rows, "asked"), [0])
    score = net.op("Add", net.exact(pooled, "classifier"), net.exact(question, "question"))
    graph = helper.make_graph(
        net.nodes,
        "reader",
        [helper.make_tensor_value_info(name, *kind) for name, kind in _INPUTS.items()],
        [helper.make_tensor_value_info(score, TensorProto.FLOAT, [1, 1])],
        net.constants,
    )
    sets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=sets, ir_version=9)


def save(model: ModelProto, path: Path) -> None:
    """Weights in a file of their own are mapped, where others would be copied twice on their way in."""
    save_model(model, path, save_as_external_data=True, location="weights")
    copymode(path, path.with_name("weights"))  # else only its maker could read it


class _Network:
    """Each method adds steps to the program, and returns the name of their result."""

    def __init__(self, checkpoint: Any, adapter: Mapping[str, NDArray[np.float16]]) -> None:
        self._checkpoint, self._adapter = checkpoint, {name: a.astype("f") for name, a in adapter.items()}
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        table = self.weights("deberta.encoder.rel_embeddings.weight")
        table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + _EPSILON)
        scale, shift = self.linear("deberta.encoder.LayerNorm")
        self._table = table * scale + shift
        # A short text needs only the middle of that table.
        reach = self.op("ReduceMax", self.op("Reshape", "distances", [-1]))
        self._needed = self.op("Sub", _SAME_PLACE, reach), self.op("Add", _SAME_PLACE + 1, reach)
        self._distances = self.op("Expand", self.op("Add", "distances", reach), [HEADS, 1, 1])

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
                self.constants.append(
                    numpy_helper.from_array(np.asarray(argument), f"c{len(self.constants)}")
                )
                argument = self.constants[-1].name
            names.append(argument)
        self.nodes.append(helper.make_node(kind, names, [f"n{len(self.nodes)}"], **settings))
        return str(self.nodes[-1].output[0])

    def linear(self, name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return self.weights(f"{name}.weight"), self.weights(f"{name}.bias")

    def normalised(self, rows: str, name: str) -> str:
        return self.op("LayerNormalization", rows, *self.linear(f"{name}.LayerNorm"), epsilon=_EPSILON)

    def exact(self, rows: str, name: str) -> str:
        return self.op("Gemm", rows, *self.linear(name), transB=1)

    def quick(self, rows: str, name: str) -> str:
        """In whole numbers, which is twice as fast and a quarter of the size."""
        weights, bias = self.linear(name)
        step = abs(weights).max(axis=1) / _STEPS
        whole = np.round(weights.T / step).astype(np.int8)
        return self.op("DynamicQuantizeMatMul", rows, whole, step, "", bias, domain="com.microsoft")

    def attention(self, rows: str, name: str) -> str:
        """A token attends to another for what that one says, and for how far away it stands."""
        op = self.op

        def heads(part: str) -> str:
            flat = self.quick(rows, f"{name}.{part}")
            return op("Transpose", op("Reshape", flat, [-1, HEADS, WIDTH // HEADS]), perm=[1, 0, 2])

        def turned(square: str) -> str:
            return op("Transpose", square, perm=[0, 2, 1])

        def by_distance(tokens: str, part: str, distances: str) -> str:
            weights, bias = self.linear(f"{name}.{part}")
            table = (weights @ self._table.T + bias[:, None]).reshape(HEADS, WIDTH // HEADS, -1)
            places = op("Slice", table, *self._needed, [2])
            return op("GatherElements", op("MatMul", tokens, places), distances, axis=2)

        query, key, value = map(heads, ("query_proj", "key_proj", "value_proj"))
        pull = op(
            "Sum",
            op("MatMul", query, turned(key)),
            by_distance(query, "key_proj", self._distances),
            turned(by_distance(key, "query_proj", turned(self._distances))),
        )
        shares = op("Softmax", op("Mul", pull, np.float32((3 * WIDTH // HEADS) ** -0.5)))
        return op("Reshape", op("Transpose", op("MatMul", shares, value), perm=[1, 0, 2]), [-1, WIDTH])
