"""Shopify's mutations. Each checks what Shopify checks, and no more."""

from datetime import timedelta
from decimal import Decimal
from functools import partial
from typing import Any

from casework.contracts import clock
from casework.contracts.addresses import Address
from casework.contracts.money import Money
from casework.contracts.records import Items, Order, Return
from casework.sandbox.books import Rejected, new_id
from casework.sandbox.orders import units, units_by_name
from casework.sandbox.shopify_app import Job
from casework.sandbox.shopify_objects import SHOP_CURRENCY, Objects, gateway, gid, tail
from casework.sandbox.wire import Json

JOB_TAKES = timedelta(seconds=2)


def _refused(message: str) -> Rejected:
    return Rejected(422, "invalid", message)


def _order(shop: Objects, id: str) -> Order:
    if (order := shop.find_order(id)) is None:
        raise _refused("Order does not exist")
    return order


def _key_in(note: str | None) -> str:
    return (note or "").rpartition(" ")[2]


def create_refund(shop: Objects, key: str, input: Json) -> Json:
    order, refund = _order(shop, input["orderId"]), None
    if input.get("currency", SHOP_CURRENCY) != order.total.currency:
        raise _refused("Currency must match the order's presentment currency")
    refunded = shop.refunded_units(order)
    bought = {line.id: line.quantity - refunded[line.id] for line in order.lines}
    items = {tail(line["lineItemId"]): line["quantity"] for line in input.get("refundLineItems", ())}
    if any(quantity > bought.get(line_id, 0) for line_id, quantity in items.items()):
        raise _refused("Quantity cannot refund more items than were purchased")
    for wanted in input.get("transactions", ()):  # with none, a refund is recorded and nothing is paid
        payment = shop.find_payment(wanted["parentId"])
        if payment is None or (payment.order, gateway(payment)) != (order.id, wanted["gateway"]):
            raise _refused("Unable to find parent transaction")
        amount = Money.from_major(Decimal(wanted["amount"]), payment.currency).amount
        refund = shop.books.refund(payment.id, amount, "pending", _key_in(input.get("note")))
        details = {"refund": refund.id, "currency": payment.currency, "items": items, "through": "shopify"}
        shop.books.record("refund_payment", payment.id, key, amount, **details)
    return {"refund": {"id": gid("Refund", refund.id if refund else new_id("re"))}}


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
    address = Address(
        *(new.get(part) or "" for part in parts),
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
    kept = units(shipment.items for shipment in order.shipments) - units(r.items for r in order.returns)
    if not items or not units([items]) <= kept:
        raise _refused("Return line item has an invalid quantity")
    opened = Return(id=f"{order.id}-R{len(order.returns) + 1}", kind="return", items=items)
    shop.books.orders[order.id] = order.model_copy(update={"returns": (*order.returns, opened)})
    shop.books.record(
        "create_return", order.id, "", reference=opened.id, lines=lines, units=units_by_name(order, items)
    )
    return {}


def update_customer(shop: Objects, key: str, input: Json) -> Json:
    if (customer := shop.find_customer(input["id"])) is None:
        raise _refused("Customer does not exist")
    name = f"{input['firstName']} {input['lastName']}".strip()
    shop.books.customers[customer.id] = customer.model_copy(update={"name": name})
    shop.books.record("update_profile", customer.id, "", name=name, metafields=input.get("metafields", []))
    return {}


def set_metafields(shop: Objects, key: str, metafields: list[Json]) -> Json:
    shop.app.metafields += metafields
    return {}


def subscribe(shop: Objects, key: str, topic: str, webhookSubscription: Json) -> Json:
    shop.app.webhooks.append({"topic": topic, "uri": webhookSubscription["uri"]})
    return {}


# By field: the call that faults name it by, the scope that it needs, and what it does.
MUTATIONS: dict[str, tuple[str, str, Any]] = {
    "refundCreate": ("refund", "write_orders", create_refund),
    "orderCancel": ("cancel_order", "write_orders", cancel_order),
    "orderUpdate": ("change_address", "write_orders", update_order),
    "returnCreate": ("create_return", "write_returns", create_return),
    "customerUpdate": ("update_profile", "write_customers", update_customer),
    "metafieldsSet": ("mark", "write_orders", set_metafields),
    "webhookSubscriptionCreate": ("subscribe", "write_orders", subscribe),
}
