import re

import pytest

from casework.connectors import conformance, store_openapi
from casework.connectors.checking import store_gaps, stripe_gaps
from casework.connectors.store import CANCEL_RETURN, CREDITS, StoreConnector
from casework.connectors.stripe import StripeConnector
from casework.sandbox import store_api
from casework.site import checking
from casework.workspace import starting
from casework.workspace.config import Config
from tests.sandbox.fixtures import order, world


def faults(monkeypatch, url, key, store="/store", plans=()):
    for name, value in {
        "URL": url,
        "STORE_API_URL": url + store,
        "STORE_API_KEY": key,
        "STRIPE_API_KEY": key,
    }.items():
        monkeypatch.setenv(name, value)
    connections = {"store": {}, "stripe": {"api_base_env": "URL", "webhook_secret_env": "", "plans": plans}}
    return list(
        checking.faults(Config(business={"name": "Acme", "default_region": "US"}, connections=connections))
    )


def test_sound_connections_have_no_fault_and_nothing_is_changed(monkeypatch, sandbox, shop):
    assert (faults(monkeypatch, sandbox.url, shop.api_key), shop.writes) == ([], [])


def test_a_listed_plan_that_stripe_does_not_sell_is_named(monkeypatch, sandbox, shop):
    (fault,) = faults(monkeypatch, sandbox.url, shop.api_key, plans=["Solo", "price_Teem"])
    assert "'price_Teem'" in fault


def test_a_wrong_key_is_named_by_its_variable_and_never_printed(monkeypatch, sandbox):
    stripe, store = faults(monkeypatch, sandbox.url, "sk_test_wrong")
    assert ("STRIPE_API_KEY" in stripe, "STORE_API_KEY" in store, "sk_test" in stripe + store) == (
        True,
        True,
        False,
    )


def test_a_missing_secret_is_named(monkeypatch, sandbox):
    assert [fault.split()[0] for fault in faults(monkeypatch, sandbox.url, "")] == [
        "STRIPE_API_KEY",
        "STORE_API_KEY",
    ]


def test_a_missing_permission_and_a_malformed_store_are_named(monkeypatch, scripted):
    allowed, denied = (200, {"object": "list", "data": []}), (403, {"error": {"message": "rk_live_secret"}})
    scripted.answers = [*[allowed] * 7, denied, allowed, (200, {"incidents": [{"id": "1"}]})]
    permission, store = faults(monkeypatch, scripted.url, "rk_live_secret")
    assert "may not write Refunds" in permission
    assert "malformed at incidents.0.title" in store


def test_a_store_without_the_optional_writes_is_told_so_and_gets_none(scripted, store, shop):
    assert (list(store_gaps(store)), shop.writes) == ([], [])
    older = StoreConnector(scripted.url, "key")
    shown = store.order("ada", "A-2").model_dump(mode="json", exclude={"replacements"})
    scripted.answers = [
        (404, {}),
        (404, {"error": {"code": "not_found"}}),
        (404, {"error": {"code": "not_found"}}),
        (405, {"error": {"code": "method_not_allowed"}}),
        (404, {}),
        (405, {}),
        (200, shown),
    ]
    gap, call_off, products, discounts = store_gaps(older)
    assert "/returns/{return}/cancel" in call_off
    assert ("GET /products" in products, "GET /discounts" in discounts) == (True, True)
    assert ("/replacements" in gap, older.order("ada", "A-2").by_hand) == (True, ("reship_items",))


def test_what_billing_lacks_is_named(scripted, stripe, shop):
    assert (list(stripe_gaps(stripe)), shop.writes) == ([], [])
    scripted.answers = [(403, {"error": {"message": "not allowed"}})]
    retry, portal = stripe_gaps(StripeConnector("rk_test", api_base=scripted.url))
    assert ("write Invoices" in retry, "customer portal" in portal) == (True, True)
    scripted.answers = [(404, {})]
    assert any("/unsubscribe" in gap for gap in store_gaps(StoreConnector(scripted.url, "key")))


def broken(sandbox, shop):
    shop.add(world(orders=[order("A-9", status="processing", address="1 Old Road")]))
    return [
        promise
        for promise, fault in conformance.run(f"{sandbox.url}/store", shop.api_key, "ada", "ben")
        if fault
    ]


def test_the_sandbox_conforms(sandbox, shop):
    assert broken(sandbox, shop) == []


def test_a_store_that_ignores_ownership_does_not_conform(sandbox, shop, monkeypatch):
    monkeypatch.setattr(store_api, "_order", lambda books, asked: books.orders[asked.path["order"]])
    assert broken(sandbox, shop) == [
        "Another customer's order is not found",
        "Another customer's order cannot be changed",
        "Another customer's order gets no replacement",
        "Another customer's order gets no credit",
        "Another customer's return cannot be called off",
    ]


def test_the_optional_endpoints_are_tried_and_nothing_is_paid_out(sandbox, shop):
    shop.add(world(orders=[order("A-9", status="processing", address="1 Old Road")]))
    results = dict(conformance.run(f"{sandbox.url}/store", shop.api_key, "ada", "ben"))
    assert (set(results.values()), [write.tool for write in shop.writes]) == ({""}, ["change_address"])


def test_an_optional_endpoint_may_be_missing_unless_the_records_offer_it(
    sandbox, shop, monkeypatch, casework
):
    monkeypatch.setattr(StoreConnector, "missing_writes", lambda *_: [CREDITS, CANCEL_RETURN])
    assert broken(sandbox, shop) == [
        "Another customer's order gets no credit",
        "Credit of nothing is refused",
    ]
    monkeypatch.setenv("STORE_API_KEY", shop.api_key)
    said = casework(
        "store-api", "conform", f"{sandbox.url}/store", "--customer", "ada", "--other", "ben"
    ).output
    assert "skip  Another customer's return cannot be called off" in said


@pytest.mark.parametrize(
    ("shopify", "then"), [("acme", "never sent again"), ("", "sent again under its key")]
)
def test_tools_says_what_follows_a_lost_answer_in_this_workspace(tmp_path, casework, shopify, then):
    starting.write(tmp_path, "Crate", ["shop"], None, shopify)
    listed = casework("tools", "--workspace", tmp_path).output
    assert re.search(r"(?s)reship_items, .*?looked up, and (.*?)[,\n]", listed)[1] == then


def test_a_store_that_forgets_its_keys_does_not_conform(sandbox, shop):
    class Forgetful(dict):
        def __setitem__(self, key, value):
            pass

    shop.books.keys = Forgetful()
    assert "A repeated write gets the first one's answer" in broken(sandbox, shop)


def test_the_openapi_document_describes_just_what_the_sandbox_serves():
    document = store_openapi.document()
    described = {
        (method.upper(), "/store" + path) for path, item in document["paths"].items() for method in item
    }
    assert described == {(endpoint.method, endpoint.path) for endpoint in store_api.ENDPOINTS}
    assert set(re.findall(r"#/components/schemas/(\w+)", str(document))) <= set(
        document["components"]["schemas"]
    )
