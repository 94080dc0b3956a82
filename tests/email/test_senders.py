import pytest

from casework.channels.email import mime
from casework.channels.email.senders import Sender, sender_of
from casework.contracts.errors import BadFile
from casework.workspace.mailbox import Email
from tests import worlds
from tests.email.mails import ANA, HELP, PASSED

OURS = "mx.fernhill.example"
PASS = "dmarc=pass header.from=example.com"
GROUP = "support@groups.example"


def sender(*checks, headers=f"From: Ana <{ANA}>", checked_by=OURS):
    settings = Email(
        address=HELP,
        imap="imaps://a.test",
        smtp="smtps://a.test",
        checked_by=checked_by,
        relays=[{"address": GROUP}],
    )
    text = "".join(f"Authentication-Results: {check}\n" for check in checks) + f"{headers}\n\nHello"
    return sender_of(mime.parse(text.encode()), settings)


def test_an_aligned_pass_from_our_own_server_checks_the_sender():
    assert sender(PASSED, headers='From: "Reyes, Aña" <Ana@Example.com>') == Sender(ANA, checked=True)
    assert sender(f'{OURS};\n\tdmarc=pass (a (b); c) header.from="example.com"').checked


@pytest.mark.parametrize(
    "checks",
    [
        [],
        [f"mx.elsewhere.example; {PASS}"],
        [f"{OURS}.evil.example; {PASS}"],
        [f"{OURS}; dmarc=fail header.from=example.com", PASSED],
        [f"{OURS}; spf=pass smtp.mailfrom=example.com; dkim=pass header.d=example.com"],
        [f"{OURS}; dmarc=bestguesspass header.from=example.com"],
        [f"{OURS}; dmarc=pass header.from=evil.example"],
        [f'{OURS}; spf=pass smtp.mailfrom="a; {PASS} "@evil.example'],
        [f"{OURS}; spf=pass (from a; {PASS} )"],
        [f"{OURS}; spf=pass smtp.helo=a; {PASS}; dmarc=fail header.from=example.com"],
        [f"{OURS}; spf=pass smtp.helo=a; {PASS} (; dmarc=fail header.from=example.com"],
    ],
)
def test_anything_less_does_not(checks):
    assert sender(*checks) == Sender(ANA, checked=False)


@pytest.mark.parametrize(
    "headers",
    [
        f"From: {ANA}, eve@example.com",
        f"From: {ANA}\nFrom: eve@example.com",
        f"From: {ANA} <eve@example.com>",
        f'From: "{ANA}" <eve@example.com>',
        "From: =?utf-8?q?ana?=@example.com",
    ],
)
def test_a_from_that_only_mentions_the_customer_is_not_theirs(headers):
    assert sender(PASSED, headers=headers).address != ANA


def test_microsofts_nameless_header_counts_only_by_its_setting_and_only_at_the_top():
    nameless = (
        "spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=a;dmarc=pass action=none header.from=example.com"
    )
    assert sender(nameless, checked_by="Microsoft365").checked
    assert not sender(nameless).checked
    assert not sender(nameless, checked_by="").checked
    assert not sender("spf=fail", nameless, checked_by="microsoft365").checked


def test_microsofts_named_header_counts_likewise():
    named = f"mx.microsoft.com 1; spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=a;{PASS}"
    assert sender(named, checked_by="microsoft365").checked
    assert not sender(named).checked
    assert not sender("mx.microsoft.com 1; dmarc=fail", named, checked_by="microsoft365").checked
    assert not sender(f"{OURS}; spf=pass", named, checked_by="microsoft365").checked


@pytest.mark.parametrize(
    "headers",
    [f"From: Ana via Support <{GROUP}>\nX-Original-From: Ana <{ANA}>", f"From: {ANA}\nSender: {GROUP}"],
)
def test_mail_through_a_group_is_the_customers_and_never_checked(headers):
    assert sender(PASSED, headers=headers) == Sender(ANA, relayed=True)


@pytest.mark.parametrize(
    ("imap", "cause"), [("imap.example.com", "URL"), ("imaps://me:word@example.com", "keep the login out")]
)
def test_a_mistake_in_the_mailboxs_settings_is_named(demo_workspace, imap, cause):
    section = f'[email]\naddress = "{HELP}"\nsmtp = "smtps://example.com"\nimap = "{imap}"\n'
    with pytest.raises(BadFile, match=rf"casework.toml:\d+: email.imap: .*{cause}"):
        worlds.edited(demo_workspace, "casework.toml", "", section)
