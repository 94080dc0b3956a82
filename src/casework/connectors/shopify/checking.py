"""Trying the app's credentials and scopes, without changing anything."""

from collections.abc import Iterator, Mapping
from itertools import islice

from casework.connectors.shopify import finding, goods, queries, remedies
from casework.connectors.shopify.admin import Admin, BadCredentials, Denied, reading
from casework.connectors.shopify.customers import VISIBLE_DAYS
from casework.connectors.shopify.orders import WAREHOUSE_SCOPES
from casework.contracts.ports import Unavailable
from casework.workspace.config import Shopify

SCOPES = {
    "write_orders": "read, refund, cancel and readdress orders",
    "write_customers": "find customers, change their names and stop their marketing mail",
    "write_returns": "read and open returns",
    **dict.fromkeys(WAREHOUSE_SCOPES, "see whether an order is being packed"),
}
NEVER, _UNMARKED = "never sent again", "sent again only while Shopify does not show its mark"
# What becomes of a write in doubt, where Shopify has no idempotency key for it. "{}" stands for having one.
REPEATS = {
    **dict.fromkeys(("reship_items", "change_items"), NEVER),
    **dict.fromkeys(
        ("cancel_order", "change_address", "create_return", "create_exchange", "update_profile"), _UNMARKED
    ),
    "refund_payment": f"{{}}; for a return, {_UNMARKED}",
    "issue_credit": f"{{}}; for a return, {NEVER}",
}
_GRANT = "Add it to the app's version in the Dev Dashboard, and approve that in the shop."


def gaps(admin: Admin) -> Iterator[str]:
    for purpose, scopes in (*remedies.SCOPES.values(), *goods.SCOPES):
        if missing := [scope for scope in scopes if not admin.may(scope)]:
            yield f"Shopify: without {' and '.join(missing)}, a person has to {purpose}. {_GRANT}"


def faults(admin: Admin, settings: Shopify, windows: Mapping[str, int], *, chat: bool) -> Iterator[str]:
    """`windows` are the policies' limits that reach back some days, by name."""
    needed = SCOPES | ({"write_app_proxy": "sign customers in to the chat"} if chat else {})
    try:
        missing = [scope for scope in needed if not admin.may(scope)]
        yield from (
            f"Shopify: the app lacks the scope {scope}, to {needed[scope]}. {_GRANT}" for scope in missing
        )
        for name, days in windows.items():
            if days > VISIBLE_DAYS and not admin.may("read_all_orders"):
                yield (
                    f"Shopify shows only {VISIBLE_DAYS} days of orders, which cannot serve a policy of "
                    f"{days} days ({name}): every older order would go to a person. "
                    "Get the scope read_all_orders, or lower that limit."
                )
        with reading():
            for listing in () if missing else (queries.ORDERS, queries.PAYMENTS):
                list(islice(finding.searched(admin, listing, ""), 1))
            if not missing:
                admin.ask(queries.CUSTOMER_BY_EMAIL, email="casework_check@example.com")
    except BadCredentials:
        yield (
            f"Shopify refused {settings.client_id_env} and {settings.client_secret_env}. Copy them again "
            f"from the Dev Dashboard, and check that the app is installed in {settings.domain}."
        )
    except Denied:
        yield "Shopify denied a read that the scopes allow. Give the app access to protected customer data."
    except Unavailable as error:
        yield f"{error}. Check the network, and that the shop is {settings.domain}."
