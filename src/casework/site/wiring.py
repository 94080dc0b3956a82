"""The one place where connectors are made and their credentials are read."""

import os
from functools import cache
from uuid import UUID

from casework.channels import step_up
from casework.channels.email.channel import EmailChannel
from casework.connectors.store import StoreConnector
from casework.connectors.stripe import StripeConnector
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Delivery, Outgoing, Systems, Unavailable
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


email = EmailChannel(_secret)

# A chat reply needs no transport: it is delivered by being stored.
CHANNELS: dict[str, Delivery] = {"chat": lambda message: None, "email": email.deliver}
# What each worker does for the channels, and how many seconds apart.
CHORES = [(email.poll, 1.0)]


def deliver(message: Outgoing) -> None:
    if message.address:
        step_up.deliver(message)
    elif message.channel in CHANNELS:
        CHANNELS[message.channel](message)
    else:
        raise Unavailable(f"the channel {message.channel} is not connected")
