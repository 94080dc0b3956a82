"""Who may open each route. Every view declares one rule, and a test fails on any that does not."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from casework.contracts.errors import CaseworkError, Unconfirmed
from casework.tenants import actors
from casework.tenants.actors import Actor
from casework.tenants.models import Staff
from casework.workspace import releases
from casework.workspace.folder import Workspace
from casework.workspace.models import Release

View = Callable[..., HttpResponseBase]


class Request(HttpRequest):
    """A request from a member of staff whom the route's rule has admitted."""

    user: Staff
    actor: Actor
    workspace: Workspace | None  # None until the first release


@dataclass(frozen=True)
class Rule:
    who: str
    admits: Callable[[Actor], bool]


def any_of(*roles: str) -> Rule:
    return Rule(f"the role {' or '.join(roles)}", lambda actor: not actor.roles.isdisjoint(roles))


PUBLIC = Rule("anyone", lambda actor: True)
STAFF = Rule("a role", lambda actor: bool(actor.roles))
CASE_WORKER = Rule("a role that works on cases", lambda actor: actor.works_cases)
ADMIN = any_of(actors.ADMIN)


@dataclass(frozen=True)
class Done:
    """What an action says when it has worked, and the page to show next if that is another one."""

    message: str = ""
    then: str = ""


def rule_of(view: object) -> Rule | None:
    return getattr(view, "access", None)


def public(view: View) -> View:
    """A route that needs no member of staff, because it shows nothing private or checks for itself."""
    vars(view)["access"] = PUBLIC
    return view


def page(rule: Rule) -> Callable[[View], View]:
    return lambda view: _guarded(rule, require_safe(view))


def action(rule: Rule) -> Callable[[Callable[..., Done]], View]:
    return lambda act: _guarded(rule, require_POST(answering(act)))


def answering(act: Callable[..., Done]) -> View:
    """Tell the person what came of a form. With htmx the page stays, so nothing typed in it is lost."""

    @wraps(act)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        try:
            done = act(request, **arguments)
        except Unconfirmed as question:
            return _ask(request, str(question))
        except CaseworkError as error:
            return _refuse(request, str(error), 422)
        if _by_htmx(request) and not done.then:
            return HttpResponse(done.message, content_type="text/plain; charset=utf-8")
        if done.message:
            messages.success(request, done.message)
        back = urlsplit(request.headers.get("referer", "")).path.lstrip("/\\")
        return (
            HttpResponseClientRedirect(done.then) if _by_htmx(request) else redirect(done.then or f"/{back}")
        )

    return view


def _guarded(rule: Rule, view: View) -> View:
    @never_cache
    @wraps(view)
    def guarded(request: Request, **arguments: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            if _by_htmx(request):
                return HttpResponseClientRefresh()
            return redirect_to_login(request.get_full_path() if request.method == "GET" else reverse("home"))
        request.actor = request.user.actor
        if not rule.admits(request.actor):
            return _refuse(request, f"This needs {rule.who}, which you do not have.", 403)
        release = Release.of(request.actor.tenant_id).defer("files").filter(live=True).first()
        request.workspace = releases.workspace(release) if release else None
        try:
            with timezone.override(request.workspace.config.hours.time_zone if request.workspace else None):
                return view(request, **arguments)
        except ObjectDoesNotExist:
            raise Http404 from None

    vars(guarded)["access"] = rule
    return guarded


def _by_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def _ask(request: HttpRequest, question: str) -> HttpResponse:
    """The same form is sent again, with the question as one more value of `confirmed`."""
    if _by_htmx(request):
        response = _refuse(request, question, 422)
        response["Casework-Confirm"] = "yes"
        return response
    fields = [(name, value) for name, values in request.POST.lists() for value in values]
    context = {"question": question, "fields": [*fields, ("confirmed", question)]}
    return render(request, "console/confirm.html", context, status=422)


def _refuse(request: HttpRequest, why: str, status: int) -> HttpResponse:
    if _by_htmx(request):
        return HttpResponse(why, status=status, content_type="text/plain; charset=utf-8")
    return render(request, "console/refused.html", {"why": why}, status=status)
