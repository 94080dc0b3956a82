"""The deeper encoder, for English alone. One adapter of ours judges passages, and another does triage."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from casework.cache import made_once
from casework.encoder import runtime
from casework.encoder.download import READER
from casework.encoder.runtime import Array

Adapter = Literal["english", "reader"]

START, END, _UNKNOWN = 1, 2, 3
_PROGRAM = "encoder.onnx"
_EXACT, _FURTHEST = 128, 511  # distances between tokens are told apart up to the first, then ever less

_loading = threading.Lock()


def prepare(adapter: Adapter) -> Path:
    """The folder that holds the program and its tokenizer, after making them if need be."""

    def make(folder: Path) -> None:
        from casework.encoder import deberta

        tokenizer, weights = (READER.fetch() / name for name in READER.files)
        with runtime.loading(weights.parent):
            (folder / "pieces.model").write_bytes(deberta.vocabulary(tokenizer))
            deberta.write(weights, adapter, folder / _PROGRAM)

    return made_once("reader", runtime.recipe(READER, "deberta.py", adapter), make)


def pieces(text: str) -> list[int]:
    with _loading:
        vocabulary = _vocabulary()
    return list(vocabulary.encode(text.encode(errors="replace"))) or [_UNKNOWN]


def run(ids: Sequence[int], adapter: Adapter = "english", **inputs: NDArray[Any]) -> list[Array]:
    with _loading:
        session, weights = _session(adapter), _weights()
    # The table of tokens is 98 MB, so it stays on disk.
    with runtime.loading(weights.parent), safe_open(weights, "numpy") as checkpoint:
        table = checkpoint.get_slice("deberta.embeddings.word_embeddings.weight")
        tokens = np.concatenate([table[token : token + 1] for token in ids], dtype=np.float32)
    return list(session.run(None, {"tokens": tokens, "distances": _distances(len(ids)), **inputs}))


@cache
def _weights() -> Path:
    return READER.fetch() / READER.files[1]


@cache
def _session(adapter: Adapter) -> Any:
    with runtime.loading(folder := prepare(adapter)):
        return runtime.session(folder / _PROGRAM)


@cache
def _vocabulary() -> Any:
    from sentencepiece import SentencePieceProcessor

    with runtime.loading(folder := prepare("reader")):
        return SentencePieceProcessor(model_proto=(folder / "pieces.model").read_bytes())


def _distances(tokens: int) -> NDArray[Any]:
    apart = np.subtract.outer(np.arange(tokens), np.arange(tokens))
    beyond = np.log(np.maximum(abs(apart), _EXACT) / _EXACT) / np.log(_FURTHEST / _EXACT) * (_EXACT - 1)
    return np.asarray(np.sign(apart) * (np.minimum(abs(apart), _EXACT) + np.ceil(beyond)), np.int64)
