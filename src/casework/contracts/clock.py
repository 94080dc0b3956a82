"""The one source of time, so that a scenario can run a week in a moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta


class Stepped:
    """A clock that stands still until it is moved."""

    def __init__(self, start: datetime) -> None:
        self.now = start


_stepped: Stepped | None = None


def now() -> datetime:
    return _stepped.now if _stepped else datetime.now(UTC)


@contextmanager
def stepped(start: datetime) -> Iterator[Stepped]:
    """Put every thread of this process on a stepped clock."""
    global _stepped
    previous, _stepped = _stepped, Stepped(start)
    try:
        yield _stepped
    finally:
        _stepped = previous


def next_try(since: datetime, *, least: timedelta, most: timedelta) -> datetime:
    """When to try again: the wait is as long as the trouble has lasted, so it doubles with no counter."""
    return now() + min(max(now() - since, least), most)
