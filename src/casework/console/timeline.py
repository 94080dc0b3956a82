from dataclasses import replace
from uuid import UUID

from casework.audit import log
from casework.cases.models import Case
from casework.console import wording
from casework.tenants.models import Staff


def people(tenant_id: UUID) -> dict[str, str]:
    return {f"staff:{pk}": name for pk, name in Staff.of(tenant_id).values_list("pk", "name")}


def steps(case: Case) -> list[wording.Step]:
    names = people(case.tenant_id)
    events = sorted(log.events(case.tenant_id, case.id), key=lambda event: event.at)
    told = [wording.step(event, names) for event in events]
    # One message may be made of several parts, each of which is logged.
    return [
        replace(step, routine=True) if position and step.text == told[position - 1].text else step
        for position, step in enumerate(told)
    ]
