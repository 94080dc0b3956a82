from collections.abc import Mapping
from uuid import UUID

from django.db import transaction

from casework.cases import leases
from casework.cases.models import SUBJECT_NUMBER, Case, Contact, subject_number
from casework.contracts import clock
from casework.contracts.ports import BadSignature, ProviderEvent
from casework.operations import ports
from casework.operations.models import Operation, Webhook
from casework.workspace import releases

OF_A_RETURN = "return"


def receive(tenant_id: UUID, body: bytes, headers: Mapping[str, str], *, from_store: bool = False) -> None:
    """Store an event once, and have its customer's records read again.

    Raises `BadSignature`, or `Unavailable` where its order has to be looked up and cannot be.
    """
    systems = ports.wired().connect(tenant_id, releases.current(tenant_id).config.connections)
    verify = systems.verify_store_webhook if from_store else systems.payments.verify_webhook
    if verify is None:
        raise BadSignature("No store is connected")
    event = verify(body, headers)
    contact_id = _concerned(tenant_id, event)
    with transaction.atomic():
        _, new = Webhook.objects.get_or_create(
            tenant_id=tenant_id,
            event_id=event.id,
            defaults={
                "kind": OF_A_RETURN if event.order_id else event.kind,
                "payment_id": event.payment_id,
                "contact_id": contact_id,
                "at": clock.now(),
                "unread": contact_id is not None,
            },
        )
        if new and contact_id:
            leases.wake(contact_id)


def _concerned(tenant_id: UUID, event: ProviderEvent) -> UUID | None:
    if event.order_id:
        cases = Case.of(tenant_id).exclude(key=tenant_id).alias(number=SUBJECT_NUMBER)
        about = cases.filter(number=subject_number(event.order_id), subject=event.order_id, imported=False)
        known = about.exclude(contact__customer_id="").order_by("-changed_at")
        return known.values_list("contact_id", flat=True).first()
    unerased = Operation.of(tenant_id).exclude(key=tenant_id)
    touched = unerased.filter(target=event.payment_id).values_list("contact_id", flat=True)
    named = Contact.of(tenant_id).filter(customer_id=event.customer_id).exclude(customer_id="")
    return touched.first() or named.values_list("id", flat=True).first()
