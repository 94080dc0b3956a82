"""Trying each connection and permission, without changing anything."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from uuid import uuid4

import stripe

from casework.connectors import recharge
from casework.connectors.json_api import JsonApi
from casework.connectors.store import StoreConnector
from casework.connectors.stripe import StripeConnector
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable

NOBODY = "casework_check"  # the id of no record, so that a write under it can only be refused


def stripe_faults(connector: StripeConnector, key_variable: str, *, has_store: bool) -> Iterator[str]:
    api: Any = connector.api
    own: dict[str, Any] = {"limit": 1}
    probes: dict[str, Callable[[], object]] = {
        "read Customers": lambda: api.customers.list(own),
        "read Charges": lambda: api.charges.list(own),
        "read PaymentIntents": lambda: api.payment_intents.list(own),
        "read Disputes": lambda: api.disputes.list(own),
        "read Invoices": lambda: api.invoices.list(own),
        "read Prices": lambda: api.prices.list(own),
        "read Products": lambda: api.products.list(own),
        "write Refunds": lambda: api.refunds.create({"charge": f"ch_{NOBODY}"}),
        "write Subscriptions": lambda: api.subscriptions.update(f"sub_{NOBODY}"),
    }
    if not has_store:
        probes["write Customers"] = lambda: api.customers.update(f"cus_{NOBODY}")
    for permission, probe in probes.items():
        try:
            probe()
        except stripe.InvalidRequestError:
            continue  # the key got as far as being told that there is no such record
        except stripe.PermissionError:
            yield f"Stripe: the key in {key_variable} may not {permission}. Allow that in Stripe's dashboard."
        except stripe.AuthenticationError:
            yield f"Stripe: the key in {key_variable} was refused. Copy it again from Stripe's dashboard."
            return
        except (ConnectionError, stripe.StripeError):
            yield "Stripe gave no usable answer. Check the network, and `api_base_env` if you have set it."
            return
    with suppress(Unavailable):  # a missing permission is named above
        on_sale = connector.plans_by_listing()
        for name in (name for name in connector.listed if name not in on_sale):
            yield (
                f"Stripe has no active, recurring, flat price with the id or lookup key {name!r}. "
                "Correct `plans` under [connections.stripe]."
            )


def stripe_gaps(connector: StripeConnector) -> Iterator[str]:
    try:
        connector.retry_invoice(f"in_{NOBODY}", key=f"{NOBODY}_{uuid4()}")
    except (Refused, OutcomeUnknown) as error:
        if isinstance(error.__context__, stripe.PermissionError):
            yield "Stripe's key may not write Invoices, so a person retries a failed payment."
    with suppress(Unavailable):
        if not connector.portal_link():
            yield (
                "Stripe shows no login link of a customer portal that can change a card, so a person "
                "helps with a new card. Activate the link, and let the key read the customer portal."
            )


def store_faults(store: StoreConnector, url_variable: str, key_variable: str) -> Iterator[str]:
    try:
        store.incidents()
        store.customers_with_email(f"{NOBODY}@example.com")
        if store.customer(NOBODY) or store.receipt(NOBODY, NOBODY):
            yield "The store answers for a customer who does not exist. It must answer 404 `not_found`."
    except Unavailable as error:
        yield _remedy(error, url_variable, key_variable)


def recharge_faults(connector: recharge.Recharge, key_variable: str) -> Iterator[str]:
    try:
        granted = connector.scopes()
    except Unavailable as error:
        refused = str(error).endswith(("401", "403"))
        yield f"{error}: it refused the key in {key_variable}." if refused else f"{error}. Check the network."
        return
    for scope, purpose in recharge.SCOPES.items():
        if not granted & {scope, scope.replace("read_", "write_")}:
            yield f"Recharge: the token in {key_variable} lacks the scope {scope}, to {purpose}."


def store_gaps(store: StoreConnector) -> Iterator[str]:
    try:
        for path in store.missing_writes(NOBODY):
            yield f"The store has no POST .../{path}, so a person gets those requests."
        if store.products([NOBODY]) is None:
            yield "The store has no GET /products, so a person gets questions on products and price drops."
        if store.discounts(NOBODY) is None:
            yield "The store has no GET /discounts, so a person applies forgotten codes."
    except (Unavailable, OutcomeUnknown) as error:
        yield f"{error}, so not all of its optional endpoints were tried."


def api_faults(api: JsonApi, url_variable: str, key_variable: str) -> Iterator[str]:
    """We know none of its paths, so it only has to answer, and not to refuse the key."""
    try:
        api.get(NOBODY)
    except Unavailable as error:
        if not str(error).endswith(("404", "405")):
            yield _remedy(error, url_variable, key_variable)


def _remedy(error: Unavailable, url_variable: str, key_variable: str) -> str:
    if str(error).endswith(("401", "403")):
        return f"{error}: it refused the key in {key_variable}."
    if "malformed" in str(error):
        return f"{error}. Compare it with the Store API's document, `casework store-api openapi`."
    return f"{error}. Check that it is running, at the address in {url_variable}."
