"""How a person's part in a case ends: they resolve it, or hand it back."""

from django.utils.text import Truncator

from casework.audit import log
from casework.cases import states
from casework.cases.models import Case, Message, State, Timer
from casework.contracts import clock
from casework.contracts.errors import Confirmed, confirm
from casework.contracts.steps import Reason
from casework.handoff import owed, ownership, telling, triggers
from casework.handoff.ownership import CannotDo
from casework.operations import outbox, plans
from casework.operations.models import Plan
from casework.operations.shift import Shift
from casework.replies.saying import say

_STILL_OWED = "This was handed back while the customer still waits for a person's answer."
_MOST_QUOTED = 3


def withdraw(shift: Shift, plan: Plan, why: str, confirmed: Confirmed) -> None:
    """A person's action takes the place of a plan only once they have been shown which."""
    if not (plan.under_way and plan.untouched):
        raise CannotDo("An action on this case has no known outcome yet. Settle that first, or wait for it.")
    waiting = ", then ".join(step.call.describe() for step in plan.steps)
    confirm(f"This withdraws an action that is still waiting: {waiting}. Go ahead?", confirmed)
    plans.withdraw(shift, plan, why)


def resolve(shift: Shift, case: Case, summary: str, confirmed: Confirmed) -> None:
    if case.state != State.WAITING_FOR_HUMAN:
        raise CannotDo(f"{case.reference} is not with a person. Take it over first.")
    if plan := plans.current(case):
        withdraw(shift, plan, "case_resolved", confirmed)
    debts = owed.on(case)
    # Thanks start no deadline, and need no answer.
    timed = any(not handoff.answered for handoff in triggers.open_handoffs(case))
    if timed and (unanswered := debts.unanswered(case)):
        confirm(f"Nobody has answered the customer's {_named(unanswered)}. Resolve anyway?", confirmed)
    triggers.close(shift, case)
    ownership.release(shift, case)
    for plan in _report(shift, case, debts):
        done = telling.what_was_done(plan)
        confirm(f"The customer has not been told that this is done: {done}. Resolve anyway?", confirmed)
    case.notes.summary = summary or case.notes.summary
    _finish(shift, case, "resolved_by_person")


def _named(messages: list[Message]) -> str:
    texts = (Truncator(" ".join(message.text.split())).chars(100) for message in messages[-_MOST_QUOTED:])
    quoted = ", ".join(f"“{text}”" if text else "a file" for text in texts)
    if len(messages) == 1:
        return f"message: {quoted}"
    return f"{len(messages)} messages{', which end with' if len(messages) > _MOST_QUOTED else ''}: {quoted}"


def cannot_run_again(case: Case) -> str:
    if case.intent in owed.NO_REQUEST:
        return f"{case.reference} has no request to run again."
    return "An action on this case is under way, so nothing can run again." if plans.current(case) else ""


def hand_back(shift: Shift, case: Case, again: bool | None) -> str:
    """The agent takes up what is unanswered, with a fresh budget. Returns what that comes to, in words.

    The saved request runs `again` if staff choose so or, unless they choose otherwise, after an interruption.
    """
    if case.state != State.WAITING_FOR_HUMAN:
        raise CannotDo(f"{case.reference} is not with a person.")
    if muted := shift.conversation(case.conversation_id).muted:
        raise CannotDo(f"The agent cannot take {case.reference}. {muted}")
    if (treatment := shift.controls.reassign(case, shift.contact)).by_people:
        raise CannotDo(f"The agent cannot take {case.reference}: its stage is {treatment.replace('_', ' ')}.")
    plan, debts, why_not = plans.current(case), owed.on(case), cannot_run_again(case)
    if again and why_not:
        raise CannotDo(why_not)
    again = debts.runs_again and not why_not if again is None else again

    ownership.release(shift, case)
    case.turns = case.tool_calls = case.notes.tries = 0
    case.save()
    unread = [message.id for message in debts.messages(case)]
    Message.objects.filter(id__in=unread).update(unread=True)
    untold = _report(shift, case, debts)
    log.record(case.id, "case.handed_back", actor=shift.actor, again=again)
    for done in untold:
        telling.leave_to_a_person(shift, case, done)
    if untold or (not again and (debts.word or (debts.request and not plan))):
        if not untold:
            triggers.hand_off(shift, case, Reason.REPLY_OWED, _STILL_OWED, announce=False)
        triggers.close(shift, case, reasons=[Reason.CUSTOMER_REQUESTED_HUMAN])
        return "It stays in the inbox, because the customer still waits for a person's answer."

    triggers.close(shift, case, keep_passing=bool(plan))
    if plan:
        if not triggers.with_person(case):
            states.move(case, State.ACTION_PENDING, "handed_back", actor=shift.actor)
        return "Its action goes on."
    if again:
        states.move(case, State.INVESTIGATING, "handed_back", actor=shift.actor)
        states.set_timer(case, Timer.INVESTIGATE, clock.now())
        case.save()
        return "It runs the request again."
    if debts.greeting and not (unread or debts.plan_ids):
        say(shift, case, "how_can_i_help")
    _finish(shift, case, "handed_back")
    return "It answers what was written since." if unread else "Nothing is unanswered, so it is resolved."


def _report(shift: Shift, case: Case, debts: owed.Owed) -> list[Plan]:
    """Give the news that no person has given. Returns the plans that the agent cannot report either."""
    done = case.plans.filter(id__in=debts.plan_ids).order_by("created_at")
    untold = [plan for plan in done if telling.what_was_done(plan) and not telling.tell(shift, case, plan)]
    if not untold:
        triggers.close(shift, case, reasons=[Reason.OUTCOME_UNTOLD])
    return untold


def _finish(shift: Shift, case: Case, why: str) -> None:
    """It is resolved only once the customer has heard, so a reply that is on its way does the resolving."""
    if replies := outbox.undelivered(case):
        last = replies[-1]
        last.arguments = last.arguments | {"resolves": True, "from_reads": False}
        last.save(update_fields=["arguments"])
    states.move(case, State.ACTION_PENDING if replies else State.RESOLVED, why, actor=shift.actor)
