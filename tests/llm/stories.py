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
POLISH = "Dzień dobry, chciałabym wiedzieć, kiedy odnawia się moja subskrypcja, dziękuję bardzo"


def reads(*moves, language="en"):
    """The model's reading. A move is its `do` alone, or has values too."""
    return {"language": language, "moves": [{"do": m} if isinstance(m, str) else m for m in moves]}


def in_polish(data):
    return {"texts": [f"PL {text}" for text in data["texts"]]}


def shopper():
    """Ana's record 1 has not shipped, and her record 2 has arrived. Ben has an order too."""
    waiting = [{"name": "Burr Mill", "price": 3000}, {"name": "Linen Napkin", "price": 500, "quantity": 4}]
    came = [{"name": "Wool Throw", "price": 4000, "option": "Grey"}, {"name": "Oak Tray", "price": 1000}]
    placed = NOW - timedelta(days=6)
    shipments = [{"status": "delivered", "shipped": placed, "delivered": NOW - timedelta(days=2)}]
    home = {"address": "5 Elm Street, Salem, OR 97301", "shipping": 0}
    variants = [{"option": "Grey", "stock": 3}, {"option": "Moss", "stock": 3}]
    return worlds.world(
        products=[
            {"name": "Wool Throw", "price": 4000, "variants": variants},
            {"name": "Burr Mill", "price": 3000, "stock": 2, "description": "Its hopper holds 250 g."},
        ],
        orders=[
            {"id": "ORD-1001", "customer": ANA, "placed": NOW, "total": 5000, "items": waiting} | home,
            {"id": "ORD-1002", "customer": ANA, "placed": placed, "total": 5000, "items": came}
            | {"shipments": shipments}
            | home,
            order("ORD-2002", 7100, BEN),
        ],
        payments=[payment("pay_1", 5000), payment("pay_2", 5000, order="ORD-1002")],
    )


def writes(desk):
    return [write.terms for write in desk.shop.writes]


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
