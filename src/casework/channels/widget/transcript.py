"""What the widget shows: the lines that it does not have yet, and how things stand."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import Q

from casework.cases.models import Case, Message, State, Timer
from casework.channels import chat
from casework.channels.widget import ratings
from casework.channels.widget.sessions import Session
from casework.contracts import clock
from casework.handoff import notices

MOST_LINES = 200
# Work that takes longer is waiting for something, and the customer has been told what.
BRISK = timedelta(minutes=1)


def read(session: Session, after: UUID | None, *, in_view: bool) -> dict[str, Any]:
    latest = session.messages.select_related("conversation").last()
    if latest is None:
        return {"lines": [], "progress": "", "with_person": False, "ask_about": None}
    cases = Case.of(session.tenant_id).filter(conversation__in=session.conversations)
    progress = _progress(session, latest)
    ask_about = None if progress else ratings.to_ask_about(latest)
    if in_view:
        notices.seen(latest.conversation, latest)
    return {
        "lines": [] if latest.public_id == after else _lines(session, after, latest),
        "progress": progress,
        "with_person": cases.filter(state=State.WAITING_FOR_HUMAN).exists(),
        "ask_about": ask_about and ask_about.id,
    }


def _progress(session: Session, latest: Message) -> str:
    if latest.unread:
        return "looking"
    now, cases = clock.now(), Case.of(session.tenant_id).filter(conversation=latest.conversation_id)
    moving = Q(state__in=[State.INVESTIGATING, State.ACTION_PENDING], changed_at__gt=now - BRISK, timer="")
    return "working" if cases.filter(moving | Q(timer=Timer.INVESTIGATE, due_at__lte=now)).exists() else ""


def _lines(session: Session, after: UUID | None, latest: Message) -> list[dict[str, Any]]:
    known = session.messages.filter(public_id=after).values_list("id", flat=True).first() if after else 0
    new = session.messages.filter(id__gt=known or 0, id__lte=latest.id).order_by("-id")
    messages = list(new.select_related("staff").prefetch_related("attachments")[:MOST_LINES])
    return [
        vars(chat.line(message))
        | {"files": [{"id": file.id, "name": file.name} for file in message.attachments.all()]}
        for message in reversed(messages)
    ]
