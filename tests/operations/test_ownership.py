"""Each tool, given another customer's ids and another tenant's."""

from datetime import timedelta

import pytest
from django.core.exceptions import ObjectDoesNotExist

from casework.cases import leases
from casework.contracts import actions
from casework.contracts.assurance import NeedsAssurance
from casework.contracts.money import Money
from casework.contracts.ports import Unavailable
from casework.contracts.records import ItemChange, Items
from casework.handoff import desk as staff
from casework.operations.models import Approval, Operation
from casework.operations.shift import Shift
from tests.worlds import ANA, BEN, NOW, PAID, TWICE, duplicate, order, payment, world

KETTLE = (Items(line_id="line_1", quantity=1),)
CALLS = [
    actions.RefundPayment(bill_id="ORD-1001", payment_id="pay_1", amount=Money(100, "USD")),
    actions.CancelOrder(order_id="ORD-1001"),
    actions.ChangeAddress(order_id="ORD-1001", address="2 New Road", previous="1 Old Road"),
    actions.ChangeItems(order_id="ORD-1001", changes=(ItemChange(line_id="line_1", quantity=2),)),
    actions.CreateReturn(order_id="ORD-1002", items=KETTLE),
    actions.CreateExchange(order_id="ORD-1002", items=KETTLE, wanted="a steel one"),
    actions.ReshipItems(order_id="ORD-1002", items=KETTLE, amount=Money(4900, "USD"), reason="damaged"),
    actions.IssueCredit(order_id="ORD-1002", items=KETTLE, amount=Money(4900, "USD"), reason="damaged"),
    actions.CancelReturn(order_id="ORD-1003", return_id="ret_1"),
    actions.CancelSubscription(subscription_id="sub_1"),
    actions.ChangePlan(
        subscription_id="sub_1", plan_id="price_Big", previous_plan_id="price_Small", prorate_from=NOW
    ),
    actions.PauseSubscription(subscription_id="sub_1", renewal=NOW + timedelta(days=9), months=2),
    actions.SkipRenewal(subscription_id="sub_1", renewal=NOW + timedelta(days=9)),
    actions.ResumeSubscription(subscription_id="sub_2"),
    actions.RetryInvoice(invoice_id="inv_1"),
    actions.StopMarketing(customer_id=ANA),
    actions.UpdateProfile(customer_id=ANA, name="Ana R.", previous="Ana Reyes"),
]
each_tool = pytest.mark.parametrize("call", CALLS, ids=lambda call: call.contract.name)

ANAS = world(
    orders=[
        order(status="processing", address="1 Old Road"),
        order("ORD-1002", status="delivered", delivered=PAID),
        order("ORD-1003", status="delivered", delivered=PAID, returns=[{"id": "ret_1"}]),
        order("ORD-2001", customer=BEN),
    ],
    payments=[
        payment("pay_1"),
        payment("pay_2", order="ORD-1002"),
        payment("pay_9", order="ORD-2001", customer=BEN),
    ],
    plans=[{"name": "Small", "price": 500}, {"name": "Big", "price": 900}],
    subscriptions=[
        {"id": "sub_1", "customer": ANA, "plan": "Small", "renews": NOW + timedelta(days=9)},
        {
            "id": "sub_2",
            "customer": ANA,
            "plan": "Big",
            "renews": NOW + timedelta(days=4),
            "status": "paused",
        },
    ],
    invoices=[
        {
            "id": "inv_1",
            "customer": ANA,
            "at": PAID,
            "status": "open",
            "lines": [{"id": "l1", "description": "Small", "amount": 500}],
        }
    ],
)


def attempt(desk, customer, call):
    """A person runs the tool in this customer's case, and it gets whatever approval it needs."""
    desk.say(customer, "I would like to speak to a person")
    plan = staff.run_tools(desk.cases[-1].id, [call], actor=desk.staff("agent").actor)
    desk.work()
    desk.decide("payments")
    return plan.operations.get()


def test_every_tool_is_tried_here(demo_workspace):
    elsewhere = {"change_subscription_address"}  # only Recharge has it, and its own tests try the same
    assert {call.contract.name for call in CALLS} | elsewhere == set(demo_workspace.catalogue.tools)


@each_tool
def test_a_tool_works_on_the_customers_own_record(open_desk, call):
    desk = open_desk(ANAS)
    assert attempt(desk, ANA, call).confirmed
    made = [(write.tool, write.details.get("order", write.target)) for write in desk.shop.writes]
    assert made == [(call.contract.name, call.target)]


@each_tool
def test_another_customers_record_is_not_found(open_desk, call):
    desk = open_desk(ANAS)
    operation = attempt(desk, BEN, call)
    assert (operation.state, operation.detail, desk.shop.writes) == ("blocked", "not_found", [])


@each_tool
def test_another_tenants_record_is_not_found(open_desk, call):
    theirs = open_desk(ANAS)
    ours = open_desk(world(customers=[{"id": "cus_own", "name": "Ana Reyes", "email": "ana@example.com"}]))
    operation = attempt(ours, "cus_own", call)
    assert (operation.state, operation.detail) == ("blocked", "not_found")
    assert (ours.shop.writes, theirs.shop.calls) == ([], [])


def test_another_customers_payment_cannot_be_refunded_through_ones_own_order(open_desk):
    desk = open_desk(ANAS)
    call = actions.RefundPayment(bill_id="ORD-2001", payment_id="pay_1", amount=Money(100, "USD"))
    assert (attempt(desk, BEN, call).detail, desk.shop.writes) == ("not_found", [])


def records(desk, customer, assurance="authenticated_session"):
    return Shift(leases.begin_turn(desk.conversation(customer).contact_id)).records(assurance)


def test_reads_show_nothing_of_another_customer(open_desk):
    bens = records(open_desk(ANAS), BEN)
    assert [bens.order("ORD-1001"), bens.account("ORD-1001"), bens.account("inv_1")] == [None] * 3
    assert [r.id for r in (*bens.orders(), *bens.payments(), *bens.subscriptions(), *bens.invoices())] == [
        "ORD-2001",
        "pay_9",
    ]
    with pytest.raises(Unavailable):
        bens.plan_change_price("sub_1", "price_Big", NOW)


@pytest.mark.parametrize("read", ["customer", "orders", "payments", "invoices", "subscriptions"])
def test_a_read_above_the_senders_level_is_never_made(open_desk, read):
    desk = open_desk(ANAS)
    with pytest.raises(NeedsAssurance):
        getattr(records(desk, ANA, "unverified"), read)()
    assert not desk.shop.calls


def test_staff_cannot_reach_another_tenants_case_approval_or_operation(open_desk):
    outsider = open_desk(world()).staff("tier2", "admin").actor
    desk = open_desk(duplicate(21000))
    desk.say(ANA, TWICE)
    case, approval = desk.cases[0], Approval.of(desk.tenant.id).get()
    operation = Operation.of(desk.tenant.id).get(tool="refund_payment")
    for action in [
        lambda: staff.approve(approval.id, actor=outsider),
        lambda: staff.reject(approval.id, "no", actor=outsider),
        lambda: staff.reply(case.id, "hello", actor=outsider),
        lambda: staff.run_tools(case.id, CALLS[:1], actor=outsider),
        lambda: staff.settle(operation.id, happened=False, evidence="none", actor=outsider),
    ]:
        with pytest.raises(ObjectDoesNotExist):
            action()
    desk.work()
    assert desk.shop.writes == []
