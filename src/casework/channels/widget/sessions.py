"""Who is in the chat: a customer whom the business has signed for, or a visitor with a token of ours."""

import os
import secrets
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from uuid import UUID

import jwt
from django.db import transaction
from django.db.models import Q, QuerySet

from casework.cases import history
from casework.cases.models import Conversation, Message
from casework.channels import chat
from casework.channels.widget.models import Visitor
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.identity import proof
from casework.tenants import keys
from casework.tenants.models import Tenant
from casework.tenants.statements import prepared
from casework.workspace.chat import Chat

LONGEST_TOKEN = timedelta(hours=1)
CLOCK_SKEW = timedelta(seconds=30)
SHORTEST_SECRET = 32
VISITOR_LIFE = timedelta(days=30)
VISITOR_PREFIX = "visitor_"


class BadToken(CaseworkError):
    pass


class Locked(BadToken):
    """The visitor's proof has run out. Until they give another, the token opens nothing."""


@dataclass(frozen=True)
class Session:
    tenant_id: UUID
    customer_id: str = ""
    visited: Conversation | None = None  # all that a visitor may see, whoever they have proved to be

    @property
    def name(self) -> str:
        return f"visitor {self.visited.id}" if self.visited else f"customer {self.customer_id}"

    @property
    def anonymous(self) -> bool:
        return self.visited is not None and not self.visited.contact.customer_id

    @cached_property
    def contact_id(self) -> UUID:
        """A customer who has never written has none, and gets an id that nothing has."""
        if self.visited:
            return self.visited.contact_id
        return next((contact.id for contact in history.known(self.tenant_id, self.customer_id)), UUID(int=0))

    @property
    def scope(self) -> UUID:
        return self.visited.id if self.visited else self.contact_id

    @property
    def conversations(self) -> QuerySet[Conversation]:
        return chats_in(self.scope)

    @cached_property
    def latest(self) -> Message | None:
        return next(iter(_latest(self.scope)), None)

    @property
    def messages(self) -> QuerySet[Message]:
        return Message.of(self.tenant_id).filter(conversation__in=self.conversations)

    def conversation_to_write_in(self) -> Conversation:
        if self.visited:
            return self.visited
        if self.latest is None:
            return next(iter(_chats(self.scope)), None) or chat.start(self.tenant_id, self.customer_id)
        # What a signed-in customer writes is not for a browser in which they once typed a code.
        Visitor.objects.filter(conversation=self.latest.conversation_id).delete()
        return self.latest.conversation


def chats_in(scope: UUID) -> QuerySet[Conversation]:
    """One visitor's conversation, or all of one contact's."""
    return Conversation.objects.filter(Q(id=scope) | Q(contact=scope), channel=chat.CHANNEL)


_chats = prepared(chats_in)


@prepared
def _latest(scope: UUID) -> QuerySet[Message]:
    return Message.objects.filter(conversation__in=chats_in(scope)).reverse()[:1]


@prepared
def message(scope: UUID, public_id: UUID) -> QuerySet[Message]:
    return Message.objects.filter(conversation__in=chats_in(scope), public_id=public_id)


@transaction.atomic
def admit_visitor(tenant_id: UUID) -> str:
    token = VISITOR_PREFIX + secrets.token_urlsafe(32)
    Visitor.objects.create(tenant_id=tenant_id, token=_hashed(token), conversation=chat.start(tenant_id))
    return token


def end(tenant_id: UUID, token: str) -> None:
    Visitor.of(tenant_id).filter(token=_hashed(token)).delete()


def for_token(tenant: Tenant, settings: Chat, token: str) -> Session:
    if not token.startswith(VISITOR_PREFIX):
        return Session(tenant.id, customer_id=_signed_for(tenant, settings, token))
    visitor = visitor_with(tenant.id, token)
    conversation = visitor.conversation
    if conversation.contact.customer_id and not proof.is_fresh(conversation, visitor.proved_again_at):
        raise Locked("This chat is locked until a new code is typed.")
    return Session(tenant.id, visited=conversation)


def visitor_with(tenant_id: UUID, token: str) -> Visitor:
    visitors = Visitor.of(tenant_id).select_related("conversation__contact")
    visitor = visitors.filter(token=_hashed(token)).first()
    if visitor is None or clock.now() >= visitor.conversation.started_at + VISITOR_LIFE:
        raise BadToken("This chat has ended.")
    return visitor


def _hashed(token: str) -> str:
    return keys.digest("visitors", token)


def secret(settings: Chat) -> str:
    if len(value := os.environ.get(settings.secret_env, "")) < SHORTEST_SECRET:
        raise BadToken(f"Set {settings.secret_env} to a secret of at least {SHORTEST_SECRET} characters.")
    return value


def _signed_for(tenant: Tenant, settings: Chat, token: str) -> str:
    try:
        # The times are checked below, by our own clock.
        claims = jwt.decode(
            token,
            secret(settings),
            algorithms=["HS256"],
            audience=tenant.slug,
            options={
                "require": ["sub", "exp"],
                "verify_exp": False,
                "verify_iat": False,
                "verify_nbf": False,
            },
        )
    except jwt.InvalidTokenError as error:
        raise BadToken(f"The token is not valid: {error}.") from None
    now, skew = clock.now().timestamp(), CLOCK_SKEW.total_seconds()
    customer_id, begins, ends = claims["sub"], claims.get("nbf", 0), claims["exp"]
    if not (isinstance(begins, int | float) and isinstance(ends, int | float)):
        raise BadToken("The token's times must be numbers of seconds.")
    if not begins <= now + skew or not now - skew < ends:
        raise BadToken("The token has expired, or is not valid yet.")
    if ends > now + skew + LONGEST_TOKEN.total_seconds():
        raise BadToken("The token lasts too long: the most is one hour.")
    if not (0 < len(customer_id) <= 255 and customer_id.isprintable()):
        raise BadToken("The token's sub must be the customer's id.")
    return str(customer_id)
