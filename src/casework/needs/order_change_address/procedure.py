from casework.contracts import addresses
from casework.contracts.actions import ChangeAddress, ChangeSubscriptionAddress
from casework.contracts.slots import FITS
from casework.contracts.steps import HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn
from casework.needs import unshipped


def run(turn: Turn) -> Step:
    turn.require(ChangeAddress)
    spoken_of, kind = turn.focus[0].kind if turn.focus else "", turn.slots.kind()
    if spoken_of == "subscription" and not kind:
        kind = "order" if any(map(turn.slots.named_lines, turn.records.orders())) else spoken_of
    # With no order left to redirect, it is the coming deliveries that are meant, where there are any.
    coming = kind == "subscription" or not (kind or any(map(FITS["unshipped"], turn.records.orders())))
    if coming and any(s.destination and s.status != "cancelled" for s in turn.records.subscriptions()):
        return _deliveries(turn)
    if kind == spoken_of == "subscription":
        note = "The customer wants a subscription's address changed, which Casework cannot do there."
        return HandOff(Reason.NO_GUIDANCE, note=note, say="for_a_colleague")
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


def _deliveries(turn: Turn) -> Step:
    active = [s for s in turn.records.subscriptions() if s.status != "cancelled"]
    one_place = len({s.destination for s in active}) == 1
    subscription = active[0] if one_place else turn.slots.subscription()
    turn.about(subscription)
    to = subscription.destination
    assert to  # a provider gives every subscription one, or none
    address = turn.slots.address(to)
    if not (posted := addresses.read(address, to.country)):
        home = addresses.country_name(to.country, "en")
        note = f"“{address}” is not a whole address in the subscription's country, {home}."
        return HandOff(Reason.NO_GUIDANCE, note=note, say="why_bad_address")
    return Propose(
        ChangeSubscriptionAddress(
            subscription_id=subscription.id, destination_id=to.id, address=str(posted), country=to.country
        ),
        confirm="confirm_deliveries_address",
        then="deliveries_moved",
        goods=[s.plan.name for s in active if s.destination == to],
        address=f"{posted}, {addresses.country_name(to.country, turn.language)}",
    )
