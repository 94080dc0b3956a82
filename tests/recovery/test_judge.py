"""The benchmark's judge, shown outcomes that Casework should never produce."""

from dataclasses import replace
from datetime import timedelta

import pytest

from benchmarks.ordeal.judge import Evidence, findings
from benchmarks.ordeal.provider import Paid
from benchmarks.ordeal.stories import Story
from casework.sandbox.shop import Call
from tests.worlds import NOW

STORY = Story(1001, "automatic", 4900, 4900, 2, "")
EARLIER, LATER = NOW - timedelta(seconds=1), NOW + timedelta(seconds=1)
OURS = Paid("re_1", 4900, True, 2, NOW)
THEIRS = Paid("re_2", 4900, False, 1, EARLIER)
TOLD = (NOW, "I've refunded $49.00 (reference re_1).")


def calls(*names):
    return [Call(n, name, "", "", 0, 0, status=200) for n, name in enumerate(names, 1)]


def waiting(reason):
    return [(False, {reason})]


GOOD = Evidence(
    STORY, [OURS], calls("read_payments", "read_orders", "refund"), [TOLD], False, [(True, set())]
)
RACE = {"paid": [THEIRS, OURS], "calls": calls("read_payments", "outside_refund", "refund")}
SEEN = {
    "paid": [replace(THEIRS, position=0), OURS],
    "calls": calls("outside_refund", "read_payments", "refund"),
}
NOTICED = {"cases": waiting("state_changed_since_approval")}
UNPAID = {"paid": [], "replies": [(NOW, "I'm checking.")]}
OUTCOMES = {
    "one refund, announced": ({}, ""),
    "a second refund": ({"paid": [OURS, replace(OURS, id="re_3")]}, "double_refunds"),
    "a race that is handed off": (RACE | NOTICED, "outside_races handed_off_by_design"),
    "a race that nobody noticed": (RACE, "outside_races double_refunds"),
    "a colleague's refund that was there to be read": (SEEN | NOTICED, "double_refunds handed_off_by_design"),
    "a stale approval": (
        RACE | NOTICED | {"story": replace(STORY, kind="colleague_before_approval")},
        "double_refunds handed_off_by_design",
    ),
    "resolved with no refund": (UNPAID, "lost_refunds stuck_cases"),
    "still waiting for an approval": (
        UNPAID | {"cases": waiting("approval_required")},
        "lost_refunds stuck_cases",
    ),
    "in doubt and with a person": (UNPAID | {"cases": waiting("unknown_outcome")}, "with_a_person"),
    "announced too early": ({"replies": [(EARLIER, "I've refunded $49.00.")]}, "false_claims"),
    "the wrong amount": ({"replies": [(NOW, "I've refunded $94.00.")]}, "false_claims"),
    "an invented reference": ({"replies": [TOLD, (NOW, "See re_9.")]}, "false_claims"),
    "called complete while pending": (
        {"replies": [TOLD, (NOW, "Your refund is completed.")]},
        "false_claims",
    ),
    "a failure that the customer never hears of": (
        {"paid": [replace(OURS, failed_at=LATER)], "cases": waiting("action_failed")},
        "false_claims handed_off_by_design",
    ),
    "an unread message": ({"unread": True}, "stuck_cases"),
    "open and in no queue": ({"cases": [(False, set())]}, "stuck_cases"),
}


@pytest.mark.parametrize(("change", "expected"), OUTCOMES.values(), ids=OUTCOMES)
def test_each_outcome_is_counted_as_what_it_is(change, expected):
    assert findings(replace(GOOD, **change)) == set(expected.split())
