import re
import shutil
from datetime import timedelta

import pytest
from django.urls import reverse

from casework.evaluation import judging, scenarios
from casework.handoff import desk as staff
from casework.review import examples, reviews
from casework.rollout import switches
from casework.workspace import folder
from tests import worlds
from tests.console.staff import Person
from tests.review.reviewing import RIGHT, queued, review
from tests.rollout.steps import events, put
from tests.worlds import ANA, TWICE


def complain(desk, n):
    desk.say(f"cus_{n}", f"You have billed me two times for ORD-500{n}")
    return desk.cases[-1]


def test_every_automatic_action_is_sampled_at_first_and_again_after_a_critical_finding(
    open_desk, demo_workspace
):
    settings = "\n[review]\nfirst_actions = 1\npercent = 0\n"
    desk = open_desk(worlds.many_duplicates(5), worlds.edited(demo_workspace, "casework.toml", "", settings))
    reviewer = Person(desk.staff("reviewer"))
    first, second = complain(desk, 0), complain(desk, 1)
    desk.say("cus_2", "How long does delivery take?")
    assert queued(desk) == [(first, "automatic"), (second, "automatic")]
    assert "2 waiting" in reviewer.reads("reviews", capability="refund_payment")
    assert "Nothing is waiting" in reviewer.reads("reviews", capability="question")
    assert "Was the amount right?" in reviewer.reads("review", first.id)

    assert "Answer this first" in reviewer.is_refused("save_review", first.id, capability=first.intent)
    assert "refund_payment" in reviewer.is_refused("save_review", first.id, **RIGHT, capability="all")
    review(reviewer, first, amount_right="yes")
    assert (queued(desk), switches.thrown(desk.tenant.id)) == ([], set())

    desk.clock.now += timedelta(minutes=1)
    review(reviewer, first, critical="on", capability="refund_payment", note="Customer 0 was not owed it")
    assert switches.thrown(desk.tenant.id) == {"refund_payment"}
    assert "Customer 0" not in str(events(desk, "case.reviewed"))
    assert "Review: Customer 0 was not owed it" in reviewer.reads("case", first.id)
    assert (second, "automatic") in queued(desk)
    review(reviewer, first)
    assert (reviews.last_critical(desk.tenant.id), switches.thrown(desk.tenant.id)) == (
        {},
        {"refund_payment"},
    )

    switches.lift("refund_payment", actor=desk.actor)
    desk.clock.now += timedelta(minutes=1)
    put(desk, first.intent, "100")
    assert queued(desk) == [(second, "automatic")]
    put(desk, first.intent, "off")
    by_people = complain(desk, 3)
    assert "no work" in reviewer.is_refused("save_review", by_people.id, **RIGHT, capability=first.intent)


def test_saving_a_critical_review_again_neither_throws_its_switch_nor_moves_its_date(open_desk):
    desk = open_desk(worlds.many_duplicates(1))
    reviewer, case, found_at = Person(desk.staff("reviewer")), complain(desk, 0), desk.clock.now
    finding = {"critical": "on", "capability": "refund_payment"}
    review(reviewer, case, **finding)
    switches.lift("refund_payment", actor=desk.actor)
    desk.clock.now += timedelta(days=3)
    review(reviewer, case, **finding, note="Mended since")
    assert switches.thrown(desk.tenant.id) == set()
    assert reviews.last_critical(desk.tenant.id)["refund_payment"].at == found_at
    review(reviewer, case, critical="on")
    assert switches.thrown(desk.tenant.id) == {case.intent}


@pytest.fixture
def replay(stage, demo_workspace, tmp_path):
    def replay(reviewer, case):
        """The scenario that the button gives, and what comes of running it."""
        response = reviewer.get(reverse("console:make_scenario", args=[case.id]))
        (file := tmp_path / "made.yaml").write_bytes(response.content)
        suite = scenarios.load(file)
        return response.text, judging.play(stage, suite.scenarios[0], suite.world, demo_workspace)

    return replay


def test_a_scenario_replays_the_case_on_the_records_as_they_were_with_no_personal_data(open_desk, replay):
    address = "7 Alder Court, Boise, ID 83702"
    orders = [worlds.order(status="processing", total=21200, address=address), worlds.order("ORD-1002")]
    desk = open_desk(worlds.world(orders=orders, payments=[worlds.payment("pay_1", 21200, card="7311")]))
    reviewer, visitor = Person(desk.staff("reviewer")), {"assurance": "unverified"}
    desk.say("", "Please cancel order 1001. My email is ana@example.com", **visitor)
    desk.verify("ana@example.com")
    desk.say("", "Yes please. Regards, Ana", **visitor)
    desk.decide("tier2")
    (case,) = desk.cases
    assert worlds.refunds(desk) == [("pay_1", 21200)]
    assert reviewer.get(reverse("console:make_scenario", args=[case.id])).status_code == 422
    review(reviewer, case)

    text, result = replay(reviewer, case)
    assert (result.failures, [write["tool"] for write in result.writes]) == (
        [],
        ["cancel_order", "refund_payment"],
    )
    code = case.messages.filter(author="customer")[1].text
    words = set(re.findall(r"\w+", text.lower()))
    assert not words & {"ana", "reyes", ANA, "alder", "boise", "83702", "1001", "1002", "7311", "pay_1", code}


def test_a_scenario_keeps_what_the_catalogue_said_of_an_order(open_desk, replay):
    variants = [{"option": "Tall", "stock": 0, "restock": worlds.NOW}]
    kettle = {"name": "Copper kettle", "price": 4900, "tags": ["final_sale"], "variants": variants}
    desk = open_desk(worlds.world(products=[kettle], orders=[worlds.order(status="delivered")]))
    reviewer = Person(desk.staff("reviewer"))
    desk.say(ANA, "I want to return order ORD-1001")
    review(reviewer, desk.cases[0])
    assert "final sale" in replay(reviewer, desk.cases[0])[1].replies[0]


def test_a_scenario_from_a_wrong_case_expects_what_was_right_and_fails_until_that_happens(open_desk, replay):
    desk = open_desk(worlds.many_duplicates(2))
    reviewer = Person(desk.staff("reviewer"))
    kept = complain(desk, 0)
    put(desk, "refund_payment", "shadow")
    shadowed = complain(desk, 1)
    desk.shop.outside_refund("pay_1b", 2000)
    staff.resolve(shadowed.id, confirmed=True, actor=desk.staff("agent").actor)
    desk.work()
    assert (shadowed, "differs") in queued(desk)
    form = RIGHT | {"capability": "refund_payment"}
    assert "which side" in reviewer.is_refused("save_review", shadowed.id, **form)
    assert "Casework was right" in reviewer.is_refused(
        "save_review", shadowed.id, **form, right_side="person"
    )

    review(reviewer, kept, should_escalate="yes")
    assert replay(reviewer, kept)[1].failures[0] == "state is RESOLVED, not WAITING_FOR_HUMAN"
    review(reviewer, shadowed, amount_right="no", right_side="person")
    (failure,) = replay(reviewer, shadowed)[1].failures
    assert failure.endswith("'amount': 4900}], not [{'tool': 'refund_payment', 'amount': 2000}]")
    review(reviewer, shadowed, right_side="agent")
    assert replay(reviewer, shadowed)[1].failures == []


def test_an_example_loses_its_personal_data_and_joins_the_workspace_once(open_desk, tmp_path):
    desk = open_desk(worlds.duplicate())
    reviewer = Person(desk.staff("reviewer"))
    desk.say(
        ANA, f"#fail\n{TWICE}, call ana on +33 6 12 34 56 78 or ben@example.com. My husband Ben Adler paid."
    )
    case = desk.cases[0]
    review(reviewer, case)
    suggested = examples.suggest(case, folder.load())
    assert suggested in reviewer.reads("review", case.id)
    assert re.fullmatch(
        r"fail You have billed me two times for ORD-(?!1001)\d{4}, call Alex on \+1 202 555 0100 "
        r"or someone1@example.com. My husband \w+ (?!Adler)\w+ paid.",
        suggested,
    )
    assert "Choose" in reviewer.is_refused("make_example", case.id, intent="../../x", wording=suggested)
    reviewer.does("make_example", case.id, intent="question", wording=suggested)
    reviewer.does("make_example", case.id, intent="refund.request", wording="Ana Reyes wants it back")

    shutil.copytree(folder.DEMO, tmp_path / "shop")
    (file,) = examples.write_into(tmp_path / "shop", actor=desk.actor)
    assert folder.load(tmp_path / "shop").examples["en"]["refund.request"][-1] == "Alex Sample wants it back"
    file.unlink()
    assert examples.write_into(tmp_path / "shop", actor=desk.actor) == []
