"""The encoders that learn triage, and its examples as tables of their tokens."""

import random
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import adapting
import numpy as np
from lessons import UNKNOWN, Lessons, context, words
from marks import Example, labels
from transformers import AutoTokenizer, PreTrainedTokenizerBase


class Base(NamedTuple):
    name: str
    revision: str
    rank: int


BASES = {"english": Base(*adapting.READER, 48), "multilingual": Base(*adapting.MULTILINGUAL, 64)}
MAX_WORDS, WORD_TOKENS = 150, 6  # as in casework/encoder/tagger.py
BATCH_TOKENS, BATCH_MESSAGES = 8000, 300


class Batch(NamedTuple):
    tokens: np.ndarray
    firsts: np.ndarray  # the place of each word's first token
    truth: np.ndarray  # the fields of each `Word`, but for its text


@cache
def tokenizer(kind: str) -> PreTrainedTokenizerBase:
    return AutoTokenizer.from_pretrained(BASES[kind].name, revision=BASES[kind].revision)


@cache
def _pieces(kind: str, word: str) -> list[int]:
    ids = tokenizer(kind)(word, add_special_tokens=False)["input_ids"]
    return ids[:WORD_TOKENS] or [tokenizer(kind).unk_token_id]


@cache
def _frame(kind: str, after: str) -> tuple[list[int], int]:
    start, end = tokenizer(kind).cls_token_id, tokenizer(kind).sep_token_id
    return [start, *(piece for word in context(after) for piece in _pieces(kind, word)), end], end


def _encoded(kind: str, example: Example) -> tuple[list, list, list]:
    told = words(example)[:MAX_WORDS]
    (before, end), each = _frame(kind, example.after or ""), [_pieces(kind, word.text) for word in told]
    return (
        [*before, *(piece for pieces in each for piece in pieces), end],
        list(accumulate(map(len, each[:-1]), initial=len(before))),
        [[labels().index(word.label), *word[2:]] for word in told],
    )


def _padded(rows: tuple[list, ...]) -> np.ndarray:
    table = np.full((len(rows), max(map(len, rows)), *np.shape(rows[0][0])), UNKNOWN, np.int32)
    for place, row in enumerate(rows):
        table[place, : len(row)] = row
    return table


def batches(kind: str, some: list[Example]) -> list[Batch]:
    """Those of a batch are of like length, so that little is padding."""
    groups: list[list] = [[]]
    for rows in sorted((_encoded(kind, e) for e in some), key=lambda r: len(r[0]) * random.uniform(1, 1.4)):
        if len(rows[0]) * len(groups[-1]) > BATCH_TOKENS or len(groups[-1]) == BATCH_MESSAGES:
            groups.append([])
        groups[-1].append(rows)
    return [Batch(*map(_padded, zip(*group, strict=True))) for group in random.sample(groups, len(groups))]


def a_round(kind: str, number: int) -> list[Batch]:
    random.seed(f"{kind} {number}")
    return batches(kind, Lessons(english=kind == "english").round())
