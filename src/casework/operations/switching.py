"""Stopping and starting work."""

from datetime import timedelta
from itertools import chain

from django.db import transaction

from casework.cases import leases
from casework.contracts import clock
from casework.contracts.catalogue import Catalogue
from casework.contracts.errors import CaseworkError
from casework.contracts.files import suggest
from casework.contracts.messages import SEND_REPLY
from casework.operations.ledger import State
from casework.operations.models import Operation
from casework.operations.reads import READS
from casework.operations.shift import Shift
from casework.rollout import switches
from casework.tenants.actors import Actor
from casework.workspace import extensions, releases
from casework.workspace.models import Release

FAULTS_IN_A_ROW = 5
FAULT_WINDOW = timedelta(minutes=15)


def names(catalogue: Catalogue) -> dict[str, list[str]]:
    return {
        "Actions": [*sorted(catalogue.tools), SEND_REPLY],
        "Needs": sorted(catalogue.procedures),
        "Reads": sorted({*READS, *catalogue.reads}),
    }


def _known(name: str, actor: Actor, everywhere: bool) -> str:
    """The built-in names are tried first, so that a stop never depends on a release opening."""
    live = (Release.objects if everywhere else Release.of(actor.tenant_id)).filter(live=True).defer("files")
    known = [switches.ALL]
    for catalogue in chain([extensions.built_in()], (releases.workspace(r).catalogue for r in live)):
        known += chain(*names(catalogue).values())
        if name in known:
            return name
    raise CaseworkError(f"No tool or intent is named {name!r}{suggest(name, known) or '.'}")


def stop(name: str, *, reason: str = "", actor: Actor, everywhere: bool = False) -> bool:
    return switches.throw(_known(name, actor, everywhere), reason=reason, actor=actor, everywhere=everywhere)


def start(name: str, *, actor: Actor, everywhere: bool = False) -> bool:
    """Lift a switch. What it held is validated again before it runs."""
    if not switches.lift(name, actor=actor, everywhere=everywhere):
        _known(name, actor, everywhere)
        return False
    operations = Operation.objects.all() if everywhere else Operation.of(actor.tenant_id)
    for contact_id in set(operations.filter(state=State.HELD).values_list("contact_id", flat=True)):
        with transaction.atomic():
            leases.wake(contact_id)
    return True


def stop_if_faulty(shift: Shift, tool: str) -> None:
    recent = Operation.of(shift.actor.tenant_id).filter(tool=tool, sent_at__gt=clock.now() - FAULT_WINDOW)
    latest = list(
        recent.exclude(state=State.DISPATCHING)
        .exclude(detail="card_declined")  # which is no fault of the provider's
        .order_by("-sent_at")
        .values_list("state", "sent_at")[:FAULTS_IN_A_ROW]
    )
    faults = [at for state, at in latest if at and state in (State.UNKNOWN, State.FAILED)]
    # Whoever lifted the switch has seen the faults before that.
    if len(faults) == FAULTS_IN_A_ROW and not switches.lifted_since(shift.actor.tenant_id, tool, faults[-1]):
        reason = f"{FAULTS_IN_A_ROW} calls in a row failed or went unanswered"
        stop(tool, reason=reason, actor=Actor(shift.actor.tenant_id, "executor"))
