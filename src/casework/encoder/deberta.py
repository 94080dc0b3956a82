"""Turns the reranker's checkpoint and an adapter into a program for ONNX Runtime, which needs no PyTorch.

The makers' own export will not do: the adapter changes its weights, and reads rows that it does not give.
"""

import base64
import json
from pathlib import Path

import numpy as np
from onnx import TensorProto
from sentencepiece import sentencepiece_model_pb2

from casework.encoder import runtime
from casework.encoder.network import Network, Shapes

LAYERS, HEADS, WIDTH = 12, 6, 384
_SAME_PLACE = 256  # the middle row of the table of distances between two tokens
_EPSILON = 1e-7
_INPUTS: Shapes = {
    "tokens": (TensorProto.FLOAT, ["n", WIDTH]),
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


def write(checkpoint: Path, adapter: str, program: Path) -> None:
    """With an adapter that has heads it gives the tokens' new rows, and each head's. Else one score."""
    net = _Deberta(checkpoint, adapter)
    rows = net.normalised("tokens", "deberta.embeddings")
    for number in range(LAYERS):
        rows = net.layer(rows, f"deberta.encoder.layer.{number}", net.attention)
    if heads := runtime.heads(adapter):
        return net.save(program, _INPUTS, rows, *(net.exact(rows, head) for head in heads))
    pooled = net.op("Gelu", net.exact(net.op("Gather", rows, [0]), "pooler.dense"))
    question = net.op("ReduceMean", net.op("Gather", rows, "asked"), [0])
    score = net.op("Add", net.exact(pooled, "classifier"), net.exact(question, "question"))
    # The further input is the places of the question's tokens.
    return net.save(program, {**_INPUTS, "asked": (TensorProto.INT64, ["m"])}, score)


class _Deberta(Network):
    def __init__(self, checkpoint: Path, adapter: str) -> None:
        super().__init__(checkpoint, adapter, _EPSILON)
        table = self.weights("deberta.encoder.rel_embeddings.weight")
        table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + _EPSILON)
        scale, shift = self.linear("deberta.encoder.LayerNorm")
        self._table = table * scale + shift
        # A short text needs only the middle of that table.
        reach = self.op("ReduceMax", self.op("Reshape", "distances", [-1]))
        self._needed = self.op("Sub", _SAME_PLACE, reach), self.op("Add", _SAME_PLACE + 1, reach)
        self._distances = self.op("Expand", self.op("Add", "distances", reach), [HEADS, 1, 1])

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
