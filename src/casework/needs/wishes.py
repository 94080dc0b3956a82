"""Whether a return is to be paid as store credit, which the customer may say at any time before it is."""

from collections.abc import Sequence

from casework.contracts.assurance import Assurance
from casework.contracts.records import Order, Return
from casework.contracts.returns import Wish, wishes_on
from casework.contracts.turn import Turn

WAYS = {"credit": "choice_credit", "refund": "choice_refund"}


def heed(turn: Turn, order: Order, meant: Sequence[Return]) -> dict[str, Wish]:
    """By return, with what is said now about those that are meant."""
    wishes, said = wishes_on(order, turn.records.terms(), turn.wishes), str(turn.slots.remedy())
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
