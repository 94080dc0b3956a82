"""A worker: runs turns, sweeps timers, and takes over the jobs of workers that have died."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from procrastinate import App, PsycopgConnector
from procrastinate.contrib.django import DjangoApp
from procrastinate.contrib.django.utils import connector_params

from casework.cases import leases
from casework.runner import jobs

HEARTBEAT_SECONDS = 2
DEAD_AFTER_SECONDS = 10


def _app(*, connections: int) -> App:
    """A worker has connections of its own. Jobs are deferred through Django's, in its transactions."""
    app = DjangoApp(connector=PsycopgConnector(kwargs=connector_params(), min_size=1, max_size=connections))
    app.task(name=leases.TURN_JOB)(jobs.take_turn)
    return app


def drain() -> None:
    """Run every waiting job in this process, through the real queue."""
    _app(connections=1).run_worker(
        wait=False, listen_notify=False, install_signal_handlers=False, delete_jobs="always"
    )


def work(concurrency: int = 16) -> None:
    """Run until SIGINT or SIGTERM."""
    asyncio.run(_work(concurrency))


async def _work(concurrency: int) -> None:
    # Sync jobs run in the default executor, which is too small for turns that mostly wait.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(concurrency + 2))
    app = _app(connections=4)
    for job, cron in ((jobs.sweep, "* * * * * */2"), (jobs.checkpoint, "* * * * *")):
        name = f"casework.{job.__name__}"
        app.periodic(cron=cron)(app.task(name=name, queueing_lock=name, priority=1)(job))
    async with app.open_async():
        rescue = asyncio.create_task(_rescue(app))
        await app.run_worker_async(
            concurrency=concurrency, delete_jobs="always", update_heartbeat_interval=HEARTBEAT_SECONDS
        )
        rescue.cancel()


async def _rescue(app: App) -> None:
    while True:
        for job in await app.job_manager.get_stalled_jobs(
            task_name=leases.TURN_JOB, seconds_since_heartbeat=DEAD_AFTER_SECONDS
        ):
            await app.job_manager.retry_job(job)
        await asyncio.sleep(HEARTBEAT_SECONDS)
