"""One tenant with its sandbox shop, its web server and its worker processes, all on one clock."""

import multiprocessing
import multiprocessing.forkserver
import os
import signal
import socket
import sys
import time
from contextlib import ExitStack, contextmanager
from unittest.mock import patch
from uuid import uuid4

from django import db
from django.urls import reverse
from procrastinate.contrib.django.models import ProcrastinateJob
from procrastinate.exceptions import ConnectorException

from casework.api.serving import serving
from casework.cases.models import Contact
from casework.contracts import clock
from casework.sandbox.server import Sandbox
from casework.sandbox.world import World
from casework.tenants.actors import Actor
from casework.tenants.models import Tenant
from casework.trials.publishing import publish

from . import process

PROCESSES = multiprocessing.get_context("forkserver")
STOP_SECONDS = 20


@contextmanager
def open_site(log=os.devnull, prepare=None, systems="store,stripe"):
    """`prepare` is called in each worker before it starts."""
    PROCESSES.set_forkserver_preload([process.__name__])
    with patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):
        multiprocessing.forkserver.ensure_running()
    with ExitStack() as stack:
        sandbox = stack.enter_context(Sandbox())
        url = stack.enter_context(serving(socket.create_server(("127.0.0.1", 0))))
        site = Site(sandbox, url, log, prepare)
        stack.enter_context(patch.dict(os.environ, site.environment))
        stack.enter_context(clock.use(process.time_with(site.seconds_ahead)))
        stack.callback(insist, lambda: Contact.of(site.tenant.id).update(due_at=None))
        stack.callback(site.kill_all)
        site.shop.on_shopify = "shopify" in systems
        publish(process.WORKSPACES[systems], actor=site.actor)
        yield site


class Site:
    def __init__(self, sandbox, url, log, prepare):
        self.shop = sandbox.open_shop(World(now=clock.now()))
        self.shop.app.bucket, self.shop.app.restore_rate = 20_000, 1000  # Shopify Plus
        self.tenant = Tenant.objects.create(slug=f"chaos-{uuid4().hex}")
        self.actor = Actor(self.tenant.id, "operator")
        self.webhook_url = url + reverse("payments_webhook", args=[self.tenant.slug])
        self.environment = {
            "SANDBOX_URL": sandbox.url,
            "SANDBOX_STORE_URL": f"{sandbox.url}/store",
            "SANDBOX_API_KEY": self.shop.api_key,
            "SANDBOX_WEBHOOK_SECRET": self.shop.webhook_secret,
        }
        self.seconds_ahead = PROCESSES.RawValue("d")
        self.workers = []
        self._log, self._prepare = log, prepare

    def start_worker(self, prepare=None):
        arguments = (self.seconds_ahead, self.environment, self._log, prepare or self._prepare)
        worker = PROCESSES.Process(target=process.work, args=arguments, daemon=True)
        worker.start()
        self.workers.append(worker)
        return worker

    def kill(self, worker):
        worker.kill()
        worker.join()
        self.workers.remove(worker)

    def kill_all(self):
        for worker in list(self.workers):
            self.kill(worker)

    def freeze(self, worker):
        os.kill(worker.pid, signal.SIGSTOP)

    def thaw(self, worker):
        os.kill(worker.pid, signal.SIGCONT)

    def stop_workers(self):
        """Returns how many had died, or did not stop cleanly."""
        living = [worker for worker in self.workers if worker.is_alive()]
        for worker in living:
            worker.terminate()
        for worker in living:
            worker.join(STOP_SECONDS)
        return len(self.workers) - sum(worker.exitcode == 0 for worker in living)

    def jobs(self):
        return ProcrastinateJob.objects.all()

    def quiet(self):
        due = Contact.of(self.tenant.id).filter(due_at__lte=clock.now())
        return not due.exists() and not self.jobs().exists()


def insist(action):
    """Try until the database answers, as a person or a browser would."""
    deadline = time.monotonic() + 120
    while True:
        try:
            return action()
        except (db.OperationalError, db.InterfaceError, ConnectorException):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.3)
        finally:
            db.connection.close()
