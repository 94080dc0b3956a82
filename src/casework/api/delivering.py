"""Sending events in the Standard Webhooks form: at least once, and in no fixed order."""

import asyncio
import base64
import hmac
from contextlib import suppress
from datetime import timedelta
from functools import cache

import httpx2
from django.db import transaction

from casework.api import endpoints
from casework.api.models import Delivery, Endpoint
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.operations.wave import leave_database

AT_ONCE = 10  # for each endpoint
TIMEOUT_SECONDS = 10
# Longer than an attempt, so that no other worker repeats one that is under way.
FIRST_WAIT = timedelta(seconds=15)
LONGEST_WAIT = timedelta(hours=1)
TRY_FOR = timedelta(days=3)
KEPT = timedelta(days=30)
# A batch waits for its slowest try, so an endpoint that never answers would set the pace for all the others.
REST = timedelta(minutes=2)
TOO_SLOW = "It did not answer in time."

_trusted = cache(httpx2.create_ssl_context)


def send_due() -> None:
    while batch := _claim():
        leave_database()
        for delivery, outcome in zip(batch, asyncio.run(_send_all(batch)), strict=True):
            row = Delivery.objects.filter(id=delivery.id)
            if isinstance(outcome, int) and httpx2.codes.is_success(outcome):
                row.delete()
            else:
                row.update(error=f"It answered {outcome}." if isinstance(outcome, int) else outcome)
            if outcome == httpx2.codes.GONE:
                endpoints.disable(delivery.endpoint)
            elif outcome == TOO_SLOW:
                Endpoint.objects.filter(id=delivery.endpoint_id).update(rests_until=clock.now() + REST)


def forget_old() -> None:
    Delivery.objects.filter(created_at__lt=clock.now() - KEPT).delete()


@transaction.atomic
def _claim() -> list[Delivery]:
    """The next try is set before this one is made, so a worker that dies while sending loses nothing."""
    due = Delivery.objects.filter(due_at__lte=clock.now())
    batch: list[Delivery] = []
    awake = Endpoint.objects.filter(disabled_at=None).exclude(rests_until__gt=clock.now())
    for endpoint in awake.filter(id__in=due.values("endpoint")):
        own = endpoint.deliveries.filter(due_at__lte=clock.now()).order_by("due_at")
        batch += own.select_for_update(skip_locked=True)[:AT_ONCE]
    for delivery in batch:
        again = clock.next_try(delivery.created_at, least=FIRST_WAIT, most=LONGEST_WAIT)
        delivery.due_at = again if again <= delivery.created_at + TRY_FOR else None
    Delivery.objects.bulk_update(batch, ["due_at"])
    return batch


async def _send_all(batch: list[Delivery]) -> list[int | str]:
    # A connection is made to an address, so it must not be reused for another name that shares it.
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
    async with httpx2.AsyncClient(
        verify=_trusted(), trust_env=False, limits=limits, timeout=httpx2.Timeout(None, connect=4)
    ) as client:
        return await asyncio.gather(*(_attempt(client, delivery) for delivery in batch))


async def _attempt(client: httpx2.AsyncClient, delivery: Delivery) -> int | str:
    """The status of the answer, or why there was none."""
    endpoint, url = delivery.endpoint, httpx2.URL(delivery.endpoint.url)
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            *others, last = await asyncio.to_thread(
                endpoints.addresses, url, may_be_internal=endpoint.may_be_internal
            )
            for address in others:
                with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
                    return await _post(client, delivery, url, address)
            return await _post(client, delivery, url, last)
    except CaseworkError as error:
        return str(error)
    except (TimeoutError, httpx2.TimeoutException):
        return TOO_SLOW
    except (httpx2.HTTPError, OSError) as error:
        # Only the kind of error, because its words may hold the address.
        return f"It did not answer ({type(error).__name__})."


async def _post(client: httpx2.AsyncClient, delivery: Delivery, url: httpx2.URL, address: str) -> int:
    event_id, timestamp = f"evt_{delivery.id.hex}", int(clock.now().timestamp())
    secret = base64.b64decode(delivery.endpoint.secret.removeprefix(endpoints.SECRET_PREFIX))
    signature = hmac.digest(secret, f"{event_id}.{timestamp}.{delivery.body}".encode(), "sha256")
    headers = {
        "host": url.netloc.decode(),
        "content-type": "application/json",
        "webhook-id": event_id,
        "webhook-timestamp": str(timestamp),
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
    async with client.stream(
        "POST",
        url.copy_with(host=address),
        content=delivery.body,
        headers=headers,
        extensions={"sni_hostname": url.raw_host.decode()},
        follow_redirects=False,
    ) as response:
        return response.status_code
