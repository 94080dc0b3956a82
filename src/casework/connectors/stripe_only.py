"""For a business with no store: its customers are Stripe's, and it has no orders."""

from collections.abc import Sequence
from typing import Any, NoReturn

import stripe

from casework.connectors.stripe import StripeConnector
from casework.connectors.stripe_calls import reading, writing
from casework.connectors.stripe_records import OPERATION_KEY, field
from casework.contracts.ports import Refused
from casework.contracts.records import Customer, Incident, Order, Receipt


class StripeOnly:
    def __init__(self, connector: StripeConnector) -> None:
        self._customers = connector.api.customers

    def _retrieve(self, customer_id: str) -> stripe.Customer | None:
        try:
            found = self._customers.retrieve(customer_id) if customer_id.strip(".") else None
        except stripe.InvalidRequestError as error:
            if error.code != "resource_missing":
                raise
            return None
        return None if field(found, "deleted") else found

    def customer(self, customer_id: str) -> Customer | None:
        with reading():
            found = self._retrieve(customer_id)
            return _customer(found) if found else None

    def customers_with_email(self, email: str) -> list[Customer]:
        """Stripe's filter minds letter case, so the address is tried as typed and in lower case."""
        with reading():
            pages = [
                self._customers.list({"email": form, "limit": 100}) for form in {email, email.lower()} if form
            ]
            return [_customer(found) for page in pages for found in page.auto_paging_iter()]

    def update_profile(self, customer_id: str, *, name: str, expected_name: str, key: str) -> None:
        with writing():
            found = self._retrieve(customer_id)
            if found is None or (found.name or "") not in (expected_name, name):
                raise Refused("name_changed")
            change: Any = {"name": name, "metadata": {OPERATION_KEY: key}}
            self._customers.update(customer_id, change, {"idempotency_key": key})

    def receipt(self, customer_id: str, key: str) -> Receipt | None:
        with reading():
            marked = field(self._retrieve(customer_id), "metadata", OPERATION_KEY) == key
            return Receipt(reference=customer_id) if marked else None

    def orders(self, customer_id: str) -> list[Order]:
        return []

    def order(self, customer_id: str, order_id: str) -> None:
        return None

    def incidents(self) -> list[Incident]:
        return []

    def products(self, words: Sequence[str]) -> None:
        return None

    def discounts(self, code: str) -> None:
        return None

    def _no_store(self, *arguments: object, **named: object) -> NoReturn:
        raise Refused("no_store")

    cancel_return = _no_store
    cancel_order = change_address = change_items = create_return = create_exchange = _no_store
    reship_items = issue_credit = _no_store
    stop_marketing = _no_store


def _customer(found: stripe.Customer) -> Customer:
    tags = (field(found, "metadata", "tags") or "").split(",")
    return Customer(
        id=found.id,
        name=found.name or "",
        email=found.email or "",
        region=field(found, "metadata", "region") or "",
        tier=field(found, "metadata", "tier") or "",
        tags=tuple(tag.strip() for tag in tags if tag.strip()),
    )
