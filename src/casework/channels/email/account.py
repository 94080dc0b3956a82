"""Logging in to the mail servers: always over verified TLS, by password or XOAUTH2."""

import smtplib
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError, LoginError
from imapclient.imapclient import SENT

from casework.channels.email import oauth
from casework.channels.email.models import Mailbox
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Unavailable
from casework.operations.wave import leave_database
from casework.workspace.mailbox import Email

TIMEOUT_SECONDS = 30
_PORTS = {"imaps": 993, "imap": 143, "smtps": 465, "smtp": 587}


class Account:
    """`secret` gives the value of an environment variable. Any fault of a server is an `Unavailable`."""

    def __init__(self, tenant_id: UUID, settings: Email, secret: Callable[[str], str]) -> None:
        self.tenant_id, self.settings, self._secret = tenant_id, settings, secret
        self.mailbox = Mailbox.named(tenant_id, f"{settings.login} at {settings.imap.host}")

    @contextmanager
    def imap(self) -> Iterator[IMAPClient]:
        url, user = self.settings.imap, self.settings.login
        with self._faults(f"IMAP at {url.host}", user):
            credential, tls = self._credential(), self._tls()
            port, implicit = url.port or _PORTS[url.scheme], url.scheme == "imaps"
            with IMAPClient(url.host, port, ssl=implicit, ssl_context=tls, timeout=TIMEOUT_SECONDS) as server:
                server.normalise_times = False
                if not implicit:
                    server.starttls(tls)
                (server.oauth2_login if self.settings.oauth else server.login)(user, credential)
                yield server

    @contextmanager
    def smtp(self) -> Iterator[smtplib.SMTP]:
        url, user = self.settings.smtp, self.settings.smtp_login
        host, port = url.host or "", url.port or _PORTS[url.scheme]
        name = self.settings.address.partition("@")[2]
        with self._faults(f"SMTP at {host}", user):
            credential, tls = self._credential(), self._tls()
            server = (
                smtplib.SMTP_SSL(host, port, name, timeout=TIMEOUT_SECONDS, context=tls)
                if url.scheme == "smtps"
                else smtplib.SMTP(host, port, name, timeout=TIMEOUT_SECONDS)
            )
            try:
                if url.scheme == "smtp":
                    server.starttls(context=tls)
                if self.settings.oauth:
                    oauth.log_in(server, user, credential)
                else:
                    server.login(user, credential)
                yield server
                with suppress(OSError):  # how the goodbye goes changes nothing
                    server.quit()
            finally:
                server.close()

    def sent_folder(self, server: IMAPClient) -> str:
        folder: str | None = self.settings.sent or server.find_special_folder(SENT)
        if not folder:
            raise Unavailable("the mailbox has no Sent folder: name it as `sent` under [email]")
        return folder

    @contextmanager
    def _faults(self, server: str, user: str) -> Iterator[None]:
        try:
            yield
        except (LoginError, smtplib.SMTPAuthenticationError):
            oauth.forget(self.mailbox)
            raise Unavailable(f"{server} refused the login of {user}") from None
        except smtplib.SMTPRecipientsRefused:  # whose text would put the customer's address in the log
            raise Unavailable(f"{server} refused the recipient") from None
        except smtplib.SMTPDataError as error:  # likewise
            raise Unavailable(f"{server} refused the mail ({error.smtp_code})") from None
        except UnicodeEncodeError:
            raise Unavailable(f"{server} takes only ASCII in a login and its password") from None
        except (OSError, IMAPClientError, CaseworkError) as error:
            raise Unavailable(f"{server}: {error}") from error

    def _tls(self) -> ssl.SSLContext:
        try:
            return ssl.create_default_context(cafile=self.settings.ca_file or None)
        except OSError as error:
            raise CaseworkError(f"cannot use the ca_file {self.settings.ca_file} ({error})") from None

    def _credential(self) -> str:
        if client := self.settings.oauth:
            credential = oauth.token(self.mailbox, client, self._secret, self._tls())
        else:
            credential = self._secret(self.settings.password_env)
        leave_database()
        return credential
