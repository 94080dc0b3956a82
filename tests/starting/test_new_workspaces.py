import pytest

from casework.cli import tenants
from casework.contracts.errors import BadFile, CaseworkError
from casework.evaluation.rehearsal import DryRun
from casework.trials.publishing import publish
from casework.workspace import folder, starting
from casework.workspace.models import Release
from tests.worlds import ANA, NOW, TWICE, duplicate, edited, order, payment, world


def new(path, name='Müller & "Söhne" 🛋', kinds=("shop", "subscription")):
    starting.write(path, name, kinds, None)
    return folder.load(path)


@pytest.mark.parametrize("kinds", [["shop"], ["subscription"], ["shop", "subscription"]])
def test_in_a_new_workspace_every_action_waits_for_a_person(tmp_path, kinds):
    workspace = new(tmp_path, kinds=kinds)
    assert all(rule.approver or rule.forbids for rule in workspace.rules.all)
    assert (workspace.config.business.name, bool(workspace.config.connections.store)) == (
        'Müller & "Söhne" 🛋',
        "shop" in kinds,
    )


def test_a_new_workspace_has_a_rule_for_every_tool(tmp_path):
    workspace = new(tmp_path)
    permits = " ".join(rule.text for rule in workspace.rules.all if not rule.forbids)
    assert [tool for tool in workspace.catalogue.tools if f'"{tool}"' not in permits] == []


@pytest.mark.parametrize(
    ("asked", "tool"),
    [
        ("The teapot in ORD-1001 arrived broken", "reship_items"),
        ("The price of the teapot in ORD-1001 has dropped. Can I get the difference?", "refund_payment"),
        ("I forgot to use the code SPRING10 on ORD-1001", "refund_payment"),
        ("Please pause my subscription", "pause_subscription"),
        ("Please unsubscribe me from your newsletter", "stop_marketing"),
    ],
)
def test_a_new_workspace_prepares_a_remedy_and_makes_it_once_approved(tmp_path, stage, asked, tool):
    records = world(
        products=[{"name": "Teapot", "price": 4000}],
        discounts=[{"code": "SPRING10", "percent": 10}],
        orders=[order(status="delivered", delivered=NOW, items=[{"name": "Teapot", "price": 4900}])],
        payments=[payment("pay_1")],
        plans=[{"name": "Tea club", "price": 900}],
        subscriptions=[{"id": "sub_1", "customer": ANA, "plan": "Tea club", "renews": "2027-04-01"}],
    )
    with stage.run(records, new(tmp_path, "Crate")) as desk:
        desk.say(ANA, asked)
        desk.agree("Yes", "ana@example.com")
        assert (desk.handoffs, desk.shop.writes) == (["approval_required"], [])
        desk.decide("support")
        assert [write.tool for write in desk.shop.writes] == [tool]


@pytest.mark.parametrize(("asked", "waits"), [("the sticker to 6", True), ("the teapot to 1", False)])
def test_more_units_wait_for_a_person_even_once_changes_are_automatic(tmp_path, stage, asked, waits):
    workspace = new(tmp_path, "Crate")
    for rule in ('action in [Action::"cancel_order"', 'action == Action::"refund_payment"'):
        permit = f"\npermit (principal, {rule}"
        workspace = edited(workspace, "rules/orders.cedar", f'@approver("support"){permit}', f"@auto{permit}")
    items = [{"name": "Teapot", "price": 2450, "quantity": 2}, {"name": "Sticker", "price": 0}]
    records = world(orders=[order(status="processing", items=items)], payments=[payment("pay_1")])
    with stage.run(records, workspace) as desk:
        desk.say(ANA, f"please change the quantity of {asked}")
        desk.agree("Yes", "ana@example.com")
        assert (desk.handoffs, bool(desk.shop.writes)) == (["approval_required"] * waits, not waits)


@pytest.mark.parametrize(
    "asked", ["I want to return the teapot", "I'd like to exchange the teapot for a red one"]
)
def test_a_new_workspace_takes_no_final_sale_back(tmp_path, stage, asked):
    colours = [{"option": "Red"}, {"option": "Blue"}]
    items = [{"name": "Teapot", "price": 4900, "option": "Blue"}]
    records = world(
        products=[{"name": "Teapot", "price": 4900, "tags": ["final_sale"], "variants": colours}],
        orders=[order(status="delivered", delivered=NOW, items=items)],
    )
    with stage.run(records, new(tmp_path, "Crate")) as desk:
        desk.say(ANA, asked)
        assert ("final sale" in desk.replies[-1], desk.handoffs, desk.shop.writes) == (True, [], [])


def test_its_secrets_are_private_its_own_and_never_overwritten(tmp_path):
    for name in "ab":
        new(tmp_path / name)
    one, other = (tmp_path / name / starting.SECRETS for name in "ab")
    before = one.read_text()
    with pytest.raises(CaseworkError, match="already has"):
        new(tmp_path / "a")
    assert (one.stat().st_mode & 0o777, one.read_text() == before, before == other.read_text()) == (
        0o600,
        True,
        False,
    )


def test_two_tenants_cannot_share_a_credential(tmp_path, open_desk, demo_workspace):
    first, second = open_desk(world()), open_desk(world())
    publish(new(tmp_path / "a", "Acme"), actor=first.actor)
    with pytest.raises(CaseworkError, match="already uses ACME_STORE_API_KEY"):
        publish(new(tmp_path / "b", "Acme"), actor=second.actor)
    publish(new(tmp_path / "c", "Bolt"), actor=second.actor)
    assert Release.of(second.tenant.id).count() == 2


def test_a_reply_that_needs_a_value_it_will_not_get_is_found_when_it_is_loaded(demo_workspace):
    with pytest.raises(BadFile, match=r"own\.yaml:1: welcome: it has no 'first_name'"):
        edited(demo_workspace, "replies/en/own.yaml", "", "welcome: Bye, {{ first_name }}")


def test_a_dry_run_reads_and_says_what_it_would_do_even_where_no_person_is_needed(open_desk, demo_workspace):
    desk = open_desk(duplicate())
    said = DryRun(demo_workspace, ANA).say(TWICE)
    assert "[dry run] With no person needed: Refund USD 49.00 of payment pay_2" in said
    assert desk.shop.writes == []


def test_a_chat_as_an_unknown_customer_says_so_and_opens_no_case(open_desk, casework):
    desk = open_desk(duplicate())
    live = ("chat", "--live", "--tenant", desk.tenant.slug)
    with pytest.raises(CaseworkError, match="no customer with the id 'cus_anna'"):
        casework(*live, "--customer", "cus_anna", input=TWICE)
    assert desk.cases == []


def test_a_workspace_with_real_connections_can_run_one_scenario_after_another(tmp_path, stage):
    workspace = new(tmp_path, "Crate")
    for _ in range(2):
        with stage.run(duplicate(), workspace) as desk:
            desk.say(ANA, TWICE)
            assert desk.handoffs == ["approval_required"]


def test_two_tenants_names_cannot_differ_by_an_underscore_alone():
    with pytest.raises(CaseworkError, match="like 'acme-eu'"):
        tenants.add("acme_eu")
