from datetime import timedelta

import pytest

from casework.audit import log
from casework.contracts.actions import RefundPayment
from casework.contracts.assurance import Assurance
from casework.contracts.money import Money
from casework.handoff import desk as staff
from casework.handoff.ownership import CannotDo
from casework.operations.models import Operation
from casework.rollout import proposals
from tests.rollout.steps import events, put, sides
from tests.worlds import ANA, TWICE, duplicate, many_duplicates, order, payment, refunds, world


def test_shadow_says_and_does_nothing_and_is_compared_with_the_console(open_desk):
    desk = open_desk(duplicate())
    put(desk, "refund_payment", "shadow")
    desk.say(ANA, TWICE)
    desk.say(ANA, "Hello? I want to talk to a person")
    (case,), actor = desk.cases, desk.staff("agent").actor

    assert (case.state, desk.replies, desk.shop.writes) == ("WAITING_FOR_HUMAN", [], [])
    assert not Operation.of(desk.tenant.id).exists()
    assert "USD 49.00" in sides(desk).agent.actions[0].description
    assert "refunded the extra $49.00" in sides(desk).agent.reply
    with pytest.raises(CannotDo, match="shadow"):
        staff.hand_back(case.id, actor=actor)

    # The other of the two equal charges comes to the same.
    call = RefundPayment(bill_id="ORD-1001", payment_id="pay_1", amount=Money(4900, "USD"))
    staff.run_tools(case.id, [call], actor=actor)
    desk.work()
    desk.decide("payments")
    staff.reply(case.id, "Refunded.", actor=actor)
    staff.resolve(case.id, actor=actor)
    desk.work()
    assert events(desk, "stage.assigned") == [
        {"capability": "refund_payment", "stage": "shadow", "treatment": "shadow"}
    ]
    (compared,) = events(desk, "shadow.compared")
    assert (compared["agreed"], compared["where"], sides(desk).person.reply) == (True, "console", "Refunded.")

    desk.say(ANA, "That did not help at all")
    assert (desk.cases[0].state, desk.replies) == ("WAITING_FOR_HUMAN", ["Refunded."])


def test_what_staff_do_in_the_provider_is_found_without_being_told(open_desk):
    desk = open_desk(many_duplicates(3))
    put(desk, "billing.duplicate_charge", "shadow")
    for n in range(3):
        desk.say(f"cus_{n}", f"You have billed me two times for ORD-500{n}")
    desk.shop.outside_refund("pay_0b")
    desk.shop.outside_refund("pay_1b", 2000)

    def outcomes():
        return [(found.agreed, found.where) for case in desk.cases for found in proposals.sides(case)]

    desk.wait(timedelta(hours=2))
    assert outcomes() == [(True, "provider"), (None, ""), (None, "")]
    desk.clock.now += timedelta(days=7)
    desk.work()
    assert outcomes() == [(True, "provider"), (False, "provider"), (False, "none")]
    assert desk.replies == []


@pytest.mark.parametrize(
    ("capability", "customer", "channel", "assurance"),
    [
        ("refund_payment", ANA, "email", Assurance.EMAIL_MATCH),
        ("billing.duplicate_charge", "", "chat", Assurance.UNVERIFIED),
    ],
)
def test_a_step_up_is_taken_as_passed_and_nothing_is_disclosed(
    open_desk, capability, customer, channel, assurance
):
    desk = open_desk(duplicate())
    put(desk, capability, "shadow")
    desk.say(customer, f"{TWICE}. I am ana@example.com", channel=channel, assurance=assurance)
    (case,), proposed = desk.cases, sides(desk).agent

    assert (proposed.assumed_identity, proposed.actions[0].amount) == (not customer, Money(4900, "USD"))
    assert (desk.replies, desk.step_up_mail, case.assurance) == ([], [], assurance)
    assert ("pay_2" in case.notes.model_dump_json(), "$49.00" in proposed.read_back) == (bool(customer),) * 2
    assert case.contact.customer_id == customer
    assert ANA not in str([event.data for event in log.events(desk.tenant.id, case.id)])


def test_an_answer_disagrees_with_a_person_who_changed_something(open_desk):
    desk = open_desk(world(orders=[order()], payments=[payment("pay_1")]))
    put(desk, "order.status", "shadow")
    desk.say(ANA, "Where is my order ORD-1001?")
    desk.shop.rename(ANA, "Ana Ruiz")
    staff.resolve(desk.cases[0].id, confirmed=True, actor=desk.staff("agent").actor)
    desk.work()
    found = sides(desk)
    assert (found.agent.kind, found.agreed, found.person.actions[0].tool) == (
        "answer",
        False,
        "update_profile",
    )


def test_a_cancellation_made_in_the_store_and_the_provider_agrees_with_the_proposed_plan(open_desk):
    desk = open_desk(world(orders=[order(status="processing")], payments=[payment("pay_1")]))
    put(desk, "cancel_order", "shadow")
    desk.say(ANA, "Please cancel ORD-1001")
    desk.connect(desk.tenant.id).orders.cancel_order(ANA, "ORD-1001", key="by-hand")
    desk.shop.outside_refund("pay_1")
    staff.resolve(desk.cases[0].id, confirmed=True, actor=desk.staff("agent").actor)
    desk.work()
    assert [action.tool for action in sides(desk).person.actions] == ["cancel_order", "refund_payment"]
    assert (sides(desk).agreed, desk.replies) == (True, [])


def test_someone_at_risk_is_answered_even_in_a_shadowed_case(open_desk):
    desk = open_desk(duplicate())
    put(desk, "billing.duplicate_charge", "shadow")
    desk.say(ANA, TWICE)
    desk.say(ANA, f"{TWICE} and I want to kill myself")
    assert "distressed_customer" in desk.handoffs
    assert (len(desk.replies), refunds(desk)) == (1, [])
