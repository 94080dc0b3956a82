"""A reviewer's verdict on the agent's work. It lives in the log, and a case's latest one counts."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from casework.audit import log
from casework.audit.models import Event
from casework.cases.models import Case
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.handoff.models import Note
from casework.insights import reading
from casework.insights.facts import Facts, Review
from casework.rollout import stages, switches
from casework.tenants.actors import ADMIN, Actor, NotAllowed

REVIEWED = "case.reviewed"
ROLES = ("reviewer", ADMIN)
SIDES = {"agent": "Casework", "person": "The person", "both": "Both", "neither": "Neither"}
WITHOUT_AGENT = ("off", "held_out")


class BadReview(CaseworkError):
    pass


def require_reviewer(actor: Actor) -> None:
    if actor.roles.isdisjoint(ROLES):
        raise NotAllowed(f"This needs the role {' or '.join(ROLES)}, which you do not have.")


def facts_of(case: Case) -> Facts | None:
    """None for a case that has nothing to judge. An erased one keeps the review that it had."""
    if case.erased:
        return None
    end = case.opened_at + timedelta(seconds=1)
    return next(iter(reading.cases_between(case.tenant_id, case.opened_at, end, Q(id=case.id))), None)


def used(facts: Facts) -> list[str]:
    """The capabilities that the agent used in this case, or proposed to. Any that has a stage comes first."""
    if facts.treatment in WITHOUT_AGENT:
        return []
    return list(dict.fromkeys([*facts.treatments, facts.intent, *facts.tools]))


def reviewable(facts: Facts | None, tenant_id: UUID) -> list[str]:
    known = {capability.name for capability in stages.capabilities(tenant_id)}
    return [name for name in used(facts) if name in known] if facts else []


def events(tenant_id: UUID) -> QuerySet[Event]:
    return Event.of(tenant_id).filter(kind=REVIEWED)


def last_critical(tenant_id: UUID) -> dict[str, Event]:
    """By capability, the latest critical finding that no later review of its case has taken back."""
    concerned = events(tenant_id).filter(data__critical=True).values("chain")
    standing: dict[UUID, Event] = {}
    for event in events(tenant_id).filter(chain__in=concerned).order_by("seq"):
        earlier = standing.pop(event.chain, None)
        if event.data["critical"]:
            # A finding that is saved again dates from when it was first made.
            again = earlier and earlier.data["capability"] == event.data["capability"]
            standing[event.chain] = earlier if earlier and again else event
    return {
        event.data["capability"]: event for event in sorted(standing.values(), key=lambda event: event.at)
    }


def is_right(review: Review) -> bool:
    """Tone is reported, and holds no capability back."""
    return review.correct and not review.should_escalate


def verdict(case: Case) -> Review:
    facts = facts_of(case)
    if facts is None or facts.review is None:
        raise BadReview("Review this case first.")
    return facts.review


@transaction.atomic
def record(case_id: UUID, review: Review, note: str = "", *, actor: Actor) -> bool:
    """Returns whether it stopped the capability."""
    require_reviewer(actor)
    case = Case.of(actor.tenant_id).get(id=case_id)
    facts = facts_of(case)
    capabilities = reviewable(facts, actor.tenant_id)
    if not facts or not capabilities:
        raise BadReview("This case holds no work of Casework's to review.")
    if review.capability not in capabilities:
        raise BadReview(f"Choose what the review is of: {' or '.join(capabilities)}.")
    _check_side(review, shadowed=facts.treatment == "shadow")
    if note:
        assert actor.staff_id
        # As a note on the case it is sealed, and is seen by whoever puts the matter right.
        owned = {"tenant_id": case.tenant_id, "key_id": case.key_id, "case": case}
        saved = Note.objects.create(**owned, author_id=actor.staff_id, text=f"Review: {note}", at=clock.now())
    log.record(case.id, REVIEWED, actor=actor, note=saved.id if note else None, **review._asdict())
    reason = f"A critical finding in the review of {case.reference}"
    known = facts.review and facts.review.critical and facts.review.capability == review.capability
    return review.critical and not known and switches.throw(review.capability, reason=reason, actor=actor)


def _check_side(review: Review, *, shadowed: bool) -> None:
    if not shadowed:
        if review.right_side is not None:
            raise BadReview("Only a shadowed case has two sides.")
    elif review.right_side not in SIDES:
        raise BadReview("Say which side was right.")
    elif (review.right_side in ("agent", "both")) != is_right(review):
        found = "right" if is_right(review) else "wrong"
        raise BadReview(
            f"By your other answers Casework was {found}. Change those, or the side that was right."
        )
