"""Turns the multilingual encoder's checkpoint and an adapter into a program for ONNX Runtime."""

from pathlib import Path

from onnx import TensorProto

from casework.encoder import runtime
from casework.encoder.network import Network

LAYERS, HEADS, WIDTH = 6, 12, 384
_FIRST_PLACE = 2  # the rows before it are for padding


def write(checkpoint: Path, adapter: str, program: Path) -> None:
    """It takes the tokens' rows of the checkpoint's table. It gives their new rows, and each head's."""
    net = Network(checkpoint, adapter, epsilon=1e-12)

    def attention(rows: str, name: str) -> str:
        parts = [net.quick(rows, f"{name}.{part}") for part in ("query", "key", "value")]
        return net.op("MultiHeadAttention", *parts, num_heads=HEADS, domain="com.microsoft")

    places = net.weights("embeddings.position_embeddings.weight")[_FIRST_PLACE:]
    places += net.weights("embeddings.token_type_embeddings.weight")[0]
    rows = net.op("Add", "tokens", net.op("Slice", places, [0], net.op("Shape", "tokens", end=1)))
    rows = net.op("Unsqueeze", net.normalised(rows, "embeddings"), [0])
    for number in range(LAYERS):
        rows = net.layer(rows, f"encoder.layer.{number}", attention)
    rows = net.op("Squeeze", rows, [0])
    inputs: dict[str, tuple[int, list[str | int]]] = {"tokens": (TensorProto.FLOAT, ["n", WIDTH])}
    net.save(program, inputs, rows, *(net.exact(rows, head) for head in runtime.heads(adapter)))
