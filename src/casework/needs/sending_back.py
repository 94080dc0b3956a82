"""Returns and exchanges, which several needs may turn out to be."""

from casework.contracts.accounts import Account
from casework.contracts.actions import CreateExchange, CreateReturn
from casework.contracts.actions.sending_back import WATCH, returnable
from casework.contracts.money import Money
from casework.contracts.records import Items, Order, OrderLine
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Answer, HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn
from casework.contracts.worth import Worth
from casework.needs import unshipped
from casework.needs.wishes import heed


def in_window(turn: Turn, order: Order) -> bool:
    """Only a hint at which order is meant. The rules decide whether it may go back."""
    days = turn.limits.get("return_window_days")
    arrivals = [shipment.delivered_at for shipment in order.shipments if shipment.delivered_at]
    return (
        bool(returnable(order))
        and isinstance(days, int)
        and any((turn.now - at).days < days for at in arrivals)
    )


def give_back(turn: Turn, order: Order, *, whole: bool = False) -> Step:
    named = _going_back(turn, order, whole)
    # Where the policy refuses a final sale, one among other items would have the rules refuse them all.
    refused = turn.limits.get("final_sale_returns") == "refused"
    going = {line: n for line, n in named.items() if not (refused and "final_sale" in line.tags)} or named
    items = _items(going)
    if CreateReturn.contract.name in order.by_hand:
        return _by_hand(f"return {', '.join(order.listed(items))}")
    worth = Money.sum((line.paid_for(count) for line, count in going.items()), order.total.currency)
    as_credit = turn.slots.remedy() == "credit"
    return Propose(
        CreateReturn(order_id=order.id, items=items, as_credit=as_credit),
        confirm="confirm_return",
        then="return_opened",
        order=order.id,
        goods=order.listed(items),
        worth=min(order.total, worth),
        as_credit=as_credit,
        final_sale=[line.name for line in named if line not in going],
    )


def exchange(turn: Turn, order: Order) -> Step:
    going = _going_back(turn, order, whole=False)
    goods, (line, *others) = order.listed(_items(going)), going
    if others:
        return _by_hand(f"exchange {', '.join(goods)}")
    wanted = turn.slots.variant(line)
    if CreateExchange.contract.name in order.by_hand:
        return _by_hand(f"exchange {', '.join(goods)} for “{wanted}”")
    if step := unshipped.sold_out(line, wanted):
        return step
    call, gap = CreateExchange(order_id=order.id, items=_items(going), wanted=wanted), line.dearer_by(wanted)
    difference = gap if gap is None or not gap else _difference(turn, order, call)
    if difference is None:
        note = f"The customer wants to exchange {goods[0]} for “{wanted}”. Settle the difference in price."
        return HandOff(Reason.NO_GUIDANCE, note=note, say="why_other_price")
    dearer = difference.amount > 0
    note = f"Collect the difference of {difference} before the exchange on {order.id} is sent."
    return Propose(
        call.model_copy(update={"difference": difference or None}),
        confirm="confirm_exchange",
        then="exchange_opened",
        order=order.id,
        goods=goods,
        wanted=wanted,
        dearer=dearer,
        difference=difference if dearer else difference * -1,
        left_to_settle=note if dearer and not order.bills_exchanges else "",
    )


def _difference(turn: Turn, order: Order, call: CreateExchange) -> Money | None:
    """None where it is not Casework's to settle. It promises no refund that it could not make unasked."""
    if turn.limits.get(unshipped.SETTLES) != "refunded":
        return None
    account = Account.of(order, turn.records.payments())
    worth = Worth.of(account, turn.records.payouts())
    difference = call.price_difference(worth)
    if difference is None or difference.amount > 0:
        return difference
    clear = account.legible and not (account.disputed or worth.unexplained)
    return difference if clear and WATCH in turn.limits and difference * -1 <= worth.left else None


def _items(units: dict[OrderLine, int]) -> tuple[Items, ...]:
    return tuple(Items(line_id=line.id, quantity=count) for line, count in units.items())


def _by_hand(wish: str) -> HandOff:
    note = f"The customer wants to {wish}. If the policy allows it, do that in the store itself."
    return HandOff(Reason.NO_GUIDANCE, note=note)


def _going_back(turn: Turn, order: Order, whole: bool) -> dict[OrderLine, int]:
    left = returnable(order)
    units = turn.slots.items(order, left, whole=whole) if left else dict.fromkeys(turn.lines, 0)
    if going := {line: units[line.id] for line in order.lines if units.get(line.id)}:
        return going
    if left and not units:
        raise Unfilled(Answer("declined"))
    for sent in order.returns:
        if not units or units.keys() & {item.line_id for item in sent.items}:
            heed(turn, order, [sent])
            raise Unfilled(
                Answer("already_returning", order=order.id, goods=order.listed(sent.items), sent=sent)
            )
    if order.status == "cancelled":
        raise Unfilled(unshipped.too_late(order))
    if any(shipment.untracked for shipment in order.shipments):
        raise Unfilled(
            _by_hand(f"send back something from {order.id}, whose carrier does not report delivery")
        )
    waiting = order.status == "processing"
    raise Unfilled(Answer("not_delivered", order=order.id, unshipped=waiting, offers_person=True))
