"""A plan that has made one of its refunds, and needs a new approval for the other."""

from datetime import timedelta

import pytest

from tests.worlds import ANA, TWICE, order, payment, refunds, world


@pytest.fixture
def desk(open_desk):
    desk = open_desk(world(orders=[order()], payments=[payment(f"pay_{n}", after=n) for n in (1, 2, 3)]))
    desk.say(ANA, TWICE)
    desk.shop.inject("read_refunds", "down", None)
    desk.decide("tier2")
    desk.wait(timedelta(hours=25))
    desk.shop.clear_faults()
    desk.wait(timedelta(hours=2))
    assert refunds(desk) == [("pay_2", 4900)]
    return desk


def test_rejecting_the_rest_reports_the_first_refund_as_made_and_not_as_failed(desk):
    desk.decide("tier2", approve=False)
    assert "$49.00" in desk.replies[-1]
    assert not any("failed" in reply for reply in desk.replies)
    assert not any("still owed" in handoff.note for handoff in desk.cases[0].handoffs.all())
    assert (refunds(desk), desk.cases[0].state) == ([("pay_2", 4900)], "WAITING_FOR_HUMAN")


def test_asking_again_does_not_start_a_second_plan_for_the_rest(desk):
    desk.say(ANA, TWICE)
    desk.decide("tier2")
    assert (refunds(desk), desk.cases[0].state) == ([("pay_2", 4900), ("pay_3", 4900)], "RESOLVED")
