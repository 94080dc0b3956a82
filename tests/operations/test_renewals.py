"""Pauses and retried invoices, beyond their needs' own scenarios."""

from datetime import timedelta

from casework.contracts import actions
from casework.operations.switching import FAULTS_IN_A_ROW
from tests.operations.test_ownership import attempt
from tests.worlds import ANA, NOW, PAID, edited, world

RULES, POLICY = "rules/account.cedar", "policies/account.md"
PLANS = [{"name": "Small", "price": 500}]
HELD = {"id": "sub_1", "customer": ANA, "plan": "Small", "renews": NOW + timedelta(days=9)}


def test_a_release_from_before_these_tools_gives_their_needs_to_a_person(open_desk, demo_workspace):
    rules, policy = (demo_workspace.files[name] for name in (RULES, POLICY))
    older = edited(demo_workspace, RULES, rules[rules.index('@policy("POL-ACC-005#4")') :], "")
    older = edited(older, POLICY, policy[policy.index("## 4.") :], "")
    older = edited(older, POLICY, "limits:\n  max_pause_months: 3\n", "")
    for request in (
        "pause my subscription for two months",
        "skip my next renewal",
        "take me off your newsletter",
    ):
        desk = open_desk(world(plans=PLANS, subscriptions=[HELD]), older)
        desk.say(ANA, request)
        assert (desk.shop.writes, desk.handoffs) == ([], ["no_guidance"])


def test_declined_cards_do_not_switch_the_tool_off(open_desk):
    lines = [{"description": "Small", "amount": 500}]
    bills = [
        {
            "id": f"inv_{n}",
            "customer": ANA,
            "subscription": "sub_1",
            "at": PAID,
            "status": "open",
            "lines": lines,
        }
        for n in range(FAULTS_IN_A_ROW + 1)
    ]
    desk = open_desk(world(plans=PLANS, subscriptions=[HELD | {"card_declines": True}], invoices=bills))
    tried = [attempt(desk, ANA, actions.RetryInvoice(invoice_id=bill["id"])).detail for bill in bills]
    assert tried == ["card_declined"] * len(bills)
