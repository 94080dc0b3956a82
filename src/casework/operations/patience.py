"""How long the agent keeps trying alone."""

import random
from datetime import datetime, timedelta

from casework.contracts import clock

PATIENCE = timedelta(minutes=20)


def run_out(since: datetime) -> bool:
    return clock.now() >= since + PATIENCE


def next_try(since: datetime) -> datetime:
    """Backoff with jitter, which lands exactly on the moment when a person is called."""
    due = clock.next_try(
        since, least=timedelta(seconds=2), most=timedelta(hours=1 if run_out(since) else 0.05)
    )
    due += (due - clock.now()) * random.uniform(0, 0.2)
    return due if run_out(since) else min(due, since + PATIENCE)
