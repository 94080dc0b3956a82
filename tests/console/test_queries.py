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
