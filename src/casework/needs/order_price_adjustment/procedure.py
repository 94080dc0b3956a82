from casework.contracts import owed
from casework.contracts.money import Money
from casework.contracts.steps import Answer, Step
from casework.contracts.turn import Turn
from casework.needs import paying_back


def run(turn: Turn) -> Step:
    order = turn.slots.order(paying_back.placed_within(turn, "price_window_days"))
    today, named = owed.prices_today(order, turn.records), turn.slots.named_lines(order)
    lines = [line for line in named or order.lines if line.id in today]
    if len(lines) < max(len(named), 1):
        return paying_back.by_hand(f"The store does not show today's price of what was bought in {order.id}.")
    account, worth = paying_back.worth_of(turn, order)
    if not (parts := owed.price_drops(worth, {line.id: today[line.id] for line in lines})):
        prices = [{"name": line.name, "paid": line.price, "today": today[line.id]} for line in lines]
        fell = any(today[line.id] < line.price for line in lines)
        return Answer("no_price_drop", order=order.id, prices=prices, fell=fell, offers_person=True)
    amount = Money.sum((part.amount for part in parts), order.total.currency)
    what = {"reason": "price_drop", "parts": tuple(parts)}
    return paying_back.refund(account, worth, amount, what, then="price_adjusted", goods=order.listed(parts))
