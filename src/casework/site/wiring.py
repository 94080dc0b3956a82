"""The one place where connectors are made and their credentials are read."""

import os
from functools import cache
from uuid import UUID

from casework.channels import step_up
from casework.connectors.store import StoreConnector
from casework.connectors.stripe import StripeConnector
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Outgoing, Systems, Unavailable
from casework.workspace.config import Connections


def _secret(variable: str) -> str:
    if value := os.environ.get(variable):
        return value
    raise CaseworkError(f"Set the environment variable {variable}, which casework.toml names.")


@cache
def connect(tenant_id: UUID, connections: Connections) -> Systems:
    store = StoreConnector(_secret(connections.store.url_env), _secret(connections.store.api_key_env))
    settings = connections.stripe
    stripe = StripeConnector(
        _secret(settings.api_key_env),
        webhook_secret=os.environ.get(settings.webhook_secret_env, ""),
        api_base=_secret(settings.api_base_env) if settings.api_base_env else None,
        order_key=settings.order_key,
    )
    return Systems(customers=store, orders=store, payments=stripe, billing=stripe)


def deliver(message: Outgoing) -> None:
    """A chat reply needs no transport: it is delivered by being stored."""
    if message.address:
        step_up.deliver(message)
    elif message.channel != "chat":
        raise Unavailable(f"the channel {message.channel} is not connected")
