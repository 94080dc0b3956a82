from datetime import timedelta

from casework.audit import log
from casework.cases.models import Message
from tests import worlds
from tests.console.staff import Person, waiting
from tests.worlds import ANA, BEN, TWICE, refunds


def reversals(case):
    return [e.data["how"] for e in log.events(case.tenant_id, case.id) if e.kind == "agent.reversed"]


def test_a_rejection_needs_a_reason_moves_no_money_and_counts_as_a_reversal(desk):
    rosa, case = Person(desk.staff("tier2")), desk.cases[0]
    assert "Give a reason" in rosa.is_refused("reject", waiting(desk).id, reason=" ")
    rosa.does("reject", waiting(desk).id, reason="The bank has reversed it")
    desk.work()

    assert refunds(desk) == []
    assert "The bank has reversed it" in rosa.reads("case", case.id)
    assert not any("reversed it" in reply for reply in desk.replies)
    assert reversals(case) == ["rejected"]
    assert case.handoffs.first().reversed


def test_a_changed_amount_is_a_new_proposal_and_the_old_page_approves_nothing(desk):
    rosa, old = Person(desk.staff("tier2", "payments")), waiting(desk)
    assert "role tier2" in Person(desk.staff("agent")).is_refused(
        "change_amount", old.id, amount="9", currency="USD"
    )
    for amount in ("0", "212", "1.005", "-4", "ten", "9" * 30):
        rosa.is_refused("change_amount", old.id, amount=amount, currency="USD")
    rosa.does("change_amount", old.id, amount="100.50", currency="USD")
    desk.work()

    assert "already withdrawn" in rosa.is_refused("approve", old.id)
    assert refunds(desk) == []
    rosa.does("approve", waiting(desk).id)
    desk.work()
    assert refunds(desk) == [("pay_2", 10050)]
    assert reversals(desk.cases[0]) == ["replaced"]


def test_a_note_is_shown_to_colleagues_and_never_to_the_customer(desk):
    case, before = desk.cases[0], desk.replies
    Person(desk.staff("agent")).does(
        "note", case.id, text="She rang about this too, with card 4242 4242 4242 4242"
    )
    desk.decide("tier2")

    page = Person(desk.staff("auditor")).reads("case", case.id)
    assert ("She rang about this too" in page, "4242 4242" in page) == (True, False)
    assert len(desk.replies) > len(before)
    assert not any("rang" in reply for reply in desk.replies)


def test_the_draft_calls_a_refund_issued_only_once_it_is(desk):
    sam = Person(desk.staff("agent"))

    def draft():
        return sam.get(f"/console/cases/{desk.cases[0].id}/").text.split('data-draft="')[1].split('"')[0]

    assert "No money has moved yet" in draft()
    desk.decide("tier2")
    assert f"issued a refund of USD 212.00 for ORD-1001 (reference {desk.shop.refunds[0].id})" in draft()


def test_a_translation_and_the_models_draft_are_shown_beside_the_original(desk):
    case = desk.cases[0]
    message = case.messages.first()
    message.translation, case.notes.draft = "Facturé deux fois", "Perhaps say this"
    message.save()
    case.save()

    page = Person(desk.staff("agent")).reads("case", case.id)
    assert f"{TWICE} Translation Facturé deux fois" in page
    assert "not sent, and not verified Perhaps say this" in page


def test_lists_follow_routing_and_assignment(desk):
    sam, reference = Person(desk.staff("agent")), desk.cases[0].reference
    lists = {
        "approvals": {"view": "approvals"},
        "unassigned": {"view": "unassigned"},
        "mine": {"view": "mine"},
        "billing": {"queue": "Billing"},
        "support": {"queue": "Support"},
        "low": {"urgency": "low"},
        "closed": {"view": "all", "state": "CLOSED"},
    }

    def holding():
        return {name for name, query in lists.items() if reference in sam.reads("inbox", **query)}

    assert holding() == {"approvals", "unassigned", "billing"}
    lead = Person(desk.staff("admin"))
    assert "does not work on cases" in lead.is_refused(
        "assign", desk.cases[0].id, staff=desk.staff("auditor").pk
    )
    lead.does("assign", desk.cases[0].id, staff=sam.staff.pk)
    assert holding() == {"approvals", "mine", "billing"}
    lead.does("set_active", sam.staff.pk, active="no")
    assert reference in lead.reads("inbox", view="unassigned")


def test_whoever_has_waited_longest_for_an_answer_is_first_and_each_case_is_listed_once(desk):
    desk.say(ANA, "I want to talk to a person")
    desk.wait(timedelta(minutes=30))
    desk.say(BEN, "I want to talk to a person")
    sam = Person(desk.staff("agent"))

    page = sam.reads("inbox")
    assert page.count("Ana Reyes") == 1
    assert page.index("Ana Reyes") < page.index("1 h 30 min left") < page.index("Ben Adler")


def test_a_case_is_found_by_its_reference_order_or_customer(desk):
    sam, reference = Person(desk.staff("agent")), desk.cases[0].reference
    for text in (
        reference.lower(),
        reference[5:],
        "ord-1001",
        "#1001",
        "ORD 1001",
        "ord1001",
        reference.replace("-", "").lower(),
        reference.replace("-", " "),
        "pay_1",
        "pay_2",
        "REYES",
        "Aná Reyes",
        "ana@example.com",
        ANA,
    ):
        assert "Duplicate charge" in sam.reads("inbox", q=text), text
    desk.decide("tier2")
    assert "Duplicate charge" in sam.reads("inbox", q=desk.shop.refunds[0].id)
    for text in ("Ana Adler", "1002", "inv1001", "ord11001", "'; --", "\0", "-", "x" * 5000):
        assert "No case matches" in sam.reads("inbox", q=text, page="x"), text


def test_merging_carries_the_messages_and_the_handoff_over_but_never_across_customers(desk):
    desk.say(ANA, "I want to talk to a person about my kettle", channel="email")
    desk.say(BEN, "I want to talk to a person")
    sam, (refund, other, bens) = Person(desk.staff("agent")), desk.cases

    assert "Link these instead" in sam.is_refused("merge", bens.id, reference=refund.reference)
    assert "under way" in sam.is_refused("merge", refund.id, reference=other.reference)
    sam.does("link", bens.id, reference=refund.reference)
    sam.does("merge", other.id, reference=refund.reference)
    desk.say(ANA, "Are you still there?", channel="email")

    page = sam.reads("case", refund.id)
    for expected in ("about my kettle", "Are you still there?", "Asked for a person", bens.reference):
        assert expected in page
    assert [case.state for case in desk.cases] == ["WAITING_FOR_HUMAN", "CLOSED", "WAITING_FOR_HUMAN"]
    assert other.reference not in sam.reads("inbox")


def test_feedback_takes_one_click_and_can_be_changed(desk):
    reviewer, handoff = Person(desk.staff("reviewer")), desk.cases[0].handoffs.get()
    for question, answer in (("justified", "no"), ("justified", "yes"), ("repeated", "no")):
        reviewer.does("rate", handoff.id, question=question, answer=answer)
    reviewer.is_refused("rate", handoff.id, question="reversed", answer="yes")

    handoff.refresh_from_db()
    assert (handoff.justified, handoff.packet_enough, handoff.repeated) == (True, None, False)


def test_a_tool_run_by_hand_passes_the_same_validation(open_desk):
    orders = [worlds.order(status="delivered", delivered=worlds.PAID), worlds.order("ORD-2", customer=BEN)]
    payments = [worlds.payment("pay_1"), worlds.payment("pay_b", order="ORD-2", customer=BEN)]
    desk = open_desk(worlds.world(orders=orders, payments=payments))
    desk.say(ANA, "I want to talk to a person")
    sam, case = Person(desk.staff("agent")), desk.cases[0]
    assert "Refund pay_1 Create return" in sam.reads("tools", case.id)
    assert "line id, quantity" in sam.reads("tools", case.id, tool="create_return")

    sam.does("run_tool", case.id, tool="refund_payment", bill_id="ORD-2", payment_id="pay_b", amount="USD 5")
    desk.work()
    assert "Validation blocked the action" in sam.reads("case", case.id)

    line = desk.shop.books.orders["ORD-1001"].lines[0].id
    assert "Items" in sam.is_refused(
        "run_tool", case.id, tool="create_return", order_id="ORD-1001", items=line
    )
    sam.does("run_tool", case.id, tool="create_return", order_id="ORD-1001", items=f"{line}, 1")
    desk.work()
    assert [write.tool for write in desk.shop.writes] == ["create_return"]


def test_a_thrown_switch_shows_a_banner_and_holds_an_approved_refund_until_it_is_lifted(desk):
    sam, lead = Person(desk.staff("agent")), Person(desk.staff("admin"))
    assert "No tool or intent" in sam.is_refused("throw", name="refunds")
    sam.does("throw", name="refund_payment", reason="Provider trouble")
    desk.decide("tier2")
    assert "Stopped: refund_payment (Provider trouble)" in lead.reads("inbox")
    assert refunds(desk) == []

    lead.does("lift", name="refund_payment")
    desk.work()
    assert "Stopped:" not in lead.reads("switches")
    assert refunds(desk) == [("pay_2", 21200)]


def test_an_unknown_outcome_is_settled_only_with_evidence(open_desk):
    desk = open_desk(worlds.duplicate())
    desk.shop.before("refund", lambda: desk.shop.inject("read_payments", "error_500", None))
    desk.say(ANA, TWICE)
    sam, operation = Person(desk.staff("agent")), desk.cases[0].operations.get(tool="refund_payment")
    assert "has no known outcome" in sam.reads("case", operation.case_id)

    found = {"finding": "happened", "reference": desk.shop.refunds[0].id}
    assert "Say what you saw" in sam.is_refused("settle", operation.id, **found)
    sam.does("settle", operation.id, evidence="It is in the dashboard", **found)
    desk.work()
    assert "Evidence: It is in the dashboard" in sam.reads("case", operation.case_id)
    assert refunds(desk) == [("pay_2", 4900)]


def test_a_wrong_refund_or_message_opens_a_remediation_for_support_and_finance(desk):
    desk.decide("tier2")
    sam, operations = Person(desk.staff("agent")), desk.cases[0].operations
    for tool in ("refund_payment", "send_reply"):
        sam.does("report_wrong", operations.filter(tool=tool).first().id, what="It was two orders")

    for queue in ("Support", "Finance"):
        assert sam.reads("inbox", queue=queue).count("Remediation ORD-1001") == 2


def test_a_message_is_recovered_from_the_bin_as_a_case(desk):
    sam = Person(desk.staff("agent"))
    desk.say(BEN, "We sell backlinks and SEO packages. Boost your website's ranking today!")
    assert "backlinks" in sam.reads("bin")

    sam.does("recover", Message.of(desk.tenant.id).get(binned=True).public_id)
    assert "The bin is empty" in sam.reads("bin")
    assert "backlinks" in sam.reads("inbox", view="mine")
