"""Reads a question and a passage together, and judges whether the one answers the other."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from casework.cache import made_once
from casework.encoder import runtime
from casework.encoder.download import READER

ADAPTER = Path(__file__).with_name("adapter.safetensors")  # made by training/train.py
MAX_TOKENS = 256
_HEAD, _TAIL = 32, 96  # what is read of a long question, whose point is mostly at its end
_START, _END = 1, 2
_PIECES, _PROGRAM = "pieces.model", "reader.onnx"
_EXACT, _FURTHEST = 128, 511  # distances between tokens are told apart up to the first, then ever less

_loading = threading.Lock()
_readers = ThreadPoolExecutor(2, "reader")  # for all turns together, which bounds its memory


def judge(question: str, passages: Sequence[str]) -> list[float]:
    """For each passage, the logarithm of the odds that it answers. Only `MAX_TOKENS` of each pair count."""
    return list(_readers.map(partial(_judged, question), passages))


def prepare() -> Path:
    """Return the folder that holds the reader ready to run, after making it if need be."""
    return made_once("reader", runtime.recipe(READER, "deberta.py", ADAPTER), _make)


def _make(folder: Path) -> None:
    from casework.encoder import deberta

    source = READER.fetch()
    tokenizer, weights = (source / name for name in READER.files)
    with runtime.loading(source):
        (folder / _PIECES).write_bytes(deberta.vocabulary(tokenizer))
        deberta.write(weights, ADAPTER, folder / _PROGRAM)


@lru_cache(maxsize=2048)
def _judged(question: str, passage: str) -> float:
    with _loading:
        model = _model()
    return model.judge(question, passage)


class _Model:
    def __init__(self) -> None:
        from sentencepiece import SentencePieceProcessor

        self._weights, folder = READER.fetch() / READER.files[1], prepare()
        with runtime.loading(self._weights.parent):
            self._rows([_START])
        with runtime.loading(folder):
            self._pieces = SentencePieceProcessor(model_proto=(folder / _PIECES).read_bytes())
            self._session = runtime.session(folder / _PROGRAM)

    def judge(self, question: str, passage: str) -> float:
        asked, said = (self._pieces.encode(text.encode(errors="replace")) for text in (question, passage))
        asked = [_START, *asked[:_HEAD], *asked[_HEAD:][-_TAIL:], _END]
        ids = [*asked, *said[: MAX_TOKENS - len(asked) - 1], _END]
        inputs = {
            "tokens": self._rows(ids),
            "asked": np.arange(len(asked)),
            "distances": _distances(len(ids)),
        }
        return float(self._session.run(None, inputs)[0].item())

    def _rows(self, ids: list[int]) -> NDArray[np.float32]:
        # The table of tokens is 98 MB, so it stays on disk.
        with safe_open(self._weights, "numpy") as checkpoint:
            table = checkpoint.get_slice("deberta.embeddings.word_embeddings.weight")
            return np.concatenate([table[token : token + 1] for token in ids], dtype=np.float32)


def _distances(tokens: int) -> NDArray[Any]:
    apart = np.subtract.outer(np.arange(tokens), np.arange(tokens))
    beyond = np.log(np.maximum(abs(apart), _EXACT) / _EXACT) / np.log(_FURTHEST / _EXACT) * (_EXACT - 1)
    return np.asarray(np.sign(apart) * (np.minimum(abs(apart), _EXACT) + np.ceil(beyond)), np.int64)


_model = cache(_Model)
