"""Gives each intent a probability, from a message's likeness to every example in meaning and spelling."""

import json
import re
import shutil
import zipfile
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from casework import encoder
from casework.cache import made_once
from casework.contracts.errors import CaseworkError
from casework.encoder import tuning
from casework.understanding.words import fold

Array = NDArray[Any]


class Example(NamedTuple):
    text: str
    label: str
    seen: bool = False  # the encoder was tuned on it, so it says nothing of how sure to be
    own: bool = False  # the workspace's
    yields: bool = False  # it is left out where it is like one of the workspace's


CONFIDENT = 0.7
MAX_EXAMPLES = 20_000  # training holds a square matrix of this side: 1.6 GB
MAX_CHARACTERS = 1_200  # about what the encoder reads

_MEANING, _WORDS, _SPELLING = 0.7, 0.1, 0.2  # each one's share in the likeness of two messages
_RIDGE = 0.1
_ALIKE = 0.6  # in meaning
_BUCKETS = 2**20
_FILE = "classifier.npz"
_SHARPNESSES = np.geomspace(2, 20, 40, dtype=np.float32)


@dataclass(frozen=True)
class Classifier:
    """Kernel ridge regression. Its leave-one-out scores have a closed form, so calibration is free."""

    intents: Array
    vectors: Array  # the examples' meanings
    rarity: Array  # of each n-gram bucket
    # For each bucket, the examples that hold it and how strongly: a sparse matrix by columns.
    starts: Array
    holders: Array
    strengths: Array
    weights: Array  # examples x intents
    sharpness: Array  # turns scores into calibrated probabilities
    tuned: Array  # whether the vectors are the tuned encoder's

    def probabilities(self, text: str) -> dict[str, float]:
        """Every intent's probability, the likeliest first."""
        text = _plain(text)
        buckets, strengths = _weigh(_ngrams(text), self.rarity)
        starts = self.starts[buckets]
        sizes = self.starts[buckets + 1] - starts
        places = np.repeat(starts - sizes.cumsum() + sizes, sizes) + np.arange(sizes.sum())
        shared = self.strengths[places] * np.repeat(strengths, sizes)
        likeness = np.bincount(self.holders[places], shared, len(self.vectors)).astype(np.float32)
        # einsum stays on this thread, where BLAS would wake a pool of spinning ones for each message.
        likeness += _MEANING * np.einsum(
            "ij,j", self.vectors, encoder.encode([text], tuned=bool(self.tuned))[0]
        )
        chances = _softmax(self.sharpness * np.einsum("i,ij", np.exp(likeness - 1), self.weights))
        return {str(self.intents[i]): float(chances[i]) for i in np.argsort(-chances)}


def trained(examples: Sequence[Example], *, tuned: bool = False) -> Classifier:
    """The classifier for these examples, trained once for each machine."""
    if len(examples) > MAX_EXAMPLES:
        raise CaseworkError(f"There are {len(examples):,} examples: keep at most {MAX_EXAMPLES:,}.")
    if len({example.label for example in examples}) < 2:
        raise CaseworkError("Triage has nothing to tell apart: give examples of at least two intents.")
    examples = sorted(set(examples))
    # This file is the method, so a change to it retires every cached classifier.
    recipe = json.dumps([encoder.ENCODER.name, examples]).encode() + Path(__file__).read_bytes()
    recipe += tuning.ADAPTER.read_bytes() if tuned else b""
    made = partial(
        made_once, "triage", recipe, lambda to: np.savez(to / _FILE, **vars(_train(examples, tuned)))
    )
    try:
        return _load(made())
    except (FileNotFoundError, EOFError, ValueError, zipfile.BadZipFile):
        shutil.rmtree(made(), ignore_errors=True)
        return _load(made())


def _load(folder: Path) -> Classifier:
    with (folder / _FILE).open("rb") as file:
        return Classifier(**np.load(file, allow_pickle=False))


def _train(examples: Sequence[Example], tuned: bool) -> Classifier:
    from scipy import linalg, sparse  # slow to import, and reading does without it

    vectors = encoder.encode([_plain(example.text) for example in examples], tuned=tuned)
    nearest = (vectors @ vectors[[example.own for example in examples]].T).max(axis=1, initial=0)
    kept = [n for n, example in enumerate(examples) if not (example.yields and nearest[n] > _ALIKE)]
    examples, vectors, count = [examples[n] for n in kept], vectors[kept], len(kept)
    texts = [_plain(example.text) for example in examples]
    intents, labels = np.unique([example.label for example in examples], return_inverse=True)

    ngrams = [_ngrams(text) for text in texts]
    seen = np.bincount([b for kinds in ngrams for kind in kinds for b in kind], minlength=_BUCKETS)
    rarity = (1 + np.log((1 + count) / (1 + seen))).astype(np.float32)
    buckets, strengths = zip(*(_weigh(kinds, rarity) for kinds in ngrams), strict=True)
    ends = np.cumsum([0, *map(len, buckets)])
    rows = sparse.csr_matrix((np.concatenate(strengths), np.concatenate(buckets), ends), (count, _BUCKETS))
    columns = rows.tocsc()

    kernel = np.empty((count, count), np.float32)
    for start in range(0, count, 1000):
        block = slice(start, start + 1000)
        kernel[block] = np.exp(
            _MEANING * vectors[block] @ vectors.T + (rows[block] @ columns.T).toarray() - 1
        )
    kernel[np.diag_indices(count)] += _RIDGE
    # With kernel = L L', its inverse is R' R for R = 1/L. The transpose lets LAPACK work in place.
    root, _ = linalg.lapack.strtri(linalg.cholesky(kernel.T, lower=True, overwrite_a=True), 1, 0, 1)
    truth = np.eye(len(intents), dtype=np.float32)[labels]
    weights = root.T @ (root @ truth)

    left_out = truth - weights / np.einsum("ij,ij->j", root, root)[:, None]
    unseen = [not example.seen for example in examples]
    sharpness = max(_SHARPNESSES, key=lambda s: np.log(_softmax(s * left_out)[truth > 0])[unseen].sum())
    grams = columns.indptr, columns.indices, columns.data
    return Classifier(intents, vectors, rarity, *grams, weights, np.array(sharpness), np.array(tuned))


def _plain(text: str) -> str:
    """Which order or amount a message names must not sway what it is taken to ask."""
    if len(text) > MAX_CHARACTERS:
        text = f"{text[: MAX_CHARACTERS // 3]} {text[-MAX_CHARACTERS // 3 :]}"
    return re.sub(r"\d[\d.,]*\d", "10", fold(text))


def _ngrams(text: str) -> tuple[Counter[int], Counter[int]]:
    words = re.findall(r"\w+", text)
    phrases = [f"={word}" for word in words] + [f"={a} {b}" for a, b in pairwise(words)]
    padded = [f" {word} " for word in words]
    pieces = [word[i : i + n] for word in padded for n in (3, 4, 5) for i in range(len(word) - n + 1)]
    return Counter(map(_bucket, phrases)), Counter(map(_bucket, pieces))


def _bucket(ngram: str) -> int:
    return zlib.crc32(ngram.encode()) % _BUCKETS


def _weigh(ngrams: tuple[Counter[int], Counter[int]], rarity: Array) -> tuple[Array, Array]:
    """TF-IDF, scaled so that the dot product of two messages is their shares of likeness."""
    buckets, strengths = [], []
    for counts, share in zip(ngrams, (_WORDS, _SPELLING), strict=True):
        buckets.append(np.fromiter(counts, np.int64))
        strength = (1 + np.log(np.fromiter(counts.values(), np.float32))) * rarity[buckets[-1]]
        strengths.append(strength * share**0.5 / (np.linalg.norm(strength) or 1))
    return np.concatenate(buckets), np.concatenate(strengths)


def _softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))
