from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, Literal, Protocol, TypeVar

from casework.contracts.accounts import Account
from casework.contracts.assurance import Assurance
from casework.contracts.goods import Discount, Product
from casework.contracts.records import (
    Customer,
    Incident,
    Invoice,
    Order,
    Payment,
    Payout,
    Plan,
    PlanChange,
    Receipt,
    Subscription,
)
from casework.contracts.returns import Terms

# The reads that take no argument, and so can all start at once.
Source = Literal["customer", "orders", "incidents", "payments", "subscriptions", "invoices", "plans"]


T = TypeVar("T", covariant=True)


class Stopped(Exception):
    """A kill switch, which the argument names, holds this work."""


@dataclass(frozen=True)
class OwnRead(Generic[T]):
    name: str
    fetch: Callable[..., T]
    assurance: Assurance


def read(assurance: Assurance = Assurance.AUTHENTICATED) -> Callable[[Callable[..., T]], OwnRead[T]]:
    """Declare a read of the business's own: a function of the `Systems`, the customer's id and any text."""
    return lambda fetch: OwnRead(f"read_{fetch.__name__}", fetch, assurance)


class Records(Protocol):
    """Validated reads, scoped to one customer. Another customer's record is simply not there.

    A read that cannot be made (an outage, too weak an identity) raises, and the runner deals with it.
    """

    def prefetch(self, *sources: Source) -> None:
        """Start these reads together, where they may be made."""

    def customer(self) -> Customer: ...

    def orders(self) -> list[Order]:
        """The recent ones, newest first."""

    def order(self, order_id: str) -> Order | None: ...

    def incidents(self) -> list[Incident]: ...

    def payments(self) -> list[Payment]: ...

    def subscriptions(self) -> list[Subscription]: ...

    def invoices(self) -> list[Invoice]: ...

    def plans(self) -> list[Plan]: ...

    def products(self, words: Sequence[str]) -> list[Product] | None:
        """Those with any of the words in their names. None where the store shows no catalogue."""

    def discounts(self, code: str) -> list[Discount] | None:
        """None where the store does not show its codes."""

    def account(self, bill_id: str) -> Account | None:
        """The order or invoice with this id, and its payments."""

    def payouts(self) -> list[Payout]:
        """What Casework itself has paid out to the customer, in any case."""

    def terms(self) -> list[Terms]:
        """Of each return and exchange that Casework itself has opened for the customer."""

    def plan_change_price(self, subscription_id: str, plan_id: str, at: datetime) -> PlanChange: ...

    def portal_link(self) -> str: ...

    def receipt(self, key: str) -> Receipt | None: ...

    def read(self, read: OwnRead[T], *arguments: str) -> T: ...
