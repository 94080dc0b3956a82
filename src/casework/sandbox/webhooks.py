"""Stripe's events, and their signed delivery."""

import hmac
import json
from functools import cache

import httpx

from casework.contracts import clock
from casework.sandbox.books import new_id
from casework.sandbox.stripe_wire import API_VERSION, seconds
from casework.sandbox.wire import Json


def event(kind: str, subject: Json) -> Json:
    return {
        "id": new_id("evt"),
        "object": "event",
        "api_version": API_VERSION,
        "created": seconds(clock.now()),
        "data": {"object": subject},
        "livemode": False,
        "request": {"id": None, "idempotency_key": None},
        "type": kind,
    }


@cache
def _client() -> httpx.Client:
    # A fresh connection each time: the receiver may have restarted since the last event.
    return httpx.Client(trust_env=False, timeout=10, limits=httpx.Limits(max_keepalive_connections=0))


def deliver(queued: Json, url: str, secret: str) -> bool:
    body, now = json.dumps(queued), seconds(clock.now())
    signature = hmac.new(secret.encode(), f"{now}.{body}".encode(), "sha256").hexdigest()
    headers = {"Content-Type": "application/json", "Stripe-Signature": f"t={now},v1={signature}"}
    try:
        return _client().post(url, content=body, headers=headers).is_success
    except httpx.TransportError:
        return False
