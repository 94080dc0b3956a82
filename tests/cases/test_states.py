from datetime import timedelta
from itertools import product

import pytest
from django.db import transaction

from casework.audit import log
from casework.cases import states
from casework.cases.models import Case, State
from tests.worlds import ANA, TWICE, duplicate

# Written out a second time, so that a slip in the product's table shows.
LEGAL = {
    "NEW": "TRIAGED WAITING_FOR_HUMAN",
    "TRIAGED": "INVESTIGATING WAITING_FOR_HUMAN",
    "INVESTIGATING": "WAITING_FOR_CUSTOMER ACTION_PENDING WAITING_FOR_HUMAN",
    "WAITING_FOR_CUSTOMER": "INVESTIGATING CLOSED WAITING_FOR_HUMAN",
    "WAITING_FOR_HUMAN": "ACTION_PENDING RESOLVED INVESTIGATING",
    "ACTION_PENDING": "RESOLVED INVESTIGATING WAITING_FOR_HUMAN",
    "RESOLVED": "CLOSED INVESTIGATING",
    "CLOSED": "INVESTIGATING",
}


@pytest.fixture
def desk(open_desk):
    desk = open_desk(duplicate())
    desk.say(ANA, TWICE)
    return desk


def test_every_illegal_change_of_state_is_refused_and_every_legal_one_is_logged(desk):
    (case,) = desk.cases
    made = set()
    for was, to in product(State, State):
        Case.objects.filter(id=case.id).update(state=was)
        case.refresh_from_db()
        try:
            with transaction.atomic():
                states.move(case, to, "probe", actor=desk.actor)
        except states.IllegalMove:
            assert Case.objects.get(id=case.id).state == was
        else:
            made.add((was, to))
    logged = {
        (e.data["was"], e.data["to"])
        for e in log.events(desk.tenant.id, case.id)
        if e.data.get("reason") == "probe"
    }
    assert made == logged == {(was, to) for was, targets in LEGAL.items() for to in targets.split()}


def test_a_case_closed_for_good_cannot_be_reopened(desk):
    desk.wait(timedelta(days=14, seconds=1))
    with pytest.raises(states.IllegalMove), transaction.atomic():
        states.move(desk.cases[0], State.INVESTIGATING, "probe", actor=desk.actor)


def test_a_resolved_case_closes_after_exactly_seven_idle_days(desk):
    desk.wait(timedelta(days=7, seconds=-1))
    assert desk.cases[0].state == "RESOLVED"
    desk.wait(timedelta(seconds=1))
    assert desk.cases[0].state == "CLOSED"


def test_within_fourteen_days_the_same_problem_reopens_its_case_and_is_counted(desk):
    desk.wait(timedelta(days=14))
    desk.say(ANA, TWICE)
    assert [(case.state, case.reopen_count) for case in desk.cases] == [("RESOLVED", 1)]


def test_after_fourteen_days_the_same_problem_opens_a_linked_case(desk):
    desk.wait(timedelta(days=14, seconds=1))
    desk.say(ANA, TWICE)
    first, second = desk.cases
    assert (first.state, first.reopen_count, second.related) == ("CLOSED", 0, first)
