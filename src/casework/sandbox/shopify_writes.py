"""Shopify's mutations. Each checks what Shopify checks, and no more."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from functools import partial
from typing import Any

from casework.contracts import clock
from casework.contracts.addresses import Address
from casework.contracts.money import Money
from casework.contracts.records import Items, Order, Return
from casework.sandbox import remedies, shopify_remedies
from casework.sandbox.books import Rejected, new_id
from casework.sandbox.orders import units, units_by_name
from casework.sandbox.shopify_app import Job
from casework.sandbox.shopify_objects import (
    RETURN_REASONS,
    SHOP_CURRENCY,
    Objects,
    gateway,
    gid,
    tail,
    variant_id,
)
from casework.sandbox.wire import Json
from casework.sandbox.world import Payment

JOB_TAKES = timedelta(seconds=2)


def _refused(message: str) -> Rejected:
    return Rejected(422, "invalid", message)


def _order(shop: Objects, id: str) -> Order:
    if (order := shop.find_order(id)) is None:
        raise _refused("Order does not exist")
    return order


def _key_in(note: str | None) -> str:
    return (note or "").rpartition(" ")[2]


def _pay(shop: Objects, payment: Payment, amount: str, note: str | None, key: str, **purpose: Any) -> str:
    minor = Money.from_major(Decimal(amount), payment.currency).amount
    refund = shop.books.refund(payment.id, minor, "pending", _key_in(note))
    details = {"refund": refund.id, "currency": payment.currency, "through": "shopify"}
    shop.books.record("refund_payment", payment.id, key or _key_in(note), minor, **details, **purpose)
    return refund.id


def _credit(shop: Objects, order: Order, way: Json, note: str | None, **purpose: Any) -> str:
    money = way["storeCreditRefund"]["amount"]
    amount = Money.from_major(Decimal(money["amount"]), money["currencyCode"])
    return remedies.credit(shop.books, order, amount, _key_in(note), **purpose)


def _check_refund(shop: Objects, order: Order, currency: str, items: Mapping[str, int]) -> None:
    if currency != order.total.currency:
        raise _refused("Currency must match the order's presentment currency")
    refunded = shop.refunded_units(order)
    bought = {line.id: line.quantity - refunded[line.id] for line in order.lines}
    if any(quantity > bought.get(line_id, 0) for line_id, quantity in items.items()):
        raise _refused("Quantity cannot refund more items than were purchased")


def create_refund(shop: Objects, key: str, input: Json) -> Json:
    order, refund_id = _order(shop, input["orderId"]), new_id("re")
    items = {tail(line["lineItemId"]): line["quantity"] for line in input.get("refundLineItems", ())}
    _check_refund(shop, order, input.get("currency", SHOP_CURRENCY), items)
    for wanted in input.get("transactions", ()):  # with none, a refund is recorded and nothing is paid
        payment = shop.find_payment(wanted["parentId"])
        if payment is None or (payment.order, gateway(payment)) != (order.id, wanted["gateway"]):
            raise _refused("Unable to find parent transaction")
        purpose = {"items": items, "shipping": input.get("shipping", {}).get("fullRefund", False)}
        refund_id = _pay(shop, payment, wanted["amount"], input.get("note"), key, **purpose)
    for way in input.get("refundMethods", ()):
        refund_id = _credit(shop, order, way, input.get("note"), items=items, shipping="shipping" in input)
    return {"refund": {"id": gid("Refund", refund_id)}}


def process_return(shop: Objects, key: str, input: Json) -> Json:
    """It has no idempotency key: while a line has units left, a repeat pays again."""
    if not (found := shop.find_return(input["returnId"])) or found[1]["status"] != "OPEN":
        raise _refused("Return status is invalid.")
    order, sent = found
    lines = {line["id"]: line for line in sent["returnLineItems"](250)["nodes"]}
    processed, items = {line["id"]: line["quantity"] for line in input["returnLineItems"]}, Counter[str]()
    for id, quantity in processed.items():
        if id not in lines or not 0 < quantity <= lines[id]["processableQuantity"]:
            raise _refused("Return line item has an invalid quantity")
        items[tail(lines[id]["fulfillmentLineItem"]["lineItem"]["id"])] += quantity
    refund = input["financialTransfer"]["issueRefund"]
    for way in refund.get("refundMethods", ()):
        _credit(shop, order, way, input.get("note"), items=dict(items), processed=processed)
        return {}
    (wanted,) = refund["orderTransactions"]
    money, payment = wanted["transactionAmount"], shop.find_payment(wanted["parentId"])
    _check_refund(shop, order, money["currencyCode"], items)
    if payment is None or payment.order != order.id:
        raise _refused("Unable to find parent transaction")
    shipping = input.get("refundShipping", {}).get("fullRefund", False)
    purpose = {"items": dict(items), "shipping": shipping, "processed": processed}
    purpose["released"] = input.get("exchangeLineItems", [])
    _pay(shop, payment, money["amount"], input.get("note"), key, **purpose)
    return {}


def close_return(shop: Objects, key: str, id: str) -> Json:
    if shop.find_return(id) is None:
        raise _refused("Return does not exist")
    shop.app.closed_returns.add(id)
    return {}


def cancel_return(shop: Objects, key: str, id: str) -> Json:
    if (found := shop.find_return(id)) is None:
        raise _refused("Return does not exist")
    order, name = found[0], found[1]["name"]
    others = tuple(sent for sent in order.returns if (sent.id, sent.status) != (name, "open"))
    if others == order.returns:
        raise _refused("Return is not cancelable")
    shop.books.orders[order.id] = order.model_copy(update={"returns": others})
    shop.books.record("cancel_return", order.id, "")
    return {}


def cancel_order(shop: Objects, key: str, **asked: Any) -> Json:
    order = _order(shop, asked["orderId"])
    if order.status == "cancelled":
        raise _refused("Cannot cancel an order that has already been canceled")
    id = gid("Job", new_id("job"))
    shop.app.jobs[id] = Job(partial(_cancel, shop, order.id, asked), clock.now() + JOB_TAKES)
    return {"job": {"id": id, "done": False}}


def _cancel(shop: Objects, order_id: str, asked: Json) -> None:
    books, note = shop.books, asked.get("staffNote")
    if books.orders[order_id].status != "processing":
        return
    books.orders[order_id] = books.orders[order_id].model_copy(update={"status": "cancelled"})
    books.record("cancel_order", order_id, _key_in(note), note=note)
    for payment in [payment for payment in books.payments.values() if payment.order == order_id]:
        if payment.status == "authorised":
            books.payments[payment.id] = payment.model_copy(update={"status": "voided"})
        elif payment.status == "captured" and asked.get("refundMethod", {}).get(
            "originalPaymentMethodsRefund"
        ):
            books.record("refund_payment", payment.id, "", books.refund(payment.id, None, "pending").amount)


def update_order(shop: Objects, key: str, input: Json) -> Json:
    order, new = _order(shop, input["id"]), input["shippingAddress"]
    parts = ("countryCode", "address1", "address2", "city", "provinceCode", "zip")
    name = f"{new.get('firstName') or ''} {new.get('lastName') or ''}".strip()
    address = replace(
        Address(*(new.get(part) or "" for part in parts)),
        recipient="" if name == shop.books.customers[order.customer_id].name else name,
        company=new.get("company") or "",
    )
    shop.books.orders[order.id] = order.model_copy(
        update={"address": str(address), "country": address.country}
    )
    details = {"address": str(address), "sent": new, "metafields": input.get("metafields", [])}
    shop.books.record("change_address", order.id, "", **details)
    return {}


def create_return(shop: Objects, key: str, returnInput: Json) -> Json:
    order, lines = _order(shop, returnInput["orderId"]), returnInput["returnLineItems"]
    items = tuple(
        Items(line_id=line["fulfillmentLineItemId"].rpartition(".")[2], quantity=line["quantity"])
        for line in lines
    )
    reasons = {gid("ReturnReasonDefinition", handle) for handle in RETURN_REASONS}
    if not all(line.get("returnReasonDefinitionId") in reasons for line in lines):
        raise _refused("Return line items Either return reason or return reason definition must be provided")
    kept = units(shipment.items for shipment in order.shipments) - units(r.items for r in order.returns)
    if not items or not units([items]) <= kept:
        raise _refused("Return line item has an invalid quantity")
    cancelled = sum((write.tool, write.target) == ("cancel_return", order.id) for write in shop.books.writes)
    wanted = {line["variantId"] for line in returnInput.get("exchangeLineItems", ())}
    options = [v.option for i in order.lines for v in i.variants if variant_id(i, v.option) in wanted]
    name = f"{order.id}-R{len(order.returns) + cancelled + 1}"
    opened = Return(id=name, kind="exchange" if wanted else "return", items=items)
    shop.books.orders[order.id] = order.model_copy(update={"returns": (*order.returns, opened)})
    details: Json = {"lines": lines, "units": units_by_name(order, items), "option": "".join(options[:1])}
    shop.books.record(f"create_{opened.kind}", order.id, "", reference=opened.id, **details)
    return {}


def update_customer(shop: Objects, key: str, input: Json) -> Json:
    if (customer := shop.find_customer(input["id"])) is None:
        raise _refused("Customer does not exist")
    name = f"{input['firstName']} {input['lastName']}".strip()
    shop.books.customers[customer.id] = customer.model_copy(update={"name": name})
    shop.books.record("update_profile", customer.id, "", name=name, metafields=input.get("metafields", []))
    return {}


def update_consent(shop: Objects, key: str, input: Json) -> Json:
    if (customer := shop.find_customer(input["customerId"])) is None:
        raise _refused("Customer does not exist")
    marketing = input["emailMarketingConsent"]["marketingState"] != "UNSUBSCRIBED"
    shop.books.customers[customer.id] = customer.model_copy(update={"marketing": marketing})
    shop.books.record("stop_marketing", customer.id, "")
    return {}


def set_metafields(shop: Objects, key: str, metafields: list[Json]) -> Json:
    shop.app.metafields += metafields
    return {}


def subscribe(shop: Objects, key: str, topic: str, webhookSubscription: Json) -> Json:
    shop.app.webhooks.append({"topic": topic, "uri": webhookSubscription["uri"]})
    return {}


# By field: the call that faults name it by, the scope that it needs, and what it does.
MUTATIONS: dict[str, tuple[str, str, Any]] = {
    **shopify_remedies.MUTATIONS,
    "refundCreate": ("refund", "write_orders", create_refund),
    "orderCancel": ("cancel_order", "write_orders", cancel_order),
    "orderUpdate": ("change_address", "write_orders", update_order),
    "returnCreate": ("create_return", "write_returns", create_return),
    "returnProcess": ("refund", "write_returns", process_return),
    "returnCancel": ("cancel_return", "write_returns", cancel_return),
    "returnClose": ("close_return", "write_returns", close_return),
    "customerUpdate": ("update_profile", "write_customers", update_customer),
    "customerEmailMarketingConsentUpdate": ("stop_marketing", "write_customers", update_consent),
    "metafieldsSet": ("mark", "write_orders", set_metafields),
    "webhookSubscriptionCreate": ("subscribe", "write_orders", subscribe),
}
