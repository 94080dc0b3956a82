"""docs/getting-started.md, followed word for word in an empty folder."""

import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx2
from playwright.sync_api import expect

from casework.cli.starting import SANDBOX_KEY
from tests.ports import free_port

PAGE = (Path(__file__).parents[2] / "docs/getting-started.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```sh\n(.*?)```", PAGE.partition("## On your own systems")[0], re.DOTALL)
KEEP_RUNNING = ("casework sandbox", "casework serve", "casework worker")


@contextmanager
def running(command, **where):
    with subprocess.Popen(
        f"exec {command}", shell=True, stdout=subprocess.PIPE, text=True, **where
    ) as process:
        try:
            assert "Ctrl" in process.stdout.readline()
            yield process
        finally:
            process.send_signal(signal.SIGTERM)


def test_the_page_ends_with_a_refund_approved_in_the_sandbox(tmp_path, new_page):
    # Only the ports differ from the page's, since those may be in use on this machine.
    web, sandbox = free_port(), free_port()
    ports = {"casework serve": web, "casework sandbox": sandbox}
    environment = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "CASEWORK_SECRET")} | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "CASEWORK_URL": f"http://127.0.0.1:{web}",
        "ACME_STRIPE_URL": f"http://127.0.0.1:{sandbox}",
        "ACME_STORE_URL": f"http://127.0.0.1:{sandbox}/store",
    }
    where, said, servers = {"cwd": tmp_path, "env": environment}, "", {}
    with ExitStack() as stack:
        for command in (line for block in BLOCKS for line in block.splitlines()):
            if command in KEEP_RUNNING:
                port = f" --port {ports[command]}" if command in ports else ""
                servers[command] = stack.enter_context(running(command + port, **where))
            else:
                done = subprocess.run(
                    command, shell=True, capture_output=True, text=True, timeout=200, **where
                )
                assert done.returncode == 0, done.stderr
                said += done.stdout
        assert "[dry run] Once support approves: Refund USD 64.00" in said

        page = new_page()
        page.goto(re.search(r"http://\S+/password/\S+", said)[0])
        for box in page.locator("input[type=password]").all():
            box.fill("a long walk by the sea")
        page.keyboard.press("Enter")
        page.wait_for_url("**/done/")
        page.goto(f"http://127.0.0.1:{web}/console/")
        page.locator("input[name=login]").fill("you@example.com")
        page.locator("input[type=password]").fill("a long walk by the sea")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Priya Nair").click()
        page.get_by_role("button", name="Approve").click()
        expect(page.locator("main")).to_contain_text("Resolved", timeout=60_000)
        assert servers["casework sandbox"].stdout.readline().split() == ["refund_payment", "pay_7Q2", "6400"]


def test_the_sandbox_holds_an_operators_own_world_and_names_the_line_of_a_bad_one(tmp_path):
    world, port = tmp_path / "my world.yaml", free_port()
    command = f"{sys.executable} -m casework sandbox --port {port} --world '{world}'"
    world.write_text("now: 2020-05-01\ncustomers: [{id: uma, name: Uma Voss}]\n")
    with running(command):
        found = httpx2.get(
            f"http://127.0.0.1:{port}/store/customers/uma", headers={"Authorization": f"Bearer {SANDBOX_KEY}"}
        )
    assert found.json()["name"] == "Uma Voss"

    world.write_text("now: 2020-05-01\ncustomer: []\n")
    refused = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60)
    assert (refused.returncode, refused.stderr.startswith(f"{world}:2: ")) == (2, True)
