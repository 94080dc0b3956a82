"""Searches once for a question that is asked again, for as long as its answer cannot have changed."""

from datetime import date
from functools import lru_cache
from uuid import UUID

from django.db.models import Count, Q, Sum

from casework.contracts.knowledge import Found
from casework.knowledge import search as searching
from casework.knowledge.models import Embedding, Guidance
from casework.workspace.models import Release


def search(
    release: Release, question: str, *, region: str, day: date, language: str, after: str = ""
) -> Found:
    """Not for a preview, whose version of guidance is taken back and may return in other words."""
    tenant_id = release.tenant_id
    if Embedding.of(tenant_id).filter(meaning=None).exists():  # the index is still growing
        return searching.search(release, question, region=region, day=day, language=language, after=after)
    # Publishing raises the first, and withdrawing the second, so no pair ever comes again.
    guidance = Guidance.of(tenant_id).aggregate(
        published=Sum("version"), withdrawn=Count("id", filter=Q(state=Guidance.State.WITHDRAWN))
    )
    question, after = question[: searching.MAX_CHARACTERS], after[: searching.MAX_CHARACTERS]
    return _found(tenant_id, release.id, tuple(guidance.values()), question, after, region, day, language)


@lru_cache(maxsize=1024)
def _found(
    tenant_id: UUID,
    release_id: int,
    _guidance: tuple[int, ...],
    question: str,
    after: str,
    region: str,
    day: date,
    language: str,
) -> Found:
    release = Release.of(tenant_id).defer("files").get(id=release_id)
    return searching.search(release, question, region=region, day=day, language=language, after=after)
