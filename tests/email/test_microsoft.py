"""What Microsoft 365 needs, against servers that behave as it is said to."""

from datetime import timedelta

import pytest
from django.test import override_settings

from casework.channels import step_up
from casework.contracts.ports import Outgoing, Unavailable
from casework.workspace.mailbox import Email
from tests.email import servers
from tests.email.mails import ANA, HELP, mail
from tests.email.offices import world

USER = "casework@fernhill.example"


def test_a_shared_mailbox_sends_as_another_user_and_a_copy_that_the_server_filed_is_not_doubled(
    office, monkeypatch
):
    class Filing(list):
        def append(self, sent):
            super().append(sent)
            office.imap.append(servers.SENT, sent.envelope.content)

    monkeypatch.setattr(office.smtp, "received", Filing())
    office.configure(smtp_user=USER)
    office.receive(mail())

    assert (office.smtp.logins, office.sent[0].envelope.mail_from) == ([USER], HELP)
    assert office.imap.select_folder(servers.SENT)[b"EXISTS"] == 1


@pytest.mark.parametrize(
    ("settings", "copies"), [({}, False), ({"smtp_user": USER}, True), ({"copy_to_sent": True}, True)]
)
def test_microsoft_files_its_own_copy_but_only_for_the_user_who_sends(settings, copies):
    hosts = {"imap": "imaps://outlook.office365.com", "smtp": "smtp://SMTP.office365.com"}
    assert Email(address=HELP, **hosts, **settings).files_a_copy == copies


def test_codes_go_out_by_oauth_and_a_replaced_refresh_token_is_kept(
    open_desk, authority, smtp, monkeypatch, caplog
):
    desk = open_desk(world())
    code = Outgoing("1", "1", "email", "Your code is 123456", address=ANA, subject="Your code")
    backend = override_settings(
        DEMO=False,
        EMAIL_BACKEND="casework.channels.email.backend.OAuthBackend",
        EMAIL_HOST=servers.HOST,
        EMAIL_PORT=smtp.port,
        EMAIL_USE_TLS=True,
    )
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
    with backend, servers.token_service(authority) as (url, asked):
        for name, value in {"TOKEN_URL": url, "CLIENT_ID": "casework", "USER": USER}.items():
            monkeypatch.setenv(f"CASEWORK_SMTP_{name}", value)
        with pytest.raises(Unavailable):
            step_up.deliver(code)
        assert "Set CASEWORK_SMTP_REFRESH_TOKEN" in caplog.text

        monkeypatch.setenv("CASEWORK_SMTP_REFRESH_TOKEN", "first")
        for hours in (0, 0, 2):
            desk.clock.now += timedelta(hours=hours)
            step_up.deliver(code)

    assert [sent["To"] for sent in smtp.received] == [ANA] * 3
    assert smtp.logins[0].startswith(f"user={USER}\1auth=Bearer")
    assert [form["refresh_token"] for form in asked] == ["first", "refresh-1"]
