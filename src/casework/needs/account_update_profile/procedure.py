from casework.contracts.actions import UpdateProfile
from casework.contracts.steps import Answer, HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn


def run(turn: Turn) -> Step:
    if not (name := turn.slots.name()):
        note = "The customer wants a detail other than the display name changed. Check it, and change it."
        return HandOff(Reason.REGULATED_ACTION, note=note, say="specialist_account")
    turn.require(UpdateProfile)
    turn.about(customer := turn.records.customer())
    if name == customer.name:
        return Answer("same_name", name=name)
    return Propose(
        UpdateProfile(customer_id=customer.id, name=name, previous=customer.name), then="name_changed"
    )
