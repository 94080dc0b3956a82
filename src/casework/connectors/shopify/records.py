"""Shopify's orders as Casework's records. A value that is new to us is read on the safe side."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from casework.connectors.shopify import goods
from casework.connectors.shopify.admin import Json
from casework.contracts.addresses import Address
from casework.contracts.money import Money
from casework.contracts.records import Items, Order, OrderLine, Return, Shipment

GATEWAY = "shopify"
NOTE = "Casework operation "

_EU = "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK"
PAYING = ("SALE", "CAPTURE", "AUTHORIZATION")
FAILED = ("FAILURE", "ERROR")
_AT_REST = ("OPEN", "ON_HOLD", "SCHEDULED", "CLOSED", "CANCELLED")
_NOT_HANDED_OVER = ("UNSUBMITTED", "REJECTED", "CANCELLATION_ACCEPTED", "CLOSED")
_PROBLEMS = ("FAILURE", "NOT_DELIVERED", "ATTEMPTED_DELIVERY", "LABEL_VOIDED", "CANCELED")
_NO_NEWS = (None, "FULFILLED", "MARKED_AS_FULFILLED")


def gid(kind: str, id: str) -> str:
    return f"gid://shopify/{kind}/{id}"


def id_of(node: Json) -> str:
    return str(node["id"].rpartition("/")[2])


def note(key: str) -> str:
    """Most of Shopify's writes have no metadata, so the operation's id goes in a note."""
    return NOTE + key


def money(bag: Json) -> Money:
    """In the currency that the customer paid in, which need not be the shop's."""
    return Money.from_major(
        Decimal(bag["presentmentMoney"]["amount"]), bag["presentmentMoney"]["currencyCode"]
    )


def full_name(person: Json | None) -> str:
    return " ".join(filter(None, (person["firstName"], person["lastName"]))) if person else ""


def name_parts(name: str) -> Json:
    first, _, last = name.rpartition(" ") if " " in name else (name, "", "")
    return {"firstName": first, "lastName": last}


def region(address: Json | None) -> str:
    country = (address["countryCodeV2"] or "") if address else ""
    return "EU" if country in _EU.split() else country


def cut_short(value: object) -> bool:
    """Whether a list anywhere inside this object has more entries than were sent."""
    if isinstance(value, dict):
        return bool(value.get("hasNextPage")) or any(map(cut_short, value.values()))
    return isinstance(value, list) and any(map(cut_short, value))


def by_hand(transaction: Json) -> bool:
    """Cash on delivery or a bank transfer. Shopify would record its refund, and move no money."""
    return bool(transaction["manualPaymentGateway"]) and transaction["gateway"] != "gift_card"


def order(node: Json, customer_id: str, *, maybe_packing: bool) -> Order:
    if cut_short(node):
        raise ValueError("an order with more lines than can be read")
    shipments = tuple(_shipment(one) for one in node["fulfillments"] if one["status"] == "SUCCESS")
    shipped: Counter[str] = Counter()
    for shipment in shipments:
        shipped.update({item.line_id: item.quantity for item in shipment.items})
    # A unit that was refunded or edited out before it shipped is no longer on the order.
    items = node["lineItems"]["nodes"]
    kept = [(item, units) for item in items if (units := max(item["currentQuantity"], shipped[id_of(item)]))]
    if node["cancelledAt"] or (items and not kept):
        status, kept = "cancelled", [(item, item["quantity"]) for item in items if item["quantity"]]
    elif not shipments:
        status = "processing"
    elif node["displayFulfillmentStatus"] != "FULFILLED":
        status = "partly_shipped"
    else:
        status = "delivered" if all(one.status == "delivered" for one in shipments) else "shipped"
    lines = tuple(_line(item, units, node["taxesIncluded"]) for item, units in kept)
    address, risk = _address(node["shippingAddress"]), node["risk"]
    paying = [one for one in node["transactions"] if one["kind"] in PAYING and one["status"] not in FAILED]
    return Order(
        id=node["name"],
        customer_id=customer_id,
        email=node["email"] or "",
        placed_at=node["createdAt"],
        status=status,
        lines=lines,
        shipping=_shipping(node),
        total=_total(node, lines),
        address=str(address or ""),
        country=address.country if address else "",
        shipments=shipments,
        returns=tuple(map(_return, open_returns(node))),
        discount_codes=node["discountCodes"],
        gateways=sorted({f"manual: {one['gateway']}" if by_hand(one) else GATEWAY for one in paying}),
        packing=status == "processing" and (maybe_packing or _in_the_warehouse(node)),
        risky=risk["recommendation"] == "CANCEL"
        or any(a["riskLevel"] == "HIGH" for a in risk["assessments"]),
        payment_url="",
        replacements=json.loads(node["replaced"]["value"]) if node["replaced"] else (),
        by_hand=(
            *(() if any(line.variants for line in lines) else ("create_exchange",)),
            *(() if address else ("change_address",)),
        ),
    )


def _shipping(node: Json) -> Money:
    """What is left of it to refund, with the tax that was added to it."""
    left, line = money(node["currentShippingPriceSet"]), node["shippingLine"]
    if node["taxesIncluded"] or not line or not (charged := money(line["discountedPriceSet"])):
        return left
    tax = Money.sum((money(entry["priceSet"]) for entry in line["taxLines"]), left.currency)
    return left + Money(tax.amount * min(left, charged).amount // charged.amount, left.currency)


def _total(node: Json, lines: Sequence[OrderLine]) -> Money:
    """Shopify's total still counts units that were taken off, and its current one leaves out returns too."""
    total, items = money(node["totalPriceSet"]), node["lineItems"]["nodes"]
    ordered = [_line(item, item["quantity"], node["taxesIncluded"]) for item in items if item["quantity"]]
    before, now = (
        Money.sum((i.paid_for(i.quantity) for i in some), total.currency) for some in (ordered, lines)
    )
    return max(total - before + now, min(money(node["currentTotalPriceSet"]), total))


def _address(found: Json | None) -> Address | None:
    if not found or not found["countryCodeV2"]:
        return None
    parts = ("countryCodeV2", "address1", "address2", "city", "provinceCode", "zip")
    return replace(Address(*(found[part] or "" for part in parts)), company=found["company"] or "")


def _in_the_warehouse(node: Json) -> bool:
    return (
        node["displayFulfillmentStatus"] not in ("UNFULFILLED", "OPEN", "ON_HOLD", "SCHEDULED")
        or any(one["status"] not in ("CANCELLED", *FAILED) for one in node["fulfillments"])
        or any(
            one["status"] not in _AT_REST or one["requestStatus"] not in _NOT_HANDED_OVER
            for one in node["fulfillmentOrders"]["nodes"]
        )
    )


def _line(item: Json, units: int, taxes_included: bool) -> OrderLine:
    price, product = money(item["originalUnitPriceSet"]), item.get("product")
    title = (product or item)["title"]

    def share(entries: list[Json], amount: str) -> Money:
        whole = Money.sum((money(entry[amount]) for entry in entries), price.currency)
        return Money(whole.amount * units // item["quantity"], price.currency)

    return OrderLine(
        id=id_of(item),
        name=item["name"],
        quantity=units,
        price=price,
        tax=share([] if taxes_included else item["taxLines"], "priceSet"),
        discount=share(item["discountAllocations"], "allocatedAmountSet"),
        refunded=max(units - item["currentQuantity"], 0),
        product="" if title == item["name"] else title,
        option=item["variantTitle"] or "",
        tags=goods.tags(product) if product else (),
        stock=goods.stock(product) if product else None,
        variants=goods.variants(product) if product else (),
    )


def delivered(parcel: Json) -> bool:
    """A fulfilment's SUCCESS only says that the parcel left."""
    return bool(parcel["deliveredAt"]) or parcel["displayStatus"] in ("DELIVERED", "PICKED_UP")


def _shipment(found: Json) -> Shipment:
    shown, tracking = found["displayStatus"], (found["trackingInfo"] or [{}])[0]
    last_scan = next((event["happenedAt"] for event in found["events"]["nodes"]), None)
    return Shipment(
        id=id_of(found),
        status="delivered" if delivered(found) else "problem" if shown in _PROBLEMS else "in_transit",
        items=tuple(
            Items(line_id=id_of(item["lineItem"]), quantity=item["quantity"] or 0)
            for item in found["fulfillmentLineItems"]["nodes"]
        ),
        carrier=tracking.get("company") or "",
        tracking_number=tracking.get("number") or "",
        tracking_url=tracking.get("url") or "",
        shipped_at=found["createdAt"],
        last_scan_at=last_scan,
        expected_at=found["estimatedDeliveryAt"],
        delivered_at=found["deliveredAt"],
        untracked=shown in _NO_NEWS and not (last_scan or delivered(found)),
    )


def open_returns(node: Json) -> list[Json]:
    """Those that stand, finished ones too."""
    return [one for one in node["returns"]["nodes"] if one["status"] not in ("CANCELED", "DECLINED")]


def _return(found: Json) -> Return:
    units: Counter[str] = Counter()
    for item in found["returnLineItems"]["nodes"]:
        if packed := item.get("fulfillmentLineItem"):
            units[id_of(packed["lineItem"])] += item["quantity"]
    dispositions = [
        disposition
        for parcel in found["reverseFulfillmentOrders"]["nodes"]
        for line in parcel["lineItems"]["nodes"]
        for disposition in line["dispositions"]
    ]
    booked_in = sum(one["quantity"] for one in dispositions if one["type"] != "MISSING")
    missing = any(one["type"] == "MISSING" for one in dispositions)
    closed, exchange = found["status"] == "CLOSED", bool(found["exchangeLineItems"]["nodes"])
    # Closing says nothing of the goods, so it stands for their arrival only where no money is left to pay.
    settled = (exchange and not missing) or all(
        i["refundedQuantity"] >= i["quantity"] for i in found["returnLineItems"]["nodes"]
    )
    received = 0 < units.total() <= booked_in or (closed and settled)
    untouched = all(i["processableQuantity"] == i["quantity"] for i in found["returnLineItems"]["nodes"])
    return Return(
        id=found["name"],
        status="received" if received else "closed" if closed else "missing" if missing else "open",
        cancellable=found["status"] == "OPEN" and not dispositions and untouched,
        kind="exchange" if exchange else "return",
        items=tuple(Items(line_id=line_id, quantity=quantity) for line_id, quantity in units.items()),
    )
