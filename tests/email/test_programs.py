"""Mail that a form, a mail program or a robot has had a hand in."""

from datetime import timedelta

import pytest

from casework.understanding.letters import own_words
from tests import worlds
from tests.email import offices
from tests.email.mails import ANA, attach, mail
from tests.email.offices import messages

FORM = """<p>You received a new message from your online store's contact form.</p>
<div><b>Name:</b><pre>Ana Reyes</pre></div><div><b>Email:</b><pre>ana@example.com</pre></div>
<div><b>Body:</b><pre>I want to talk to a person</pre></div>"""


def test_shopifys_form_is_answered_at_reply_to_and_its_other_mail_is_not(office):
    shopify = {"sender": "mailer@shopify.com", "Reply_To": ANA}
    office.receive(
        mail(FORM, subtype="html", Subject="New customer message on 9 March 2027", **shopify),
        mail("Ana Reyes placed a new order.", Subject="Order #1002", **shopify),
    )

    first = messages(office)[0]
    assert (first.text, first.assurance) == ("I want to talk to a person", "unverified")
    assert [reply.envelope.rcpt_tos for reply in office.sent] == [[ANA]]


def test_what_outlook_forwards_is_stored_whole_and_known_as_forwarded(office):
    headers = "From: Fernhill <help@fernhill.example>\nSent: 9 March 2026 10:02\nSubject: Your receipt"
    text = f"Where is it? See below\n\n{headers}\n\nYou may cancel ORD-1001."
    office.receive(mail(text, Subject="FW: Your receipt", References="<receipt@fernhill.example>"))

    own, rest = own_words(messages(office)[0].text)
    assert (own, "ORD-1001" in rest) == ("Where is it? See below", True)


def test_a_reaction_opens_no_case(office):
    office.receive(mail("😀\n\nAna Reyes reacted via Gmail", Subject="Re: My order"))
    assert (messages(office), office.desk.cases, office.sent) == ([], [], [])


def test_mail_whose_words_cannot_be_read_goes_to_a_person_whatever_its_subject_says(office):
    subject = {"Subject": "Where is my order?"}
    office.receive(
        attach(mail("", **subject), "ATT1.dat", b"\x78\x9f\x3e\x22\1\0"),
        attach(mail("", sender="ben@example.com", **subject), "letter.rtf", b"{\\rtf1 Cancel it}"),
        "From: cy@example.com\nContent-Type: text/plain; charset=utf-8\n\nGröße M".encode("cp1252"),
    )

    assert office.sent == []
    assert all(why in office.notes for why in ("winmail.dat", "no words outside a file", "character set"))


def exchange(office, texts, pause):
    """Each text answers whatever we sent last, in a thread of its own."""
    for number, text in enumerate(texts):
        before = len(office.sent)
        office.receive(mail(text.format(number), Subject=f"Ticket {number}"))
        if len(office.sent) == before:
            return
        office.desk.clock.now += pause


ASKED = [
    "Where is my order ORD-1001 right now?",
    "Has my order ORD-1001 been shipped yet?",
    "Can you track order ORD-1001 for me?",
    "What is the status of my order ORD-1001?",
]


@pytest.mark.parametrize(
    ("texts", "seconds", "replies"),
    [(["Where is my order ORD-1001? Our reference is T{}x."] * 5, 600, 3), (ASKED, 2, 3), (ASKED, 120, 4)],
    ids=["the same words", "at once", "a person"],
)
def test_a_program_without_headers_gets_three_replies(office, texts, seconds, replies):
    exchange(office, texts, timedelta(seconds=seconds))
    assert (len(office.sent), "may be a program" in office.notes) == (replies, replies == 3)


def test_a_checked_senders_own_tracking_number_is_not_taken_for_a_card(request, monkeypatch):
    number = "4111111111111111"
    order = worlds.order(
        placed=offices.NOW - timedelta(days=3), tracking={"carrier": "Evri", "number": number}
    )
    monkeypatch.setattr(offices, "world", lambda: worlds.world(now=offices.NOW, orders=[order]))
    office = request.getfixturevalue("open_office")()
    office.receive(mail(f"Any news of {number}?", Subject=number))

    (message,) = messages(office)
    assert (message.text, message.conversation.thread.subject) == (f"Any news of {number}?", number)
