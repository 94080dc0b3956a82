"""Shopify's draft orders and order edits. Neither has an idempotency key."""

from typing import Any

from casework.contracts.records import ItemChange, Items, Order
from casework.sandbox import remedies, store_api
from casework.sandbox.books import Rejected, new_id
from casework.sandbox.shopify_objects import Objects, bag, gid, tail, variant_id
from casework.sandbox.wire import Json


def create_draft(shop: Objects, key: str, input: Json) -> Json:
    """Shopify does not link it to the order that it replaces. The books do, by its note."""
    name, _, note = input["note"].removeprefix("Replacement for ").rpartition(". ")
    order, id = shop.books.orders[name], gid("DraftOrder", new_id("draft"))
    lines = {variant_id(line, line.option): line for line in order.lines}
    units = {lines[line["variantId"]].id: line["quantity"] for line in input["lineItems"]}
    free = input.get("appliedDiscount", {}).get("value") == 100
    shop.app.drafts[id] = {"of": name, "units": units, "key": note.rpartition(" ")[2], "order": None}
    return {"draftOrder": {"id": id, "totalPriceSet": bag(order.cost(units) * (not free))}}


def complete_draft(shop: Objects, key: str, id: str) -> Json:
    draft = shop.app.drafts[id]
    if draft["order"]:
        raise Rejected(422, "invalid", "This order has been paid")
    items = [Items(line_id=line_id, quantity=count) for line_id, count in draft["units"].items()]
    draft["order"] = {
        "name": remedies.reship(shop.books, shop.books.orders[draft["of"]], items, draft["key"])
    }
    return {"draftOrder": draft}


def _calculated(shop: Objects, id: str) -> Json:
    order, changes = shop.app.edits[id]
    total = order.total + order.price_change(list(changes.values()))
    return {"calculatedOrder": {"id": id, "totalPriceSet": bag(total)}}


def begin_edit(shop: Objects, key: str, id: str) -> Json:
    order: Order | None = shop.find_order(id)
    if order is None or order.status != "processing":
        raise Rejected(422, "invalid", "The order cannot be edited")
    shop.app.edits[edit := gid("CalculatedOrder", new_id("edit"))] = (order, {})
    return _calculated(shop, edit)


def set_quantity(shop: Objects, key: str, id: str, lineItemId: str, quantity: int, restock: bool) -> Json:
    shop.app.edits[id][1][tail(lineItemId)] = ItemChange(line_id=tail(lineItemId), quantity=quantity)
    return _calculated(shop, id)


def add_variant(shop: Objects, key: str, id: str, variantId: str, quantity: int, **_: Any) -> Json:
    """The books keep it on the line of its product that the edit has just emptied."""
    order, changes = shop.app.edits[id]
    line = next(line for line in order.lines if line.id == next(reversed(changes)))
    (option,) = (v.option for v in line.variants if variant_id(line, v.option) == variantId)
    changes[line.id] = ItemChange(line_id=line.id, quantity=quantity, option=option)
    return _calculated(shop, id)


def commit_edit(shop: Objects, key: str, id: str, staffNote: str, notifyCustomer: bool) -> Json:
    order, changes = shop.app.edits.pop(id)
    store_api.edit(shop.books, order, list(changes.values()), staffNote.rpartition(" ")[2])
    return {}


MUTATIONS: dict[str, tuple[str, str, Any]] = {
    "draftOrderCreate": ("mark", "write_draft_orders", create_draft),
    "draftOrderComplete": ("reship_items", "write_draft_orders", complete_draft),
    "orderEditBegin": ("mark", "write_order_edits", begin_edit),
    "orderEditSetQuantity": ("mark", "write_order_edits", set_quantity),
    "orderEditAddVariant": ("mark", "write_order_edits", add_variant),
    "orderEditCommit": ("change_items", "write_order_edits", commit_edit),
}
