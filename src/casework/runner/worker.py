"""A worker: takes turns from the queue until it is told to stop, whatever happens to the database."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import psycopg
from django.conf import settings
from django.db import connection
from procrastinate import App, PsycopgConnector, signals, sql
from procrastinate.contrib.django import app as through_django
from procrastinate.contrib.django.utils import connector_params
from procrastinate.exceptions import AppNotOpen, ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager

from casework import encoder
from casework.cases import leases
from casework.runner import jobs, upkeep
from casework.runner.supervision import Supervisor
from casework.tenants import pool
from casework.understanding.triager import triager
from casework.workspace import releases
from casework.workspace.models import Release

logger = logging.getLogger(__name__)

CONCURRENCY = 16
HEARTBEAT_SECONDS = 2
# Reconnecting starts afresh this often, so that a long outage is not followed by a long backoff.
RECONNECT_SECONDS = 3
# How long turns may go on once the worker is stopping. Another worker finishes what is left.
GRACE_SECONDS = 3


def drain() -> None:
    """Run every waiting job in this thread. The queue gives them out as it would to a worker."""
    fetch = partial(through_django.connector.execute_query_one, sql.queries["fetch_job"])
    while (job := fetch(queues=None, worker_id=None))["id"]:
        try:
            jobs.take_turn(job["lock"])
        except Exception:
            logger.exception("A turn failed")
        finally:
            jobs.remove(job["id"])


def warm_up() -> None:
    """Fetch the models and load each tenant's triage now, so that no customer waits for that."""
    encoder.fetch()
    for release in Release.objects.filter(live=True).defer("files"):
        triager(releases.workspace(release)).prepare()
    connection.close()


def work(
    concurrency: int = CONCURRENCY,
    chores: Sequence[upkeep.Chore] = (),
    on_stop: Callable[[], None] = lambda: None,
) -> None:
    """Run in the main thread until SIGINT or SIGTERM."""
    with upkeep.running(chores) as loose_ends:
        asyncio.run(_work(concurrency, loose_ends, on_stop))


async def _work(concurrency: int, loose_ends: upkeep.LooseEnds, on_stop: Callable[[], None]) -> None:
    supervisor, stop = Supervisor(loose_ends), asyncio.Event()

    def told_to_stop() -> None:
        on_stop()
        stop.set()

    with signals.on_stop(told_to_stop):
        stopping = asyncio.create_task(stop.wait())
        while not stop.is_set():
            # The queue's worker ends when it loses the database, or wakes to find itself struck off.
            app = _app(supervisor, loose_ends)
            serving = asyncio.create_task(_serve(app, concurrency))
            await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
            serving.cancel()
            await asyncio.wait([serving], timeout=GRACE_SECONDS + 1)
            await app.connector.close_async()  # whatever still waits for the database now gives up
            with suppress(asyncio.CancelledError):
                await serving
            await asyncio.wait([stopping], timeout=1)


def _app(supervisor: Supervisor, loose_ends: upkeep.LooseEnds) -> App:
    """A worker has connections of its own. Jobs are deferred through Django's, in its transactions."""
    connector = PsycopgConnector(
        kwargs=connector_params(),
        min_size=1,
        max_size=4,
        timeout=5,
        reconnect_timeout=RECONNECT_SECONDS,
        configure=_configure,
    )
    app = App(connector=connector)
    app.job_manager = _Jobs(connector, loose_ends)
    app.task(name=leases.TURN_JOB, pass_context=True)(supervisor.take_turn)
    return app


async def _configure(connection: psycopg.AsyncConnection) -> None:
    """With no open transaction, a frozen worker holds no lock on the queue."""
    await connection.set_autocommit(True)
    await connection.execute(settings.DATABASE_TIMEOUTS, prepare=False)


async def _serve(app: App, concurrency: int) -> None:
    try:
        async with asyncio.timeout(RECONNECT_SECONDS):
            await app.connector.open_async()
        await app.run_worker_async(
            concurrency=concurrency,
            install_signal_handlers=False,
            update_heartbeat_interval=HEARTBEAT_SECONDS,
            # Nothing announces a job that was waiting behind another with its lock.
            fetch_job_polling_interval=0.5,
            shutdown_graceful_timeout=GRACE_SECONDS,
        )
    except (ConnectorException, AppNotOpen, psycopg.Error, TimeoutError) as error:
        cause = str(error.__cause__ or error) or "no connection"
        logger.warning("The worker is out of touch with the queue: %s", cause)


class _Jobs(JobManager):
    """The queue's worker would go on without any of these calls once it had failed."""

    def __init__(self, connector: PsycopgConnector, loose_ends: upkeep.LooseEnds) -> None:
        super().__init__(connector)
        self._loose_ends = loose_ends

    async def update_heartbeat(self, worker_id: int) -> None:
        with suppress(ConnectorException):
            await super().update_heartbeat(worker_id)

    async def listen_for_jobs(self, **options: Any) -> None:
        while True:
            with suppress(ConnectorException):
                await super().listen_for_jobs(**options)
            await pool.drop_dead_connections()
            await asyncio.sleep(1)

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        """A job that has ended is removed, now or later: until then it blocks its contact."""
        assert job.id
        try:
            await super().finish_job(job, status, delete_job=True)
        except (ConnectorException, AppNotOpen):
            self._loose_ends.ended_jobs.append(job.id)
