import re

import pytest

from casework.console.actions import money
from casework.contracts.errors import CaseworkError
from casework.contracts.money import Money
from casework.handoff import teamwork
from casework.operations import switching
from tests.console.staff import Person, waiting
from tests.worlds import ANA, BEN, TWICE, duplicate


def test_an_amount_is_read_with_either_mark_and_never_guessed(desk):
    Person(desk.staff("tier2")).does("change_amount", waiting(desk).id, currency="USD", amount="40,50")
    assert desk.cases[0].operations.filter(amount=4050).exists()
    for typed in ("1040,5", "1.040,50", "1 040,50", "1,040.50", "1040.50"):
        assert money(f"EUR {typed}") == Money(104050, "EUR")
    assert money("KWD 1.040") == Money(1040, "KWD")
    for typed in ("1,040", "1.040", "10.40,50", "40,", ",50", "-40,50"):
        with pytest.raises(CaseworkError):
            money(f"EUR {typed}")


def test_the_form_shows_the_owner_and_a_link_can_be_removed_from_either_end(desk):
    desk.say(BEN, "I want a person")
    sam, kim, (anas, bens) = Person(desk.staff("agent")), desk.staff("tier2"), desk.cases

    def chosen():
        return re.findall(r'<option value="(\d+)" selected', sam.get(f"/console/cases/{bens.id}/").text)

    assert chosen() == []
    sam.does("assign", bens.id, staff=kim.pk)
    assert chosen() == [str(kim.pk)]

    for case, other in ((anas, bens), (bens, anas)):
        sam.does("link", anas.id, reference=bens.reference)
        assert f"Unlink {other.reference}" in sam.reads("case", case.id)
        sam.does("unlink", case.id, reference=other.reference)
        assert not teamwork.linked(other)


@pytest.mark.parametrize("name", ["all", "billing.duplicate_charge"])
def test_a_case_stops_saying_that_a_lifted_switch_is_thrown(open_desk, name):
    desk = open_desk(duplicate())
    sam, lifted = (
        Person(desk.staff("agent")),
        f"The switch “{name}” stopped Casework here, and has since been lifted.",
    )
    switching.stop(name, actor=desk.actor)
    desk.say(ANA, TWICE)
    (handoff,) = desk.cases[0].handoffs.all()
    assert handoff.note in sam.reads("case", handoff.case_id)
    switching.start(name, actor=desk.actor)
    page = sam.reads("case", handoff.case_id)
    assert (handoff.note in page, lifted in page) == (False, True)
