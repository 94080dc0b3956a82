"""A real installation to measure: `casework serve` and `casework worker` as processes, and a sandbox shop."""

import os
import re
import secrets
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import psutil

from casework.contracts import clock
from casework.sandbox.server import Sandbox
from casework.sandbox.world import World
from casework.tenants.actors import Actor
from casework.tenants.models import Tenant
from casework.trials.publishing import publish
from casework.workspace import folder


@contextmanager
def open_site():
    with ExitStack() as stack:
        yield Site(stack, stack.enter_context(Sandbox()))


class Site:
    def __init__(self, stack, sandbox):
        self._stack = stack
        self.shop = sandbox.open_shop(World(now=clock.now()))
        self.tenant = Tenant.objects.create(slug="speed")
        self.actor = Actor(self.tenant.id, "operator")
        workspace = _demo_with_room_for_a_busy_day()
        self.chat_secret = secrets.token_urlsafe(32)
        os.environ.update(
            {workspace.config.chat.secret_env: self.chat_secret},
            SANDBOX_URL=sandbox.url,
            SANDBOX_STORE_URL=f"{sandbox.url}/store",
            SANDBOX_API_KEY=self.shop.api_key,
            SANDBOX_WEBHOOK_SECRET=self.shop.webhook_secret,
        )
        publish(workspace, actor=self.actor)
        self.web, greeting = self._start("serve", "--port", "0")
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", greeting)[1])
        self.workers = []

    def _start(self, *command):
        process = psutil.Popen(
            [sys.executable, "-m", "casework", *command], stdout=subprocess.PIPE, text=True
        )
        self._stack.callback(_stop, process)
        return process, process.stdout.readline()

    def start_worker(self):
        self.workers.append(self._start("worker")[0])

    def stop_worker(self):
        _stop(self.workers.pop())

    def cpu_seconds(self):
        return {
            "web": cpu_seconds(self.web),
            "worker": sum(map(cpu_seconds, self.workers)),
        }


def cpu_seconds(process):
    times = process.cpu_times()
    return times.user + times.system


def _stop(process):
    if process.poll() is None:
        process.terminate()
    process.wait()


def _demo_with_room_for_a_busy_day():
    files = dict(folder.load().files)
    files["casework.toml"] = re.sub(
        r"tenant_day = .*", 'tenant_day = ["USD 100000000"]', files["casework.toml"]
    )
    return folder.parse(files)
