from datetime import date

from django.db.models import Exists, OuterRef, Q
from pgvector.django import CosineDistance

from casework.contracts.knowledge import Found, Passage
from casework.encoder import encode
from casework.knowledge.models import Chunk
from casework.workspace.models import Release
from casework.workspace.policies import EVERYWHERE

MAX_DISTANCE = 0.55


def search(release: Release, question: str, *, region: str, day: date, language: str) -> Found:
    in_force = Chunk.of(release.tenant_id).filter(
        release=release, status="current", effective_from__lte=day, effective_until__gt=day
    )
    addendum = in_force.filter(region=region, document=OuterRef("document"), section=OuterRef("section"))
    best = (
        in_force.filter(Q(region=region) | Q(~Exists(addendum), region=EVERYWHERE), audience="customer")
        .annotate(distance=CosineDistance("embedding", encode([question])[0]))
        .filter(distance__lte=MAX_DISTANCE)
        .order_by("distance")
        .first()
    )
    return Found(answer=Passage(**best.passage) if best and language == "en" else None)
