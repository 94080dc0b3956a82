"""What every call passes: its key, the key's scopes and rate, and for a write its idempotency key."""

from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from ninja.errors import HttpError
from ninja.security import HttpBearer
from pydantic import BaseModel

from casework.api import keys
from casework.api.models import ApiKey, Write
from casework.api.shapes import Receipt
from casework.channels.rates import MINUTE, Limit
from casework.contracts import clock
from casework.tenants.actors import NotAllowed
from casework.tenants.keys import digest
from casework.tenants.statements import lock_until_commit

CALLS = Limit("calls with this key", 1200, MINUTE)
WRITES_KEPT = timedelta(days=7)


class Call(HttpRequest):
    auth: ApiKey


class Key(HttpBearer):
    """Admits a key that has any of these scopes."""

    def __init__(self, *scopes: str) -> None:
        super().__init__()
        self.scopes = scopes

    def authenticate(self, request: HttpRequest, token: str) -> ApiKey | None:
        if key := keys.find(token):
            CALLS.spend(key.tenant_id, key.pk)
            require(key, *self.scopes)
        return key


def require(key: ApiKey, *scopes: str) -> None:
    if set(scopes).isdisjoint(key.scopes):
        raise NotAllowed(f"This needs a key with the scope {' or '.join(scopes)}.")


def _name(request: Call, idempotency_key: str) -> str:
    return digest("idempotency", [request.auth.pk, idempotency_key])


def is_repeat(request: Call, idempotency_key: str | None) -> bool:
    """If so, `once` will write nothing."""
    written = Write.of(request.auth.tenant_id)
    return idempotency_key is not None and written.filter(name=_name(request, idempotency_key)).exists()


@transaction.atomic
def once(
    request: Call, idempotency_key: str | None, body: BaseModel, write: Callable[[], Receipt]
) -> Receipt:
    """A write and its receipt commit together, so one that fails leaves its key free."""
    if idempotency_key is None:
        return write()
    name = _name(request, idempotency_key)
    asked = digest("idempotency", [request.path, body.model_dump(mode="json")])
    lock_until_commit(name)  # a twin that is under way finishes first, and is then replayed
    if earlier := Write.of(request.auth.tenant_id).filter(name=name).first():
        if earlier.request != asked:
            raise HttpError(409, "This Idempotency-Key was used for another request.")
        return Receipt.model_validate(earlier.receipt)
    receipt = write()
    Write.objects.create(
        tenant_id=request.auth.tenant_id,
        name=name,
        request=asked,
        receipt=receipt.model_dump(mode="json"),
        at=clock.now(),
    )
    return receipt


def forget_old() -> None:
    Write.objects.filter(at__lt=clock.now() - WRITES_KEPT).delete()
