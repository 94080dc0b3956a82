"""Looking for a person in the database without asking the code that erases them."""

from contextlib import suppress

from django.db import connection

from casework.audit import verification
from casework.cases.models import Case
from casework.contracts.errors import CaseworkError
from casework.tenants import keys


def tables_holding(tenant, needles):
    """Each needle, with the tables that have it: in the clear, or under any key that this process can use.

    This process wrote the data, so it still has the erased keys in memory, as any other might.
    """
    found = {}
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT table_name, bool_or(column_name = 'tenant_id') FROM information_schema.columns "
            # Releases are the operator's own files, whose sample messages have an Ana too.
            "WHERE table_schema = 'public' AND table_name <> 'workspace_release' GROUP BY table_name"
        )
        for table, owned in cursor.fetchall():
            scope = f"WHERE tenant_id = '{tenant.id}'" if owned else ""
            cursor.execute(f'SELECT * FROM "{table}" {scope}')
            text = " ".join(_readable(value) for row in cursor.fetchall() for value in row).lower()
            for needle in needles:
                if needle.lower() in text:
                    found.setdefault(needle, set()).add(table)
    return found


def _readable(value):
    if not isinstance(value, bytes):
        return str(value)
    with suppress(CaseworkError, ValueError, keys.InvalidTag):
        value = keys.unseal(value)
    return value.decode("latin-1")


def faults(tenant):
    return verification.verify(tenant.id, Case.of(tenant.id).values_list("id", "reference")).faults


def settle(desk, payment):
    """The sandbox holds a refund as pending until it is told otherwise."""
    desk.shop.settle_refund(payment, "succeeded")
    desk.work()
