"""The wire to one shop: its token, its cost bucket, and the errors that come under HTTP 200."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime, timedelta
from threading import Lock
from typing import Any

import httpx2

from casework.connectors import transport
from casework.contracts import clock
from casework.contracts.ports import CALL_TIMEOUT, OutcomeUnknown, Refused, Unavailable

VERSION = "2026-07"
LONGEST_PAUSE_SECONDS = 3
_TRIES = 4
_RENEW_EARLY = timedelta(minutes=5)
_MALFORMED = (AttributeError, LookupError, TypeError, ValueError, ArithmeticError)

Json = dict[str, Any]

_give_up_at: ContextVar[float | None] = ContextVar("give_up_at", default=None)


class Denied(Unavailable):
    """Shopify knows the app, and does not let it do this."""


class BadCredentials(Unavailable):
    pass


@dataclass(frozen=True)
class _Token:
    value: str
    scopes: frozenset[str]
    renew_at: datetime


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except _MALFORMED as error:
        raise Unavailable(f"Shopify's answer is malformed ({type(error).__name__})") from None


@contextmanager
def writing() -> Iterator[None]:
    """A write takes several requests. They share one timeout, after which it may be called "not sent"."""
    before = _give_up_at.set(time.monotonic() + CALL_TIMEOUT.total_seconds())
    try:
        with reading():
            yield
    except Unavailable as error:
        raise OutcomeUnknown(str(error)) from None
    finally:
        _give_up_at.reset(before)


def raise_if_broken(errors: list[Json]) -> None:
    """Of a mutation's errors, this one alone is no refusal."""
    if any(error["code"] == "INTERNAL_ERROR" for error in errors):
        raise OutcomeUnknown("Shopify answered with an error (INTERNAL_ERROR)")


class Admin:
    def __init__(self, url: str, client_id: str, client_secret: str) -> None:
        self._url, self._client_id, self.client_secret = url.rstrip("/"), client_id, client_secret
        self._lock = Lock()
        self._token: _Token | None = None

    def may(self, scope: str) -> bool:
        scopes = self._current().scopes
        return scope in scopes or scope.replace("read_", "write_") in scopes

    def ask(self, query: str, /, **variables: object) -> Json:
        """A request that was throttled or had a dead token was never run, so even a write can go again."""
        token = self._current()
        for tries_left in reversed(range(_TRIES)):
            response = self._post(
                f"api/{VERSION}/graphql.json",
                json={"query": query, "variables": variables},
                headers={"X-Shopify-Access-Token": token.value},
            )
            if response.status_code == 401 and tries_left:
                token = self._current(dead=token)
                continue
            if response.status_code != 200:
                raise Unavailable(f"Shopify answered {response.status_code}")
            answer = response.json()
            codes = {error.get("extensions", {}).get("code") for error in answer.get("errors", ())}
            if not codes:
                return dict(answer["data"])
            if codes == {"ACCESS_DENIED"}:
                raise Denied("Shopify denied access")
            if codes != {"THROTTLED"}:
                # Its messages may quote what was sent, so only the codes are kept.
                raise Unavailable(f"Shopify answered with an error ({', '.join(sorted(map(str, codes)))})")
            cost = answer["extensions"]["cost"]
            bucket = cost["throttleStatus"]
            pause = (cost["requestedQueryCost"] - bucket["currentlyAvailable"]) / bucket["restoreRate"]
            if pause > LONGEST_PAUSE_SECONDS or not tries_left:
                break
            time.sleep(max(pause, 0))
        raise Unavailable("Shopify is throttling this app")

    def change(self, mutation: str, /, **variables: object) -> Json:
        """The mutation's payload, which has `errors` if Shopify objects."""
        try:
            (payload,) = self.ask(mutation, **variables).values()
        except Denied:
            raise Refused("access_denied") from None
        return dict(payload)

    def _current(self, dead: _Token | None = None) -> _Token:
        """The grant has no refresh token to rotate, so each process holds a token of its own."""
        with self._lock:
            if self._token is None or self._token is dead or clock.now() >= self._token.renew_at:
                self._token = self._granted()
            return self._token

    def _granted(self) -> _Token:
        credentials = {"client_id": self._client_id, "client_secret": self.client_secret}
        response = self._post("oauth/access_token", data={"grant_type": "client_credentials", **credentials})
        if response.status_code != 200:
            kind = BadCredentials if response.status_code in (400, 401, 403) else Unavailable
            raise kind(f"Shopify gave no token (status {response.status_code})")
        with reading():
            grant = response.json()
            renew_at = clock.now() + timedelta(seconds=grant["expires_in"]) - _RENEW_EARLY
            return _Token(grant["access_token"], frozenset(grant["scope"].split(",")), renew_at)

    def _post(self, path: str, **request: Any) -> httpx2.Response:
        give_up_at = _give_up_at.get()
        left = give_up_at - time.monotonic() if give_up_at else CALL_TIMEOUT.total_seconds()
        if left <= 0:
            raise Unavailable("Shopify took too long")
        try:
            return transport.client().post(f"{self._url}/admin/{path}", timeout=left, **request)
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise Unavailable(f"Shopify gave no answer ({type(error).__name__})") from None
