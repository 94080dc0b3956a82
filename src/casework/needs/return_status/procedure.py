from casework.contracts import owed
from casework.contracts.actions import IssueCredit
from casework.contracts.records import Order
from casework.contracts.slots import FITS
from casework.contracts.steps import Answer, HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn
from casework.contracts.worth import itemised
from casework.needs import paying_back
from casework.needs.overcharges import refunds_made


def run(turn: Turn) -> Step:
    order = turn.slots.order(FITS["returning"])
    if not order.returns:
        note = f"The customer speaks of a return, but {order.id} has none. Ask the warehouse."
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="no_return", order=order.id)
    return progress(turn, order)


def progress(turn: Turn, order: Order) -> Step:
    """Says where its returns stand, and pays for what has been booked in."""
    named = {line.id for line in turn.slots.named_lines(order)}
    meant = [r for r in order.returns if named & {item.line_id for item in r.items}] or order.returns
    if closed := [sent.id for sent in meant if sent.status == "closed"]:
        note = (
            f"Return {', '.join(closed)} was closed without being booked in. Decide whether anything is owed."
        )
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="for_a_colleague")
    returns = [{"goods": order.listed(sent.items), **sent.model_dump()} for sent in meant]
    standing = Answer("return_status", order=order.id, returns=returns)
    if not any((sent.kind, sent.status) == ("return", "received") for sent in meant):
        return standing
    account, worth = paying_back.worth_of(turn, order)
    units = owed.booked_in(worth)
    if not worth.left_on(units):
        refunded = any(refund.status != "failed" for refund in account.refunds)
        return refunds_made(account) if refunded else standing
    if any(refund.status == "failed" for refund in account.refunds):
        note = f"The return is booked in, and a refund on {order.id} has failed. Decide how to pay it."
        return HandOff(Reason.ACTION_FAILED, note=note, say="return_status", order=order.id, returns=returns)
    amount, items, goods = worth.value(units), itemised(units), order.listed(units)
    if turn.slots.remedy() != "credit":
        what = {"reason": "returned", "items": items}
        return paying_back.refund(account, worth, amount, what, then="return_refunded", goods=goods)
    if IssueCredit.contract.name in order.by_hand or worth.unexplained:
        return paying_back.by_hand(
            f"The return is booked in. The customer wants its {amount} as store credit."
        )
    credit = IssueCredit(order_id=order.id, amount=amount, items=items, reason="returned")
    return Propose(credit, then="credit_issued")
