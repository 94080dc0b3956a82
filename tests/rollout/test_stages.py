from datetime import timedelta
from uuid import UUID

import pytest
from django.db import connection

from casework.audit import log
from casework.channels import intake
from casework.contracts.errors import CaseworkError
from casework.rollout import stages
from casework.rollout.stages import Stage, Treatment
from casework.runner import worker
from tests import worlds
from tests.rollout.steps import events, put, sides
from tests.worlds import ANA, TWICE, refunds


def test_each_stage_keeps_the_customers_of_the_one_before_and_has_its_share():
    customers = [f"cus_{n}" for n in range(20_000)]
    earlier = set()
    for stage in (Stage.ONE, Stage.FIVE, Stage.QUARTER, Stage.ALL):
        live = {c for c in customers if stages.treatment(stage, UUID(int=1), c) == Treatment.LIVE}
        assert earlier < live
        assert len(live) == pytest.approx(200 * int(stage), rel=0.15)
        earlier = live


def test_a_stage_is_logged_with_who_set_it_and_an_unknown_name_is_refused(open_desk):
    desk = open_desk(worlds.world())
    for changed in (True, False):
        assert stages.set_stage("refund_payment", Stage.SHADOW, actor=desk.actor, reason="Trial") == changed

    (event,) = [e for e in log.events(desk.tenant.id, desk.tenant.id) if e.kind == "stage.set"]
    assert event.data == {"capability": "refund_payment", "stage": "shadow", "was": "100", "reason": "Trial"}
    assert stages.current(desk.tenant.id, "refund_payment").since == worlds.NOW
    with pytest.raises(CaseworkError, match="refund_payment"):
        stages.set_stage("refund_paymnt", Stage.OFF, actor=desk.actor, reason="")
    with pytest.raises(CaseworkError, match="always reach a person"):
        stages.set_stage("human.request", Stage.OFF, actor=desk.actor, reason="")


def test_customers_outside_the_share_go_to_people_until_it_grows(open_desk, monkeypatch):
    monkeypatch.setattr(stages, "percentile", lambda _, customer: {"cus_0": 4, "cus_1": 5}[customer])
    desk = open_desk(worlds.many_duplicates(2))
    put(desk, "billing.duplicate_charge", "5")
    for n in range(2):
        desk.say(f"cus_{n}", f"You have billed me two times for ORD-500{n}")
    assert refunds(desk) == [("pay_0b", 4900)]
    assert [event["treatment"] for event in events(desk, "stage.assigned")] == ["live", "held_out"]
    assert "A person on our team has this" in desk.replies[-1]

    put(desk, "billing.duplicate_charge", "25")
    assert refunds(desk)[1:] == [("pay_1b", 4900)]
    assert [case.state for case in desk.cases] == ["RESOLVED", "RESOLVED"]


def test_a_step_back_takes_waiting_work_from_the_agent_at_once(open_desk):
    desk = open_desk(worlds.duplicate(9000))
    desk.say(ANA, TWICE)
    told = desk.replies
    put(desk, "refund_payment", "shadow")
    desk.decide("tier2")
    assert (refunds(desk), desk.replies, sides(desk).waiting) == ([], told, True)
    assert not desk.cases[0].plans.filter(locks=True).exists()

    put(desk, "refund_payment", "100")
    assert refunds(desk) == []
    desk.decide("tier2")
    assert refunds(desk) == [("pay_2", 9000)]


def test_a_stage_that_changes_in_the_middle_of_a_turn_still_stops_the_write(open_desk):
    desk = open_desk(worlds.duplicate())

    def switch_off():
        stages.set_stage("refund_payment", Stage.OFF, actor=desk.actor, reason="")
        connection.close()

    desk.shop.before("read_payments", switch_off)
    intake.receive(desk.conversation(ANA), TWICE)
    worker.drain()
    assert events(desk, "operation.withdrawn")[0]["detail"] == "stage_changed"
    desk.wait(timedelta(seconds=1))
    assert (refunds(desk), desk.handoffs) == ([], ["rollout_stage"])


def test_live_automation_starts_with_low_caps_that_end_by_themselves(open_desk, demo_workspace):
    low = worlds.edited(demo_workspace, "casework.toml", "[caps]", "[caps]\nstarting_actions = 1")
    desk = open_desk(worlds.many_duplicates(4), low)
    put(desk, "refund_payment", "assist")
    put(desk, "refund_payment", "100")
    for n in range(4):
        if n == 2:
            desk.clock.now += timedelta(days=7)
        desk.say(f"cus_{n}", f"You have billed me two times for ORD-500{n}")
    assert [target for target, _ in refunds(desk)] == ["pay_0b", "pay_2b", "pay_3b"]
    assert "starting cap" in desk.cases[1].handoffs.get().note
