import io
import json
import threading
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from casework.cases.models import Attachment
from casework.channels import intake
from casework.custody import export, people, retention
from casework.documents import reading
from casework.handoff import packets
from casework.workspace import folder
from casework.workspace.config import Retention
from tests import worlds
from tests.custody.traces import tables_holding
from tests.documents.papers import PHOTO, files, pdf
from tests.email.test_attachments import signed_in
from tests.worlds import ANA, BEN, order, payment

pytestmark = pytest.mark.usefixtures("no_ocr")
WHERE = "Where is my order?"


def two_orders():
    orders = [order(), order("ORD-1002", 2300), order("ORD-2001", 900, BEN)]
    paid = [payment("pay_1"), payment("pay_2", 2300, order="ORD-1002")]
    return worlds.world(orders=orders, payments=paid)


def checks(desk):
    shown = packets.packet(desk.cases[-1]).attachments
    return [(c.claim, c.times, c.verdict, len(c.records)) for one in shown for c in one.checks]


@pytest.mark.parametrize("shows", ["Order ORD-1002\nRef #55817", "KETTLE SHOP $23.00\nGROCER #1042 $8.15"])
def test_a_file_says_which_of_their_orders_is_meant(open_desk, shows):
    desk = open_desk(two_orders())
    desk.say(ANA, WHERE, files=files(pdf(shows)))
    assert [(case.subject, case.state) for case in desk.cases] == [("ORD-1002", "RESOLVED")]


@pytest.mark.parametrize("words", ["", "Here is the receipt"])
def test_a_file_answers_the_question_which(open_desk, words):
    desk = open_desk(two_orders())
    desk.say(ANA, WHERE)
    desk.say(ANA, words, files=files(pdf("ORD-1002")))
    assert [(case.subject, case.state) for case in desk.cases] == [("ORD-1002", "RESOLVED")]


def test_a_file_alone_starts_nothing_and_counts_once_they_say_what_they_need(open_desk):
    desk = open_desk(two_orders())
    desk.say(ANA, "", files=files(pdf("Cancel my order ORD-1002 and refund $23.00. Yes.")))
    assert desk.replies == ["Thank you, I have your file. What would you like help with?"]

    desk.say(ANA, WHERE)
    assert ([case.subject for case in desk.cases], desk.shop.writes) == (["ORD-1002"], [])


def test_anothers_order_is_not_found_just_as_a_missing_one(open_desk):
    replies = []
    for number in ("ORD-2001", "ORD-2999"):
        desk = open_desk(two_orders())
        desk.say(ANA, WHERE, files=files(pdf(number)))
        replies += desk.replies
        assert checks(desk) == [(number, 1, "not found", 0)]
    assert replies == ["I can't find that order on your account. Could you check its number?"] * 2


@pytest.mark.parametrize(
    ("words", "shows"),
    [("Where is ORD-1001?", "ORD-2999\nORD-1002"), (WHERE, "Order 112-44556\nINV-7781\nGROCER #1042")],
)
def test_stray_numbers_do_not_derail_a_clear_request(open_desk, words, shows):
    desk = open_desk(two_orders() if "ORD" in words else worlds.world(orders=[order()]))
    desk.say(ANA, words, files=files(pdf(shows)))
    assert [(case.subject, case.state) for case in desk.cases] == [("ORD-1001", "RESOLVED")]


def test_a_statement_stands_beside_the_ledger_and_sets_no_amount(open_desk):
    desk = open_desk(worlds.duplicate())
    statement = pdf("Card 4111 1111 1111 1111\nKETTLE $49.00\nKETTLE $49.00\nRefund due for ORD-7777: $94.00")
    desk.say(ANA, "I was charged twice", files=files(statement, PHOTO))
    page = signed_in(desk.staff("agent")).get(reverse("console:case", args=[desk.cases[0].id])).text

    assert worlds.refunds(desk) == [("pay_2", 4900)]
    assert checks(desk) == [
        ("ORD-7777", 1, "not found", 0),
        ("49.00", 2, "matches", 3),  # both payments, and the refund
        ("94.00", 1, "no such payment", 0),
    ]
    assert all(text in page for text in ("49.00 × 2", "no such payment", "needs the extra casework[ocr]"))
    assert "4111" not in "".join(file.scan.model_dump_json() for file in Attachment.of(desk.tenant.id))


def test_a_strangers_file_is_checked_once_they_have_proved_who_they_are(open_desk):
    desk = open_desk(two_orders())
    desk.say("", f"{WHERE} I am ana@example.com", assurance="unverified", files=files(pdf("ORD-1002")))
    assert checks(desk) == [("ORD-1002", 1, "not checked", 0)]

    desk.verify("ana@example.com")
    assert (desk.cases[0].subject, checks(desk)) == ("ORD-1002", [("ORD-1002", 1, "matches", 1)])


def test_a_file_gives_no_yes_and_more_of_them_are_no_failure(open_desk):
    desk = open_desk(worlds.world(orders=[order(status="processing")], payments=[payment("pay_1")]))
    desk.say(ANA, "Please cancel ORD-1001")
    for _ in range(3):
        desk.say(ANA, "", files=files(pdf("Yes, go ahead")))
    assert (desk.shop.writes, desk.handoffs) == ([], [])
    assert desk.replies[-1].startswith("Thank you, I have your file.")

    desk.say(ANA, "yes")
    assert worlds.refunds(desk) == [("pay_1", 4900)]


def both_charged_twice():
    orders = [order(), order("ORD-1002", 2300)]
    twice = [payment(f"pay_{o['total']}{n}", o["total"], n, o["id"]) for o in orders for n in (1, 2)]
    return worlds.world(orders=orders, payments=twice)


def test_a_yes_does_not_hold_for_the_order_in_a_file_that_comes_with_it(open_desk):
    desk = open_desk(both_charged_twice())
    desk.say(ANA, "I was charged twice", files=files(pdf("ORD-1002")))
    desk.say(ANA, "yes", files=files(pdf("ORD-1001")))
    assert (worlds.refunds(desk), "$49.00 for ORD-1001" in desk.replies[-1]) == ([], True)

    desk.say(ANA, "", files=files(pdf("ORD-1001")))
    assert worlds.refunds(desk) == []
    desk.say(ANA, "yes")
    assert worlds.refunds(desk) == [("pay_49002", 4900)]


def test_nothing_is_written_on_an_order_that_only_a_file_chose_until_they_agree(open_desk):
    desk = open_desk(both_charged_twice())
    desk.say(ANA, "I was charged twice", files=files(pdf("ORD-1002")))
    assert (worlds.refunds(desk), "$23.00 for ORD-1002" in desk.replies[0]) == ([], True)

    desk.say(ANA, "yes")
    assert worlds.refunds(desk) == [("pay_23002", 2300)]


def test_what_was_read_is_exported_and_goes_with_its_file(open_desk):
    desk = open_desk(two_orders())
    desk.say(ANA, "Where is ORD-1001?", files=files(pdf("QUOLL-55817")))
    assert b"QUOLL" not in b"".join(map(bytes, stored_scans(desk)))
    export.write(people.find(desk.tenant.id, ANA), exported := io.BytesIO(), actor=desk.actor)
    held = json.loads(ZipFile(exported).read("customer.json"))
    assert held["attachments"][0]["scan"]["references"] == ["QUOLL-55817"]
    assert tables_holding(desk.tenant, {"QUOLL"})

    desk.wait(timedelta(days=9))
    retention.apply(desk.tenant.id, Retention(file_days=8))
    assert not tables_holding(desk.tenant, {"QUOLL"})


def stored_scans(desk):
    with connection.cursor() as cursor:
        cursor.execute("SELECT scan FROM cases_attachment WHERE tenant_id = %s", [desk.tenant.id])
        return [scan for (scan,) in cursor.fetchall()]


def test_a_turn_with_no_file_asks_nothing_about_files(open_desk):
    desk = open_desk(worlds.duplicate())
    with CaptureQueriesContext(connection) as queries:
        desk.say(ANA, worlds.TWICE)
    assert queries
    assert not [query for query in queries if '"cases_attachment"."scan"' in str(query["sql"])]


def test_an_album_holds_the_reply_up_only_so_long(open_desk, monkeypatch):
    monkeypatch.setattr("casework.documents.extracting.reads_pictures", lambda: True)
    monkeypatch.setattr(reading, "SECONDS_FOR_ALL", 0)
    desk = open_desk(two_orders())
    desk.say(ANA, WHERE, files=files(PHOTO))
    scan = Attachment.of(desk.tenant.id).get().scan
    assert (scan.is_photo, scan.note) == (True, reading.NO_TIME)


def test_the_files_of_all_their_conversations_share_the_time_of_a_turn(open_desk, monkeypatch):
    monkeypatch.setattr(reading, "SECONDS_AT_MOST", 0.01)  # no child process ends so soon
    receipt = pdf("A receipt that no other test has read")
    desk = open_desk(two_orders())
    for channel in ("chat", "email"):
        conversation = desk.conversation(ANA, channel, "authenticated_session")
        intake.receive(conversation, WHERE, files=files(receipt, receipt))
    desk.work()
    notes = sorted(file.scan.note for file in Attachment.of(desk.tenant.id))
    assert notes == ["", *[reading.NOT_OPENED] * 3]


def test_a_turn_does_not_wait_without_end_for_other_customers_files(open_desk, monkeypatch):
    monkeypatch.setattr(reading, "SECONDS_AT_MOST", 0.01)
    monkeypatch.setattr(reading, "_AT_ONCE", threading.Semaphore(0))
    desk = open_desk(two_orders())
    desk.say(ANA, "Where is ORD-1001?", files=files(PHOTO))
    assert Attachment.of(desk.tenant.id).get().scan.note == reading.NOT_OPENED
    assert [case.state for case in desk.cases] == ["RESOLVED"]


def test_a_file_of_the_first_release_still_opens_and_says_that_it_was_not_read(open_desk):
    desk = open_desk(two_orders())
    desk.say(ANA, WHERE, files=files(content := pdf("ORD-1002")))
    with transaction.atomic():
        connection.cursor().execute("SET LOCAL idle_in_transaction_session_timeout = 0")  # on a busy machine
        MigrationExecutor(connection).migrate([("cases", "0002_conversation_dialogue")])
        upgrade = MigrationExecutor(connection)
        upgrade.migrate(upgrade.loader.graph.leaf_nodes())
        (shown,) = packets.packet(desk.cases[0]).attachments
        assert (shown.file.content, shown.note) == (content, "It has not been read.")
        transaction.set_rollback(True)


def test_check_says_that_pictures_will_not_be_read(casework):
    assert "casework[ocr]" in casework("check", "--offline", folder.DEMO).output


@pytest.mark.parametrize("limit", ["SECONDS", "SECONDS_AT_MOST"])
def test_a_picture_that_runs_out_of_time_is_kept_as_a_photo_and_shown_as_unread(
    open_desk, monkeypatch, limit
):
    monkeypatch.setattr(reading, limit, 0)
    desk, picture = open_desk(two_orders()), PHOTO + limit.encode()  # which no other test has read
    desk.say(ANA, "Where is ORD-1001?", files=files(picture))
    (shown,) = packets.packet(desk.cases[0]).attachments
    assert (shown.file.content, shown.file.scan.is_photo) == (picture, True)
    assert shown.note.startswith("It was not read")
    assert [case.state for case in desk.cases] == ["RESOLVED"]
