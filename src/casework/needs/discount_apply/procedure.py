from casework.contracts import owed
from casework.contracts.money import Money
from casework.contracts.steps import Answer, Step
from casework.contracts.turn import Turn
from casework.needs import paying_back, unshipped


def run(turn: Turn) -> Step:
    recent = paying_back.placed_within(turn, "code_window_days")
    order = turn.slots.order(lambda order: recent(order) and not order.discount_codes, recent)
    if order.status == "cancelled":
        return unshipped.too_late(order)
    code = turn.slots.code()
    if (found := turn.records.discounts(code)) is None:
        return paying_back.by_hand(f"The store does not show its codes. Check {code} against {order.id}.")
    if not found:
        return Answer("code_unknown", code=code, offers_person=True)
    discount, (account, worth) = found[0], paying_back.worth_of(turn, order)
    why, parts = owed.objection(worth, discount), owed.taken_off(worth, discount)
    if why == "undecidable" or not (why or parts):
        return paying_back.by_hand(f"{code} has terms that only the store can check against {order.id}.")
    if why:
        return Answer("code_refused", why=why, discount=discount, order=order.id, offers_person=True)
    amount = Money.sum((part.amount for part in parts), order.total.currency)
    what = {"code": discount.code, "parts": tuple(parts)}
    return paying_back.refund(account, worth, amount, what, then="code_applied", code=discount.code)
