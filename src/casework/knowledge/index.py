"""Puts the passages of a release, or of published guidance, where a search finds them."""

import hashlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, lru_cache
from uuid import UUID, uuid4

import numpy as np
from django.db import connection, transaction
from numpy.typing import NDArray

from casework.contracts.knowledge import Passage
from casework.encoder import ENCODER, encode, multilingual
from casework.knowledge import cutting, plain
from casework.knowledge.models import Chunk, Embedding, Vocabulary
from casework.tenants.actors import Actor
from casework.tenants.models import Tenant
from casework.workspace import releases
from casework.workspace.articles import Article
from casework.workspace.folder import Workspace
from casework.workspace.models import Release
from casework.workspace.policies import Front
from casework.workspace.regions import EVERYWHERE

# Up to this many passages, comparing a question with every one is as quick as the approximate index.
EXACT_UP_TO = 2_000
_BATCH, _FILLED_AT_ONCE = 500, 100
_SHORTEST_KEY = 6  # words; a shorter sentence says too little by itself
_MOST_KEYS = 40

_COUNT_WORDS = """
    SELECT word, count(*) FROM knowledge_chunk chunk
    JOIN knowledge_embedding embedding ON embedding.id = chunk.embedding_id,
    unnest(tsvector_to_array(embedding.words)) word
    WHERE chunk.tenant_id = %s AND chunk.release_id = %s GROUP BY word
"""


@dataclass(frozen=True)
class Entry:
    passage: Passage
    text: str  # what is searched: the heading, any example questions and the passage
    keys: tuple[str, ...]
    filters: dict[str, object]

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256("\0".join([ENCODER.name, self.text, *self.keys]).encode()).hexdigest()


@transaction.atomic
def build(release: Release, workspace: Workspace) -> None:
    with connection.cursor() as cursor:
        # Embedding leaves the transaction idle for long, but it holds no lock that a turn waits for.
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        entries = [*_policy_entries(workspace)]
        entries += [entry for article in workspace.articles for entry in entries_of(article, release.name)]
        add(release.tenant_id, release, entries)
        if len(entries) > EXACT_UP_TO:
            cursor.execute(
                "ANALYZE (SKIP_LOCKED) knowledge_chunk, knowledge_embedding;"
                "SELECT gin_clean_pending_list('embedding_words')"
            )
        cursor.execute(_COUNT_WORDS, [release.tenant_id, release.id])
        Vocabulary.objects.create(
            tenant_id=release.tenant_id,
            release=release,
            passages=len(entries),
            frequencies=dict(cursor.fetchall()),
        )


def on_its_own(workspace: Workspace) -> Release:
    """A release to search in a throwaway database, under a new tenant."""
    tenant = Tenant.objects.create(slug=uuid4().hex)
    release, _ = releases.store(workspace, actor=Actor(tenant.id, "operator"))
    build(release, workspace)
    return release


def add(tenant_id: UUID, release: Release | None, entries: Sequence[Entry]) -> None:
    large = release is not None and len(entries) > EXACT_UP_TO
    for start in range(0, len(entries), _BATCH):
        batch = entries[start : start + _BATCH]
        ids = _embedded(tenant_id, {entry.digest: entry for entry in batch}, approximate=large)
        Chunk.objects.bulk_create(
            Chunk(
                tenant_id=tenant_id,
                release=release,
                embedding_id=ids[entry.digest],
                passage=entry.passage.model_dump(),
                document=entry.passage.document,
                section=entry.passage.section,
                **entry.filters,
            )
            for entry in batch
        )


def entries_of(article: Article, version: str) -> Iterator[Entry]:
    front = article.front
    filters = front.model_dump(
        include={"region", "audience", "status", "effective_from", "effective_until"}
        | {"guidance", "guidance_version"},
        exclude_none=True,
    )
    for passage in cutting.passages(article, version):
        # An example question leads to the start of its article.
        yield _entry(
            passage, front.title, passage.title, front.questions if passage.section == "1" else (), filters
        )


def _policy_entries(workspace: Workspace) -> Iterator[Entry]:
    generals: dict[str, Front] = {}
    for policy in workspace.policies.all:
        filters = policy.front.model_dump(include={"region", "audience", "status", "effective_from"})
        # An addendum is asked for as its general policy is, so it is searched under that one's title.
        general = generals.get(policy.front.id, policy.front)
        if policy.front.region == EVERYWHERE:
            general = policy.front
            generals |= {general.id: general} if general.status == "current" else {}
        subject = general.title
        for section in policy.sections:
            passage = policy.passage(section).model_copy(update={"text": plain.readable(section.text)})
            yield _entry(
                passage,
                subject,
                f"{subject}: {section.heading}",
                policy.front.questions.get(section.number) or general.questions.get(section.number, ()),
                filters | {"effective_until": policy.until},
            )


def _entry(
    passage: Passage, subject: str, heading: str, questions: Sequence[str], filters: dict[str, object]
) -> Entry:
    text = "\n".join([heading, *questions, plain.without_links(passage.text)])
    return Entry(passage, text, (heading, *questions, *_said(subject, passage.text)), filters)


def _said(subject: str, text: str) -> list[str]:
    said = [f"{subject}: {s}" for s in cutting.sentences(text) if len(s.split()) >= _SHORTEST_KEY]
    return said[:_MOST_KEYS]


def _embedded(tenant_id: UUID, entries: dict[str, Entry], *, approximate: bool) -> dict[str, int]:
    """The id of each entry's embedding, after making those that the tenant lacks."""
    stored = Embedding.of(tenant_id).filter(digest__in=entries)
    known = set(stored.values_list("digest", flat=True))
    new = [entry for digest, entry in entries.items() if digest not in known]
    with ThreadPoolExecutor(2) as pool:
        encoded = list(pool.map(_vectors, [(entry.text, *entry.keys) for entry in new]))
        meant = list(pool.map(meanings, [entry.text for entry in new]))
    Embedding.objects.bulk_create(
        (
            Embedding(
                tenant_id=tenant_id,
                digest=entry.digest,
                text=entry.text,
                vector=vectors[0],
                keys=vectors[1:].tobytes(),
                meaning=rows[0],
                meaning_keys=rows[1:].tobytes(),
                approximate=approximate,
            )
            for entry, vectors, rows in zip(new, encoded, meant, strict=True)
        ),
        ignore_conflicts=True,
    )
    if approximate:
        stored.filter(approximate=False).update(approximate=True)
    return dict(stored.values_list("digest", "id"))


def fill_in() -> None:
    """Give some of the passages that the first release stored their multilingual vectors, newest first."""
    unfilled = Embedding.objects.filter(meaning=None)
    for id, text in unfilled.order_by("-id").values_list("id", "text")[:_FILLED_AT_ONCE]:
        if (row := unfilled.filter(id=id)).exists():  # another worker may have been quicker
            rows = meanings(text)
            row.update(meaning=rows[0], meaning_keys=rows[1:].tobytes())


@lru_cache(maxsize=1024)
def meanings(text: str) -> NDArray[np.float16]:
    """Of an entry's text, its heading and each sentence. The text is all that is stored, and all it takes."""
    heading, _, body = text.partition("\n")
    keys = [text, heading, *_said(heading.partition(": ")[0], body)]
    return np.array([multilingual.meaning(key) for key in keys], np.float16)


# A preview of guidance is undone, so its words come again; and tenants may have articles in common.
@lru_cache(maxsize=1024)
def _vectors(texts: tuple[str, ...]) -> NDArray[np.float16]:
    return encode(texts).astype(np.float16)
