"""Beside Stripe, someone who subscribes may never have ordered, and so be unknown to Shopify."""

from casework.connectors.shopify.billing import WithStripe
from casework.connectors.shopify.customers import ShopifyCustomers
from casework.connectors.shopify.finding import SUBSCRIBER
from casework.connectors.stripe_only import StripeOnly
from casework.contracts.records import Customer


class WithSubscribers:
    """One person has one id, so that caps hold: whoever Shopify knows is known by Shopify's id alone."""

    def __init__(self, shopify: ShopifyCustomers, both: WithStripe) -> None:
        self._shopify, self._both, self._stripe = shopify, both, StripeOnly(both.stripe)
        self.update_profile = shopify.update_profile
        self.stop_marketing = shopify.stop_marketing

    def customer(self, customer_id: str) -> Customer | None:
        if not customer_id.startswith(SUBSCRIBER):
            return self._shopify.customer(customer_id)
        found = self._stripe.customer(customer_id.removeprefix(SUBSCRIBER))
        return self._alone(found) if found and not self._shopify.customers_with_email(found.email) else None

    def customers_with_email(self, email: str) -> list[Customer]:
        return self._shopify.customers_with_email(email) or list(
            filter(None, map(self._alone, self._stripe.customers_with_email(email)))
        )

    def _alone(self, found: Customer) -> Customer | None:
        if self._both.is_linked(found.id):
            return None
        id = SUBSCRIBER + found.id
        return found.model_copy(update={"id": id, "ids": self._both.ids(id, [found.id])})
