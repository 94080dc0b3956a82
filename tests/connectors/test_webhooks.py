from datetime import timedelta

import pytest

from casework.connectors.stripe import StripeConnector
from casework.contracts.ports import BadSignature
from casework.sandbox import webhooks
from tests.sandbox.fixtures import NOW, refund


@pytest.fixture(autouse=True)
def refunded(stripe):
    refund(stripe)


def events(stripe, scripted):
    return [stripe.verify_webhook(body, headers) for _, headers, body in scripted.seen]


@pytest.fixture
def delivered(shop, scripted):
    shop.settle_refund("pay_1", "succeeded")
    shop.send_webhooks(scripted.url)
    [(_, headers, body)] = scripted.seen
    return body, headers


def test_a_repeated_webhook_is_one_event_that_says_where_to_look(shop, stripe, scripted):
    shop.settle_refund("pay_1", "succeeded", times=3)
    assert [shop.send_webhooks(scripted.url) for _ in range(2)] == [3, 0]
    [event] = set(events(stripe, scripted))
    assert (event.kind, event.payment_id, event.customer_id) == ("refund.updated", "pay_1", "ada")


def test_webhooks_can_arrive_out_of_order(shop, stripe, scripted):
    shop.settle_refund("pay_1", "succeeded")
    shop.settle_refund("pay_1", "failed")
    shop.send_webhooks(scripted.url, reverse=True)
    assert [event.kind for event in events(stripe, scripted)] == ["refund.failed", "refund.updated"]


def test_a_refund_can_settle_with_no_webhook(shop, scripted):
    shop.settle_refund("pay_1", "succeeded", times=0)
    assert (shop.send_webhooks(scripted.url), shop.refunds[0].status) == (0, "succeeded")


def test_a_webhook_that_was_not_accepted_is_sent_again_with_a_fresh_signature(shop, stripe, scripted, time):
    scripted.answers = [(500, {}), (200, {})]
    shop.settle_refund("pay_1", "failed")
    assert shop.send_webhooks(scripted.url) == 0
    scripted.seen.clear()
    time.now += timedelta(hours=1)
    assert shop.send_webhooks(scripted.url) == 1
    assert [event.kind for event in events(stripe, scripted)] == ["refund.failed"]


def test_a_signature_lasts_five_minutes(stripe, delivered, time):
    time.now = NOW + timedelta(seconds=300)
    assert stripe.verify_webhook(*delivered)
    for age in (301, -301):
        time.now = NOW + timedelta(seconds=age)
        with pytest.raises(BadSignature):
            stripe.verify_webhook(*delivered)


def test_an_altered_or_unsigned_webhook_is_rejected(stripe, delivered):
    body, headers = delivered
    for attempt in [
        (body.replace(b"succeeded", b"failed"), headers),
        (b"\xff", headers),
        (body, {}),
        (body, {"stripe-signature": "t=soon,v1=é"}),
        (body, {"stripe-signature": "t=1,v1=é"}),
    ]:
        with pytest.raises(BadSignature):
            stripe.verify_webhook(*attempt)


def test_without_a_secret_no_webhook_is_accepted(scripted):
    webhooks.deliver(webhooks.event("refund.updated", {"charge": "pay_1"}), scripted.url, secret="")
    with pytest.raises(BadSignature):
        events(StripeConnector("sk_x", api_base=scripted.url), scripted)
