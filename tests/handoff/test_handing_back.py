"""A person's decision stands, and the agent takes up only what is unanswered."""

from datetime import timedelta

import pytest

from casework.operations import switching
from casework.operations.models import Approval
from tests.console.staff import Person, waiting
from tests.handoff.people import PERSON, deadlines, shop
from tests.worlds import ANA, TWICE, refunds


def does(desk, person, route, target=None, **form):
    person.does(route, target or desk.cases[0].id, **form)
    desk.work()


def states(desk):
    return [case.state for case in desk.cases]


@pytest.fixture
def paid_by_transfer(open_desk):
    """The provider refused Ana's refund, so a person paid her another way."""
    desk = open_desk(shop())
    desk.shop.inject("refund", "refused")
    desk.say(ANA, TWICE)
    sam = Person(desk.staff("agent"))
    does(desk, sam, "reply", text="We have sent the money by bank transfer instead.")
    return desk, sam


def test_with_nothing_unanswered_the_case_resolves_and_nothing_is_paid_or_said(paid_by_transfer):
    desk, sam = paid_by_transfer
    told = desk.replies
    does(desk, sam, "hand_back")
    assert (refunds(desk), desk.replies, states(desk)) == ([], told, ["RESOLVED"])


def test_running_again_is_shown_first_and_its_payout_needs_an_approval(paid_by_transfer):
    desk, sam = paid_by_transfer
    page = sam.reads("run_again", desk.cases[0].id)
    assert ("Refund USD 49.00 of payment pay_2" in page, "needs approval" in page) == (True, True)
    assert not Approval.of(desk.tenant.id).exists()

    does(desk, sam, "hand_back", again="yes")
    assert refunds(desk) == []
    does(desk, Person(desk.staff("finance")), "approve", waiting(desk).id)
    assert (refunds(desk), states(desk)) == ([("pay_2", 4900)], ["RESOLVED"])


def test_asking_again_weeks_later_in_a_new_case_still_needs_an_approval(paid_by_transfer):
    desk, sam = paid_by_transfer
    does(desk, sam, "resolve")
    desk.wait(timedelta(days=20))
    desk.say(ANA, TWICE, channel="email")
    assert (len(desk.cases), refunds(desk), deadlines(desk)) == (2, [], ["approval_required"])


def test_a_payout_on_another_order_is_not_held_up(paid_by_transfer):
    desk, sam = paid_by_transfer
    does(desk, sam, "resolve")
    desk.say(ANA, "Please cancel ORD-1002")
    desk.say(ANA, "yes")
    assert refunds(desk) == [("pay_3", 3000)]


def test_what_was_paid_in_a_case_with_no_subject_counts_too(open_desk):
    desk = open_desk(shop())
    sam = Person(desk.staff("agent"))
    desk.say(ANA, PERSON)
    desk.say(ANA, TWICE)
    does(desk, sam, "reply", text="I have posted you a cheque for that.")
    desk.say(ANA, TWICE)
    does(desk, sam, "hand_back")
    assert (refunds(desk), deadlines(desk)) == ([], ["approval_required"])


def test_a_rejected_refund_is_not_proposed_again_even_when_the_customer_asks(open_desk):
    desk = open_desk(shop(21000))
    rosa = Person(desk.staff("tier2"))
    desk.say(ANA, TWICE)
    desk.decide("tier2", approve=False)
    does(desk, rosa, "hand_back")
    assert (states(desk), "action_failed" in deadlines(desk)) == (["WAITING_FOR_HUMAN"], True)

    does(desk, rosa, "reply", text="Your bank has already reversed it.")
    desk.say(ANA, TWICE)
    does(desk, rosa, "hand_back")
    desk.decide("tier2")
    assert (refunds(desk), deadlines(desk)) == ([], ["policy_conflict"])
    assert "already decided" in desk.replies[-1]

    does(desk, rosa, "hand_back", again="yes")
    desk.decide("tier2")
    assert refunds(desk) == [("pay_2", 21000)]


def test_a_reduced_refund_is_reported_and_its_rest_is_not_proposed(open_desk):
    desk = open_desk(shop(21000))
    rosa = Person(desk.staff("tier2"))
    desk.say(ANA, TWICE)
    does(desk, rosa, "change_amount", waiting(desk).id, amount="80", currency="USD")
    desk.decide("payments")
    assert deadlines(desk) == ["outcome_untold"]
    does(desk, rosa, "hand_back")
    assert (refunds(desk), states(desk), deadlines(desk)) == ([("pay_2", 8000)], ["RESOLVED"], [])
    assert "refunded $80.00 for ORD-1001" in desk.replies[-1]


def test_a_withdrawn_cancellation_is_not_revived(open_desk):
    desk = open_desk(shop())
    sam = Person(desk.staff("agent"))
    desk.say(ANA, "Please cancel ORD-1002")
    does(desk, sam, "take_over")
    assert deadlines(desk) == ["reply_owed"]
    does(desk, sam, "reply", text="As we agreed on the phone, the order stays.")
    does(desk, sam, "hand_back")
    desk.say(ANA, "yes")
    assert (desk.shop.writes, desk.cases[0].is_open) == ([], False)


def test_only_what_came_after_the_last_reply_is_answered(open_desk):
    desk = open_desk(shop())
    sam = Person(desk.staff("agent"))
    desk.say(ANA, PERSON)
    desk.say(ANA, "Where is ORD-1001?")
    does(desk, sam, "reply", text="That one comes tomorrow.")
    desk.say(ANA, "Has ORD-1002 shipped?")
    said = len(desk.replies)
    does(desk, sam, "hand_back")
    (answer,) = desk.replies[said:]
    assert ("ORD-1002" in answer, "ORD-1001" in answer, states(desk)) == (True, False, ["RESOLVED"] * 2)


@pytest.mark.parametrize(
    ("offer", "answer"),
    [
        ("Shall I send a new one?", "Yes please, thank you"),
        ("Shall I send a new one?", "Thank you!"),
        ("Let me know if you would like a new one.", "Yes please"),
        ("Which colour would you like instead?", "The green one please"),
    ],
)
def test_an_answer_to_a_person_starts_the_time_and_stays_with_people(open_desk, offer, answer):
    desk = open_desk(shop())
    sam = Person(desk.staff("agent"))
    desk.say(ANA, PERSON)
    does(desk, sam, "reply", text=offer)
    desk.say(ANA, answer)
    assert deadlines(desk) == ["customer_requested_human"]
    does(desk, sam, "hand_back")
    assert (deadlines(desk), desk.replies[-1]) == (["reply_owed"], offer)


@pytest.mark.parametrize("answer", ["yes", "The green one please"])
def test_an_answer_by_mail_to_a_question_in_the_chat_goes_to_its_case(open_desk, answer):
    desk = open_desk(shop())
    sam = Person(desk.staff("agent"))
    desk.say(ANA, PERSON)
    does(desk, sam, "reply", text="Shall I send a new one for ORD-1001, and in which colour?")
    told = desk.replies
    desk.say(ANA, answer, channel="email", assurance="email_match")
    assert (len(desk.cases), deadlines(desk), desk.replies) == (1, ["customer_requested_human"], told)
    assert answer in sam.reads("case", desk.cases[0].id)
    does(desk, sam, "hand_back")
    assert deadlines(desk) == ["reply_owed"]


@pytest.mark.parametrize(
    ("text", "assurance"),
    [("yes", "unverified"), ("Yes please. Has ORD-1002 shipped?", "email_match"), ("Hello", "email_match")],
)
def test_a_stranger_or_a_new_matter_by_mail_is_no_answer_to_a_question_in_the_chat(
    open_desk, text, assurance
):
    desk = open_desk(shop())
    desk.say(ANA, PERSON)
    does(desk, Person(desk.staff("agent")), "reply", text="Shall I send a new one for ORD-1001?")
    asked, said = desk.cases[0], len(desk.replies)
    desk.say(ANA, text, channel="email", assurance=assurance)
    (reply,) = desk.replies[said:]
    assert (asked.messages.last().author, deadlines(desk)) == ("staff", [])
    assert [word for word in (asked.reference, "ORD-1001") if word in reply] == []


def test_after_an_outage_the_request_runs_again_unless_a_person_has_answered(open_desk):
    for reply, paid in (("", [("pay_2", 4900)]), ("I have refunded you at the till.", [])):
        desk = open_desk(shop())
        sam = Person(desk.staff("agent"))
        desk.shop.inject("read_payments", "down", None)
        desk.say(ANA, TWICE)
        desk.wait(timedelta(minutes=25))
        desk.shop.clear_faults()
        desk.wait(timedelta(minutes=1))
        if reply:
            does(desk, sam, "reply", text=reply)
        does(desk, sam, "hand_back")
        assert (refunds(desk), states(desk)) == (paid, ["RESOLVED"])


@pytest.mark.parametrize("switch", ["all", "billing.duplicate_charge"])
def test_after_a_switch_the_request_is_met_once(open_desk, switch):
    desk = open_desk(shop())
    switching.stop(switch, actor=desk.actor)
    desk.say(ANA, TWICE)
    switching.start(switch, actor=desk.actor)
    does(desk, Person(desk.staff("agent")), "hand_back")
    assert (refunds(desk), set(states(desk))) == ([("pay_2", 4900)], {"RESOLVED"})


def test_people_are_announced_once_however_many_cases_go_to_them(open_desk):
    desk = open_desk(shop(21000))
    desk.say(ANA, TWICE)
    desk.say(ANA, "Please delete my account")
    desk.say(ANA, PERSON)
    notices = desk.cases[0].contact.operations.filter(tool="send_reply")
    assert [notice.arguments["template"] for notice in notices].count("handoff") == 1
    assert (len(desk.cases), len(desk.replies)) == (2, 3)

    sam = Person(desk.staff("agent"))
    desk.decide("tier2")
    for case in [case for case in desk.cases if case.is_open]:
        does(desk, sam, "reply", case.id, text="Done.")
        does(desk, sam, "resolve", case.id)
    desk.say(ANA, PERSON)
    assert [notice.arguments["template"] for notice in notices.all()].count("handoff") == 2


@pytest.mark.parametrize("ending", ["hand_back", "resolve"])
@pytest.mark.parametrize(
    ("offer", "answer", "reopens"),
    [
        ("Shall I send a new one?", "Yes please, thank you", True),
        ("Which colour would you like instead?", "The green one please", True),
        ("Let me know if you would like a new one.", "Yes please. Has ORD-1002 shipped?", True),
        ("Is there anything else?", "No thanks", False),
        ("Is there anything else?", "Has ORD-1002 shipped?", False),
        ("A new one is on its way.", "ok", False),
    ],
)
def test_an_answer_to_a_person_who_has_ended_the_case_reopens_it(open_desk, ending, offer, answer, reopens):
    desk = open_desk(shop())
    sam = Person(desk.staff("agent"))
    desk.say(ANA, "Where is ORD-1001?" if ending == "resolve" else PERSON)
    does(desk, sam, "reply", text=offer)
    does(desk, sam, ending)
    desk.say(ANA, answer)
    assert deadlines(desk) == (["reply_owed"] if reopens else [])
    assert ("A person on our team" in desk.replies[-1]) == reopens


def test_a_read_back_from_before_a_detour_is_not_revived_after_a_person_has_replied(open_desk):
    desk = open_desk(shop())
    sam = Person(desk.staff("agent"))
    for words in ("Please cancel ORD-1002", "Where is ORD-1001?", PERSON):
        desk.say(ANA, words)
    cancellation, detour = desk.cases
    does(desk, sam, "reply", detour.id, text="As we agreed on the phone, ORD-1002 stays.")
    does(desk, sam, "hand_back", detour.id)
    said = len(desk.replies)
    desk.say(ANA, "ok thanks")
    desk.wait(timedelta(days=2))
    assert not any("cancel" in reply for reply in desk.replies[said:])
    assert f"a person replied in {detour.reference}" in sam.reads("case", cancellation.id)
    assert deadlines(desk) == ["reply_owed"]


def test_a_remark_on_a_rejected_refund_does_not_offer_it_again(open_desk):
    desk = open_desk(shop(21000))
    rosa = Person(desk.staff("tier2"))
    desk.say(ANA, TWICE)
    desk.decide("tier2", approve=False)
    does(desk, rosa, "reply", text="Your bank has already reversed it.")
    desk.say(ANA, "make that $15")
    does(desk, rosa, "hand_back")
    assert "$210.00" not in desk.replies[-1]
