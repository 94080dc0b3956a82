"""Kill switches. Anyone who works on cases may throw one, and only an admin lifts it."""

from django.http import HttpResponse
from django.shortcuts import render

from casework.console import access, timeline
from casework.console.access import Done, Request
from casework.console.actions import field
from casework.contracts.errors import CaseworkError
from casework.operations import switching
from casework.operations.models import Operation
from casework.rollout import switches
from casework.workspace import releases


@access.page(access.STAFF)
def board(request: Request) -> HttpResponse:
    tenant_id = request.actor.tenant_id
    people = timeline.people(tenant_id)
    context = {
        "thrown": [
            (switch, people.get(switch.thrown_by, switch.thrown_by))
            for switch in switches.affecting(tenant_id).order_by("at")
        ],
        "held": Operation.of(tenant_id).filter(state=Operation.State.HELD).count(),
        "groups": switching.names(releases.current(tenant_id).catalogue),
        "may_lift": access.ADMIN.admits(request.actor),
    }
    return render(request, "console/switches.html", context)


@access.action(access.CASE_WORKER)
def throw(request: Request) -> Done:
    name = field(request, "name")
    new = switching.stop(name, reason=field(request, "reason"), actor=request.actor)
    return Done(f"Stopped {name}." if new else f"{name} was already stopped.")


@access.action(access.ADMIN)
def lift(request: Request) -> Done:
    name = field(request, "name")
    if not switching.start(name, actor=request.actor):
        raise CaseworkError(f"This business has no switch thrown on {name}.")
    return Done(f"Started {name}. Held work is validated again before it runs.")
