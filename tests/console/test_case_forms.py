import html
import re
from datetime import timedelta

import pytest

from casework.console.actions import money
from casework.contracts.errors import CaseworkError
from casework.contracts.money import Money
from casework.handoff import teamwork
from casework.operations import switching
from tests.console.staff import Person, waiting
from tests.worlds import ANA, BEN, NOW, TWICE, duplicate, order, payment, world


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


def with_something_for_each_tool():
    renews, lines = NOW + timedelta(days=9), [{"description": "Tea club", "amount": 900}]
    club = {"customer": ANA, "plan": "Tea club", "renews": renews}
    goods = [{"name": "Teapot", "price": 4000}, {"name": "Strainer", "price": 900}]
    return world(
        orders=[order(status="delivered", items=goods, returns=[{"id": "R-1", "items": ["Strainer"]}])],
        payments=[payment("pay_1")],
        plans=[{"name": "Tea club", "price": 900}],
        subscriptions=[club | {"id": "sub_1"}, club | {"id": "sub_2", "cancels": renews}],
        invoices=[{"id": "inv_1", "customer": ANA, "at": NOW, "status": "open", "lines": lines}],
    )


@pytest.mark.parametrize(
    ("tool", "typed"),
    [
        ("reship_items", {}),
        ("issue_credit", {"amount": "USD 5.00"}),
        ("cancel_return", {}),
        ("pause_subscription", {"months": "2"}),
        ("skip_renewal", {}),
        ("resume_subscription", {}),
        ("retry_invoice", {}),
        ("stop_marketing", {}),
    ],
)
def test_a_tools_form_opens_filled_in_and_runs(open_desk, tool, typed):
    desk = open_desk(with_something_for_each_tool())
    desk.say(ANA, "I want a person")
    sam, page = Person(desk.staff("agent")), f"/console/cases/{desk.cases[0].id}/tools/"
    link = re.search(rf'class="button" href="(\?tool={tool}&[^"]+)', sam.get(page).text)[1]
    form = sam.get(page + html.unescape(link)).text
    shown = re.findall(r'<input name="(\w+)" value="([^"]*)"', form)
    shown += re.findall(r'<textarea name="(\w+)"[^>]*>([^<]*)', form)
    sam.does("run_tool", desk.cases[0].id, tool=tool, **{k: html.unescape(v) for k, v in shown} | typed)
    desk.work()
    desk.decide("tier2")
    assert [write.tool for write in desk.shop.writes] == [tool]
