"""Plans of several steps, and putting right what was wrong."""

from datetime import timedelta

import pytest

from casework.contracts.actions import CancelOrder, RefundPayment, UpdateProfile
from casework.contracts.money import Money
from casework.handoff import desk as staff
from casework.operations import switching
from casework.operations.models import Operation
from tests.worlds import ANA, TWICE, duplicate, order, payment, world


def run(desk, *calls):
    desk.say(ANA, "I would like to speak to a person")
    plan = staff.run_tools(desk.cases[-1].id, calls, actor=desk.staff("agent").actor)
    desk.work()
    return plan


def tools(desk):
    return [write.tool for write in desk.shop.writes]


def cancellation(open_desk, total=4900):
    desk = open_desk(
        world(orders=[order(total=total, status="processing")], payments=[payment("pay_1", total)])
    )
    refund = RefundPayment(bill_id="ORD-1001", payment_id="pay_1", amount=Money(total, "USD"))
    return desk, (CancelOrder(order_id="ORD-1001"), refund)


@pytest.mark.parametrize("call", ["cancel_order", "refund"])
@pytest.mark.parametrize("kind", ["timeout_after_effect", "timeout_before_effect"])
def test_only_the_unfinished_step_is_recovered(open_desk, call, kind):
    desk, calls = cancellation(open_desk)
    desk.shop.inject(call, kind)
    run(desk, *calls)
    desk.wait(timedelta(minutes=5))
    assert tools(desk) == ["cancel_order", "refund_payment"]


def test_a_confirmed_step_is_kept_when_a_later_one_fails(open_desk):
    desk, calls = cancellation(open_desk)
    desk.shop.inject("refund", "refused")
    plan = run(desk, *calls)
    assert [step.state for step in plan.steps] == ["succeeded", "failed"]
    assert "action_failed" in desk.handoffs


def test_no_money_moves_when_the_step_before_it_fails(open_desk):
    desk, calls = cancellation(open_desk)
    desk.shop.inject("cancel_order", "refused")
    assert [step.state for step in run(desk, *calls).steps] == ["failed", "blocked"]
    assert tools(desk) == []


def test_an_order_is_not_cancelled_while_its_refund_waits_for_approval_or_a_switch(open_desk):
    desk, calls = cancellation(open_desk, 9000)
    run(desk, *calls)
    switching.stop("refund_payment", actor=desk.actor)
    desk.decide("tier2")
    assert tools(desk) == []
    switching.start("refund_payment", actor=desk.actor)
    desk.work()
    assert tools(desk) == ["cancel_order", "refund_payment"]


def test_a_refund_does_not_count_as_a_cancellation_unless_the_cancellation_comes_first(open_desk):
    desk, (cancel, refund) = cancellation(open_desk)
    plan = run(desk, refund, cancel)
    assert (tools(desk), plan.approvals.get().role) == ([], "payments")


@pytest.mark.parametrize(("edited_since", "name"), [(False, "Ana Reyes"), (True, "Ana the Third")])
def test_a_correction_restores_the_old_value_unless_it_was_edited_since(open_desk, edited_since, name):
    desk = open_desk(world())
    (wrong,) = run(desk, UpdateProfile(customer_id=ANA, name="Anna", previous="Ana Reyes")).steps
    if edited_since:
        desk.shop.rename(ANA, "Ana the Third")
    staff.correct(wrong.id, "Misspelt", actor=desk.staff("agent").actor)
    desk.work()
    assert desk.connect(desk.tenant.id, None).customers.customer(ANA).name == name
    assert wrong.corrections.get().state == ("blocked" if edited_since else "succeeded")


@pytest.mark.parametrize("tool", ["refund_payment", "send_reply"])
def test_a_wrong_refund_or_message_opens_a_remediation_for_support_and_finance(open_desk, tool):
    desk = open_desk(duplicate())
    desk.say(ANA, TWICE)
    wrong = Operation.of(desk.tenant.id).get(tool=tool)
    remediation = staff.correct(wrong.id, "The customer had two kettles", actor=desk.staff("agent").actor)
    desk.work()
    assert remediation.related == desk.cases[0]
    assert [handoff.queue for handoff in remediation.handoffs.all()] == ["Support", "Finance"]
    assert (tools(desk), len(desk.replies)) == (["refund_payment"], 1)
