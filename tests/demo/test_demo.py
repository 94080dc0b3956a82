import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx2
from playwright.sync_api import expect

from casework.workspace import folder

# The demo makes a database and a secret of its own, as on a new machine.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "CASEWORK_SECRET")}


def command(data_dir, *options):
    return [sys.executable, "-m", "casework", "demo", f"--data-dir={data_dir}", "--port=0", *options]


def refusal(data_dir, *options):
    done = subprocess.run(
        command(data_dir, *options), env=ENVIRONMENT, capture_output=True, text=True, timeout=60, check=False
    )
    assert done.returncode == 2
    return done.stderr.strip()


@contextmanager
def demo(data_dir, *, stop_with):
    """Yields the two links that it prints."""
    with subprocess.Popen(
        command(data_dir), env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            said = ""
            while "Ctrl-C" not in said and (line := process.stdout.readline()):
                said += line
            links = re.findall(r"http://127\S+", said)
            assert len(links) == 2, said
            yield links
        finally:
            process.send_signal(stop_with)
            rest = process.communicate(timeout=30)[0]
    assert (process.returncode, rest.strip()) == (0, "Stopped. The data is kept for the next start.")
    assert not list(data_dir.rglob("postmaster.pid"))


def kill_while_seeding(data_dir):
    progress = data_dir / "sample-day.json"
    with subprocess.Popen(command(data_dir), env=ENVIRONMENT, stderr=subprocess.DEVNULL) as process:
        try:
            while not (progress.exists() and json.loads(progress.read_text())["played"]):
                assert process.poll() is None
                time.sleep(0.05)
        finally:
            process.kill()


def refunded(data_dir, *customers):
    writes = json.loads((data_dir / "sample-shop.json").read_text())["writes"]
    return [(write["target"], write["amount"]) for write in writes if write["customer"] in customers]


def test_both_duplicate_charges_are_refunded_through_the_demo_and_a_restart_keeps_them(new_page, tmp_path):
    data_dir, shop, staff = tmp_path / "my data", new_page(), new_page()
    chat, steps = shop.get_by_role("log"), shop.locator("#steps")
    account = shop.locator("#account")
    kill_while_seeding(data_dir)
    with demo(data_dir, stop_with=signal.SIGINT) as (shop_link, console_link):
        shop.goto(shop_link)
        box = shop.get_by_label("Your message")
        box.press("Enter")
        expect(shop.get_by_role("status")).to_contain_text("That message is empty")
        box.fill("x" * 20_001)
        box.press("Enter")
        expect(shop.get_by_role("status")).to_contain_text("the most is 20,000 characters")
        expect(box).to_have_value("x" * 20_001)

        box.fill("My card shows two payments for ORD-88213 <b>help</b>")
        box.press("Enter")
        expect(box).to_have_value("")
        box.press_sequentially("half a thought")
        expect(chat).to_contain_text("$64.00")
        expect(chat).to_contain_text("<b>help</b>")
        expect(steps).to_contain_text("Read back as issued: Refund of USD 64.00 on pay_7Q2")
        expect(box).to_have_value("half a thought")
        expect(box).to_be_focused()

        shop.get_by_role("link", name="Marcus Oyelaran").click()
        shop.get_by_role("button", name="You charged me twice").click()
        expect(steps).to_contain_text("Approval requested from tier2")
        assert refunded(data_dir, "cus_marcus") == []

        assert httpx2.get(console_link[:-1] + "x", trust_env=False).status_code == 404
        staff.goto(console_link)
        expect(staff.get_by_role("navigation")).to_contain_text("Sample data")
        expect(staff.get_by_role("link", name="Noor Haddad")).to_contain_text("Action failed")
        staff.get_by_role("link", name="ORD-90377").click()
        for needed in ("Refund USD 212.00", "pay_A802", "more than the total", "POL-REF-017, version"):
            expect(staff.locator(".packet").get_by_text(needed).first).to_be_in_viewport(ratio=1)
        staff.get_by_role("button", name="Approve").click()
        expect(steps).to_contain_text("Resolved")
        expect(chat.locator(".line").last).to_contain_text("$212.00")
        expect(staff.locator("#state")).to_have_text("Resolved")
        staff.get_by_role("link", name="Unanswered questions").click()
        expect(staff.locator(".gap", has_text="gift wrapping")).to_contain_text("2 cases")

        staff.get_by_role("link", name="Review", exact=True).click()
        staff.locator('main a[href*="/review"]', has_text="CASE-").last.click()
        with staff.expect_download() as download:
            staff.get_by_role("link", name="Download as a scenario").click()
        assert "tool: refund_payment" in download.value.path().read_text()

        shop.get_by_role("link", name="Lena Vogel").click()
        expect(shop.locator("[aria-current=page]")).to_contain_text("Lena Vogel")
        shop.wait_for_load_state()  # until its scripts have run, Enter sends nothing
        box.fill("Could I have the invoice for ORD-86911?")
        box.press("Enter")
        expect(chat).to_contain_text("89.00")
        box.fill("Ich möchte die Lampe aus ORD-86911 zurückgeben")
        box.press("Enter")
        shop.get_by_role("button", name="Ja", exact=True).click()
        expect(account).to_contain_text("Return of 1 × Brass desk lamp")
        expect(account).to_contain_text("Lindenstraße 12")

        shop.get_by_role("link", name="Hana Sato").click()
        shop.get_by_role("button", name="Please pause my subscription").click()
        shop.get_by_role("button", name="Yes", exact=True).click()
        expect(account).to_contain_text("Resumes")
        shop.get_by_role("link", name="Priya Nair").click()
        shop.get_by_role("button", name="One of the mugs").click()
        shop.get_by_role("button", name="Yes", exact=True).click()
        expect(account).to_contain_text("Replacement of 1 × Stoneware mug")

        assert "already running" in refusal(data_dir)

    with demo(data_dir, stop_with=signal.SIGTERM) as (shop_link, _):
        shop.goto(shop_link)
        expect(chat).to_contain_text("$64.00")

        shop.get_by_role("link", name="Chat widget").click()
        shop.get_by_role("button", name="Chat with us").click()
        shop.get_by_role("textbox").fill("Where is my order ORD-88213? I am priya@example.com")
        shop.keyboard.press("Enter")
        expect(chat).to_contain_text("six-digit code")
        code = re.search(r"\d{6}", shop.locator("#inbox .text").first.inner_text())[0]
        shop.get_by_role("textbox").fill(code)
        shop.keyboard.press("Enter")
        expect(shop.get_by_text("Did this solve it?")).to_be_visible()
    refunds, replacement = [("pay_7Q2", 6400), ("pay_A802", 21200)], ("ORD-86540", None)
    assert refunded(data_dir, "cus_priya", "cus_marcus") == [*refunds, replacement]


def test_a_busy_port_is_reported_before_anything_is_set_up(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = refusal(tmp_path, f"--port={port}")
    assert said == f"Cannot listen on port {port} (address already in use): choose another with --port."
    assert {path.name for path in tmp_path.iterdir()} <= {"demo.lock"}


def test_a_broken_workspace_is_reported_with_file_and_line_and_nothing_is_touched(tmp_path):
    edited = shutil.copytree(folder.DEMO, tmp_path / "edited")
    (edited / "casework.toml").write_text('[business]\nname = "Fernhill\n')

    assert refusal(tmp_path / "data", f"--workspace={edited}").startswith(f"{edited}/casework.toml:2: ")
    assert {path.name for path in (tmp_path / "data").iterdir()} <= {"demo.lock"}


def test_the_shop_and_its_sign_in_link_do_not_exist_outside_the_demo(stage):
    from casework.demo import sample

    for path in ("shop/", f"sign-in/{sample.sign_in_secret()}"):
        assert httpx2.get(f"{stage.url}/demo/{path}", trust_env=False).status_code == 404
