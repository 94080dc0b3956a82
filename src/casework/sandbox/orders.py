"""A world's orders in the shape that the Store API serves, and what is left to ship or return."""

from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256

from casework.contracts.money import Money
from casework.contracts.records import (
    ItemChange,
    Items,
    Order,
    OrderLine,
    Replacement,
    Return,
    Shipment,
    Variant,
)
from casework.sandbox import world


def units(groups: Iterable[Iterable[Items]]) -> Counter[str]:
    """How many units of each line these shipments or returns hold together."""
    held: Counter[str] = Counter()
    for group in groups:
        for items in group:
            held[items.line_id] += items.quantity
    return held


def units_by_name(order: Order, parts: Iterable[Items | ItemChange]) -> dict[str, int]:
    names = {line.id: line.name for line in order.lines}
    named: Counter[str] = Counter()
    for part in parts:
        named[names[part.line_id]] += part.quantity
    return dict(named)


def unshipped(lines: Iterable[OrderLine], shipments: Iterable[Shipment]) -> tuple[Items, ...]:
    left = Counter({line.id: line.quantity for line in lines}) - units(s.items for s in shipments)
    return tuple(Items(line_id=line_id, quantity=quantity) for line_id, quantity in left.items())


def guest_id(email: str) -> str:
    return f"guest_{sha256(email.casefold().encode()).hexdigest()[:16]}"


def variants_of(product: world.Product) -> tuple[Variant, ...]:
    return tuple(
        Variant(
            option=variant.option,
            stock=variant.stock,
            restock=variant.restock.date() if variant.restock else None,
            price=Money(product.price if variant.price is None else variant.price, product.currency),
        )
        for variant in product.variants
    )


def order_of(order: world.Order, products: Mapping[str, world.Product]) -> Order:
    lines = tuple(
        OrderLine(
            id=f"line_{number}",
            name=item.name,
            quantity=item.quantity,
            price=Money(item.price, order.currency),
            tax=Money(item.tax, order.currency),
            discount=Money(item.discount, order.currency),
            option=item.option,
            tags=products[item.name].tags if item.name in products else (),
            stock=products[item.name].stock if item.name in products else None,
            variants=variants_of(products[item.name]) if item.name in products else (),
        )
        for number, item in enumerate(order.items, 1)
    )
    shipments = tuple(
        _shipment_of(shipment, number, lines)
        for number, shipment in enumerate(order.shipments or _implied_shipments(order), 1)
    )
    return Order(
        id=order.id,
        customer_id=order.customer or guest_id(order.email),
        email=order.email,
        placed_at=order.placed,
        status=order.status or _status(lines, shipments),
        lines=lines,
        shipping=Money(order.shipping, order.currency),
        total=Money(order.total, order.currency),
        address=order.address,
        shipments=shipments,
        returns=tuple(
            Return(
                id=sent.id,
                kind="return",
                items=items_of(sent.items, lines),
                status=sent.status,
                cancellable=True,
            )
            for sent in order.returns
        ),
        replacements=tuple(
            Replacement(id=f"{order.id}-C{number}", items=items_of(claim.items, lines), at=claim.at)
            for number, claim in enumerate(order.claims, 1)
        ),
        payment_url="",
        bills_exchanges=True,
        discount_codes=(order.discount_code,) if order.discount_code else (),
        gateways=order.gateways,
        country=order.country.upper(),
        packing=order.packing,
        risky=order.risky,
    )


def _implied_shipments(order: world.Order) -> list[world.Shipment]:
    left_the_shop = order.status in ("shipped", "delivered") or (
        order.status is None and (order.tracking or order.delivered)
    )
    shipment = world.Shipment(
        status="delivered" if order.status == "delivered" else None,
        tracking=order.tracking or world.Tracking(),
        delivered=order.delivered,
    )
    return [shipment] if left_the_shop else []


def items_of(listed: Iterable[world.Packed], lines: tuple[OrderLine, ...]) -> tuple[Items, ...]:
    """Variants share a name, so a name's units are taken from its lines in order."""
    left = {line.id: line.quantity for line in lines}
    packed = []
    for item in listed:
        own = [line.id for line in lines if line.name == item.name]
        wanted = item.quantity or sum(left[line_id] for line_id in own)
        for line_id in own:
            if taken := min(wanted, left[line_id]):
                packed.append(Items(line_id=line_id, quantity=taken))
                wanted, left[line_id] = wanted - taken, left[line_id] - taken
    return tuple(packed) or unshipped(lines, ())


def _shipment_of(shipment: world.Shipment, number: int, lines: tuple[OrderLine, ...]) -> Shipment:
    return Shipment(
        id=f"shipment_{number}",
        status=shipment.status or ("delivered" if shipment.delivered else "in_transit"),
        items=items_of(shipment.items, lines),
        carrier=shipment.tracking.carrier,
        tracking_number=shipment.tracking.number,
        tracking_url=shipment.tracking.url,
        shipped_at=shipment.shipped,
        last_scan_at=shipment.last_scan,
        expected_at=shipment.expected,
        delivered_at=shipment.delivered,
    )


def _status(lines: tuple[OrderLine, ...], shipments: tuple[Shipment, ...]) -> str:
    if not shipments:
        return "processing"
    if unshipped(lines, shipments):
        return "partly_shipped"
    return "delivered" if all(shipment.status == "delivered" for shipment in shipments) else "shipped"
