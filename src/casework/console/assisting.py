"""The forms for a step that the agent proposes. `runner.assisting` does the work."""

from uuid import UUID

from casework.console.access import CASE_WORKER, Done, Request, action
from casework.console.actions import confirmed, field, money
from casework.dialogue import assisting


@action(CASE_WORKER)
def accept(request: Request, proposal_id: UUID) -> Done:
    text = field(request, "text") if "text" in request.POST else None
    if assisting.accept(proposal_id, text, confirmed=confirmed(request), actor=request.actor):
        return Done("Casework carries on with it.")
    return Done("That step was out of date, so nothing was sent. Casework is working it out again.")


@action(CASE_WORKER)
def change_amount(request: Request, proposal_id: UUID) -> Done:
    amount = money(f"{field(request, 'currency')} {field(request, 'amount')}")
    assisting.change_amount(proposal_id, amount, actor=request.actor)
    return Done(f"Proposed {amount} instead. The rules judge it afresh, and the case is yours.")


@action(CASE_WORKER)
def reject(request: Request, proposal_id: UUID) -> Done:
    assisting.reject(proposal_id, field(request, "reason"), actor=request.actor)
    return Done("Rejected. The case is yours.")
