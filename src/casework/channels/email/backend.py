"""Django's SMTP backend with XOAUTH2, for the installation's own mail: codes, links and notices."""

import logging
import os
import smtplib
from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.smtp import EmailBackend
from pydantic import ValidationError

from casework.channels.email import oauth
from casework.channels.email.models import Mailbox
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Unavailable
from casework.operations.wave import leave_database
from casework.tenants.models import Tenant
from casework.workspace.mailbox import OAuth

logger = logging.getLogger(__name__)


class OAuthBackend(EmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        # Every sealed row has a tenant, so the installation's tokens are kept with any one's.
        account = f"{self.username} sending at {self.host}"
        mailbox = Mailbox.objects.filter(account=account).first()
        mailbox = mailbox or Mailbox.named(Tenant.objects.earliest("id").id, account)
        try:
            user = _setting("CASEWORK_SMTP_USER")
            token = oauth.token(mailbox, _client(), _setting, self.ssl_context)
        except (Unavailable, CaseworkError) as error:
            logger.error("Codes and notices cannot be mailed: %s", error)
            raise smtplib.SMTPException(str(error)) from None
        leave_database()
        self.password = ""
        try:
            with self:
                assert self.connection
                oauth.log_in(self.connection, user, token)
                return super().send_messages(email_messages)
        except smtplib.SMTPAuthenticationError:
            oauth.forget(mailbox)
            raise


def _client() -> OAuth:
    try:
        return OAuth.model_validate(
            {
                "token_url": _setting("CASEWORK_SMTP_TOKEN_URL"),
                "client_id": _setting("CASEWORK_SMTP_CLIENT_ID"),
                "client_secret_env": os.environ.get("CASEWORK_SMTP_CLIENT_SECRET", "")
                and "CASEWORK_SMTP_CLIENT_SECRET",
                "refresh_token_env": "CASEWORK_SMTP_REFRESH_TOKEN",
            }
        )
    except ValidationError:
        raise CaseworkError("CASEWORK_SMTP_TOKEN_URL must be an https address.") from None


def _setting(variable: str) -> str:
    if value := os.environ.get(variable):
        return value
    raise CaseworkError(f"Set {variable}, which CASEWORK_SMTP_TOKEN_URL needs beside it.")
