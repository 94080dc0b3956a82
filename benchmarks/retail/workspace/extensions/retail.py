"""The seven writes. A check settles whose record it is and that the call makes sense; the rules decide."""

from datetime import timedelta
from typing import Any

from casework import sdk

Json = dict[str, Any]


@sdk.read()
def retail_profile(systems: sdk.Systems, customer_id: str) -> Json | None:
    return systems.apis["retail"].get("users", customer_id)


@sdk.read()
def retail_order(systems: sdk.Systems, customer_id: str, order_id: str) -> Json | None:
    return systems.apis["retail"].get("orders", order_id)


@sdk.read()
def retail_variants(systems: sdk.Systems, customer_id: str, product_id: str) -> Json:
    product = systems.apis["retail"].get("products", product_id)
    return product["variants"] if product else {}


@sdk.read()
def retail_write(systems: sdk.Systems, customer_id: str, key: str) -> Json | None:
    return systems.apis["retail"].get("writes", key)


class OrderFacts(sdk.Facts):
    status: str


class CancelFacts(OrderFacts):
    reason: str


class PaymentFacts(OrderFacts):
    method_on_profile: bool
    method_paid_for_order: bool
    gift_card: bool
    balance: sdk.Money
    to_pay: sdk.Money  # negative when money goes back


class SwapFacts(PaymentFacts):
    other_variants: bool  # each new item is of its old item's product, and is not that item
    in_stock: bool


def declare(name: str, facts: type[sdk.Facts]) -> sdk.Contract:
    return sdk.Contract(
        name=name, version=1, owner="Retail", facts=facts, confirm=True, deduplicates_for=timedelta()
    )


def usd(dollars: float) -> sdk.Money:
    return sdk.Money(round(dollars * 100), "USD")


def total(items: list[Json]) -> sdk.Money:
    return sdk.Money.sum((usd(item["price"]) for item in items), "USD")


def pick(order: Json, item_ids: tuple[str, ...]) -> list[Json]:
    """An id may be named as many times as the order holds it."""
    left, picked = list(order["items"]), []
    for item_id in item_ids:
        if item := next((item for item in left if item["item_id"] == item_id), None):
            left.remove(item)
            picked.append(item)
    if not picked or len(picked) < len(item_ids):
        raise sdk.Blocked("bad_items")
    return picked


class RetailWrite(sdk.Tool):
    def describe(self) -> str:
        return f"{self.contract.name.replace('_', ' ').capitalize()}: {self}"

    def send(self, systems: sdk.Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.apis["retail"].post(self.contract.name, body=self.model_dump(mode="json"), key=key)

    def look_up(self, records: sdk.Records, key: str) -> sdk.Outcome | None:
        return sdk.Outcome(status="succeeded", reference=key) if records.read(retail_write, key) else None


class OrderWrite(RetailWrite):
    order_id: str

    @property
    def subject(self) -> str:
        return self.order_id

    def own_order(self, records: sdk.Records) -> Json:
        order = records.read(retail_order, self.order_id)
        if order is None or order["user_id"] != records.customer().id:
            raise sdk.Blocked("not_found")
        return order


class PaidWrite(OrderWrite):
    payment_method_id: str

    def paying(self, records: sdk.Records, order: Json, to_pay: sdk.Money) -> PaymentFacts:
        profile = records.read(retail_profile)
        method = profile["payment_methods"].get(self.payment_method_id, {}) if profile else {}
        kept = sum(
            usd(entry["amount"]).amount * (1 if entry["transaction_type"] == "payment" else -1)
            for entry in order["payment_history"]
            if entry["payment_method_id"] == self.payment_method_id
        )
        return PaymentFacts(
            status=order["status"],
            method_on_profile=bool(method),
            method_paid_for_order=kept > 0,
            gift_card=method.get("source") == "gift_card",
            balance=usd(method.get("balance", 0)),
            to_pay=to_pay,
        )


class Swap(PaidWrite):
    item_ids: tuple[str, ...]
    new_item_ids: tuple[str, ...]

    def check(self, situation: sdk.Situation) -> SwapFacts:
        records = situation.records
        order = self.own_order(records)
        old = pick(order, self.item_ids)
        if len(old) != len(self.new_item_ids):
            raise sdk.Blocked("bad_items")
        new = [
            variant
            for item, new_id in zip(old, self.new_item_ids, strict=True)
            if new_id != item["item_id"]
            and (variant := records.read(retail_variants, item["product_id"]).get(new_id))
        ]
        return SwapFacts(
            **dict(self.paying(records, order, total(new) - total(old))),
            other_variants=len(new) == len(old),
            in_stock=all(variant["available"] for variant in new),
        )


class Address(sdk.Record):
    address1: str
    address2: str
    city: str
    state: str
    country: str
    zip: str

    def check_address(self) -> None:
        if not all(part.strip() for part in (self.address1, self.city, self.state, self.country, self.zip)):
            raise sdk.Blocked("bad_address")


class CancelOrder(OrderWrite):
    contract = declare("cancel_pending_order", CancelFacts)
    reason: str

    def check(self, situation: sdk.Situation) -> CancelFacts:
        return CancelFacts(status=self.own_order(situation.records)["status"], reason=self.reason)


class ChangeOrderAddress(OrderWrite, Address):
    contract = declare("modify_pending_order_address", OrderFacts)

    def check(self, situation: sdk.Situation) -> OrderFacts:
        self.check_address()
        return OrderFacts(status=self.own_order(situation.records)["status"])


class ChangePayment(PaidWrite):
    contract = declare("modify_pending_order_payment", PaymentFacts)

    def check(self, situation: sdk.Situation) -> PaymentFacts:
        order = self.own_order(situation.records)
        return self.paying(situation.records, order, total(order["items"]))


class ChangeItems(Swap):
    contract = declare("modify_pending_order_items", SwapFacts)


class ExchangeItems(Swap):
    contract = declare("exchange_delivered_order_items", SwapFacts)


class ReturnItems(PaidWrite):
    contract = declare("return_delivered_order_items", PaymentFacts)
    item_ids: tuple[str, ...]

    def check(self, situation: sdk.Situation) -> PaymentFacts:
        order = self.own_order(situation.records)
        return self.paying(situation.records, order, total(pick(order, self.item_ids)) * -1)


class ChangeDefaultAddress(RetailWrite, Address):
    contract = declare("modify_user_address", sdk.Facts)
    user_id: str

    @property
    def subject(self) -> str:
        return self.user_id

    def check(self, situation: sdk.Situation) -> sdk.Facts:
        if self.user_id != situation.records.customer().id:
            raise sdk.Blocked("not_found")
        self.check_address()
        return sdk.Facts()
