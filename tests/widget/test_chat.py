import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from importlib.resources import files
from uuid import uuid4

import pytest
from django.conf import settings
from django.test import override_settings
from procrastinate.contrib.django.models import ProcrastinateJob

from casework.api.serving import THREADS
from casework.audit import log
from casework.cases.models import Attachment, Contact, Message
from casework.channels import attachments
from casework.channels.widget import transcript, views
from casework.channels.widget.models import Visitor
from casework.contracts.errors import BadFile
from casework.handoff import desk as staff_desk
from casework.handoff.models import Notice
from tests.widget.chats import PNG, Chat, address, code, http, signed, unlocking_code
from tests.worlds import ANA, BEN, TWICE, duplicate, edited, refunds

QUESTION = "How long does delivery take?"
SOURCE = (files("casework.channels.widget") / "client/labels.js").read_text(encoding="utf-8")
LABELS = {
    language: {name: json.loads(text) for name, text in re.findall(r'(\w+): ("[^"]*")', block)}
    for language, block in re.findall(r"^  (\w\w): \{(.*?)^  \}", SOURCE, re.S | re.M)
}


@pytest.fixture
def desk(open_desk):
    desk = open_desk(duplicate())
    yield desk
    desk.work()  # or the next test would find these turns waiting


def stepped_up(desk):
    return Chat(desk).say(TWICE, "ana@example.com").say(code(desk))


def test_the_script_is_under_30_kb_compressed(desk):
    response = http.get(f"{address(desk)}/widget.js")
    assert response.headers["content-encoding"] == "gzip"
    assert 5_000 < response.num_bytes_downloaded < 30_000


def test_a_signed_in_customer_sees_progress_and_then_only_what_is_new(desk):
    ana = Chat(desk, ANA)
    ana.post(TWICE)
    before = ana.read()
    desk.work()
    after = ana.read(after=before["lines"][0]["id"])
    assert (before["progress"], after["progress"]) == ("looking", "")
    assert [line["author"] for line in after["lines"]] == ["agent"]
    assert refunds(desk) == [("pay_2", 4900)]
    assert Chat(desk, BEN).texts == []


def test_only_a_short_lived_token_signed_for_this_business_is_taken(desk, monkeypatch):
    bad = [
        signed(desk, ANA, secret="another secret, which is just as long as it must be"),
        signed(desk, ANA, secret=None, algorithm="none"),
        signed(desk, ANA, algorithm="HS512"),
        signed(desk, ANA, seconds=-60),
        signed(desk, ANA, seconds=2 * 3600),
        signed(desk, ANA, exp=None),
        signed(desk, ANA, exp="never"),
        signed(desk, ANA, exp=float("nan")),
        signed(desk, ANA, nbf=desk.clock.now.timestamp() + 300),
        signed(desk, ANA, aud="another-shop"),
        signed(desk, ANA, aud=None),
        signed(desk, ""),
        signed(desk, "cus\0"),
        "visitor_guess",
        "nonsense",
    ]
    assert [Chat(desk, token=token).status for token in bad] == [401] * len(bad)
    assert Chat(desk, ANA).status == 200
    monkeypatch.delenv("CASEWORK_CHAT_SECRET")
    assert "CASEWORK_CHAT_SECRET" in Chat(desk, ANA).call("GET", "lines").json()["detail"]


def test_only_listed_origins_may_use_the_chat(open_desk, demo_workspace):
    listed = edited(
        demo_workspace, "casework.toml", "", '[chat]\norigins = ["HTTPS://Shop.Example.com:443/"]'
    )
    desk = open_desk(duplicate(), listed)

    def visit(origin):
        response = http.post(f"{address(desk)}/visit", headers={"Origin": origin})
        return response.status_code, response.headers.get("access-control-allow-origin")

    assert visit("https://shop.example.com") == (201, "https://shop.example.com")
    for other in ("http://shop.example.com", "https://shop.example.com.example.org", "null"):
        assert visit(other) == (403, None)


@pytest.mark.parametrize(
    "line", ['origins = ["*"]', 'origins = ["https://a.example/shop"]', 'colour = "red;}"']
)
def test_a_bad_chat_setting_is_refused_with_its_place(demo_workspace, line):
    with pytest.raises(BadFile, match=rf"casework.toml:\d+: chat.{line.split()[0]}"):
        edited(demo_workspace, "casework.toml", "", f"[chat]\n{line}")


def test_a_message_sent_again_is_stored_once_and_its_id_is_nobody_elses(desk):
    ana, id = Chat(desk, ANA), str(uuid4())
    assert [ana.post("Hello", id).status_code for _ in range(2)] == [204, 204]
    assert Chat(desk, BEN).post("Hi", id).status_code == 422
    assert [message.text for message in Message.of(desk.tenant.id)] == ["Hello"]


def test_after_a_step_up_a_visitor_sees_that_chat_alone_and_not_for_long(desk):
    Chat(desk, ANA).say(QUESTION)
    visitor, bystander = stepped_up(desk), Chat(desk).say("Hello")
    assert refunds(desk) == [("pay_2", 4900)]
    assert visitor.texts[0] == TWICE
    assert QUESTION not in visitor.texts
    assert not Visitor.objects.filter(token=visitor.token).exists()
    desk.clock.now += timedelta(minutes=31)
    assert (visitor.status, bystander.status) == (401, 200)
    assert {QUESTION, TWICE} <= set(Chat(desk, ANA).texts)


@override_settings(MAIL_IS_SET_UP=True)
def test_a_locked_chat_comes_back_with_a_new_code_and_with_nothing_less(desk):
    visitor, stranger = stepped_up(desk).say("I want a person"), Chat(desk).say("Hello")
    desk.clock.now += timedelta(hours=3)
    staff_desk.reply(desk.cases[0].id, "Here is your answer.", actor=desk.staff("agent").actor)
    desk.work()
    assert visitor.call("GET", "lines").json()["locked"]

    def unlock(chat=visitor, **form):
        return chat.call("POST", "unlock", data=form).status_code

    assert (unlock(code=code(desk)), unlock(stranger), unlock()) == (422, 422, 204)
    first = unlocking_code(desk)
    tries = [unlock(stranger, code=first), *(unlock(code=typed) for typed in ("", "1", "2", first))]
    assert (tries, visitor.status) == ([422] * 5, 401)

    desk.clock.now += timedelta(minutes=1)
    assert (unlock(), unlock(code=f" {unlocking_code(desk)}")) == (204, 204)
    assert (visitor.texts[0], visitor.texts[-1]) == (TWICE, "Here is your answer.")
    desk.clock.now += timedelta(minutes=31)
    assert (visitor.status, unlock(code=unlocking_code(desk))) == (401, 422)
    assert [unlock() for _ in range(4)] == [204, 204, 204, 422]
    visitor.call("POST", "leave")
    assert unlock() == 401


def test_writing_keeps_a_stepped_up_chat_open_for_two_hours_at_most(desk):
    visitor, statuses = stepped_up(desk), []
    for _ in range(5):
        desk.clock.now += timedelta(minutes=25)
        statuses.append(visitor.post("Thanks").status_code)
    assert statuses == [204, 204, 204, 204, 401]


def test_a_visitors_token_ends_when_they_leave_or_the_customer_writes_from_elsewhere(desk):
    leaving = Chat(desk)
    leaving.call("POST", "leave")
    visitor = stepped_up(desk)
    Chat(desk, ANA).post("Something private")
    assert (leaving.status, visitor.status) == (401, 401)


def test_a_file_is_kept_for_its_sender_alone_and_must_be_an_image_or_a_pdf(desk):
    ana = Chat(desk, ANA)
    refused = ana.post("Look", files=[("good.png", PNG), ("photo.png", b"<script>alert(1)</script>")])
    assert refused.json() == {"detail": "photo.png is not an image or a PDF.", "files": [1]}
    ana.post("", files=[("crack.png", PNG)])
    desk.work()
    (file,) = ana.read()["lines"][0]["files"]
    assert Attachment.of(desk.tenant.id).count() == 1
    assert ana.call("GET", f"files/{file['id']}").content == PNG
    for other in (Chat(desk, BEN), Chat(desk)):
        assert other.call("GET", f"files/{file['id']}").status_code == 404


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(desk):
    host, port = desk.stage.url.removeprefix("http://").split(":")
    with socket.create_connection((host, int(port)), timeout=20) as wire:
        wire.sendall(
            f"POST /chat/x/say HTTP/1.1\r\nHost: {host}\r\nContent-Length: 90000000\r\n\r\n".encode()
        )
        assert b" 413 " in wire.recv(100)


def test_empty_overlong_and_malformed_messages_say_what_is_wrong(desk):
    ana = Chat(desk, ANA)
    assert "empty" in ana.post(" ").json()["detail"]
    assert "20,000" in ana.post("x" * 20_001).json()["detail"]
    assert ana.post("Hello", id="1").json()["detail"].startswith("id:")
    assert ana.texts == []


def test_yes_confirms_the_case_and_the_rating_is_logged_once(desk):
    ana = Chat(desk, ANA).say(QUESTION)
    (case,) = desk.cases
    assert ana.read()["ask_about"] == str(case.id)
    assert Chat(desk, BEN).rate(case, "solved", False).status_code == 404
    for what, value in [("solved", True), ("solved", False), ("score", 9), ("score", 4), ("score", 1)]:
        ana.rate(case, what, value)
    assert (desk.cases[0].state, ana.read()["ask_about"]) == ("CLOSED", None)
    assert list(case.ratings.values_list("solved", "score")) == [(True, 4)]
    assert [event.data for event in log.events(desk.tenant.id, case.id) if event.kind == "case.rated"] == [
        {"solved": True, "score": None},
        {"solved": True, "score": 4},
    ]


def test_no_reopens_the_case_and_asks_what_is_still_wrong(desk):
    ana = Chat(desk, ANA).say(QUESTION)
    ana.rate(desk.cases[0], "solved", False)
    desk.work()
    assert [(case.state, case.reopen_count) for case in desk.cases] == [("WAITING_FOR_CUSTOMER", 1)]
    assert [line["author"] for line in ana.read()["lines"]] == ["customer", "agent", "agent"]


def test_no_to_a_persons_answer_goes_back_to_a_person(desk):
    ana, actor = Chat(desk, ANA).say(LABELS["en"]["askPerson"]), desk.staff("agent").actor
    staff_desk.reply(desk.cases[0].id, "All sorted.", actor=actor)
    staff_desk.resolve(desk.cases[0].id, actor=actor)
    desk.work()
    assert ana.read()["ask_about"]
    ana.rate(desk.cases[0], "solved", False)
    assert ana.read()["with_person"]


def test_a_reply_is_also_mailed_unless_the_open_chat_has_shown_it(desk, monkeypatch):
    monkeypatch.setattr(settings, "MAIL_IS_SET_UP", True)
    ana, copies = Chat(desk, ANA).say(TWICE), Notice.of(desk.tenant.id).exclude(copy_of=None)
    ana.read(in_view=False)
    assert copies.count() == 1
    ana.read(in_view=True, after=ana.read()["lines"][-1]["id"])
    assert copies.count() == 0


def test_each_language_has_every_label_and_its_button_reaches_a_person(desk):
    assert list(LABELS) == ["en", "es", "de", "fr", "pt", "it", "nl"]
    for language, labels in LABELS.items():
        assert labels.keys() == LABELS["en"].keys()
        assert Chat(desk).say(labels["askPerson"]).read()["with_person"]
        assert desk.cases[-1].language == language


def test_a_fast_writer_is_told_how_long_to_wait(desk):
    ana = Chat(desk, ANA)
    views.MESSAGES.spend(desk.tenant.id, f"customer {ANA}", views.MESSAGES.most - 1)
    last, refused = ana.post("One"), ana.post("Two")
    assert (last.status_code, refused.status_code, refused.headers["retry-after"]) == (204, 429, "60")
    desk.clock.now += timedelta(seconds=60)
    assert ana.post("Two").status_code == 204


def test_a_small_file_takes_a_megabyte_of_the_days_limit(desk):
    ana = Chat(desk, ANA)
    attachments.DAILY.spend(desk.tenant.id, f"customer {ANA}", 99 * 2**20)
    assert [ana.post("", files=[("crack.png", PNG)]).status_code for _ in "12"] == [204, 429]


def test_a_flood_of_visitors_neither_shuts_out_nor_delays_a_signed_in_customer(desk):
    visitor = Chat(desk)
    visitor.post("Hello")
    for limit in (views.VISITORS_MESSAGES, views.NEW_CHATS):
        limit.spend(desk.tenant.id, amount=limit.most - 1)
    assert visitor.post("Hello again").status_code == 429
    assert http.post(f"{address(desk)}/visit").status_code == 429
    assert Chat(desk, ANA).post(QUESTION).status_code == 204
    contacts = {str(contact.id): contact.customer_id for contact in Contact.of(desk.tenant.id)}
    waiting = ProcrastinateJob.objects.filter(lock__in=contacts).order_by("-priority", "id")
    assert [contacts[job.lock] for job in waiting] == [ANA, ""]


def test_chats_that_wait_for_news_hold_no_thread_and_only_the_right_ones_are_woken(desk, monkeypatch):
    monkeypatch.setattr(transcript, "BUSY_SECONDS", 25)
    ana, ben = Chat(desk, ANA), Chat(desk, BEN).say("Hello")
    ana.post(TWICE)

    def wait(chat):
        now = chat.read()
        return lambda: chat.read(after=now["lines"][-1]["id"], seen=now["stamp"]) != now | {"lines": []}

    with ThreadPoolExecutor(THREADS + 5) as browsers:
        idle, anas = wait(ben), browsers.submit(wait(ana))
        bens = [browsers.submit(idle) for _ in range(THREADS + 4)]
        assert ana.status == 200
        desk.work()
        assert anas.result()
        assert not any(tab.done() for tab in bens)
        ben.say("I want to talk to a person")
        assert all(tab.result() for tab in bens)
