"""What a connector offers. Only the executor calls these.

A read returns None for a record that is missing or is another customer's, and raises `Unavailable` when it
cannot tell. A write makes one attempt under the given idempotency key. It returns when the system accepted
it, and otherwise raises `Refused` or `OutcomeUnknown`. No connector retries by itself.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal, Protocol

from casework.contracts.addresses import Address
from casework.contracts.goods import Discount, Product
from casework.contracts.money import Money
from casework.contracts.records import (
    Customer,
    Incident,
    Invoice,
    ItemChange,
    Items,
    Order,
    Payment,
    Plan,
    PlanChange,
    Receipt,
    Refund,
    Subscription,
)

# No outside call waits longer than this for an answer.
CALL_TIMEOUT = timedelta(seconds=10)


class Unavailable(Exception):
    """A system gave no usable answer to a read, or did not take a message."""


class Refused(Exception):
    """This attempt certainly had no effect. That says nothing about an earlier attempt."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class OutcomeUnknown(Exception):
    """The write may have taken effect, or may yet. Look it up, and send again only under the same key."""


class BadSignature(Exception):
    pass


@dataclass(frozen=True)
class ProviderEvent:
    """A verified webhook. It only says where to look: the facts are always read again."""

    id: str
    kind: str
    payment_id: str = ""
    customer_id: str = ""
    order_id: str = ""  # set where it is news of a return


@dataclass(frozen=True)
class ListedRefund:
    refund: Refund
    order_id: str  # empty when its payment names no order


class Customers(Protocol):
    def customer(self, customer_id: str) -> Customer | None: ...

    def customers_with_email(self, email: str) -> list[Customer]:
        """Those with this address on file, in any letter case, or else the guest who ordered under it."""

    def update_profile(self, customer_id: str, *, name: str, expected_name: str, key: str) -> None:
        """Change the display name, unless it is no longer `expected_name`."""

    def stop_marketing(self, customer_id: str, *, key: str) -> None: ...


class Orders(Protocol):
    def orders(self, customer_id: str) -> list[Order]:
        """The customer's 50 newest orders, newest first."""

    def order(self, customer_id: str, order_id: str) -> Order | None: ...

    def incidents(self) -> list[Incident]: ...

    def products(self, words: Sequence[str]) -> list[Product] | None:
        """Up to 50 on sale with any of the words in their names, best first. None if it has no catalogue."""

    def discounts(self, code: str) -> list[Discount] | None:
        """Those with this code in any letter case, ended ones too. None if it does not show its codes."""

    def cancel_order(self, customer_id: str, order_id: str, *, key: str) -> None: ...

    def change_address(self, customer_id: str, order_id: str, *, address: str, key: str) -> None: ...

    def change_items(
        self, customer_id: str, order_id: str, *, changes: Sequence[ItemChange], key: str
    ) -> None: ...

    def create_return(self, customer_id: str, order_id: str, *, items: Sequence[Items], key: str) -> None: ...

    def create_exchange(
        self,
        customer_id: str,
        order_id: str,
        *,
        items: Sequence[Items],
        wanted: str,
        key: str,
        due: Money | None = None,
    ) -> None:
        """`due` is what the customer has agreed to pay for a dearer variant."""

    def reship_items(self, customer_id: str, order_id: str, *, items: Sequence[Items], key: str) -> None:
        """Send them again to the order's address, free of charge."""

    def issue_credit(
        self,
        customer_id: str,
        order_id: str,
        *,
        amount: Money,
        items: Sequence[Items],
        key: str,
        basis: str = "request",
    ) -> None:
        """Give store credit because of this order. `items` are those that it pays back, if any."""

    def cancel_return(self, customer_id: str, order_id: str, *, return_id: str, key: str) -> None: ...

    def receipt(self, customer_id: str, key: str) -> Receipt | None:
        """Look up the outcome of a write to the store, a change of profile included."""


class Payments(Protocol):
    gateway: str

    def payments(self, customer_ids: Sequence[str]) -> list[Payment]:
        """Every attempt, hold and capture, each with all of its refunds and disputes."""

    def payments_for(self, order_ids: Sequence[str]) -> list[Payment]:
        """The same for a guest, whose payments name only their order."""

    def refunds(self, since: datetime, until: datetime) -> list[ListedRefund]:
        """Every refund in the account, whoever made it, that was created from `since` and before `until`."""

    def refund(
        self,
        payment_id: str,
        amount: Money,
        *,
        reason: Literal["duplicate", "requested"],
        key: str,
        items: Sequence[Items] = (),
        basis: str = "request",
    ) -> None:
        """`items` are what it pays back and `basis` is why, for a system that keeps count of that."""

    def verify_webhook(self, body: bytes, headers: Mapping[str, str]) -> ProviderEvent:
        """Raises `BadSignature` unless the provider sent this. Header names are in lower case."""


class Billing(Protocol):
    gateway: str

    def subscriptions(self, customer_ids: Sequence[str]) -> list[Subscription]: ...

    def invoices(self, customer_ids: Sequence[str]) -> list[Invoice]:
        """Newest first."""

    def plans(self) -> list[Plan]:
        """Those that customers may choose."""

    def preview_plan_change(self, subscription_id: str, plan_id: str, *, at: datetime) -> PlanChange: ...

    def cancel_subscription(self, subscription_id: str, *, key: str) -> None:
        """Cancel at the end of the period that is paid for."""

    def change_plan(self, subscription_id: str, plan_id: str, *, at: datetime, key: str) -> None:
        """If what is due now cannot be collected, it is refused as `payment_declined`."""

    def pause_subscription(self, subscription_id: str, *, until: datetime, key: str) -> None:
        """Leave out every renewal before `until`."""

    def skip_renewal(self, subscription_id: str, *, renewal: datetime, key: str) -> None: ...

    def resume_subscription(self, subscription_id: str, *, key: str) -> None:
        """End a pause and call off a pending cancellation. Nothing is charged before the next renewal."""

    def change_address(self, address_id: str, address: Address, *, key: str) -> None:
        """For every subscription with this destination."""

    def retry_invoice(self, invoice_id: str, *, key: str) -> None:
        """Charge the payment method on file. A decline is refused as `card_declined`."""

    def portal_link(self) -> str:
        """The provider's page where a customer signs in and changes their card. Empty if there is none."""


class Api(Protocol):
    """One of the business's own JSON APIs. Each part of a path is escaped, so an id stays an id."""

    def get(self, *path: str, **query: str) -> Any:
        """The body, or None for a 404 whose error code is `not_found`."""

    def post(self, *path: str, body: Mapping[str, Any], key: str) -> Any: ...


@dataclass(frozen=True)
class Systems:
    """One tenant's connected systems."""

    customers: Customers
    orders: Orders
    payments: Payments
    billing: Billing
    apis: Mapping[str, Api] = field(default_factory=dict)
    # The tools whose provider here has no idempotency key, so that a call in doubt is never sent again.
    keyless: frozenset[str] = frozenset()
    # As `Payments.verify_webhook`, for a store that sends its own.
    verify_store_webhook: Callable[[bytes, Mapping[str, str]], ProviderEvent] | None = None


@dataclass(frozen=True)
class Outgoing:
    id: str  # the same on every attempt
    conversation_id: str
    channel: str
    text: str
    choices: Sequence[str] = field(default=())
    # Set on a step-up mail, which goes to this address and not into the conversation.
    address: str = ""
    subject: str = ""
    secret: str = field(default="", repr=False)  # of a read-back by mail, whose text has `LINK` for it


class Delivery(Protocol):
    def __call__(self, message: Outgoing) -> None:
        """Hand a reply to its channel, or raise `Unavailable`. A message id is never delivered twice."""
