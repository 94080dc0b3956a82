"""What every set of connectors must do, whichever systems are behind it."""

from datetime import timedelta
from functools import partial

import pytest

from casework.contracts.money import Money
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable
from casework.contracts.records import ItemChange, Items
from tests.sandbox.fixtures import NOW, connect, order, world


@pytest.fixture(params=["store,stripe", "stripe", "shopify", "shopify,stripe"])
def systems(request, sandbox, shop):
    shop.add(world(orders=[order("A-3", status="delivered", returns=[{"id": "R-1"}])]))
    return connect(sandbox, shop, request.param)


def test_a_customer_is_found_by_id_or_address_and_nobody_else_is(systems):
    ada = systems.customers.customer("ada")
    assert (ada.name, ada.region) == ("Ada Moss", "US")
    assert systems.customers.customers_with_email("ADA@example.com") == [ada]
    assert [systems.customers.customer(nobody) for nobody in ("zed", "", "..", "ada/")] == [None] * 4
    assert systems.customers.customers_with_email("") == []


def test_one_customer_gets_none_of_anothers_records(systems):
    assert systems.orders.order("ben", "A-1") is None
    assert [payment.id for payment in systems.payments.payments(["ben"])] == ["pay_b"]
    assert systems.billing.subscriptions(["ben"]) == []
    with pytest.raises(Refused):
        systems.orders.cancel_order("ben", "A-1", key="k")


MUG = [Items(line_id="line_1", quantity=1)]
ON_ORDERS = {
    "reship_items": lambda s, who: s.orders.reship_items(who, "A-2", items=MUG, key="k"),
    "issue_credit": lambda s, who: s.orders.issue_credit(
        who, "A-1", amount=Money(700, "USD"), items=(), key="k"
    ),
    "cancel_return": lambda s, who: s.orders.cancel_return(who, "A-3", return_id="R-1", key="k"),
    "change_items": lambda s, who: s.orders.change_items(
        who, "A-1", changes=[ItemChange(line_id="line_1", quantity=2)], key="k"
    ),
}


@pytest.mark.parametrize("call", ON_ORDERS)
def test_nothing_is_done_to_anothers_order(systems, shop, call):
    with pytest.raises(Refused):
        ON_ORDERS[call](systems, "ben")
    assert shop.writes == []


WRITES = {
    "refund": (
        lambda s: s.payments.refund("pay_1", Money(700, "USD"), reason="requested", key="k"),
        lambda s: [refund.operation_id for refund in s.payments.payments(["ada"])[0].refunds] == ["k"],
    ),
    "update_profile": (
        lambda s: s.customers.update_profile("ada", name="Ada M.", expected_name="Ada Moss", key="k"),
        lambda s: s.orders.receipt("ada", "k") is not None,
    ),
    **{
        call: (partial(write, who="ada"), lambda s: s.orders.receipt("ada", "k"))
        for call, write in ON_ORDERS.items()
    },
    "cancel_return": (
        partial(ON_ORDERS["cancel_return"], who="ada"),
        lambda s: not s.orders.order("ada", "A-3").returns,
    ),
    "cancel_subscription": (
        lambda s: s.billing.cancel_subscription("sub_1", key="k"),
        lambda s: s.billing.subscriptions(["ada"])[0].operation_id == "k",
    ),
    "pause_subscription": (
        lambda s: s.billing.pause_subscription("sub_1", until=RENEWAL + timedelta(days=61), key="k"),
        lambda s: s.billing.subscriptions(["ada"])[0].operation_id == "k",
    ),
    "skip_renewal": (
        lambda s: s.billing.skip_renewal("sub_1", renewal=RENEWAL, key="k"),
        lambda s: s.billing.subscriptions(["ada"])[0].operation_id == "k",
    ),
    "resume_subscription": (
        lambda s: s.billing.resume_subscription("sub_1", key="k"),
        lambda s: s.billing.subscriptions(["ada"])[0].operation_id == "k",
    ),
    "retry_invoice": (
        lambda s: s.billing.retry_invoice("inv_1", key="k"),
        lambda s: s.billing.invoices(["ada"])[0].paid,
    ),
    "stop_marketing": (
        lambda s: s.customers.stop_marketing("ada", key="k"),
        lambda s: s.customers.customer("ada").marketing is False,
    ),
}
RENEWAL = NOW + timedelta(days=15)
UNPAID = {
    "id": "inv_1",
    "customer": "ada",
    "at": NOW,
    "status": "open",
    "lines": [{"description": "Solo", "amount": 1000}],
}


@pytest.mark.parametrize("call", WRITES)
def test_a_lost_answer_is_unknown_can_be_looked_up_and_is_safe_to_repeat(systems, shop, time, call):
    if call.endswith(("subscription", "renewal", "invoice")) and not systems.billing.plans():
        pytest.skip("Shopify alone has no subscriptions")
    if call in ON_ORDERS and not systems.orders.orders("ada"):
        pytest.skip("Stripe alone has no orders")
    if call == "stop_marketing" and systems.customers.customer("ada").marketing is None:
        pytest.skip("Stripe alone has no marketing list")
    shop.add(world(invoices=[UNPAID]))
    write, found = WRITES[call]
    assert not found(systems)
    shop.inject(call, "timeout_after_effect")
    with pytest.raises(OutcomeUnknown):
        write(systems)
    assert found(systems)
    time.now += timedelta(minutes=20)
    if call not in systems.keyless:
        write(systems)
    assert len(shop.writes) == 1


def test_a_name_that_was_changed_meanwhile_is_not_overwritten(systems, shop):
    shop.rename("ada", "Ada Lane")
    with pytest.raises(Refused):
        WRITES["update_profile"][0](systems)
    assert shop.writes == []


def test_an_outage_is_never_taken_for_a_missing_customer(systems, shop):
    shop.inject("read_customer", "down")
    with pytest.raises(Unavailable):
        systems.customers.customer("ada")
