from datetime import timedelta

import pytest

from casework.operations import breaker
from tests.worlds import ANA, BEN, TWICE, duplicate, refunds


@pytest.fixture
def desk(open_desk):
    return open_desk(duplicate())


def reads(desk):
    return sum(call.name == "read_payments" for call in desk.shop.calls)


def test_a_blip_is_retried_without_the_customer_noticing(desk):
    desk.shop.inject("read_payments", "error_500", breaker.ATTEMPTS - 1)
    desk.say(ANA, TWICE)
    assert (refunds(desk), len(desk.replies)) == ([("pay_2", 4900)], 1)


def test_an_outage_is_admitted_once_and_the_case_goes_on_when_it_ends(desk):
    desk.shop.inject("read_payments", "down", None)
    desk.say(ANA, TWICE)
    desk.wait(timedelta(minutes=10))
    assert (len(desk.replies), desk.cases[0].state) == (1, "INVESTIGATING")
    desk.shop.clear_faults()
    desk.wait(timedelta(minutes=5))
    assert (refunds(desk), desk.cases[0].state, desk.handoffs) == ([("pay_2", 4900)], "RESOLVED", [])


def test_a_long_outage_goes_to_a_person_after_twenty_minutes(desk):
    desk.shop.inject("read_orders", "timeout_before_effect", None)
    desk.say(ANA, TWICE)
    desk.wait(timedelta(minutes=20))
    assert (desk.cases[0].state, desk.handoffs) == ("WAITING_FOR_HUMAN", ["system_unavailable"])


def test_the_breaker_spares_a_system_that_is_down_and_tries_it_again_later(desk):
    desk.shop.inject("read_payments", "down", None)
    for customer in (ANA, BEN, ANA, BEN):
        desk.say(customer, TWICE)
    assert reads(desk) == breaker.FAILURES_TO_OPEN
    desk.shop.clear_faults()
    desk.wait(timedelta(minutes=2))
    assert refunds(desk) == [("pay_2", 4900)]
