"""Published guidance as article files, so that it can live under version control with the rest."""

from pathlib import Path

from django.db import transaction

from casework.audit import log
from casework.knowledge.guidance import as_article
from casework.knowledge.importing import syncing
from casework.knowledge.importing.formats import slug
from casework.knowledge.importing.sources import Haul
from casework.knowledge.models import Guidance
from casework.tenants.actors import Actor
from casework.workspace.articles import Article


@transaction.atomic
def export(workspace: Path, *, actor: Actor) -> syncing.Changes:
    """Like an import, it removes what was withdrawn, and leaves a file alone once someone has edited it."""
    haul = Haul()
    for guidance in Guidance.of(actor.tenant_id).filter(state=Guidance.State.PUBLISHED):
        versions = list(guidance.versions.order_by("number"))
        article = as_article(guidance, versions[-1])
        file = f"{slug(versions[0].title)}-{guidance.id.hex[:8]}.md"
        haul.add(str(guidance.id), Article(file, article.front, article.body))
    log.record(actor.tenant_id, "guidance.exported", actor=actor, guidance=sorted(haul.origins.values()))
    return syncing.sync(haul, "published guidance", "guidance", workspace / "articles")
