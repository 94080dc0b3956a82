"""Proving an address: a code typed into the chat, or a link that is good for one request."""

import hmac
import secrets
from collections.abc import Collection, Sequence
from datetime import timedelta

from django.conf import settings
from django.db.models.functions import Left
from django.urls import reverse

from casework.audit import log
from casework.cases.models import Case, Message
from casework.contracts import clock
from casework.identity.models import Challenge
from casework.operations.models import Plan
from casework.tenants import keys
from casework.tenants.actors import Actor
from casework.tenants.statements import lock_until_commit

CODE_LIFE = timedelta(minutes=10)
LINK_LIFE = timedelta(hours=24)
TRIES = 3
MARK = 32  # hexadecimal digits
ADDRESS_LIMITS = {timedelta(hours=1): 5, timedelta(days=1): 10}
VISITOR_LIMIT = 3  # for one anonymous conversation


class TooMany(Exception):
    pass


def issue(
    case: Case,
    *,
    address: str,
    customer_id: str,
    by_link: bool,
    request: str,
    plan: Plan | None = None,
    actor: Actor,
) -> str:
    """Return its secret. It replaces the case's link, and any code that was sent to another address."""
    now, digest = clock.now(), address_digest(address)
    lock_until_commit(digest)
    earlier = Challenge.of(case.tenant_id)
    # A stranger cannot use up the links of mail that really comes from the address.
    unknown = not case.contact.customer_id
    anonymous = unknown or not by_link
    to_address = earlier.filter(address=digest, anonymous=anonymous)
    # A read-back in its sender's own thread is a reply, and the mailbox limits those.
    in_thread = plan and case.conversation and case.conversation.channel == "email"
    if not in_thread and any(
        to_address.filter(created_at__gt=now - span).count() >= most for span, most in ADDRESS_LIMITS.items()
    ):
        raise TooMany
    if unknown and earlier.filter(case__contact=case.contact).count() >= VISITOR_LIMIT:
        raise TooMany

    if plan:  # the customer may answer any mail that has read this same plan back
        case.challenges.filter(by_link=True, expires_at__gt=now).exclude(plan=plan).update(expires_at=now)
    elif unknown or by_link:
        revoke(case, codes=not live_codes(case, address))
    else:  # a code that unlocks a chat says nothing of a link that waits for the customer's yes
        case.challenges.filter(by_link=False, expires_at__gt=now).update(expires_at=now)
    secret = secrets.token_urlsafe(32) if by_link else f"{secrets.randbelow(1_000_000):06}"
    challenge = Challenge.objects.create(
        tenant_id=case.tenant_id,
        key_id=case.key_id,
        case=case,
        plan=plan,
        by_link=by_link,
        anonymous=anonymous,
        customer_id=customer_id,
        address=digest,
        secret=_hashed(secret),
        request=request,
        created_at=now,
        expires_at=now + (LINK_LIFE if by_link else CODE_LIFE),
    )
    log.record(
        case.id, "step_up.asked", actor=actor, challenge=challenge.id, by="link" if by_link else "code"
    )
    return secret


def address_digest(address: str) -> str:
    return keys.digest("addresses", address.casefold())


def link(secret: str) -> str:
    return settings.PUBLIC_URL + reverse("step_up", args=[secret])


def _hashed(secret: str) -> str:
    return keys.digest("challenges", secret)


def mark(secret: str) -> str:
    """A form of the secret that opens no link, and is short enough for a header."""
    return _hashed(secret)[:MARK]


def revoke(case: Case, *, codes: bool = True) -> None:
    kinds = [True, False] if codes else [True]
    case.challenges.filter(by_link__in=kinds, expires_at__gt=clock.now()).update(expires_at=clock.now())


def live_codes(case: Case, address: str = "") -> list[Challenge]:
    """Those of its whole conversation, since a code proves who is in the chat."""
    codes = Challenge.objects.filter(case__conversation=case.conversation_id, by_link=False)
    codes = codes.filter(address=address_digest(address)) if address else codes
    return list(codes.filter(expires_at__gt=clock.now()).order_by("created_at"))


def live_link(secret: str) -> Challenge | None:
    """The link itself says whose it is, so this is the one query that starts from no tenant."""
    links = Challenge.objects.filter(by_link=True, secret=_hashed(secret), expires_at__gt=clock.now())
    return links.exclude(customer_id="").first()


def note_reply(message: Message, marks: Collection[str]) -> None:
    """A mail in their conversation that returns secrets uses them up, whatever it says."""
    theirs = Challenge.objects.filter(case__conversation=message.conversation_id, plan__isnull=False)
    live = theirs.alias(mark=Left("secret", MARK)).filter(mark__in=marks, expires_at__gt=clock.now())
    live.update(reply=message.public_id, expires_at=clock.now())


def answered(plan: Plan, messages: Sequence[Message], *, actor: Actor) -> bool:
    """Whether every word of these messages was written in reply to a mail that read this plan back."""
    texts = {message.public_id: message.text for message in messages}
    challenge = Challenge.objects.filter(case=plan.case_id, plan=plan, reply__in=texts).first()
    if challenge is None or len(set(texts.values())) > 1:
        return False
    log.record(plan.case_id, "step_up.passed", actor=actor, challenge=challenge.id)
    return True


def attempt(live: Sequence[Challenge], secret: str, *, actor: Actor) -> Challenge | None:
    """The one that the secret fits. They are all used up together, and share their wrong tries."""
    passed = next((c for c in live if hmac.compare_digest(c.secret, _hashed(secret)) and c.customer_id), None)
    wrong = max(challenge.wrong_tries for challenge in live) + (not passed)
    for challenge in live:
        challenge.wrong_tries = wrong
        if passed or wrong >= TRIES:
            challenge.expires_at = clock.now()
        challenge.save(update_fields=["wrong_tries", "expires_at"])
    tried = passed or live[-1]
    log.record(
        tried.case_id, "step_up.passed" if passed else "step_up.failed", actor=actor, challenge=tried.id
    )
    return passed
