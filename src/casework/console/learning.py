"""The learning loop: unanswered questions, and guidance from a resolved case to its publication."""

from uuid import UUID

from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q, prefetch_related_objects
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casework.cases.models import Case
from casework.console import access, timeline
from casework.console.access import Done, Request
from casework.console.actions import field
from casework.contracts.errors import CaseworkError
from casework.knowledge import gaps, guidance
from casework.knowledge.details import Detail
from casework.knowledge.guidance import BadGuidance, Draft
from casework.knowledge.models import Guidance
from casework.tenants import keys
from casework.workspace.regions import EVERYWHERE

OWNER = access.any_of(gaps.OWNER)
AUTHOR = access.Rule(
    f"a role that works on cases, or {OWNER.who}", lambda actor: actor.works_cases or OWNER.admits(actor)
)
EXAMPLES = 5


@access.page(access.STAFF)
def unanswered(request: Request) -> HttpResponse:
    tenant_id = request.actor.tenant_id
    keys.load(gaps.waiting(tenant_id).values_list("key_id", flat=True)[: gaps.MOST_RECENT])
    page = Paginator(gaps.ranked(tenant_id), 25).get_page(request.GET.get("page"))
    groups = [(gap, gap.questions[:EXAMPLES]) for gap in page]
    prefetch_related_objects([question for _, examples in groups for question in examples], "case")
    context = {
        "page": page,
        "groups": groups,
        "owns": OWNER.admits(request.actor),
        "teaches": AUTHOR.admits(request.actor),
    }
    return render(request, "console/unanswered.html", context)


@access.action(OWNER)
def dismiss(request: Request) -> Done:
    ids = field(request, "questions").split()
    if not ids or not all(id.isdecimal() and len(id) <= 18 for id in ids):
        raise CaseworkError("Choose the questions to dismiss.")
    gaps.dismiss([int(id) for id in ids], actor=request.actor)
    return Done("Dismissed. It comes back if another customer asks.", reverse("console:unanswered"))


@access.page(AUTHOR)
def suggest(request: Request, case_id: UUID) -> HttpResponse:
    try:
        draft, removed = guidance.suggest(case_id, actor=request.actor)
    except BadGuidance as error:
        return render(request, "console/refused.html", {"why": str(error)}, status=422)
    case = Case.of(request.actor.tenant_id).get(id=case_id)
    context = {
        "case": case,
        "draft": draft,
        "regions": guidance.known_regions(case),
        "owns": OWNER.admits(request.actor),
        "removed": removed,
        "earlier": Guidance.of(request.actor.tenant_id).filter(case=case_id),
    }
    return render(request, "console/guidance_new.html", context)


@access.action(AUTHOR)
def submit(request: Request, case_id: UUID) -> Done:
    saved, removed = guidance.submit(case_id, _typed(request), vouched=_vouched(request), actor=request.actor)
    return Done(f"Submitted for a knowledge owner to publish.{_kinds(removed)}", _show(saved.id))


@access.page(access.STAFF)
def listing(request: Request) -> HttpResponse:
    to_review = Q(state=Guidance.State.SUBMITTED)
    found = Guidance.of(request.actor.tenant_id).alias(to_review=to_review)
    page = Paginator(found.order_by("-to_review", "-changed_at", "id"), 50).get_page(request.GET.get("page"))
    return render(request, "console/guidance_list.html", {"page": page})


@access.page(access.STAFF)
def review(request: Request, guidance_id: UUID) -> HttpResponse:
    actor = request.actor
    saved = Guidance.of(actor.tenant_id).select_related("case").get(id=guidance_id)
    versions, people = list(saved.versions.order_by("-number")), timeline.people(actor.tenant_id)
    is_live = saved.state == Guidance.State.PUBLISHED and Draft.of(versions[0]) == Draft.of(saved)
    owns = OWNER.admits(actor)
    context = {
        "guidance": saved,
        "draft": Draft.of(saved),
        "stamp": guidance.stamp(saved),
        "vouched": saved.vouched,
        "regions": sorted({*guidance.known_regions(saved.case), saved.region} - {EVERYWHERE}),
        "author": people.get(saved.submitted_by, saved.submitted_by),
        "versions": [(one, people.get(one.published_by, one.published_by)) for one in versions],
        "is_live": is_live,
        "owns": owns,
        "preview": guidance.preview(saved.id, actor=actor) if owns and not is_live else None,
    }
    return render(request, "console/guidance.html", context)


@access.action(OWNER)
@transaction.atomic
def save(request: Request, guidance_id: UUID) -> Done:
    """Publishing saves first, so that what goes out is the wording on the owner's screen."""
    guidance.require_unchanged(guidance_id, field(request, "stamp"), actor=request.actor)
    _, removed = guidance.edit(guidance_id, _typed(request), vouched=_vouched(request), actor=request.actor)
    if "publish" not in request.POST:
        return Done(f"Saved, and not published.{_kinds(removed)}", _show(guidance_id))
    if removed:
        raise BadGuidance(
            f"Take out the customer's details first: {', '.join(d.text for d in removed)}. "
            "List any that are the business's own in the field for those."
        )
    version = guidance.publish(guidance_id, actor=request.actor)
    return Done(f"Version {version.number} is published. The next customer gets it.", _show(guidance_id))


@access.action(OWNER)
def withdraw(request: Request, guidance_id: UUID) -> Done:
    guidance.withdraw(guidance_id, actor=request.actor)
    return Done("Withdrawn. No customer gets it.", _show(guidance_id))


def _typed(request: Request) -> Draft:
    return Draft(
        title=field(request, "title"),
        text=field(request, "text"),
        applies_to=field(request, "applies_to"),
        questions=tuple(filter(str.strip, field(request, "questions").splitlines())),
        region=field(request, "region"),
    )


def _vouched(request: Request) -> list[str]:
    return [line.strip() for line in field(request, "vouched").splitlines() if line.strip()]


def _kinds(removed: list[Detail]) -> str:
    """Only their kinds, because this sentence waits for the next page outside the customer's key."""
    kinds = ", ".join(dict.fromkeys(detail.kind for detail in removed))
    return f" Customer details were removed: {kinds}." if kinds else ""


def _show(guidance_id: UUID) -> str:
    return reverse("console:guidance", args=[guidance_id])
