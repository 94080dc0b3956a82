"""The one source of time, so that a scenario can run a week in a moment."""

from calendar import monthrange
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta


class Stepped:
    """A clock that stands still until it is moved."""

    def __init__(self, start: datetime) -> None:
        self.now = start


_sources: list[Callable[[], datetime]] = [lambda: datetime.now(UTC)]


def now() -> datetime:
    return _sources[-1]()


@contextmanager
def use(source: Callable[[], datetime]) -> Iterator[None]:
    """Have every thread of this process take the time from `source`."""
    _sources.append(source)
    try:
        yield
    finally:
        _sources.remove(source)


@contextmanager
def stepped(start: datetime) -> Iterator[Stepped]:
    """Put every thread of this process on a stepped clock."""
    clock = Stepped(start)
    with use(lambda: clock.now):
        yield clock


def next_try(since: datetime, *, least: timedelta, most: timedelta) -> datetime:
    """When to try again: the wait is as long as the trouble has lasted, so it doubles with no counter."""
    return now() + min(max(now() - since, least), most)


def months_after(moment: datetime, months: int) -> datetime:
    """On the same day of the month, or on the last day of a shorter one."""
    year, month = divmod(moment.year * 12 + moment.month - 1 + months, 12)
    return moment.replace(year, month + 1, min(moment.day, monthrange(year, month + 1)[1]))
