"""Stripe's, Shopify's and the store's events, and their signed delivery."""

import hmac
import json
from base64 import b64encode
from functools import cache

import httpx2

from casework.contracts import clock
from casework.sandbox.books import new_id
from casework.sandbox.stripe_wire import API_VERSION, seconds
from casework.sandbox.wire import Json
from casework.sandbox.world import Refund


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


def shopify_event(refund: Refund) -> Json:
    status = "failure" if refund.status == "failed" else "success"
    transaction = {"id": refund.id, "kind": "refund", "parent_id": refund.payment, "status": status}
    return {"id": new_id("hook"), "topic": "order_transactions/create", "body": transaction}


def shopify_disposal(order_number: str) -> Json:
    """The sandbox gives a returned parcel the number of its order."""
    parcel = {"admin_graphql_api_id": f"gid://shopify/ReverseFulfillmentOrder/{order_number}"}
    body = parcel | {"dispositions": [{"id": new_id("disposition")}]}
    return {"id": new_id("hook"), "topic": "reverse_fulfillment_orders/dispose", "body": body}


def store_event(order_id: str) -> Json:
    return {"id": new_id("hook"), "order_id": order_id}


def signed(queued: Json, secret: str) -> tuple[str, dict[str, str]]:
    if "order_id" in queued:
        body = json.dumps(queued)
        return body, {"Casework-Signature": hmac.digest(secret.encode(), body.encode(), "sha256").hex()}
    if "topic" in queued:
        body = json.dumps(queued["body"])
        return body, {
            "X-Shopify-Hmac-SHA256": b64encode(
                hmac.digest(secret.encode(), body.encode(), "sha256")
            ).decode(),
            "X-Shopify-Topic": queued["topic"],
            "X-Shopify-Webhook-Id": queued["id"],
        }
    body, now = json.dumps(queued), seconds(clock.now())
    signature = hmac.new(secret.encode(), f"{now}.{body}".encode(), "sha256").hexdigest()
    return body, {"Stripe-Signature": f"t={now},v1={signature}"}


@cache
def _client() -> httpx2.Client:
    # A fresh connection each time: the receiver may have restarted since the last event.
    return httpx2.Client(trust_env=False, timeout=10, limits=httpx2.Limits(max_keepalive_connections=0))


def deliver(queued: Json, url: str, secret: str) -> bool:
    body, headers = signed(queued, secret)
    headers["Content-Type"] = "application/json"
    try:
        return _client().post(url, content=body, headers=headers).is_success
    except httpx2.TransportError:
        return False
