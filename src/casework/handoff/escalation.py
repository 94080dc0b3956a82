"""When the time promised to a customer passes with no answer, the case turns urgent and the admins hear."""

from django.db.models import Q

from casework.audit import log
from casework.cases import leases
from casework.contracts import clock
from casework.handoff import notices
from casework.handoff.models import Handoff
from casework.tenants.actors import ADMIN, Actor
from casework.tenants.models import Staff

BATCH = 200


def escalate_overdue() -> None:
    overdue = Handoff.objects.filter(
        closed_at=None, answered=False, escalated_at=None, respond_by__lt=clock.now()
    )
    cases = overdue.values_list("tenant_id", "case_id", "case__contact_id")[:BATCH]
    for tenant_id, case_id, contact_id in dict.fromkeys(cases):
        actor = Actor(tenant_id, "timer")
        with leases.interrupt(contact_id, actor=actor) as lease:
            if overdue.filter(case_id=case_id).update(escalated_at=clock.now()):
                case = lease.case(case_id)
                case.urgency = "urgent"
                case.save(update_fields=["urgency"])
                log.record(case.id, "handoff.escalated", actor=actor)
                people = Staff.of(tenant_id).filter(Q(roles__contains=[ADMIN]) | Q(id=case.owner_id))
                notices.tell_staff(case, "is overdue: the time promised to the customer has passed", people)
