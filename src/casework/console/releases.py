"""Releases: what each changed and touched, and the way back from the live one."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casework.console import access, timeline
from casework.console.access import Done, Request
from casework.console.actions import field
from casework.contracts.errors import CaseworkError
from casework.insights import touched
from casework.rollout import rollbacks, widening
from casework.rollout.models import Rollback
from casework.trials import publishing
from casework.workspace.models import Release

LISTED = 30
CASES_ON_A_PAGE = 100


@access.page(access.STAFF)
def listing(request: Request) -> HttpResponse:
    tenant_id = request.actor.tenant_id
    people = timeline.people(tenant_id)
    known = {release.name: release for release in Release.of(tenant_id).defer("files")}
    barred = {found.release_id: found for found in Rollback.of(tenant_id).filter(lifted_at=None)}
    newest = {event.data["release"]: event for event in reversed(rollbacks.went_live(tenant_id))}
    events = sorted(newest.values(), key=lambda event: -event.seq)[:LISTED]
    live = next((release for release in known.values() if release.live), None)
    context = {
        "releases": [
            (release, event, people.get(event.actor, event.actor), barred.get(release.id))
            for event in events
            for release in [known[event.data["release"]]]
        ],
        "earlier": live and rollbacks.before(live),
        "baseline": widening.unpromoted_since(tenant_id),
        "may_roll_back": access.ADMIN.admits(request.actor),
    }
    return render(request, "console/releases.html", context)


@access.page(access.STAFF)
def release(request: Request, release_id: int) -> HttpResponse:
    tenant_id = request.actor.tenant_id
    found = Release.of(tenant_id).get(id=release_id)
    previous = Release.of(tenant_id).filter(id__lt=found.id).order_by("id").last()
    rollback = Rollback.of(tenant_id).filter(release=found, lifted_at=None).first()
    cases = touched.cases(found)
    context = {
        "release": found,
        "previous": previous,
        "files": previous and rollbacks.changed_files(previous, found),
        "rollback": rollback,
        "by": rollback and timeline.people(tenant_id).get(rollback.by, rollback.by),
        "summary": touched.summary(found, cases),
        "page": Paginator(cases, CASES_ON_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "console/release.html", context)


@access.action(access.ADMIN)
def roll_back(request: Request) -> Done:
    if not (name := field(request, "release")):
        raise CaseworkError("Name the release to roll back.")
    done = publishing.roll_back(name, reason=field(request, "reason"), actor=request.actor)
    return Done(
        f"Release {done.to.name} is live again, and waiting work is validated under it.",
        reverse("console:release", args=[done.release_id]),
    )
