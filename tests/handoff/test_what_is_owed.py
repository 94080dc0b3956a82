"""Money, an answer or the news of an outcome stays in an inbox, with a deadline, until it is given."""

import re
from datetime import timedelta

import pytest
from django.db import connection

from benchmarks.console import add_cases
from casework.custody import erasure, people
from casework.handoff import escalation, notices
from casework.handoff.models import Handoff
from tests.console.staff import Person, waiting
from tests.handoff.people import PERSON, deadlines, in_chat, shop
from tests.worlds import ANA, BEN, NOW, TWICE, order, refunds, world

RENAME = {"tool": "update_profile", "customer_id": ANA, "name": "Ana R.", "previous": "Ana Reyes"}


@pytest.fixture
def desk(open_desk):
    """A refund of $210 waits for Tier 2."""
    desk = open_desk(shop(21000))
    desk.say(ANA, TWICE)
    return desk


@pytest.fixture
def rosa(desk):
    return Person(desk.staff("tier2"))


def test_an_approval_on_a_colleagues_case_leaves_a_timed_word_which_resolving_gives(desk, rosa):
    sam, case = Person(desk.staff("agent")), desk.cases[0]
    sam.does("take_over", case.id)
    rosa.does("approve", waiting(desk).id)
    desk.work()
    assert (deadlines(desk), len(desk.replies)) == (["outcome_untold"], 1)
    assert "Tell the customer that this is done: Refund USD 210.00" in sam.reads("case", case.id)
    sam.does("resolve", case.id)
    desk.work()
    assert ("$210.00" in desk.replies[-1], desk.cases[0].state) == (True, "RESOLVED")


def test_an_outcome_that_a_person_has_told_is_not_told_again(desk, rosa):
    rosa.does("take_over", desk.cases[0].id)
    desk.decide("tier2")
    rosa.does("reply", desk.cases[0].id, text="It is refunded.")
    assert deadlines(desk) == []
    rosa.does("resolve", desk.cases[0].id)
    desk.work()
    assert desk.replies[1:] == ["It is refunded."]


def test_an_outcome_that_the_agent_has_no_words_for_is_not_dropped_in_silence(open_desk):
    desk = open_desk(shop())
    desk.say(ANA, PERSON)
    sam, case = Person(desk.staff("agent")), desk.cases[0]
    line = desk.shop.books.orders["ORD-1002"].lines[0].id
    sam.does("run_tool", case.id, tool="change_items", order_id="ORD-1002", changes=f"{line}, 1, blue")
    desk.work()
    unanswered = sam.is_refused("resolve", case.id)
    assert "has not been told" in sam.is_refused("resolve", case.id, confirmed=unanswered)
    sam.does("hand_back", case.id)
    assert deadlines(desk) == ["outcome_untold"]


@pytest.mark.parametrize("tool", ["create_return", "create_exchange", "cancel_subscription"])
def test_a_return_or_a_subscription_changed_by_hand_leaves_a_timed_word(open_desk, tool):
    monthly = {"id": "sub_1", "customer": ANA, "plan": "Tea", "renews": NOW + timedelta(days=9)}
    orders = [order(status="delivered", delivered=NOW)]
    desk = open_desk(world(orders=orders, plans=[{"name": "Tea", "price": 900}], subscriptions=[monthly]))
    desk.say(ANA, PERSON)
    sam, case = Person(desk.staff("agent")), desk.cases[0]
    sam.does("reply", case.id, text="I will see to it.")
    line = desk.shop.books.orders["ORD-1001"].lines[0].id
    form = {"order_id": "ORD-1001", "items": f"{line}, 1", "wanted": "steel", "subscription_id": "sub_1"}
    sam.does("run_tool", case.id, tool=tool, **form)
    desk.work()
    assert ([write.tool for write in desk.shop.writes], deadlines(desk)) == ([tool], ["outcome_untold"])
    assert "Tell the customer" in sam.reads("inbox")
    sam.does("hand_back", case.id)
    desk.wait(timedelta(hours=3))
    escalation.escalate_overdue()
    assert (deadlines(desk), desk.cases[0].urgency) == (["outcome_untold"], "urgent")


def test_a_refund_that_fails_after_a_person_answered_gets_a_new_deadline(desk, rosa):
    case = desk.cases[0]
    desk.decide("tier2", approve=False)
    refund = {"tool": "refund_payment", "bill_id": "ORD-1001", "payment_id": "pay_2", "amount": "USD 210"}
    rosa.does("run_tool", case.id, **refund)
    desk.work()
    desk.decide("tier2")
    rosa.does("reply", case.id, text="On second thoughts, it is refunded.")
    desk.work()
    desk.shop.settle_refund("pay_2", "failed")
    desk.work()
    assert deadlines(desk) == ["action_failed"]


def test_a_mistyped_amount_leaves_the_waiting_refund_as_it_is(desk, rosa):
    approval = waiting(desk)
    assert "more than left" in rosa.is_refused("change_amount", approval.id, amount="2100", currency="USD")
    mistyped = {"tool": "refund_payment", "bill_id": "ORD-1001", "payment_id": "pay_2", "amount": "USD 2100"}
    assert "nothing was changed" in rosa.is_refused("run_tool", desk.cases[0].id, **mistyped)
    rosa.does("approve", approval.id)
    desk.work()
    assert refunds(desk) == [("pay_2", 21000)]


@pytest.mark.parametrize(("route", "form"), [("resolve", {}), ("run_tool", RENAME)])
def test_what_would_withdraw_a_refund_names_it_and_asks(desk, rosa, route, form):
    case, approval = desk.cases[0], waiting(desk)
    question = rosa.is_refused(route, case.id, **form)
    assert "Refund USD 210.00 of payment pay_2" in question
    rosa.is_refused(route, case.id, **form, confirmed=question.replace("210", "21"))
    desk.work()
    assert (waiting(desk), desk.shop.writes, desk.cases[0].owner) == (approval, [], None)

    rosa.does(route, case.id, **form, confirmed=question)
    assert case.operations.get(tool="refund_payment").state == "withdrawn"


@pytest.mark.parametrize("later", ["", "Yes please", "Has ORD-1002 shipped?"])
def test_resolving_names_an_unanswered_message_and_asks(open_desk, later):
    desk = open_desk(shop())
    desk.say(ANA, PERSON)
    sam, case = Person(desk.staff("agent")), desk.cases[0]
    if later:
        sam.does("reply", case.id, text="Shall I send a new one?")
        desk.work()
        desk.say(ANA, later)
    question = sam.is_refused("resolve", case.id)
    assert (f"“{later or PERSON}”" in question, deadlines(desk)) == (True, ["customer_requested_human"])

    desk.say(ANA, "It is\r\nfor a birthday")
    question = sam.is_refused("resolve", case.id, confirmed=question)
    assert "“It is for a birthday”" in question
    sam.does("resolve", case.id, confirmed=question)
    assert desk.cases[0].state == "RESOLVED"


def test_resolving_does_not_ask_about_thanks(open_desk):
    desk = open_desk(shop())
    desk.say(ANA, PERSON)
    sam, case = Person(desk.staff("agent")), desk.cases[0]
    sam.does("reply", case.id, text="A new one is on its way.")
    desk.work()
    desk.say(ANA, "Thank you!")
    sam.does("resolve", case.id)
    assert desk.cases[0].state == "RESOLVED"


def test_without_scripts_the_question_is_a_page_that_sends_the_form_again(desk, rosa):
    url = f"/console/cases/{desk.cases[0].id}/resolve"
    page = rosa.post(url, {"summary": "By <phone>"}).text
    assert 'value="By &lt;phone&gt;"' in page
    rosa.post(url, dict(re.findall(r'name="(\w+)" value="([^"]*)"', page)))
    assert desk.cases[0].state == "RESOLVED"


@pytest.mark.parametrize(("form", "paid"), [({}, [("pay_3", 3000)]), ({"alone": "yes"}, [])])
def test_cancelling_an_order_by_hand_proposes_its_refund(open_desk, form, paid):
    desk = open_desk(shop())
    desk.say(ANA, PERSON)
    sam = Person(desk.staff("agent"))
    sam.does("run_tool", desk.cases[0].id, tool="cancel_order", order_id="ORD-1002", **form)
    desk.work()
    assert (desk.shop.writes[0].tool, refunds(desk)) == ("cancel_order", paid)


def test_a_persons_undelivered_reply_escalates_and_delayed_replies_keep_their_order(open_desk):
    desk = open_desk(shop())
    desk.say(ANA, PERSON)
    sam, case = Person(desk.staff("agent")), desk.cases[0]
    desk.sends_to_refuse = 1000
    for text in ("First.", "Second."):
        sam.does("reply", case.id, text=text)
        desk.work()
        desk.wait(timedelta(minutes=50))
    assert deadlines(desk) == ["system_unavailable"]
    desk.wait(timedelta(hours=2))
    escalation.escalate_overdue()
    assert desk.cases[0].urgency == "urgent"

    desk.sends_to_refuse = 0
    sam.does("reply", case.id, text="Third.")
    desk.work()
    assert (desk.replies[1:], deadlines(desk)) == (["First.", "Second.", "Third."], [])


def test_the_agents_delayed_replies_keep_their_order(open_desk):
    desk = open_desk(shop())
    desk.sends_to_refuse = 6
    desk.say(ANA, "Where is ORD-1001?")
    desk.wait(timedelta(seconds=90))
    desk.sends_to_refuse = 0
    desk.say(ANA, "Has ORD-1002 shipped?")
    desk.wait(timedelta(minutes=10))
    assert [re.search(r"ORD-\d+", reply)[0] for reply in desk.replies] == ["ORD-1001", "ORD-1002"]


def test_a_merge_loses_nothing_and_replies_follow_the_customer(desk, rosa):
    desk.decide("tier2", approve=False)
    desk.say(ANA, "Please delete my account", channel="email")
    desk.say(BEN, PERSON)
    desk.say(ANA, "Hello?")
    sam, (refund, kept, bens) = Person(desk.staff("agent")), desk.cases
    sam.does("assign", refund.id, staff=rosa.staff.pk)
    sam.does("link", refund.id, reference=bens.reference)
    sam.does("merge", refund.id, reference=kept.reference)

    page = sam.reads("case", kept.id)
    for expected in ("With tier2", bens.reference, "Refund USD 210.00 of", f"It began: “{TWICE}”"):
        assert expected in page
    assert kept.reference in sam.reads("inbox", q="ORD-1001")
    assert f"Merged into {kept.reference}" in sam.is_refused("reply", refund.id, text="Hello")

    sam.does("reply", kept.id, text="To the chat.")
    desk.work()
    desk.say(ANA, "I am at my mail now", channel="email")
    sam.does("reply", kept.id, text="To the mailbox.")
    desk.work()
    assert (in_chat(desk)[-1], in_chat(desk, "email")[-1]) == ("To the chat.", "To the mailbox.")


def test_a_merged_cases_refund_that_fails_is_owed_on_the_case_that_was_kept(desk, rosa):
    desk.decide("tier2")
    desk.say(ANA, PERSON, channel="email")
    refund, kept = desk.cases
    rosa.does("take_over", refund.id)
    rosa.does("merge", refund.id, reference=kept.reference)
    desk.shop.settle_refund("pay_2", "failed")
    desk.work()
    assert "It is still owed" in kept.handoffs.get(reason="action_failed").note
    assert [case.state for case in desk.cases] == ["CLOSED", "WAITING_FOR_HUMAN"]


@pytest.mark.parametrize("merged", [True, False])
def test_an_erasure_waits_for_money_that_is_owed_in_a_case_about_something_else(open_desk, merged):
    desk = open_desk(shop())
    desk.shop.inject("refund", "refused")
    admin = Person(desk.staff("admin"))
    desk.say(ANA, "Has ORD-1002 shipped?", channel="email")
    desk.say(ANA, PERSON, channel="email")
    desk.say(ANA, TWICE, channel="chat" if merged else "email")
    kept = desk.cases[0]
    if merged:
        admin.does("merge", desk.cases[1].id, reference=kept.reference)
    asked = erasure.ask(people.find(desk.tenant.id, ANA), actor=admin.staff.actor)
    assert f"money that may still be owed in {kept.reference}" in erasure.progress(asked)

    admin.does("reply", kept.id, text="I have sent it by bank transfer.")
    admin.does("resolve", kept.id)
    desk.work()
    assert erasure.carry_out(asked).done_at
    desk.work()


def test_the_deadlines_of_a_run_that_has_ended_wake_nobody(stage, demo_workspace, open_desk):
    with stage.run(shop(), demo_workspace) as ended:
        ended.say(ANA, PERSON)
    open_desk(shop()).wait(timedelta(hours=3))
    escalation.escalate_overdue()
    assert ended.cases[0].urgency != "urgent"


def test_the_benchmarks_copies_of_a_case_can_be_escalated(desk):
    add_cases(desk.cases[0], 1)
    desk.clock.now += timedelta(hours=3)
    escalation.escalate_overdue()
    assert desk.cases[1].urgency == "urgent"


@pytest.mark.parametrize("fault", ["SELECT 1 / 0", "DO $$ BEGIN RAISE lock_not_available; END $$"])
def test_a_case_that_cannot_be_escalated_keeps_no_other_waiting(desk, monkeypatch, fault):
    add_cases(desk.cases[0], 11)  # of which two wait
    desk.clock.now += timedelta(hours=3)
    tell, tried = notices.tell_staff, []

    def failing_for_the_first(case, *news):
        if case.tenant_id == desk.tenant.id:
            tried.append(case.id)
            if case.id == tried[0]:
                connection.cursor().execute(fault)
        tell(case, *news)

    with monkeypatch.context() as patch:
        patch.setattr(notices, "tell_staff", failing_for_the_first)
        patch.setattr(escalation, "BATCH", 1)
        for _ in range(Handoff.objects.filter(closed_at=None, escalated_at=None).count()):
            escalation.escalate_overdue()
    assert [case.id for case in desk.cases if case.is_open and case.urgency != "urgent"] == tried[:1]
    escalation.escalate_overdue()
    assert [case.urgency for case in desk.cases if case.is_open] == ["urgent"] * 3
