"""A text as its words, word pairs and runs of 3 to 5 letters, each hashed into a bucket."""

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_SHARES = 0.1, 0.2  # of words and of letters, in the likeness of two texts


def _counted(text: str, buckets: int) -> list[Counter[int]]:
    words = re.findall(r"\w+", text)
    phrases = [f"={word}" for word in words] + [f"={a} {b}" for a, b in pairwise(words)]
    padded = [f" {word} " for word in words]
    pieces = [word[i : i + n] for word in padded for n in (3, 4, 5) for i in range(len(word) - n + 1)]
    return [Counter(zlib.crc32(one.encode()) % buckets for one in kind) for kind in (phrases, pieces)]


def weighed(text: str, rarity: Array) -> tuple[Array, Array]:
    """Its buckets, and their TF-IDF, scaled so that the dot product of two texts is their likeness."""
    buckets, strengths = [], []
    for counts, share in zip(_counted(text, len(rarity)), _SHARES, strict=True):
        buckets.append(np.fromiter(counts, np.int64))
        strength = (1 + np.log(np.fromiter(counts.values(), np.float32))) * rarity[buckets[-1]]
        strengths.append(strength * share**0.5 / (np.linalg.norm(strength) or 1))
    return np.concatenate(buckets), np.concatenate(strengths)


def table(texts: Sequence[str], size: int) -> tuple[Any, Array]:
    """A sparse row for each text, and how rare each bucket is among them."""
    from scipy import sparse  # slow to import, and reading does without it

    seen = np.bincount([b for text in texts for kind in _counted(text, size) for b in kind], minlength=size)
    rarity = (1 + np.log((1 + len(texts)) / (1 + seen))).astype(np.float32)
    buckets, strengths = zip(*(weighed(text, rarity) for text in texts), strict=True)
    ends = np.cumsum([0, *map(len, buckets)])
    rows = np.concatenate(strengths), np.concatenate(buckets), ends
    return sparse.csr_matrix(rows, (len(texts), size)), rarity
