from dataclasses import replace
from datetime import timedelta

import pytest

from casework.cases.models import Attachment
from casework.channels import attachments
from tests.documents.papers import pdf
from tests.worlds import ANA, BEN, TWICE

FORM = {"text": TWICE, "customer_id": ANA, "assurance": "authenticated_session"}


def test_a_posted_file_is_stored_once_and_stands_beside_the_ledger_in_the_packet(desk, client, monkeypatch):
    monkeypatch.setattr("casework.documents.reading.SECONDS", 120)
    api, once = client(), {"Idempotency-Key": "one"}
    statement = pdf("KETTLE $900.00\nKETTLE $9.00") + b" " * 3_000_000

    def post(content):
        return api.post("/uploads", data=FORM, files={"files": ("march.pdf", content)}, headers=once)

    first, again, other = post(statement), post(statement), post(pdf("Another"))
    desk.work()
    (shown,) = api.get(f"/cases/{desk.cases[0].id}/packet").json()["attachments"]

    assert (first.status_code, again.json(), other.status_code) == (200, first.json(), 409)
    assert api.get(f"/attachments/{shown['file']['id']}").content == statement
    assert [(check["claim"], check["verdict"]) for check in shown["checks"]] == [
        ("900.00", "matches"),
        ("9.00", "no such payment"),
    ]


def test_an_upload_needs_its_scope_and_a_file_that_is_accepted(desk, client):
    weak = client("post:unverified")
    refused = weak.post("/uploads", data=FORM, files={"files": ("a.pdf", pdf("A"))})
    script = weak.post("/uploads", files={"files": ("a.png", b"<script>")})
    alone = weak.post("/uploads", files={"files": ("a.pdf", pdf("A"))})

    assert (refused.status_code, script.status_code, alone.status_code) == (403, 422, 200)
    assert script.json()["detail"] == "a.png is not an image or a PDF."


SMALL, LARGE = pdf("A"), pdf("A") + b" " * 1_500_000


@pytest.fixture
def upload(client, monkeypatch):
    """One sender may send 3 MB a day, and all visitors together 5."""
    monkeypatch.setattr("casework.documents.reading.SECONDS_AT_MOST", 0)
    monkeypatch.setattr(attachments, "DAILY", replace(attachments.DAILY, most=3 * 2**20))
    monkeypatch.setattr(attachments, "VISITORS_DAILY", replace(attachments.VISITORS_DAILY, most=5 * 2**20))
    api = client()

    def post(content=SMALL, key="", **form):
        headers = {"Idempotency-Key": key} if key else {}
        return api.post("/uploads", data=form, files={"files": ("a.pdf", content)}, headers=headers)

    return post


def test_a_customer_may_send_only_so_much_a_day_over_all_their_conversations(desk, client, upload):
    first, second, third = (upload(LARGE, key, **FORM) for key in "abc")

    assert [answer.status_code for answer in (first, second, third)] == [200, 200, 429]
    assert "100 MB a day" in third.json()["detail"]
    assert third.headers["Retry-After"] == "86400"
    assert Attachment.of(desk.tenant.id).count() == 2
    assert upload(LARGE, "a", **FORM).json() == first.json()
    assert client().post("/messages", json=FORM).status_code == 200
    assert upload(**FORM | {"customer_id": BEN}).status_code == 200

    desk.clock.now += timedelta(days=1)
    assert upload(LARGE, "c", **FORM).status_code == 200


def test_small_files_count_too_and_a_new_conversation_is_no_way_round(upload):
    same = {"conversation_id": upload().json()["conversation_id"]}
    assert [upload(**same).status_code for _ in range(3)] == [200, 200, 429]
    assert [upload().status_code for _ in range(3)] == [200, 200, 429]
    assert upload(**FORM).status_code == 200


def test_a_repeat_or_a_call_that_is_refused_uses_up_nothing(upload):
    same = {"conversation_id": upload(key="a", **FORM).json()["conversation_id"]}
    for _ in range(2):
        assert upload(key="a", **FORM).status_code == 200
        assert upload(**same).status_code == 409
        assert upload(**FORM | {"text": "a" * 20_001}).status_code == 422
    assert [upload(**FORM).status_code for _ in range(3)] == [200, 200, 429]
