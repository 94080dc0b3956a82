"""Access tokens for a mail account, and logging in to SMTP with one."""

import smtplib
import ssl
from collections.abc import Callable
from datetime import timedelta

import httpx2

from casework.channels.email.models import Mailbox, Tokens, digest
from casework.contracts import clock
from casework.contracts.ports import CALL_TIMEOUT, Unavailable
from casework.operations.wave import leave_database
from casework.workspace.mailbox import OAuth


def token(mailbox: Mailbox, oauth: OAuth, secret: Callable[[str], str], tls: ssl.SSLContext) -> str:
    given, tokens = secret(oauth.refresh_token_env), mailbox.tokens
    if tokens is None or tokens.granted_by != digest(mailbox.tenant_id, given):
        tokens = Tokens(granted_by=digest(mailbox.tenant_id, given), refresh=given)
    if tokens.expires_at and clock.now() < tokens.expires_at:
        return tokens.access
    form = {"grant_type": "refresh_token", "refresh_token": tokens.refresh, "client_id": oauth.client_id}
    if oauth.client_secret_env:
        form["client_secret"] = secret(oauth.client_secret_env)
    leave_database()
    try:
        response = httpx2.post(
            str(oauth.token_url), data=form, verify=tls, timeout=CALL_TIMEOUT.total_seconds()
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
            f"{oauth.token_url.host} gave no token ({status}): check the client's id and secret, "
            f"and {oauth.refresh_token_env}"
        ) from None
    except (httpx2.HTTPError, ValueError, KeyError, AttributeError, TypeError) as error:
        raise Unavailable(f"{oauth.token_url.host} gave no token ({type(error).__name__})") from None
    _keep(mailbox, tokens)
    return tokens.access


def forget(mailbox: Mailbox) -> None:
    """A token that was refused may have been revoked before its time."""
    if mailbox.tokens:
        _keep(mailbox, mailbox.tokens.model_copy(update={"expires_at": None}))


def log_in(server: smtplib.SMTP, user: str, access_token: str) -> None:
    bearer = f"user={user}\1auth=Bearer {access_token}\1\1"
    server.ehlo_or_helo_if_needed()
    server.auth("XOAUTH2", lambda challenge=None: "" if challenge else bearer)


def _keep(mailbox: Mailbox, tokens: Tokens) -> None:
    mailbox.tokens = tokens
    mailbox.save(update_fields=["tokens"])
