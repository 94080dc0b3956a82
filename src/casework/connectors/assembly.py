from collections.abc import Callable

from casework.connectors.json_api import JsonApi
from casework.connectors.store import StoreConnector
from casework.connectors.stripe import StripeConnector
from casework.connectors.stripe_only import StripeOnly
from casework.contracts.ports import Systems
from casework.workspace.config import Connections


def assemble(connections: Connections, secret: Callable[[str], str]) -> Systems:
    """`secret` gives the value of an environment variable that the workspace names."""
    settings, store = connections.stripe, connections.store
    stripe = StripeConnector(
        secret(settings.api_key_env),
        webhook_secret=secret(settings.webhook_secret_env) if settings.webhook_secret_env else "",
        api_base=secret(settings.api_base_env) if settings.api_base_env else None,
        order_key=settings.order_key,
    )
    shop = StoreConnector(secret(store.url_env), secret(store.api_key_env)) if store else StripeOnly(stripe)
    apis = {
        name: JsonApi(name, secret(api.url_env), secret(api.api_key_env))
        for name, api in connections.apis.items()
    }
    return Systems(customers=shop, orders=shop, payments=stripe, billing=stripe, apis=apis)
