"""A worker's process. It differs from `casework worker` only in its clock."""

# ruff: noqa: E402 - the models can be imported only once Django is set up
import logging
import multiprocessing
import os
import threading
from datetime import UTC, datetime, timedelta

import django

from casework.contracts import clock

django.setup()

from casework.runner import hearing, worker
from casework.workspace import folder, releases

# Done once, in the process that workers are forked from, so that a killed one is soon replaced.
WORKSPACE = releases._keep(folder.load())
hearing.triager(WORKSPACE).read(["Where is my refund?"])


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
