"""The way of one request through a shop: delay, fault, idempotency key, effect and record."""

import asyncio
import json
import time
from datetime import timedelta

from casework.contracts import clock
from casework.sandbox.books import Rejected, Reply, UsedKey
from casework.sandbox.shop import Shop
from casework.sandbox.wire import Asked, Endpoint

KEY_LIFETIME = timedelta(hours=24)


def error(status: int, code: str, message: str, param: str | None = None) -> Reply:
    kind = "api_error" if status >= 500 else "invalid_request_error"
    kind = "card_error" if status == 402 else kind
    kind = code if code == "idempotency_error" else kind
    body = {"error": {"type": kind, "code": code, "message": message, "param": param}}
    return Reply(status=status, body=body)


_BROKEN = error(500, "internal_error", "Something went wrong on our side.")
_KEY_IN_USE = error(409, "idempotency_key_in_use", "Another request with this key is still running.")
# These faults answer before the request reaches the books. None drops the connection.
_TURNED_AWAY = {
    "timeout_before_effect": None,
    "error_500": _BROKEN,
    "down": error(503, "unavailable", "The service is unavailable."),
    "conflict_409": _KEY_IN_USE,
    "rate_limit_429": error(429, "rate_limit", "Too many requests."),
    "refused": error(400, "refused", "The request was refused."),
}


class Exchange:
    def __init__(self, shop: Shop, endpoint: Endpoint, asked: Asked) -> None:
        self.shop = shop
        self.endpoint = endpoint
        self.asked = asked
        self.call = endpoint.call if isinstance(endpoint.call, str) else endpoint.call(asked)
        self.is_write = not self.call.startswith("read_")
        self.is_stripe = endpoint.path.startswith("/v1/")
        # A key that was used with one system means nothing to another.
        self.system = endpoint.path.split("/")[1]
        self.key = f"{self.system}:{asked.key}" if self.is_write and asked.key else ""
        self.started = time.monotonic()

    async def reply(self) -> Reply | None:
        """The answer, or None if the connection is to be dropped."""
        shop = self.shop
        with shop.lock:
            if self.key in shop.keys_in_use:
                return self._logged(_KEY_IN_USE)
            shop.refund_was_called |= self.call == "refund"
            fault = shop.trouble.take_fault(self._names(after_refund=shop.refund_was_called))
            if fault in _TURNED_AWAY:
                return self._logged(_TURNED_AWAY[fault], fault)
            delay = shop.trouble.delay_of(self._names(after_refund=self._customer_was_refunded()))
            actions = shop.trouble.take_actions(self._names(after_refund=shop.refund_was_called))
            if self.key:
                shop.keys_in_use.add(self.key)
        try:
            await asyncio.sleep(delay)
            for action in actions:
                await asyncio.to_thread(action)
            with shop.lock:
                reply = self._replayed() or self._carried_out(fault)
                return self._logged(None if fault == "timeout_after_effect" else reply, fault)
        finally:
            with shop.lock:
                shop.keys_in_use.discard(self.key)

    def _names(self, *, after_refund: bool) -> list[str]:
        return ["read_refunds", self.call] if after_refund and self.endpoint.shows_refunds else [self.call]

    def _customer_was_refunded(self) -> bool:
        books = self.shop.books
        customer = books.owner(self.asked.target)
        refunded = (write.customer for write in books.writes if write.tool == "refund_payment")
        return self.endpoint.shows_refunds and customer in refunded

    def _logged(self, reply: Reply | None, fault: str = "") -> Reply | None:
        status = reply.status if reply else None
        self.shop.log(self.call, self.asked.target, self.started, self.asked.key, fault, status)
        return reply

    def _request(self) -> str:
        body = "" if self.is_stripe else self.asked.body.hex()
        return json.dumps([self.endpoint.path, self.asked.path, self.asked.params, body], sort_keys=True)

    def _replayed(self) -> Reply | None:
        used = self.shop.books.keys.get(self.key)
        if used is None or clock.now() - used.at >= KEY_LIFETIME:
            return None
        if used.request != self._request():
            return error(400, "idempotency_error", "This key was first used with other parameters.")
        return used.reply

    def _carried_out(self, fault: str) -> Reply:
        if len(self.asked.key) > 255 or (self.is_write and not self.key and self.system == "store"):
            return error(400, "invalid_idempotency_key", "Send an Idempotency-Key of 1 to 255 characters.")
        reply = _BROKEN if fault == "stored_500" else self._answer()
        if fault == "stored_500_after_effect":
            reply = _BROKEN
        # Stripe keeps whatever came of a request once its parameters were found valid, refusals too.
        invalid = reply.body.get("error", {}).get("code", "").startswith("parameter_")
        if self.key and not invalid:
            self.shop.books.keys[self.key] = UsedKey(request=self._request(), reply=reply, at=clock.now())
        if self.is_write:
            self.shop.save()
        return reply

    def _answer(self) -> Reply:
        try:
            return Reply(status=200, body=self.endpoint.answer(self.shop.books, self.asked))
        except Rejected as no:
            return error(no.status, no.code, str(no), no.param)
