"""API keys. Only a keyed hash of each is stored."""

import re
import secrets
from collections.abc import Sequence

from django.db import IntegrityError, transaction

from casework.api.models import ApiKey
from casework.audit import log
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.errors import CaseworkError
from casework.tenants import keys
from casework.tenants.actors import Actor

READ, APPROVE, REPLY = "read", "approve", "reply"
# Each of these also allows the levels below it.
POST = {level: f"post:{level}" for level in Assurance}
SCOPES = (READ, *POST.values(), APPROVE, REPLY)


def check_name(name: str) -> None:
    if not re.fullmatch(r"[\w.-]{1,60}", name):
        raise CaseworkError("A name has up to 60 letters, digits, dots and dashes, such as help-desk.")


def add(name: str, scopes: Sequence[str], *, actor: Actor) -> str:
    """Returns the key, which cannot be read again."""
    check_name(name)
    if not scopes or not set(scopes) <= set(SCOPES):
        raise CaseworkError(f"Give one or more of these scopes: {', '.join(SCOPES)}.")
    secret = f"cw_{secrets.token_urlsafe(36)}"
    try:
        with transaction.atomic():
            key = ApiKey.objects.create(
                tenant_id=actor.tenant_id,
                name=name,
                secret=keys.digest("api keys", secret),
                hint=secret[:8],
                scopes=[scope for scope in SCOPES if scope in scopes],
                created_at=clock.now(),
            )
            log.record(actor.tenant_id, "key.added", actor=actor, key=name, scopes=key.scopes)
    except IntegrityError:
        raise CaseworkError(
            f"There is a key named {name} already: revoke it, or choose another name."
        ) from None
    return secret


@transaction.atomic
def revoke(name: str, *, actor: Actor) -> None:
    if not ApiKey.of(actor.tenant_id).filter(name=name, revoked_at=None).update(revoked_at=clock.now()):
        raise CaseworkError(f"No key in use is named {name}: see `casework keys list`.")
    log.record(actor.tenant_id, "key.revoked", actor=actor, key=name)


def find(secret: str) -> ApiKey | None:
    """The key itself says whose it is, so this query starts from no tenant."""
    return ApiKey.objects.filter(secret=keys.digest("api keys", secret), revoked_at=None).first()


def scopes_for(level: Assurance) -> list[str]:
    """Those that let a key vouch for a sender at this level."""
    return [scope for most, scope in POST.items() if most.meets(level)]
