from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection

from casework.contracts.errors import CaseworkError
from casework.handoff import desk as staff
from casework.operations.models import Approval, Operation
from casework.tenants.actors import NotAllowed
from tests.worlds import ANA, NOW, TWICE, duplicate, edited, refunds


def waiting(desk):
    return Approval.of(desk.tenant.id).get(state="waiting")


@pytest.fixture
def desk(open_desk):
    desk = open_desk(duplicate(21000))
    desk.say(ANA, TWICE)
    return desk


@pytest.mark.parametrize("role", ["agent", "admin", "payments", "auditor"])
def test_only_the_role_that_the_rule_names_can_approve(desk, role):
    with pytest.raises(NotAllowed):
        staff.approve(waiting(desk).id, actor=desk.staff(role).actor)


def test_of_two_approvers_at_once_the_second_gets_a_clear_answer(desk):
    approval = waiting(desk)

    def approve(actor):
        try:
            return staff.approve(approval.id, actor=actor)
        except CaseworkError as error:
            return str(error)
        finally:
            connection.close()

    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(approve, [desk.staff("tier2").actor for _ in range(2)]))
    desk.work()
    assert sorted(answers, key=bool) == [
        None,
        "This request was already approved by tier2, so nothing was done.",
    ]
    assert refunds(desk) == [("pay_2", 21000)]


@pytest.mark.parametrize("change", [{"roles": ["agent"]}, {"is_active": False}])
def test_the_approver_must_still_hold_the_role_at_dispatch(desk, change):
    approver = desk.staff("tier2")
    staff.approve(waiting(desk).id, actor=approver.actor)
    type(approver).objects.filter(id=approver.id).update(**change)
    desk.work()
    assert (refunds(desk), desk.cases[0].state, waiting(desk).role) == ([], "WAITING_FOR_HUMAN", "tier2")


def test_an_approval_does_not_cover_arguments_that_were_altered_after_it(desk):
    staff.approve(waiting(desk).id, actor=desk.staff("tier2", "payments").actor)
    operation = Operation.of(desk.tenant.id).get(tool="refund_payment")
    operation.arguments |= {"payment_id": "pay_1"}
    operation.save()
    desk.work()
    assert refunds(desk) == []


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda shop: shop.outside_refund("pay_2"),
        lambda shop: shop.outside_refund("pay_1", 1),
        lambda shop: shop.dispute("pay_1"),
    ],
    ids=["the same refund", "a cent of the other capture", "a dispute"],
)
def test_any_outside_refund_or_dispute_voids_the_approval(desk, meanwhile):
    meanwhile(desk.shop)
    desk.decide("tier2")
    assert refunds(desk) == []
    assert [h.reason for h in desk.cases[0].handoffs.filter(closed_at=None)] == [
        "state_changed_since_approval"
    ]


def test_a_rejection_moves_nothing_and_leaves_the_case_with_a_person(desk):
    desk.decide("tier2", approve=False)
    desk.decide("tier2")
    desk.say(ANA, TWICE)
    assert (refunds(desk), [case.state for case in desk.cases]) == ([], ["WAITING_FOR_HUMAN"])
    assert not Approval.of(desk.tenant.id).filter(state="waiting").exists()


def test_an_expired_approval_is_raised_again_without_troubling_the_customer(desk):
    first = waiting(desk)
    desk.wait(timedelta(hours=24))
    with pytest.raises(CaseworkError, match="already withdrawn"):
        staff.approve(first.id, actor=desk.staff("tier2").actor)
    assert len(desk.replies) == 1
    desk.decide("tier2")
    assert refunds(desk) == [("pay_2", 21000)]


def test_expiry_counts_business_hours(open_desk, demo_workspace):
    hours = '\n[hours.open]\ntue = "09:00-17:00"\nwed = "09:00-17:00"\n'
    desk = open_desk(duplicate(21000), edited(demo_workspace, "casework.toml", "", hours))
    desk.say(ANA, TWICE)
    first = waiting(desk)
    assert first.expires_at == NOW + timedelta(days=8)
    desk.wait(timedelta(days=7))
    assert waiting(desk) == first


def test_an_outage_after_approval_delays_the_refund_and_does_not_lose_it(desk):
    desk.shop.inject("read_payments", "down", None)
    desk.decide("tier2")
    desk.wait(timedelta(minutes=30))
    assert (refunds(desk), desk.cases[0].state) == ([], "WAITING_FOR_HUMAN")
    desk.shop.clear_faults()
    desk.wait(timedelta(hours=2))
    assert (refunds(desk), desk.cases[0].state) == ([("pay_2", 21000)], "RESOLVED")
