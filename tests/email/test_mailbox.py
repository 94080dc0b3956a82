from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection

from casework.cases.models import Conversation, State
from casework.channels.email import mime, polling
from casework.channels.email.models import Original
from casework.contracts.ports import Outgoing, Unavailable
from casework.handoff import desk
from casework.handoff.ownership import CannotDo
from casework.rollout import proposals
from casework.site import wiring
from casework.workspace import releases
from tests import worlds
from tests.email import servers
from tests.email.mails import ANA, CARD, HELP, PDF, PNG, WHERE, attach, mail, nested, report
from tests.email.offices import messages
from tests.email.servers import SENT
from tests.rollout.steps import put


def by_staff(question, text="It left our warehouse today.", to=ANA):
    return mail(f"{text}\n\n> {WHERE}", sender=HELP, To=to, checks="", answers=question)


def test_a_checked_customer_is_answered_in_their_thread_and_never_at_reply_to(office):
    question = mail(
        Reply_To="mallory@example.net", Cc="ben@example.com", Message_ID=f"<{'x' * 90}@example.com>"
    )
    office.put(question.as_bytes(policy=question.policy.clone(max_line_length=0)))
    office.receive()

    (reply,) = office.sent
    assert (reply.envelope.mail_from, reply.envelope.rcpt_tos) == (HELP, [ANA])
    assert "shipped" in reply.get_content()
    assert (reply["Subject"], reply["Auto-Submitted"]) == ("Re: My order", "auto-replied")
    assert reply.envelope.content.count(question["Message-ID"].encode()) == 2
    assert reply["In-Reply-To"] == reply["References"] == question["Message-ID"]
    assert [(case.assurance, case.state) for case in office.desk.cases] == [("email_match", State.RESOLVED)]

    office.receive(mail("Thank you!\n\nOn 9 Mar 2027, at 10:02, Fernhill wrote:\n> ORD-1001", answers=reply))

    assert [case.state for case in office.desk.cases] == [State.CLOSED]
    assert messages(office)[-1].text == "Thank you!"
    assert messages(office, "staff") == []  # our own reply is in the Sent folder by now
    assert office.imap.select_folder(SENT)[b"EXISTS"] == 2
    office.imap.select_folder("INBOX")
    assert office.imap.search("SEEN") == []


def test_a_weaker_or_different_sender_in_a_thread_gets_a_conversation_of_their_own(office):
    office.receive(mail())
    reply = office.sent[0]
    office.receive(mail(checks="", answers=reply), mail(sender="ben@example.com", answers=reply))

    conversations = [message.conversation for message in messages(office)]
    assert [(c.assurance, c.contact.customer_id) for c in conversations] == [
        ("email_match", worlds.ANA),
        ("unverified", ""),
        ("email_match", worlds.BEN),
    ]
    assert len(office.sent) > 2
    assert not any("shipped" in later.get_content() for later in office.sent[1:])


def test_a_request_from_elsewhere_that_a_link_confirms_is_answered_at_the_address_on_file(office):
    office.receive(mail(worlds.TWICE, sender="ana@elsewhere.example", checks=""))
    office.receive(mail(f"It is {ANA}", sender="ana@elsewhere.example", checks="", answers=office.sent[0]))
    assert worlds.refunds(office.desk) == []
    office.desk.verify(ANA)

    assert worlds.refunds(office.desk) == [("pay_2", 4900)]
    assert [reply["To"] for reply in office.sent if "49" in reply.get_content()] == [ANA]


def test_mail_through_a_trusted_form_is_the_customers_but_unverified(open_office):
    relay = '[[email.relays]]\naddress = "form@example.com"\ncustomer_header = "Reply-To"\n'
    office = open_office(relay, mode="answer")
    office.fetch()
    office.receive(
        mail(
            "I want to talk to a person",
            sender="form@example.com",
            Reply_To=ANA,
            Auto_Submitted="auto-generated",
        )
    )

    assert [reply["To"] for reply in office.sent] == [ANA]
    assert [message.assurance for message in messages(office)] == ["unverified"]


def test_a_mail_is_handled_once_across_copies_workers_and_a_renumbered_folder(office):
    question = office.put(mail())
    office.put(b"Received: by another route\n" + bytes(question))
    release = releases.live(office.desk.tenant.id)
    office.desk.clock.now += timedelta(minutes=1)

    def poll(_):
        wiring.email.poll_for(release)
        connection.close()

    with ThreadPoolExecutor(3) as workers:
        list(workers.map(poll, range(3)))
    office.desk.work()
    office.imap.create_folder("Support")
    office.configure(inbox="Support")
    office.fetch()
    office.imap.delete_folder("Support")
    office.imap.create_folder("Support")
    office.put(question, "Support")
    office.put(mail("Hello, is anyone there?", Message_ID=question["Message-ID"]), "Support")
    office.receive()

    assert [message.text for message in messages(office)] == [WHERE, "My order\n\nHello, is anyone there?"]
    assert len(office.sent) == 1


def test_a_worker_that_froze_and_lost_the_mailbox_stores_nothing(office, monkeypatch):
    lookup = polling.customer_for

    def freeze(*arguments):
        monkeypatch.setattr(polling, "customer_for", lookup)
        office.desk.clock.now += polling.CLAIM
        office.fetch()
        return lookup(*arguments)

    monkeypatch.setattr(polling, "customer_for", freeze)
    office.receive(mail(), mail("Hello", sender="ben@example.com"))

    assert len(messages(office)) == 2
    assert [reply["To"] for reply in office.sent] == [ANA, "ben@example.com"]


def test_a_new_mailbox_is_only_listened_to_and_its_mail_is_never_answered_later(open_office):
    office = open_office()
    office.put(mail("From last month"), ago=timedelta(days=30))
    twice = mail(worlds.TWICE)
    office.receive(twice)
    (case,) = office.desk.cases
    actor = office.desk.staff("agent").actor

    assert (case.intent, case.state) == ("billing.duplicate_charge", State.WAITING_FOR_HUMAN)
    with pytest.raises(CannotDo, match="your own mail program"):
        desk.reply(case.id, "Hello", actor=actor)

    office.put(mail(sender="ben@example.com"))
    office.configure(mode="answer")
    office.receive()
    office.put(mail("Moved back in", sender="cy@example.com"), ago=timedelta(hours=5))
    office.receive(mail("Any news?", answers=twice))
    with pytest.raises(CannotDo, match="cannot take"):
        desk.hand_back(case.id, actor=actor)
    office.desk.wait(timedelta(hours=1))

    assert len(messages(office)) == 4
    assert (office.sent, office.desk.shop.writes) == ([], [])

    desk.reply(case.id, "Sorry for the wait.", actor=actor)
    desk.resolve(case.id, actor=actor)
    office.desk.work()
    office.receive(mail(answers=twice))
    assert [reply["Auto-Submitted"] for reply in office.sent] == [None, "auto-replied"]


def test_shadow_works_in_a_mailbox_that_is_only_listened_to(open_office):
    office = open_office()
    put(office.desk, "refund_payment", "shadow")
    put(office.desk, "order.status", "shadow")
    twice, where = mail(worlds.TWICE), mail()
    office.receive(twice, where)
    office.desk.shop.outside_refund("pay_2")
    for asked in (twice, where):
        office.put(mail("It is on its way.", sender=HELP, checks="", To=ANA, answers=asked), SENT)
    office.receive()
    office.desk.wait(timedelta(hours=2))

    found = [side for case in office.desk.cases for side in proposals.sides(case)]
    assert sorted((side.agent.kind, side.agreed, side.where, side.person.reply) for side in found) == [
        ("action", True, "provider", "It is on its way."),
        ("answer", True, "mail", "It is on its way."),
    ]
    assert office.sent == []


def test_the_agent_keeps_quiet_when_staff_answered_before_it_saw_the_mail(office):
    answer = office.put(by_staff(office.put(mail())), SENT)
    office.receive()
    assert office.desk.cases[0].handoffs.get().answered  # so it is not escalated as overdue
    office.receive(mail("And when will it arrive?", answers=answer))

    (case,) = office.desk.cases
    assert [(message.author, message.text) for message in case.messages.all()] == [
        ("customer", WHERE),
        ("staff", "It left our warehouse today."),
        ("customer", "And when will it arrive?"),
    ]
    assert (office.sent, case.state) == ([], State.WAITING_FOR_HUMAN)
    assert not case.handoffs.get().answered


def test_an_answer_by_staff_withdraws_the_agents_waiting_reply_and_a_forward_stays_out_of_the_transcript(
    office,
):
    office.smtp.answers = ["451 Try later"]
    question = mail()
    office.receive(question)
    office.put(by_staff(question, "Is this one a fraud?", to="boss@fernhill.example"), SENT)
    office.put(by_staff(question), SENT)
    office.receive()
    office.desk.wait(timedelta(hours=1))

    assert len(office.sent) == 1
    assert office.desk.replies == ["It left our warehouse today."]


def test_a_reply_whose_acceptance_was_lost_goes_again_under_one_message_id_and_then_no_more(office):
    office.smtp.answers = ["hang up", "451 Try later"]
    office.receive(mail())
    assert office.desk.cases[0].state == State.ACTION_PENDING
    office.desk.wait(timedelta(minutes=1))
    (reply,) = messages(office, "agent")
    wiring.deliver(Outgoing(str(reply.public_id), str(reply.conversation_id), "email", reply.text))

    assert [attempt["Message-ID"] for attempt in office.sent] == [f"<{reply.public_id}@fernhill.example>"] * 3
    assert office.desk.cases[0].state == State.RESOLVED


def test_only_a_failure_of_our_own_reply_reopens_its_case(office):
    office.receive(mail())
    reply = office.sent[0]
    away = mail("I am away.", answers=reply, Auto_Submitted="auto-replied")
    office.receive(away, report(reply["Message-ID"], "delayed"), report("<other@fernhill.example>"))
    assert [case.state for case in office.desk.cases] == [State.RESOLVED]

    office.receive(report(reply["Message-ID"]))

    assert [(case.state, case.reopen_count) for case in office.desk.cases] == [(State.WAITING_FOR_HUMAN, 1)]
    assert "bounced" in office.notes
    assert len(office.sent) == len(messages(office)) == 1


def test_lists_our_own_address_and_a_sender_past_the_cap_get_a_person_and_no_answer(office):
    office.configure(replies_per_day=2)
    office.receive(mail(sender="news@example.com", List_Id="<news.example.com>"), mail(sender=HELP))
    for _ in range(3):
        office.receive(mail())

    assert [reply["To"] for reply in office.sent] == [ANA, ANA]
    assert all(why in office.notes for why in ("a list", "our own address", "cap of 2"))


def test_unreadable_and_oversized_mail_goes_to_a_person_and_the_next_is_answered(office, monkeypatch):
    monkeypatch.setattr(mime, "MAX_BYTES", 300_000)
    large = attach(mail(f"My card is {CARD}", sender="ben@example.com", cte="base64"), "a.png", PNG * 9_000)
    long = mail("word " * 5_000, sender="cy@example.com")
    office.receive(nested(50), large, b"\xff\xfe\x01 not a mail", long, mail())

    originals = [original.text for original in Original.of(office.desk.tenant.id).order_by("id")]
    assert "At the bottom" in originals[0]
    assert "My card is [card number removed]" in originals[1]
    assert all(why in office.notes for why in ("nested", "larger than", "no mail headers", "longer than"))
    assert [reply["To"] for reply in office.sent] == [ANA]


def test_mail_waits_out_a_short_outage_of_the_shop_and_then_goes_to_a_person(office, monkeypatch):
    def down(*_):
        raise Unavailable("the shop is down")

    monkeypatch.setattr(polling, "customer_for", down)
    office.receive(mail())
    assert messages(office) == []
    office.desk.clock.now += timedelta(minutes=20)
    office.receive()

    assert "could not be looked up" in office.notes
    assert office.sent == []


def test_pictures_and_pdfs_are_kept_by_their_content_and_other_files_are_named_in_the_original(office):
    photos = attach(attach(mail(), "photo.exe", PNG), "bill.pdf", PDF)
    office.receive(attach(photos, "cat.png", b"<svg onload='alert(1)'/>", "image/png"))

    (message,) = messages(office)
    assert [(file.name, file.content) for file in message.attachments.all()] == [
        ("photo.png", PNG),
        ("bill.pdf", PDF),
    ]
    assert "cat.png is not an image or a PDF" in message.original.text


def test_tokens_are_refreshed_when_they_expire_with_the_newest_refresh_token(
    open_office, authority, dovecot, smtp, monkeypatch
):
    monkeypatch.delenv("EMAIL_PASSWORD")
    monkeypatch.setenv("EMAIL_CLIENT_SECRET", "secret")
    monkeypatch.setenv("EMAIL_REFRESH_TOKEN", "first")
    with servers.token_service(authority) as (url, asked):
        office = open_office(
            f'[email.oauth]\ntoken_url = "{url}"\nclient_id = "casework"\n',
            mode="answer",
            imap=f"imap://{servers.HOST}:{dovecot.starttls_port}",
            smtp=f"smtps://{servers.HOST}:{smtp.tls_port}",
        )
        office.fetch()
        office.receive(mail())
        office.desk.clock.now += timedelta(hours=1)
        office.fetch()

    assert len(office.sent) == 1
    assert "auth=Bearer" in smtp.logins[0]
    assert [form["refresh_token"] for form in asked] == ["first", "refresh-1"]


def test_no_password_goes_to_a_server_that_is_untrusted_or_has_no_tls(office, caplog, monkeypatch):
    office.put(mail())
    office.fetch()
    office.configure(ca_file="")
    office.receive(mail("Hello"))
    assert caplog.text.count("certificate verify failed") == 2

    office.configure(smtp=f"smtp://{servers.HOST}:{office.smtp.plain_port}")
    office.desk.wait(timedelta(seconds=5))

    assert "STARTTLS" in caplog.text
    assert (office.smtp.logins, office.sent) == ([], [])
    assert Conversation.of(office.desk.tenant.id).count() == 1


def test_a_wrong_password_is_reported_and_loses_no_mail(office, caplog, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("EMAIL_PASSWORD", "mistyped")
        office.receive(mail())
    assert "refused the login" in caplog.text
    office.receive()

    assert len(office.sent) == 1
