"""What Shopify is told that a refund is for: goods, a return, or the shipping."""

from datetime import timedelta

import pytest

from casework.connectors.shopify import queries
from casework.connectors.shopify.admin import Admin
from casework.contracts.money import Money
from casework.contracts.ports import OutcomeUnknown, Refused
from casework.contracts.records import Items
from tests.sandbox.fixtures import order, payment, world

MUG, TWO_MUGS, TRAY = (Items(line_id=f"line_{n}", quantity=units) for n, units in ((1, 1), (1, 2), (2, 1)))


@pytest.fixture(autouse=True)
def delivered(shop):
    """Three mugs at 9.00, a tray at 20.00, and 3.00 for shipping."""
    bought = order("#5", status="delivered", shipping=300)
    shop.add(world(orders=[bought], payments=[payment("p5", order="#5")]))


def refund(shopify, amount, *items, key="r1", reason="requested"):
    shopify.payments.refund("p5", Money(amount, "USD"), reason=reason, key=key, items=items)


def paid_out(shop):
    return [write for write in shop.writes if write.tool == "refund_payment"]


def test_a_return_with_no_reason_is_refused_as_shopify_refuses_it(sandbox, shop, shopify):
    shopify.orders.create_return("ada", "#5", items=[MUG], key="k")
    (line,) = shop.writes[0].details["lines"]
    del line["returnReasonDefinitionId"]
    again = {"orderId": "gid://shopify/Order/5004", "returnLineItems": [line]}

    answer = Admin(sandbox.url, shop.api_key, shop.webhook_secret).change(queries.RETURN, input=again)

    assert (answer["errors"], len(shop.writes)) == ([{"code": "INVALID"}], 1)


@pytest.mark.parametrize(
    ("amount", "items", "reason", "left"),
    [
        (300, [], "requested", 0),
        (1200, [MUG], "requested", 0),
        (5000, [], "requested", 0),
        (900, [MUG], "requested", 300),
        (450, [], "requested", 300),
        (5000, [], "duplicate", 300),
    ],
)
def test_shipping_counts_as_refunded_when_the_money_covers_it(shopify, amount, items, reason, left):
    for _ in "12":
        refund(shopify, amount, *items, reason=reason)

    assert shopify.orders.order("ada", "#5").shipping == Money(left, "USD")


@pytest.mark.parametrize(
    ("amount", "items", "units", "closed"), [(900, [MUG], 1, 0), (1800, [TWO_MUGS], 2, 1), (5000, [], 2, 1)]
)
def test_returned_goods_are_paid_for_through_their_return(shopify, shop, amount, items, units, closed):
    shopify.orders.create_return("ada", "#5", items=[TWO_MUGS], key="k")

    refund(shopify, amount, *items)

    (write,) = paid_out(shop)
    assert (write.amount, list(write.details["processed"].values())) == (amount, [units])
    assert (write.details["shipping"], len(shop.app.closed_returns)) == (amount == 5000, closed)
    assert shopify.orders.order("ada", "#5").lines[0].refunded == units
    assert [r.operation_id for p in shopify.payments.payments(["ada"]) for r in p.refunds] == ["r1"]


def test_kept_goods_leave_a_return_alone_and_a_mixture_goes_to_a_person(shopify, shop):
    shopify.orders.create_return("ada", "#5", items=[MUG], key="k")
    with pytest.raises(Refused, match="by_hand"):
        refund(shopify, 2900, MUG, TRAY)

    refund(shopify, 2000, TRAY, key="r2")

    assert [(write.amount, "processed" in write.details) for write in paid_out(shop)] == [(2000, False)]


@pytest.mark.parametrize(
    "fault", ["timeout_before_effect", "timeout_after_effect", "stored_500_after_effect"]
)
def test_a_return_is_paid_for_once_though_shopify_takes_no_key(shopify, shop, time, fault):
    shopify.orders.create_return("ada", "#5", items=[TWO_MUGS], key="k")
    shop.inject("refund", fault)
    for _ in range(2 if fault == "timeout_before_effect" else 1):  # the first may still be on its way
        with pytest.raises(OutcomeUnknown):
            refund(shopify, 900, MUG)
    time.now += timedelta(minutes=2)

    refund(shopify, 900, MUG)

    assert [write.amount for write in paid_out(shop)] == [900]


def test_a_return_is_received_once_the_warehouse_has_booked_it_in(shopify, shop):
    shopify.orders.create_return("ada", "#5", items=[TWO_MUGS], key="k")
    before = shopify.orders.order("ada", "#5").returns[0].status
    shop.receive_return("#5")

    assert (before, shopify.orders.order("ada", "#5").returns[0].status) == ("open", "received")


@pytest.mark.parametrize("basis", ["claim", "price_drop", "code", "late", "removed_items", "return"])
@pytest.mark.parametrize(("amount", "items"), [(900, [MUG]), (5000, [])])
@pytest.mark.parametrize("as_credit", [False, True])
def test_money_for_something_else_leaves_a_return_on_its_way_alone(
    shopify, shop, basis, amount, items, as_credit
):
    shopify.orders.create_return("ada", "#5", items=[MUG], key="k")
    payout = {"amount": Money(amount, "USD"), "items": items, "key": "r1", "basis": basis}

    if as_credit:
        shopify.orders.issue_credit("ada", "#5", **payout)
    else:
        shopify.payments.refund("p5", reason="requested", **payout)

    assert (shop.writes[-1].amount, "processed" in shop.writes[-1].details) == (amount, False)
    assert shopify.orders.order("ada", "#5").returns[0].status == "open"


@pytest.mark.parametrize(
    ("disposition", "status"),
    [("NOT_RESTOCKED", "received"), ("PROCESSING_REQUIRED", "received"), ("MISSING", "missing")],
)
def test_what_the_warehouse_marks_as_missing_has_not_come_back(shopify, shop, disposition, status):
    shopify.orders.create_return("ada", "#5", items=[MUG], key="k")
    shop.app.disposition = disposition
    shop.receive_return("#5")

    (sent,) = shopify.orders.order("ada", "#5").returns
    assert (sent.status, sent.cancellable) == (status, False)


@pytest.mark.parametrize(("items", "status"), [(MUG, "closed"), (TWO_MUGS, "received")])
def test_a_closed_return_counts_as_received_only_if_all_of_it_is_refunded(shopify, shop, items, status):
    shopify.orders.create_return("ada", "#5", items=[TWO_MUGS], key="k")
    refund(shopify, 900 * items.quantity, items)
    shop.app.closed_returns.add("gid://shopify/Return/5004.0")

    assert shopify.orders.order("ada", "#5").returns[0].status == status
