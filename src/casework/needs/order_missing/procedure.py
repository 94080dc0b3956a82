from datetime import timedelta

from casework.contracts.actions.bases import lost
from casework.contracts.slots import FITS
from casework.contracts.steps import Answer, Step
from casework.contracts.turn import Turn
from casework.needs import making_good
from casework.needs.order_status.procedure import LOST, stuck, to_a_person, unsent, whereabouts

LATELY = timedelta(days=45)


def run(turn: Turn) -> Step:
    order = turn.slots.order(
        lambda o: o.shipments and (FITS["awaited"](o) or turn.now - o.placed_at < LATELY)
    )
    named = {line.id for line in turn.slots.named_lines(order)}
    parcels = [s for s in order.shipments if not named or named & {item.line_id for item in s.items}]
    moving = tuple(shipment for shipment in parcels if shipment.status != "delivered")
    if making_good.WINDOW in turn.limits and (units := lost(moving, turn.limits, turn.now)):
        return making_good.claim(turn, order, units, "lost")
    if step := stuck(turn, order, moving):
        return step
    if parcels and not (moving or any(not named or line in named for line in unsent(order))):
        return to_a_person(turn, order, f"The customer lacks something that is marked delivered. {LOST}")
    split = len(order.shipments) + bool(unsent(order)) > 1
    overdue = any(s.expected_at and s.expected_at.date() < turn.now.date() for s in moving)
    if overdue or not (split or all(s.last_scan_at or s.expected_at for s in moving)):
        return to_a_person(
            turn, order, f"The parcel has not come, and nothing shows that it is on time. {LOST}"
        )
    return Answer("order_status", **whereabouts(turn, order))
