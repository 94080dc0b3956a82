"""One encoder for many languages: as published, for meaning, and with our adapter for triage."""

import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from casework.cache import made_once
from casework.encoder import runtime
from casework.encoder.download import MULTILINGUAL

Array = NDArray[np.float32]

ADAPTER = Path(__file__).with_name("multilingual.safetensors")  # made by training/triage.py
MAX_TOKENS = 256
# As in training/lessons.py
ROLES = ("meant", "fine", "mentioned")
WISHES = ("refund", "replacement", "credit", "whole", "remove", "add", "price", "retry")
_HEADS = ("acts", "naming", "begins", "roles", "wishes")
_START, _END, _UNKNOWN = 0, 2, 3
_PROGRAM = "encoder.onnx"

_loading = threading.Lock()


def prepare(*, tuned: bool) -> Path:
    """The folder that holds the program, after making it if need be."""
    adapter, heads = (ADAPTER, _HEADS) if tuned else (None, ())

    def make(folder: Path) -> None:
        from casework.encoder import roberta

        with runtime.loading(source := MULTILINGUAL.fetch()):
            roberta.write(source / MULTILINGUAL.files[1], adapter, heads, folder / _PROGRAM)

    return made_once("multilingual", runtime.recipe(MULTILINGUAL, "roberta.py", adapter), make)


class Word(NamedTuple):
    text: str
    begins: float  # the chance that another matter begins with it
    names: float  # that it is part of a product's name, or of its description
    roles: dict[str, float]  # and if so, of each of `ROLES`


@dataclass(frozen=True)
class Sentence:
    vector: Array  # near those of sentences that ask for the same
    scores: Array  # of each built-in need and act, in the order of their names
    wishes: dict[str, float]  # the chance of each of `WISHES`
    words: tuple[Word, ...]


def meaning(text: str) -> Array:
    """A unit vector, near those of texts that mean the same in any language."""
    return _unit(_run(_pieces(text), tuned=False)[0][0])


@lru_cache(maxsize=512)
def sentence(text: str) -> Sentence:
    words = _pieces(text)
    rows, acts, naming, begins, roles, wishes = _run(words, tuned=True)
    ends, roles = np.cumsum([1, *map(len, words)]).tolist(), np.exp(roles)
    shares = (roles / roles.sum(axis=1, keepdims=True)).tolist()
    naming, begins, wishes = (1 / (1 + np.exp(-scores)) for scores in (naming, begins, wishes[0]))
    told = (
        Word(
            word, float(begins[a:b].max()), float(naming[a:b].max()), dict(zip(ROLES, shares[a], strict=True))
        )
        for word, (a, b) in zip(text.split(), pairwise(ends), strict=False)
    )
    return Sentence(_unit(rows[0]), acts[0], dict(zip(WISHES, wishes.tolist(), strict=True)), tuple(told))


def _unit(row: Array) -> Array:
    return row / np.float32(np.linalg.norm(row))


def _pieces(text: str) -> list[list[int]]:
    """Those of each word, as far as there is room."""
    with _loading:
        vocabulary, _ = _vocabulary()
    # JSON can carry half of a surrogate pair, which has no UTF-8.
    words = (vocabulary.encode(word.encode(errors="replace")) or [0] for word in text.split())
    kept, room = [], MAX_TOKENS - 2
    while room > 0 and (word := next(words, None)):
        kept.append(word[:room])
        room -= len(word)
    return kept


def _run(words: list[list[int]], *, tuned: bool) -> list[Array]:
    with _loading:
        session, (_, table) = _session(tuned), _vocabulary()
    # The checkpoint's numbers are one more than the tokenizer's.
    ids = [_START, *(piece + 1 if piece else _UNKNOWN for word in words for piece in word), _END]
    tokens = np.concatenate([table[row : row + 1] for row in ids]).astype(np.float32)
    return list(session.run(None, {"tokens": tokens}))


@cache
def _session(tuned: bool) -> Any:
    with runtime.loading(folder := prepare(tuned=tuned)):
        return runtime.session(folder / _PROGRAM)


@cache
def _vocabulary() -> tuple[Any, Any]:
    """The tokenizer, and the table of tokens. That is 192 MB, so it stays on disk."""
    import ml_dtypes  # noqa: F401 (it teaches NumPy the checkpoint's bfloat16)
    from sentencepiece import SentencePieceProcessor

    pieces, weights = (MULTILINGUAL.fetch() / name for name in MULTILINGUAL.files)
    with runtime.loading(weights.parent):
        checkpoint: Any = safe_open(weights, "numpy")
        table = checkpoint.get_slice("embeddings.word_embeddings.weight")
        return SentencePieceProcessor(model_proto=pieces.read_bytes()), table
