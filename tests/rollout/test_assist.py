import pytest

from casework.dialogue import assisting
from casework.handoff.ownership import CannotDo
from casework.rollout.models import Proposal
from casework.tenants.actors import NotAllowed
from tests.console.staff import Person
from tests.rollout.steps import events, put, sides
from tests.worlds import ANA, TWICE, duplicate, many_duplicates, order, payment, refunds, world


def waiting(desk):
    return Proposal.of(desk.tenant.id).exclude(due_at=None).get()


def test_each_step_waits_for_a_person_and_the_customer_still_has_to_say_yes(open_desk):
    orders = [order(status="processing"), order("ORD-1002", status="processing")]
    desk = open_desk(world(orders=orders, payments=[payment("pay_1")]))
    put(desk, "order.cancel", "assist")
    actor = desk.staff("agent").actor
    desk.say(ANA, "I want to cancel my order")
    question = waiting(desk)
    assert (question.agent.kind, desk.replies) == ("question", [])
    with pytest.raises(NotAllowed):
        assisting.accept(question.id, actor=desk.staff("auditor").actor)

    assisting.accept(question.id, "Which order is it, Ana?", actor=actor)
    with pytest.raises(CannotDo, match="already edited"):
        assisting.accept(question.id, actor=actor)
    desk.work()
    desk.say(ANA, "ORD-1001")
    action = waiting(desk)
    assert desk.replies == ["Which order is it, Ana?"]

    assisting.accept(action.id, actor=actor)
    desk.work()
    assert (desk.replies[1:], desk.shop.writes) == ([action.agent.read_back], [])
    desk.say(ANA, "yes")
    assert [write.tool for write in desk.shop.writes] == ["cancel_order", "refund_payment"]
    assert [case.state for case in desk.cases] == ["RESOLVED"]
    assert [event["verdict"] for event in events(desk, "assist.decided")] == ["edited", "accepted"]


def test_accepting_is_no_approval_and_an_edit_or_a_rejection_leaves_the_case_with_the_person(open_desk):
    desk = open_desk(many_duplicates(3, 9000))
    put(desk, "refund_payment", "assist")
    sam = Person(desk.staff("agent"))
    decisions = [
        lambda step: sam.does("accept_step", step),
        lambda step: sam.does("change_step_amount", step, currency="USD", amount="10"),
        lambda step: sam.does("reject_step", step, reason="Two real orders"),
    ]
    for n, decide in enumerate(decisions):
        desk.say(f"cus_{n}", f"You have billed me two times for ORD-500{n}")
        assert "It needs approval from: tier2. Accept the step" in sam.reads("case", desk.cases[-1].id)
        decide(waiting(desk).id)
        desk.work()
    assert refunds(desk) == []
    desk.decide("tier2")
    desk.decide("payments")
    assert refunds(desk) == [("pay_0b", 9000), ("pay_1b", 1000)]
    assert [case.owner for case in desk.cases] == [None, sam.staff, sam.staff]
    assert (sides(desk).verdict, sides(desk).person.note) == ("rejected", "Two real orders")


def test_a_customer_who_also_asked_for_a_person_keeps_one_after_the_step(open_desk):
    desk = open_desk(duplicate())
    put(desk, "refund_payment", "assist")
    desk.say(ANA, f"{TWICE}. I want to talk to a person.")
    assisting.accept(waiting(desk).id, actor=desk.staff("agent").actor)
    desk.work()
    assert (refunds(desk), desk.cases[0].state) == ([("pay_2", 4900)], "WAITING_FOR_HUMAN")
    assert "refunded" in desk.replies[-1]


def test_an_accepted_step_whose_records_have_changed_is_not_carried_out(open_desk):
    desk = open_desk(duplicate())
    put(desk, "billing.duplicate_charge", "assist")
    put(desk, "order.status", "assist")
    actor = desk.staff("agent").actor
    desk.say(ANA, TWICE)
    desk.shop.outside_refund("pay_2", 100)
    assisting.accept(waiting(desk).id, actor=actor)
    desk.work()
    assert (refunds(desk), desk.handoffs[-1]) == ([], "state_changed_since_approval")

    desk.say(ANA, "Where is my order ORD-1001?")
    answer = waiting(desk)
    assisting.accept(answer.id, actor=actor)
    desk.work()
    assert (desk.replies[-1], desk.cases[-1].state) == (answer.agent.reply, "RESOLVED")
