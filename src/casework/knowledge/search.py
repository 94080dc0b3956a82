"""Decides whether to assert a passage, to offer the closest, or to say that we do not know."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from casework.contracts.knowledge import Found, Passage
from casework.knowledge import conflicts, judging, languages, questions, quoting, retrieval, trimming
from casework.knowledge.languages import ENGLISH
from casework.knowledge.retrieval import Hit, is_unknown, retrieve, stems
from casework.telemetry import tracing
from casework.workspace import releases
from casework.workspace.models import Release

MAX_CHARACTERS = 2_000
RANKED, OFFERED = 5, 3

# Fitted to labelled questions: see docs/knowledge.md before changing any.
_NEAR_SCORE, _NEAR_ODDS, _LEAST_SCORE = 0.42, -1.0, 0.25
_IN_CONTEXT = 0.15  # how far behind the best a passage may be, and still be on the earlier subject
_OWN_WORDS_FOUND = 0.3  # stands for `addressed` in a follow-up, each of whose words is in the passage
_STANDS_ALONE = 6  # words
# Where the question or the passage is not English, the multilingual encoder decides alone.
_NEAR_MEANING, _SURE_MEANING, _SURE_LEAD = 0.68, 0.79, 0.02
_OWN_LANGUAGE = 0.04  # how far behind an article in the customer's language may be, and still come first
_SILENT_ON_COST = 0.03  # the encoder hears the subject and hardly what is asked of it
_TRANSLATED = 0.85  # how alike a passage and its translation are, at least


class _Asking(NamedTuple):
    release: Release
    question: str
    after: str
    region: str
    day: date


@tracing.span("retrieval")
def search(
    release: Release, question: str, *, region: str, day: date, language: str, after: str = ""
) -> Found:
    """`after` is the earlier question that this one follows up, if it does."""
    question, after = tidy(release, question), tidy(release, after)
    hits = retrieve(release, f"{after} {question}".strip(), region=region, day=day)
    hits = [hit for hit in hits if not questions.misleads(question, hit.passage.text)]
    asking, found = _Asking(release, question, after, region, day), Found()
    if language == ENGLISH:
        found = _by_reader(asking, [hit for hit in hits if hit.passage.language == ENGLISH])
    hits = _own_language_first(question, hits, language)
    if found.answer or found.conflicting or not hits or language == hits[0].passage.language == ENGLISH:
        return found
    elsewhere = _by_meaning(asking, hits, language)
    if elsewhere.answer or elsewhere.conflicting or not found.near:
        return elsewhere
    return Found(
        near=tuple(dict.fromkeys([*found.near[: OFFERED - 1], *elsewhere.near]))[:OFFERED],
        ranked=found.ranked,
    )


def _own_language_first(question: str, hits: list[Hit], language: str) -> list[Hit]:
    """By meaning. The closest gives way to its translation, and to any other that is nearly as close."""

    def closeness(hit: Hit) -> float:
        silent = questions.is_silent_on_cost(question, hit.passage.text)
        return hit.meaning + _OWN_LANGUAGE * (hit.passage.language == language) - _SILENT_ON_COST * silent

    hits = sorted(hits, key=closeness, reverse=True)
    own = [hit for hit in hits if hit.passage.language == language and hit.meaning >= _NEAR_MEANING]
    translations = [hit for hit in own if _translates(hit, hits[0])]
    return sorted(hits, key=lambda hit: hit not in translations)


def _by_reader(asking: _Asking, hits: list[Hit]) -> Found:
    release, question, after, region, day = asking
    asked, on_topic = f"{after} {question}".strip(), True
    if after:
        # A passage that lacks a follow-up's own words would only answer the earlier question again.
        own = set(stems(question)) - set(stems(after))
        least = max((hit.score for hit in hits), default=0) - _IN_CONTEXT
        speaking = [hit for hit in hits if own <= hit.words and hit.score >= least]
        if not speaking and len(question.split()) >= _STANDS_ALONE:
            alone = search(release, question, region=region, day=day, language=ENGLISH)
            if alone.answer or alone.conflicting:
                return alone
        hits, on_topic = speaking or hits, bool(own and speaking)
    if not stems(asked):
        return Found(ranked=tuple(hit.passage for hit in _best_of_each_source(hits)))
    hits = judging.reread(asked, hits)

    def answer(best: Hit, others: list[Hit], parts: list[Passage]) -> Passage | None:
        if whole := quoting.whole_policy(question, best, hits):
            return whole
        if not (on_topic and questions.could_answer(question, best.passage.text)):
            return None
        article = [hit for hit in hits if hit.source == best.source]
        addressed = _OWN_WORDS_FOUND if after else judging.addressed(question, article)
        if not judging.is_sure(asked, best, others, addressed):
            return None
        return quoting.joined(parts) if parts[1:] else trimming.to_the_point(asked, best.passage)

    return _settled(asking, hits, _is_near, answer)


def _by_meaning(asking: _Asking, hits: list[Hit], language: str) -> Found:
    """The encoder is poor at telling near misses from hits, so it asserts only the very closest."""

    def answer(best: Hit, others: list[Hit], parts: list[Passage]) -> Passage | None:
        # One in the customer's language need not lead those in others, which may well say the same.
        own = best.passage.language == language
        bars = (hit.meaning + _SURE_LEAD * (not own or hit.passage.language == language) for hit in others)
        sure = best.meaning >= max([_SURE_MEANING, *bars])
        measured = {language, best.passage.language} <= languages.KNOWN.keys()
        fits = not asking.after and questions.could_answer(asking.question, best.passage.text)
        return quoting.joined(parts) if sure and measured and fits else None

    return _settled(asking, hits, lambda hit: hit.meaning >= _NEAR_MEANING, answer)


def _settled(
    asking: _Asking,
    hits: list[Hit],
    is_near: Callable[[Hit], bool],
    answer: Callable[[Hit, list[Hit], list[Passage]], Passage | None],
) -> Found:
    """Unless it is contradicted, `answer` gets the best hit, its rivals and the passages to quote."""
    release, _, _, region, day = asking
    sources = _without_translations(hits)
    ranked = tuple(hit.passage for hit in sources)
    near = tuple(hit.passage for hit in sources if is_near(hit))
    if not near:
        return Found(ranked=ranked)

    best, *others = sources
    whole_article = partial(retrieval.article, release, best.passage.document, region=region, day=day)
    parts, policies = quoting.extent(best.passage, whole_article), releases.workspace(release).policies
    # A translation that was not kept up to date contradicts it too.
    rivals = [hit.passage for hit in _best_of_each_source(hits)[1:] if is_near(hit)]
    for part in parts:
        if clash := conflicts.among(part, rivals, policies, region, day):
            return Found(conflicting=clash, ranked=ranked)
    if best.passage in near and (quote := answer(best, others, parts)):
        return Found(answer=quote, ranked=ranked)
    return Found(near=near[:OFFERED], ranked=ranked)


def tidy(release: Release, question: str) -> str:
    storable = question[:MAX_CHARACTERS].replace("\0", " ").encode(errors="replace").decode()
    plain = questions.in_trade_terms(questions.without_courtesy(storable))
    return questions.about_any_item(plain, partial(is_unknown, release))


def _is_near(hit: Hit) -> bool:
    """The reader's word alone is not enough: it can be sure of anything, given text that is no question."""
    return hit.score >= (_LEAST_SCORE if hit.odds >= _NEAR_ODDS else _NEAR_SCORE)


def _without_translations(hits: list[Hit]) -> list[Hit]:
    """The best of each source, but for those that only repeat a better one in another language."""
    kept: dict[str, Hit] = {}
    dropped: set[str] = set()
    for hit in hits:
        if hit.source not in dropped and hit.source not in kept and len(kept) < RANKED:
            kept[hit.source] = hit
            dropped |= {other.source for other in hits if _translates(other, hit)}
    return list(kept.values())


def _translates(one: Hit, other: Hit) -> bool:
    return one.passage.language != other.passage.language and float(one.meant @ other.meant) >= _TRANSLATED


def _best_of_each_source(hits: list[Hit]) -> list[Hit]:
    best: dict[str, Hit] = {}
    for hit in hits:
        best.setdefault(hit.source, hit)
    return list(best.values())[:RANKED]
