import re
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Literal, get_args
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field

from casework.contracts.files import Strict

Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
DAYS: tuple[Day, ...] = get_args(Day)


def _span(text: object) -> tuple[timedelta, timedelta]:
    found = re.fullmatch(r"(\d\d?):([0-5]\d) *[-–] *(\d\d?):([0-5]\d)", str(text).strip())
    if found:
        opens, closes = (timedelta(hours=int(found[i]), minutes=int(found[i + 1])) for i in (1, 3))
        if opens < closes <= timedelta(days=1):
            return opens, closes
    raise ValueError(f"{text!r} is not a span within one day; write it like '09:00-17:30'")


Span = Annotated[tuple[timedelta, timedelta], BeforeValidator(_span)]


class Hours(Strict):
    """When people are at work. By default, always."""

    time_zone: ZoneInfo = ZoneInfo("UTC")
    open: dict[Day, Span] = Field(dict.fromkeys(DAYS, (timedelta(), timedelta(days=1))), min_length=1)
    holidays: frozenset[date] = frozenset()

    def after(self, start: datetime, work: timedelta) -> datetime:
        """The moment when this much business time has passed since `start`."""
        day = start.astimezone(self.time_zone).date()
        while True:
            span = None if day in self.holidays else self.open.get(DAYS[day.weekday()])
            if span:
                midnight = datetime.combine(day, time(), self.time_zone)
                opens, closes = ((midnight + edge).astimezone(UTC) for edge in span)
                begins = max(opens, start)
                if begins + work <= closes:
                    return begins + work
                work -= max(closes - begins, timedelta())
            day += timedelta(days=1)
