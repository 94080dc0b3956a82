"""What is wrong with a workspace's connections, each with its remedy."""

import os
from collections.abc import Iterator, Mapping

from casework.connectors import checking
from casework.connectors.assembly import admin_for, assemble, keyless
from casework.connectors.json_api import JsonApi
from casework.connectors.recharge import Recharge
from casework.connectors.shopify import checking as shopify
from casework.connectors.shopify.payments import ShopifyPayments
from casework.connectors.store import StoreConnector
from casework.connectors.stripe import StripeConnector
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Refused, Unavailable
from casework.contracts.tools import Contract
from casework.llm import checking as model_checking
from casework.site import boot
from casework.workspace.config import Config
from casework.workspace.mailbox import Email


def unset_variables(config: Config) -> list[str]:
    connections, model = config.connections, config.language_model
    parts = [
        connections.shopify,
        connections.stripe,
        connections.store,
        connections.recharge,
        *connections.apis.values(),
    ]
    needed = [value for part in parts if part for name, value in part if name.endswith("_env")]
    needed += [model.key_variable] if model else []
    needed += [config.chat.secret_env] if config.chat.origins else []
    if (email := config.email) and email.oauth:
        needed += [email.oauth.refresh_token_env, email.oauth.client_secret_env]
    elif email:
        needed += [email.password_env]
    missing = [name for name in dict.fromkeys(needed) if name and not os.environ.get(name)]
    return [f"{name} is not set. Set it in the environment, or in casework.env." for name in missing]


def faults(config: Config, windows: Mapping[str, int] = {}) -> Iterator[str]:
    """`windows` are the policies' limits that reach back some days, by name."""
    connections, model = config.connections, config.language_model
    if unset := unset_variables(config):
        yield from unset
        return

    systems = assemble(connections, os.environ.__getitem__)
    if connections.shopify:
        admin = admin_for(connections.shopify, os.environ.__getitem__)
        yield from shopify.faults(admin, connections.shopify, windows, chat=bool(config.chat.origins))
    if connections.stripe and isinstance(systems.billing, StripeConnector):
        key, has_store = connections.stripe.api_key_env, connections.systems != {"stripe"}
        yield from checking.stripe_faults(systems.billing, key, has_store=has_store)
    if connections.store and isinstance(systems.orders, StoreConnector):
        yield from checking.store_faults(
            systems.orders, connections.store.url_env, connections.store.api_key_env
        )
    if connections.recharge and isinstance(systems.billing, Recharge):
        yield from checking.recharge_faults(systems.billing, connections.recharge.api_key_env)
    for name, api in systems.apis.items():
        if isinstance(api, JsonApi):
            yield from checking.api_faults(
                api, connections.apis[name].url_env, connections.apis[name].api_key_env
            )
    if model:
        yield from model_checking.faults(model)
    if config.email:
        yield from _mailbox_faults(config.email)


def after_a_lost_answer(config: Config, contract: Contract) -> str:
    """What follows a lookup that finds nothing, with these connections."""
    hours = contract.deduplicates_for.total_seconds() / 3600
    if not hours or contract.name in keyless(config.connections):
        return shopify.NEVER
    keyed = f"sent again under its key, which the provider keeps for {hours:g} h"
    return (shopify.REPEATS if config.connections.shopify else {}).get(contract.name, "{}").format(keyed)


def subscribe(config: Config, url: str) -> bool:
    """Have Shopify send its webhooks to this address. Returns whether that is new."""
    if (settings := config.connections.shopify) is None:
        raise CaseworkError("casework.toml has no [connections.shopify].")
    try:
        return ShopifyPayments(admin_for(settings, lambda name: os.environ.get(name, ""))).subscribe(url)
    except (Refused, Unavailable) as error:
        raise CaseworkError(f"Shopify did not subscribe ({error}). Run `casework check`.") from None


def _mailbox_faults(settings: Email) -> Iterator[str]:
    with boot.scratch():  # logging in keeps a token, which must not be kept in live data
        from casework.channels.email.account import Account
        from casework.site.wiring import secret
        from casework.tenants.models import Tenant

        account = Account(Tenant.objects.create(slug="check").id, settings, secret)
        try:
            with account.imap() as server:
                for folder in (settings.inbox, account.sent_folder(server)):
                    server.select_folder(folder, readonly=True)
            if settings.answers:
                with account.smtp() as sender:
                    sender.noop()
        except Unavailable as error:
            yield f"The mailbox: {error}. Check [email] in casework.toml."


def gaps(config: Config) -> Iterator[str]:
    """What sound connections do not offer. That work goes to a person, so none of it is a fault."""
    connections = config.connections
    if connections.shopify:
        yield from shopify.gaps(admin_for(connections.shopify, os.environ.__getitem__))
    systems = assemble(connections, os.environ.__getitem__)
    if isinstance(systems.orders, StoreConnector):
        yield from checking.store_gaps(systems.orders)
    if isinstance(systems.billing, StripeConnector):
        yield from checking.stripe_gaps(systems.billing)
