"""Small worlds and workspaces for tests."""

from datetime import UTC, datetime, timedelta

from casework.sandbox.world import World
from casework.workspace import folder

NOW = datetime(2027, 3, 9, 10, 0, tzinfo=UTC)
PAID = NOW - timedelta(days=3)
ANA, BEN = "cus_ana", "cus_ben"
TWICE = "You have billed me two times for ORD-1001"


def order(id="ORD-1001", total=4900, customer=ANA, **more):
    items = [{"name": "Copper kettle", "price": total}]
    return {
        "id": id,
        "customer": customer,
        "placed": PAID,
        "status": "shipped",
        "total": total,
        "items": items,
    } | more


def payment(id, amount=4900, after=0, order="ORD-1001", customer=ANA, **more):
    at = PAID + timedelta(seconds=after)
    return {"id": id, "customer": customer, "order": order, "amount": amount, "at": at} | more


def world(region="US", **records):
    customers = [
        {"id": ANA, "name": "Ana Reyes", "email": "ana@example.com", "region": region},
        {"id": BEN, "name": "Ben Adler", "email": "ben@example.com", "region": region},
    ]
    return World.model_validate({"now": NOW, "customers": customers} | records)


def duplicate(amount=4900, currency="USD", **records):
    """Ana's ORD-1001, captured twice: pay_1, then pay_2."""
    payments = [payment("pay_1", amount, currency=currency), payment("pay_2", amount, 4, currency=currency)]
    return world(**{"orders": [order(total=amount, currency=currency)], "payments": payments} | records)


def edited(workspace, file, old, new):
    """The workspace with one change to one file. With `old` empty, `new` is added at its end."""
    text = workspace.files.get(file, "")
    assert old in text
    return folder.parse({**workspace.files, file: text.replace(old, new) if old else text + new})


def refunds(desk):
    """What the provider's own books say that Casework refunded."""
    return [(write.target, write.amount) for write in desk.shop.writes if write.tool == "refund_payment"]


def many_duplicates(count, amount=4900):
    """Customers cus_0, cus_1 and so on, each charged twice: pay_0a, then pay_0b."""
    numbers = range(count)
    return world(
        customers=[
            {"id": f"cus_{n}", "name": f"Customer {n}", "email": f"c{n}@example.com"} for n in numbers
        ],
        orders=[order(f"ORD-{5000 + n}", amount, f"cus_{n}") for n in numbers],
        payments=[
            payment(f"pay_{n}{which}", amount, after, f"ORD-{5000 + n}", f"cus_{n}")
            for n in numbers
            for after, which in enumerate("ab")
        ],
    )
