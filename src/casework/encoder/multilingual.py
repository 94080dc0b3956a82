"""One encoder for many languages: as published, for meaning, and with our adapters for triage and goods."""

import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from safetensors import safe_open

from casework.cache import made_once
from casework.contracts.reading import plain
from casework.encoder import runtime
from casework.encoder.download import MULTILINGUAL
from casework.encoder.runtime import Array

Adapter = Literal["", "multilingual", "naming"]

MAX_TOKENS = 256
START, END, _UNKNOWN = 0, 2, 3
_PROGRAM = "encoder.onnx"

_loading = threading.Lock()


def prepare(adapter: Adapter) -> Path:
    """The folder that holds the program, after making it if need be."""

    def make(folder: Path) -> None:
        from casework.encoder import roberta

        with runtime.loading(source := MULTILINGUAL.fetch()):
            roberta.write(source / MULTILINGUAL.files[1], adapter, folder / _PROGRAM)

    return made_once("multilingual", runtime.recipe(MULTILINGUAL, "roberta.py", adapter), make)


def meaning(text: str, adapter: Adapter = "") -> Array:
    """A unit vector, near those of texts that mean the same in any language."""
    ids = [piece for word in text.split()[:MAX_TOKENS] for piece in pieces(word)]
    return runtime.unit(run([START, *ids[: MAX_TOKENS - 2], END], adapter)[0][0])


@lru_cache(maxsize=4096)
def name(text: str) -> Array:
    """A unit vector, near those of other words for that product, and of questions about that fact."""
    return meaning(plain(text), "naming")


def pieces(word: str) -> list[int]:
    with _loading:
        vocabulary, _ = _vocabulary()
    # JSON can carry half of a surrogate pair, which has no UTF-8.
    found = vocabulary.encode(word.encode(errors="replace")) or [0]
    return [piece + 1 if piece else _UNKNOWN for piece in found]  # the checkpoint counts from one further


def run(ids: Sequence[int], adapter: Adapter = "multilingual") -> list[Array]:
    """A row for each token, and then the scores of each of the adapter's heads."""
    with _loading:
        session, (_, table) = _session(adapter), _vocabulary()
    tokens = np.concatenate([table[row : row + 1] for row in ids]).astype(np.float32)
    return list(session.run(None, {"tokens": tokens}))


@cache
def _session(adapter: Adapter) -> Any:
    with runtime.loading(folder := prepare(adapter)):
        return runtime.session(folder / _PROGRAM)


@cache
def _vocabulary() -> tuple[Any, Any]:
    """The tokenizer, and the table of tokens. That is 192 MB, so it stays on disk."""
    import ml_dtypes  # noqa: F401 (it teaches NumPy the checkpoint's bfloat16)
    from sentencepiece import SentencePieceProcessor

    model, weights = (MULTILINGUAL.fetch() / file for file in MULTILINGUAL.files)
    with runtime.loading(weights.parent):
        checkpoint: Any = safe_open(weights, "numpy")
        table = checkpoint.get_slice("embeddings.word_embeddings.weight")
        return SentencePieceProcessor(model_proto=model.read_bytes()), table
