"""The payment provider's side: spoiled calls, refunds that settle or fail, and unreliable webhooks."""

import time
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from random import Random

from casework.contracts import clock
from casework.sandbox import faults, webhooks
from casework.sandbox.books import Books

from .stories import deal

# After either of these, only a person can complete the refund. Each is dealt to about one case in a hundred.
FINAL = ("stored_500", "refused")
# Each call draws a card: a fault, and how many such calls in a row it spoils. The long ones are outages.
REFUND_FAULTS = {(kind, 1): 1 if kind in FINAL else 4 for kind in faults.KINDS} | {("down", 6): 1, None: 100}
READ_FAULTS = {(kind, n): 1 for kind in faults.KINDS for n in (1, 2, 3)} | {("down", 20): 1, None: 1000}
DELIVERIES = {"once": 5, "lost": 2, "repeated": 2, "late": 2}


@dataclass
class Paid:
    """One refund in the sandbox's books, and when each thing happened to it."""

    id: str
    amount: int
    by_casework: bool
    position: int  # how many calls the sandbox had logged before it
    at: datetime
    succeeded_at: datetime | None = None
    failed_at: datetime | None = None


class DealtTrouble(faults.Trouble):
    def __init__(self, random):
        super().__init__()
        self._refunds, self._reads = deal(REFUND_FAULTS, random), deal(READ_FAULTS, random)

    def take_fault(self, calls):
        if fault := super().take_fault(calls):
            return fault
        if card := next(self._refunds if "refund" in calls else self._reads):
            self.inject(calls[0], *card)
        return super().take_fault(calls)


class Provider:
    def __init__(self, site, random):
        self.site, self.shop, self.random = site, site.shop, random
        self.paid = {}  # by customer, oldest first
        self.webhook_faults = Counter()
        self._stories, self._racing, self._agenda, self._mail = {}, set(), [], []
        self._deliveries = deal(DELIVERIES, random)
        provider = self

        class WatchedBooks(Books):
            def refund(self, payment_id, amount, status, operation_id=""):
                story = provider._stories[payment_id]
                if status == "pending" and story in provider._racing:
                    provider._racing.remove(story)
                    provider.colleague_refunds(story)
                refund = super().refund(payment_id, amount, status, operation_id)
                provider._note(story, refund)
                return refund

        self.shop.books, self.shop.trouble = WatchedBooks(), DealtTrouble(Random(random.random()))
        self.shop.delay("refund", 0.1)

    def admit(self, story):
        self._stories |= dict.fromkeys(story.payments, story)
        self.paid[story.customer] = []
        if story.kind.endswith("in_race_window"):
            self._racing.add(story)
        self.shop.add(story.world())

    def colleague_refunds(self, story):
        """They look at the provider's dashboard first, so any excess is never their mistake."""
        with self.shop.lock:
            if not self.paid[story.customer]:
                self.shop.outside_refund(story.payments[story.colleague_picks], story.owed)

    def _note(self, story, refund):
        ours = refund.status == "pending"
        paid = Paid(refund.id, refund.amount, ours, len(self.shop.calls), refund.at)
        self.paid[story.customer].append(paid)
        if not ours:
            paid.succeeded_at = refund.at
            return
        due = time.monotonic()
        for status in {"succeeds": ["succeeded"], "fails": ["failed"]}.get(
            story.fate, ["succeeded", "failed"]
        ):
            due += self.random.uniform(0.05, 2)
            self._agenda.append((due, refund.payment, paid, status))

    @property
    def idle(self):
        with self.shop.lock:
            return not self._agenda and not self._mail

    def settle(self):
        with self.shop.lock:
            for entry in [entry for entry in self._agenda if entry[0] <= time.monotonic()]:
                _, payment_id, paid, status = entry
                setattr(paid, f"{status}_at", clock.now())
                self.shop.settle_refund(payment_id, status, refund_id=paid.id)
                self._agenda.remove(entry)
                overtaken = status == "succeeded" and any(other[2] is paid for other in self._agenda)
                self._post(self.shop.books.unsent_events.pop(), overtaken)

    def _post(self, event, overtaken):
        """The news that a refund succeeded may come after the news that it failed."""
        delivery = "reordered" if overtaken and self.random.random() < 0.7 else next(self._deliveries)
        delays = {"once": [0], "lost": [], "repeated": [0, 0, 1], "late": [3], "reordered": [5]}[delivery]
        self._mail += [(time.monotonic() + delay, event) for delay in delays]
        if delivery in ("lost", "repeated", "reordered"):
            self.webhook_faults[f"webhook_{delivery}"] += 1

    def send_webhooks(self):
        with self.shop.lock:
            due = sorted((one for one in self._mail if one[0] <= time.monotonic()), key=lambda one: one[0])
        for letter in due:
            if not webhooks.deliver(letter[1], self.site.webhook_url, self.shop.webhook_secret):
                return
            with self.shop.lock:
                self._mail.remove(letter)
