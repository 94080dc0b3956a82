from datetime import timedelta

import pytest

from casework.connectors.store import StoreConnector
from casework.contracts.money import Money
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable
from casework.contracts.records import ItemChange, Items
from tests.sandbox.fixtures import EARLIER, NOW, order, world


def mugs(quantity):
    return [Items(line_id="line_1", quantity=quantity)]


ONE_MUG = [ItemChange(line_id="line_1", quantity=1, option="blue")]
WRITES = {
    "cancel_order": lambda store, who: store.cancel_order(who, "A-1", key="op-1"),
    "change_address": lambda store, who: store.change_address(who, "A-1", address="1 Quay", key="op-1"),
    "change_items": lambda store, who: store.change_items(who, "A-1", changes=ONE_MUG, key="op-1"),
    "create_return": lambda store, who: store.create_return(who, "A-2", items=mugs(1), key="op-1"),
    "create_exchange": lambda store, who: store.create_exchange(
        who, "A-2", items=mugs(1), wanted="red", key="op-1"
    ),
    "update_profile": lambda store, who: store.update_profile(
        who, name="Ada M", expected_name="Ada Moss", key="op-1"
    ),
}


def test_a_customer_and_open_incidents_are_read(shop, store):
    incident = {"id": "inc_1", "title": "Carrier delay", "since": EARLIER}
    shop.add(world(customers=[{"id": "cy", "tier": "gold", "tags": ["trade"]}], incidents=[incident]))
    assert (store.customer("cy").tier, store.customer("cy").tags) == ("gold", ("trade",))
    assert store.customer("ada").ids_in("stripe") == ("ada",)
    assert [found.model_dump() for found in store.incidents()] == [incident]


def test_the_fifty_newest_orders_come_newest_first(shop, store):
    shop.add(world(orders=[order(f"N-{n}", placed=EARLIER + timedelta(minutes=n)) for n in range(1, 56)]))
    assert [found.id for found in store.orders("ada")] == [f"N-{n}" for n in range(55, 5, -1)]


def test_a_missing_a_guests_and_another_customers_order_look_the_same(shop, store):
    shop.add(world(orders=[order("G-1", customer=None, email="guest@example.com")]))
    assert [store.order("ada", id) for id in ("none", "G-1", "B-1", "")] == [None] * 4
    assert (store.customer("nobody"), store.orders("nobody")) == (None, [])


@pytest.mark.parametrize("id", ["#1001", "a/b", "../../ben/orders/B-1", ".", "..", "50%25?x=1", "Ü 7"])
def test_an_id_stays_an_id_whatever_it_holds(shop, store, id):
    assert store.order("ada", id) is None
    shop.add(world(orders=[order(id)]))
    store.cancel_order("ada", id, key="op-1")
    assert store.order("ada", id).status == "cancelled"


def test_a_shipped_order_has_one_shipment_and_no_invented_dates(shop, store):
    shop.add(world(orders=[order("S-1", status="shipped", tracking={"carrier": "DHL", "number": 123})]))
    [parcel] = store.order("ada", "S-1").shipments
    assert (parcel.status, parcel.carrier, parcel.tracking_number) == ("in_transit", "DHL", "123")
    assert (parcel.shipped_at, parcel.last_scan_at) == (None, None)


def test_shipping_the_rest_of_a_split_order_adds_a_shipment(shop, store):
    first = {"items": ["Tray", {"name": "Mug", "quantity": 1}], "delivered": EARLIER}
    shop.add(world(orders=[order("S-1", shipments=[first])]))
    assert store.order("ada", "S-1").status == "partly_shipped"
    shop.ship("S-1")
    delivered, rest = store.order("ada", "S-1").shipments
    assert (delivered.status, list(rest.items), rest.shipped_at) == ("delivered", mugs(2), NOW)


@pytest.mark.parametrize("tool", WRITES)
def test_a_write_whose_answer_was_lost_is_found_by_its_key_and_not_repeated(shop, store, tool):
    assert store.receipt("ada", "op-1") is None
    shop.inject(tool, "timeout_after_effect")
    with pytest.raises(OutcomeUnknown):
        WRITES[tool](store, "ada")
    assert store.receipt("ada", "op-1").reference
    assert store.receipt("ben", "op-1") is None
    WRITES[tool](store, "ada")
    assert [(write.tool, write.amount) for write in shop.writes] == [(tool, None)]


@pytest.mark.parametrize("tool", WRITES)
def test_no_write_reaches_another_customers_record(shop, store, tool):
    with pytest.raises(Refused):
        WRITES[tool](store, "ben")
    assert shop.writes == []


@pytest.mark.parametrize("tool", ["cancel_order", "change_address", "change_items"])
def test_an_order_that_shipped_meanwhile_cannot_be_changed(shop, store, tool):
    shop.before(tool, lambda: shop.ship("A-1"))
    with pytest.raises(Refused, match="order_not_processing"):
        WRITES[tool](store, "ada")
    assert store.receipt("ada", "op-1") is None


def test_a_name_that_changed_meanwhile_is_not_overwritten(shop, store):
    shop.rename("ada", "Ada Quill")
    with pytest.raises(Refused, match="name_changed"):
        WRITES["update_profile"](store, "ada")
    assert store.customer("ada").name == "Ada Quill"


def test_fewer_items_lower_the_total_by_what_was_paid_for_them(store):
    WRITES["change_items"](store, "ada")
    changed = store.order("ada", "A-1")
    assert [(i.name, i.option, i.quantity) for i in changed.lines] == [("Mug", "blue", 1), ("Tray", "", 1)]
    assert changed.total == Money(5000 - 1800, "USD")


def test_an_item_cannot_be_returned_twice_or_before_it_arrives(store):
    store.create_return("ada", "A-2", items=mugs(2), key="op-1")
    for order_id in ("A-2", "A-1"):
        with pytest.raises(Refused, match="not_returnable"):
            store.create_return("ada", order_id, items=mugs(2), key=order_id)
    assert [opened.id for opened in store.order("ada", "A-2").returns] == [
        store.receipt("ada", "op-1").reference
    ]


def test_a_receipt_outlasts_its_key(store, time):
    WRITES["cancel_order"](store, "ada")
    time.now += timedelta(days=9)
    assert store.receipt("ada", "op-1")


def test_a_key_reused_for_another_write_is_not_called_a_refusal(store):
    WRITES["change_address"](store, "ada")
    with pytest.raises(OutcomeUnknown):
        store.change_address("ada", "A-1", address="2 Quay", key="op-1")
    assert store.order("ada", "A-1").address == "1 Quay"


@pytest.mark.parametrize(
    "kind", ["timeout_before_effect", "error_500", "down", "conflict_409", "rate_limit_429"]
)
def test_an_outage_is_never_taken_for_a_missing_order_or_a_refusal(shop, store, kind):
    shop.inject("read_orders", kind)
    shop.inject("cancel_order", kind)
    with pytest.raises(Unavailable):
        store.order("ada", "A-1")
    with pytest.raises(OutcomeUnknown):
        WRITES["cancel_order"](store, "ada")
    assert len(shop.calls) == 2


def test_a_wrong_address_is_not_taken_for_a_write_that_never_happened(sandbox, shop):
    with pytest.raises(Unavailable, match="404"):
        StoreConnector(sandbox.url + "/shop", shop.api_key).receipt("ada", "op-1")


def test_a_store_that_forgets_to_check_ownership_leaks_nothing(store, scripted):
    bens = store.order("ben", "B-1").model_dump(mode="json")
    scripted.answers = [(200, bens), (200, {"orders": [bens]}), (200, store.customer("ben").model_dump())]
    careless = StoreConnector(scripted.url, "key")
    assert (careless.order("ada", "B-1"), careless.orders("ada"), careless.customer("ada")) == (
        None,
        [],
        None,
    )


@pytest.mark.parametrize(
    "change", [{"status": "ada@example.com"}, {"total": "50.00"}, {"placed_at": "2027-03-01T10:00:00"}, None]
)
def test_a_malformed_answer_is_not_trusted_or_quoted(store, scripted, change):
    sound = store.order("ada", "A-1").model_dump(mode="json")
    scripted.answers = [(200, sound | change if change else b"<html>")]
    broken = StoreConnector(scripted.url, "key")
    with pytest.raises(Unavailable) as caught:
        broken.order("ada", "A-1")
    assert "example.com" not in str(caught.value)
    with pytest.raises(OutcomeUnknown):
        WRITES["cancel_order"](broken, "ada")


def test_a_store_without_the_optional_reads_says_so_and_is_not_down(sandbox, shop):
    bare = StoreConnector(f"{sandbox.url}/older-store", shop.api_key)
    assert (bare.products(["mug"]), bare.discounts("TENTH")) == (None, None)
