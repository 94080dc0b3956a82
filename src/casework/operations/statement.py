"""The one read that spans every customer. It serves staff, so no procedure's `Records` offers it."""

from datetime import datetime
from functools import partial
from uuid import UUID

from casework.contracts.ports import ListedRefund
from casework.operations import ports
from casework.operations.wave import Wave
from casework.workspace import releases


def refunds(tenant_id: UUID, since: datetime, until: datetime) -> list[ListedRefund]:
    """Like an outcome lookup, it is held by no kill switch: a stop is when Finance needs it most."""
    systems = ports.wired().connect(tenant_id, releases.current(tenant_id).config.connections)
    fetch = partial(systems.payments.refunds, since, until)
    found: list[ListedRefund] = Wave(tenant_id).start(("read_refunds",), fetch, budgeted=False).result()
    return found
