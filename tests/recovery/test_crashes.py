"""Wherever a turn keeps crashing, a person gets the case."""

from datetime import timedelta

import pytest

from casework.dialogue import following
from tests import worlds
from tests.worlds import ANA, TWICE


def crash(*_):
    raise ZeroDivisionError


def test_a_failed_refund_that_cannot_be_followed_up_goes_to_a_person(open_desk, monkeypatch):
    desk = open_desk(worlds.duplicate())
    desk.say(ANA, TWICE)
    monkeypatch.setattr(following, "follow_operation", crash)

    desk.shop.settle_refund("pay_2", "failed")
    desk.work()
    desk.wait(timedelta(minutes=5))

    assert desk.handoffs == ["repeated_failure"]
    assert len(worlds.refunds(desk)) == 1


@pytest.mark.parametrize(("amount", "refunds"), [(4900, 1), (19900, 0)], ids=["paid", "awaiting approval"])
def test_a_plan_that_cannot_be_reported_goes_to_a_person(open_desk, monkeypatch, amount, refunds):
    desk = open_desk(worlds.duplicate(amount))
    monkeypatch.setattr(following, "follow_plan", crash)

    desk.say(ANA, TWICE)
    desk.wait(timedelta(minutes=5))

    assert desk.handoffs == ["repeated_failure"]
    assert len(worlds.refunds(desk)) == refunds
