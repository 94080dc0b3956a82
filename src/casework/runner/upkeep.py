"""What every worker does between turns: take over from the dead, start what is due, and sign the log.

These are not periodic jobs, which could stall in the very queue that they look after. Any number of workers
may do each of them at once.
"""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from uuid import UUID

from django.db import OperationalError, connection, transaction
from procrastinate.exceptions import ConnectorException

from casework.audit import checkpoints
from casework.cases import leases
from casework.handoff import escalation, notices
from casework.runner import jobs
from casework.trials import comparing, restaging

logger = logging.getLogger(__name__)

DEAD_AFTER_SECONDS = 10
SWEEP_SECONDS = 1
COMPARISON_SECONDS = 5
ESCALATION_SECONDS = 15
CHECKPOINT_SECONDS = 60

Chore = tuple[Callable[[], object], float]  # and the seconds between its runs


@dataclass
class LooseEnds:
    """What a worker has to tell the database as soon as it can be reached."""

    ended_jobs: deque[int] = field(default_factory=deque)
    blameless_contacts: deque[str] = field(default_factory=deque)  # their turns were cut short

    def tie_up(self) -> None:
        while self.ended_jobs:
            jobs.remove(self.ended_jobs[0])
            self.ended_jobs.popleft()
        while self.blameless_contacts:
            leases.excuse(UUID(self.blameless_contacts[0]))
            self.blameless_contacts.popleft()


@contextmanager
def running(more: Sequence[Chore] = ()) -> Iterator[LooseEnds]:
    loose_ends, stop = LooseEnds(), threading.Event()
    chores = (
        (take_over, SWEEP_SECONDS),
        (loose_ends.tie_up, SWEEP_SECONDS),
        (jobs.sweep, SWEEP_SECONDS),
        (restaging.apply_changes, SWEEP_SECONDS),
        (comparing.look_again, COMPARISON_SECONDS),
        (notices.send_due, SWEEP_SECONDS),
        (notices.forget_old, CHECKPOINT_SECONDS),
        (escalation.escalate_overdue, ESCALATION_SECONDS),
        (checkpoints.sign_all, CHECKPOINT_SECONDS),
        *more,
    )
    # A thread each, so that one which waits for a frozen worker's lock holds up no other.
    threads = [threading.Thread(target=_repeat, args=(*chore, stop), daemon=True) for chore in chores]
    for thread in threads:
        thread.start()
    try:
        yield loose_ends
    finally:
        stop.set()
        for thread in threads:
            thread.join(0.5)


def _repeat(chore: Callable[[], object], seconds: float, stop: threading.Event) -> None:
    """Once more after the stop, for what the last turns left behind."""
    last = False
    while not last:
        last = stop.wait(seconds)
        try:
            chore()
        except (OperationalError, ConnectorException) as error:
            logger.warning("The database did not answer for %s: %s", chore.__name__, error.__cause__ or error)
        except Exception:
            logger.exception("The worker's %s failed", chore.__name__)
        finally:
            connection.close()


def take_over() -> None:
    """Replace the jobs of silent workers. Under a new id, one that wakes cannot mark the new job done."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(
            """DELETE FROM procrastinate_jobs WHERE id IN (
                   SELECT id FROM procrastinate_jobs job WHERE status = 'doing' AND NOT EXISTS (
                       SELECT FROM procrastinate_workers
                       WHERE id = job.worker_id AND last_heartbeat > now() - make_interval(secs => %s)
                   ) FOR UPDATE SKIP LOCKED
               ) RETURNING lock""",
            [DEAD_AFTER_SECONDS],
        )
        for (contact_id,) in cursor.fetchall():
            leases.defer_turn(UUID(contact_id), first=True)
