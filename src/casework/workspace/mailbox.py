"""The support mailbox: `[email]` in casework.toml."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    AnyUrl,
    Field,
    HttpUrl,
    PositiveInt,
    StringConstraints,
    UrlConstraints,
    model_validator,
)

from casework.contracts.files import Strict

MICROSOFT = "microsoft365"
# These put what they are sent into the Sent folder of whoever logged in.
_SELF_FILING = ("smtp.office365.com", "outlook.office365.com", "smtp-mail.outlook.com", "smtp.gmail.com")


def _address(text: str) -> str:
    name, at, domain = text.partition("@")
    if not (name and at and "." in domain and text.isascii()) or set(name + domain) & set('@<>",;() \t\r\n'):
        raise ValueError("write one plain address, such as help@example.com")
    return text


def _server(url: AnyUrl) -> AnyUrl:
    if url.username or url.password:
        raise ValueError("keep the login out of the address: set `user` and `password_env`")
    return url


def _private(url: HttpUrl) -> HttpUrl:
    if url.scheme != "https":
        raise ValueError("tokens are sent only to an https address")
    return url


Address = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True), AfterValidator(_address)]


class OAuth(Strict):
    token_url: Annotated[HttpUrl, AfterValidator(_private)]
    client_id: str
    client_secret_env: str = "EMAIL_CLIENT_SECRET"  # empty for a client that has no secret
    refresh_token_env: str = "EMAIL_REFRESH_TOKEN"


class Relay(Strict):
    """A list or a form that passes on what customers write."""

    address: Address
    customer_header: str = "X-Original-From"  # where it names the customer, when From is the relay itself


class Email(Strict):
    address: Address
    # The scheme that ends in "s" is TLS from the start, and the other insists on STARTTLS.
    imap: Annotated[
        AnyUrl, UrlConstraints(allowed_schemes=["imaps", "imap"], host_required=True), AfterValidator(_server)
    ]
    smtp: Annotated[
        AnyUrl, UrlConstraints(allowed_schemes=["smtps", "smtp"], host_required=True), AfterValidator(_server)
    ]
    mode: Literal["listen", "answer"] = "listen"
    user: str = ""  # the address, unless given
    smtp_user: str = ""  # `user`, unless given: a shared mailbox cannot log in to send
    password_env: str = "EMAIL_PASSWORD"
    oauth: OAuth | None = None
    ca_file: str = ""  # in place of the system's authorities
    inbox: str = "INBOX"
    sent: str = ""  # the folder that the server marks as Sent, unless given
    copy_to_sent: bool | None = None  # unless the server is known to file its own
    checked_by: Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)] = ""
    aliases: tuple[Address, ...] = ()  # other addresses that lead to this mailbox
    relays: tuple[Relay, ...] = ()
    replies_per_day: PositiveInt = 20  # to one sender
    poll_seconds: Annotated[int, Field(ge=1, le=3600)] = 15
    look_back_days: Annotated[int, Field(ge=0, le=365)] = 3

    @model_validator(mode="after")
    def _one_way_in(self) -> Self:
        if self.oauth and "password_env" in self.model_fields_set:
            raise ValueError("give password_env or [email.oauth], not both")
        return self

    @property
    def login(self) -> str:
        return self.user or self.address

    @property
    def smtp_login(self) -> str:
        return self.smtp_user or self.login

    @property
    def files_a_copy(self) -> bool:
        if self.copy_to_sent is not None:
            return self.copy_to_sent
        return (
            self.smtp.host or ""
        ).lower() not in _SELF_FILING or self.smtp_login.lower() != self.login.lower()

    @property
    def answers(self) -> bool:
        return self.mode == "answer"
