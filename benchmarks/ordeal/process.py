"""A worker's process. It differs from `casework worker` only in its clock."""

# ruff: noqa: E402 - the models can be imported only once Django is set up
import logging
import multiprocessing
import os
import re
import threading
from datetime import UTC, datetime, timedelta

import django

from casework.contracts import clock

django.setup()

from casework.connectors import transport
from casework.runner import worker
from casework.understanding.triager import triager
from casework.workspace import config, folder, releases

SHOPIFY = """[connections.shopify]
shop = "fernhill"
api_base_env = "SANDBOX_URL"
client_id_env = "SANDBOX_API_KEY"
client_secret_env = "SANDBOX_WEBHOOK_SECRET"

"""


def _on_shopify(demo, *dropped):
    settings = re.sub(rf"\[connections\.({'|'.join(dropped)})\]\n(.+\n)+", "", demo.files[config.FILE])
    return folder.parse({**demo.files, config.FILE: f"{settings}\n{SHOPIFY}"})


# Done once, in the process that workers are forked from, so that a killed one is soon replaced.
DEMO = releases._keep(folder.load())
WORKSPACES = {
    "store,stripe": DEMO,
    "shopify": releases._keep(_on_shopify(DEMO, "store", "stripe")),
    "shopify,stripe": releases._keep(_on_shopify(DEMO, "store")),
}
for workspace in WORKSPACES.values():
    triager(workspace).read(["Where is my refund?"])
transport.client()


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
