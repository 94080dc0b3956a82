"""Where a Shopify shop's subscriptions are: in Stripe, or nowhere that Casework can see."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, Literal, NoReturn

from casework.connectors.shopify import transactions
from casework.connectors.shopify.payments import NO_SUCH_PAYMENT, SIGNATURE, ShopifyPayments
from casework.connectors.stripe import StripeConnector
from casework.connectors.stripe_calls import reading
from casework.connectors.stripe_records import field
from casework.contracts.money import Money
from casework.contracts.ports import ListedRefund, ProviderEvent, Refused
from casework.contracts.records import Items, Payment


class NoBilling:
    gateway = "none"

    def _nothing(self, customer_ids: Sequence[str] = ()) -> list[Any]:
        return []

    def _refuse(self, *arguments: object, **named: object) -> NoReturn:
        raise Refused("no_billing")

    subscriptions = invoices = plans = _nothing
    preview_plan_change = cancel_subscription = change_plan = _refuse
    pause_subscription = skip_renewal = resume_subscription = retry_invoice = change_address = _refuse

    def portal_link(self) -> str:
        return ""


class WithStripe:
    """The payments of both systems. A customer's ids in it are their Shopify id, and then those in Stripe.

    A charge for an order is Shopify's to refund, even if Stripe carried it: neither knows the other's keys.
    """

    gateway = "shopify and stripe"

    def __init__(self, shopify: ShopifyPayments, stripe: StripeConnector, customer_key: str) -> None:
        self.shopify, self.stripe, self._customer_key = shopify, stripe, customer_key

    def link(self, customer_id: str, proven_address: str) -> dict[str, tuple[str, ...]]:
        customers, key = self.stripe.api.customers, self._customer_key
        with reading():
            pages: list[Any] = [
                customers.list({"email": form, "limit": 100})
                for form in {proven_address, proven_address.lower()} - {""}
            ]
            if key:
                pages.append(customers.search({"query": f'metadata["{key}"]:"{customer_id}"', "limit": 100}))
            # Metadata that names another customer outweighs a shared address.
            ids = sorted(
                {
                    found.id
                    for page in pages
                    for found in page.auto_paging_iter()
                    if (field(found, "metadata", key) or customer_id) == customer_id
                }
            )
        return self.ids(customer_id, ids)

    def ids(self, customer_id: str, in_stripe: Sequence[str]) -> dict[str, tuple[str, ...]]:
        return {self.stripe.gateway: tuple(in_stripe), self.gateway: (customer_id, *in_stripe)}

    def is_linked(self, stripe_id: str) -> bool:
        """Whether this Stripe customer's metadata names a Shopify customer."""
        with reading():
            key = self._customer_key
            return bool(key and field(self.stripe.api.customers.retrieve(stripe_id), "metadata", key))

    def payments(self, customer_ids: Sequence[str]) -> list[Payment]:
        # Stripe is read first, so a refund that Shopify passed on is never seen in Stripe alone.
        charges = self.stripe.payments(customer_ids[1:])
        found: list[Payment] = []
        for name, paid in groupby(self.shopify.payments(customer_ids[:1]), lambda p: p.order_id or ""):
            twins = [c for c in charges if c.order_id and c.order_id.lstrip("#") == name.lstrip("#")]
            found += _with_news(list(paid), twins)
        return [*found, *(charge for charge in charges if not charge.order_id)]

    def payments_for(self, order_ids: Sequence[str]) -> list[Payment]:
        return self.shopify.payments_for(order_ids)

    def refunds(self, since: datetime, until: datetime) -> list[ListedRefund]:
        billed = [listed for listed in self.stripe.refunds(since, until) if not listed.order_id]
        return [*self.shopify.refunds(since, until), *billed]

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
        if not payment_id.startswith(("ch_", "py_")):
            try:
                return self.shopify.refund(
                    payment_id, amount, reason=reason, key=key, items=items, basis=basis
                )
            except Refused as refused:
                if refused.code != NO_SUCH_PAYMENT:
                    raise
        return self.stripe.refund(payment_id, amount, reason=reason, key=key)

    def verify_webhook(self, body: bytes, headers: Mapping[str, str]) -> ProviderEvent:
        return (self.shopify if SIGNATURE in headers else self.stripe).verify_webhook(body, headers)


def _with_news(paid: list[Payment], twins: list[Payment]) -> list[Payment]:
    """Shopify is not told of a refund or a dispute that was made in Stripe, and would pay out again."""
    currency = paid[0].amount.currency
    there, here = (
        Money.sum((p.refunded for p in some if p.amount.currency == currency), currency)
        for some in (twins, paid)
    )
    standing = [refund for twin in twins for refund in twin.refunds if refund.status != "failed"]
    unknown = [standing[-1].model_copy(update={"amount": there - here})] if there > here else []
    known = any(payment.disputes for payment in paid)
    return transactions.counting(
        paid, unknown, [] if known else [one for twin in twins for one in twin.disputes]
    )
