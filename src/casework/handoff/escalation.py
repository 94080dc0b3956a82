"""When the time promised to a customer passes with no answer, the case turns urgent and the admins hear."""

from uuid import UUID

from django.db.models import Q, QuerySet

from casework.audit import log
from casework.cases import leases
from casework.cases.isolation import by_itself
from casework.contracts import clock
from casework.handoff import notices
from casework.handoff.models import Handoff
from casework.tenants.actors import ADMIN, Actor
from casework.tenants.models import Staff

BATCH = 200  # not counting those that fail, which would come first again in every run


def escalate_overdue() -> None:
    overdue = Handoff.objects.filter(
        closed_at=None, answered=False, escalated_at=None, respond_by__lt=clock.now()
    )
    cases, done = overdue.values_list("tenant_id", "case_id", "case__contact_id"), 0
    for tenant_id, case_id, contact_id in dict.fromkeys(cases):
        with by_itself(f"Escalating the case {case_id}"):
            _escalate(overdue, case_id, contact_id, Actor(tenant_id, "timer"))
            done += 1
        if done == BATCH:
            return


def _escalate(overdue: QuerySet[Handoff], case_id: UUID, contact_id: UUID, actor: Actor) -> None:
    with leases.interrupt(contact_id, actor=actor) as lease:
        if overdue.filter(case_id=case_id).update(escalated_at=clock.now()):
            case = lease.case(case_id)
            case.urgency = "urgent"
            case.save(update_fields=["urgency"])
            log.record(case.id, "handoff.escalated", actor=actor)
            people = Staff.of(actor.tenant_id).filter(Q(roles__contains=[ADMIN]) | Q(id=case.owner_id))
            notices.tell_staff(case, "is overdue: the time promised to the customer has passed", people)
