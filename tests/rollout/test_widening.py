from functools import cache

import pytest

from casework.contracts.errors import CaseworkError
from casework.evaluation import backtest
from casework.operations import switching
from casework.rollout import stages
from casework.trials.publishing import publish, roll_back
from casework.workspace import releases
from tests import worlds
from tests.console.staff import Person
from tests.rollout.steps import events, put, sides
from tests.worlds import order, payment, refunds

AMOUNTS = (4900, 9000, 9500, 20000)
edited = cache(worlds.edited)


def duplicates():
    return worlds.world(
        customers=[{"id": f"cus_{n}", "name": f"C {n}", "email": f"c{n}@example.com"} for n in range(4)],
        orders=[order(f"ORD-500{n}", amount, f"cus_{n}") for n, amount in enumerate(AMOUNTS)],
        payments=[
            payment(f"pay_{n}{which}", amount, after, f"ORD-500{n}", f"cus_{n}")
            for n, amount in enumerate(AMOUNTS)
            for after, which in enumerate("ab")
        ],
    )


def complain(desk, *numbers):
    for n in numbers:
        desk.say(f"cus_{n}", f"You have billed me two times for ORD-500{n}")


def raised(workspace):
    return edited(workspace, "policies/refunds.md", "USD 75.00", "USD 100.00")


def test_only_the_widened_part_of_a_release_is_shadowed_until_it_is_promoted(open_desk, demo_workspace):
    desk = open_desk(duplicates())
    publish(raised(demo_workspace), actor=desk.actor)
    complain(desk, 0, 1)
    assert refunds(desk) == [("pay_0b", 4900)]
    desk.decide("tier2")
    assert (sides(desk).capabilities, sides(desk).agreed) == ([stages.WIDENED], True)

    # A later release that touches no rule promotes nothing.
    publish(edited(raised(demo_workspace), "replies/en/own.yaml", "", "welcome: Any time."), actor=desk.actor)
    complain(desk, 2, 3)
    assert len(refunds(desk)) == 2
    put(desk, stages.WIDENED, "100")
    assert refunds(desk)[2:] == [("pay_2b", 9500)]
    assert len(events(desk, "shadow.compared")) == 1


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("policies/refunds.md", "duplicate_window_seconds: ", "duplicate_window_seconds: 0 #"),
        ("rules/refunds.cedar", "@auto\npermit", '@reason("x")\nforbid'),
    ],
)
def test_what_the_last_release_forbade_or_judged_by_other_facts_goes_to_a_person(
    open_desk, demo_workspace, file, old, new
):
    desk = open_desk(duplicates(), edited(demo_workspace, file, old, new))
    publish(demo_workspace, actor=desk.actor)
    complain(desk, 0)
    assert (refunds(desk), sides(desk).waiting) == ([], True)
    assert desk.cases[0].state == "WAITING_FOR_HUMAN"


def test_undoing_a_narrowing_is_a_widening_and_rolling_one_back_is_not(open_desk, demo_workspace):
    wide = raised(demo_workspace)
    desk = open_desk(duplicates(), wide)
    publish(demo_workspace, actor=desk.actor)
    roll_back(actor=desk.actor)
    complain(desk, 1)
    publish(demo_workspace, actor=desk.actor, despite_rollback="Too many mistakes")
    publish(wide, actor=desk.actor)
    complain(desk, 0, 2)
    assert refunds(desk) == [("pay_1b", 9000), ("pay_0b", 4900)]
    assert desk.handoffs == ["approval_required"]


def test_what_only_a_higher_cap_allows_waits_until_it_is_promoted(open_desk, demo_workspace):
    desk = open_desk(duplicates(), edited(demo_workspace, "casework.toml", "case = ", 'case = ["USD 40"] #'))
    assert backtest.run(desk.tenant.id, demo_workspace, days=1).unreplayed_limits == ["caps.case"]
    publish(demo_workspace, actor=desk.actor)
    complain(desk, 0)
    assert (refunds(desk), sides(desk).capabilities) == ([], [stages.WIDENED])
    assert desk.cases[0].state == "WAITING_FOR_HUMAN"


def test_a_rollback_validates_waiting_work_again_and_bars_the_release(open_desk, demo_workspace):
    desk = open_desk(duplicates())
    with pytest.raises(CaseworkError, match="no earlier release"):
        roll_back(actor=desk.actor)
    first = releases.live(desk.tenant.id)
    complain(desk, 0)
    wide = raised(demo_workspace)
    bad = publish(wide, actor=desk.actor)
    put(desk, stages.WIDENED, "100")
    complain(desk, 1)
    switching.stop("refund_payment", actor=desk.actor)
    complain(desk, 2)

    admin = Person(desk.staff("admin"))
    assert f"Roll back to {first.name}" in admin.reads("releases")
    admin.does("roll_back", release=bad.name, reason="Too generous")
    page = admin.reads("release", bad.id)
    assert "touched 2 cases and paid out USD 90.00. USD 95.00 has not been sent." in page
    assert all(case.reference in page for case in desk.cases[1:])
    assert f"{desk.cases[0].reference} " not in page
    with pytest.raises(CaseworkError, match="nothing was rolled back"):
        roll_back(bad.name, actor=desk.actor)
    switching.start("refund_payment", actor=desk.actor)
    desk.work()
    assert (releases.live(desk.tenant.id), refunds(desk)) == (first, [("pay_0b", 4900), ("pay_1b", 9000)])
    assert desk.handoffs[-1] == "approval_required"
    assert stages.WIDENED not in [found.name for found in stages.capabilities(desk.tenant.id)]

    elsewhere = edited(wide, "replies/en/own.yaml", "", "welcome: Any time.")
    for again in (wide, elsewhere, edited(wide, "policies/refunds.md", "", "\nAsk us if in doubt.\n")):
        with pytest.raises(CaseworkError, match=r"Too generous.*policies/refunds\.md"):
            publish(again, actor=desk.actor)
    assert publish(wide, actor=desk.actor, despite_rollback="Finance agreed") == bad
    assert events(desk, "release.brought_back")[0]["reason"] == "Finance agreed"
    assert stages.current(desk.tenant.id, stages.WIDENED).stage == "shadow"


def test_a_backtest_counts_each_request_once_and_reads_nothing_outside(open_desk, demo_workspace):
    desk = open_desk(duplicates())
    complain(desk, 0, 1, 3)
    desk.decide("tier2", approve=False)
    put(desk, "refund_payment", "shadow")
    complain(desk, 2)
    calls = len(desk.shop.calls)

    def changes(workspace):
        found = backtest.run(desk.tenant.id, workspace, days=90)
        assert found.decisions == 4
        return [str(change).splitlines()[0] for change in found.changes]

    assert changes(raised(demo_workspace)) == [
        "It would have automated 2 more refunds, worth $185.00 (today: sent to tier2 for approval). "
        "A person rejected 1 of them."
    ]
    assert changes(edited(demo_workspace, "policies/refunds.md", "USD 75.00", "USD 10.00")) == [
        "1 refund, worth $49.00, would have been sent to tier2 for approval (today: automatic)."
    ]
    assert (changes(demo_workspace), len(desk.shop.calls)) == ([], calls)
