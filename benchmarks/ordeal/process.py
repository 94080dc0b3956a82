"""A worker's process. It differs from `casework worker` only in its clock."""

import logging
import multiprocessing
import os
import threading
from datetime import UTC, datetime, timedelta

import django

from casework.contracts import clock

django.setup()

from casework.runner import worker  # noqa: E402 - needs Django


def time_with(seconds_ahead):
    return lambda: datetime.now(UTC) + timedelta(seconds=seconds_ahead.value)


def work(seconds_ahead, environment, log, prepare):
    os.environ.update(environment)
    logging.basicConfig(filename=log, format="%(asctime)s %(process)d %(name)s: %(message)s", force=True)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()
    with clock.use(time_with(seconds_ahead)):
        worker.work()


def _end_with_parent():
    multiprocessing.parent_process().join()
    os._exit(1)
