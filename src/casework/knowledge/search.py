"""Decides whether to assert a passage, to offer the closest, or to say that we do not know."""

import math
from collections import defaultdict
from dataclasses import replace
from datetime import date

import numpy as np

from casework.contracts.knowledge import Found
from casework.encoder import encode_tokens
from casework.knowledge import conflicts, questions
from casework.knowledge.retrieval import Hit, retrieve
from casework.workspace import releases
from casework.workspace.models import Release

LANGUAGE = "en"  # the only one that the local model reads
MAX_CHARACTERS = 2_000
RANKED, OFFERED = 5, 3

# Fitted to one half of the benchmark's questions: see docs/knowledge.md before changing any.
NEAR, SURE = 0.42, 1.2
_LEAD, _FULL_LEAD = 2.3, 0.1
_ADDRESSED, _KEY_WORDS = 0.63, 3
_LENGTH, _FULL_LENGTH = 0.137, 30
# A passage that says nothing of a follow-up's own words only answers the earlier question again.
_FOLLOWED = 0.5
_SECOND_PASSAGE, _FULL_DROP = 0.25, 0.1


def search(
    release: Release, question: str, *, region: str, day: date, language: str, after: str = ""
) -> Found:
    """`after` is the earlier question that this one follows up, if it does."""
    asked = f"{after} {question}".strip()[:MAX_CHARACTERS]
    asked = questions.in_trade_terms(asked.replace("\0", " ").encode(errors="replace").decode())
    hits = retrieve(release, asked, region=region, day=day)
    if after:
        hits = _following(hits, question)
    sources = _by_source(hits)
    found = Found(ranked=tuple(hit.passage for hit in sources[:RANKED]))
    near = [hit.passage for hit in sources[:OFFERED] if hit.score >= NEAR]
    if language != LANGUAGE or not near:
        return found

    best, *others = sources
    rivals = [hit.passage for hit in sources[1:RANKED] if hit.score >= NEAR]
    if clash := conflicts.among(best.passage, rivals, releases.workspace(release).policies, region, day):
        return found.model_copy(update={"conflicting": clash})
    on_topic = not after or _addressed(question, best) >= _FOLLOWED
    fits = on_topic and questions.could_answer(question, best.passage.text)
    if fits and _confidence(asked, best, others) >= SURE:
        return found.model_copy(update={"answer": best.passage})
    return found.model_copy(update={"near": tuple(near)})


def _following(hits: list[Hit], follow_up: str) -> list[Hit]:
    """Of the passages that are near in context, those that speak to the follow-up, if any does."""
    speaking = [h for h in hits[:10] if h.score >= NEAR and _addressed(follow_up, h) >= _FOLLOWED]
    return speaking or hits


def _by_source(hits: list[Hit]) -> list[Hit]:
    """The best passage of each article or policy section. A second good passage speaks for its article."""
    grouped: dict[str, list[Hit]] = defaultdict(list)
    for hit in hits:
        grouped[hit.passage.citation if hit.passage.is_policy else hit.passage.document].append(hit)
    sources = []
    for best, *rest in grouped.values():
        drop = min(best.score - rest[0].score, _FULL_DROP) if rest else _FULL_DROP
        sources.append(replace(best, score=best.score + _SECOND_PASSAGE * (_FULL_DROP - drop)))
    return sorted(sources, key=lambda hit: -hit.score)


def _confidence(question: str, best: Hit, others: list[Hit]) -> float:
    """A near miss scores like a hit, so more is asked of an answer than its score."""
    lead = best.score - (others[0].score if others else 0)
    # A long question scores lower against the very passage that answers it.
    length = math.log(min(len(question.split()) or 1, _FULL_LENGTH))
    return (
        best.score
        + _LEAD * min(lead, _FULL_LEAD)
        + _ADDRESSED * _addressed(question, best)
        + _LENGTH * length
    )


def _addressed(question: str, hit: Hit) -> float:
    """How well the passage matches the worst served of the words that matter most in the question."""
    asked, said = encode_tokens(question), encode_tokens(hit.text)
    if not len(asked):
        return 0
    weights = np.linalg.norm(asked, axis=1)
    alike = (asked / weights[:, None]) @ (said / np.linalg.norm(said, axis=1, keepdims=True)).T
    return float(alike.max(axis=1)[np.argsort(-weights)[:_KEY_WORDS]].min())
