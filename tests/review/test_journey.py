"""One capability's whole way, on real conversations and through the console."""

from datetime import timedelta
from itertools import count

from casework.dialogue import assisting
from casework.handoff import desk as staff
from casework.review import reviews
from casework.rollout import stages
from casework.trials.publishing import publish
from casework.workspace import releases
from tests import worlds
from tests.console.staff import Person
from tests.review.reviewing import queued, review
from tests.rollout.steps import events

DUPLICATES = "billing.duplicate_charge"


def test_a_capability_goes_from_shadow_to_everyone_is_stopped_by_a_critical_review_and_is_rolled_back(
    open_desk, demo_workspace
):
    small = worlds.edited(demo_workspace, "casework.toml", "", "\n[gates]\nreviews = 2\ncompared_cases = 2\n")
    desk, numbers = open_desk(worlds.world(), small), count(5000)
    admin, reviewer = Person(desk.staff("admin")), Person(desk.staff("reviewer"))
    sam = desk.staff("agent").actor

    def complaint(lowest=0, highest=99):
        """From a new customer, whose place among all customers is in this range."""
        n = next(n for n in numbers if lowest <= stages.percentile(desk.tenant.id, f"cus_{n}") <= highest)
        customer, bill = f"cus_{n}", f"ORD-{n}"
        desk.shop.add(
            worlds.world(
                customers=[{"id": customer, "name": "Cleo Park", "email": f"c{n}@example.com"}],
                orders=[worlds.order(bill, 1900, customer)],
                payments=[worlds.payment(f"pay_{bill}_{i}", 1900, i, bill, customer) for i in (1, 2)],
            )
        )
        desk.say(customer, f"You have billed me two times for {bill}")
        return desk.cases[-1]

    def refunded(case):
        return (f"pay_{case.subject}_2", 1900) in worlds.refunds(desk)

    def move(stage):
        admin.does("move_stage", capability=DUPLICATES, stage=stage)

    def refusal(stage):
        return admin.is_refused("move_stage", capability=DUPLICATES, stage=stage)

    def a_week_passes():
        desk.clock.now += timedelta(days=7, minutes=1)
        desk.work()

    move("shadow")
    shadowed = [complaint(), complaint()]
    for case in shadowed:
        staff.take_over(case.id, actor=sam)
        desk.clock.now += timedelta(minutes=6)
        desk.shop.outside_refund(f"pay_{case.subject}_2")
        staff.resolve(case.id, confirmed=True, actor=sam)
        desk.work()
    assert (desk.replies, queued(desk)) == ([], [(case, "proposed") for case in shadowed])
    assert "2 more reviewed cases; 7 more days" in refusal("1")
    assert "Agreed Casework Refund USD 19.00" in reviewer.reads("review", shadowed[0].id)
    for case in shadowed:
        review(reviewer, case, right_side="both")
    assert "still needs: 7 more days." in refusal("1")
    a_week_passes()

    move("assist")
    assisted = complaint()
    assert not refunded(assisted)
    assert reviews.facts_of(assisted).latency == 0  # the proposal is timed, and the person's wait is not
    assisting.accept(assisted.proposals.get().id, actor=sam)
    desk.work()
    assert refunded(assisted)
    review(reviewer, assisted)

    for stage, newly_in in (("1", 0), ("5", 1), ("25", 5), ("100", 25)):
        assert "7 more days" in refusal(stage)
        a_week_passes()
        assert "The gate is met" in admin.reads("rollout")
        move(stage)
        inside = complaint(newly_in, int(stage) - 1)
        assert refunded(inside)
        desk.shop.settle_refund(f"pay_{inside.subject}_2", "succeeded")
        desk.work()
        assert queued(desk) == [(inside, "automatic")]
        review(reviewer, inside)
        if stage == "25":
            assert not refunded(complaint(25))
    assert [event["stage"] for event in events(desk, "gate.passed")] == ["1", "5", "25", "100"]

    good = releases.live(desk.tenant.id)
    wrong_words = "duplicate_refunded: We are refunding your whole order."
    bad = publish(worlds.edited(small, "replies/en/own.yaml", "", wrong_words), actor=desk.actor)
    misled = complaint()
    assert "whole order" in desk.replies[-1]
    review(reviewer, misled, critical="on", note="Only the duplicate was refunded.")
    assert reviews.facts_of(misled).wrong_refunds == 1
    assert not refunded(complaint())
    assert f"Stopped: {DUPLICATES} (A critical finding in the review of {misled.reference})" in admin.reads(
        "inbox"
    )

    admin.does("roll_back", release=bad.name, reason="It misleads customers")
    assert misled.reference in admin.reads("release", bad.id)
    assert releases.live(desk.tenant.id) == good
    move("25")
    admin.does("lift", name=DUPLICATES)
    desk.clock.now += timedelta(minutes=1)
    assert refunded(complaint(0, 24))
    assert "whole order" not in desk.replies[-1]
    assert "a full set of reviews since the critical finding" in refusal("100")
