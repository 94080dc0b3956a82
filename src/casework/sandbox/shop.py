"""One pretend business, as a scenario, a test or the demo handles it from outside the API."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.contracts.records import Order, Shipment
from casework.sandbox import webhooks
from casework.sandbox.books import Books, Write, new_id
from casework.sandbox.faults import Trouble
from casework.sandbox.orders import unshipped
from casework.sandbox.shopify_app import App
from casework.sandbox.shopify_objects import Objects, tail
from casework.sandbox.stripe_payments import refund_object
from casework.sandbox.world import Dispute, Refund, World


@dataclass(frozen=True)
class Call:
    """A request or an outside act. `sequence` is the order in which they reached the books."""

    sequence: int
    name: str
    target: str
    customer: str
    # From `time.monotonic`, since a stepped clock cannot show that two calls overlapped.
    started: float
    ended: float
    key: str = ""
    fault: str = ""
    status: int | None = None  # None for an outside act or a dropped connection


class Shop:
    def __init__(self, world: World, *, api_key: str, webhook_secret: str, state_file: Path | None) -> None:
        self.api_key = api_key
        self.webhook_secret = webhook_secret
        self.on_shopify = False  # whether the news of an order's refund comes from Shopify
        # The server holds `lock` while it uses the five attributes after it.
        self.lock = threading.RLock()
        self.app = App()
        self.books = Books()
        self.trouble = Trouble()
        self.keys_in_use: set[str] = set()
        self.refund_was_called = False
        self._calls: list[Call] = []
        self._sending = threading.Lock()
        self._state_file = state_file
        if state_file and state_file.exists():
            try:
                self.books = Books.model_validate_json(state_file.read_bytes())
            except ValidationError:
                cause = f"{state_file} does not hold a shop's books; move it away to start afresh."
                raise CaseworkError(cause) from None
        else:
            self.add(world)

    @property
    def writes(self) -> list[Write]:
        with self.lock:
            return list(self.books.writes)

    @property
    def refunds(self) -> list[Refund]:
        with self.lock:
            return list(self.books.refunds.values())

    @property
    def calls(self) -> list[Call]:
        with self.lock:
            return list(self._calls)

    def add(self, world: World) -> None:
        with self.lock:
            self.books.add(world)
            self.save()

    def inject(self, call: str, kind: str, times: int | None = 1) -> None:
        """Spoil the next `times` such calls, or with None all of them. Faults on one call take turns."""
        with self.lock:
            self.trouble.inject(call, kind, times)

    def clear_faults(self) -> None:
        with self.lock:
            self.trouble.clear_faults()

    def delay(self, call: str, seconds: float) -> None:
        with self.lock:
            self.trouble.delay(call, seconds)

    def before(self, call: str, action: Callable[[], object]) -> None:
        """Run `action` once, just before the next such call reaches the books."""
        with self.lock:
            self.trouble.before(call, action)

    def outside_refund(self, payment_id: str, amount: int | None = None) -> Refund:
        """Someone else refunds this amount, or all that is left."""
        with self._outside("outside_refund", payment_id):
            return self.books.refund(payment_id, amount, "succeeded")

    def dispute(self, payment_id: str) -> None:
        with self._outside("dispute", payment_id):
            if self.books.payment(payment_id).status != "captured":
                raise CaseworkError(f"{payment_id} was not captured, so it cannot be disputed.")
            dispute = Dispute(id=new_id("du"), payment=payment_id)
            self.books.disputes[dispute.id] = dispute

    def ship(self, order_id: str) -> None:
        with self._outside("ship", order_id):
            order = self._order(order_id)
            if order.status not in ("processing", "partly_shipped"):
                raise CaseworkError(f"{order_id} is already {order.status}, so it cannot be shipped.")
            rest = Shipment(
                id=f"shipment_{len(order.shipments) + 1}",
                status="in_transit",
                items=unshipped(order.lines, order.shipments),
                shipped_at=clock.now(),
            )
            change = {"status": "shipped", "shipments": (*order.shipments, rest)}
            self.books.orders[order_id] = order.model_copy(update=change)

    def receive_return(self, order_id: str) -> None:
        """The warehouse books in whatever is on its way back."""
        with self._outside("receive_return", order_id):
            order = self._order(order_id)
            if not any(sent.status == "open" for sent in order.returns):
                raise CaseworkError(f"{order_id} has no open return.")
            returns = tuple(sent.model_copy(update={"status": "received"}) for sent in order.returns)
            self.books.orders[order_id] = order.model_copy(update={"returns": returns})

    def announce_return(self, order_id: str, url: str) -> bool:
        """Post the webhook that says so, as Shopify or as the store. Returns whether it was accepted."""
        with self.lock:
            number = tail(Objects(self.books, self.app).order_id(self._order(order_id)))
        if self.on_shopify:
            return webhooks.deliver(webhooks.shopify_disposal(number), url, self.webhook_secret)
        return webhooks.deliver(webhooks.store_event(order_id), url, self.api_key)

    def rename(self, customer_id: str, name: str) -> None:
        with self._outside("rename", customer_id):
            customers = self.books.customers
            if customer_id not in customers:
                raise CaseworkError(f"There is no customer {customer_id!r}.")
            customers[customer_id] = customers[customer_id].model_copy(update={"name": name})

    def settle_refund(
        self, payment_id: str, status: Literal["succeeded", "failed"], times: int = 1, *, refund_id: str = ""
    ) -> None:
        """Settle the payment's newest refund, or the one named, and queue its webhook `times` times."""
        with self._outside("settle_refund", payment_id):
            if status not in ("succeeded", "failed"):
                raise CaseworkError(f"A refund settles as succeeded or failed, not as {status!r}.")
            refunds = self.books.refunds_of(self.books.payment(payment_id).id)
            refund = next((r for r in reversed(refunds) if refund_id in ("", r.id)), None)
            if refund is None:
                raise CaseworkError(f"{payment_id} has no refund to settle.")
            if refund.status == "failed":
                raise CaseworkError(f"The refund of {payment_id} has already failed, which is final.")
            refund = self.books.refunds[refund.id] = refund.model_copy(update={"status": status})
            kind = "refund.failed" if status == "failed" else "refund.updated"
            if self.on_shopify and self.books.payments[payment_id].order:
                event = webhooks.shopify_event(refund)
            else:
                event = webhooks.event(kind, refund_object(self.books, refund))
            self.books.unsent_events += [event] * times

    def send_webhooks(self, url: str, *, reverse: bool = False) -> int:
        """Post the queued events and count those accepted. The rest stay queued."""
        accepted = 0
        with self._sending:
            with self.lock:
                events = list(self.books.unsent_events)
            # The books stay unlocked meanwhile: a receiver may read them before it answers.
            for event in reversed(events) if reverse else events:
                if webhooks.deliver(event, url, self.webhook_secret):
                    accepted += 1
                    with self.lock:
                        self.books.unsent_events.remove(event)
                        self.save()
        return accepted

    def log(
        self,
        name: str,
        target: str,
        started: float,
        key: str = "",
        fault: str = "",
        status: int | None = None,
    ) -> None:
        sequence, customer = len(self._calls) + 1, self.books.owner(target)
        self._calls.append(
            Call(sequence, name, target, customer, started, time.monotonic(), key, fault, status)
        )

    def save(self) -> None:
        if self._state_file:
            self._state_file.parent.mkdir(parents=True, exist_ok=True)
            draft = self._state_file.with_name(self._state_file.name + ".new")
            draft.write_text(self.books.model_dump_json(), encoding="utf-8")
            draft.replace(self._state_file)

    def _order(self, order_id: str) -> Order:
        if order_id not in self.books.orders:
            raise CaseworkError(f"There is no order {order_id!r}.")
        return self.books.orders[order_id]

    @contextmanager
    def _outside(self, name: str, target: str) -> Iterator[None]:
        started = time.monotonic()
        with self.lock:
            yield
            self.log(name, target, started)
            self.save()
