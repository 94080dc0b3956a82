"""One case from its message to its packet and its log."""

import threading
from datetime import timedelta

from casework.audit import log
from casework.channels import intake
from casework.contracts.assurance import Assurance
from casework.handoff import desk as staff
from casework.handoff.packets import packet
from tests.worlds import ANA, NOW, TWICE, duplicate, order, payment, refunds, world


def test_the_log_tells_the_case_in_order(open_desk):
    desk = open_desk(duplicate())
    desk.say(ANA, TWICE)
    events = log.events(desk.tenant.id, desk.cases[0].id)
    told = iter(f"{e.kind} {e.data.get('to') or e.data.get('tool') or ''}".strip() for e in events)
    for step in [
        "message.received",
        "case.triaged",
        "state.changed INVESTIGATING",
        "tool.read read_payments",
        "operation.proposed refund_payment",
        "decision.made refund_payment",
        "state.changed ACTION_PENDING",
        "operation.dispatching refund_payment",
        "tool.read read_payments",
        "operation.pending refund_payment",
        "operation.succeeded send_reply",
        "state.changed RESOLVED",
    ]:
        assert step in told


def test_the_reads_of_an_investigation_are_one_parallel_wave_and_are_not_repeated(open_desk):
    desk, all_arrived = open_desk(duplicate()), threading.Barrier(4, timeout=8)
    for read in ("read_customer", "read_orders", "read_payments", "read_incidents"):
        desk.shop.before(read, all_arrived.wait)
    desk.say(ANA, TWICE)
    *wave, refund, read_back = desk.shop.calls
    assert sorted(call.name for call in wave) == [
        "read_customer",
        "read_incidents",
        "read_orders",
        "read_payments",
    ]
    assert max(call.started for call in wave) < min(call.ended for call in wave)
    assert (refund.name, read_back.name) == ("refund", "read_payments")


def test_payments_are_found_under_each_of_the_customers_ids(open_desk):
    customers = [
        {"id": ANA, "name": "Ana", "email": "a@example.com", "region": "US", "stripe_ids": ["cus_A", "cus_B"]}
    ]
    desk = open_desk(duplicate(customers=customers))
    desk.say(ANA, TWICE)
    assert refunds(desk) == [("pay_2", 4900)]


def test_an_order_paid_through_an_unknown_gateway_goes_to_a_person(open_desk):
    desk = open_desk(duplicate(orders=[order(gateways=["stripe", "paypal"])]))
    desk.say(ANA, TWICE)
    assert (refunds(desk), desk.handoffs) == ([], ["ambiguous_evidence"])


def test_the_packet_separates_facts_from_claims_and_names_the_one_decision(open_desk):
    customers = [{"id": ANA, "name": "Ana", "email": "a@example.com", "region": "US", "tier": "Gold"}]
    past = [
        {
            "id": "OLD-7",
            "customer": ANA,
            "order": "ORD-1001",
            "closed": NOW - timedelta(days=1),
            "note": "refund initiated",
        }
    ]
    incidents = [{"id": "inc_1", "title": "Carrier strike", "since": NOW}]
    desk = open_desk(duplicate(21000, customers=customers, past_cases=past, incidents=incidents))
    desk.say(ANA, f"{TWICE}, $900 in all")
    found = packet(desk.cases[0])

    facts, history = (" ".join(fact.fact for fact in facts) for facts in (found.facts, found.history))
    assert "USD 210.00 more than the total" in facts
    assert "900" not in facts
    assert "900" in found.claims[0].text
    assert all(
        known in history for known in ("Gold", "refund initiated", "Carrier strike", "Recent order ORD-1001")
    )
    assert [passage.citation for passage in found.policies] == ["POL-REF-017@v4#s3"]
    assert "Refund USD 210.00 of payment pay_2" in found.decision
    assert found.case.related.reference == "OLD-7"
    assert found.told == desk.replies[-1]


def test_the_same_complaint_in_two_conversations_at_once_is_one_case_and_one_refund(open_desk):
    desk = open_desk(duplicate())
    for _ in range(2):
        tab = intake.start_conversation(
            desk.tenant.id, channel="chat", assurance=Assurance.AUTHENTICATED, customer_id=ANA
        )
        intake.receive(tab, TWICE)
    desk.work()
    assert refunds(desk) == [("pay_2", 4900)]
    assert [case.state for case in desk.cases] == ["RESOLVED"]
    assert len(desk.replies) == 2


def test_two_orders_are_two_cases(open_desk):
    payments = [payment(f"pay_{n}", after=n, order=f"ORD-100{n // 2 + 1}") for n in range(4)]
    desk = open_desk(world(orders=[order(), order("ORD-1002")], payments=payments))
    desk.say(ANA, TWICE)
    desk.say(ANA, TWICE.replace("1001", "1002"))
    assert [case.subject for case in desk.cases] == ["ORD-1001", "ORD-1002"]
    assert refunds(desk) == [("pay_1", 4900), ("pay_3", 4900)]


def test_a_weaker_message_joins_a_case_but_does_not_redirect_its_replies(open_desk):
    desk = open_desk(duplicate(21000))
    desk.say(ANA, TWICE)
    desk.say(ANA, TWICE, channel="email", assurance="email_match")
    desk.decide("tier2")
    by_mail = desk.conversation(ANA, "email", "email_match").messages.all()
    assert (len(desk.cases), refunds(desk)) == (1, [("pay_2", 21000)])
    assert not any("210.00" in message.text for message in by_mail)


def test_approval_answers_a_customer_who_had_asked_for_a_person(open_desk):
    desk = open_desk(duplicate(21000))
    desk.say(ANA, f"{TWICE}. Let me speak to a human.")
    desk.decide("tier2")
    assert "$210.00" in desk.replies[-1]
    assert desk.cases[0].state == "RESOLVED"


def test_a_customer_who_wrote_again_for_a_person_still_gets_one_after_the_refund(open_desk):
    desk = open_desk(duplicate(21000))
    desk.say(ANA, f"{TWICE}. Let me speak to a human.")
    desk.say(ANA, "And I have a complaint about the driver.")
    desk.decide("tier2")
    assert (refunds(desk), desk.cases[0].state) == ([("pay_2", 21000)], "WAITING_FOR_HUMAN")


def test_once_a_person_has_the_case_the_agent_sends_nothing_over_them(open_desk):
    desk = open_desk(duplicate())
    desk.sends_to_refuse = 1
    desk.say(ANA, TWICE)
    staff.reply(desk.cases[0].id, "Hello, I have this one.", actor=desk.staff("agent").actor)
    desk.say(ANA, "Where is my refund?")
    desk.wait(timedelta(hours=1))
    assert desk.replies == ["Hello, I have this one."]
