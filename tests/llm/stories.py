"""Worlds and messages that the tests of the language model share."""

from datetime import timedelta

from tests import worlds
from tests.worlds import ANA, BEN, NOW, order, payment

ALL_PROMOTED = 'promote = ["extracts", "prose", "translations"]'
EXTRA_15 = "What is the extra $15 on my invoice?"
DELIVERY = "How long does delivery usually take?"
QUOTED = (
    "Orders leave our warehouse within two business days. Delivery then takes three to five business days."
)
SWEDISH = "God morgon, jag skulle vilja veta när min prenumeration förnyas, tack så mycket"
IN_ENGLISH = "Good morning, I would like to know when my subscription renews"


def subscriber(*lines):
    lines = lines or (("Pro plan", 2500), ("Extra seat", 900), ("Extra storage", 600))
    invoice = {"at": NOW - timedelta(days=2), "lines": [{"description": d, "amount": a} for d, a in lines]}
    bens = {"id": "inv_9", "customer": BEN, "lines": [{"description": "Ben's secret add-on", "amount": 1500}]}
    return worlds.world(
        plans=[{"name": "Pro", "price": 2500}],
        subscriptions=[{"id": "sub_1", "customer": ANA, "plan": "Pro", "renews": NOW + timedelta(days=28)}],
        invoices=[invoice | {"id": "inv_1", "customer": ANA, "subscription": "sub_1"}, invoice | bens],
    )


def overcharged():
    """Ana paid $30 too much, in no pattern that a procedure undoes. Ben has a true duplicate."""
    bens = {"order": "ORD-2002", "customer": BEN}
    return worlds.world(
        orders=[order(), order("ORD-2002", 7100, BEN)],
        payments=[
            payment("pay_1"),
            payment("pay_2", 3000, 4000),
            payment("pay_8", 7100, **bens),
            payment("pay_9", 7100, 4, **bens),
        ],
    )


def events(desk, kind):
    from casework.audit import log  # Django is not set up when conftest.py imports this file

    return [e.data for case in desk.cases for e in log.events(desk.tenant.id, case.id) if e.kind == kind]
