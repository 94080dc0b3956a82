import pytest

from casework.cases.models import Case
from casework.channels.tickets import load
from casework.contracts.errors import BadFile
from casework.handoff import teamwork
from casework.workspace import tickets
from tests.worlds import ANA, BEN, order, payment, world

EXPORT = """\
Ticket ID,Requester email,Solved at,Subject,Resolution
71,ANA@example.com,2027-03-07 09:30,I was charged twice for order 1001,Refund promised
72,ana@example.com,last week,Where is my parcel?,
73,nobody@example.com,2027-03-07,Where is my parcel?,
,ben@example.com,2027-03-07,Hello,
75,ben@example.com,7 March 2027,Where is my parcel?,Card 4242 4242 4242 4242
"""


def closed(*dates, day_first=None):
    rows = "".join(f"{n};cus_1;{date}\n" for n, date in enumerate(dates))
    found, problems = tickets.read(
        f"Export of March\n\nID;Customer_ID;Closed\n{rows}", "f", day_first=day_first
    )
    return [str(ticket.closed.date()) for ticket in found] + [problem.line for problem in problems]


def test_one_plain_date_settles_how_the_others_are_read():
    assert closed("03/04/2027", "25/04/2027", "2027-01-02") == ["2027-04-03", "2027-04-25", "2027-01-02"]
    assert closed("03/04/2027", "04/25/2027") == ["2027-03-04", "2027-04-25"]


def test_a_date_that_can_be_read_two_ways_is_not_guessed():
    with pytest.raises(BadFile, match=r"f:4: 03/04/2027 .*--day-first"):
        closed("03/04/2027")
    assert closed("Sat 03/04/2027 10:00", day_first=True) == ["2027-04-03"]
    assert closed("03/04/2027", day_first=True) == ["2027-04-03"]


def test_part_of_a_date_is_a_bad_row():
    assert closed("March 3", "2027", "46000") == [4, 5, 6]


def test_ids_that_went_through_a_spreadsheet_are_mended_or_refused():
    export = """Number,"Seen, id",Ticket ID,Date,Solved at,Customer,Email,Order
        9,,71.0,2027-01-01,2027-03-07,n/a,ana@example.com,1001.0
        9,,72,,2027-03-07,cus_1,,#N/A
        9,,1.23457E+11,,2027-03-07,cus_1,,
        9,,74,,2027-03-07,cus_1,,"88,213"
        9,,75,,2027-03-07,NaN,,
    """
    found, problems = tickets.read(export, "f", day_first=None)
    assert [(t.id, t.closed.month, t.customer, t.order) for t in found] == [
        ("71", 3, "", "1001"),
        ("72", 3, "cus_1", ""),
    ]
    assert [(p.line, "spreadsheet" in p.cause) for p in problems] == [(4, True), (5, True), (6, False)]


def test_bad_rows_are_named_the_rest_is_loaded_once_and_an_old_promise_is_found(open_desk):
    desk = open_desk(world(orders=[order()], payments=[payment("pay_1")]))
    found, problems = tickets.read(EXPORT, "export.csv", day_first=None)
    first, again = (load(found, "export.csv", actor=desk.actor) for _ in range(2))
    assert sorted(problem.line for problem in (*problems, *first.problems)) == [3, 4, 5]
    assert (first.loaded, again.loaded, again.known) == (2, 0, 2)
    assert first.intents == {"billing.duplicate_charge": 1, "order.status": 2}
    assert "4242" not in Case.of(desk.tenant.id).get(reference="75").notes.summary

    desk.say(ANA, "Where is my refund for ORD-1001?")
    assert "71 noted “Refund promised”" in desk.cases[0].handoffs.get().note


def test_a_number_names_the_old_ticket_that_has_it_before_the_case_that_ends_in_it(open_desk):
    desk = open_desk(world())
    desk.say(ANA, "Hello")
    desk.say(BEN, "Hello")
    case, other = desk.cases
    number = other.reference.removeprefix("CASE-")
    found, _ = tickets.read(f"id,customer,closed\n{number},{ANA},2027-03-01", "f", day_first=None)
    load(found, "f", actor=desk.actor)
    assert teamwork.link(case.id, number, actor=desk.staff("agent").actor).imported
