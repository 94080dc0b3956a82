"""Learns any labels from a file of examples, by a message's likeness to each in meaning and spelling."""

import json
import shutil
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from casework import encoder
from casework.cache import made_once
from casework.contracts.errors import CaseworkError
from casework.contracts.reading import plain
from casework.encoder.runtime import Array, softmax
from casework.understanding import ngrams


class Example(NamedTuple):
    text: str
    label: str


MAX_EXAMPLES = 20_000  # training holds a square matrix of this side: 1.6 GB
MAX_CHARACTERS = 1_200  # about what the encoder reads

_MEANING = 0.7  # its share in the likeness of two messages. The rest is in their n-grams.
_RIDGE = 0.1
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

    def probabilities(self, text: str) -> dict[str, float]:
        """Every intent's probability, the likeliest first."""
        text = _ends(text)
        buckets, strengths = ngrams.weighed(text, self.rarity)
        starts = self.starts[buckets]
        sizes = self.starts[buckets + 1] - starts
        places = np.repeat(starts - sizes.cumsum() + sizes, sizes) + np.arange(sizes.sum())
        shared = self.strengths[places] * np.repeat(strengths, sizes)
        likeness = np.bincount(self.holders[places], shared, len(self.vectors)).astype(np.float32)
        # einsum stays on this thread, where BLAS would wake a pool of spinning ones for each message.
        likeness += _MEANING * np.einsum("ij,j", self.vectors, encoder.encode([text])[0])
        chances = softmax(self.sharpness * np.einsum("i,ij", np.exp(likeness - 1), self.weights))
        return {str(self.intents[i]): float(chances[i]) for i in np.argsort(-chances)}


def trained(examples: Sequence[Example]) -> Classifier:
    """The classifier for these examples, trained once for each machine."""
    if len(examples) > MAX_EXAMPLES:
        raise CaseworkError(f"There are {len(examples):,} examples: keep at most {MAX_EXAMPLES:,}.")
    if len({example.label for example in examples}) < 2:
        raise CaseworkError("Triage has nothing to tell apart: give examples of at least two intents.")
    examples = sorted(set(examples))
    # These files are the method, so a change to them retires every cached classifier.
    recipe = json.dumps([encoder.ENCODER.name, examples]).encode()
    recipe += Path(__file__).read_bytes() + Path(ngrams.__file__).read_bytes()
    made = partial(made_once, "triage", recipe, lambda to: np.savez(to / _FILE, **vars(_train(examples))))
    try:
        return _load(made())
    except (FileNotFoundError, EOFError, ValueError, zipfile.BadZipFile):
        shutil.rmtree(made(), ignore_errors=True)
        return _load(made())


def _load(folder: Path) -> Classifier:
    with (folder / _FILE).open("rb") as file:
        return Classifier(**np.load(file, allow_pickle=False))


def _train(examples: Sequence[Example]) -> Classifier:
    from scipy import linalg  # slow to import, and reading does without it

    texts, count = [_ends(example.text) for example in examples], len(examples)
    vectors = encoder.encode(texts)
    intents, labels = np.unique([example.label for example in examples], return_inverse=True)

    rows, rarity = ngrams.table(texts, _BUCKETS)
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
    sharpness = max(_SHARPNESSES, key=lambda s: np.log(softmax(s * left_out)[truth > 0]).sum())
    grams = columns.indptr, columns.indices, columns.data
    return Classifier(intents, vectors, rarity, *grams, weights, np.array(sharpness))


def _ends(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        text = f"{text[: MAX_CHARACTERS // 3]} {text[-MAX_CHARACTERS // 3 :]}"
    return plain(text)
