"""What people have decided about a subject. The log holds it, and the agent's payouts are bound by it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from casework.audit.models import Event
from casework.cases import states
from casework.cases.models import Case
from casework.operations.models import Operation, Plan

REFUSED_BEFORE = "refused_before"
TAKEN_OVER = "taken_over"
BY_STAFF = Q(actor__startswith="staff:")
_HANDLING = Q(kind__in=["case.assigned", "case.merged", "approval.rejected", "staff.mailed"]) | (
    BY_STAFF & Q(kind__in=["operation.failed", "operation.succeeded", "operation.withdrawn", "note.added"])
)


def handled(contact: Any, subject: Any, at: datetime | OuterRef) -> QuerySet[Case]:
    """The cases in which a person may have paid or promised something that no system of record shows.

    A recent case that never found its subject may have been about this one.
    """
    about = Q(subject=subject) | Q(plans__subject=subject)
    about |= Q(subject="") & (
        Q(resolved_at=None, closed_at=None) | Q(resolved_at__gte=at - states.REOPEN_WINDOW)
    )
    by_hand = Exists(Event.objects.filter(_HANDLING, chain=OuterRef("id")))
    resolved = Event.objects.filter(chain=OuterRef("id"), data__reason="resolved_by_person")
    return Case.objects.filter(about, by_hand | Exists(resolved), contact=contact)


def refused(plan: Plan, payouts: Sequence[Operation]) -> bool:
    """Whether a person rejected, reduced or withdrew a payout from one of these, and has not relented."""
    cases = handled(plan.contact_id, plan.subject, plan.created_at).filter(plans__subject=plan.subject)
    targets = [operation.target for operation in payouts]
    refusal = Q(kind="operation.withdrawn", data__target__in=targets, data__has_key="amount")
    again = Q(kind="case.handed_back", data__again=True)
    decisions = Event.objects.filter(
        BY_STAFF & refusal & ~Q(data__detail=TAKEN_OVER) & Q(chain__in=cases.values("id"))
        | again & Q(chain=plan.case_id)
    )
    return decisions.order_by("id").values_list("kind", flat=True).last() == "operation.withdrawn"
