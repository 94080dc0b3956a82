"""Customers and orders from any business that offers the Store API."""

import hmac
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Annotated, Any, TypeVar
from uuid import uuid4

from pydantic import BaseModel, Field, ValidationError

from casework.connectors.json_api import JsonApi, NoSuchPath
from casework.contracts.goods import Discount, Product
from casework.contracts.money import Money
from casework.contracts.ports import BadSignature, OutcomeUnknown, ProviderEvent, Unavailable
from casework.contracts.records import Customer, Incident, ItemChange, Items, Order, Receipt

Shape = TypeVar("Shape", bound=BaseModel)

SIGNATURE = "casework-signature"


class _Customers(BaseModel):
    customers: list[Customer]


class _Orders(BaseModel):
    orders: list[Order]


class _Incidents(BaseModel):
    incidents: list[Incident]


# A store offers each of these optional writes by listing what it made on its orders, even if that is nothing.
OPTIONAL_WRITES = {"reship_items": "replacements", "issue_credit": "credits"}
REPLACEMENTS, CREDITS = "orders/{order}/replacements", "orders/{order}/credits"
UNSUBSCRIBE, CANCEL_RETURN = "unsubscribe", "orders/{order}/returns/{return}/cancel"
OPTIONAL_PATHS = (REPLACEMENTS, CREDITS, UNSUBSCRIBE, CANCEL_RETURN)


def _as_offered(order: Order) -> Order:
    lacking = (tool for tool, listing in OPTIONAL_WRITES.items() if listing not in order.model_fields_set)
    return order.model_copy(update={"by_hand": (*order.by_hand, *lacking)})


class _Products(BaseModel):
    products: list[Product]


class _Discounts(BaseModel):
    discounts: list[Discount]


_Id = Annotated[str, Field(pattern=r"^[^\x00]{1,200}$")]


class ReturnNews(BaseModel):
    id: _Id
    order_id: _Id


class StoreConnector:
    def __init__(self, base_url: str, api_key: str) -> None:
        self._api = JsonApi("The store", base_url, api_key)
        self._signing_key = api_key.encode()

    def customer(self, customer_id: str) -> Customer | None:
        customer = self._read(Customer, "customers", customer_id)
        return customer if customer and customer.id == customer_id else None

    def customers_with_email(self, email: str) -> list[Customer]:
        found = self._read(_Customers, "customers", email=email)
        return [c for c in found.customers if c.email.casefold() == email.casefold()] if found else []

    def update_profile(self, customer_id: str, *, name: str, expected_name: str, key: str) -> None:
        self._write(key, {"name": name, "expected_name": expected_name}, customer_id, "profile")

    def stop_marketing(self, customer_id: str, *, key: str) -> None:
        self._write(key, {}, customer_id, "unsubscribe")

    def orders(self, customer_id: str) -> list[Order]:
        found = self._read(_Orders, "customers", customer_id, "orders")
        own = (
            [_as_offered(order) for order in found.orders if order.customer_id == customer_id]
            if found
            else []
        )
        return sorted(own, key=lambda order: order.placed_at, reverse=True)[:50]

    def order(self, customer_id: str, order_id: str) -> Order | None:
        order = self._read(Order, "customers", customer_id, "orders", order_id)
        return _as_offered(order) if order and order.customer_id == customer_id else None

    def incidents(self) -> list[Incident]:
        found = self._read(_Incidents, "incidents")
        return found.incidents if found else []

    def products(self, words: Sequence[str]) -> list[Product] | None:
        found = self._optional(_Products, "products", search=" ".join(words))
        return found.products if found else None

    def discounts(self, code: str) -> list[Discount] | None:
        found = self._optional(_Discounts, "discounts", code=code)
        return found.discounts if found else None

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
        self,
        customer_id: str,
        order_id: str,
        *,
        items: Sequence[Items],
        wanted: str,
        key: str,
        due: Money | None = None,
    ) -> None:
        body = {"items": [some.model_dump() for some in items], "wanted": wanted}
        self._write(
            key, body | ({"due": asdict(due)} if due else {}), customer_id, "orders", order_id, "exchanges"
        )

    def reship_items(self, customer_id: str, order_id: str, *, items: Sequence[Items], key: str) -> None:
        body = {"items": [some.model_dump() for some in items]}
        self._write(key, body, customer_id, "orders", order_id, "replacements")

    def issue_credit(
        self,
        customer_id: str,
        order_id: str,
        *,
        amount: Money,
        items: Sequence[Items],
        key: str,
        basis: str = "request",
    ) -> None:
        body = {"amount": asdict(amount), "items": [some.model_dump() for some in items]}
        self._write(key, body, customer_id, "orders", order_id, "credits")

    def cancel_return(self, customer_id: str, order_id: str, *, return_id: str, key: str) -> None:
        self._write(key, {}, customer_id, "orders", order_id, "returns", return_id, "cancel")

    def receipt(self, customer_id: str, key: str) -> Receipt | None:
        return self._read(Receipt, "customers", customer_id, "receipts", key)

    def missing_writes(self, nobody: str) -> list[str]:
        """Of the optional ones. `nobody` is the id of no record, so that each can only be refused."""
        return [
            path
            for path in OPTIONAL_PATHS
            if not self._api.takes(
                "customers", nobody, *re.sub(r"{\w+}", nobody, path).split("/"), key=str(uuid4())
            )
        ]

    def verify_webhook(self, body: bytes, headers: Mapping[str, str]) -> ProviderEvent:
        """The signature holds no time: a replay has the same id, and so is only a repeat."""
        signature = hmac.digest(self._signing_key, body, "sha256").hex().encode()
        if not hmac.compare_digest(signature, headers.get(SIGNATURE, "").lower().encode(errors="replace")):
            raise BadSignature("The webhook is not signed by the store")
        try:
            news = ReturnNews.model_validate_json(body)
        except ValidationError:
            raise BadSignature("The webhook is not an event") from None
        return ProviderEvent(id=f"store_{news.id}", kind="return", order_id=news.order_id)

    def _optional(self, shape: type[Shape], path: str, **query: str) -> Shape | None:
        try:
            return self._read(shape, path, **query)
        except NoSuchPath:
            return None

    def _read(self, shape: type[Shape], *path: str, **query: str) -> Shape | None:
        body = self._api.get(*path, **query)
        try:
            return None if body is None else shape.model_validate(body)
        except ValidationError as error:
            where = ".".join(map(str, error.errors()[0]["loc"])) or "the top"
            raise Unavailable(f"The store's answer is malformed at {where}") from None

    def _write(self, key: str, body: dict[str, Any], *path: str) -> None:
        try:
            Receipt.model_validate(self._api.post("customers", *path, body=body, key=key))
        except ValidationError:
            raise OutcomeUnknown("The store's answer is not a receipt") from None
