"""Reads a question and a passage together, and judges whether the one answers the other."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial

import numpy as np

from casework.encoder import english
from casework.encoder.english import END, START

MAX_TOKENS = 256
_HEAD, _TAIL = 32, 96  # what is read of a long question, whose point is mostly at its end

_readers = ThreadPoolExecutor(2, "reader")  # for all turns together, which bounds its memory


def judge(question: str, passages: Sequence[str]) -> list[float]:
    """For each passage, the logarithm of the odds that it answers. Only `MAX_TOKENS` of each pair count."""
    return list(_readers.map(partial(_judged, question), passages))


@lru_cache(maxsize=2048)
def _judged(question: str, passage: str) -> float:
    asked, said = map(english.pieces, (question, passage))
    asked = [START, *asked[:_HEAD], *asked[_HEAD:][-_TAIL:], END]
    ids = [*asked, *said[: MAX_TOKENS - len(asked) - 1], END]
    return float(english.run(ids, "reader", asked=np.arange(len(asked)))[0].item())
