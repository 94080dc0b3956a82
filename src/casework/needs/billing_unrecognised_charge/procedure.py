from contextlib import suppress

from casework.contracts.assurance import NeedsAssurance
from casework.contracts.ports import Unavailable
from casework.contracts.slots import Unfilled
from casework.contracts.steps import HandOff, Reason, Step
from casework.contracts.turn import Turn
from casework.needs.overcharges import summary


def run(turn: Turn) -> Step:
    note = "The customer does not recognise a charge. Decide whether it is fraud, and whether to refund it."
    with suppress(Unavailable, NeedsAssurance):
        with suppress(Unfilled, NeedsAssurance):
            account = turn.slots.bill()
            if turn.slots.pointed and turn.slots.sums_among([*account.charges, *account.parts]) != []:
                return HandOff(
                    Reason.REGULATED_ACTION, note=note, say="matched_charge", charge=summary(account)
                )
        turn.about(turn.records.customer())
        note += " No one order or invoice matches what they say."
    return HandOff(Reason.REGULATED_ACTION, note=note, say="unknown_charge")
