"""Every open case has a person, or something due that moves it on."""

from datetime import timedelta

from casework.contracts.actions import RefundPayment
from casework.contracts.money import Money
from casework.handoff import desk as staff
from casework.operations import switching
from tests.worlds import ANA, TWICE, duplicate, order, payment, refunds, world

CANCEL = "Please cancel ORD-1001"


def two_orders():
    orders = [order(status="processing"), order("ORD-2002")]
    return world(orders=orders, payments=[payment("pay_1"), payment("pay_2", order="ORD-2002")])


def is_queued(case):
    return case.state == "WAITING_FOR_HUMAN" and case.handoffs.filter(closed_at=None).exists()


def test_a_case_handed_back_while_it_waited_for_a_yes_asks_again(open_desk):
    desk = open_desk(two_orders())
    desk.say(ANA, CANCEL)
    switching.stop("all", actor=desk.actor)
    desk.say(ANA, "yes")
    switching.start("all", actor=desk.actor)
    staff.hand_back(desk.cases[0].id, actor=desk.staff("agent").actor)
    desk.work()
    desk.say(ANA, "yes")
    assert (refunds(desk), desk.cases[0].state) == ([("pay_1", 4900)], "RESOLVED")


def test_a_refund_that_the_agent_may_not_announce_goes_to_a_person(open_desk):
    desk = open_desk(duplicate(21000, orders=[order(total=21000), order("ORD-2002")]))
    desk.say(ANA, TWICE)
    desk.say(ANA, "Where is ORD-2002?")
    staff.take_over(desk.cases[1].id, actor=desk.staff("agent").actor)
    desk.decide("tier2")
    assert refunds(desk) == [("pay_2", 21000)]
    assert is_queued(desk.cases[0])


def test_a_colleagues_refund_that_ends_after_they_handed_back_is_reported_by_the_agent(open_desk):
    desk = open_desk(two_orders())
    desk.say(ANA, "Where is ORD-2002?")
    case, agent = desk.cases[0].id, desk.staff("agent").actor
    refund = RefundPayment(bill_id="ORD-2002", payment_id="pay_2", amount=Money(500, "USD"))
    staff.run_tools(case, [refund], actor=agent)
    desk.work()
    staff.hand_back(case, actor=agent)
    desk.decide("payments")
    assert refunds(desk) == [("pay_2", 500)]
    assert ("refunded $5.00 for ORD-2002" in desk.replies[-1], desk.cases[0].state) == (True, "RESOLVED")


def test_no_question_is_put_in_a_conversation_that_waits_for_a_person(open_desk):
    desk = open_desk(two_orders())
    desk.say(ANA, CANCEL)
    desk.say(ANA, "Where is ORD-2002?")
    desk.say(ANA, "I want to talk to a person")
    told = desk.replies
    desk.wait(timedelta(hours=10))
    assert desk.replies == told
    assert [is_queued(case) for case in desk.cases] == [True, True]
