from uuid import UUID

from casework.cases.models import Contact
from casework.contracts.assurance import Assurance
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Unavailable
from casework.contracts.reads import Stopped
from casework.contracts.records import Customer
from casework.operations import ports
from casework.operations.reads import Reader, UnknownCustomer
from casework.operations.wave import Wave
from casework.rollout import switches
from casework.workspace import releases


def customer_for(tenant_id: UUID, email: str) -> str:
    """The id of the one customer with this address on file, or "". Raises `Unavailable` in an outage.

    No switch holds this, because mail must still reach people while everything is stopped.
    """
    customer = _reader(Contact(tenant_id=tenant_id)).owner_of(email)
    return customer.id if customer else ""


def on_file(tenant_id: UUID, customer_id: str) -> Customer | None:
    """The customer as the store has them now, if it does. May raise `Unavailable`."""
    try:
        return _reader(Contact(tenant_id=tenant_id, customer_id=customer_id)).customer()
    except UnknownCustomer:
        return None


def orders_of(tenant_id: UUID, customer_id: str) -> list[str]:
    return [order.id for order in _reader(Contact(tenant_id=tenant_id, customer_id=customer_id)).orders()]


def references_of(tenant_id: UUID, customer_id: str) -> list[str]:
    """The ids and tracking numbers of their orders, as far as the store tells them now."""
    contact = Contact(tenant_id=tenant_id, customer_id=customer_id)
    try:
        orders = _reader(contact, switches.thrown(tenant_id)).orders()
    except (Unavailable, Stopped, CaseworkError):
        return []
    shipments = [shipment for order in orders for shipment in order.shipments]
    return [*(order.id for order in orders), *(shipment.tracking_number for shipment in shipments)]


def _reader(contact: Contact, thrown: set[str] | None = None) -> Reader:
    connections = releases.current(contact.tenant_id).config.connections
    systems = ports.wired().connect(contact.tenant_id, connections)
    return Reader(Wave(contact.tenant_id), systems, contact, Assurance.AUTHENTICATED, thrown)
