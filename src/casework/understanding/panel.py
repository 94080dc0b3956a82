"""What a sentence does, among the built-in needs and acts, by the vote of three small models.

They go wrong in different places, so together they are right more often, and unsure where they differ.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from casework import encoder
from casework.encoder import multilingual, tuning
from casework.understanding import ngrams
from casework.understanding.classifier import Array, softmax

WEIGHTS = Path(__file__).with_name("panel.safetensors")  # made by training/panel.py
# Who votes. In English, the first two settle what they are sure of.
SITTINGS = {
    "easy": ("letters", "english"),
    "english": ("letters", "english", "multilingual"),
    "other": ("letters", "multilingual"),
}
_EASY = 0.98


def odds(text: str, *, english: bool) -> dict[str, float]:
    """The likeliest first. The text is as `classifier.plain` gives it."""
    weights, votes = _weights(), cache(lambda voter: VOTERS[voter](text))
    for sitting in ("easy", "english") if english else ("other",):
        chances = softmax(np.einsum("i,ij", weights[sitting], [votes(v) for v in SITTINGS[sitting]]))
        if chances.max() >= _EASY:
            break
    return _named(chances)


def shares(text: str) -> dict[str, float]:
    """For a text that may ask for several things. One voter was taught to share its odds out among them."""
    return _named(softmax(multilingual.sentence(text).scores))


def _named(chances: Array) -> dict[str, float]:
    labels = _weights()["labels"].tobytes().decode().split()
    return {labels[place]: float(chances[place]) for place in np.argsort(-chances)}


def _letters(text: str) -> Array:
    weights = _weights()
    buckets, strengths = ngrams.weighed(text, weights["rarity"])
    return np.asarray(np.einsum("i,ij", strengths, weights["letters"][buckets]) + weights["lean"])


def _english(text: str) -> Array:
    head = tuning.head()
    return np.asarray(np.einsum("ij,j", head[0], encoder.encode([text], tuned=True)[0]) + head[1])


VOTERS: dict[str, Callable[[str], Array]] = {
    "letters": _letters,
    "english": _english,
    "multilingual": lambda text: multilingual.sentence(text).scores,
}


@cache
def _weights() -> dict[str, Array]:
    return load_file(WEIGHTS)
