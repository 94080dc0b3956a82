"""Scores for each word of a customer's message, read whole and after the agent's last reply."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from casework.encoder import english, multilingual, runtime
from casework.encoder.runtime import Array

MOST_WORDS = 150  # at once
_MOST_TOKENS, _WORD_TOKENS = 320, 6


class Scores(NamedTuple):
    """Each has a row for each word. `names` says what the columns are."""

    rows: Array  # near those of words that ask for the same
    acts: Array
    counts: Array
    flags: Array
    roles: Array
    wishes: Array


def names(head: str) -> Sequence[str]:
    return runtime.heads("multilingual")[head]


@lru_cache(maxsize=512)
def scores(words: tuple[str, ...], after: str = "", *, deep: bool = False) -> Scores:
    """`after` is a need and a stage, as in training/README.md. The `deep` encoder knows only English."""
    model = english if deep else multilingual
    before = [piece for word in re.findall(r"[a-z]+", after) for piece in model.pieces(word)]
    ids, firsts = [model.START, *before, model.END], []
    for place, word in enumerate(words):
        firsts.append(len(ids))
        room = _MOST_TOKENS - len(ids) - len(words) + place
        ids += model.pieces(word)[: min(max(room, 1), _WORD_TOKENS)]
    return Scores(*(table[np.array(firsts, int)] for table in model.run([*ids, model.END])))
