"""Ending an exchange with a program whose mail has no header that gives it away."""

import re
from datetime import datetime, timedelta
from itertools import pairwise
from uuid import UUID

from casework.cases.models import Message
from casework.channels.email.models import Mail, digest
from casework.contracts import clock

ROUNDS = 3
AT_ONCE = timedelta(seconds=30)  # too soon to have got our reply, read it and written a sentence
SENTENCE = 5  # words: a person may well say "yes please" twice, and quickly


def suspicion(tenant_id: UUID, address: str, text: str, arrived: datetime, *, cap: int) -> str:
    """Why this mail should get no reply, if so. Threads play no part: a program may start one each time."""
    sender = digest(tenant_id, address)
    today = Mail.of(tenant_id).filter(thread__sender=sender, at__gt=clock.now() - timedelta(days=1))
    mails = list(today.order_by("id").values_list("kind", "at"))
    kinds = [kind for kind, _ in mails]
    # Their mails are counted too, since a burst is all in before the first reply is out.
    if max(kinds.count(Mail.Kind.CUSTOMER), kinds.count(Mail.Kind.OURS)) >= cap:
        return f"This sender has reached the cap of {cap} replies in a day, and may be a program."
    wording = _wording(text)
    if kinds.count(Mail.Kind.OURS) < ROUNDS or len(wording) < SENTENCE:
        return ""
    theirs = Message.of(tenant_id).filter(conversation__thread__sender=sender, author=Message.Author.CUSTOMER)
    earlier = [_wording(message.text) for message in theirs.order_by("-id")[: ROUNDS - 1]]
    if any(" ".join(wording[:12]) in " ".join(other) for other in earlier):
        return "This sender answers our replies in the same words each time, and may be a program."
    at_once = [
        before == Mail.Kind.OURS and abs(at - sent) < AT_ONCE
        for (before, sent), (kind, at) in pairwise([*mails, (Mail.Kind.CUSTOMER, arrived)])
        if kind == Mail.Kind.CUSTOMER
    ]
    if at_once[-ROUNDS:] == [True] * ROUNDS and all(len(other) >= SENTENCE for other in earlier):
        return "This sender answers our replies within seconds each time, and may be a program."
    return ""


def _wording(text: str) -> list[str]:
    """Without ticket numbers and dates. In a script that has no spaces, each character counts."""
    return [
        word
        for word in re.findall(r"[\u3040-\u9fff]|[\w-]+", text[:2_000].casefold())
        if not re.search(r"\d", word)
    ]
