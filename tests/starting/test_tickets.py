from datetime import UTC
from zoneinfo import ZoneInfo

import pytest

from casework.cases.models import Case
from casework.channels.tickets import load
from casework.contracts.errors import BadFile, CaseworkError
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


def test_a_gorgias_export_is_read_as_it_is():
    export = (
        "Ticket id,Subject,Creation date,Closed date,Customer email,Customer name,Resolution time (s)\n"
        "31,Torn shade,2027-02-01 08:00:00,2027-02-03 16:30:00,ana@example.com,Ana Ruiz,900\n"
    )
    (ticket,), problems = tickets.read(export, "f", day_first=None)
    assert (ticket.id, ticket.email, ticket.customer, ticket.note) == ("31", "ana@example.com", "", "")
    assert (ticket.text, str(ticket.closed), problems) == ("Torn shade", "2027-02-03 16:30:00+00:00", [])


@pytest.mark.parametrize(
    "text",
    [
        '"Nordic" shade is torn',
        '"Nordic shade is torn',
        '"Hello,\nthe 12" shade is torn,\nand dirty.\nAna"',
        "torn " * 30_000,
    ],
    ids=len,
)
def test_a_stray_quote_or_a_huge_cell_costs_one_ticket(text):
    rows = enumerate(["Hello", text, "Thanks", '"Well,\nbye"'], 1)
    export = "id,customer,closed,text\n" + "".join(f"{n},cus_1,2027-03-01,{cell}\n" for n, cell in rows)
    found, problems = tickets.read(export, "f", day_first=None)
    assert [(t.id, t.text) for t in found] == [("1", "Hello"), ("3", "Thanks"), ("4", "Well,\nbye")]
    assert [problem.line for problem in problems] == [3]


def test_an_open_quote_that_a_later_row_closes_swallows_no_ticket():
    rows = enumerate(['"Nordic shade', "Thanks", 'I need the 12"', '"Sizes:\n1, 2, 3, 4\nor,any,of,them"'], 1)
    export = "id,customer,closed,text\n" + "".join(f"{n},cus_1,2027-03-01,{cell}\n" for n, cell in rows)
    found, problems = tickets.read(export, "f", day_first=None)
    assert ([t.id for t in found], [problem.line for problem in problems]) == (["2", "3", "4"], [2])


def test_a_card_does_not_become_an_old_tickets_order_and_its_own_order_is_no_card(open_desk):
    desk, number = open_desk(world()), "5105105105105100"
    row = f"{ANA},2027-03-01,Refunded order {number}"
    export = f"id,customer,closed,note,order\n1,{row},\n2,{row},{number}"
    load(tickets.read(export, "f", day_first=None)[0], "f", actor=desk.actor)
    cases = Case.of(desk.tenant.id).order_by("reference")
    assert [(case.subject, number in case.notes.summary) for case in cases] == [("", False), (number, True)]


def test_open_tickets_are_no_bad_rows_and_take_no_other_date():
    export = """Id,Email,Status,Date,Solved at
        1,ana@example.com,Solved,2027-01-01,2027-01-05
        2,ana@example.com,Pending,2027-01-01,
        3,ana@example.com,Open,2027-01-01,2027-01-02
        4,ana@example.com,With the courier,2027-01-01,-
        5,ana@example.com,Closed,2027-01-01,
        Total,5
    """
    still_open = []
    found, problems = tickets.read(export, "f", day_first=None, still_open=still_open)
    assert ([t.id for t in found], still_open, [p.line for p in problems]) == (["1"], [3, 4, 5], [6, 7])


@pytest.mark.parametrize(
    ("written", "zone", "utc"),
    [
        ("2027-01-05 20:00 PST", "UTC", "2027-01-06 04:00"),
        ("2027-07-05 20:00 ET", "UTC", "2027-07-06 00:00"),
        ("2027-07-05 20:00 CEST", "America/Chicago", "2027-07-05 18:00"),
        ("2027-01-05 20:00 GMT+2", "UTC", "2027-01-05 18:00"),
        ("Tue Jan 05 2027 20:00:00 GMT-0800 (Pacific Standard Time)", "UTC", "2027-01-06 04:00"),
        ("2027-01-05T20:00:00Z", "Asia/Tokyo", "2027-01-05 20:00"),
        ("2027-01-05 20:00", "Asia/Tokyo", "2027-01-05 11:00"),
        ("2027-01-05 20:00 CST", "America/Chicago", "2027-01-06 02:00"),
        ("2027-01-05 20:00 CST", "Asia/Shanghai", "2027-01-05 12:00"),
    ],
)
def test_a_time_is_read_in_its_zone(written, zone, utc):
    (ticket,), _ = tickets.read(
        f"id,customer,closed\n1,c,{written}", "f", day_first=None, zone=ZoneInfo(zone)
    )
    assert f"{ticket.closed.astimezone(UTC):%F %R}" == utc


def test_a_name_that_several_zones_have_is_not_guessed():
    found, (problem,) = tickets.read("id,customer,closed\n1,c,2027-01-05 20:00 IST", "f", day_first=None)
    assert (found, "IST" in problem.cause, "--time-zone" in problem.cause) == ([], True, True)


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


def test_the_command_tells_of_open_tickets_in_one_line_and_succeeds(open_desk, casework, tmp_path):
    desk, file = open_desk(world()), tmp_path / "export.csv"
    file.write_text(f"id,customer,closed\n1,{ANA},2027-01-05 09:00\n2,{ANA},\n3,{BEN},\n")
    result = casework("import-tickets", file, "--tenant", desk.tenant.slug, "--time-zone=Asia/Tokyo")
    assert (result.exit_code, result.stdout.splitlines()) == (
        0,
        ["Skipped 2 still open, the first on line 3.", "Loaded 1, already there 0, left out 0."],
    )
    assert f"{Case.of(desk.tenant.id).get(reference='1').closed_at.astimezone(UTC):%R}" == "00:00"
    with pytest.raises(CaseworkError, match="Tokio is no time zone"):
        casework("import-tickets", file, "--time-zone=Tokio")
