"""Whether a store keeps the promises that Casework relies on. A write sets a value to what it already is."""

from collections.abc import Callable, Iterator
from uuid import uuid4

from casework.connectors.json_api import JsonApi
from casework.connectors.store import StoreConnector
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable
from casework.contracts.records import Customer, Order


def run(url: str, api_key: str, customer_id: str, other_id: str) -> Iterator[tuple[str, str]]:
    """Each promise, with what is wrong, or "" where it is kept."""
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
    promises: dict[str, Callable[[], bool]] = {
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
    for promise, kept in promises.items():
        try:
            yield promise, "" if kept() else "it is not so"
        except (Unavailable, OutcomeUnknown, Refused) as error:
            yield promise, str(error)
        except (LookupError, TypeError):
            yield promise, "the answer has the wrong shape"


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
