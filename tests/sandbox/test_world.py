from datetime import UTC, datetime, timedelta

import pytest

from casework.contracts.errors import BadFile
from casework.contracts.files import Yaml
from casework.sandbox.world import World
from tests.sandbox.fixtures import NOW, order, payment, world


def read(text):
    return Yaml(text, "world.yaml").read(World)


def test_a_short_world_gets_its_defaults_and_its_dates_in_utc():
    found = read(
        "now: 2027-03-16\n"
        "customers: [{id: 7}]\n"
        "orders:\n"
        "payments: [{id: p, customer: 7, amount: 100, at: 2027-03-15T10:00:00}]\n"
    )
    [paid] = found.payments
    assert (paid.customer, paid.currency, paid.status, paid.card) == ("7", "USD", "captured", "4242")
    assert (found.now, paid.at) == (datetime(2027, 3, 16, tzinfo=UTC), datetime(2027, 3, 15, 10, tzinfo=UTC))
    assert found.orders == []


def test_every_broken_reference_is_named_at_its_line():
    with pytest.raises(BadFile) as caught:
        read(
            "now: 2027-03-16\n"
            "orders:\n"
            "  - {id: ORD-1, placed: 2027-03-01, total: 100}\n"
            "  - {id: ORD-1, placed: 2027-03-01, total: 100}\n"
            "payments:\n"
            "  - {id: p, order: ORD-11, amount: 100, at: 2027-03-01}\n"
        )
    assert [str(problem) for problem in caught.value.problems] == [
        "world.yaml:4: orders: 'ORD-1' is listed twice",
        "world.yaml:6: payments.order: p names the unknown order 'ORD-11'; did you mean 'ORD-1'?",
    ]


@pytest.mark.parametrize(
    ("lists", "cause"),
    [
        ({"payments": [payment("p", currency="dollars")]}, "not a currency"),
        ({"payments": [payment("p", amount=12.5)]}, "valid integer"),
        ({"payments": [payment("p", amount=-1)]}, "greater than or equal to 0"),
        ({"orders": [order("o", shipments=[{"items": ["Vase"]}])]}, "has no item 'Vase'"),
        ({"orders": [order("o", shipments=[{}], delivered=NOW)]}, "lists shipments"),
        ({"orders": [order("o", returns=[{"id": "r", "items": ["Vase"]}])]}, "has no item 'Vase'"),
        ({"orders": [order("o", claims=[{"at": NOW, "items": ["Vase"]}])]}, "has no item 'Vase'"),
        (
            {"products": [{"name": "Mug", "price": 1, "stock": 1, "variants": [{"option": "S"}]}]},
            "lists variants",
        ),
        ({"discounts": [{"code": "HI"}]}, "one of percent and amount"),
        ({"subscriptions": [{"id": "s", "customer": "ada", "plan": "Gold", "renews": NOW}]}, "plan 'Gold'"),
        ({"past_cases": [{"id": "c", "customer": "zed", "closed": NOW}]}, "customer 'zed'"),
    ],
)
def test_an_impossible_world_says_why(lists, cause):
    with pytest.raises(ValueError, match=cause):
        world(**lists)


def test_shifting_a_world_keeps_the_distance_between_its_dates():
    before = world(orders=[order("o", shipments=[{"items": ["Mug"], "last_scan": NOW - timedelta(hours=5)}])])
    later = NOW + timedelta(days=400)
    after = before.shifted(later)
    assert after.now == later
    assert after.orders[0].shipments[0].last_scan == later - timedelta(hours=5)
    assert after.shifted(NOW) == before
