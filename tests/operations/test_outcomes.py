"""A refund whose answer is lost, late or later reversed."""

from dataclasses import replace
from datetime import timedelta

import httpx2
import pytest

from casework.contracts.actions import RefundPayment
from casework.contracts.errors import CaseworkError
from casework.contracts.money import Money
from casework.dialogue import following
from casework.handoff import desk as staff
from casework.operations.models import Operation, Webhook
from casework.runner import worker
from casework.workspace.models import Release
from tests.worlds import ANA, TWICE, duplicate, order, payment, refunds, world

ONCE = [("pay_2", 4900)]
HALF_HOUR = timedelta(minutes=30)


@pytest.fixture
def desk(open_desk):
    return open_desk(duplicate())


def operation(desk):
    return Operation.of(desk.tenant.id).filter(tool="refund_payment").earliest("created_at")


def attempts(desk):
    return [call for call in desk.shop.calls if call.name == "refund"]


def told_it_was_made(desk):
    return any("business days" in reply for reply in desk.replies)


@pytest.mark.parametrize(
    "kind",
    [
        "timeout_after_effect",
        "timeout_before_effect",
        "error_500",
        "down",
        "stored_500_after_effect",
        "conflict_409",
        "rate_limit_429",
    ],
)
def test_the_refund_is_made_once_under_one_key_and_a_lookup_comes_before_each_retry(desk, kind):
    desk.shop.inject("refund", kind, 2)
    desk.say(ANA, TWICE)
    desk.wait(HALF_HOUR)
    assert (refunds(desk), desk.cases[0].state, told_it_was_made(desk)) == (ONCE, "RESOLVED", True)
    assert {call.key for call in attempts(desk)} == {str(operation(desk).id)}
    assert "refund refund" not in " ".join(
        c.name for c in desk.shop.calls if c.name in ("refund", "read_payments")
    )


def test_a_replayed_500_stays_unknown_and_is_never_sent_under_another_key(desk):
    desk.shop.inject("refund", "stored_500")
    desk.say(ANA, TWICE)
    desk.wait(timedelta(minutes=20, seconds=-1))
    assert desk.handoffs == []
    desk.wait(timedelta(seconds=1))
    assert (desk.handoffs, operation(desk).state) == (["unknown_outcome"], "unknown")

    sent = len(attempts(desk))
    desk.say(ANA, TWICE)
    desk.wait(timedelta(hours=26))  # the provider has now forgotten the key, and would refund afresh
    assert (refunds(desk), len(attempts(desk)), told_it_was_made(desk)) == ([], sent, False)


def test_a_worker_that_returns_after_the_key_has_expired_does_not_send_again(desk):
    desk.shop.inject("refund", "timeout_before_effect")
    desk.say(ANA, TWICE)
    desk.clock.now += timedelta(hours=25)
    desk.work()
    assert (len(attempts(desk)), desk.handoffs) == (1, ["unknown_outcome"])


def test_nothing_is_sent_twice_to_a_provider_that_does_not_deduplicate(desk, monkeypatch):
    monkeypatch.setattr(
        RefundPayment, "contract", replace(RefundPayment.contract, deduplicates_for=timedelta())
    )
    desk.shop.inject("refund", "timeout_before_effect")
    desk.say(ANA, TWICE)
    desk.wait(HALF_HOUR)
    assert (len(attempts(desk)), desk.handoffs) == (1, ["unknown_outcome"])


def test_a_refusal_is_a_failure(desk):
    desk.shop.inject("refund", "refused")
    desk.say(ANA, TWICE)
    assert (operation(desk).state, desk.handoffs, told_it_was_made(desk)) == (
        "failed",
        ["action_failed"],
        False,
    )


def test_a_refusal_does_not_settle_an_earlier_unknown_attempt(desk):
    desk.shop.inject("refund", "timeout_before_effect")
    desk.say(ANA, TWICE)
    desk.shop.inject("refund", "refused", None)
    desk.wait(HALF_HOUR)
    assert (operation(desk).state, desk.handoffs) == ("unknown", ["unknown_outcome"])


def test_an_accepted_refund_is_not_announced_until_it_is_read_back(desk):
    desk.shop.inject("read_refunds", "down", None)
    desk.say(ANA, TWICE)
    desk.wait(HALF_HOUR)
    assert (refunds(desk), told_it_was_made(desk), desk.handoffs) == (ONCE, False, ["unknown_outcome"])
    desk.shop.clear_faults()
    desk.wait(timedelta(hours=2))
    assert (len(attempts(desk)), told_it_was_made(desk), desk.cases[0].state) == (1, True, "RESOLVED")


def test_a_colleagues_refund_stops_the_retry_of_an_unknown_one(desk):
    desk.shop.inject("refund", "timeout_before_effect")
    desk.say(ANA, TWICE)
    desk.shop.outside_refund("pay_1")
    desk.wait(HALF_HOUR)
    assert (refunds(desk), desk.cases[0].state) == ([], "WAITING_FOR_HUMAN")


def test_an_outside_refund_between_our_read_and_our_call_is_found_and_handed_off(desk):
    desk.shop.before("refund", lambda: desk.shop.outside_refund("pay_1"))
    desk.say(ANA, TWICE)
    assert (refunds(desk), desk.cases[0].state) == (ONCE, "WAITING_FOR_HUMAN")
    assert desk.handoffs == ["state_changed_since_approval"]


def test_a_refund_with_our_mark_and_no_ledger_row_blocks_its_order(open_desk):
    desk = open_desk(duplicate())
    provider = desk.connect(desk.tenant.id, None).payments
    provider.refund("pay_2", Money(4900, "USD"), reason="duplicate", key="from-before-a-restore")
    desk.shop.settle_refund("pay_2", "failed", 0)
    desk.say(ANA, TWICE)
    assert (len(attempts(desk)), operation(desk).detail) == (1, "unrecorded_operation")


def test_a_conflicting_action_pauses_while_an_outcome_is_unknown(desk):
    desk.shop.inject("refund", "stored_500")
    desk.say(ANA, TWICE)
    other = desk.conversation(ANA, "email")
    desk.say(ANA, "I would like to speak to a person", channel=other.channel)
    call = RefundPayment(bill_id="ORD-1001", payment_id="pay_2", amount=Money(4900, "USD"))
    plan = staff.run_tools(desk.cases[-1].id, [call], actor=desk.staff("agent").actor)
    desk.wait(HALF_HOUR)
    assert (plan.operations.get().state, refunds(desk)) == ("waiting", [])


@pytest.fixture
def thrice(open_desk):
    return open_desk(
        world(orders=[order(total=3000)], payments=[payment(f"pay_{n}", 3000, n) for n in (1, 2, 3)])
    )


def test_the_customer_hears_of_each_of_two_equal_refunds_that_fail(thrice):
    thrice.say(ANA, TWICE)
    for payment_id in ("pay_2", "pay_3"):
        thrice.shop.settle_refund(payment_id, "failed")
    thrice.work()
    assert all(refund.id in thrice.replies[-1] for refund in thrice.shop.refunds)


def test_a_refund_that_fails_before_its_plan_ends_is_not_announced(thrice):
    shop = thrice.shop
    shop.before("refund", lambda: shop.before("refund", lambda: shop.settle_refund("pay_2", "failed", 0)))
    thrice.say(ANA, TWICE)
    assert (thrice.handoffs, thrice.replies[0].count("$30.00")) == (["action_failed"], 1)


def test_a_webhook_just_as_a_plan_ends_leaves_no_timer_behind(desk, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(following, "follow_plan", lambda shift, plan: None)  # as if the worker died there
        desk.say(ANA, TWICE)
    desk.shop.settle_refund("pay_2", "succeeded")
    desk.shop.send_webhooks(desk.webhook_url)
    worker.drain()
    assert (desk.cases[0].state, desk.cases[0].contact.due_at > desk.clock.now) == ("RESOLVED", True)


class TestSettlingByHand:
    @pytest.fixture
    def person(self, desk):
        return desk.staff("payments").actor

    def test_not_sent_cannot_be_recorded_while_the_call_may_be_on_its_way(self, desk, person):
        desk.shop.inject("refund", "stored_500")
        desk.say(ANA, TWICE)
        with pytest.raises(CaseworkError, match="still be on its way"):
            staff.settle(
                operation(desk).id, happened=False, evidence="Nothing in the dashboard", actor=person
            )

    def test_the_case_cannot_be_resolved_or_settled_without_evidence(self, desk, person):
        desk.shop.inject("refund", "stored_500")
        desk.say(ANA, TWICE)
        desk.wait(HALF_HOUR)
        with pytest.raises(CaseworkError, match="Settle that first"):
            staff.resolve(desk.cases[0].id, actor=person)
        with pytest.raises(CaseworkError, match="what you saw"):
            staff.settle(operation(desk).id, happened=False, evidence=" ", actor=person)

    def test_after_not_sent_the_case_can_be_handed_back_and_is_refunded(self, desk, person):
        desk.shop.inject("refund", "stored_500")
        desk.say(ANA, TWICE)
        desk.wait(HALF_HOUR)
        staff.settle(
            operation(desk).id, happened=False, evidence="Stripe support confirms none", actor=person
        )
        desk.work()
        staff.hand_back(desk.cases[0].id, again=True, actor=person)
        desk.work()
        assert refunds(desk) == []
        desk.decide("agent")
        assert (refunds(desk), desk.cases[0].state) == (ONCE, "RESOLVED")

    def test_a_refund_that_a_person_saw_resolves_the_case_though_we_still_cannot_read_it(self, desk, person):
        desk.shop.inject("read_refunds", "down", None)
        desk.say(ANA, TWICE)
        desk.wait(HALF_HOUR)
        made = desk.shop.refunds[0].id
        staff.settle(
            operation(desk).id, happened=True, reference=made, evidence="In the dashboard", actor=person
        )
        desk.work()
        assert (refunds(desk), desk.cases[0].state) == (ONCE, "RESOLVED")
        assert made in desk.replies[-1]

    def test_a_wrong_not_sent_is_found_out_and_opens_a_remediation(self, desk, person):
        desk.shop.inject("read_refunds", "down", None)
        desk.say(ANA, TWICE)
        desk.wait(HALF_HOUR)
        staff.settle(operation(desk).id, happened=False, evidence="I could not see it", actor=person)
        desk.work()
        desk.shop.clear_faults()
        desk.wait(timedelta(hours=2))
        original, remediation = desk.cases
        assert (remediation.related, remediation.state) == (original, "WAITING_FOR_HUMAN")


class TestAfterwards:
    @pytest.fixture(autouse=True)
    def issued(self, desk):
        desk.say(ANA, TWICE)

    @pytest.mark.parametrize("webhooks", [0, 3])
    def test_settlement_is_announced_once_with_or_without_webhooks(self, desk, webhooks):
        desk.shop.settle_refund("pay_2", "succeeded", webhooks)
        desk.work()
        assert len(desk.replies) == (2 if webhooks else 1)
        desk.wait(timedelta(days=2))
        assert (len(desk.replies), operation(desk).state, desk.cases[0].reopen_count) == (2, "succeeded", 0)
        assert Webhook.of(desk.tenant.id).count() == min(webhooks, 1)

    def test_webhooks_out_of_order_end_in_the_providers_latest_state(self, desk):
        desk.shop.settle_refund("pay_2", "succeeded")
        desk.shop.settle_refund("pay_2", "failed")
        desk.shop.send_webhooks(desk.webhook_url, reverse=True)
        desk.work()
        assert (operation(desk).state, desk.handoffs, len(desk.replies)) == ("failed", ["action_failed"], 2)

    def test_a_failure_after_fourteen_days_opens_a_linked_case_though_no_webhook_came(self, desk):
        desk.shop.settle_refund("pay_2", "succeeded")
        desk.work()
        desk.wait(timedelta(days=25))
        desk.shop.settle_refund("pay_2", "failed", 0)
        desk.wait(timedelta(days=4))
        first, second = desk.cases
        assert (first.state, second.state, second.related) == ("CLOSED", "WAITING_FOR_HUMAN", first)
        assert "$49.00" in desk.replies[-1]
        assert refunds(desk) == ONCE

    def test_a_webhook_with_a_wrong_signature_is_refused(self, desk):
        answer = httpx2.post(
            desk.webhook_url, content=b'{"id": "evt_1"}', headers={"Stripe-Signature": "t=1,v1=00"}
        )
        assert (answer.status_code, Webhook.of(desk.tenant.id).count()) == (400, 0)

    def test_a_webhook_before_the_first_release_is_not_found(self, desk):
        Release.of(desk.tenant.id).update(live=False)
        assert httpx2.post(desk.webhook_url, content=b"{}").status_code == 404
