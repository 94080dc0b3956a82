from datetime import date

from casework.contracts.actions.refunds import RefundFacts
from casework.contracts.money import Money
from casework.policy import engine
from tests.worlds import edited

TODAY = date(2027, 3, 9)
RULES = "rules/refunds.cedar"


def decide(workspace, amount=4900, day=TODAY, **facts):
    money = Money(amount, "USD")
    known = {
        "basis": "duplicate",
        "amount": money,
        "case_total": money,
        "refundable": money,
        "items_worth": money,
    }
    facts = RefundFacts(**known | {"days_since_payment": 3, "disputed": False} | facts)
    inputs = engine.inputs_for(facts, workspace.policies.limits("US", day), "US")
    return engine.decide(workspace, "refund_payment", inputs, day)


def test_each_decision_cites_its_policy_version_and_section(demo_workspace):
    decisions = [
        decide(demo_workspace, 7500),
        decide(demo_workspace, 7501),
        decide(demo_workspace, basis="request", days_since_payment=90),
        decide(demo_workspace, basis="request", days_since_payment=91),
        decide(demo_workspace, disputed=True),
    ]
    assert [(d.verdict, set(d.roles), d.section.citation) for d in decisions] == [
        ("ALLOW_AUTO", set(), "POL-REF-017@v4#s3"),
        ("NEEDS_APPROVAL", {"tier2"}, "POL-REF-017@v4#s3"),
        ("NEEDS_APPROVAL", {"payments"}, "POL-REF-017@v4#s5"),
        ("DENY", set(), "POL-REF-017@v4#s5"),
        ("DENY", set(), "POL-REF-017@v4#s6"),
    ]


def test_one_edit_changes_both_the_text_and_the_rule(demo_workspace):
    raised = edited(demo_workspace, "policies/refunds.md", "USD 75.00", "USD 100.00")
    decision = decide(raised, 9000)
    assert decision.verdict == "ALLOW_AUTO"
    assert "$100.00" in decision.section.text


def test_the_strictest_matching_rule_wins(demo_workspace):
    rule = '@policy("POL-REF-017#3") @approver("finance") permit (principal, action, resource);'
    assert decide(edited(demo_workspace, RULES, "", rule)).roles == {"finance"}


def test_no_matching_rule_is_no_decision(demo_workspace):
    assert decide(demo_workspace, basis="goodwill") is None


def test_a_forbid_that_cannot_be_evaluated_denies(demo_workspace):
    overflow = """@policy("POL-REF-017#3") @reason("x")
        forbid (principal, action == Action::"refund_payment", resource)
        when { context.amount * 9223372036854775807 < 0 };"""
    decision = decide(edited(demo_workspace, RULES, "", overflow))
    assert (decision.verdict, decision.reason) == ("DENY", engine.RULE_ERROR)


def test_a_new_version_takes_over_on_its_day(demo_workspace):
    text = demo_workspace.files["policies/refunds.md"]
    for old, new in [("version: 4", "version: 5"), ("2020-03-01", "2027-04-01"), ("USD 75.00", "USD 20.00")]:
        text = text.replace(old, new)
    workspace = edited(demo_workspace, "policies/refunds-v5.md", "", text)
    before, after = decide(workspace, day=date(2027, 3, 31)), decide(workspace, day=date(2027, 4, 1))
    assert (before.verdict, before.section.version) == ("ALLOW_AUTO", "4")
    assert (after.verdict, after.section.version) == ("NEEDS_APPROVAL", "5")
