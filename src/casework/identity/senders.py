from uuid import UUID

from casework.cases.models import Contact
from casework.contracts.assurance import Assurance
from casework.operations import ports
from casework.operations.reads import Reader
from casework.operations.wave import Wave
from casework.workspace import releases


def customer_for(tenant_id: UUID, email: str) -> str:
    """The id of the one customer with this address on file, or "". Raises `Unavailable` in an outage.

    No switch holds this, because mail must still reach people while everything is stopped.
    """
    connections = releases.current(tenant_id).config.connections
    systems = ports.wired().connect(tenant_id, connections)
    customer = Reader(Wave(tenant_id), systems, Contact(), Assurance.UNVERIFIED, None).owner_of(email)
    return customer.id if customer else ""
