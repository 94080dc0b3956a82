import pytest
from django.core.management import call_command
from django.db import DatabaseError

from casework.audit import log
from casework.rollout import stages
from casework.trials.publishing import publish
from casework.understanding.triager import triager
from casework.workspace import releases
from casework.workspace.models import Release
from tests.worlds import ANA, TWICE, duplicate, edited, refunds


def test_a_release_cannot_be_changed_or_deleted(open_desk):
    stored = Release.of(open_desk(duplicate()).tenant.id)
    with pytest.raises(DatabaseError):
        stored.update(files={})
    with pytest.raises(DatabaseError):
        stored._raw_delete("default")


def test_a_new_release_takes_effect_at_once_and_the_decision_names_it(open_desk, demo_workspace):
    desk = open_desk(duplicate(9000))
    release = publish(
        edited(demo_workspace, "policies/refunds.md", "USD 75.00", "USD 95.00"), actor=desk.actor
    )
    stages.set_stage(stages.WIDENED, stages.Stage.ALL, actor=desk.actor, reason="")
    desk.say(ANA, TWICE)
    (decision,) = [e for e in log.events(desk.tenant.id, desk.cases[0].id) if e.kind == "decision.made"]
    assert refunds(desk) == [("pay_2", 9000)]
    assert decision.data["release"] == release.name
    assert decision.data["inputs"]["limits"]["auto_refund"] == 9500


def test_releases_share_one_triager_until_their_examples_or_topics_differ(demo_workspace):
    other_limit = edited(demo_workspace, "policies/refunds.md", "USD 75.00", "USD 95.00")
    other_example = edited(demo_workspace, "intents/en/greeting.txt", "", "Ahoy there")
    other_topic = edited(demo_workspace, "casework.toml", "", '\n[sensitive_topics]\nrecall = ["recalled"]')
    shared = [triager(each) is triager(demo_workspace) for each in (other_limit, other_example, other_topic)]
    assert shared == [True, False, False]


def test_an_earlier_release_can_be_made_live_again(open_desk, demo_workspace):
    desk = open_desk(duplicate())
    first = releases.live(desk.tenant.id)
    publish(edited(demo_workspace, "policies/refunds.md", "USD 75.00", "USD 95.00"), actor=desk.actor)
    assert publish(demo_workspace, actor=desk.actor) == first == releases.live(desk.tenant.id)


def test_an_approval_does_not_override_a_denial_by_a_later_release(open_desk, demo_workspace):
    desk = open_desk(duplicate(9000))
    desk.say(ANA, TWICE)
    rule = '@policy("POL-REF-017#3") @reason("paused") forbid (principal, action, resource);'
    publish(edited(demo_workspace, "rules/refunds.cedar", "", rule), actor=desk.actor)
    desk.decide("tier2")
    assert refunds(desk) == []
    assert desk.cases[0].state == "WAITING_FOR_HUMAN"


def test_the_migrations_match_the_models():
    assert call_command("makemigrations", check=True, dry_run=True, verbosity=0) is None
