"""Replacements, store credit and edits. Each first writes on the order how its effect can be recognised."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from casework.connectors.shopify import queries, records, refunding
from casework.connectors.shopify.admin import Admin, Json, raise_if_broken
from casework.connectors.shopify.marks import mark
from casework.contracts import clock
from casework.contracts.money import Money
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable
from casework.contracts.records import ItemChange, Items, Order, Replacement

# For each optional tool: what it is for, and the scopes without which it goes to a person.
SCOPES = {
    "reship_items": ("send replacements", ("write_draft_orders", "read_products")),
    "issue_credit": ("give store credit", ("write_store_credit_account_transactions",)),
    "change_items": ("change an order's items", ("write_order_edits", "read_products")),
    "create_exchange": ("open exchanges", ("read_products",)),
}


def by_hand(admin: Admin, node: Json) -> list[str]:
    unfit = {"issue_credit": not node["customer"], "reship_items": not node["shippingAddress"]}
    return [
        tool for tool, (_, scopes) in SCOPES.items() if unfit.get(tool) or not all(map(admin.may, scopes))
    ]


def sign(key: str) -> str:
    return mark(f"{key}_sign")


def effect(admin: Admin, node: Json) -> str:
    """The reference of the write whose `sign` this order holds, if it has taken effect."""
    match json.loads(node["sign"]["value"]) if node["sign"] else None:
        case {"draft": draft_id}:
            draft = admin.ask(queries.DRAFT, id=draft_id)["draftOrder"]
            return str(draft["order"]["name"]) if draft and draft["order"] else ""
        case {"note": note}:
            refunds = admin.ask(queries.ORDER_NOTES, id=node["id"])["order"]["refunds"]
            return str(node["name"]) if {"note": note} in refunds else ""
        case {"units": units}:
            return str(node["name"]) if _units(_lines(admin, node)) == units else ""
    return ""


def _made(admin: Admin, node: Json, key: str, *, has_key: bool = False) -> bool:
    """What was signed for may have been sent, so without an idempotency key it is never sent again."""
    signed = admin.ask(queries.ORDER_MARKS, id=node["id"], mark=sign(key))["order"]["mark"]
    if effect(admin, node | {"sign": signed}):
        return True
    if signed and not has_key:
        raise OutcomeUnknown("Shopify was asked once, and does not show the effect")
    return False


def _note(admin: Admin, node: Json, name: str, value: object) -> None:
    field = {"namespace": "casework", "key": name, "type": "json", "value": json.dumps(value)}
    if admin.change(queries.SET_MARK, marks=[field | {"ownerId": node["id"]}])["errors"]:
        raise Refused("mark_refused")


def _done(answer: Json, code: str) -> Json:
    if answer["errors"]:
        raise Refused(code)
    return answer


def _lines(admin: Admin, node: Json) -> dict[str, Json]:
    found = admin.ask(queries.VARIANTS, id=node["id"])["order"]["lineItems"]["nodes"]
    return {records.id_of(line): line for line in found}


def _sold_as(line: Json) -> str:
    return str((line["variant"] or line)["id"])


def _units(lines: dict[str, Json]) -> Counter[str]:
    units: Counter[str] = Counter()
    for line in lines.values():
        units[_sold_as(line)] += line["currentQuantity"]
    return +units


def reship(admin: Admin, node: Json, order: Order, items: Sequence[Items], key: str) -> None:
    """A draft order at no charge. Until it is completed it sends nothing, so only that step is signed for."""
    if _made(admin, node, key):
        return
    lines, address = _lines(admin, node), dict(node["shippingAddress"])
    if not all(lines.get(item.line_id, {}).get("variant") for item in items):
        raise Refused("by_hand")
    address["countryCode"] = address.pop("countryCodeV2")
    buyer = {"purchasingEntity": {"customerId": node["customer"]["id"]}} if node["customer"] else {}
    wanted = buyer | {
        "email": node["email"],
        "lineItems": [{"variantId": _sold_as(lines[i.line_id]), "quantity": i.quantity} for i in items],
        "appliedDiscount": {"title": "Replacement", "valueType": "PERCENTAGE", "value": 100},
        "shippingAddress": address,
        "presentmentCurrencyCode": order.total.currency,
        "tags": ["replacement"],
        "note": f"Replacement for {order.id}. {records.note(key)}",
    }
    draft = _done(admin.change(queries.CREATE_DRAFT, input=wanted), "replacement_refused")["draftOrder"]
    if records.money(draft["totalPriceSet"]):  # completing it would mark that sum as paid
        raise Refused("by_hand")
    _note(admin, node, sign(key), {"draft": draft["id"]})
    made = _done(admin.change(queries.COMPLETE_DRAFT, id=draft["id"]), "replacement_refused")["draftOrder"]
    sent = Replacement(id=made["order"]["name"], items=tuple(items), at=clock.now(), operation_id=key)
    with suppress(Refused, Unavailable):  # the ledger has it in any case
        _note(admin, node, "replacements", [r.model_dump(mode="json") for r in (*order.replacements, sent)])


def credit(admin: Admin, node: Json, amount: Money, items: Sequence[Items], key: str, basis: str) -> None:
    """As a refund to store credit, which unlike a plain credit has a key and counts against the order."""
    paid = node | admin.ask(queries.ORDER_PAYMENTS, id=node["id"])["order"]
    purpose = refunding.purpose(paid, amount, items, basis)
    if _made(admin, node, key, has_key=not purpose.return_id):
        return
    _note(admin, node, sign(key), {"note": records.note(key)})
    if purpose.return_id:
        change = refunding.process_input(None, amount, purpose, key)
        errors = admin.change(queries.PROCESS_RETURN, input=change)["errors"]
        raise_if_broken(errors)
    else:
        change = refunding.refund_input(node["id"], None, amount, purpose, key)
        errors = admin.change(queries.REFUND, input=change, key=key)["errors"]
        refunding.raise_if_about_the_key(errors)
    if errors:
        raise Refused("credit_refused")
    if purpose.ends_return:
        with suppress(Refused, Unavailable):  # the credit is given, whether or not this works
            admin.change(queries.CLOSE_RETURN, id=purpose.return_id)


def edit(admin: Admin, node: Json, order: Order, changes: Sequence[ItemChange], key: str) -> None:
    """Nothing changes before the commit. It moves no money: Shopify mails a link for what is added."""
    if _made(admin, node, key):
        return
    if order.status != "processing":
        raise Refused("order_not_processing")
    lines = _lines(admin, node)
    if any(change.line_id not in order.units for change in changes):
        raise Refused("invalid_items")
    draft = begun = _done(admin.change(queries.BEGIN_EDIT, id=node["id"]), "by_hand")["calculatedOrder"]
    units = _units(lines)
    for change in changes:
        line = lines[change.line_id]
        wanted = _variant(line, change.option) if change.option else _sold_as(line)
        stays = change.quantity if wanted == _sold_as(line) else 0
        id = records.gid("CalculatedLineItem", change.line_id)
        step = _done(admin.change(queries.SET_QUANTITY, id=begun["id"], line=id, units=stays), "by_hand")
        if change.quantity > stays:
            added = admin.change(queries.ADD_VARIANT, id=begun["id"], variant=wanted, units=change.quantity)
            step = _done(added, "by_hand")
        draft = step["calculatedOrder"]
        units[_sold_as(line)] -= line["currentQuantity"]
        units[wanted] += change.quantity
    difference = records.money(draft["totalPriceSet"]) - records.money(begun["totalPriceSet"])
    # A variant is added at today's price and without the order's discounts, which nobody agreed to.
    if difference != order.price_change(changes):
        raise Refused("price_differs")
    _note(admin, node, sign(key), {"units": +units})
    commit = {"id": begun["id"], "note": records.note(key), "notify": difference.amount > 0}
    _done(admin.change(queries.COMMIT_EDIT, **commit), "by_hand")


def in_exchange(admin: Admin, node: Json, items: Sequence[Items], option: str) -> list[Json]:
    lines = _lines(admin, node)
    return [{"variantId": _variant(lines[item.line_id], option), "quantity": item.quantity} for item in items]


def _variant(line: Json, option: str) -> str:
    offered = line["variant"]["product"]["variants"]["nodes"] if line["variant"] else []
    for variant in offered:
        if variant["title"].casefold() == option.strip().casefold():
            return str(variant["id"])
    raise Refused("invalid_items")
