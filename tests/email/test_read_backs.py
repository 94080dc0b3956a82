import re
from urllib.parse import urlsplit

import httpx2
import pytest
from django.test import override_settings

from casework.channels.email.models import Original
from tests import worlds
from tests.email import servers
from tests.email.mails import ANA, HELP, mail, report
from tests.email.offices import messages
from tests.email.servers import SENT

ONCE = [("pay_2", 4900)]


@pytest.fixture
def read_back(office, authority, smtp, monkeypatch):
    """Ana has asked for a refund, and has had one mail."""
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
    with override_settings(
        EMAIL_BACKEND="django.core.mail.backends.smtp.EmailBackend",
        EMAIL_HOST=servers.HOST,
        EMAIL_PORT=smtp.port,
        EMAIL_HOST_USER="notices",
        EMAIL_HOST_PASSWORD=servers.PASSWORD,
        EMAIL_USE_TLS=True,
    ):
        office.receive(mail(worlds.TWICE, Message_ID="<first@example.com>", Reply_To="eve@example.net"))
        (only,) = office.sent
        yield only


def link(read_back):
    return re.search(r"http\S+", read_back.get_content())[0]


def quoting(read_back, text):
    quoted = "".join(f"> {line}\n" for line in read_back.get_content().splitlines())
    return f"{text}\n\nOn 10 Nov 2026, at 10:02, Fernhill wrote:\n{quoted}"


def test_one_mail_in_the_thread_reads_it_back_and_a_reply_does_it_once(office, read_back):
    assert (read_back.envelope.rcpt_tos, read_back["In-Reply-To"]) == ([ANA], "<first@example.com>")
    assert (HELP in read_back["Reply-To"], "$49.00" in read_back.get_content()) == (True, True)
    office.receive(mail("Yes please\n\nAna", answers=read_back))
    assert (worlds.refunds(office.desk), "$49.00" in office.sent[1].get_content()) == (ONCE, True)
    assert httpx2.post(office.desk.stage.url + urlsplit(link(read_back)).path).status_code == 410


def test_no_one_but_the_checked_sender_can_reply_with_the_yes(office, read_back):
    yes = quoting(read_back, "Yes")
    office.receive(
        mail(yes, answers=read_back, checks=""),
        mail(yes, answers=read_back, sender="ben@example.com"),
        mail(f"Yes\n\n{link(read_back)}"),
    )
    guessed = f"<yes.{'0' * 32}@fernhill.example>"
    office.receive(mail("Yes!", answers=read_back, In_Reply_To=guessed))
    assert worlds.refunds(office.desk) == []

    httpx2.post(office.desk.stage.url + urlsplit(link(read_back)).path)
    office.desk.work()
    assert worlds.refunds(office.desk) == ONCE


def test_a_forward_from_the_customer_is_no_yes(office, read_back):
    office.receive(mail("Yes", answers=read_back, Subject="Fwd: yes"))
    assert worlds.refunds(office.desk) == []


def test_the_quoted_link_serves_where_a_server_replaced_the_message_id(office, read_back):
    read_back.replace_header("Message-ID", "<replaced@relay.example>")
    office.receive(mail(quoting(read_back, "Yes"), answers=read_back))
    assert worlds.refunds(office.desk) == ONCE


def test_staff_can_read_the_read_back_but_never_its_link(office, read_back):
    secret = link(read_back).rpartition("/")[2]
    office.receive(mail(f"Where is my order? I got {link(read_back)}", sender="ben@example.com"))
    office.imap.select_folder(SENT)
    copies = office.imap.fetch(office.imap.search("ALL"), ["BODY.PEEK[]"])
    copy = "".join(row[b"BODY[]"].decode() for row in copies.values())
    stored = [*messages(office), *messages(office, "agent"), *Original.of(office.desk.tenant.id)]
    assert ("$49.00" in copy, "[link]" in copy) == (True, True)
    assert secret not in " ".join([copy, read_back["Message-ID"], *(row.text for row in stored)])


def test_a_read_back_that_bounces_goes_to_a_person(office, read_back):
    office.receive(report(read_back["Message-ID"]))
    assert "bounced" in office.notes
    assert httpx2.post(office.desk.stage.url + urlsplit(link(read_back)).path).status_code == 410
