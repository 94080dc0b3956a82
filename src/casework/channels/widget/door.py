"""What every call from the widget passes first: the list of origins, and the wording of refusals."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from casework.channels.rates import MINUTE, Limit, TooFast
from casework.channels.widget import sessions
from casework.channels.widget.sessions import BadToken, Locked, Session
from casework.contracts.errors import CaseworkError
from casework.tenants.models import Tenant
from casework.tenants.statements import prepared
from casework.workspace import releases
from casework.workspace.config import Config
from casework.workspace.models import Release

View = Callable[..., HttpResponse]

CALLS = Limit("requests", 240, MINUTE)

_CORS = {
    "Access-Control-Allow-Headers": "Authorization",
    "Access-Control-Expose-Headers": "Retry-After",
    "Access-Control-Max-Age": "7200",
}


class Call(HttpRequest):
    tenant: Tenant
    config: Config


def business(slug: str) -> tuple[Tenant, Config]:
    for release in _live(slug):
        return Tenant(id=release.tenant_id, slug=slug), releases.workspace(release).config
    raise Http404


@prepared
def _live(slug: str) -> QuerySet[Release]:
    return Release.objects.filter(tenant__slug=slug, live=True).defer("files")


def token_of(request: Call) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def session_of(request: Call) -> Session:
    session = sessions.for_token(request.tenant, request.config.chat, token_of(request))
    CALLS.spend(session.tenant_id, session.name)
    return session


def route(method: str) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @csrf_exempt  # a token in a header is the proof, and no cookie is
        @never_cache
        @require_http_methods([method, "OPTIONS"])
        @wraps(view)
        def guarded(request: Call, tenant: str, **arguments: Any) -> HttpResponse:
            request.tenant, request.config = business(tenant)
            origin = request.headers.get("origin")
            ours = (settings.PUBLIC_URL, f"{request.scheme}://{request.get_host()}")
            if origin is not None and origin not in (*ours, *request.config.chat.origins):
                return _refusal(403, "This site is not among the origins under [chat] in casework.toml.")
            preflight = request.method == "OPTIONS"
            response = HttpResponse(status=204) if preflight else _answer(view, request, arguments)
            for name, value in (_CORS | {"Access-Control-Allow-Origin": origin}).items() if origin else ():
                response[name] = value
            return response

        return guarded

    return decorate


def _answer(view: View, request: Call, arguments: dict[str, Any]) -> HttpResponse:
    try:
        return view(request, **arguments)
    except Locked as error:
        return JsonResponse({"detail": str(error), "locked": True}, status=401)
    except BadToken as error:
        return _refusal(401, str(error))
    except ObjectDoesNotExist:
        return _refusal(404, "Not found.")
    except TooFast as error:
        return JsonResponse({"detail": str(error)}, status=429, headers={"Retry-After": str(error.seconds)})
    except CaseworkError as error:
        return _refusal(422, str(error))


def _refusal(status: int, why: str) -> HttpResponse:
    return JsonResponse({"detail": why}, status=status)
