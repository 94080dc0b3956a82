from tests.documents.papers import pdf
from tests.worlds import ANA, TWICE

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
