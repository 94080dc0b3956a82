"""What the customer has agreed to, and then plainly calls off, is stopped whatever the model reads."""

import pytest

from casework.operations.models import Approval
from tests.llm.stories import DELIVERY, QUOTED, reads, shopper, writes
from tests.worlds import ANA, order, payment, refunds, world

CALLS_OFF = "Actually, never mind. Please forget that request."
REMARK = "I will be away at my sister's for the rest of the week, by the way."
MAIL = "ana@example.com"
AGAIN = {"do": "order.cancel", "request": 1, "record": 1, "part": "all"}


@pytest.fixture
def waiting(desk_with, model):
    """Ana has said yes to a cancellation, whose refund waits for an approval."""
    desk = desk_with(
        world(orders=[order(total=90_000, status="processing")], payments=[payment("pay_1", 90_000)])
    )
    desk.say(ANA, "Please cancel order ORD-1001")
    desk.say(ANA, "yes")
    assert Approval.of(desk.tenant.id).get().state == "waiting"
    return desk


@pytest.mark.parametrize("move", ["aside", "thanks", "greeting", "unclear", "withdraw"])
def test_a_plan_that_waits_for_approval_is_stopped_once(waiting, model, move):
    model.will(read=reads(move))
    told = len(waiting.replies)
    waiting.say(ANA, CALLS_OFF)
    waiting.decide("tier2")
    assert (model.purposes[-1], writes(waiting)) == ("read", [])
    assert [case.state for case in waiting.cases] == ["RESOLVED"]
    assert waiting.replies[told:] == ["All right. I haven't changed anything."]


def test_a_model_that_takes_it_for_the_same_request_again_needs_a_new_yes(waiting, model):
    model.will(read=reads(AGAIN))
    waiting.say(ANA, CALLS_OFF)
    waiting.decide("tier2")
    assert writes(waiting) == []
    assert waiting.cases[-1].notes.question.plan_id


def test_what_else_the_model_read_is_still_met(waiting, model):
    model.will(read=reads({"do": "question", "question": DELIVERY}))
    waiting.say(ANA, f"{CALLS_OFF} {DELIVERY}")
    waiting.decide("tier2")
    assert (writes(waiting), QUOTED in waiting.replies[-1]) == ([], True)


def test_a_remark_stops_nothing(waiting, model):
    model.will(read=reads("aside"))
    waiting.say(ANA, REMARK)
    waiting.decide("tier2")
    assert refunds(waiting) == [("pay_1", 90_000)]


@pytest.mark.parametrize(("said", "goes_on"), [(CALLS_OFF, False), (REMARK, True)])
def test_a_request_that_waits_for_proof_is_stopped(desk_with, model, said, goes_on):
    desk = desk_with(shopper())
    desk.say(ANA, "Please cancel order ORD-1001", assurance="unverified")
    desk.say(ANA, MAIL, assurance="unverified")
    model.will(read=reads("aside"))
    calls = len(model.purposes)
    desk.say(ANA, said, assurance="unverified")
    assert model.purposes[calls:] == ["read"]

    desk.verify(MAIL)
    desk.agree("yes", MAIL)
    assert bool(writes(desk)) == goes_on
