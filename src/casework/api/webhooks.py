from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from casework.contracts.ports import BadSignature, Unavailable
from casework.operations import webhooks
from casework.workspace.models import Release


@csrf_exempt
@require_POST
def receive(request: HttpRequest, tenant: str, from_store: bool = False) -> HttpResponse:
    headers = {name.lower(): value for name, value in request.headers.items()}
    live = get_object_or_404(Release.objects.defer("files"), tenant__slug=tenant, live=True)
    try:
        webhooks.receive(live.tenant_id, request.body, headers, from_store=from_store)
    except BadSignature:
        return HttpResponse("The signature is wrong or too old.", status=400, content_type="text/plain")
    except Unavailable:
        return HttpResponse("Its order cannot be looked up now.", status=503, content_type="text/plain")
    return HttpResponse(status=204)
