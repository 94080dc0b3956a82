from casework.contracts import addresses
from casework.contracts.actions import ChangeAddress
from casework.contracts.slots import FITS
from casework.contracts.steps import Propose, Step
from casework.contracts.turn import Turn
from casework.needs import unshipped


def run(turn: Turn) -> Step:
    turn.require(ChangeAddress)
    order = turn.slots.order(FITS["unshipped"], FITS["on_its_way"])
    if order.status != "processing":
        return unshipped.too_late(order)
    address = shown = turn.slots.address(order)
    if step := unshipped.obstacle(order, ChangeAddress):
        return step
    if order.country:
        if not (posted := addresses.read(address, order.country)):
            home = addresses.country_name(order.country, "en")
            return unshipped.by_hand(
                order, f"“{address}” is not a whole address in the order's country, {home}."
            )
        # Some countries' addresses look alike, so the customer confirms the country too.
        address, shown = str(posted), f"{posted}, {addresses.country_name(order.country, turn.language)}"
    return Propose(
        ChangeAddress(order_id=order.id, address=address, previous=order.address),
        confirm="confirm_address",
        then="address_changed",
        order=order.id,
        goods=order.listed(),
        address=shown,
    )
