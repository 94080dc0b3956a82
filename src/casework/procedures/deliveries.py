"""Where an order is, and what to do when it is missing or damaged. None of it needs a price or a payment."""

from collections import Counter
from datetime import timedelta
from typing import Any

from casework.contracts.assurance import Assurance
from casework.contracts.records import Order, Shipment
from casework.contracts.steps import Answer, HandOff, Reason, Step
from casework.contracts.turn import Turn, procedure
from casework.procedures import finding, items, wording

UNVERIFIED = "The sender is not verified, so no record was read. Establish who they are first."
_LOST = "Trace it with the carrier, and decide on a replacement or a refund."


def _awaited(order: Order) -> bool:
    return order.status not in ("delivered", "cancelled")


@procedure("order.status")
def order_status(turn: Turn) -> Step:
    order = finding.order(turn, _awaited)
    if not isinstance(order, Order):
        return order
    if any(_stalled(turn, shipment) for shipment in order.shipments):
        return _to_a_person(turn, order, f"A parcel has stopped moving. {_LOST}")
    return Answer("order_status", **_whereabouts(turn, order))


@procedure("order.missing")
def order_missing(turn: Turn) -> Step:
    if turn.assurance == Assurance.UNVERIFIED:
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=f"Something has not arrived. {UNVERIFIED}")
    said_delivered = any(wording.has("says_delivered", words.text) for words in turn.said)
    order = finding.order(turn, _arrived if said_delivered else lambda o: o.shipments and _lately(turn, o))
    if not isinstance(order, Order):
        return order
    named = set() if wording.has("the_rest", turn.request.text) else set(items.named(turn, order.lines))
    parcels = [s for s in order.shipments if not named or named & {item.line_id for item in s.items}]
    moving = [shipment for shipment in parcels if shipment.status != "delivered"]
    to_come = bool(moving) or any(not named or line in named for line in _unsent(order))
    if any(_stalled(turn, shipment) for shipment in moving):
        return _to_a_person(turn, order, f"A parcel has stopped moving. {_LOST}")
    if parcels and (not to_come or said_delivered):
        return _to_a_person(
            turn, order, f"The customer lacks something that they say is marked delivered. {_LOST}"
        )
    split = len(order.shipments) + bool(_unsent(order)) > 1
    overdue = any(
        shipment.expected_at and shipment.expected_at.date() < turn.now.date() for shipment in moving
    )
    if overdue or not (split or all(shipment.last_scan_at or shipment.expected_at for shipment in moving)):
        return _to_a_person(
            turn, order, f"The parcel has not come, and nothing shows that it is on time. {_LOST}"
        )
    return Answer("order_status", **_whereabouts(turn, order))


@procedure("order.damaged")
def order_damaged(turn: Turn) -> Step:
    decision = "The customer reports a damaged or wrong item. Decide on a replacement or a refund."
    if turn.assurance == Assurance.UNVERIFIED:
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=f"{decision} {UNVERIFIED}")
    order = finding.order(turn, lambda o: _arrived(o) and _lately(turn, o), lambda o: o.shipments)
    if not isinstance(order, Order):
        return order
    named = items.named(turn, order.lines)
    goods = [line.name for line in order.lines if line.id in named or not named]
    return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=decision, say="damage_noted", order=order.id, goods=goods)


def _arrived(order: Order) -> bool:
    return any(shipment.status == "delivered" for shipment in order.shipments)


def _lately(turn: Turn, order: Order) -> bool:
    return _awaited(order) or turn.now - order.placed_at < timedelta(days=45)


def _stalled(turn: Turn, shipment: Shipment) -> bool:
    if shipment.status != "in_transit" or not shipment.last_scan_at:
        return shipment.status == "problem"
    return turn.now - shipment.last_scan_at >= timedelta(days=turn.limits.number("stalled_tracking_days"))


def _unsent(order: Order) -> dict[str, int]:
    if order.status not in ("processing", "partly_shipped"):
        return {}
    units = Counter({line.id: line.quantity for line in order.lines})
    for shipment in order.shipments:
        units.subtract({item.line_id: item.quantity for item in shipment.items})
    return dict(+units)


def _to_a_person(turn: Turn, order: Order, note: str) -> HandOff:
    return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="order_status", **_whereabouts(turn, order))


def _whereabouts(turn: Turn, order: Order) -> dict[str, Any]:
    parcels = [
        shipment.model_dump(exclude={"items"})
        | {"goods": items.listed(order, shipment.items), "stalled": _stalled(turn, shipment)}
        for shipment in order.shipments
    ]
    incidents = turn.records.incidents() if _awaited(order) else []
    return {
        "order": order.id,
        "status": order.status,
        "parcels": parcels,
        "unsent": items.listed(order, _unsent(order)),
        "incidents": [incident.title for incident in incidents if wording.has("transport", incident.title)],
    }
