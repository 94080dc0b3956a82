import pytest
from django.test import Client
from django.urls import reverse

from casework.cases.models import Attachment
from casework.channels import attachments, intake
from tests import worlds
from tests.email.mails import CARD, PDF, PNG, attach, mail


def signed_in(staff):
    client = Client(headers={"host": "localhost"})
    client.force_login(staff)
    return client


def test_a_bill_is_stored_encrypted_and_does_not_set_the_refund(open_desk):
    desk = open_desk(worlds.duplicate())
    intake.receive(desk.conversation(worlds.ANA), worlds.TWICE, files=[attachments.checked("bill", PDF)])
    desk.work()

    assert worlds.refunds(desk) == [("pay_2", 4900)]
    assert b"Refund due" not in bytes(Attachment.of(desk.tenant.id).get().sealed)


def test_a_picture_without_words_opens_a_case_and_gets_a_reply(open_desk):
    desk = open_desk(worlds.duplicate())
    message = intake.receive(desk.conversation(worlds.ANA), "", files=[attachments.checked("a.png", PNG)])
    desk.work()

    assert (message.cases.count(), len(desk.replies)) == (1, 1)


def test_a_reply_that_is_only_a_picture_does_not_ask_again_for_what_its_subject_says(office):
    office.receive(first := mail())
    office.receive(attach(mail("", answers=first, Subject=f"Re: {worlds.TWICE}"), "lid.png", PNG))

    assert "I have your file" in office.desk.replies[-1]
    assert "billing.duplicate_charge" not in [case.intent for case in office.desk.cases]


@pytest.mark.parametrize("content", [b"", b"<svg/>", b"<html>%PDF-1.7", b"MZ" + b"\0" * 99])
def test_only_images_and_pdfs_are_taken_whatever_their_name(content):
    with pytest.raises(attachments.BadAttachment, match="not an image or a PDF"):
        attachments.checked("photo.png", content)


def test_files_past_the_limit_are_refused_and_nothing_is_stored(open_desk):
    conversation = open_desk(worlds.duplicate()).conversation(worlds.ANA)
    half = attachments.checked("a.png", PNG + bytes(attachments.MAX_BYTES // 2))
    with pytest.raises(attachments.BadAttachment, match="25 MB in all"):
        intake.receive(conversation, "Photos", files=[half, half])
    assert not conversation.messages.exists()


def test_a_files_name_stays_text():
    assert attachments.checked(f'..\\x/\r\n"{CARD}\u202e.html', PNG).name == '"[card number removed].png'


def test_staff_of_this_business_alone_see_the_files_and_the_original_and_nothing_in_them_runs(
    office, open_desk
):
    written = mail(f"Where is ORD-1001?\n\nOn 3 Mar 2027 at 10:02, Ana wrote:\n> <script>x</script> {CARD}")
    office.receive(attach(attach(written, "<i>lid.png", PNG), "bill.pdf", PDF))
    (case,), ours = office.desk.cases, signed_in(office.desk.staff("agent"))
    message = case.messages.first()
    urls = [reverse("console:attachment", args=[file.id]) for file in message.attachments.all()]
    urls.append(reverse("console:original", args=[message.public_id]))
    page = ours.get(reverse("console:case", args=[case.id])).text
    picture, bill, original = responses = [ours.get(url) for url in urls]

    assert all(url in page for url in urls)
    assert "&lt;i&gt;lid.png" in page
    assert (picture["Content-Type"], picture.content) == ("image/png", PNG)
    assert bill["Content-Disposition"].startswith("attachment")
    assert original["Content-Type"].startswith("text/plain")
    assert "<script>x</script> [card number removed]" in original.text
    assert all(response["Content-Security-Policy"].startswith("sandbox") for response in responses)
    theirs = signed_in(open_desk(worlds.world()).staff("agent"))
    assert {theirs.get(url).status_code for url in urls} == {404}
    assert {Client(headers={"host": "localhost"}).get(url).status_code for url in urls} == {302}
