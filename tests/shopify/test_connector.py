import hmac
import json
from base64 import b64encode
from datetime import timedelta

import pytest

from casework.connectors.shopify import finding, queries, records, transactions
from casework.connectors.shopify.admin import Admin
from casework.contracts.accounts import Account
from casework.contracts.money import Money
from casework.contracts.ports import BadSignature, OutcomeUnknown, Refused, Unavailable
from casework.contracts.records import Items
from casework.needs.overcharges import refunds_made
from casework.site import checking
from casework.workspace import config
from tests.sandbox.fixtures import (
    ADA,
    EARLIER,
    NOW,
    connect,
    connections,
    order,
    payment,
    refund,
    secrets,
    world,
)

MUG = [Items(line_id="line_1", quantity=1)]
WRITES = {
    "cancel_order": lambda orders, who: orders.cancel_order(who, "A-1", key="k"),
    "change_address": lambda orders, who: orders.change_address(
        who, "A-1", address="2 New Road, Flat 3, Dayton, Ohio 45402", key="k"
    ),
    "create_return": lambda orders, who: orders.create_return(who, "A-2", items=MUG, key="k"),
}


def usd(amount):
    return {"presentmentMoney": {"amount": str(amount), "currencyCode": "USD"}}


@pytest.fixture
def admin(sandbox, shop):
    return Admin(sandbox.url, shop.api_key, shop.webhook_secret)


@pytest.mark.parametrize("call", WRITES)
def test_a_write_with_no_key_is_the_owners_alone_and_is_made_once(shopify, shop, time, call):
    with pytest.raises(Refused):
        WRITES[call](shopify.orders, "ben")
    shop.inject(call, "stored_500_after_effect")  # an error under HTTP 200
    with pytest.raises(OutcomeUnknown):
        WRITES[call](shopify.orders, "ada")
    time.now += timedelta(seconds=5)

    WRITES[call](shopify.orders, "ada")

    assert [write.tool for write in shop.writes] == [call]
    found = [shopify.orders.receipt(*asked) for asked in (("ada", "k"), ("ada", "other"), ("ben", "k"))]
    assert list(map(bool, found)) == [True, False, False]


def test_a_return_is_not_sent_again_while_shopify_may_be_working_on_it(shopify, shop, time):
    shop.inject("create_return", "timeout_before_effect")
    for _ in "12":
        with pytest.raises(OutcomeUnknown):
            WRITES["create_return"](shopify.orders, "ada")
        time.now += timedelta(minutes=1)
    assert shop.writes == []

    WRITES["create_return"](shopify.orders, "ada")
    assert [write.tool for write in shop.writes] == ["create_return"]


def test_a_new_address_keeps_its_recipient_and_a_shipped_order_keeps_its_address(shopify, shop):
    WRITES["change_address"](shopify.orders, "ada")
    shop.ship("A-1")
    with pytest.raises(Refused, match="order_not_processing"):
        shopify.orders.change_address("ada", "A-1", address="9 Far Lane, Dayton, OH 45402", key="k2")

    (write,) = shop.writes
    assert {"lastName": "Moss", "address2": "Flat 3", "provinceCode": "OH"}.items() <= write.details[
        "sent"
    ].items()


def test_each_part_of_an_address_goes_to_its_own_field(shopify, shop):
    for key, address in enumerate(("Mia van Roth, Globex LLC, Unit 3, 7 Oak St", "c/o Tom Wu, 9 Kiln Rd")):
        shopify.orders.change_address("ada", "A-1", address=f"{address}, Akron OH 44308", key=f"k{key}")

    fields = ("firstName", "lastName", "company", "address1", "address2", "city")
    first, second = ([write.details["sent"][field] for field in fields] for write in shop.writes)
    assert first == ["Mia van", "Roth", "Globex LLC", "7 Oak St", "Unit 3", "Akron"]
    assert (" ".join(second[:2]), second[2:]) == ("Mia van Roth", ["c/o Tom Wu", "9 Kiln Rd", "", "Akron"])
    assert shopify.orders.order("ada", "A-1").address == "c/o Tom Wu, 9 Kiln Rd, Akron, OH 44308"


def test_a_cancellation_counts_only_once_its_job_has_worked_and_it_voids_a_hold(
    shopify, shop, time, monkeypatch
):
    shop.add(
        world(orders=[order("#2"), order("#3")], payments=[payment("hold", order="#2", status="authorised")])
    )
    shop.before("cancel_order", lambda: shop.ship("#3"))
    with pytest.raises(Refused):
        shopify.orders.cancel_order("ada", "#3", key="k3")

    monkeypatch.setattr("casework.connectors.shopify.orders._JOB_PAUSES", (0, 0))
    shop.app.slow_jobs = True
    with pytest.raises(OutcomeUnknown):
        shopify.orders.cancel_order("ada", "#2", key="k2")
    assert shopify.orders.receipt("ada", "k2") is None
    time.now += timedelta(seconds=3)

    assert shopify.orders.receipt("ada", "k2").reference == "#2"
    assert [p.status for p in shopify.payments.payments(["ada"]) if p.id == "hold"] == ["voided"]


def test_a_search_is_text_and_its_loose_matches_are_not_taken(shopify, shop):
    odd = '#5" OR name:"B-1'
    guests = [
        order(f"#{n}", customer=None, email=f"{name}@example.com") for n, name in ((10, "al"), (100, "hal"))
    ]
    paid = [payment(f"pay{one['id'][1:]}", customer=None, order=one["id"]) for one in guests]
    shop.add(world(orders=[*guests, order(odd, customer=None, email="o@example.com")], payments=paid))

    (al,) = shopify.customers.customers_with_email("AL@example.com")

    assert (al.guest, "al@" in al.id, shopify.customers.customer(al.id)) == (True, False, al)
    assert [found.id for found in shopify.orders.orders(al.id)] == ["#10"]
    assert [shopify.orders.order(al.id, name) for name in ("#100", "#1", "A-1", "")] == [None] * 4
    assert [found.id for found in shopify.payments.payments_for(["#10", "A-1", odd])] == ["pay10"]
    assert shopify.customers.customers_with_email("l@example.com") == []
    assert shopify.customers.customer(al.id[:-1] + "x") is None
    assert finding.term("name", 'a\\" OR b') == r'name:"a\\\" OR b"'


def test_long_lists_are_read_whole(shopify, shop):
    many = [order(f"#{n}", placed=NOW - timedelta(hours=n), items=[]) for n in range(1, 52)]
    wide = [{"name": f"Part {n}", "price": 100} for n in range(40)]
    shop.add(world(orders=[*many, order("#0", placed=NOW, items=wide)]))

    orders = shopify.orders.orders("ada")

    assert ([found.id for found in orders], len(orders[0].lines)) == ([f"#{n}" for n in range(50)], 40)
    assert shopify.orders.order("ada", "A-1").total == Money(5000, "USD")


def test_a_refund_is_in_the_customers_currency_and_counts_by_its_transaction(shopify, shop):
    shop.add(
        world(orders=[order("#2", currency="JPY")], payments=[payment("yen", order="#2", currency="JPY")])
    )

    def statuses():
        found = shopify.payments.refunds(NOW, NOW + timedelta(days=1))
        return [
            (one.order_id, one.refund.amount, one.refund.status, one.refund.operation_id) for one in found
        ]

    with pytest.raises(Refused):
        refund(shopify.payments, payment_id="yen", currency="USD")
    shop.inject("refund", "conflict_409")
    with pytest.raises(OutcomeUnknown):
        refund(shopify.payments, payment_id="yen", currency="JPY")
    refund(shopify.payments, payment_id="yen", currency="JPY")
    with pytest.raises(OutcomeUnknown):  # the same key for another amount
        refund(shopify.payments, 2000, payment_id="yen", currency="JPY")

    assert statuses() == [("#2", Money(1000, "JPY"), "pending", "op-1")]
    shop.settle_refund("yen", "failed")
    assert statuses() == [("#2", Money(1000, "JPY"), "failed", "op-1")]


def test_the_sandbox_demands_an_idempotency_key(admin):
    keyless = queries.REFUND.replace("@idempotent(key: $key)", "")
    with pytest.raises(Unavailable, match="BAD_REQUEST"):
        admin.change(keyless, input={"orderId": records.gid("Order", "5001")})


def test_a_capture_replaces_its_hold_and_store_credit_counts_as_refunded(admin):
    (node,) = finding.owned(admin, "ben", queries.PAYMENTS)
    hold = node["transactions"][0] | {"kind": "AUTHORIZATION"}
    after = {"parentTransaction": {"id": hold["id"]}, "paymentDetails": None}
    capture = hold | after | {"id": "x/2", "kind": "CAPTURE"}
    credit = hold | {"id": "x/3", "kind": "REFUND", "status": "AWAITING_RESPONSE"}
    empty = {"note": records.note("k"), "transactions": {"nodes": []}}

    (found,) = transactions.payments(
        node | {"transactions": [hold, capture, credit], "refunds": [empty]}, "ben"
    )

    assert (found.id, found.status, found.last4, found.refundable.amount) == ("2", "captured", "4242", 0)
    assert [(r.status, r.operation_id) for r in found.refunds] == [("pending", "")]


def test_a_pending_sale_is_replaced_by_its_outcome_and_store_credit_is_spread_over_the_payments(admin):
    (node,) = finding.owned(admin, "ben", queries.PAYMENTS)
    pending = node["transactions"][0] | {"status": "PENDING"}
    sale = pending | {"id": "x/2", "status": "SUCCESS", "parentTransaction": {"id": pending["id"]}}
    other = pending | {"id": "x/3", "status": "SUCCESS"}
    credit = other | {"id": "x/4", "kind": "REFUND", "gateway": "shopify_store_credit", "amountSet": usd(70)}

    found = transactions.payments(node | {"transactions": [pending, sale, other, credit]}, "ben")

    assert [(one.id, one.refundable.amount) for one in found] == [("2", 0), ("3", 3000)]
    told = refunds_made(
        Account(
            records.order(*finding.owned(admin, "ben", queries.ORDERS), "ben", maybe_packing=False),
            tuple(found),
        )
    )
    assert told.values["ways"] == []


def test_shipping_has_its_tax_and_an_item_that_was_edited_out_leaves_the_total(admin):
    (node,) = finding.owned(admin, "ben", queries.ORDERS)
    node["lineItems"]["nodes"][1]["currentQuantity"], node["fulfillments"] = 0, []
    node |= {"currentTotalPriceSet": usd(30), "currentShippingPriceSet": usd(5)}
    node["shippingLine"] = {"discountedPriceSet": usd(10), "taxLines": [{"priceSet": usd(2)}]}

    added, included = (
        records.order(node | {"taxesIncluded": flag}, "ben", maybe_packing=False) for flag in (False, True)
    )

    assert (added.total.amount, added.shipping.amount, included.shipping.amount) == (3000, 600, 500)


def test_only_cards_are_matched_and_cash_is_never_called_refunded(shopify, shop):
    methods = ["card", "wallet", "gift_card", "instalments", "other"]
    paid = [payment(method, order="#2", method=method) for method in methods]
    shop.add(world(orders=[order("#2"), order("#3", gateways=["Cash on delivery"])], payments=paid))

    payments = shopify.payments.payments(["ada"])

    assert [(p.method, bool(p.fingerprint)) for p in payments if p.order_id == "#2"] == [
        (method, method == "card") for method in methods
    ]
    assert [Account.of(shopify.orders.order("ada", name), payments).legible for name in ("#2", "#3")] == [
        True,
        False,
    ]


def test_an_order_may_be_packing_by_its_fulfilment_orders_its_age_or_a_missing_scope(sandbox, shop, admin):
    shop.add(world(orders=[order("#2", placed=NOW), order("#3", placed=NOW, packing=True)]))

    def packing():
        return {found.id for found in connect(sandbox, shop, "shopify").orders.orders("ada") if found.packing}

    assert packing() == {"#3", "A-1"}
    shop.app.scopes.remove("read_third_party_fulfillment_orders")
    assert packing() == {"#2", "#3", "A-1"}
    (node,) = finding.owned(admin, "ben", queries.ORDERS)
    node["fulfillmentOrders"]["nodes"][0]["requestStatus"] = "SUBMITTED"
    node["lineItems"]["nodes"][0]["currentQuantity"], node["taxesIncluded"] = 1, True
    sent_on = records.order(node, "ben", maybe_packing=False)
    assert (sent_on.packing, sent_on.lines[0].quantity, sent_on.lines[0].paid_for(1).amount) == (True, 1, 800)


def test_a_short_throttle_is_waited_out_and_a_long_one_is_an_outage(shopify, shop):
    shop.app.used, shop.app.restore_rate = 2000, 10_000
    assert len(shopify.orders.orders("ada")) == 2
    shop.app.used, shop.app.restore_rate = 2000, 1
    with pytest.raises(Unavailable, match="throttling"):
        shopify.orders.orders("ada")


def test_each_process_renews_its_own_token_when_it_expires_or_is_revoked(sandbox, shop, time):
    processes = [connect(sandbox, shop, "shopify") for _ in "12"]

    def tokens_after_reading():
        assert all(systems.customers.customer("ada") for systems in processes * 2)
        return len(shop.app.tokens)

    assert tokens_after_reading() == 2
    time.now += timedelta(hours=24)
    assert tokens_after_reading() == 4
    shop.app.tokens.clear()
    refund(processes[0].payments)
    assert (tokens_after_reading(), len(shop.writes)) == (2, 1)


@pytest.mark.parametrize(
    "answer", [b"<html>", {"data": None}, {"errors": "ada@example.com"}, {"data": {"customer": {}}}]
)
def test_a_malformed_answer_is_an_outage(scripted, shop, answer):
    scripted.answers = [(200, {"access_token": "t", "scope": "", "expires_in": 3600}), (200, answer)]
    with pytest.raises(Unavailable, match="malformed"):
        connect(scripted, shop, "shopify").orders.orders("ada")


def test_a_webhook_is_known_by_its_signed_body(shopify, shop):
    body = json.dumps({"id": 2, "parent_id": 1, "status": "failure"}).encode()
    signed = {
        "x-shopify-hmac-sha256": b64encode(hmac.digest(shop.webhook_secret.encode(), body, "sha256")).decode()
    }

    first, replayed = (
        shopify.payments.verify_webhook(body, signed | {"x-shopify-webhook-id": n}) for n in "12"
    )

    assert (first.payment_id, first.id) == ("1", replayed.id)
    for wrong in ((body + b" ", signed), (body, {}), (body, {"x-shopify-hmac-sha256": "é"})):
        with pytest.raises(BadSignature):
            shopify.payments.verify_webhook(*wrong)


def test_stripe_is_linked_by_a_proven_address_or_by_metadata_and_never_by_name(sandbox, shop):
    marked = {"id": "cy", "name": "Cy", "email": "ada@example.com", "stripe_ids": ["cus_c1", "cus_c2"]}
    shop.add(world(customers=[ADA, marked, {"id": "twin", "name": ADA["name"], "email": "twin@example.com"}]))
    customers = connect(sandbox, shop, "shopify,stripe").customers

    def linked():
        return [customers.customer(who).ids_in("stripe") for who in ("ada", "cy")]

    shop.app.unverified.add("cy")
    assert linked() == [("ada",), ("cus_c1", "cus_c2")]
    shop.app.legacy_accounts = True
    assert linked() == [(), ("cus_c1", "cus_c2")]


def test_each_payment_is_seen_once_and_refunded_through_one_system(sandbox, shop):
    bill = {"id": "in_1", "customer": "ada", "at": EARLIER}
    shop.add(world(invoices=[bill], payments=[payment("ch_1", invoice="in_1")]))
    systems = connect(sandbox, shop, "shopify,stripe")

    found = systems.payments.payments(systems.customers.customer("ada").ids_in(systems.payments.gateway))
    for one in found:
        refund(systems.payments, payment_id=one.id, key=one.id)

    assert [(one.id, one.gateway) for one in found] == [("pay_1", "shopify"), ("ch_1", "stripe")]
    assert [write.details.get("through", "stripe") for write in shop.writes] == ["shopify", "stripe"]
    assert len(systems.payments.refunds(NOW, NOW + timedelta(days=1))) == 2


def test_a_refund_or_dispute_that_only_stripe_knows_counts_against_the_order(sandbox, shop, monkeypatch):
    both = connect(sandbox, shop, "shopify,stripe").payments
    shop.outside_refund("pay_1", 500)
    in_shopify = both.shopify.payments(["ada"])
    assert [one.refundable.amount for one in both.payments(["ada", "ada"])] == [4500]

    monkeypatch.setattr(both.shopify, "payments", lambda ids: in_shopify)  # it hears nothing more
    shop.outside_refund("pay_1", 1200)
    shop.dispute("pay_1")

    (found,) = both.payments(["ada", "ada"])
    assert (found.gateway, found.refundable.amount, len(found.disputes)) == ("shopify", 3300, 1)


def test_a_subscriber_whom_shopify_does_not_know_is_served_and_nobody_has_two_ids(sandbox, shop):
    sam, cy = ({"id": name, "email": f"{name}@example.com"} for name in ("sam", "cy"))
    bill = {"id": "in_1", "customer": "sam", "at": EARLIER}
    paid = payment("ch_1", customer="sam", invoice="in_1")
    shop.add(world(customers=[sam, cy | {"stripe_ids": ["cus_c"]}], invoices=[bill], payments=[paid]))
    shop.app.strangers |= {"sam", "cy"}
    systems = connect(sandbox, shop, "shopify,stripe")

    (found,) = systems.customers.customers_with_email("sam@example.com")

    assert (systems.customers.customer(found.id), systems.orders.orders(found.id)) == (found, [])
    assert [one.id for one in systems.payments.payments(found.ids_in(systems.payments.gateway))] == ["ch_1"]
    assert [systems.customers.customer(id) for id in ("stripe_ada", "stripe_cus_c", "stripe_")] == [None] * 3


def test_the_check_names_missing_scopes_a_short_history_and_wrong_credentials(sandbox, shop, monkeypatch):
    def faults(days=90, **changed):
        for name, value in (secrets(sandbox, shop) | changed).items():
            monkeypatch.setenv(name, value)
        business = {"name": "Acme", "default_region": "US"}
        settings = config.Config(business=business, connections=connections("shopify,stripe"))
        return list(checking.faults(settings, {"refund_window_days": days}))

    assert (faults(), shop.writes) == ([], [])
    shop.app.scopes -= {"read_all_orders", "write_returns"}
    scope, history = faults()
    assert ("write_returns" in scope, "60 days" in history, "90 days" in history) == (True, True, True)
    assert faults(60) == [scope]
    (refused,) = faults(SECRET="wrong")
    assert ("SECRET" in refused, "wrong" in refused) == (True, False)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [('shop = "acme.example.com"', "is not a shop"), ('shop = "acme"\n[connections.store]', "remove one")],
)
def test_a_wrong_connection_is_refused_with_its_cause(settings, cause):
    with pytest.raises(config.BadFile, match=cause):
        config.parse(f'[business]\nname = "A"\ndefault_region = "US"\n[connections.shopify]\n{settings}')
