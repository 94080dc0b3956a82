from casework.contracts.assurance import Assurance
from casework.contracts.records import Customer
from casework.contracts.steps import Ask
from casework.contracts.turn import Turn
from casework.operations.reads import Reader

WHAT_EMAIL, WHAT_CODE, LINK_SENT = "what_email", "what_code", "link_sent"


class StepUp(Ask):
    """What is said depends on the address alone, and never on whether it is a customer's."""

    def __init__(self, template: str, address: str = "", owner: Customer | None = None) -> None:
        super().__init__(template, address=address)
        self.address, self.owner = address, owner


def step_for(turn: Turn, records: Reader, channel: str) -> StepUp:
    template = LINK_SENT if channel == "email" else WHAT_CODE
    if turn.assurance != Assurance.UNVERIFIED:
        return StepUp(LINK_SENT, records.customer().email, records.customer())
    address = next((email for words in turn.said for email in words.entities.emails), "")
    return StepUp(template, address, records.owner_of(address)) if address else StepUp(WHAT_EMAIL)
