"""Whether a store keeps the promises that Casework relies on.

A write sets a value to what it already is, or asks for nothing, so even a careless store gives nothing away.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from uuid import uuid4

from casework.connectors.checking import NOBODY
from casework.connectors.json_api import JsonApi
from casework.connectors.store import CANCEL_RETURN, CREDITS, REPLACEMENTS, UNSUBSCRIBE, StoreConnector
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable
from casework.contracts.records import Customer, Items, Order

Promises = dict[str, Callable[[], bool | None]]


def run(url: str, api_key: str, customer_id: str, other_id: str) -> Iterator[tuple[str, str | None]]:
    """Each promise, with what is wrong: "" where it is kept, and None where the store does not make it."""
    store, wire = StoreConnector(url, api_key), JsonApi("The store", url, api_key)
    customer, order = _subjects(store, customer_id, other_id)
    key, move = str(uuid4()), ("orders", order.id, "address")

    def write(owner: str = customer_id, key: str = key, address: str = order.address) -> object:
        return wire.post("customers", owner, *move, body={"address": address}, key=key)

    def listed(owner: str) -> set[str]:
        return {found["customer_id"] for found in wire.get("customers", owner, "orders")["orders"]}

    def refused_rename() -> bool:
        rename = {"name": customer.name, "expected_name": f"not {customer.name}"}
        refused = _fails(
            lambda: wire.post("customers", customer_id, "profile", body=rename, key=f"{key}-3"), Refused
        )
        return refused and store.receipt(customer_id, f"{key}-3") is None

    # These go round the connector, which would hide what a careless store lets through.
    promises: Promises = {
        "A wrong key is refused": lambda: _fails(
            lambda: JsonApi("", url, "wrong").get("customers", customer_id), Unavailable
        ),
        "A customer is found by their address, in any letter case": lambda: (
            customer in store.customers_with_email(customer.email.upper())
        ),
        "A customer's list holds only their orders": lambda: (
            listed(customer_id) == {customer_id} and listed(other_id) <= {other_id}
        ),
        "Another customer's order is not found": lambda: (
            wire.get("customers", other_id, "orders", order.id) is None
        ),
        "Another customer's order cannot be changed": lambda: _fails(
            lambda: write(other_id, f"{key}-2"), Refused
        ),
        "A key that was never used has no receipt": lambda: store.receipt(customer_id, key) is None,
        "A repeated write gets the first one's answer": lambda: write() == write(),
        "A write can be looked up by its key": lambda: (
            wire.get("customers", customer_id, "receipts", key) == write()
        ),
        "Another customer's receipt is not found": lambda: store.receipt(other_id, key) is None,
        "A key is refused for another request": lambda: _fails(
            lambda: write(address=f"{order.address} "), OutcomeUnknown
        ),
        "A name that has changed is not overwritten, and leaves no receipt": refused_rename,
    }
    for promise, kept in (promises | _optional(store, customer, order, other_id)).items():
        try:
            yield promise, {True: "", False: "it is not so", None: None}[kept()]
        except (Unavailable, OutcomeUnknown, Refused) as error:
            yield promise, str(error)
        except (LookupError, TypeError):
            yield promise, "the answer has the wrong shape"


def _optional(store: StoreConnector, customer: Customer, order: Order, other_id: str) -> Promises:
    missing, nothing = cache(partial(store.missing_writes, NOBODY)), order.total * 0
    offered = {
        REPLACEMENTS: "reship_items" not in order.by_hand,
        CREDITS: "issue_credit" not in order.by_hand,
        UNSUBSCRIBE: customer.marketing is not None,
        CANCEL_RETURN: any(sent.cancellable for one in store.orders(customer.id) for sent in one.returns),
    }
    writes: dict[str, Callable[..., None]] = {
        REPLACEMENTS: partial(
            store.reship_items, order_id=order.id, items=[Items(line_id=NOBODY, quantity=1)]
        ),
        CREDITS: partial(store.issue_credit, order_id=order.id, amount=nothing, items=()),
        UNSUBSCRIBE: store.stop_marketing,
        CANCEL_RETURN: partial(store.cancel_return, order_id=order.id, return_id=NOBODY),
    }

    def refused(path: str, who: str, *codes: str) -> bool | None:
        if path in missing():
            if offered[path]:
                raise Unavailable(f"its records offer POST .../{path}, which it does not have")
            return None
        try:
            writes[path](who, key=(key := str(uuid4())))
        except Refused as refusal:
            return refusal.code in codes and store.receipt(who, key) is None
        return False

    def finds_products() -> bool | None:
        words = [word for line in order.lines for word in line.listed_as.split()]
        return None if store.products(words) is None else store.products([NOBODY]) == []

    return {
        "Another customer's order gets no replacement": partial(refused, REPLACEMENTS, other_id, "not_found"),
        "A line that was never bought is not replaced": partial(
            refused, REPLACEMENTS, customer.id, "invalid_items"
        ),
        "Another customer's order gets no credit": partial(refused, CREDITS, other_id, "not_found"),
        "Credit of nothing is refused": partial(refused, CREDITS, customer.id, "invalid_amount"),
        "Another customer's return cannot be called off": partial(
            refused, CANCEL_RETURN, other_id, "not_found"
        ),
        "A return that was never opened cannot be called off": partial(
            refused, CANCEL_RETURN, customer.id, "return_not_open", "not_found"
        ),
        "An unknown customer is not unsubscribed": partial(refused, UNSUBSCRIBE, NOBODY, "not_found"),
        "Products can be read, and are found only by their names": finds_products,
        "An unknown code has no discount": lambda: (
            None if (found := store.discounts(NOBODY)) is None else not found
        ),
    }


def _subjects(store: StoreConnector, customer_id: str, other_id: str) -> tuple[Customer, Order]:
    try:
        customer, other, orders = (
            store.customer(customer_id),
            store.customer(other_id),
            store.orders(customer_id),
        )
    except Unavailable as error:
        raise CaseworkError(f"{error}, so nothing could be tried.") from None
    if customer is None or other is None or customer == other:
        raise CaseworkError("Give the ids of two different customers that the store has.")
    for order in orders:
        if order.status == "processing" and order.address:
            return customer, order
    raise CaseworkError(f"{customer_id} needs an order that is still processing, with an address.")


def _fails(call: Callable[[], object], expected: type[Exception]) -> bool:
    try:
        call()
    except expected:
        return True
    return False
