import json
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from casework.channels.email import machines, mime, originals
from casework.channels.email.parsing import parse
from casework.cli.main import app
from tests.email.mails import ANA, CARD, PNG, attach, mail, nested, report

NEW, OLD = "The lid is cracked.", "Which item is damaged?"
ON = "On Tue, 9 Mar 2027 at 10:02, Fernhill <help@fernhill.example> wrote:"
OUTLOOK = "From: Fernhill <help@fernhill.example>\nSent: 09 March 2027 10:02\nTo: Ana\nSubject: Re: My order"


def words(text, **more):
    return parse(bytes(mail(text, **{"Subject": "Re: My order"} | more))).text


@pytest.mark.parametrize(
    "text",
    [
        f"{NEW}\n\n{ON}\n> {OLD}",
        f"{NEW}\n{ON}\n{OLD}",
        f"{ON}\n> {OLD}\n\n{NEW}",
        f"{NEW}\nOn Tue, 9 Mar 2027 at 10:02, Fernhill <\nhelp@fernhill.example> wrote:\n\n> {OLD}",
        f"{NEW}\n\n________________________________\n{OUTLOOK}\n\n{OLD}",
        f"{NEW}\n\nDe : Fernhill\nEnvoyé : mardi 9 mars 2027 10:02\nÀ : Ana\nObjet : Commande\n\n{OLD}",
        f"{NEW}\n\nEl mar, 9 mar 2027 a las 10:02, Fernhill (<help@fernhill.example>)\nescribió:\n\n> {OLD}",
        f"{NEW}\n\nEm ter., 9 de mar. de 2027 às 10:02, Fernhill escreveu:\n{OLD}",
        f"{NEW}\n\n2027年3月9日(火) 10:02 Fernhill <help@fernhill.example>:\n> {OLD}",
        f"{NEW}\n\nSent from my iPhone\n\n> {ON}\n> {OLD}",
        f"{NEW}\n-- \nAna Reyes\nHead of Legal\n+1 555 0100",
        f"{NEW}\n\nThis mail is confidential. If you are not the intended recipient, delete it.",
    ],
)
def test_history_and_signatures_are_dropped(text):
    assert words(text) == NEW


@pytest.mark.parametrize(
    "text",
    [
        "On your website you wrote:\nReturns are free.\nSo why was I charged?",
        "On 3 March 2027 at 10:15 I wrote:\nplease cancel. Nobody answered.",
        "On 3 March 2027 at 10:15 the courier wrote:\nNobody home.\nBut I was in all day!",
        "My trip:\nFrom: Lyon\nTo: Paris\nDate: 3 May 2027\nPlease move it.",
        "Two things\n--\nRefund please",
        "Two things\n--\nplease refund the lamp",
        "Thanks\n-- \nAna\nPS the order is ORD-1001",
        "Hello\nSent from my old address, sorry.",
        f"Is this real?\n\n---------- Forwarded message ---------\n{OUTLOOK}\n\nORD-1001 is on its way.",
    ],
)
def test_words_that_only_look_like_history_or_a_signature_are_kept(text):
    assert words(text, Subject="A problem").split() == text.split()


def test_answers_between_the_questions_are_kept():
    assert words(f"{ON}\n> {OLD}\nThe kettle.\n> Refund or exchange?\nA refund.") == "The kettle.\nA refund."
    assert "A refund." in words(f"My answers are below in red.\n\n{OUTLOOK}\n\nRefund or exchange? A refund.")
    assert "A refund." in words(f"{OUTLOOK}\n\nRefund or exchange? A refund.")


@pytest.mark.parametrize(
    ("own", "history"),
    [
        ("I paid twice on 3/3/27", f"Fernhill wrote:\n> {OLD}"),
        ("Date: 3 March\nPlease refund it.", f"\n{OUTLOOK}\n\n{OLD}"),
        ("Please refund it.\nFrom: Ana", f"\n{OUTLOOK}\n\n{OLD}"),
    ],
)
def test_the_senders_last_lines_are_not_taken_for_the_start_of_the_history(own, history):
    assert words(f"{own}\n{history}") == own


def test_what_is_forwarded_from_outlook_is_kept():
    assert "ORD-1001" in words(f"Where is it?\n\n{OUTLOOK}\n\nORD-1001 is on its way.", Subject="FW: Sent")


def test_html_mail_keeps_inline_answers_and_indented_text_deep_in_its_markup():
    html = f"""<style>p {{ color: red }}</style>{"<div>" * 600}Caf&eacute; <b>set</b>
        <blockquote style="margin:0 0 0 40px;border:none">two cups</blockquote>
        <div class="gmail_quote">{ON.replace("<", "&lt;")}<blockquote>{OLD}</blockquote>{NEW}</div>"""
    assert words(html, subtype="html") == f"Café set\ntwo cups\n\n{NEW}"


@pytest.mark.parametrize(
    ("text", "charset", "label"),
    [
        ("המכסה שבור", "iso-8859-8", "ISO-8859-8-I"),
        ("ฝาแตก", "cp874", "windows-874"),
        ("蓋が割れた①", "cp932", "x-sjis"),
        ("뚜껑이 깨졌어요 똠", "cp949", "ks_c_5601-1987"),
        ("20 € für Größe M", "cp1252", "iso-8859-1"),
        ("20 € für Größe M", "utf-8", "x"),
    ],
)
def test_a_character_sets_label_means_what_it_does_to_mail_programs(text, charset, label):
    subject = f"=?{label}?B?{b64encode(text.encode(charset)).decode()}?="
    raw = f"From: {ANA}\nSubject: {subject}\nContent-Type: text/plain; charset={label}\n\n{text}"
    parsed = parse(raw.encode(charset))
    assert (parsed.subject, parsed.text) == (text, text)


@pytest.mark.parametrize("label", ["punycode", "unicode_escape"])
def test_a_codec_that_is_no_character_set_is_never_run(label):
    raw = f"From: {ANA}\nContent-Type: text/plain; charset={label}\n\nC:\\new-kva".encode()
    assert parse(raw).text == "C:\\new-kva"


def test_text_on_both_sides_of_a_picture_is_kept():
    split = attach(mail("Look:"), "lid.png", PNG)
    split.add_attachment(NEW, disposition="inline")
    assert parse(bytes(split)).text.split("\n\n") == ["Look:", NEW]


@pytest.mark.parametrize(
    "headers",
    [
        {"Subject": "Undeliverable: my parcel was returned to sender"},
        {"Subject": "Out of office next week, so please deliver later"},
        {"Subject": "Re: Automatic reply: My order"},
        {"Subject": "Automated response was no help"},
        {"From": "postmaster@example.com", "Subject": "Invoice copy"},
        {"From": "no-reply@shop.example", "Subject": "Delivery failed", "Reply_To": ANA},
        {"From": "form@shop.example", "Auto_Submitted": "auto-generated"},
        {"Precedence": "list", "X_Auto_Response_Suppress": "All", "Auto_Submitted": "no"},
    ],
)
def test_a_person_is_not_taken_for_a_machine(headers):
    assert parse(bytes(mail("Delivery failed: 550 user unknown, it said.", **headers))).kind == "message"


def test_a_person_may_forward_a_bounce():
    forward = mail("Why did I get this?")
    forward.add_attachment(mime.parse(report("<a@example.com>")))
    assert parse(bytes(forward)).kind == "message"


@pytest.mark.parametrize(
    ("headers", "kind"),
    [
        ({"Auto_Submitted": "auto-replied"}, "auto_reply"),
        ({"Subject": "Réponse automatique : Commande"}, "auto_reply"),
        ({"Subject": "Automated reply - My order"}, "auto_reply"),
        ({"Subject": "[Auto-Response] Re: My order"}, "auto_reply"),
        ({"Subject": "Autosvar: My order"}, "auto_reply"),
        ({"Subject": "Out of office", "Return_Path": "<>"}, "auto_reply"),
        ({"Subject": "Automatic reply: Delivery failed", "Return_Path": "<>"}, "auto_reply"),
        ({"From": "MAILER-DAEMON@example.com"}, "bounce"),
        ({"From": "postmaster@example.com", "Subject": "Undeliverable: My order"}, "bounce"),
    ],
)
def test_machines_are_known_by_their_headers(headers, kind):
    assert parse(bytes(mail("Not here.", **headers))).kind == kind


def test_a_reaction_is_known_by_its_part_or_its_words_but_not_when_a_person_forwards_it():
    gmail, standard = mail("🎉\n\nAna Reyes がリアクションしました"), mail("🎉")
    gmail.add_alternative('{"version":1,"emoji":"🎉"}', subtype="vnd.google.email-reaction+json")
    standard["Content-Disposition"] = "reaction"
    outlook = mail(f"[heart] Ana Reyes reacted to your message:\n\n{OUTLOOK}\n\n{OLD}", Subject="Re: Lid")
    forward = mail("What does this mean?")
    forward.add_attachment(gmail)

    kinds = [parse(bytes(one)).kind for one in (gmail, standard, outlook, forward, mail("🎉"))]
    assert kinds == ["auto_reply"] * 3 + ["message"] * 2


def test_a_plain_bounce_is_final_unless_its_own_words_say_that_it_is_still_trying():
    def final(subject, text):
        bounce = parse(bytes(mail(text, sender="MAILER-DAEMON@example.com", Subject=subject)))
        return machines.gave_up(bounce.mail, bounce.body)

    assert final("Undeliverable: Re: Delayed parcel", "No such user.\n\nSubject: Delayed parcel\n\nA delay.")
    assert not final("Your mail", "It has not yet been delivered, and we will keep trying.")


@pytest.mark.parametrize(
    ("raw", "problem"),
    [
        (lambda: b"From: a@b.example\nContent-Type: text/html\n\n" + b"<b>" * 100_000, "HTML is nested"),
        (lambda: nested(100_000), "nested more than 20 deep"),
        (
            lambda: b"From: a@b.example\nContent-Type: multipart/mixed; boundary=b\n\n" + b"--b\n\n" * 900,
            "parts",
        ),
        (lambda: b"From: a@b.example\n\n" + b"\n" * 700_000, "lines"),
        (lambda: b"From: a@b.example\nContent-Type: text/plain" + b";" * 50_000, "headers"),
        (lambda: b"From: a@b.example\n\n" + b"a" * (mime.MAX_BYTES + 1), "larger than 36 MB"),
        (lambda: b"From: a@b.example\nContent-Type: multipart/mixed; boundary=b\n\nHelp", "told apart"),
    ],
)
def test_mail_past_a_limit_says_which(raw, problem):
    assert problem in parse(raw()).problem


@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("size", [0, 2 * mime.MAX_BYTES])
def test_a_card_number_is_not_in_the_original_however_it_was_encoded(cte, size):
    html = f"<p>{'é' * 23} card <b>4242</b>&nbsp;4242 4242 4242</p>\n<p>Thanks</p>"
    # The digits of a random id now and then pass for a card number too.
    sent = mail(html, subtype="html", cte=cte, Subject=f"é {CARD}", Message_ID="<one@example.com>")
    text = originals.text_of(parse(bytes(sent), size=size), [])
    assert text.count("[card number removed]") == 2
    assert "4242" not in text


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 900), st.sampled_from([*b'\0\n\r"<>;=?:*\xff( '])), max_size=12))
def test_damaged_mail_never_breaks_the_parser(damage):
    sample = attach(mail("Größe", From=f"Aña <{ANA}>", Subject="Größe", Message_ID="<1@a>"), "é.png", PNG)
    sample.set_boundary("b")
    raw = bytearray(bytes(sample))
    for position, byte in damage:
        raw[position % len(raw)] = byte
    parsed = parse(bytes(raw))

    assert parsed.problem != "it is malformed"
    assert originals.text_of(parsed, []).encode()


def test_the_command_prints_a_line_for_each_file_and_names_one_that_is_missing(tmp_path):
    (tmp_path / "a.eml").write_bytes(bytes(mail(f"{NEW}\n\n{ON}\n> {OLD}")))
    (tmp_path / "c.eml").write_bytes(report("<a@example.com>"))
    files = [str(tmp_path / name) for name in ("a.eml", "b.eml", "c.eml")]
    result = CliRunner().invoke(app, ["mail", *files])

    first, second = map(json.loads, result.stdout.splitlines())
    assert (first, second["kind"]) == ({"file": files[0], "kind": "message", "text": NEW}, "bounce")
    assert (result.exit_code, "b.eml: No such file" in result.stderr) == (2, True)
