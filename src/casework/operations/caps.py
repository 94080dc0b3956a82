"""The most that may be paid out. An operation's own row is its reservation, from dispatch until it fails."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import connection
from django.db.models import Sum

from casework.contracts import clock
from casework.operations.ledger import SPENT
from casework.operations.models import Operation
from casework.workspace.config import Caps


def exceeded(caps: Caps, operations: Sequence[Operation], *, reserving: bool) -> str:
    """The name of a cap that one plan would break. `reserving` is for the transaction that dispatches it."""
    paying = [operation for operation in operations if operation.amount and operation.unsent]
    if not paying:
        return ""
    first = paying[0]
    if reserving:
        with connection.cursor() as cursor:
            # Other customers' turns wait here until this reservation is committed.
            cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [str(first.tenant_id)])
    spent = Operation.of(first.tenant_id).filter(state__in=SPENT, amount__isnull=False)
    today = spent.filter(sent_at__gt=clock.now() - timedelta(days=1))
    scopes = {
        "case": spent.filter(case_id=first.case_id),
        "customer_day": today.filter(contact_id=first.contact_id),
        "tenant_day": today,
    }
    for name, rows in scopes.items():
        for cap in getattr(caps, name):
            more = sum(operation.amount or 0 for operation in paying if operation.currency == cap.currency)
            if (
                more
                and more + rows.filter(currency=cap.currency).aggregate(n=Sum("amount", default=0))["n"]
                > cap.amount
            ):
                return name
    return ""
