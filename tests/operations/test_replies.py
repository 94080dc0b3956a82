from datetime import timedelta

import pytest

from casework.cases.models import Message
from casework.operations import switching
from casework.operations.models import Operation
from tests.worlds import ANA, NOW, TWICE, duplicate, order, refunds, world


def test_a_reply_is_tried_again_under_its_one_message_id(open_desk):
    desk = open_desk(duplicate())
    desk.sends_to_refuse = 3
    desk.say(ANA, TWICE)
    first_id = Operation.of(desk.tenant.id).get(tool="send_reply").reference
    assert desk.cases[0].state == "ACTION_PENDING"
    desk.wait(timedelta(minutes=5))
    assert str(Message.of(desk.tenant.id).get(author="agent").public_id) == first_id
    assert (refunds(desk), desk.cases[0].state) == ([("pay_2", 4900)], "RESOLVED")


def test_an_undelivered_reply_goes_to_a_person_and_still_resolves_the_case_when_it_arrives(open_desk):
    desk = open_desk(duplicate())
    desk.sends_to_refuse = 1000
    desk.say(ANA, TWICE)
    desk.wait(timedelta(minutes=20))
    assert (desk.cases[0].state, desk.handoffs) == ("WAITING_FOR_HUMAN", ["system_unavailable"])
    desk.sends_to_refuse = 0
    desk.wait(timedelta(hours=2))
    assert (desk.cases[0].state, len(desk.replies)) == ("RESOLVED", 1)


def test_a_delayed_reply_never_announces_a_refund_that_has_failed_since(open_desk):
    desk = open_desk(duplicate())
    desk.sends_to_refuse = 1
    desk.say(ANA, TWICE)
    desk.shop.settle_refund("pay_2", "failed", 0)
    desk.wait(timedelta(minutes=5))
    (reply,) = desk.replies
    assert "business days" not in reply
    assert desk.handoffs == ["action_failed"]


def test_a_delayed_answer_is_replaced_when_the_records_have_changed(open_desk):
    plans = [{"name": "Small", "price": 500}, {"name": "Large", "price": 900}]
    subscription = {"id": "sub_1", "customer": ANA, "plan": "Small", "renews": NOW + timedelta(days=9)}
    desk = open_desk(world(plans=plans, subscriptions=[subscription], orders=[order()]))
    desk.sends_to_refuse = 1
    desk.say(ANA, "On what date does my subscription renew?")
    desk.connect(desk.tenant.id, None).billing.change_plan("sub_1", "price_Large", at=NOW, key="elsewhere")
    desk.wait(timedelta(minutes=5))
    (reply,) = desk.replies
    assert ("Large" in reply, "Small" in reply, desk.cases[0].state) == (True, False, "RESOLVED")


def test_text_from_a_record_is_never_run_as_a_template(open_desk):
    name = "{{ 6 * 7 }} plan"
    subscription = {"id": "sub_1", "customer": ANA, "plan": name, "renews": NOW + timedelta(days=9)}
    desk = open_desk(world(plans=[{"name": name, "price": 500}], subscriptions=[subscription]))
    desk.say(ANA, "On what date does my subscription renew?")
    assert name in desk.replies[0]


@pytest.mark.parametrize(
    ("amount", "fault"),
    [(21000, None), (4900, ("refund", "timeout_before_effect", 3)), (4900, ("read_payments", "down", 6))],
)
def test_an_undelivered_notice_of_waiting_is_dropped_once_the_refund_is_made(open_desk, amount, fault):
    desk = open_desk(duplicate(amount))
    desk.sends_to_refuse = 1000
    if fault:
        desk.shop.inject(*fault)
    desk.say(ANA, TWICE)
    desk.wait(timedelta(minutes=2))
    desk.decide("tier2")
    desk.sends_to_refuse = 0
    desk.wait(timedelta(minutes=10))
    (reply,) = desk.replies
    assert ("business days" in reply, desk.cases[0].state) == (True, "RESOLVED")


def test_a_reply_that_a_switch_held_never_announces_a_refund_that_has_failed_since(open_desk):
    desk = open_desk(duplicate())
    switching.stop("send_reply", actor=desk.actor)
    desk.say(ANA, TWICE)
    desk.shop.settle_refund("pay_2", "failed", 0)
    switching.start("send_reply", actor=desk.actor)
    desk.work()
    (reply,) = desk.replies
    assert "business days" not in reply
