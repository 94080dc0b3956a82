"""A visitor whose proof has run out gets their chat back with a new code, sent to the address on file."""

import re

from django.db import transaction

from casework.cases.leases import Lease
from casework.channels.widget.models import Visitor
from casework.channels.widget.sessions import BadToken
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Unavailable
from casework.handoff import notices
from casework.identity import challenges, senders
from casework.identity.models import Challenge
from casework.operations.shift import Shift
from casework.replies.saying import text_for
from casework.tenants.actors import Actor


def send_code(visitor: Visitor) -> None:
    contact, actor = visitor.conversation.contact, Actor(visitor.tenant_id, "customer")
    if not contact.customer_id:
        raise CaseworkError("This chat is not locked.")
    try:
        customer = senders.on_file(contact.tenant_id, contact.customer_id)
    except Unavailable:
        raise CaseworkError("No code can be sent just now. Try again later.") from None
    cases = contact.cases.filter(messages__conversation=visitor.conversation)
    case = cases.exclude(key=contact.tenant_id).order_by("changed_at").last()
    if not (case and customer and customer.email):
        raise BadToken("This chat has ended.")
    with transaction.atomic():
        try:
            code = challenges.issue(
                case, address=customer.email, customer_id=customer.id, by_link=False, request="", actor=actor
            )
        except challenges.TooMany:
            raise CaseworkError("Too many codes were asked for. Try again later.") from None
        Visitor.objects.filter(pk=visitor.pk).update(challenge=challenges.live_codes(case)[-1])
        shift = Shift(Lease(contact, actor))
        subject, text = (
            text_for(shift, case, name, {"code": code}) for name in ("step_up_subject", "code_mail")
        )
        notices.mail(contact.tenant_id, contact.key_id, customer.email, subject, text)


def unlock(visitor: Visitor, typed: str) -> None:
    with transaction.atomic():
        live = Challenge.objects.select_for_update().filter(visitor=visitor, expires_at__gt=clock.now())
        challenge, actor = live.first(), Actor(visitor.tenant_id, "customer")
        if challenge and challenges.attempt([challenge], re.sub(r"[^0-9]", "", typed), actor=actor):
            Visitor.objects.filter(pk=visitor.pk).update(proved_again_at=clock.now())
            return
    raise CaseworkError("That code is wrong, or no longer works.")  # once the try has been counted
