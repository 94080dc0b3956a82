import re
from pathlib import Path

from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.console import add_cases
from tests.console.staff import Person
from tests.worlds import ANA


def test_the_inbox_and_the_case_page_make_as_many_queries_whatever_there_is_to_show(desk):
    sam, case = Person(desk.staff("agent")), desk.cases[0]

    def queries():
        with CaptureQueriesContext(connection) as made:
            pages = sam.reads("inbox", view="all"), sam.reads("inbox"), sam.reads("case", case.id)
        return len(made), sum(map(len, pages))

    add_cases(case, 2)
    few, short = queries()
    add_cases(case, 120)
    desk.say(ANA, "Hello?", "Anyone?", "Any news?")
    many, long = queries()
    assert many == few
    assert long > short + 2000


def test_the_docs_give_the_number_of_queries(desk):
    sam, page = Person(desk.staff("tier2")), (Path(__file__).parents[2] / "docs/console.md").read_text()
    counts = []
    for route in (["inbox"], ["case", desk.cases[0].id]):
        sam.reads(*route)
        with CaptureQueriesContext(connection) as made:
            sam.reads(*route)
        counts.append(str(len(made)))
    assert re.findall(r"(\d+) queries", page) == counts
