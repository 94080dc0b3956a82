"""What the catalogue and a customer's tier mean for returns, exchanges and changes."""

from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from casework.contracts.actions import ChangeItems, CreateExchange
from casework.contracts.limits import Limits
from casework.contracts.money import Money
from casework.contracts.records import Customer, ItemChange, Items, Variant
from casework.contracts.tools import Blocked, Situation
from casework.sandbox.books import Books
from tests.sandbox.fixtures import ADA, NOW, order, world
from tests.worlds import edited

SIZES = [
    {"option": "S", "stock": 0, "restock": date(2027, 4, 2)},
    {"option": "M", "stock": 2, "price": 3200},
    {"option": "L"},
]
PRODUCTS = [
    {"name": "Vest", "price": 3000, "variants": SIZES},
    {"name": "Lamp", "price": 5000, "tags": ["final_sale"]},
]
VESTS = [
    {"name": "Vest", "price": 3000, "option": "S", "quantity": 2},
    {"name": "Vest", "price": 3000, "option": "L"},
]
LAMP = {"name": "Lamp", "price": 5000}


def shop_with(tier="", **facts):
    return world(customers=[ADA | {"tier": tier}], products=PRODUCTS, orders=[order("V-5150", **facts)])


def has_stock(call, **facts):
    books = Books()
    books.add(shop_with(items=VESTS, **facts))
    records = SimpleNamespace(
        order=books.orders.get, customer=lambda: Customer(**ADA), orders=list, payments=list, payouts=list
    )
    try:
        # Only staff may exchange for the dearer M, and stock binds them too.
        call.check(Situation(records, Limits(), NOW, [call], [call], [], by_person=True))
    except Blocked as blocked:
        return {"out_of_stock": False}[blocked.code]
    return True


@pytest.mark.parametrize(
    ("changes", "enough"),
    [
        ([(1, 2, "m")], True),
        ([(1, 3, "m")], False),
        ([(1, 2, "M"), (2, 1, "M")], False),
        ([(2, 1, "S")], False),
        ([(1, 1, "S")], True),
        ([(1, 3, "")], False),
        ([(1, 50, "L")], True),
        ([(1, 2, "something warmer")], True),
    ],
)
def test_a_change_needs_stock_for_the_units_that_the_order_does_not_hold(changes, enough):
    wanted = [ItemChange(line_id=f"line_{n}", quantity=units, option=option) for n, units, option in changes]
    assert has_stock(ChangeItems(order_id="V-5150", changes=wanted)) == enough


@pytest.mark.parametrize(
    ("units", "wanted", "enough"), [([2], "M", True), ([2, 1], "M", False), ([1], "s", False)]
)
def test_an_exchange_needs_stock_for_all_that_goes_back(units, wanted, enough):
    items = [Items(line_id=f"line_{n}", quantity=quantity) for n, quantity in enumerate(units, 1)]
    call = CreateExchange(order_id="V-5150", items=items, wanted=wanted)
    assert has_stock(call, delivered=NOW) == enough


def test_the_store_shows_variants_tags_and_returns(stage, demo_workspace):
    sent = {"id": "r1", "items": ["Vest"], "status": "received"}
    with stage.run(shop_with(items=[*VESTS, LAMP], delivered=NOW, returns=[sent]), demo_workspace) as run:
        found = run.connect(run.tenant.id).orders.order("ada", "V-5150")
    small, _, lamp = found.lines
    assert (small.option, small.tags, lamp.tags, lamp.variants) == ("S", (), ("final_sale",), ())
    assert small.variants[:2] == (
        Variant(option="S", stock=0, restock=date(2027, 4, 2), price=Money(3000, "USD")),
        Variant(option="M", stock=2, price=Money(3200, "USD")),
    )
    [back] = found.returns
    assert (back.status, [item.quantity for item in back.items]) == ("received", [2, 1])


@pytest.mark.parametrize(
    ("tier", "days", "item", "said"),
    [
        ("vip", 60, VESTS[1], "Shall I open a return"),
        ("vip", 61, VESTS[1], "within 60 days"),
        ("gold", 31, VESTS[1], "within 30 days"),
        ("vip", 2, LAMP, "final sale"),
        ("", 40, LAMP, "final sale"),
    ],
)
def test_a_return_is_refused_by_the_rule_that_applied(stage, demo_workspace, tier, days, item, said):
    delivered = NOW - timedelta(days=days)
    with stage.run(
        shop_with(tier, items=[item], placed=delivered, delivered=delivered), demo_workspace
    ) as run:
        run.say("ada", "I want to return order V-5150")
        assert said in run.replies[-1]
        run.agree("yes", ADA["email"])
        assert bool(run.shop.writes) == said.startswith("Shall")


@pytest.mark.parametrize(("policy", "lines"), [("refused", 1), ("taken", 2)])
def test_a_final_sale_is_left_out_only_where_the_policy_refuses_it(stage, demo_workspace, policy, lines):
    workspace = edited(demo_workspace, "policies/returns.md", "returns: refused", f"returns: {policy}")
    if policy == "taken":
        workspace = edited(workspace, "rules/orders.cedar", "context.final_sale", "false")
    with stage.run(shop_with(items=[VESTS[1], LAMP], delivered=NOW), workspace) as run:
        run.say("ada", "I want to return the vest and the lamp")
        run.agree("yes", ADA["email"])
        [sent] = run.connect(run.tenant.id).orders.order("ada", "V-5150").returns
        assert len(sent.items) == lines


def test_more_of_a_free_item_waits_for_approval(stage, demo_workspace):
    with stage.run(shop_with(items=[LAMP, {"name": "Candle", "price": 0}]), demo_workspace) as run:
        run.say("ada", "please change the quantity of the candle to 6")
        run.agree("yes", ADA["email"])
        assert (run.shop.writes, run.handoffs) == ([], ["approval_required"])


def test_an_exchange_for_a_sold_out_variant_is_explained(stage, demo_workspace):
    with stage.run(shop_with(items=VESTS[1:], delivered=NOW), demo_workspace) as run:
        run.say("ada", "I want to exchange order V-5150")
        run.say("ada", "S")
        run.agree("yes", ADA["email"])
        assert "out of stock" in run.replies[-1]
        assert run.shop.writes == []
