"""Whether a return is to be paid as store credit, which the customer may say at any time before it is."""

from collections.abc import Sequence

from casework.contracts.accounts import Account
from casework.contracts.assurance import Assurance
from casework.contracts.records import Order, Return
from casework.contracts.returns import Wish, unpaid, wishes_on
from casework.contracts.turn import Turn
from casework.contracts.worth import Worth

WAYS = {"credit": "choice_credit", "refund": "choice_refund"}


def heed(turn: Turn, order: Order, meant: Sequence[Return]) -> dict[str, Wish]:
    """By return, with what is said now about those that are meant and not yet paid."""
    terms = turn.records.terms()
    wishes, said = wishes_on(order, terms, turn.wishes), str(turn.slots.remedy())

    def is_paid(sent: Return) -> bool:
        if (sent.kind, sent.status) != ("return", "received"):
            return False
        account = Account.of(order, turn.records.payments())
        return not any(unpaid(account, Worth.of(account, turn.records.payouts()), terms, wishes, [sent]))

    meant = [sent for sent in meant if not is_paid(sent)]
    proved = turn.assurance.meets(Assurance.AUTHENTICATED)
    held = [wishes[sent.id] for sent in meant if sent.id in wishes]
    unsure = {wish.return_id for wish in held if wish.as_credit or not wish.proved}
    answered = "credit_or_refund" in turn.answers
    # "Where is my refund?" need not be a change of mind, and a mail may not have been theirs.
    wavers = any(wish.as_credit for wish in held) and (said == "refund" or turn.slots.mentions("credit"))
    unvouched = proved and not all(wish.proved for wish in held)
    if said != "credit" and (wavers or unvouched or answered):
        said = turn.slots.choice("credit_or_refund", WAYS)
    for sent in (sent for sent in meant if sent.kind == "return"):
        wish = wishes.get(sent.id) or Wish(order_id=order.id, return_id=sent.id, at=turn.now)
        news: dict[str, object] = {"at": turn.now, "awaited": sent.status == "open"}
        # An answer is only about the returns that the question was about.
        if said in WAYS and (sent.id in unsure or not (answered and unsure)):
            as_before = wish.proved and wish.as_credit == (said == "credit")
            news |= {"as_credit": said == "credit", "proved": proved or as_before}
            turn.new_way = turn.new_way if as_before else WAYS[said]
        wishes[sent.id] = wish.model_copy(update=news)
        turn.noted.append(wishes[sent.id])
    return wishes
