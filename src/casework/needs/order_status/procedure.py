"""Where an order is. It needs no price and no payment."""

from collections import Counter
from datetime import timedelta
from typing import Any

from casework.contracts.records import Order, Shipment
from casework.contracts.slots import FITS
from casework.contracts.steps import Answer, HandOff, Reason, Step
from casework.contracts.turn import Turn

LOST = "Trace it with the carrier, and decide on a replacement or a refund."
UNSHIPPED_DAYS = 7  # where no policy sets `unshipped_days`


def run(turn: Turn) -> Step:
    order = turn.slots.order(FITS["awaited"])
    return stuck(turn, order, order.shipments) or Answer("order_status", **whereabouts(turn, order))


def stuck(turn: Turn, order: Order, parcels: tuple[Shipment, ...]) -> HandOff | None:
    if any(_stalled(turn, shipment) for shipment in parcels):
        return to_a_person(turn, order, f"A parcel has stopped moving. {LOST}")
    days = turn.limits.number("unshipped_days") if "unshipped_days" in turn.limits else UNSHIPPED_DAYS
    if order.status == "processing" and turn.now - order.placed_at > timedelta(days=days):
        return to_a_person(
            turn, order, f"The order has not shipped in {days} days. Find out why, and when it will."
        )
    return None


def _stalled(turn: Turn, shipment: Shipment) -> bool:
    if shipment.status != "in_transit" or not shipment.last_scan_at:
        return shipment.status == "problem"
    return turn.now - shipment.last_scan_at >= timedelta(days=turn.limits.number("stalled_tracking_days"))


def unsent(order: Order) -> dict[str, int]:
    if order.status not in ("processing", "partly_shipped"):
        return {}
    units = Counter(order.units)
    for shipment in order.shipments:
        units.subtract({item.line_id: item.quantity for item in shipment.items})
    return dict(+units)


def to_a_person(turn: Turn, order: Order, note: str) -> HandOff:
    return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="order_status", **whereabouts(turn, order))


def whereabouts(turn: Turn, order: Order) -> dict[str, Any]:
    parcels = [
        shipment.model_dump(exclude={"items"})
        | {"goods": order.listed(shipment.items), "stalled": _stalled(turn, shipment)}
        for shipment in order.shipments
    ]
    incidents = turn.records.incidents() if FITS["awaited"](order) else []
    return {
        "order": order.id,
        "status": order.status,
        "parcels": parcels,
        "unsent": order.listed(unsent(order)),
        "incidents": [incident.title for incident in incidents if incident.concerns_delivery],
    }
