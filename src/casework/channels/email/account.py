"""Logging in to the mail servers: always over verified TLS, by password or XOAUTH2."""

import smtplib
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

import httpx2
from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError, LoginError
from imapclient.imapclient import SENT

from casework.channels.email.models import Mailbox, Tokens, digest
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import CALL_TIMEOUT, Unavailable
from casework.operations.wave import leave_database
from casework.tenants import keys
from casework.workspace.mailbox import Email, OAuth

TIMEOUT_SECONDS = 30
_PORTS = {"imaps": 993, "imap": 143, "smtps": 465, "smtp": 587}


class Account:
    """`secret` gives the value of an environment variable. Any fault of a server is an `Unavailable`."""

    def __init__(self, tenant_id: UUID, settings: Email, secret: Callable[[str], str]) -> None:
        self.tenant_id, self.settings, self._secret = tenant_id, settings, secret
        fresh: dict[str, Any] = {"key": lambda: keys.create(tenant_id), "due_at": clock.now(), "tokens": None}
        self.mailbox, _ = Mailbox.objects.get_or_create(
            tenant_id=tenant_id, account=f"{settings.login} at {settings.imap.host}", defaults=fresh
        )

    @contextmanager
    def imap(self) -> Iterator[IMAPClient]:
        url, user = self.settings.imap, self.settings.login
        with self._faults(f"IMAP at {url.host}"):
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
        url, user = self.settings.smtp, self.settings.login
        host, port = url.host or "", url.port or _PORTS[url.scheme]
        name = self.settings.address.partition("@")[2]
        with self._faults(f"SMTP at {host}"):
            credential, tls = self._credential(), self._tls()
            server = (
                smtplib.SMTP_SSL(host, port, name, timeout=TIMEOUT_SECONDS, context=tls)
                if url.scheme == "smtps"
                else smtplib.SMTP(host, port, name, timeout=TIMEOUT_SECONDS)
            )
            try:
                if url.scheme == "smtp":
                    server.starttls(context=tls)
                server.ehlo()
                if self.settings.oauth:
                    bearer = f"user={user}\1auth=Bearer {credential}\1\1"
                    server.auth("XOAUTH2", lambda challenge=None: "" if challenge else bearer)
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
    def _faults(self, server: str) -> Iterator[None]:
        try:
            yield
        except (LoginError, smtplib.SMTPAuthenticationError):
            if self.mailbox.tokens:  # revoked before its time, perhaps
                self._keep(self.mailbox.tokens.model_copy(update={"expires_at": None}))
            raise Unavailable(f"{server} refused the login of {self.settings.login}") from None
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
        oauth = self.settings.oauth
        credential = self._token(oauth) if oauth else self._secret(self.settings.password_env)
        leave_database()
        return credential

    def _token(self, oauth: OAuth) -> str:
        given, tokens = self._secret(oauth.refresh_token_env), self.mailbox.tokens
        if tokens is None or tokens.granted_by != digest(self.tenant_id, given):
            tokens = Tokens(granted_by=digest(self.tenant_id, given), refresh=given)
        if tokens.expires_at and clock.now() < tokens.expires_at:
            return tokens.access
        form = {"grant_type": "refresh_token", "refresh_token": tokens.refresh, "client_id": oauth.client_id}
        if oauth.client_secret_env:
            form["client_secret"] = self._secret(oauth.client_secret_env)
        leave_database()
        try:
            response = httpx2.post(
                str(oauth.token_url), data=form, verify=self._tls(), timeout=CALL_TIMEOUT.total_seconds()
            )
            grant = response.raise_for_status().json()
            tokens = Tokens(
                granted_by=tokens.granted_by,
                refresh=grant.get("refresh_token") or tokens.refresh,  # Microsoft replaces it each time
                access=grant["access_token"],
                expires_at=clock.now() + timedelta(seconds=0.9 * float(grant.get("expires_in", 600))),
            )
        except httpx2.HTTPStatusError as error:
            status = error.response.status_code
            raise Unavailable(
                f"{oauth.token_url.host} gave no token ({status}): check [email.oauth]"
            ) from None
        except (httpx2.HTTPError, ValueError, KeyError, AttributeError, TypeError) as error:
            raise Unavailable(f"{oauth.token_url.host} gave no token ({type(error).__name__})") from None
        self._keep(tokens)
        return tokens.access

    def _keep(self, tokens: Tokens) -> None:
        self.mailbox.tokens = tokens
        self.mailbox.save(update_fields=["tokens"])
