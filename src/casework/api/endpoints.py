"""The addresses that events are sent to, and which of them are safe to call."""

import base64
import secrets
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx2
from django.db import transaction

from casework.api.keys import check_name
from casework.api.models import Endpoint
from casework.audit import log
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.tenants import keys
from casework.tenants.actors import Actor

SECRET_PREFIX = "whsec_"
_UNICAST, _NAT64 = ip_network("2000::/3"), ip_network("64:ff9b::/96")


def is_public(address: str) -> bool:
    """An IPv6 address that carries an IPv4 one is judged by that."""
    found = ip_address(address)
    if isinstance(found, IPv6Address):
        translated = IPv4Address(found.packed[-4:]) if found in _NAT64 else None
        if carried := found.ipv4_mapped or found.sixtofour or translated:
            return is_public(str(carried))
        return found in _UNICAST and found.is_global
    return found.is_global and not found.is_multicast


def addresses(url: httpx2.URL, *, may_be_internal: bool) -> list[str]:
    """Connect to these and not to the name, which may lead somewhere else by then."""
    try:
        answers = socket.getaddrinfo(url.raw_host, None, type=socket.SOCK_STREAM)
    except OSError:
        raise CaseworkError("The endpoint's host was not found.") from None
    found = list(dict.fromkeys(str(answer[4][0]) for answer in answers))
    if not may_be_internal and not all(map(is_public, found)):
        raise CaseworkError("The endpoint has an internal address, which needs --allow-internal.")
    return found


def add(name: str, url: str, *, may_be_internal: bool = False, actor: Actor) -> str:
    """Returns the secret that signs its events."""
    check_name(name)
    try:
        parsed = httpx2.URL(url)
    except (httpx2.InvalidURL, ValueError):
        parsed = httpx2.URL()
    if parsed.scheme not in ("http", "https") or not parsed.host or not 0 < (parsed.port or 1) < 65536:
        raise CaseworkError("Give a whole address, such as https://desk.example.com/casework.")
    found = addresses(parsed, may_be_internal=may_be_internal)
    if parsed.scheme == "http" and any(map(is_public, found)):
        raise CaseworkError("An address on the internet must use https.")
    secret = SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
    with transaction.atomic():
        log.record(actor.tenant_id, "endpoint.added", actor=actor, endpoint=name, internal=may_be_internal)
        if Endpoint.of(actor.tenant_id).filter(name=name).exists():
            raise CaseworkError(
                f"There is an endpoint named {name} already: remove it, or choose another name."
            )
        Endpoint.objects.create(
            tenant_id=actor.tenant_id,
            key=keys.create(actor.tenant_id),
            name=name,
            url=str(parsed),
            secret=secret,
            may_be_internal=may_be_internal,
        )
    return secret


def _named(name: str, actor: Actor) -> Endpoint:
    if endpoint := Endpoint.of(actor.tenant_id).select_for_update().filter(name=name).first():
        return endpoint
    raise CaseworkError(f"No endpoint is named {name}: see `casework webhooks list`.")


@transaction.atomic
def remove(name: str, *, actor: Actor) -> None:
    _named(name, actor).delete()
    log.record(actor.tenant_id, "endpoint.removed", actor=actor, endpoint=name)


@transaction.atomic
def resume(name: str, *, actor: Actor) -> int:
    """Enable it, and send now all that it has not taken. Returns how many events that is."""
    endpoint, now = _named(name, actor), clock.now()
    endpoint.disabled_at = endpoint.rests_until = None
    endpoint.save(update_fields=["disabled_at", "rests_until"])
    log.record(actor.tenant_id, "endpoint.resumed", actor=actor, endpoint=name)
    return endpoint.deliveries.update(created_at=now, due_at=now)


@transaction.atomic
def disable(endpoint: Endpoint) -> None:
    if Endpoint.objects.filter(id=endpoint.pk, disabled_at=None).update(disabled_at=clock.now()):
        actor = Actor(endpoint.tenant_id, "gateway")
        log.record(endpoint.tenant_id, "endpoint.disabled", actor=actor, endpoint=endpoint.name)
