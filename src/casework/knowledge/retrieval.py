"""Fetches the passages that may answer a question, by meaning and by words, and scores them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any
from uuid import UUID

import numpy as np
from django.db import connection, transaction
from django.db.models import BooleanField, Exists, Func, OuterRef, Q, QuerySet, TextField, Value
from numpy.typing import NDArray
from pgvector import HalfVector
from pgvector.django import MaxInnerProduct

from casework.contracts.knowledge import Passage
from casework.encoder import DIMENSIONS, encode, multilingual
from casework.knowledge import index, languages
from casework.knowledge.models import Chunk, Guidance, Vocabulary
from casework.workspace.models import Release
from casework.workspace.regions import EVERYWHERE

BY_MEANING, BY_WORDS = 60, 15
# Words are looked up rarest first, till they match this many passages. Common ones cost and tell little.
_WORD_MATCHES = 300
# The parts of a score: the whole passage, its best sentence, its heading, and the question's rarer words.
_WHOLE, _SENTENCE, _HEADING, _WORDS = 0.42, 0.42, 0.16, 0.08
# An article's opening says what all of it is about, which tells its own subject from a mention in passing.
_OPENING = 0.2
# The multilingual encoder gains nothing from the heading.
_MEANT_WHOLE, _MEANT_SENTENCE = 0.625, 0.375

# An iterative scan goes on through the index until enough rows have passed the filters. The planner
# must look each row's passage up: left alone, it compares each with a copy of the whole release.
_USE_THE_INDEX = """
    SET LOCAL hnsw.iterative_scan = relaxed_order; SET LOCAL hnsw.ef_search = 200;
    SET LOCAL enable_sort = off; SET LOCAL enable_material = off; SET LOCAL jit = off
"""
_TELLING = """
    SELECT word FROM unnest(%s::text[]) word
    WHERE NOT tsvector_to_array(to_tsvector('english', word)) <@ tsvector_to_array(to_tsvector('english', %s))
"""


@dataclass(frozen=True)
class Hit:
    passage: Passage
    text: str  # as it was indexed
    words: frozenset[str]  # stems
    score: float  # by the sentence encoder and the words, so it counts only in English
    meaning: float  # by the multilingual encoder
    meant: NDArray[np.float32] = field(compare=False)  # that encoder's vector
    odds: float = -math.inf  # as the reader judged it, if it did

    @property
    def fused(self) -> float:
        return self.score + self.meaning

    @property
    def source(self) -> str:
        """Its article, or its section of a policy."""
        return self.passage.citation if self.passage.is_policy else self.passage.document


def retrieve(release: Release, question: str, *, region: str, day: date) -> list[Hit]:
    """Best first."""
    size, frequencies = _vocabulary(release.tenant_id, release.id)
    vector, meant, words = encode([question])[0], multilingual.meaning(question), stems(question)
    released, learned = _visible(release, region.upper(), day)
    nearest = _nearest_in_index if size > index.EXACT_UP_TO else _nearest
    ids = {
        *nearest(released, "vector", vector),
        *nearest(released, "meaning", meant),
        *_nearest(learned, "vector", vector),
        *_nearest(learned, "meaning", meant),
        *_matching(released, {word: frequencies[word] for word in words if word in frequencies}),
    }
    rarity = {word: math.log((size + 2) / (frequencies.get(word, 0) + 0.5)) for word in words}
    rows = (
        Chunk.of(release.tenant_id)
        .filter(id__in=ids)
        .order_by("id")
        .values_list(
            "passage",
            "embedding__text",
            Func("embedding__words", function="tsvector_to_array", output_field=TextField()),
            MaxInnerProduct("embedding__vector", HalfVector(vector)),
            "embedding__keys",
            "embedding__meaning",
            "embedding__meaning_keys",
        )
    )
    passages, scores, meanings, wholes = [], [], [], []
    for fields, text, held, distance, keys, whole, meaning_keys in rows:
        passages.append(_passage(fields))
        heading, sentence = _best_keys(keys, vector, -distance)
        shared = sum(rarity[word] for word in rarity.keys() & held) / (sum(rarity.values()) or 1)
        score = _WHOLE * -distance + _SENTENCE * sentence + _HEADING * heading + _WORDS * shared
        scores.append((-distance, score))
        if meaning_keys is None:  # no worker has filled it in yet
            own = index.meanings(text)
            whole, meaning_keys = own[0], own[1:].tobytes()
        wholes.append(np.array(whole, np.float32))
        close = float(wholes[-1] @ meant)
        _, sentence = _best_keys(meaning_keys, meant, close)
        meanings.append((close, _MEANT_WHOLE * close + _MEANT_SENTENCE * sentence))
    scored = zip(
        rows,
        passages,
        _with_opening(passages, scores),
        _with_opening(passages, meanings),
        wholes,
        strict=True,
    )
    hits = [
        Hit(passage, row[1], frozenset(row[2]), score, meaning, whole)
        for row, passage, score, meaning, whole in scored
    ]
    return sorted(hits, key=lambda hit: -hit.fused)


def _best_keys(keys: bytes, vector: NDArray[np.float32], whole: float) -> tuple[float, float]:
    """How close the heading is, and the closest sentence."""
    heading, *sentences = np.frombuffer(keys, np.float16).reshape(-1, DIMENSIONS) @ vector
    return float(heading), float(max(sentences, default=whole))


def _with_opening(passages: list[Passage], scores: list[tuple[float, float]]) -> list[float]:
    """`scores` has how close each passage is as a whole, and its own score."""
    # An opening that was not fetched is no closer than this.
    least = min(sorted((whole for whole, _ in scores), reverse=True)[:BY_MEANING], default=0)
    pairs = list(zip(passages, scores, strict=True))
    openings = {
        passage.document: max(whole, least) for passage, (whole, _) in pairs if passage.section == "1"
    }
    return [
        (1 - _OPENING) * own
        + _OPENING * (whole if passage.is_policy else openings.get(passage.document, least))
        for passage, (whole, own) in pairs
    ]


def _passage(fields: dict[str, Any]) -> Passage:
    passage = Passage(**fields)
    return passage.model_copy(update={"language": languages.of(passage)})


def article(release: Release, document: str, *, region: str, day: date) -> list[Passage]:
    """All of its passages, in order."""
    released, learned = (
        chunks.filter(document=document) for chunks in _visible(release, region.upper(), day)
    )
    rows = released.values_list("passage", flat=True) or learned.values_list("passage", flat=True)
    return sorted(map(_passage, rows), key=lambda passage: int(passage.section))


def _visible(release: Release, region: str, day: date) -> tuple[QuerySet[Chunk], QuerySet[Chunk]]:
    """All that this customer may be shown today: of the release, and of published guidance."""
    chunks = Chunk.of(release.tenant_id)
    in_force = chunks.filter(status="current", effective_from__lte=day, effective_until__gt=day)
    shown = in_force.filter(audience="customer", region__in=[region, EVERYWHERE])
    addendum = in_force.filter(
        release=release, region=region, document=OuterRef("document"), section=OuterRef("section")
    )
    exported = chunks.filter(
        release=release, guidance=OuterRef("guidance"), guidance_version__gte=OuterRef("guidance_version")
    )
    released = shown.filter(Q(region=region) | ~Exists(addendum), _not_overtaken(release), release=release)
    return released, shown.filter(~Exists(exported), release=None)


def _not_overtaken(release: Release) -> Q:
    overtaken = Guidance.of(release.tenant_id).filter(
        Q(state=Guidance.State.WITHDRAWN) | Q(version__gt=OuterRef("guidance_version")),
        id=OuterRef("guidance"),
    )
    return Q(guidance=None) | Q(~Exists(overtaken))


def still_stand(release: Release, passages: Iterable[Passage]) -> bool:
    """Whether none of them has been withdrawn or replaced since it was found, as guidance can be."""
    chunks = Chunk.of(release.tenant_id).filter(Q(release=release) | Q(release=None), _not_overtaken(release))
    return all(
        chunks.filter(document=passage.document, passage__version=passage.version).exists()
        for passage in passages
        if not passage.is_policy
    )


def _nearest(chunks: QuerySet[Chunk], field: str, vector: NDArray[np.float32]) -> list[int]:
    by_meaning = chunks.order_by(MaxInnerProduct(f"embedding__{field}", HalfVector(vector)))
    return list(by_meaning.values_list("id", flat=True)[:BY_MEANING])


def _nearest_in_index(chunks: QuerySet[Chunk], field: str, vector: NDArray[np.float32]) -> list[int]:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_USE_THE_INDEX)
        found = _nearest(chunks.filter(embedding__approximate=True), field, vector)
        transaction.set_rollback(True)  # so that the settings do not last for a caller's transaction
    # The scan gives up when too much of the index belongs to other tenants, releases or audiences.
    return found if len(found) == BY_MEANING else _nearest(chunks, field, vector)


def _matching(chunks: QuerySet[Chunk], frequencies: dict[str, int]) -> list[int]:
    rare, matches = [], 0
    for word in sorted(frequencies, key=frequencies.__getitem__):
        matches += frequencies[word]
        if matches <= _WORD_MATCHES:
            rare.append("'{}'".format(word.replace("\\", "\\\\").replace("'", "''")))
    if not rare:
        return []
    any_word = Func(Value(" | ".join(rare)), template="%(expressions)s::tsquery", output_field=TextField())
    found = chunks.filter(
        Func("embedding__words", any_word, function="", arg_joiner=" @@ ", output_field=BooleanField())
    )
    rank = Func("embedding__words", any_word, function="ts_rank", output_field=TextField())
    return list(found.order_by(rank.desc(), "id").values_list("id", flat=True)[:BY_WORDS])


def stems(text: str) -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT tsvector_to_array(to_tsvector('english', %s))", [text])
        return list(cursor.fetchone()[0])


def telling(words: list[str], *, apart_from: str) -> set[str]:
    """Those that are neither stop words nor forms of the words in `apart_from`."""
    with connection.cursor() as cursor:
        cursor.execute(_TELLING, [words, apart_from])
        return {word for (word,) in cursor.fetchall()}


def is_unknown(release: Release, word: str) -> bool:
    _, frequencies = _vocabulary(release.tenant_id, release.id)
    return any(stem not in frequencies for stem in stems(word))


@lru_cache(maxsize=16)
def _vocabulary(tenant_id: UUID, release_id: int) -> tuple[int, dict[str, int]]:
    vocabulary = Vocabulary.of(tenant_id).get(release_id=release_id)
    return vocabulary.passages, vocabulary.frequencies
