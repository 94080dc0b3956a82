import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from casework.connectors.stripe import StripeConnector
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable
from casework.sandbox.server import Sandbox
from tests.sandbox.fixtures import EARLIER, WORLD, paid, payment, refund, world


def test_shops_on_one_server_do_not_see_each_other(sandbox, stripe):
    other = StripeConnector(sandbox.open_shop(WORLD).api_key, api_base=sandbox.url)
    refund(stripe)
    assert paid(stripe).refunds
    assert not paid(other).refunds


def test_a_closed_shop_no_longer_answers(sandbox, shop, stripe):
    sandbox.close_shop(shop)
    with pytest.raises(Unavailable, match="401"):
        paid(stripe)


def test_a_busy_port_is_named(sandbox):
    port = int(sandbox.url.rsplit(":", 1)[1])
    with pytest.raises(CaseworkError, match=str(port)), Sandbox(port):
        pass


def test_saved_books_outlast_a_restart_with_their_keys_and_unsent_webhooks(sandbox, tmp_path, scripted):
    file = tmp_path / "data" / "shop.json"
    first = sandbox.open_shop(WORLD, state_file=file, api_key="sk_kept")
    stripe = StripeConnector("sk_kept", api_base=sandbox.url)
    refund(stripe)
    first.settle_refund("pay_1", "succeeded")
    sandbox.close_shop(first)

    second = sandbox.open_shop(world(), state_file=file, api_key="sk_kept")
    refund(stripe)
    assert second.writes == first.writes
    assert [r.status for r in paid(stripe).refunds] == ["succeeded"]
    assert second.send_webhooks(scripted.url) == 1


def test_damaged_books_are_reported_and_left_alone(sandbox, tmp_path):
    file = tmp_path / "shop.json"
    file.write_text("{half")
    with pytest.raises(CaseworkError, match=r"shop\.json"):
        sandbox.open_shop(WORLD, state_file=file)
    assert file.read_text() == "{half"


def test_records_can_be_added_to_a_running_shop_but_not_replaced(shop, stripe):
    shop.add(world(payments=[payment("pay_2")]))
    with pytest.raises(CaseworkError, match="pay_2"):
        shop.add(world(payments=[payment("pay_3"), payment("pay_2", amount=1)]))
    assert {p.id: p.amount.amount for p in stripe.payments(["ada"])} == {"pay_1": 5000, "pay_2": 5000}


def test_an_outside_refund_is_in_the_books_but_is_not_our_write(shop, stripe):
    refund(stripe, 1000)
    shop.outside_refund("pay_1")
    assert [(r.amount, r.operation_id) for r in shop.refunds] == [(1000, "op-1"), (4000, "")]
    assert [(w.tool, w.target, w.amount, w.key) for w in shop.writes] == [
        ("refund_payment", "pay_1", 1000, "op-1")
    ]


@pytest.mark.parametrize(
    "act",
    [
        lambda shop: shop.outside_refund("pay_1", 5001),
        lambda shop: shop.outside_refund("pay_1", 0),
        lambda shop: shop.dispute("pay_none"),
        lambda shop: shop.ship("A-2"),
        lambda shop: shop.ship("A-none"),
        lambda shop: shop.rename("nobody", "Zed"),
        lambda shop: shop.settle_refund("pay_1", "failed"),
        lambda shop: shop.inject("refunds", "down"),
        lambda shop: shop.inject("refund", "dwon"),
        lambda shop: shop.inject("refund", "down", 0),
    ],
)
def test_an_impossible_act_is_refused_and_leaves_no_trace(shop, act):
    with pytest.raises(CaseworkError):
        act(shop)
    assert (shop.calls, shop.refunds) == ([], [])


def test_a_failed_refund_cannot_succeed_later(shop, stripe):
    refund(stripe)
    shop.settle_refund("pay_1", "failed")
    with pytest.raises(CaseworkError, match="already failed"):
        shop.settle_refund("pay_1", "succeeded")


def test_the_calls_show_an_outside_refund_between_our_read_and_our_refund(shop, stripe):
    shop.before("refund", lambda: shop.outside_refund("pay_1", 500))
    paid(stripe)
    refund(stripe)
    refund(stripe, key="op-2")
    assert [(c.sequence, c.name, c.target, c.customer) for c in shop.calls] == [
        (1, "read_payments", "ada", "ada"),
        (2, "outside_refund", "pay_1", "ada"),
        (3, "refund", "pay_1", "ada"),
        (4, "refund", "pay_1", "ada"),
    ]


def test_a_slow_call_does_not_hold_up_another(shop, stripe, store):
    both_arrived = threading.Barrier(2, timeout=10)
    for call in ("read_payments", "read_orders"):
        shop.delay(call, 0.02)
        shop.before(call, both_arrived.wait)
    with ThreadPoolExecutor() as pool:
        for read in [pool.submit(paid, stripe), pool.submit(store.orders, "ada")]:
            read.result()
    assert max(call.started for call in shop.calls) < min(call.ended for call in shop.calls)


def test_the_read_back_delay_applies_only_to_the_customer_who_was_refunded(shop, stripe):
    shop.delay("read_payments", 0.01)
    shop.delay("read_refunds", 0.2)
    refund(stripe)
    for customer in ("ada", "ben"):
        stripe.payments([customer])
    assert shop.calls[1].ended - shop.calls[1].started >= 0.19
    shop.delay("read_refunds", 60)  # Far past the connector's timeout.
    assert stripe.payments(["ben"])


def test_a_fault_on_reading_refunds_waits_for_a_refund_call(shop, stripe):
    shop.inject("read_refunds", "down", None)
    shop.inject("refund", "timeout_before_effect")
    assert paid(stripe)
    with pytest.raises(OutcomeUnknown):
        refund(stripe)
    for _ in range(3):
        with pytest.raises(Unavailable):
            paid(stripe)
    shop.clear_faults()
    assert paid(stripe)


def test_faults_take_turns_and_run_out(shop, stripe):
    shop.inject("read_payments", "error_500", 2)
    shop.inject("read_payments", "down")
    for _ in range(4):
        with suppress(Unavailable):
            paid(stripe)
    assert [call.status for call in shop.calls] == [500, 500, 503, 200]


def test_a_dropped_connection_leaves_no_noise_in_the_log(shop, stripe, caplog):
    with caplog.at_level(logging.WARNING):
        for kind in ("timeout_before_effect", "timeout_after_effect"):
            shop.inject("refund", kind)
            with pytest.raises(OutcomeUnknown, match="no answer"):
                refund(stripe)
        paid(stripe)
    assert caplog.records == []


def test_racing_refunds_never_exceed_the_payment(shop, stripe):
    def attempt(number):
        with suppress(Refused):
            refund(stripe, 1000, f"op-{number}")

    with ThreadPoolExecutor(12) as pool:
        list(pool.map(attempt, range(24)))
    assert sum(write.amount for write in shop.writes) == 5000


def test_lists_page_and_embedded_refunds_are_cut_short_as_in_stripe(shop, wire):
    refunds = [{"id": f"re_{n}", "payment": "p11", "amount": 1, "at": EARLIER} for n in range(11)]
    shop.add(world(payments=[payment(f"p{n}") for n in range(12)], refunds=refunds))

    def charges(**params):
        return wire.get("/v1/charges", params={"customer": "ada"} | params)

    first = charges().json()
    rest = charges(starting_after=first["data"][-1]["id"]).json()
    assert [(len(page["data"]), page["has_more"]) for page in (first, rest)] == [(10, True), (3, False)]
    assert "refunds" not in first["data"][0]
    embedded = charges(**{"expand[]": "data.refunds"}).json()["data"][0]["refunds"]
    assert (len(embedded["data"]), embedded["has_more"]) == (10, True)
    assert charges(limit=101).status_code == 400


def test_a_store_write_needs_an_idempotency_key(shop, wire):
    assert wire.post("/store/customers/ada/orders/A-1/cancel").status_code == 400
    assert shop.writes == []
