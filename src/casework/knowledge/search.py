"""Decides whether to assert a passage, to offer the closest, or to say that we do not know."""

from datetime import date
from functools import partial

from casework.contracts.knowledge import Found
from casework.knowledge import conflicts, judging, questions, quoting, retrieval
from casework.knowledge.retrieval import Hit, is_unknown, retrieve, stems
from casework.telemetry import tracing
from casework.workspace import releases
from casework.workspace.models import Release

LANGUAGE = "en"  # the only one that the local models read
MAX_CHARACTERS = 2_000
RANKED, OFFERED = 5, 3

# Fitted to labelled questions: see docs/knowledge.md before changing any.
_NEAR_SCORE, _NEAR_ODDS, _LEAST_SCORE = 0.42, -1.0, 0.25
_IN_CONTEXT = 0.15  # how far behind the best a passage may be, and still be on the earlier subject
_OWN_WORDS_FOUND = 0.7  # stands for `addressed` in a follow-up, each of whose words is in the passage
_STANDS_ALONE = 6  # words


@tracing.span("retrieval")
def search(
    release: Release, question: str, *, region: str, day: date, language: str, after: str = ""
) -> Found:
    """`after` is the earlier question that this one follows up, if it does."""
    question, after = tidy(release, question), tidy(release, after)
    asked = f"{after} {question}".strip()
    hits, on_topic = retrieve(release, asked, region=region, day=day), True
    if after:
        # A passage that lacks a follow-up's own words would only answer the earlier question again.
        own = set(stems(question)) - set(stems(after))
        speaking = [hit for hit in hits if own <= hit.words and hit.score >= hits[0].score - _IN_CONTEXT]
        if not speaking and len(question.split()) >= _STANDS_ALONE:
            alone = search(release, question, region=region, day=day, language=language)
            if alone.answer or alone.conflicting:
                return alone
        hits, on_topic = speaking or hits, bool(own and speaking)
    readable = language == LANGUAGE and stems(asked)
    hits = judging.reread(asked, hits) if readable else hits
    sources = _best_of_each_source(hits)[:RANKED]
    ranked = tuple(hit.passage for hit in sources)
    near = tuple(hit.passage for hit in sources if _is_near(hit))
    if not (readable and near):
        return Found(ranked=ranked)

    best, *others = sources
    whole_article = partial(retrieval.article, release, best.passage.document, region=region, day=day)
    parts, policies = quoting.extent(best.passage, whole_article), releases.workspace(release).policies
    rivals = [passage for passage in near if passage != best.passage]
    for part in parts:
        if clash := conflicts.among(part, rivals, policies, region, day):
            return Found(conflicting=clash, ranked=ranked)
    if best.passage not in near:
        return Found(near=near[:OFFERED], ranked=ranked)
    if whole := quoting.whole_policy(question, best, hits):
        return Found(answer=whole, ranked=ranked)
    fits = on_topic and questions.could_answer(question, best.passage.text)
    article = [hit for hit in hits if hit.source == best.source]
    addressed = _OWN_WORDS_FOUND if after else judging.addressed(question, article)
    if fits and judging.is_sure(asked, best, others, addressed):
        return Found(answer=quoting.joined(parts), ranked=ranked)
    return Found(near=near[:OFFERED], ranked=ranked)


def tidy(release: Release, question: str) -> str:
    storable = question[:MAX_CHARACTERS].replace("\0", " ").encode(errors="replace").decode()
    plain = questions.in_trade_terms(questions.without_courtesy(storable))
    return questions.about_any_item(plain, partial(is_unknown, release))


def _is_near(hit: Hit) -> bool:
    """The reader's word alone is not enough: it can be sure of anything, given text that is no question."""
    return hit.score >= (_LEAST_SCORE if hit.odds >= _NEAR_ODDS else _NEAR_SCORE)


def _best_of_each_source(hits: list[Hit]) -> list[Hit]:
    best: dict[str, Hit] = {}
    for hit in hits:
        best.setdefault(hit.source, hit)
    return list(best.values())
