import pytest

from casework.contracts.steps import HandOff, Reason
from casework.handoff.packets import packet
from casework.needs.billing_explain_charge import procedure
from tests import worlds
from tests.llm.server import NOTHING, looks_at
from tests.llm.stories import EXTRA_15, overcharged, subscriber
from tests.worlds import ANA, TWICE, refunds


def _gives_up(turn):
    return HandOff(Reason.AMBIGUOUS_EVIDENCE)


@pytest.fixture
def no_procedure(monkeypatch):
    monkeypatch.setattr(procedure.run, "__code__", _gives_up.__code__)


@pytest.mark.usefixtures("no_procedure")
def test_the_extra_15_dollars_is_settled_in_two_calls(desk_with, model):
    model.will(investigate=looks_at("invoices", "upgrade"))
    desk = desk_with(subscriber(("Pro plan", 2500), ("Prorated upgrade to Pro", 1500)))
    desk.say(ANA, EXTRA_15)
    assert [(case.state, case.model_calls) for case in desk.cases] == [("RESOLVED", 2)]
    assert "$15.00 for “Prorated upgrade to Pro”" in desk.replies[0]
    assert "secret" not in str(model.bodies)


def test_a_charge_made_of_two_lines_is_explained_by_both(desk_with, model):
    model.will(investigate=looks_at("invoices", "Extra"))
    desk = desk_with(subscriber())
    desk.say(ANA, EXTRA_15)
    assert [case.state for case in desk.cases] == ["RESOLVED"]
    assert all(part in desk.replies[0] for part in ("$9.00", "Extra seat", "$6.00", "Extra storage"))


@pytest.mark.usefixtures("no_procedure")
def test_lines_that_do_not_come_to_the_amount_are_only_a_draft(desk_with, model):
    model.will(investigate=looks_at("invoices", "Pro plan"))
    desk = desk_with(subscriber())
    desk.say(ANA, EXTRA_15)
    assert [case.state for case in desk.cases] == ["WAITING_FOR_HUMAN"]
    assert "$25.00" in desk.cases[0].notes.draft
    assert "$25.00" not in desk.replies[0]


def test_a_proposed_refund_is_for_the_excess_and_waits_for_an_approver(desk_with, model):
    model.will(investigate=looks_at("payments", "$49.00", refund=True))
    desk = desk_with(overcharged())
    desk.say(ANA, TWICE)
    assert refunds(desk) == []
    assert any("The language model suggests" in fact.fact for fact in packet(desk.cases[0]).history)

    desk.decide("payments")
    assert refunds(desk) == [("pay_1", 3000)]


def test_a_proposal_that_the_rules_would_let_through_unseen_is_only_a_note(open_desk, workspace_with, model):
    model.will(investigate=looks_at("payments", "$30.00", refund=True))
    lax = worlds.edited(workspace_with(), "rules/refunds.cedar", '@approver("payments")', "@auto")
    desk = open_desk(overcharged(), lax)
    desk.say(ANA, TWICE)
    assert refunds(desk) == []
    assert desk.handoffs == ["ambiguous_evidence"]
    assert "suggests: Refund USD 30.00" in desk.cases[0].handoffs.get().note


def test_a_general_question_shows_the_investigator_no_records(desk_with, model):
    model.will(investigate=NOTHING | {"read": ["invoices", "payments", "orders", "subscriptions"]})
    desk = desk_with(overcharged())
    desk.say(ANA, "Do you sponsor amateur curling teams?")
    assert model.purposes == ["read", "investigate"]
    assert "49.00" not in str(model.bodies[1])
