"""The REST API, and how its errors are worded."""

from django.core.exceptions import ObjectDoesNotExist, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI, Swagger
from ninja.errors import ValidationError

from casework.api import reading, writing
from casework.channels.rates import TooFast
from casework.contracts.errors import CaseworkError
from casework.operations.approvals import NotAwaitingApproval
from casework.tenants.actors import NotAllowed

_STATUSES = {NotAllowed: 403, NotAwaitingApproval: 409, TooFast: 429}

api = NinjaAPI(
    title="Casework",
    version="1",
    description="Send a key from `casework keys add` as a bearer token. Reading needs the scope `read`.",
    urls_namespace="api",
    docs=Swagger(settings={"validatorUrl": None}),
)
api.add_router("", writing.router)
api.add_router("", reading.router)


@api.exception_handler(CaseworkError)
def _refused(request: HttpRequest, error: CaseworkError) -> HttpResponse:
    headers = {"Retry-After": str(error.seconds)} if isinstance(error, TooFast) else {}
    return JsonResponse({"detail": str(error)}, status=_STATUSES.get(type(error), 422), headers=headers)


@api.exception_handler(ObjectDoesNotExist)
def _missing(request: HttpRequest, error: ObjectDoesNotExist) -> HttpResponse:
    return JsonResponse({"detail": "Not found."}, status=404)


@api.exception_handler(RequestDataTooBig)
def _too_big(request: HttpRequest, error: RequestDataTooBig) -> HttpResponse:
    return JsonResponse({"detail": "That body is too large: the most is 2.5 MB."}, status=400)


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    faults = (f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors)
    return JsonResponse({"detail": "; ".join(faults)}, status=422)
