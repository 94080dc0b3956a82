"""A second vote on what a stretch does, from its words and letters alone.

It goes wrong in other places than the encoders do, so together they are right more often.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from casework.encoder.runtime import Array, softmax
from casework.understanding import ngrams
from casework.understanding.tags import Tags

WEIGHTS = Path(__file__).with_name("keywords.safetensors")  # made by training/keywords.py


def sitting(after: str, *, english: bool) -> str:
    """The two votes have other shares in each."""
    return f"{'english' if english else 'other'} {'later' if after else 'first'}"


def vote(text: str, weights: dict[str, Array]) -> Array:
    buckets, strengths = ngrams.weighed(text, weights["rarity"])
    return np.asarray(np.einsum("i,ij", strengths, weights["letters"][buckets]) + weights["lean"])


def joined(heard: Tags, text: str, after: str, *, english: bool) -> Tags:
    """`text` is the whole stretch that these words are in, as the encoders saw it."""
    theirs, ours = _weights()[sitting(after, english=english)]
    return replace(heard, acts=softmax(theirs * np.log(heard.acts) + ours * vote(text, _weights())))


@cache
def _weights() -> dict[str, Array]:
    return load_file(WEIGHTS)
