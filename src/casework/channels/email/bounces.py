"""A bounce matters only when it says that a reply of ours will never arrive."""

import re
from uuid import UUID

from casework.audit import log
from casework.cases import leases
from casework.channels.email import machines, mime, threads
from casework.channels.email.models import Mail
from casework.channels.email.parsing import Parsed
from casework.contracts.steps import Reason
from casework.handoff import triggers
from casework.operations.shift import Shift

NOTE = "Our reply bounced, so the customer has not had it. Reach them another way."
_RETURNED_ID = re.compile(r"(?im)^[> \t]{0,8}(?:x-original-)?message-id:\s{0,8}(<[^<>\s]{1,250}>)")


def receive(tenant_id: UUID, parsed: Parsed) -> None:
    # Not its References, which name our earlier replies too.
    texts = [mime.decoded(parsed.raw[:500_000]), *(p.text() for p in parsed.mail.family if p.is_text)]
    ids = [*_RETURNED_ID.findall("\n".join(texts))[:50], *parsed.mail.ids("in-reply-to")]
    ours = next((mail for mail in threads.known(tenant_id, ids) if mail.kind == Mail.Kind.OURS), None)
    if ours is None or ours.thread is None or not machines.gave_up(parsed.mail, parsed.body):
        return
    conversation = ours.thread.conversation
    threads.remember(tenant_id, parsed, Mail.Kind.BOUNCE, ours.thread)
    with leases.interrupt(conversation.contact_id, actor=threads.gateway(tenant_id)) as lease:
        shift = Shift(lease)
        parts = shift.contact.operations.filter(reference=ours.fingerprint)
        for case_id in set(parts.values_list("case_id", flat=True)):
            case = triggers.workable(shift, shift.case(case_id))
            log.record(case.id, "reply.bounced", actor=shift.actor, message=ours.fingerprint)
            triggers.hand_off(shift, case, Reason.ACTION_FAILED, NOTE, announce=False)
    threads.mute(conversation, "Mail to this address bounces.")
