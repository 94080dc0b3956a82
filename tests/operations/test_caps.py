from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.db import connection

from casework.channels import intake
from casework.runner import turn
from tests.worlds import ANA, TWICE, duplicate, edited, many_duplicates, order, payment, refunds, world


def capped(workspace, old, cap):
    return edited(workspace, "casework.toml", f'"USD {old}"', f'"USD {cap}"')


def test_the_tenants_daily_cap_holds_when_many_turns_run_at_once(open_desk, demo_workspace):
    desk = open_desk(many_duplicates(10, 5000), capped(demo_workspace, 500000, 150))
    conversations = [desk.conversation(f"cus_{n}") for n in range(10)]
    for conversation in conversations:
        intake.receive(conversation, "I was billed two times")
    desk.shop.delay("read_payments", 0.3)

    with ThreadPoolExecutor(10) as threads:
        list(threads.map(lambda c: (turn.run(c.contact_id), connection.close()), conversations))
    desk.work()
    assert len(refunds(desk)) == 3
    assert sorted(case.state for case in desk.cases) == ["RESOLVED"] * 3 + ["WAITING_FOR_HUMAN"] * 7


def test_an_unknown_refund_counts_towards_the_cap_and_a_day_later_none_does(open_desk, demo_workspace):
    desk = open_desk(many_duplicates(3), capped(demo_workspace, 500000, 60))
    desk.shop.inject("refund", "stored_500")
    desk.say("cus_0", "I was billed two times")
    desk.say("cus_1", "I was billed two times")
    desk.wait(timedelta(days=1))
    desk.say("cus_2", "I was billed two times")
    assert refunds(desk) == [("pay_2b", 4900)]


def test_the_customers_cap_spans_their_cases(open_desk, demo_workspace):
    payments = [payment(f"pay_{n}", after=n, order=f"ORD-100{n // 2 + 1}") for n in range(4)]
    desk = open_desk(
        world(orders=[order(), order("ORD-1002")], payments=payments), capped(demo_workspace, 20000, 60)
    )
    desk.say(ANA, TWICE)
    desk.say(ANA, TWICE.replace("1001", "1002"))
    assert (refunds(desk), desk.handoffs) == ([("pay_1", 4900)], ["budget_exhausted"])


def test_no_approval_is_asked_for_a_refund_above_the_cases_cap(open_desk, demo_workspace):
    desk = open_desk(duplicate(21000), capped(demo_workspace, 10000, 200))
    desk.say(ANA, TWICE)
    desk.decide("tier2")
    assert (refunds(desk), desk.handoffs) == ([], ["budget_exhausted"])


def test_a_cases_budget_is_kept_from_one_turn_to_the_next(open_desk, demo_workspace):
    desk = open_desk(
        duplicate(), edited(demo_workspace, "casework.toml", "", "\n[budgets]\ntool_calls = 6\n")
    )
    desk.say(ANA, TWICE)
    assert desk.handoffs == []
    desk.say(ANA, TWICE)
    assert desk.handoffs == ["budget_exhausted"]
    assert len(desk.replies) == 2
