import traceback
from datetime import timedelta

import pytest

from casework.connectors.stripe import StripeConnector
from casework.contracts.money import Money
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable
from tests.sandbox.fixtures import EARLIER, NOW, order, paid, payment, refund, world


def test_a_customers_payments_and_refunds_take_one_request(shop, stripe):
    refund(stripe)
    [found] = stripe.payments(["ada"])
    assert (found.id, found.order_id, found.aliases, found.at) == ("pay_1", "A-1", ("pi_pay_1",), EARLIER)
    assert (found.amount, found.last4) == (Money(5000, "USD"), "4242")
    [made] = found.refunds
    assert (made.amount.amount, made.status, made.operation_id, made.at) == (1000, "pending", "op-1", NOW)
    assert [call.name for call in shop.calls] == ["refund", "read_payments"]


@pytest.mark.parametrize(
    "facts",
    [{"status": status} for status in ("authorised", "pending", "failed", "voided")]
    + [{"method": method} for method in ("wallet", "gift_card", "instalments", "other")],
)
def test_a_payment_keeps_its_status_and_method(shop, stripe, facts):
    shop.add(world(payments=[payment("p", **facts)]))
    assert paid(stripe, "p").model_dump(include=set(facts)) == facts


def test_only_the_same_card_has_the_same_fingerprint(shop, stripe):
    shop.add(world(payments=[payment("same"), payment("other", card="1111")]))
    assert paid(stripe).fingerprint == paid(stripe, "same").fingerprint != paid(stripe, "other").fingerprint


def test_long_lists_of_payments_and_refunds_are_read_whole(shop, stripe):
    refunds = [{"id": f"re_{n}", "payment": "p0", "amount": 1, "at": EARLIER} for n in range(105)]
    shop.add(world(payments=[payment(f"p{n}") for n in range(120)], refunds=refunds))
    found = {p.id: p for p in stripe.payments(["ada"])}
    assert len(found) == 121
    assert found["p0"].refunded == Money(105, "USD")


def test_the_accounts_refunds_of_a_period_are_read_whole_with_their_orders(shop, stripe):
    second, made = timedelta(seconds=1), {"payment": "pay_1", "amount": 1, "at": EARLIER}
    refunds = [made | {"id": f"re_{n}"} for n in range(105)]
    others = [
        made | {"id": "too_early", "at": EARLIER - second},
        made | {"id": "too_late", "at": EARLIER + second},
        made | {"id": "released_hold", "payment": "hold"},
    ]
    payments = [payment("pay_1", order="A-1"), payment("hold", status="voided")]
    shop.add(world(orders=[order("A-1", status="processing")], payments=payments, refunds=refunds + others))
    found = stripe.refunds(EARLIER, EARLIER + second)
    assert sorted((one.refund.id, one.refund.payment_id, one.order_id) for one in found) == sorted(
        (one["id"], "pay_1", "A-1") for one in refunds
    )
    assert len(shop.calls) == 2


def test_a_customer_with_several_stripe_ids_has_the_payments_of_all(shop, stripe, store):
    cy = {"id": "cy", "stripe_ids": ["cus_old", "cus_new"]}
    shop.add(
        world(customers=[cy], payments=[payment("p1", customer="cy"), payment("p2", customer="cus_new")])
    )
    found = stripe.payments(store.customer("cy").ids_in("stripe"))
    assert [(p.id, p.customer_id) for p in found] == [("p1", "cus_old"), ("p2", "cus_new")]


def test_an_unknown_or_empty_customer_has_no_payments(stripe):
    assert [p.id for p in stripe.payments(["nobody", "", "ada", "ada"])] == ["pay_1"]


def test_a_disputed_payment_shows_its_dispute_and_cannot_be_refunded(shop, stripe):
    shop.dispute("pay_1")
    assert [dispute.status for dispute in paid(stripe).disputes] == ["needs_response"]
    with pytest.raises(Refused, match="charge_disputed"):
        refund(stripe)


@pytest.mark.parametrize(
    ("payment_id", "amount", "code"),
    [
        ("pay_1", 5001, "amount_too_large"),
        ("pay_1", 0, "parameter_invalid_integer"),
        ("hold", 100, "charge_not_refundable"),
        ("nothing", 100, "resource_missing"),
    ],
)
def test_an_impossible_refund_is_refused_with_its_code(shop, stripe, payment_id, amount, code):
    shop.add(world(payments=[payment("hold", status="authorised")]))
    with pytest.raises(Refused, match=code):
        refund(stripe, amount, payment_id=payment_id)
    assert shop.writes == []


def test_only_the_key_stops_a_partial_refund_from_being_paid_twice(shop, stripe):
    for key in ("op-1", "op-1", "op-2"):
        refund(stripe, key=key)
    assert [write.key for write in shop.writes] == ["op-1", "op-2"]


def test_a_key_is_forgotten_after_a_day(shop, stripe, time):
    counts = []
    for age in (timedelta(0), timedelta(hours=24, seconds=-1), timedelta(hours=24)):
        time.now = NOW + age
        refund(stripe)
        counts.append(len(shop.writes))
    assert counts == [1, 1, 2]


def test_a_key_reused_for_another_amount_is_not_called_a_refusal(shop, stripe):
    refund(stripe, 1000)
    with pytest.raises(OutcomeUnknown, match="Idempotency"):
        refund(stripe, 2000)
    assert len(shop.writes) == 1


def test_a_key_whose_first_request_still_runs_gives_an_unknown_outcome(shop, stripe):
    def send_again():
        with pytest.raises(OutcomeUnknown):
            refund(stripe)

    shop.before("refund", send_again)
    refund(stripe)
    assert [call.status for call in shop.calls] == [409, 200]
    assert len(shop.writes) == 1


@pytest.mark.parametrize(
    ("kind", "outcome", "writes"),
    [
        ("timeout_after_effect", OutcomeUnknown, 1),
        ("timeout_before_effect", OutcomeUnknown, 0),
        ("error_500", OutcomeUnknown, 0),
        ("down", OutcomeUnknown, 0),
        ("conflict_409", OutcomeUnknown, 0),
        ("rate_limit_429", OutcomeUnknown, 0),
        ("refused", Refused, 0),
    ],
)
def test_a_spoiled_refund_is_tried_once_and_sending_it_again_pays_once(shop, stripe, kind, outcome, writes):
    shop.inject("refund", kind)
    with pytest.raises(outcome):
        refund(stripe)
    assert (len(shop.calls), len(shop.writes)) == (1, writes)
    refund(stripe)
    assert len(shop.writes) == 1


@pytest.mark.parametrize(("kind", "found"), [("stored_500", []), ("stored_500_after_effect", ["op-1"])])
def test_a_stored_500_is_replayed_and_only_a_lookup_tells_what_happened(shop, stripe, kind, found):
    shop.inject("refund", kind)
    for _ in range(2):
        with pytest.raises(OutcomeUnknown, match="500"):
            refund(stripe)
    assert [made.operation_id for made in paid(stripe).refunds] == found


def test_a_refund_that_fails_after_it_succeeded_is_owed_again(shop, stripe):
    refund(stripe, 5000)
    shop.settle_refund("pay_1", "succeeded")
    with pytest.raises(Refused, match="charge_already_refunded"):
        refund(stripe, 5000, "op-2")
    shop.settle_refund("pay_1", "failed")
    assert paid(stripe).refundable == Money(5000, "USD")
    assert paid(stripe).refunds[0].failure_reason == "declined"


@pytest.mark.parametrize(
    ("amount", "on_the_wire"),
    [
        ("EUR 12.34", 1234),
        ("JPY 500", 500),
        ("MGA 500", 500),
        ("ISK 500", 50000),
        ("HUF 500", 50000),
        ("TWD 500", 50000),
        ("KWD 5.120", 5120),
    ],
)
def test_amounts_cross_in_stripes_own_units(shop, stripe, wire, amount, on_the_wire):
    money = Money.parse(amount)
    shop.add(world(payments=[payment("p", amount=money.amount * 2, currency=money.currency)]))
    stripe.refund("p", money, reason="requested", key="op-1")
    assert wire.get("/v1/refunds", params={"charge": "p"}).json()["data"][0]["amount"] == on_the_wire
    assert (paid(stripe, "p").amount, paid(stripe, "p").refunded) == (money * 2, money)
    assert shop.writes[0].details["reason"] == "requested_by_customer"


def test_ugandan_shillings_are_never_sent(shop, stripe):
    with pytest.raises(Refused, match="unsupported_currency"):
        refund(stripe, currency="UGX")
    assert shop.calls == []


@pytest.fixture
def read_altered(stripe, wire, scripted):
    """Reads Ada's refunded payment as it would be with some of Stripe's fields changed."""
    refund(stripe)
    params = {"customer": "ada", "expand[0]": "data.refunds", "expand[1]": "data.payment_intent"}
    page = wire.get("/v1/charges", params=params).json()

    def read(refund_status="pending", order_key="order_id", **fields):
        page["data"][0]["refunds"]["data"][0]["status"] = refund_status
        page["data"][0] |= fields
        scripted.answers = [(200, page), (200, {"object": "list", "data": [], "has_more": False})]
        return StripeConnector("sk_x", api_base=scripted.url, order_key=order_key).payments(["ada"])

    return read


def test_values_that_are_new_to_us_are_read_on_the_safe_side(read_altered):
    [found] = read_altered("on_its_way", status="held", payment_method_details={"type": "shells"})
    assert (found.status, found.method, found.fingerprint) == ("pending", "other", "")
    assert found.refunds[0].status == "pending"


def test_a_cancelled_refund_paid_nothing(read_altered):
    assert not read_altered("canceled")[0].refunded


def test_a_dispute_flag_counts_even_before_the_dispute_is_listed(read_altered):
    assert read_altered(disputed=True)[0].disputes


def test_a_partly_captured_payment_is_worth_what_was_captured(read_altered):
    assert read_altered(amount_captured=3000)[0].amount == Money(3000, "USD")


def test_the_order_id_is_found_under_the_businesss_own_key(read_altered):
    assert read_altered(order_key="ref", metadata={"ref": "X-9"}, payment_intent=None)[0].order_id == "X-9"


def test_another_customers_charge_is_left_out(read_altered):
    assert read_altered(customer="ben") == []


@pytest.mark.parametrize("fields", [{"amount_refunded": 2000}, {"amount_captured": None}, {"created": "x"}])
def test_a_charge_that_does_not_add_up_is_not_trusted(read_altered, fields):
    with pytest.raises(Unavailable):
        read_altered(**fields)


@pytest.mark.parametrize(
    "answer",
    [
        b"<html>",
        b"null",
        {},
        [],
        {"object": "list", "data": None, "has_more": False},
        {"object": "list", "data": [], "has_more": True},
        {"object": "list", "data": [{"object": "charge"}], "has_more": False},
    ],
)
def test_a_malformed_answer_is_never_taken_for_an_empty_list_or_a_success(scripted, answer):
    scripted.answers = [(200, answer)]
    stripe = StripeConnector("sk_x", api_base=scripted.url, plans=["Solo"])
    for read in (stripe.payments, stripe.subscriptions, stripe.invoices, lambda _: stripe.plans()):
        with pytest.raises(Unavailable):
            read(["ada"])
    with pytest.raises(OutcomeUnknown):
        refund(stripe)


@pytest.mark.parametrize("status", [400, 401, 402, 403, 429, 500])
def test_errors_quote_neither_keys_nor_people(scripted, status):
    private = "sk_live_secret ada@example.com"
    scripted.answers = [(status, {"error": {"message": private, "code": private}})]
    stripe = StripeConnector("sk_live_secret", api_base=scripted.url)
    for call in (paid, refund):
        with pytest.raises((Unavailable, Refused, OutcomeUnknown)) as caught:
            call(stripe)
        told = "".join(traceback.format_exception(caught.value))
        assert not any(word in told for word in private.split())


def test_requests_carry_no_telemetry_and_no_cookie(scripted):
    scripted.answers = [(200, {"object": "refund", "id": "re_1"})]
    stripe = StripeConnector("sk_x", api_base=scripted.url)
    refund(stripe)
    refund(stripe)
    _, headers, _ = scripted.seen[1]
    assert headers["idempotency-key"] == "op-1"
    assert "cookie" not in headers
    assert "telemetry" not in str(headers)
