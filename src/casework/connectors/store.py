"""Customers and orders from any business that offers the Store API."""

from collections.abc import Sequence
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from casework.connectors import transport
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable
from casework.contracts.records import Customer, Incident, ItemChange, Items, Order, Receipt

Shape = TypeVar("Shape", bound=BaseModel)
_NO_ANSWER = (httpx.HTTPError, httpx.InvalidURL, UnicodeError)


class _Customers(BaseModel):
    customers: list[Customer]


class _Orders(BaseModel):
    orders: list[Order]


class _Incidents(BaseModel):
    incidents: list[Incident]


class StoreConnector:
    def __init__(self, base_url: str, api_key: str) -> None:
        self._base_url = base_url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {api_key}"}
        self._client = transport.client()

    def customer(self, customer_id: str) -> Customer | None:
        customer = self._read(Customer, "customers", customer_id)
        return customer if customer and customer.id == customer_id else None

    def customers_with_email(self, email: str) -> list[Customer]:
        found = self._read(_Customers, "customers", email=email)
        return [c for c in found.customers if c.email.casefold() == email.casefold()] if found else []

    def update_profile(self, customer_id: str, *, name: str, expected_name: str, key: str) -> None:
        self._write(key, {"name": name, "expected_name": expected_name}, customer_id, "profile")

    def orders(self, customer_id: str) -> list[Order]:
        found = self._read(_Orders, "customers", customer_id, "orders")
        own = [order for order in found.orders if order.customer_id == customer_id] if found else []
        return sorted(own, key=lambda order: order.placed_at, reverse=True)[:50]

    def order(self, customer_id: str, order_id: str) -> Order | None:
        order = self._read(Order, "customers", customer_id, "orders", order_id)
        return order if order and order.customer_id == customer_id else None

    def incidents(self) -> list[Incident]:
        found = self._read(_Incidents, "incidents")
        return found.incidents if found else []

    def cancel_order(self, customer_id: str, order_id: str, *, key: str) -> None:
        self._write(key, {}, customer_id, "orders", order_id, "cancel")

    def change_address(self, customer_id: str, order_id: str, *, address: str, key: str) -> None:
        self._write(key, {"address": address}, customer_id, "orders", order_id, "address")

    def change_items(
        self, customer_id: str, order_id: str, *, changes: Sequence[ItemChange], key: str
    ) -> None:
        body = {"changes": [change.model_dump() for change in changes]}
        self._write(key, body, customer_id, "orders", order_id, "items")

    def create_return(self, customer_id: str, order_id: str, *, items: Sequence[Items], key: str) -> None:
        body = {"items": [some.model_dump() for some in items]}
        self._write(key, body, customer_id, "orders", order_id, "returns")

    def create_exchange(
        self, customer_id: str, order_id: str, *, items: Sequence[Items], wanted: str, key: str
    ) -> None:
        body = {"items": [some.model_dump() for some in items], "wanted": wanted}
        self._write(key, body, customer_id, "orders", order_id, "exchanges")

    def receipt(self, customer_id: str, key: str) -> Receipt | None:
        return self._read(Receipt, "customers", customer_id, "receipts", key)

    def _url(self, *segments: str) -> str:
        # Left as they are, "." and ".." would climb the path.
        escaped = (s.replace(".", "%2E") if s in (".", "..") else quote(s, safe="") for s in segments)
        return "/".join((self._base_url, *escaped))

    def _read(self, shape: type[Shape], *segments: str, **query: str) -> Shape | None:
        if not all(segments):
            return None
        try:
            response = self._client.get(self._url(*segments), params=query, headers=self._headers)
        except _NO_ANSWER as error:
            raise Unavailable(f"The store gave no answer ({type(error).__name__})") from None
        # A bare 404 may come from a wrong address or a proxy, and then says nothing about the record.
        if response.status_code == 404 and _error_code(response) == "not_found":
            return None
        if response.status_code != 200:
            raise Unavailable(f"The store answered {response.status_code}")
        try:
            record = shape.model_validate_json(response.content)
        except ValidationError as error:
            where = ".".join(map(str, error.errors()[0]["loc"])) or "the top"
            raise Unavailable(f"The store's answer is malformed at {where}") from None
        return record

    def _write(self, key: str, body: dict[str, Any], *segments: str) -> None:
        if not all(segments):
            raise Refused("not_found")
        headers = self._headers | {"Idempotency-Key": key}
        try:
            response = self._client.post(self._url("customers", *segments), json=body, headers=headers)
        except _NO_ANSWER as error:
            raise OutcomeUnknown(f"The store gave no answer ({type(error).__name__})") from None
        if not response.is_success:
            raise transport.failed_write("The store", response.status_code, _error_code(response))
        try:
            Receipt.model_validate_json(response.content)
        except ValidationError:
            raise OutcomeUnknown("The store's answer is not a receipt") from None


def _error_code(response: httpx.Response) -> object:
    try:
        return response.json()["error"]["code"]
    except (ValueError, LookupError, TypeError):
        return None
