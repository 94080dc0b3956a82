"""Raising a handoff, announcing it, and closing it."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from fnmatch import fnmatchcase

from django.db.models import F

from casework.audit import log
from casework.cases import history, states
from casework.cases.models import Case, Message, State
from casework.contracts import clock
from casework.contracts.messages import SEND_REPLY
from casework.contracts.steps import Reason
from casework.handoff import notices
from casework.handoff.models import Handoff
from casework.operations import approvals, outbox, plans
from casework.operations.models import Approval, Operation, Status
from casework.operations.shift import Shift
from casework.replies.saying import say
from casework.tenants.models import Staff
from casework.workspace.config import Config


def queue_for(config: Config, case: Case, reason: Reason) -> str:
    for queue in config.queues:
        if (
            (not queue.intents or any(fnmatchcase(case.intent, pattern) for pattern in queue.intents))
            and (not queue.reasons or reason in queue.reasons)
            and (not queue.languages or case.language in queue.languages)
        ):
            return queue.name
    return config.handoff.default_queue


def open_handoffs(case: Case) -> list[Handoff]:
    return list(case.handoffs.filter(closed_at=None))


def only_passing(case: Case, *, apart_from: str | None = None) -> bool:
    """No open handoff needs a person to end it, but for one with that note."""
    return all(handoff.passing or handoff.note == apart_from for handoff in open_handoffs(case))


def mark_answered(case: Case) -> None:
    case.handoffs.filter(closed_at=None).exclude(reason=Reason.APPROVAL_REQUIRED).update(answered=True)


def promise_again(shift: Shift, case: Case) -> None:
    """The customer waits for a person once more, so the time for an answer starts afresh."""
    if open_handoffs(case):
        answered = case.handoffs.filter(closed_at=None, answered=True)
        answered.update(answered=False, escalated_at=None, respond_by=_respond_by(shift.workspace.config))
    elif case.owner_id:  # who took it unasked
        note = "The customer has written since this case was taken over."
        hand_off(shift, case, Reason.AUTOMATION_STOPPED, note, announce=False)


def _respond_by(config: Config) -> datetime:
    return config.hours.after(clock.now(), timedelta(hours=config.handoff.response_hours))


def with_person(case: Case) -> bool:
    return case.state == State.WAITING_FOR_HUMAN and bool(case.owner_id or open_handoffs(case))


def workable(shift: Shift, case: Case) -> Case:
    """This case, the one that it was merged into, or a linked one if it is too old to reopen."""
    if case.family == states.MERGED:
        kept = [shift.lease.keep(found) for found in shift.contact.cases.filter(followers=case)]
        if kept and states.can_continue(kept[0]):
            return kept[0]
        return history.open_linked(shift.lease, case, family=shift.workspace.catalogue.family(case.intent))
    return case if states.can_continue(case) else history.open_linked(shift.lease, case)


def hand_off(
    shift: Shift,
    case: Case,
    reason: Reason,
    note: str = "",
    *,
    passing: bool = False,
    announce: bool = True,
    queue: str = "",
    switch: str = "",
) -> None:
    """The announcement is queued in the same transaction, so a handoff that was announced has happened."""
    config, now, earlier = shift.workspace.config, clock.now(), open_handoffs(case)
    plan = plans.current(case)
    if plan and plan.status == Status.NEEDS_YES:
        plans.withdraw(shift, plan, "with_a_person")  # its question lapses here, so the yes could never come
    announced = announce and _announced(case)
    states.reach(case, State.WAITING_FOR_HUMAN, reason, actor=shift.actor)
    queue = queue or queue_for(config, case, reason)
    waiting = [handoff for handoff in earlier if not handoff.answered]
    # Whatever is new needs a new answer. But every mail in a muted conversation raises the same handoff.
    same = earlier if reason == Reason.AUTOMATION_STOPPED else waiting
    if any((h.reason, h.queue, h.passing, h.note) == (reason, queue, passing, note) for h in same):
        return
    promised = [handoff.respond_by for handoff in waiting if handoff.respond_by > now]
    handoff = Handoff.objects.create(
        tenant_id=case.tenant_id,
        key_id=case.key_id,
        case=case,
        reason=reason,
        note=note,
        queue=queue,
        passing=passing,
        switch=switch,
        raised_at=now,
        respond_by=min(promised, default=_respond_by(config)),
    )
    log.record(case.id, "handoff.raised", actor=shift.actor, reason=reason, queue=queue)
    if reason == Reason.APPROVAL_REQUIRED or all(other.queue != queue for other in waiting):
        news = f"is waiting in {queue}: {reason.replace('_', ' ')}"
        notices.tell_staff(case, news, _concerned(case, reason, but=shift.actor.staff_id))
    if announce and not announced:
        say(shift, case, "handoff", {"respond_by": handoff.respond_by}, last=True, interim=passing)
    elif announce and _unacknowledged(shift, case):
        say(shift, case, "with_team", last=True, interim=passing)


def _announced(case: Case) -> bool:
    """Whether this conversation has been told of people since it went to them."""
    replies = Operation.objects.filter(
        case__conversation=case.conversation_id,
        case__state=State.WAITING_FOR_HUMAN,
        tool=SEND_REPLY,
        target=str(case.conversation_id),
        created_at__gte=F("case__changed_at"),
    ).exclude(state__in=[Operation.State.WITHDRAWN, Operation.State.FAILED])
    return any(outbox.part(operation).template == "handoff" for operation in replies)


def _unacknowledged(shift: Shift, case: Case) -> bool:
    conversation = shift.conversation(case.conversation_id)
    theirs = conversation.messages.values_list("author", flat=True).last() == Message.Author.CUSTOMER
    return theirs and all(o.target != str(conversation.id) for o in outbox.undelivered(shift.contact))


def _concerned(case: Case, reason: Reason, *, but: int | None) -> Iterator[Staff]:
    """Whoever can approve it; or else its owner; or else everyone who works on cases."""
    staff = Staff.of(case.tenant_id)
    if reason == Reason.APPROVAL_REQUIRED:
        waiting = Approval.objects.filter(plan__case=case, state=Approval.State.WAITING)
        roles = set(waiting.values_list("role", flat=True))
        staff = staff if approvals.COLLEAGUE in roles else staff.filter(roles__overlap=list(roles))
    elif case.owner_id:
        staff = staff.filter(id=case.owner_id)
    yield from (person for person in staff if person.actor.works_cases and person.pk != but)


def close(
    shift: Shift,
    case: Case,
    *,
    passing_only: bool = False,
    keep_passing: bool = False,
    reasons: Collection[Reason] = tuple(Reason),
) -> None:
    for handoff in open_handoffs(case):
        if handoff.reason in reasons and not (keep_passing if handoff.passing else passing_only):
            end(shift, handoff)


def end(shift: Shift, handoff: Handoff) -> None:
    handoff.closed_at = clock.now()
    handoff.save(update_fields=["closed_at"])
    log.record(handoff.case_id, "handoff.closed", actor=shift.actor, reason=handoff.reason)


def resume(shift: Shift, case: Case, why: str) -> bool:
    """The trouble has passed. Returns whether the agent has the case, in ACTION_PENDING, and no person."""
    if case.state == State.WAITING_FOR_HUMAN:
        close(shift, case, passing_only=True)
    if with_person(case):
        return False
    states.reach(case, State.ACTION_PENDING, why, actor=shift.actor)
    return True


def remediate(shift: Shift, case: Case, note: str) -> Case:
    """A refund or a message cannot be taken back, so Support and Finance get a case for putting it right."""
    remediation = history.open_linked(shift.lease, case, family="remediation")
    settings = shift.workspace.config.handoff
    for queue in (settings.default_queue, settings.finance_queue):
        hand_off(shift, remediation, Reason.ACTION_FAILED, note, announce=False, queue=queue)
    log.record(case.id, "remediation.opened", actor=shift.actor, case=remediation.reference)
    return remediation
