"""Questions that no approved text answered, so that the commonest get an answer first."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

import numpy as np
from django.db import transaction
from django.db.models import QuerySet

from casework.audit import log
from casework.cases.models import Case
from casework.contracts import clock
from casework.encoder import encode
from casework.knowledge import details
from casework.knowledge.models import Unanswered
from casework.knowledge.search import MAX_CHARACTERS
from casework.tenants.actors import Actor

OWNER = "knowledge_owner"
SAME_MEANING = 0.7
MOST_RECENT = 2_000


@dataclass(frozen=True)
class Gap:
    questions: list[Unanswered]  # the most typical first

    @property
    def title(self) -> str:
        return self.questions[0].text

    @property
    def volume(self) -> int:
        return len(self.questions)


def record(case: Case, question: str, *, region: str, actor: Actor) -> None:
    """A case counts once, however often its customer rephrases."""
    if Unanswered.of(case.tenant_id).filter(case=case).exists():
        return
    asked = Unanswered(
        tenant_id=case.tenant_id, key_id=case.key_id, case=case, text=question, region=region, at=clock.now()
    )
    clean(asked)
    log.record(case.id, "question.unanswered", actor=actor)


def clean(asked: Unanswered) -> None:
    """Store it without names and health details."""
    text = details.without_people(asked.text, asked.case, asked.region)
    asked.text, asked.cleaned = text[:MAX_CHARACTERS], True
    asked.vector = [round(float(value), 4) for value in encode([text])[0]]
    # With named fields, a row that was erased meanwhile is not made again.
    asked.save(update_fields=["text", "vector", "cleaned"] if asked.pk else None)


def waiting(tenant_id: UUID) -> QuerySet[Unanswered]:
    unanswered = Unanswered.of(tenant_id).filter(answered_by=None, dismissed=False, cleaned=True)
    return unanswered.order_by("-at", "-id")


def ranked(tenant_id: UUID) -> list[Gap]:
    """The waiting questions, grouped by meaning. The largest group is first, and then the newest."""
    questions = list(waiting(tenant_id)[:MOST_RECENT])
    if not questions:
        return []
    vectors = np.array([question.vector for question in questions], np.float32)
    alike = vectors @ vectors.T
    close, free, groups = alike >= SAME_MEANING, np.ones(len(questions), bool), []
    # Every member is close to its group's centre, so a chain of small steps cannot join two subjects.
    for centre in np.argsort(-close.sum(axis=1), kind="stable"):
        if free[centre]:
            members = np.flatnonzero(close[centre] & free)
            free[members] = False
            groups.append(Gap([questions[m] for m in members[np.argsort(-alike[centre, members])]]))
    return sorted(groups, key=lambda gap: -gap.volume)


@transaction.atomic
def dismiss(question_ids: Sequence[int], *, actor: Actor) -> None:
    """Take questions off the list: an article now answers them, or none should."""
    actor.require_role(OWNER)
    chosen = waiting(actor.tenant_id).filter(id__in=question_ids)
    cases = list(chosen.values_list("case_id", flat=True))
    if chosen.update(dismissed=True):
        log.record(actor.tenant_id, "questions.dismissed", actor=actor, cases=cases)
