"""What Shopify keeps about an installed app: its scopes, tokens, cost bucket, jobs and webhooks."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from casework.contracts import clock
from casework.contracts.records import ItemChange, Order
from casework.sandbox.wire import Json

TOKEN_LIFE = timedelta(seconds=86399)
SCOPES = (
    "write_customers",
    "write_orders",
    "read_all_orders",
    "write_returns",
    "write_draft_orders",
    "write_order_edits",
    "write_store_credit_account_transactions",
    "read_products",
    "read_discounts",
    "read_merchant_managed_fulfillment_orders",
    "read_third_party_fulfillment_orders",
    "write_app_proxy",
    "read_products",
)


@dataclass
class Job:
    work: Callable[[], object]
    due: datetime
    done: bool = False


@dataclass
class App:
    scopes: set[str] = field(default_factory=lambda: set(SCOPES))
    tokens: dict[str, datetime] = field(default_factory=dict)  # with when each expires
    jobs: dict[str, Job] = field(default_factory=dict)
    slow_jobs: bool = False  # otherwise a job is also done once it has been asked after
    webhooks: list[Json] = field(default_factory=list)
    legacy_accounts: bool = False
    unverified: set[str] = field(default_factory=set)  # customers who have not proved their address
    strangers: set[str] = field(default_factory=set)  # customers who are in Stripe alone
    silent_carriers: bool = False  # then a parcel is only ever "fulfilled"
    metafields: list[Json] = field(default_factory=list)  # those that were set by themselves
    closed_returns: set[str] = field(default_factory=set)
    disposition: str = "RESTOCKED"  # what the warehouse says of each unit when it books a return in
    drafts: dict[str, Json] = field(default_factory=dict)
    edits: dict[str, tuple[Order, dict[str, ItemChange]]] = field(default_factory=dict)  # not yet committed
    bucket: int = 2000
    restore_rate: int = 100  # points a second
    used: float = 0
    _looked: tuple[float, datetime] = field(default_factory=lambda: (time.monotonic(), clock.now()))

    def available(self) -> float:
        """The bucket fills while a client sleeps, and when the clock is stepped."""
        now = (time.monotonic(), clock.now())
        seconds = max(now[0] - self._looked[0], (now[1] - self._looked[1]).total_seconds())
        self.used, self._looked = max(self.used - seconds * self.restore_rate, 0), now
        return self.bucket - self.used

    def run_jobs(self) -> None:
        for job in self.jobs.values():
            if not job.done and job.due <= clock.now():
                job.done = True
                job.work()
