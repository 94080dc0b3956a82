import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from casework.cases import leases
from casework.dialogue import assisting
from casework.handoff import screening
from casework.operations.shift import Shift
from casework.rollout.models import Proposal
from tests.console.staff import Person, waiting
from tests.console.test_register import rows
from tests.handoff.people import PERSON, deadlines, shop
from tests.rollout.steps import put
from tests.worlds import ANA, BEN, TWICE, duplicate, edited, order, refunds, world

REFUND = {"tool": "refund_payment", "bill_id": "ORD-1001", "payment_id": "pay_2"}


@pytest.fixture
def desk(open_desk):
    desk = open_desk(shop())
    desk.say(ANA, PERSON)
    return desk


def test_nobody_approves_their_own_payout_while_another_could(desk):
    rosa, other, case = Person(desk.staff("payments")), desk.staff("payments"), desk.cases[0]
    rosa.does("run_tool", case.id, **REFUND, amount="USD 20")
    desk.work()
    assert "someone else with the role payments" in rosa.reads("case", case.id)
    assert "You proposed or raised" in rosa.is_refused("approve", waiting(desk).id)

    rosa.does("change_amount", waiting(desk).id, amount="19", currency="USD")
    desk.work()
    rosa.is_refused("approve", waiting(desk).id)
    Person(desk.staff("admin")).does("set_active", other.pk, active="no")
    rosa.does("approve", waiting(desk).id)
    desk.work()
    assert refunds(desk) == [("pay_2", 1900)]


@pytest.mark.parametrize(("amount", "status"), [("30", 422), ("10", 200)])
def test_an_approver_may_lower_anothers_payout_and_approve_it_but_not_raise_it(desk, amount, status):
    rosa, _ = Person(desk.staff("payments")), desk.staff("payments")
    Person(desk.staff("agent")).does("run_tool", desk.cases[0].id, **REFUND, amount="USD 20")
    desk.work()
    rosa.does("change_amount", waiting(desk).id, amount=amount, currency="USD")
    desk.work()
    assert rosa.tries("approve", waiting(desk).id).status_code == status


def test_a_currency_without_a_cap_pays_nothing_and_the_handoff_names_the_setting(open_desk):
    desk = open_desk(duplicate(70000, "NOK"))
    desk.say(ANA, TWICE)
    desk.decide("tier2")
    assert refunds(desk) == []
    assert "casework.toml has no NOK amount in caps.case" in desk.cases[0].handoffs.get().note


def test_the_register_names_who_ran_or_accepted_a_refund(open_desk):
    for assisted in (False, True):
        desk = open_desk(shop())
        sam = Person(desk.staff("agent"))
        if assisted:
            put(desk, "refund_payment", "assist")
            desk.say(ANA, TWICE)
            assisting.accept(Proposal.of(desk.tenant.id).get().id, actor=sam.staff.actor)
        else:
            desk.say(ANA, PERSON)
            sam.does("run_tool", desk.cases[0].id, **REFUND, amount="USD 49")
        desk.work()
        finance = Person(desk.staff("finance"))
        assert [(row["run_by"], row["approver"]) for row in rows(finance)] == [("agent", "agent")]
        assert "Automatic" not in finance.reads("register")


def test_staff_are_shown_what_a_reply_holds_of_someone_else_before_it_goes(desk):
    sam, case = Person(desk.staff("agent")), desk.cases[0]
    leaks = ("ben@example.com", "ORD-2001", "77 Quarry Lane")
    text = f"It is {', or '.join(leaks)}, paid with 4242 4242 4242 4242."
    question = sam.is_refused("reply", case.id, text=text)
    assert [found for found in (*leaks, "a card number") if found not in question] == []
    desk.work()
    assert len(desk.replies) == 1

    sam.does("reply", case.id, text=text, confirmed=question)
    desk.work()
    assert desk.replies[-1] == text.replace("4242 4242 4242 4242", "[card number removed]")


def test_the_customers_own_details_and_words_pass(desk):
    desk.say(ANA, "My friend ben@example.com ordered ORD-2001")
    sam, case = Person(desk.staff("agent")), desk.cases[0]
    for text in (
        "ORD-1002 goes to 14 Alder Rd, Salem, and I have written to Ana@example.com.",
        f"I cannot discuss ORD-2001 or ben@example.com in {case.reference}.",
        f"Write to claims@carrier.example or {sam.staff.email} by March 12, 2027, quoting model XK200.",
    ):
        sam.does("reply", case.id, text=text)


@pytest.mark.parametrize(
    ("leak", "found"),
    [
        ("ben@example.com", "another customer's email address"),
        ("ORD-2001", "another customer's order"),
        ("5555 5555 5555 4444", "a card number"),
    ],
)
def test_a_template_that_leaks_is_withheld_and_shown_to_a_person(open_desk, demo_workspace, leak, found):
    template = f"duplicate_refunded: Refunded, as we did for {leak}."
    desk = open_desk(shop(), edited(demo_workspace, "replies/en/own.yaml", "", template))
    desk.say(ANA, TWICE)
    assert (deadlines(desk), len(desk.replies), leak in desk.replies[0]) == (["reply_owed"], 1, False)
    page = Person(desk.staff("agent")).reads("case", desk.cases[0].id)
    assert (found in page, "Refunded, as we did for" in page, "5555" in page) == (True, True, False)


def test_a_tracking_number_that_passes_for_a_card_is_sent_whole(open_desk):
    number = "4000056655665556"
    desk = open_desk(world(orders=[order(tracking={"carrier": "DHL", "number": number})]))
    desk.say(ANA, "Where is ORD-1001?")
    Person(desk.staff("agent")).does("reply", desk.cases[0].id, text=f"Quote {number} at the depot.")
    desk.work()
    assert [number in reply for reply in desk.replies] == [True, True]


def test_checking_an_ordinary_reply_takes_no_query_and_no_call(open_desk):
    desk = open_desk(shop())
    desk.say(ANA, TWICE)
    case, calls = desk.cases[0], len(desk.shop.calls)
    shift, (reply,) = Shift(leases.Lease(case.contact, desk.actor)), desk.replies
    assert shift.workspace
    with CaptureQueriesContext(connection) as queries:
        assert screening.findings(shift, case, reply) == []
    assert (len(queries), len(desk.shop.calls)) == (0, calls)


def test_another_customers_order_is_found_however_a_person_types_it(desk):
    desk.say(BEN, "Where is my order?")
    sam, case = Person(desk.staff("agent")), desk.cases[0]
    for typed in ("ORD 2001", "#2001"):
        assert "another customer's order" in sam.is_refused("reply", case.id, text=f"It went with {typed}.")
    sam.does("reply", case.id, text="ORD 1002 comes to USD 2001, with #1001.")
