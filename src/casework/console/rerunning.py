"""What running a case's request again would come to, shown before anyone chooses it."""

from uuid import UUID

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render

from casework.audit import log
from casework.cases.leases import Superseded
from casework.cases.models import Case
from casework.console import access
from casework.console.access import Request
from casework.contracts import clock
from casework.contracts.documents import no_photo_among
from casework.contracts.errors import CaseworkError
from casework.contracts.steps import Propose
from casework.handoff import desk, endings, owed
from casework.operations import approvals, decisions
from casework.operations.shift import Shift
from casework.rollout.sides import Side
from casework.runner import timers
from casework.trials import previews, staging


def _preview(shift: Shift, case: Case) -> Side:
    if why_not := endings.cannot_run_again(case):
        raise CaseworkError(why_not)
    try:
        if step := timers.investigate_again(shift, case).step:
            missing = no_photo_among(case.scans().values())
            preview = previews.of(shift, step, case.assurance, photo_missing=missing)
            paid = [call.subject for call in step.calls if call.moves] if isinstance(step, Propose) else []
            if (
                paid
                and not preview.roles
                and decisions.handled(case.contact_id, paid[0], clock.now()).exists()
            ):
                preview.roles.add(approvals.COLLEAGUE)
            return previews.side(shift.workspace, case, preview)
    except (*staging.UNREADABLE, Superseded):
        pass
    raise CaseworkError("The records cannot be read at the moment, so Casework could do nothing yet.")


@access.page(access.CASE_WORKER)
def preview(request: Request, case_id: UUID) -> HttpResponse:
    case = Case.of(request.actor.tenant_id).get(id=case_id)
    with transaction.atomic():
        log.record(case.id, "records.viewed", actor=request.actor)
    context: dict[str, object] = {"case": case, "default": owed.on(case).runs_again}
    try:
        context["side"] = _preview(*desk.looking(case_id, request.actor))
    except CaseworkError as trouble:
        context["trouble"] = str(trouble)
    return render(request, "console/run_again.html", context)
