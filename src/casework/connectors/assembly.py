from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from casework.connectors import recharge
from casework.connectors.json_api import JsonApi
from casework.connectors.shopify.admin import Admin
from casework.connectors.shopify.billing import NoBilling, WithStripe
from casework.connectors.shopify.customers import ShopifyCustomers
from casework.connectors.shopify.orders import ShopifyOrders
from casework.connectors.shopify.payments import ShopifyPayments
from casework.connectors.shopify.subscribers import WithSubscribers
from casework.connectors.store import StoreConnector
from casework.connectors.stripe import StripeConnector
from casework.connectors.stripe_only import StripeOnly
from casework.contracts.ports import Systems
from casework.workspace.config import Connections, Shopify, Stripe

Secret = Callable[[str], str]


def assemble(connections: Connections, secret: Secret) -> Systems:
    """`secret` gives the value of an environment variable that the workspace names."""
    apis = {
        name: JsonApi(name, secret(api.url_env), secret(api.api_key_env))
        for name, api in connections.apis.items()
    }
    if connections.shopify:
        systems = _shopify(connections.shopify, connections.stripe, secret)
        if settings := connections.recharge:
            url = secret(settings.api_base_env) if settings.api_base_env else recharge.URL
            billing = recharge.Recharge(url, secret(settings.api_key_env))
            systems = replace(systems, billing=billing)
        return replace(systems, apis=apis, keyless=keyless(connections))
    assert connections.stripe
    stripe, store = stripe_for(connections.stripe, secret), connections.store
    if store is None:
        alone = StripeOnly(stripe)
        return Systems(alone, alone, stripe, stripe, apis)
    shop = StoreConnector(secret(store.url_env), secret(store.api_key_env))
    return Systems(shop, shop, stripe, stripe, apis, verify_store_webhook=shop.verify_webhook)


def keyless(connections: Connections) -> frozenset[str]:
    in_shopify = frozenset({"stop_marketing", "cancel_return"} if connections.shopify else ())
    return in_shopify | recharge.TOOLS if connections.recharge else in_shopify


def stripe_for(settings: Stripe, secret: Secret) -> StripeConnector:
    return StripeConnector(
        secret(settings.api_key_env),
        webhook_secret=secret(settings.webhook_secret_env) if settings.webhook_secret_env else "",
        api_base=secret(settings.api_base_env) if settings.api_base_env else None,
        order_key=settings.order_key,
        plans=settings.plans,
    )


def admin_for(settings: Shopify, secret: Secret) -> Admin:
    url = secret(settings.api_base_env) if settings.api_base_env else f"https://{settings.domain}"
    return Admin(url, secret(settings.client_id_env), secret(settings.client_secret_env))


def _shopify(settings: Shopify, billing: Stripe | None, secret: Secret) -> Systems:
    admin = admin_for(settings, secret)
    orders, payments = (
        ShopifyOrders(admin, timedelta(hours=settings.packing_after_hours)),
        ShopifyPayments(admin),
    )
    if billing is None:
        return Systems(ShopifyCustomers(admin), orders, payments, NoBilling())
    both = WithStripe(payments, stripe_for(billing, secret), billing.customer_key)
    return Systems(WithSubscribers(ShopifyCustomers(admin, both.link), both), orders, both, both.stripe)
