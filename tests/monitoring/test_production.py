"""`casework serve` and `casework worker` as an operator starts them, on this test process's database."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import httpx2
import jwt
import pytest
from django.conf import settings
from django.db.migrations.recorder import MigrationRecorder
from django.test import override_settings
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from casework.contracts.errors import CaseworkError
from casework.site import boot, production
from casework.workspace.models import Release
from tests.console.staff import web_server
from tests.widget.chats import SECRET
from tests.worlds import ANA, TWICE, duplicate, order, payment, refunds

THROUGH_THE_PROXY = {"Host": "help.example.com", "X-Forwarded-Proto": "https"}
PAID = datetime.now(UTC) - timedelta(days=1)  # the processes keep the real time
ORDERS, PAYMENTS = [order(placed=PAID)], [payment(f"pay_{n}", at=PAID) for n in (1, 2)]
STAGES = {
    "intake",
    "turn",
    "triage",
    "investigation",
    "read_payments",
    "validation",
    "write",
    "read_back",
    "reply",
}


def test_a_server_with_no_secret_does_not_invent_one(tmp_path, monkeypatch):
    monkeypatch.delenv("CASEWORK_SECRET")
    with pytest.raises(CaseworkError, match="CASEWORK_SECRET"), production.running(tmp_path, "web"):
        pass
    assert list(tmp_path.iterdir()) == []


def test_each_reason_not_to_start_is_named(open_desk):
    open_desk(duplicate())
    with override_settings(SECRET_KEY="short", ON_THIS_MACHINE=False, PUBLIC_URL="http://help.example.com"):
        faults = "\n".join(production.faults())
    for cause in (
        "SANDBOX_API_KEY is not set",
        "CASEWORK_URL must start with https",
        "Your CASEWORK_SECRET has",
    ):
        assert cause in faults


def test_a_database_that_a_later_version_has_upgraded_is_refused(stage):
    later = MigrationRecorder.Migration.objects.create(app="cases", name="9999_more")
    try:
        with (
            pytest.raises(CaseworkError, match="later version"),
            boot.on_database(os.environ["DATABASE_URL"], settings.SECRET_KEY, alone=True),
        ):
            pass
    finally:
        later.delete()


@contextmanager
def running(command, environment, tmp_path):
    arguments = [sys.executable, "-m", "casework", *command.split(), f"--data-dir={tmp_path}"]
    with subprocess.Popen(
        arguments, env=os.environ | environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGTERM)
    assert process.returncode == 0


def test_behind_https_a_refund_is_one_trace_and_nothing_of_the_demo_is_served(open_desk, tmp_path):
    desk, exports = open_desk(duplicate(now=datetime.now(UTC), orders=ORDERS, payments=PAYMENTS)), []
    Release.objects.exclude(tenant=desk.tenant).update(live=False)
    claims = {"sub": ANA, "aud": desk.tenant.slug, "exp": datetime.now(UTC) + timedelta(minutes=9)}
    signed_in = THROUGH_THE_PROXY | {"Authorization": f"Bearer {jwt.encode(claims, SECRET)}"}

    with web_server(lambda *export: exports.append(export) or (200, "")) as collector:
        environment = {
            "CASEWORK_URL": "https://help.example.com",
            "CASEWORK_DEMO": "1",
            "CASEWORK_CHAT_SECRET": SECRET,
            "OTEL_EXPORTER_OTLP_ENDPOINT": collector,
            "SANDBOX_URL": desk.stage.sandbox.url,
            "SANDBOX_STORE_URL": f"{desk.stage.sandbox.url}/store",
            "SANDBOX_API_KEY": desk.shop.api_key,
            "SANDBOX_WEBHOOK_SECRET": desk.shop.webhook_secret,
        }
        with (
            running("serve --port 0", environment, tmp_path) as web,
            running("worker", environment, tmp_path),
        ):
            url = re.search(r"http://[\d.:]+\d", web.stdout.readline())[0]
            assert httpx2.get(f"{url}/console/").headers["location"].startswith("https://")
            page = httpx2.get(f"{url}/accounts/login/", headers=THROUGH_THE_PROXY)
            assert "max-age" in page.headers["strict-transport-security"]
            assert "Secure" in page.headers["set-cookie"]
            assert httpx2.get(f"{url}/demo/", headers=THROUGH_THE_PROXY).status_code == 404

            with httpx2.Client(
                base_url=f"{url}/chat/{desk.tenant.slug}/", headers=signed_in, timeout=60
            ) as chat:
                chat.post("say", data={"id": str(uuid4()), "text": TWICE}).raise_for_status()
                for _ in range(40):
                    standing = chat.get("lines").json()
                    if standing["lines"][-1]["author"] == "agent":
                        break
                    chat.get(
                        "lines", params={"after": standing["lines"][-1]["id"], "seen": standing["stamp"]}
                    )
    assert refunds(desk) == [("pay_2", 4900)]

    batches = [ExportTraceServiceRequest.FromString(body) for path, body in exports if path == "/v1/traces"]
    spans = [
        s for batch in batches for r in batch.resource_spans for scope in r.scope_spans for s in scope.spans
    ]
    (trace_id,) = {span.trace_id for span in spans if span.name == "intake"}
    assert {span.name for span in spans if span.trace_id == trace_id} >= STAGES
    everything = b"".join(body for _, body in exports)
    assert b"casework.unknown_outcomes" in everything
    assert not re.search(rb"Ana Reyes|ana@|billed me", everything)
