from datetime import datetime, timedelta

import pytest

from casework.workspace.hours import Hours

OFFICE = Hours(
    time_zone="America/New_York",
    open=dict.fromkeys(["mon", "tue", "wed", "thu", "fri"], "09:00-17:00"),
    holidays=["2027-07-05"],
)


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        pytest.param("2027-03-09T10:00-05:00", 2, "2027-03-09T12:00-05:00", id="within a day"),
        pytest.param("2027-03-09T22:00-05:00", 2, "2027-03-10T11:00-05:00", id="after closing"),
        pytest.param(
            "2027-03-12T16:00-05:00", 2, "2027-03-15T10:00-04:00", id="over the weekend when clocks change"
        ),
        pytest.param("2027-07-02T16:00-04:00", 2, "2027-07-06T10:00-04:00", id="over a holiday"),
        pytest.param("2027-03-09T09:00-05:00", 24, "2027-03-11T17:00-05:00", id="three working days"),
    ],
)
def test_only_business_hours_count(start, hours, end):
    assert OFFICE.after(datetime.fromisoformat(start), timedelta(hours=hours)) == datetime.fromisoformat(end)


def test_a_business_that_names_no_hours_is_always_open():
    start = datetime.fromisoformat("2027-03-13T23:30Z")
    assert Hours().after(start, timedelta(hours=50)) == start + timedelta(hours=50)
