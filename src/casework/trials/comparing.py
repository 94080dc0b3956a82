"""Finding out what a person did about a proposal: in the console, by their own mail, or in the provider.

Staff who work outside the console never say that they have finished. So the records are read again at growing
intervals, and the comparison is made when the case ends or nothing more has happened for a while.
"""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from casework.cases.leases import Lease
from casework.cases.models import Message, State
from casework.cases.states import MERGED
from casework.contracts import clock
from casework.operations import plans
from casework.operations.models import Operation
from casework.operations.shift import Shift
from casework.rollout import doings, proposals
from casework.rollout.models import Proposal
from casework.rollout.sides import Action, Side
from casework.rollout.stages import WIDENED, Treatment
from casework.tenants.actors import Actor
from casework.trials.staging import UNREADABLE

BATCH = 50
# How long the person's side must have stood still. A difference may be work that is only half done.
QUIET = {True: timedelta(hours=1), False: timedelta(hours=72)}
GIVE_UP = timedelta(days=7)
NOTHING = Side(kind="nothing")


def look_again(tenant_id: UUID | None = None) -> int:
    rows = (Proposal.of(tenant_id) if tenant_id else Proposal.objects).exclude(due_at=None)
    just_ended = Q(case_ended=False, case__state__in=[State.RESOLVED, State.CLOSED])
    due = rows.filter(Q(due_at__lte=clock.now()) | just_ended).order_by("due_at")
    found = list(due.values_list("id", "due_at", "changed_at", "case_ended", "case__state")[:BATCH])
    for proposal_id, due_at, changed_at, ended, state in found:
        # Moving it on first keeps other workers off it, and a failure from holding up the rest.
        if rows.filter(id=proposal_id, due_at=due_at, case_ended=ended).update(
            due_at=clock.next_try(changed_at, least=timedelta(minutes=15), most=timedelta(hours=6)),
            case_ended=state in (State.RESOLVED, State.CLOSED),
        ):
            for proposal in rows.select_related("case", "about").filter(id=proposal_id):
                _look(proposal)
    return len(found)


def _look(proposal: Proposal) -> None:
    case, now, actor = proposal.case, clock.now(), Actor(proposal.tenant_id, "shadow")
    overdue = now - proposal.created_at >= GIVE_UP
    made = _operations(proposal)
    try:
        outside = _in_the_provider(proposal, Shift(Lease(proposal.about, actor)), made)
    except UNREADABLE:
        if not overdue:
            return
        outside = None
    messages = list(case.messages.filter(at__gte=proposal.created_at))
    replies = [message for message in messages if message.author == Message.Author.STAFF]
    subjects = {action.subject for action in proposal.agent.actions}
    inside = [
        doings.action(operation.call)
        for operation in made
        if operation.case_id == case.id or (operation.call.subject in subjects and _by_staff(operation))
    ]
    actions = (*inside, *(outside or ()))
    person = Side(
        kind="action" if actions else "answer" if replies else "nothing",
        reply="\n\n".join(reply.text for reply in replies),
        actions=actions,
    )
    agreed = _agree(proposal.agent, person, replies, messages)
    in_console = inside or any(reply.staff_id for reply in replies) or _rejected(proposal)
    where = "provider" if outside else "console" if in_console else "mail" if replies else "none"

    changed = person != (proposal.person or NOTHING)
    quiet = not changed and person != NOTHING and now - proposal.changed_at >= QUIET[agreed]
    assisted = proposal.treatment == Treatment.ASSIST
    over = not case.is_open or (not plans.current(case) and (quiet or (overdue and not assisted)))
    with transaction.atomic():
        if not Proposal.objects.filter(id=proposal.id).exclude(due_at=None).select_for_update().exists():
            return
        called_off = where == "none" and proposal.capabilities == [WIDENED]
        if outside is None or case.family == MERGED or (over and called_off):
            proposals.drop(case)
        elif over and assisted:
            verdict = "rejected" if not actions else "accepted" if agreed else "edited"
            proposals.conclude(proposal, person, actor=actor, verdict=verdict)
        elif over:
            proposals.conclude(proposal, person, actor=actor, agreed=agreed, where=where)
        else:
            if changed:
                proposal.person, proposal.changed_at, proposal.due_at = person, now, now + QUIET[True]
            proposal.save()


def _operations(proposal: Proposal) -> list[Operation]:
    """All that Casework has done for this customer since, at anyone's bidding."""
    made = proposal.about.operations.filter(
        plan__isnull=False, sent_at__gte=proposal.created_at, state__in=["pending", "succeeded"]
    )
    return list(made.select_related("plan").order_by("sent_at", "position"))


def _by_staff(operation: Operation) -> bool:
    return bool(operation.plan and operation.plan.proposed_by_id)


def _rejected(proposal: Proposal) -> bool:
    return proposal.case.plans.filter(id=proposal.id, approvals__state="rejected").exists()


def _in_the_provider(proposal: Proposal, shift: Shift, made: list[Operation]) -> list[Action]:
    """Changes to the customer's records that neither Casework made, nor belong to another of their cases."""
    case, about = proposal.case, proposal.about
    if proposal.treatment != Treatment.SHADOW or not about.customer_id:
        return []
    subject = proposal.agent.actions[0].subject if proposal.agent.actions else case.subject
    records = shift.lookups()
    records.prefetch(*doings.SOURCES)
    if proposal.before is None:
        proposal.before = doings.holdings(records, subject)
    explained = {(operation.tool, operation.call.subject) for operation in made if not operation.amount}
    others = about.cases.exclude(id=case.id).exclude(subject=subject)
    elsewhere = set(
        others.exclude(resolved_at__lt=proposal.created_at)
        .exclude(closed_at__lt=proposal.created_at)
        .values_list("subject", flat=True)
    )
    # Two cases can be about one order, and a case in a muted conversation has no subject at all.
    rivals = Proposal.objects.filter(about=about, treatment=Treatment.SHADOW).exclude(case=case)
    explained |= {
        (action.tool, action.subject)
        for rival in rivals.filter(Q(due_at__isnull=False) | Q(changed_at__gte=proposal.created_at))
        for action in rival.agent.actions
    } - {(action.tool, action.subject) for action in proposal.agent.actions}
    return [
        action
        for action in map(doings.action, doings.since(proposal.before, records, subject))
        if (action.tool, action.subject) not in explained and action.subject not in elsewhere
    ]


def _agree(agent: Side, person: Side, replies: list[Message], messages: list[Message]) -> bool:
    """By what was done. Whether two replies say the same is for a reviewer to judge."""
    if person == NOTHING:
        return False
    if agent.kind == "question":
        asked = bool(replies) and "?" in replies[0].text
        answered = asked and any(
            m.author == Message.Author.CUSTOMER and m.id > replies[0].id for m in messages
        )
        return asked and (answered or not person.actions)
    return agent.kind == "handoff" or doings.come_to_the_same(agent.actions, person.actions)
