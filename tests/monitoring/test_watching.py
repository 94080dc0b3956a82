import json
import logging
import threading
from datetime import timedelta

import httpx2
import pytest
from prometheus_client.parser import text_string_to_metric_families

from casework.channels import intake
from casework.contracts.errors import CaseworkError
from casework.monitoring import outages, probes
from casework.telemetry import vitals
from casework.telemetry.logs import JsonLines
from tests.worlds import ANA, TWICE, duplicate


@pytest.fixture
def gauges(stage, monkeypatch):
    monkeypatch.setenv("CASEWORK_METRICS_TOKEN", "let me in")

    def read(desk):
        text = httpx2.get(f"{stage.url}/metrics", headers={"Authorization": "Bearer let me in"}).text
        samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
        own = (s for s in samples if s.labels.get("tenant", desk.tenant.slug) == desk.tenant.slug)
        return {sample.name.removeprefix("casework_"): sample.value for sample in own}

    return read


def test_probes_answer_by_any_address_and_metrics_only_with_the_token(stage, monkeypatch):
    def status(path, token=""):
        headers = {"Host": "pod-7", "Authorization": f"Bearer {token}".strip()}
        return httpx2.get(stage.url + path, headers=headers).status_code

    assert [status("/healthz"), status("/readyz"), status("/metrics"), status("/console/")] == [
        200,
        200,
        401,
        400,
    ]
    monkeypatch.setenv("CASEWORK_METRICS_TOKEN", "right")
    assert [status("/metrics", "wrong"), status("/metrics", "right")] == [401, 200]


def test_a_database_that_hangs_is_not_ready(stage, monkeypatch):
    thawed = threading.Event()
    with monkeypatch.context() as frozen:
        frozen.setattr(probes, "READY_WITHIN_SECONDS", 0.05)
        frozen.setattr(probes, "_ask_database", lambda: thawed.wait(30))
        assert httpx2.get(f"{stage.url}/readyz").status_code == 503
        thawed.set()
    assert httpx2.get(f"{stage.url}/readyz").status_code == 200


def test_the_gauges_follow_a_refund_from_the_queue_to_an_unknown_outcome(open_desk, gauges):
    desk = open_desk(duplicate(21200))
    desk.work()
    intake.receive(desk.conversation(ANA), TWICE)
    queued = gauges(desk)
    assert (queued["queued_turns"], queued["queue_age_seconds"] > 0) == (1, True)

    desk.work()
    waiting = gauges(desk)
    assert (waiting["queue_age_seconds"], waiting["waiting_approvals"], waiting["unknown_outcomes"]) == (
        0,
        1,
        0,
    )

    desk.shop.inject("refund", "stored_500")
    desk.decide("tier2")
    assert (gauges(desk)["waiting_approvals"], gauges(desk)["unknown_outcomes"]) == (0, 1)


def test_admins_hear_once_of_a_connection_that_stays_dead_and_once_that_it_is_back(
    open_desk, gauges, mailbox
):
    desk = open_desk(duplicate())
    admin, agent = desk.staff("admin"), desk.staff("agent")

    def after(minutes):
        for _ in range(minutes):
            desk.wait(timedelta(minutes=1))
            outages.follow()
        return [text.strip() for text in mailbox.to(admin.email)]

    desk.shop.inject("read_payments", "down", None)
    desk.say(ANA, TWICE)
    assert after(3) == []
    assert gauges(desk)["open_breakers"] == 1
    (news,) = after(12)
    assert news.startswith("read_payments has failed since 2027-03-09 10:0")
    assert "status 503" in news

    desk.shop.clear_faults()
    assert [text.partition(".")[0] for text in after(6)[1:]] == ["read_payments answers again"]
    assert (gauges(desk)["open_breakers"], mailbox.to(agent.email)) == (0, [])


def test_an_outage_of_something_that_is_no_longer_used_ends(open_desk, gauges):
    desk = open_desk(duplicate())
    vitals.failed(desk.tenant.id, "mailbox", "the password was refused")
    for hours, outstanding in ((23, 1), (2, 0)):
        desk.clock.now += timedelta(hours=hours)
        outages.follow()
        assert gauges(desk)["outages"] == outstanding


def test_a_librarys_warning_is_logged_without_the_value_that_it_quotes():
    warning = "main.py:9: UserWarning: Pydantic serializer warnings:\n  [input_value='Ana Reyes']"
    line = JsonLines().format(logging.LogRecord("py.warnings", logging.WARNING, "", 0, warning, (), None))
    assert json.loads(line)["message"] == "main.py:9: UserWarning: Pydantic serializer warnings:"


def test_a_log_line_names_a_fault_and_its_place_but_quotes_nothing_of_a_customer():
    try:
        try:
            int("Ana Reyes, 12 Elm Street")
        except ValueError as error:
            raise CaseworkError("The server refused <ana@example.com>") from error
    except CaseworkError as error:
        raised = (type(error), error, error.__traceback__)
    record = logging.LogRecord(
        "casework", logging.ERROR, "", 0, "Not sent to %s", ("ana@example.com",), raised
    )

    text = JsonLines().format(record)
    ours, cause = json.loads(text)["errors"]
    assert (ours["message"], cause["type"]) == ("The server refused <[address]>", "builtins.ValueError")
    assert __file__ in cause["stack"][0]
    assert "Ana" not in text
    assert "ana@" not in text
