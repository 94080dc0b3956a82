"""Sample mails."""

from email.message import EmailMessage
from email.utils import make_msgid

HELP, ANA = "help@fernhill.example", "ana@example.com"
PASSED = (
    "mx.fernhill.example; spf=pass smtp.mailfrom=example.com; dmarc=pass (p=reject) header.from=example.com"
)
WHERE = "Where is my order ORD-1001?"
PNG = b"\x89PNG\r\n\x1a\n" + b"\0" * 40
PDF = b"%PDF-1.7\nRefund due: USD 900.00\n%%EOF"
CARD = "4242 4242 4242 4242"


def mail(text=WHERE, *, sender=ANA, checks=PASSED, answers=None, subtype="plain", cte=None, **headers):
    made = EmailMessage()
    if checks:
        made["Authentication-Results"] = checks
    given = {
        "From": sender,
        "To": HELP,
        "Subject": "My order",
        "Message_ID": make_msgid(domain="example.com"),
    }
    if answers:
        references = f"{answers['References'] or ''} {answers['Message-ID']}".strip()
        given |= {"Subject": "Re: My order", "In_Reply_To": answers["Message-ID"], "References": references}
    for name, value in (given | headers).items():
        made[name.replace("_", "-")] = value
    made.set_content(text, subtype=subtype, cte=cte)
    return made


def attach(made, name, content, claimed="application/octet-stream"):
    made.add_attachment(content, *claimed.split("/"), filename=name)
    return made


def report(message_id, action="failed"):
    return f"""From: Mail Delivery System <MAILER-DAEMON@mx.example.com>
Message-ID: {make_msgid(domain="mx.example.com")}
Subject: About your mail
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b

This is the mail system.
--b
Content-Type: message/delivery-status

Reporting-MTA: dns; mx.example.com

Final-Recipient: rfc822; {ANA}
Action: {action}

--b
Content-Type: text/rfc822-headers

Message-ID: {message_id}
--b--
""".encode()


def nested(depth):
    opening = "".join(f"Content-Type: multipart/mixed; boundary=b{n}x\n\n--b{n}x\n" for n in range(depth))
    return f"From: {ANA}\nSubject: Deep\n{opening}\nAt the bottom\n".encode()
