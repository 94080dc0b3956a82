"""Has the reader judge the best candidates, and says how sure the best of them makes us."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from casework.encoder import encode_words, judge
from casework.knowledge import questions
from casework.knowledge.retrieval import Hit, telling

# Fitted to labelled questions: see docs/knowledge.md before changing any.
_READ, _IN_REACH = 16, 0.21  # how many passages, and how far behind the best they may be
_READ_OF_ONE = 4  # so that one long article cannot keep its rivals from being read
_MEANING_IN_RANK, _ODDS_IN_RANK = 0.5, 0.04
_ODDS, _ADDRESSED, _LEAD, _LENGTH = 0.5, 7.97, 9.5, 1.33
_USUAL_MATCH = 0.6  # how much of the mean match is taken from the worst
_FULL_LEAD, _FULL_LENGTH = 0.25, 30
_SURE, _LEAST_ODDS = 6.1, -3.0

_KEY_WORDS, _PASSAGES_SEARCHED = 5, 5


def reread(question: str, hits: list[Hit]) -> list[Hit]:
    """Best first again. Those that were not worth reading keep their order, behind the others."""
    close: list[Hit] = []
    for hit in hits:
        same = sum(hit.source == other.source for other in close)
        if hit.fused >= hits[0].fused - _IN_REACH and len(close) < _READ and same < _READ_OF_ONE:
            close.append(hit)
    judged = judge(question, [hit.text for hit in close])
    read = [replace(hit, odds=odds) for hit, odds in zip(close, judged, strict=True)]
    read.sort(key=_rank, reverse=True)
    return read + [hit for hit in hits if hit not in close]


def is_sure(question: str, best: Hit, others: list[Hit], addressed: float) -> bool:
    lead = min([_FULL_LEAD, *(_rank(best) - _rank(hit) for hit in others)])
    # The more words a question has, the less it tells that one of them finds no match.
    length = math.log(min(len(question.split()) or 1, _FULL_LENGTH))
    confidence = _ODDS * best.odds + _ADDRESSED * addressed + _LEAD * lead + _LENGTH * length
    return confidence >= _SURE and best.odds >= _LEAST_ODDS


def addressed(question: str, article: list[Hit]) -> float:
    """How well the article matches the worst served of the words that matter most, beside the others.

    A near miss is on an article's subject, but has a word that nothing in the article speaks to.
    """
    words = encode_words(question)
    kept = telling([word for word, _ in words if word.isalnum()], apart_from=questions.ABOUT_A_POLICY)
    asked = sorted((rows for word, rows in words if word in kept), key=lambda rows: -_lengths(rows).max())
    said = np.concatenate(
        [rows for hit in article[:_PASSAGES_SEARCHED] for _, rows in encode_words(hit.text)]
    )
    said /= _lengths(said)
    matches = [(rows / _lengths(rows) @ said.T).max(axis=1).mean() for rows in asked]
    if not matches:
        return 0.0
    usual = np.average(matches, weights=[_lengths(rows).max() for rows in asked])
    return float(min(matches[:_KEY_WORDS]) - _USUAL_MATCH * usual)


def _rank(hit: Hit) -> float:
    return hit.score + _MEANING_IN_RANK * hit.meaning + _ODDS_IN_RANK * hit.odds


def _lengths(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(np.linalg.norm(rows, axis=1, keepdims=True))
