"""The example in docs/extending.md, on top of the demo's workspace, against a credit system on loopback."""

import json
import re
import shutil
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from django.db import connection, transaction

from casework.audit import log
from casework.contracts.errors import BadFile, CaseworkError
from casework.operations import switching
from casework.trials.publishing import publish
from casework.workspace import folder, releases
from casework.workspace.models import Release
from tests.worlds import ANA, NOW, PAID, edited, order, world

EXAMPLE = Path(__file__).parents[2] / "examples/store-credit"
CODE = "extensions/credit.py"
ASK = "Could I have store credit, since the delivery was late?"


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    path = shutil.copytree(folder.DEMO, tmp_path_factory.mktemp("credit") / "shop")
    shutil.copytree(EXAMPLE, path, dirs_exist_ok=True)
    with (path / "casework.toml").open("a") as settings:
        settings.write('\n[connections.apis.credit]\nurl_env = "CREDIT_URL"\napi_key_env = "CREDIT_KEY"\n')
    # Its own examples mean training anew, and English alone is quick to learn.
    files = folder.load(path).files
    return folder.parse(
        {name: files[name] for name in files if not re.match("builtin/intents/(?!en/)", name)}
    )


class Credits(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, self.server.given)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.given.append(body | {"id": "cr_1", "key": self.headers["Idempotency-Key"]})
        self.answer(self.server.status, {})

    def answer(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def credits(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Credits) as server:
        server.given, server.status = [], 200
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("SCENARIO_CREDIT_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("SCENARIO_CREDIT_KEY", "key")
        yield server
        server.shutdown()


def late(shipping=700):
    shipment = {"status": "delivered", "expected": PAID, "delivered": NOW}
    return world(orders=[order(status="delivered", shipping=shipping, shipments=[shipment])])


def amounts(credits):
    return [credit["amount"] for credit in credits.given]


@pytest.mark.parametrize("status", [200, 500])
def test_credit_is_given_once_read_back_and_logged(open_desk, workspace, credits, status):
    credits.status = status
    desk = open_desk(late(), workspace)
    desk.say(ANA, ASK)
    assert (amounts(credits), desk.cases[0].state, "$7.00" in desk.replies[0]) == ([700], "RESOLVED", True)
    events = log.events(desk.tenant.id, desk.cases[0].id)
    assert [e.data["rule"] for e in events if e.kind == "decision.made"] == ["POL-CRE-001@v1#s1"]
    desk.say(ANA, ASK)
    assert amounts(credits) == [700]


def test_it_gets_approvals_and_a_switch_with_no_more_code(open_desk, workspace, credits):
    desk = open_desk(late(1500), workspace)
    desk.say(ANA, ASK)
    switching.stop("give_credit", actor=desk.actor)
    desk.decide("lead")
    assert amounts(credits) == []
    switching.start("give_credit", actor=desk.actor)
    desk.work()
    assert amounts(credits) == [1500]


def test_a_waiting_call_is_blocked_once_its_tool_has_changed(open_desk, workspace, credits):
    desk = open_desk(late(1500), workspace)
    desk.say(ANA, ASK)
    publish(edited(workspace, CODE, "version=1", "version=2"), actor=desk.actor)
    desk.decide("lead")
    assert (amounts(credits), desk.handoffs[-1]) == ([], "state_changed_since_approval")


def test_a_scenario_never_uses_the_live_credentials(open_desk, workspace, credits, monkeypatch):
    monkeypatch.setenv("CREDIT_URL", f"http://127.0.0.1:{credits.server_port}")
    monkeypatch.delenv("SCENARIO_CREDIT_URL")
    desk = open_desk(late(), workspace)
    desk.say(ANA, ASK)
    desk.wait(timedelta(minutes=20))
    assert (amounts(credits), desk.handoffs) == ([], ["system_unavailable"])


def test_one_tenants_tool_is_not_anothers(open_desk, workspace):
    open_desk(late(), workspace)
    with pytest.raises(CaseworkError, match="No tool or intent"):
        switching.stop("give_credit", actor=open_desk(late()).actor)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("def look_up(", "def look_upp(", 15, "does not load without look_up"),
        ("class CreditFacts(sdk.Facts):", "class CreditFacts(sdk.Facts)", 11, "SyntaxError"),
        ("(sdk.Facts):\n    amount: sdk.Money", "(sdk.Facts):\n    amount: float", 11, "rules see no other"),
        ('name="give_credit"', 'name="refund_payment"', 1, "already a tool named"),
    ],
)
def test_a_broken_extension_is_named_with_its_line(workspace, old, new, line, cause):
    with pytest.raises(BadFile, match=f"{CODE}:{line}: .*{cause}"):
        edited(workspace, CODE, old, new)


def test_an_installed_package_can_declare_them_instead(workspace, tmp_path, monkeypatch):
    shutil.copy(EXAMPLE / CODE, tmp_path / "acme_credit.py")
    monkeypatch.syspath_prepend(tmp_path)
    files = {name: text for name, text in workspace.files.items() if name != CODE}
    files["casework.toml"] = 'extensions = ["acme_credit"]\n' + files["casework.toml"]
    assert "give_credit" in folder.parse(files).catalogue.tools


def test_code_slipped_into_a_stored_release_is_never_run(open_desk):
    stored = Release.of(open_desk(world()).tenant.id)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
        stored.update(digest="forged", files=stored.get().files | {CODE: "raise SystemExit"}, live=False)
    with pytest.raises(CaseworkError, match="altered in the database"):
        releases.workspace(stored.get())
