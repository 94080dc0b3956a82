"""Reading a conversation's dialogue from its rows, and keeping its focus."""

from collections.abc import Sequence

from django.db.models import Q

from casework.cases import states
from casework.cases.models import Case, Conversation, Message, State
from casework.contracts.dialogue import OFFER, Asked, Dialogue, Entry, Stage
from casework.contracts.steps import LEFT_TO_SETTLE
from casework.contracts.turn import Topic
from casework.dialogue import asking
from casework.handoff import triggers
from casework.operations import outbox, plans
from casework.operations.models import Status
from casework.operations.shift import Shift
from casework.replies.saying import text_for

REMEMBERED = 8  # topics


def current(shift: Shift, conversation: Conversation) -> Case | None:
    case = shift.case(conversation.current_id) if conversation.current_id else None
    return case if case and states.can_continue(case) else None


def recall(
    shift: Shift, conversation: Conversation, cases: Sequence[Case], messages: Sequence[Message]
) -> Dialogue:
    here = [case for case in cases if case.conversation_id == conversation.id and case.is_open]
    agenda = {
        case: _entry(case, conversation)
        for case in sorted(here, key=lambda c: (c.opened_at, len(c.reference), c.reference))
    }
    case = current(shift, conversation)
    return Dialogue(
        focus=focus(shift, conversation),
        agenda=tuple(agenda.values()),
        current=case and (agenda.get(case) or _entry(case, conversation)),
        question=case and _question(shift, case, conversation, messages),
    )


def focus(shift: Shift, conversation: Conversation) -> tuple[Topic, ...]:
    if conversation.dialogue:
        return conversation.dialogue.focus
    case = current(shift, conversation)  # the conversation was begun by version 1, or by a link
    return (
        (Topic(id=case.subject, kind=shift.workspace.catalogue.need(case.intent).about),)
        if case and case.subject
        else ()
    )


def attend(conversation: Conversation, topic: Topic | None) -> None:
    was = conversation.dialogue.focus if conversation.dialogue else ()
    if topic and (topic,) != was[:1]:
        conversation.dialogue = Dialogue(focus=(topic, *(t for t in was if t.id != topic.id))[:REMEMBERED])
        conversation.save(update_fields=["dialogue"])


def _entry(case: Case, conversation: Conversation) -> Entry:
    return Entry(
        case=str(case.id),
        need=case.intent,
        stage=_stage(case, conversation),
        subject=case.subject,
        request=case.notes.request,
        later=tuple(case.notes.answers),
        acted=not case.is_open and case.operations.filter(plan__isnull=False, sent_at__isnull=False).exists(),
    )


def _stage(case: Case, conversation: Conversation) -> Stage:
    if not case.is_open:
        by_people = Q(handoffs__isnull=False) | Q(messages__author=Message.Author.STAFF)
        return "settled" if Case.objects.filter(by_people, id=case.id).exists() else "done"
    if case.state == State.WAITING_FOR_CUSTOMER and case.conversation_id == conversation.id:
        return (
            "proving"
            if case.notes.proving or (case.notes.question and case.notes.question.template in asking.PROOFS)
            else "asking"
        )
    plan = plans.current(case)
    # A duplicate is owed whatever is said.
    if (
        plan
        and plan.under_way
        and plan.untouched
        and plan.status != Status.NEEDS_YES
        and case.intent != "billing.duplicate_charge"
    ):
        own = not case.owner_id and case.conversation_id == conversation.id
        if own and triggers.only_passing(case, apart_from=plan.script.values.get(LEFT_TO_SETTLE)):
            return "prepared"
    return "with_person" if case.state == State.WAITING_FOR_HUMAN else "running"


def _question(
    shift: Shift, case: Case, conversation: Conversation, messages: Sequence[Message]
) -> Asked | None:
    """The one that these messages can be answering: it was delivered before they were written."""
    if case.notes.offered_person and not case.is_open:
        return Asked(template=OFFER, choices=asking.labelled(shift, case, asking.PERSON_OR_NOT))
    question = case.notes.question
    if not question or case.conversation_id != conversation.id:
        return None
    unsent = any(not outbox.part(operation).address for operation in outbox.undelivered(case))
    if unsent or case.messages.filter(author=Message.Author.AGENT, id__gt=messages[0].id).exists():
        return None
    plan = plans.current(case) if question.plan_id else None
    values = plan.script.values if plan else {}
    options = [values.get("wanted", ""), *(change["option"] for change in values.get("changes", ()))]
    goods = (*values.get("goods", ()), *filter(None, options))
    asked = Asked(template=question.template, choices=question.choices, plan=question.plan_id, goods=goods)
    if not plan:
        return asked.model_copy(update={"text": question.text})
    read_back = asking.question_for(shift, case, plan)
    text = text_for(shift, case, read_back.template, read_back.values | {"choices": list(question.choices)})
    return asked.model_copy(update={"text": text})
