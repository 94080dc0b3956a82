"""The most that may be paid out. An operation's own row is its reservation, from dispatch until it fails."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet, Sum

from casework.contracts import clock
from casework.operations.ledger import SPENT
from casework.operations.models import Operation
from casework.tenants.statements import lock_until_commit, prepared
from casework.workspace.config import Caps


def exceeded(caps: Caps, operations: Sequence[Operation], *, reserving: bool) -> str:
    """The cap that one plan would break, in words. `reserving` is for the transaction that dispatches it."""
    paying = [operation for operation in operations if operation.amount and operation.unsent]
    if not paying:
        return ""
    first = paying[0]
    capped = {cap.currency for amounts in caps.payouts.values() for cap in amounts}
    if capped and (missing := {operation.currency for operation in paying} - capped):
        settings = ", ".join(f"caps.{name}" for name, amounts in caps.payouts.items() if amounts)
        return f"casework.toml has no {min(missing)} amount in {settings}"
    if reserving:
        # Other customers' turns wait here until this reservation is committed.
        lock_until_commit(str(first.tenant_id))
    since = clock.now() - timedelta(days=1)
    totals: dict[str, Callable[[], Sequence[tuple[str, int | None]]]] = {
        "case": lambda: [(paid.currency, paid.amount) for paid in spent_on_case(first.case_id)],
        "customer_day": lambda: _customer_totals(first.contact_id, since),
        "tenant_day": lambda: _tenant_totals(first.tenant_id, since),
    }
    for name, total in totals.items():
        for cap in caps.payouts[name]:
            more = sum(operation.amount or 0 for operation in paying if operation.currency == cap.currency)
            if (
                more
                and more + sum(n or 0 for currency, n in total() if currency == cap.currency) > cap.amount
            ):
                return f"{name} cap"
    return ""


def _spent() -> QuerySet[Operation]:
    return Operation.objects.filter(state__in=SPENT, amount__isnull=False)


@prepared
def spent_on_case(case_id: UUID) -> QuerySet[Operation]:
    return _spent().filter(case=case_id)


@prepared
def paid_to(contact_id: UUID) -> QuerySet[Operation]:
    """One in doubt is left out: its plan holds the order's lock until it is settled."""
    return _spent().filter(contact=contact_id, state__in=("pending", "succeeded"))


@prepared
def _customer_totals(contact_id: UUID, since: datetime) -> QuerySet[Operation, tuple[str, int]]:
    return (
        _spent().filter(contact=contact_id, sent_at__gt=since).values_list("currency").annotate(Sum("amount"))
    )


@prepared
def _tenant_totals(tenant_id: UUID, since: datetime) -> QuerySet[Operation, tuple[str, int]]:
    return (
        _spent().filter(tenant=tenant_id, sent_at__gt=since).values_list("currency").annotate(Sum("amount"))
    )
