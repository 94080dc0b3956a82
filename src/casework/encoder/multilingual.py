"""One encoder for many languages: as published, for meaning, and with our adapter for triage."""

import json
import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from casework.cache import made_once
from casework.encoder import runtime
from casework.encoder.download import MULTILINGUAL

Array = NDArray[np.float32]

MAX_TOKENS = 256
_START, _END, _UNKNOWN = 0, 2, 3
_PROGRAM = "encoder.onnx"

_loading = threading.Lock()


@dataclass(frozen=True)
class Tuning:
    name: str = ""  # of the adapter, and of the script in training/ that makes it
    heads: tuple[str, ...] = ()

    @property
    def adapter(self) -> Path | None:
        return Path(__file__).with_name(f"{self.name}.safetensors") if self.name else None

    def prepare(self) -> Path:
        """The folder that holds its program, after making it if need be."""
        return made_once("multilingual", runtime.recipe(MULTILINGUAL, "roberta.py", self.adapter), self._make)

    def _make(self, folder: Path) -> None:
        from casework.encoder import roberta

        source = MULTILINGUAL.fetch()
        with runtime.loading(source):
            roberta.write(source / MULTILINGUAL.files[1], self.adapter, self.heads, folder / _PROGRAM)


PLAIN, TRIAGE = TUNINGS = Tuning(), Tuning("triage", ("acts", "naming"))


@dataclass(frozen=True)
class Sentence:
    vector: Array  # near those of sentences that ask for the same
    odds: dict[str, float]  # of each built-in need and act, the likeliest first
    products: tuple[str, ...]  # its phrases that name one


def meaning(text: str) -> Array:
    """A unit vector, near those of texts that mean the same in any language."""
    return _unit(_run(PLAIN, _pieces(text))[0][0])


@lru_cache(maxsize=512)
def sentence(text: str) -> Sentence:
    pieces, (labels, sharpness), vocabulary = _pieces(text), _labels(), _vocabulary()[0]
    rows, acts, naming = _run(TRIAGE, pieces)
    powers = np.exp(sharpness * (acts[0] - acts[0].max()))
    odds = {labels[place]: float(powers[place] / powers.sum()) for place in np.argsort(-powers)}
    starts = [n for n, piece in enumerate(pieces) if vocabulary.id_to_piece(piece).startswith("▁")]
    words = [(pieces[a:b], naming[a + 1 : b + 1].max() > 0) for a, b in pairwise([*starts, len(pieces)])]
    runs = ([piece for word, _ in run for piece in word] for named, run in groupby(words, _last) if named)
    return Sentence(_unit(rows[0]), odds, tuple(vocabulary.decode(run).strip(".,;:!?()\"' ") for run in runs))


def _last(pair: tuple[list[int], Any]) -> bool:
    return bool(pair[1])


def _unit(row: Array) -> Array:
    return row / np.float32(np.linalg.norm(row))


def _pieces(text: str) -> list[int]:
    with _loading:
        vocabulary, _ = _vocabulary()
    # JSON can carry half of a surrogate pair, which has no UTF-8.
    return list(vocabulary.encode(text.encode(errors="replace"))[: MAX_TOKENS - 2])


def _run(tuning: Tuning, pieces: list[int]) -> list[Array]:
    with _loading:
        session, (_, table) = _session(tuning), _vocabulary()
    # The checkpoint's numbers are one more than the tokenizer's.
    ids = [_START, *(piece + 1 if piece else _UNKNOWN for piece in pieces), _END]
    tokens = np.concatenate([table[row : row + 1] for row in ids]).astype(np.float32)
    return list(session.run(None, {"tokens": tokens}))


@cache
def _session(tuning: Tuning) -> Any:
    with runtime.loading(folder := tuning.prepare()):
        return runtime.session(folder / _PROGRAM)


@cache
def _vocabulary() -> tuple[Any, Any]:
    """The tokenizer, and the table of tokens. That is 192 MB, so it stays on disk."""
    import ml_dtypes  # noqa: F401 (it teaches NumPy the checkpoint's bfloat16)
    from sentencepiece import SentencePieceProcessor

    pieces, weights = (MULTILINGUAL.fetch() / name for name in MULTILINGUAL.files)
    with runtime.loading(weights.parent):
        table = safe_open(weights, "numpy").get_slice("embeddings.word_embeddings.weight")
        return SentencePieceProcessor(model_proto=pieces.read_bytes()), table


@cache
def _labels() -> tuple[list[str], float]:
    with safe_open(TRIAGE.adapter, "numpy") as adapter:
        notes = adapter.metadata()
    return json.loads(notes["labels"]), float(notes["sharpness"])
