from collections.abc import Sequence

from casework.contracts import returns
from casework.contracts.accounts import Account
from casework.contracts.actions import IssueCredit
from casework.contracts.records import Order
from casework.contracts.slots import FITS
from casework.contracts.steps import Answer, HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn
from casework.contracts.worth import Worth, counted, itemised
from casework.needs import paying_back
from casework.needs.overcharges import refunds_made
from casework.needs.wishes import heed

_AMISS = {"closed": "was closed without being booked in", "missing": "has goods that are marked as missing"}


def run(turn: Turn) -> Step:
    order = turn.slots.order(FITS["returning"])
    if not order.returns:
        note = f"The customer speaks of a return, but {order.id} has none. Ask the warehouse."
        return HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="no_return", order=order.id)
    return progress(turn, order)


def progress(turn: Turn, order: Order) -> Step:
    """Says where its returns stand, and pays for what has been booked in."""
    named = {line.id for line in turn.slots.named_lines(order)}
    meant = (
        [sent for sent in order.returns if sent.id == turn.booked_in]
        or [sent for sent in order.returns if named & {item.line_id for item in sent.items}]
        or order.returns
    )
    wishes = heed(turn, order, meant)
    listed = [{"goods": order.listed(sent.items), **sent.model_dump()} for sent in meant]
    if amiss := [sent for sent in meant if sent.status in _AMISS]:
        note = " ".join(f"Return {sent.id} {_AMISS[sent.status]}." for sent in amiss)
        return HandOff(
            Reason.AMBIGUOUS_EVIDENCE,
            note=f"{note} Decide whether anything is owed.",
            say="return_amiss",
            order=order.id,
            goods=order.listed(counted(item for sent in amiss for item in sent.items)),
        )
    standing = Answer("return_status", order=order.id, returns=listed)
    back = {sent.id: sent for sent in meant if sent.status == "received"}
    cheaper = [terms for terms in turn.records.terms() if terms.difference and terms.return_id in back]
    if not cheaper and all(sent.kind == "exchange" for sent in back.values()):
        return standing
    account, worth = paying_back.worth_of(turn, order)
    unpaid = returns.unpaid(account, worth, turn.records.terms(), wishes, meant)
    step = _for_returns(account, worth, unpaid) or _for_exchanges(turn, account, worth, cheaper)
    if step is None:
        refunded = any(refund.status != "failed" for refund in account.refunds)
        return refunds_made(account) if refunded else standing
    if any(refund.status == "failed" for refund in account.refunds):
        note = f"The return is booked in, and a refund on {order.id} has failed. Decide how to pay it."
        return HandOff(Reason.ACTION_FAILED, note=note, say="return_status", order=order.id, returns=listed)
    return step


def _for_returns(account: Account, worth: Worth, unpaid: returns.Unpaid) -> Step | None:
    """A plan pays in one way only, so credit waits while there is also a refund to make."""
    order = worth.order
    if worth.left_on(units := unpaid.refund):
        what, goods = {"reason": "returned", "items": itemised(units)}, order.listed(units)
        return paying_back.refund(
            account, worth, worth.value(units), what, then="return_refunded", goods=goods
        )
    if not worth.left_on(units := unpaid.credit):
        return None
    amount = worth.value(units)
    if IssueCredit.contract.name in order.by_hand or worth.unexplained:
        return paying_back.by_hand(
            f"The return is booked in. The customer wants its {amount} as store credit."
        )
    credit = IssueCredit(order_id=order.id, amount=amount, items=itemised(units), reason="returned")
    return Propose(credit, then="credit_issued")


def _for_exchanges(
    turn: Turn, account: Account, worth: Worth, cheaper: Sequence[returns.Terms]
) -> Step | None:
    for terms in cheaper:
        if not (due := returns.difference_due(account, worth, terms)):
            continue
        owed = f"Exchange {terms.return_id} is booked in, and its variant is {due.amount} cheaper."
        if other := returns.paid_otherwise(account, worth, terms):
            return paying_back.by_hand(f"{owed} {other} has been paid back since, perhaps for that.")
        if turn.slots.remedy() == "credit":
            return paying_back.by_hand(f"{owed} The customer wants that as store credit.")
        what, goods = {"parts": (due,), "exchange": terms.return_id}, worth.order.listed([due])
        return paying_back.refund(account, worth, due.amount, what, then="return_refunded", goods=goods)
    return None
