"""Which case a finding belongs to: one case for one problem, however often and wherever it is raised."""

from collections.abc import Sequence

from casework.cases import history, states
from casework.cases.findings import Finding
from casework.cases.models import Case, State
from casework.contracts.assurance import Assurance
from casework.contracts.steps import Answer, Propose
from casework.dialogue.hearing import Heard
from casework.operations import plans
from casework.operations.shift import Shift


def case_for(shift: Shift, finding: Finding, heard: Heard) -> Case:
    request, own, cases = finding.request, finding.request.case, heard.recent
    # With no subject to tie them, two requests of one message are two problems, and each keeps its answer.
    others = [case for case in cases if case != own and (finding.subject or case not in heard.cases)]
    if own and (earlier := merge(shift, own, finding, others)):
        return earlier
    if own and (own.is_open or own.subject in ("", finding.subject)):
        return own
    if same := _same_problem(shift, finding, others):
        return same
    case = history.open_case(
        shift.lease,
        request.conversation,
        intent=request.intent,
        family=request.family,
        related=related(finding.subject, cases),
        at=heard.messages[0].at,
    )
    cases.insert(0, case)
    return case


def merge(shift: Shift, own: Case, finding: Finding, cases: list[Case]) -> Case | None:
    """The answer to our question may show that this problem has a case already, which then takes over."""
    same = _same_problem(shift, finding, [case for case in cases if case != own])
    if not (
        same and own.state == State.WAITING_FOR_CUSTOMER and Assurance(own.assurance).meets(same.assurance)
    ):
        return None
    if plan := plans.current(own):
        plans.withdraw(shift, plan, "replaced")
    same.messages.add(*own.messages.all())
    same.notes.attach(own.notes.files)
    own.related = same
    states.move(own, State.CLOSED, "merged", actor=shift.actor)
    return same


def related(subject: str, cases: Sequence[Case]) -> Case | None:
    return next((case for case in cases if subject and case.subject == subject), None)


def _same_problem(shift: Shift, finding: Finding, cases: list[Case]) -> Case | None:
    if isinstance(finding.step, Propose):
        # "Refund it" and "cancel it" can come to the very same calls, which one case then makes.
        calls, unsettled = plans.digest(*finding.step.calls), plans.unsettled(shift.contact) if cases else []
        making = {plan.case_id for plan in unsettled if plan.digest == calls}
        if busy := next((case for case in cases if case.id in making), None):
            return busy
    same = history.same_problem(cases, finding.request.family, finding.subject)
    if same is None or finding.subject:
        return same
    # With no subject to go by, it is the same problem only if the case is still open or went the same way.
    if same.is_open:
        return None if same.state == State.WAITING_FOR_HUMAN and isinstance(finding.step, Answer) else same
    repeated = same.id == finding.request.conversation.current_id and same.notes.last_step == finding.digest
    return same if repeated else None
