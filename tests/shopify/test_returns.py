"""On Shopify, a return is paid for unasked only once its goods are back."""

from datetime import timedelta

import pytest

from casework.sandbox.shopify_objects import gid
from tests.worlds import ANA, NOW, order, payment, refunds, world


@pytest.fixture
def desk(shopify_desk):
    """One of two bowls is on its way back."""
    bowls = [{"name": "Bowl", "price": 1500, "quantity": 2}]
    bought = order("#1042", items=bowls, status="delivered", delivered=NOW - timedelta(days=1))
    desk = shopify_desk(world(orders=[bought], payments=[payment("pay_1", 3000, order="#1042")]))
    desk.say(ANA, "I want to return one bowl")
    desk.say(ANA, "yes")
    assert [write.tool for write in desk.shop.writes] == ["create_return"]
    return desk


def test_a_claim_for_the_other_unit_does_not_pay_for_the_return(desk):
    desk.say(ANA, "One bowl arrived cracked, I want a refund for it")
    desk.say(ANA, "yes")
    desk.wait(timedelta(days=1))
    assert (refunds(desk), desk.shop.app.closed_returns) == ([("pay_1", 1500)], set())

    desk.shop.receive_return("#1042")
    desk.wait(timedelta(days=1))
    assert (refunds(desk), len(desk.shop.app.closed_returns)) == ([("pay_1", 1500)] * 2, 1)


def test_a_return_that_is_marked_missing_is_not_paid_for_and_goes_to_a_person(desk):
    desk.shop.app.disposition = "MISSING"
    desk.shop.receive_return("#1042")
    desk.wait(timedelta(days=1))

    assert (refunds(desk), desk.handoffs, len(desk.cases)) == ([], ["ambiguous_evidence"], 2)


def test_a_return_that_staff_only_closed_is_not_paid_for_and_a_question_goes_to_them(desk):
    desk.shop.app.closed_returns.add(gid("Return", "5001.0"))
    desk.wait(timedelta(days=1))
    desk.say(ANA, "have you received the bowl I sent back?")

    assert (refunds(desk), desk.handoffs) == ([], ["ambiguous_evidence"])
