"""How good each handoff was: what staff say of it, and whether they overruled the agent."""

from django.db import transaction

from casework.audit import log
from casework.cases.models import Case
from casework.handoff.models import Handoff
from casework.handoff.ownership import CannotDo
from casework.operations.models import Plan
from casework.operations.shift import Shift
from casework.tenants.actors import Actor

QUESTIONS = {
    "justified": "Did this need a person?",
    "packet_enough": "Was the packet enough?",
    "repeated": "Did the customer have to repeat themselves?",
}


def occasions(case: Case) -> list[Handoff]:
    """One handoff for each time that the case was passed on. Reasons under one promise are one occasion."""
    return list(case.handoffs.order_by("respond_by", "id").distinct("respond_by"))


@transaction.atomic
def give(handoff_id: int, question: str, answer: bool, *, actor: Actor) -> None:
    handoff = Handoff.of(actor.tenant_id).get(id=handoff_id)
    if question not in QUESTIONS:
        raise CannotDo("There is no such question.")
    handoff.case.handoffs.filter(respond_by=handoff.respond_by).update(**{question: answer})
    log.record(handoff.case_id, "handoff.rated", actor=actor, question=question, answer=answer)


def overruled(shift: Shift, case: Case, plan: Plan | None, how: str) -> None:
    """Record a reversal, unless the plan was a person's own. A reply of the agent's has no plan."""
    if plan is None or not plan.proposed_by_id:
        case.handoffs.filter(closed_at=None).update(reversed=True)
        log.record(case.id, "agent.reversed", actor=shift.actor, how=how, plan=plan and plan.id)
