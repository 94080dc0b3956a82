from datetime import date
from functools import lru_cache

import numpy as np

from casework.contracts.knowledge import Passage
from casework.encoder import encode
from casework.knowledge.models import Chunk
from casework.workspace import articles, policies
from casework.workspace.folder import Workspace
from casework.workspace.models import Release


@lru_cache(maxsize=1024)
def _embedding(text: str) -> np.ndarray:
    return np.asarray(encode([text])[0])


def build(release: Release, workspace: Workspace) -> None:
    def chunk(passage: Passage, front: policies.Front | articles.Front, until: date) -> Chunk:
        return Chunk(
            tenant_id=release.tenant_id,
            release=release,
            passage=passage.model_dump(),
            document=passage.document,
            section=passage.section,
            effective_from=front.effective_from or date.min,
            effective_until=until,
            embedding=_embedding(f"{passage.title}\n{passage.text}"),
            **front.model_dump(include={"region", "audience", "status"}),
        )

    chunks = [chunk(p.passage(s), p.front, p.until) for p in workspace.policies.all for s in p.sections]
    for article in workspace.articles:
        front = article.front
        passage = Passage(
            document=article.file,
            version=release.name,
            section="1",
            title=front.title,
            text=article.body.strip(),
            url=front.url,
        )
        chunks.append(chunk(passage, front, front.effective_until or date.max))
    Chunk.objects.bulk_create(chunks)
