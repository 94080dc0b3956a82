"""What a person can do to a case. Each action is one transaction, and voids any turn that is under way."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from uuid import UUID

from casework.audit import log
from casework.cases import history, leases
from casework.cases.models import Case, Message
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.errors import Confirmed, confirm
from casework.contracts.messages import MAX_CHARACTERS
from casework.contracts.money import Money
from casework.contracts.ports import Unavailable
from casework.contracts.reads import Stopped
from casework.contracts.steps import Reason
from casework.contracts.tools import Tool
from casework.handoff import endings, feedback, ownership, screening, triggers
from casework.handoff.ownership import CannotDo
from casework.operations import approvals, outbox, outcomes, plans, validation
from casework.operations.models import Approval, Operation, Plan, Script, Status
from casework.operations.shift import Shift
from casework.replies.saying import say
from casework.tenants.actors import Actor
from casework.understanding.scrub import scrub


@contextmanager
def working(case_id: UUID, actor: Actor) -> Iterator[tuple[Shift, Case]]:
    actor.require_case_worker()
    cases = Case.of(actor.tenant_id).filter(imported=False)
    with leases.interrupt(cases.values_list("contact_id", flat=True).get(id=case_id), actor=actor) as lease:
        yield _at_work(lease, case_id)


def looking(case_id: UUID, actor: Actor) -> tuple[Shift, Case]:
    """For the reads that come before an action, which cannot be made in its transaction."""
    actor.require_case_worker()
    case = Case.of(actor.tenant_id).select_related("contact").get(id=case_id, imported=False)
    return _at_work(leases.Lease(case.contact, actor), case_id)


def _at_work(lease: leases.Lease, case_id: UUID) -> tuple[Shift, Case]:
    case = lease.case(case_id)
    if case.erased:
        raise CannotDo("This case has been erased, so nothing more can be done with it.")
    return Shift(lease), case


@contextmanager
def _deciding(approval_id: UUID, actor: Actor) -> Iterator[tuple[Shift, Case, Approval]]:
    found = Approval.of(actor.tenant_id).filter(id=approval_id)
    with working(found.values_list("plan__case_id", flat=True).get(), actor) as (shift, case):
        # Read under the lock, so that a second approver waits and then sees the first one's decision.
        yield shift, case, found.select_related("plan").get()


def approve(approval_id: UUID, *, actor: Actor) -> None:
    """Approving hands the case back to the agent, unless the customer still waits for a person."""
    with _deciding(approval_id, actor) as (shift, case, approval):
        approvals.decide(shift, approval, approve=True)
        plan = approval.plan
        if plan.approvals.filter(state=Approval.State.WAITING).exists():
            return
        plan.reported = Status.RUNNING
        plans.set_status(shift, plan, Status.RUNNING, due_at=clock.now())
        triggers.close(shift, case, reasons=[Reason.APPROVAL_REQUIRED])
        latest = shift.conversation(case.conversation_id).messages.only("author").last()
        unanswered = latest is not None and latest.author == Message.Author.CUSTOMER
        if case.owner_id in (None, actor.staff_id) and not unanswered and plan.script.then:
            triggers.close(shift, case, reasons=[Reason.CUSTOMER_REQUESTED_HUMAN])
            ownership.release(shift, case)
        triggers.resume(shift, case, "approved")


def reject(approval_id: UUID, reason: str, *, actor: Actor) -> None:
    """The case stays with whoever said no, so that a person tells the customer why."""
    if not reason.strip():
        raise CannotDo("Give a reason for the rejection.")
    with _deciding(approval_id, actor) as (shift, case, approval):
        approvals.decide(shift, approval, approve=False, reason=scrub(reason.strip()))
        feedback.overruled(shift, case, approval.plan, "rejected")
        # Where a step was already made, the next turn has that still to report.
        approval.plan.settled = approval.plan.untouched
        plans.set_status(shift, approval.plan, Status.REJECTED)
        triggers.close(shift, case, reasons=[Reason.APPROVAL_REQUIRED])
        note = "The action was rejected. Tell the customer why, and what happens next."
        triggers.hand_off(shift, case, Reason.ACTION_FAILED, note, announce=False)
        say(shift, case, "rejected", {"respond_by": triggers.open_handoffs(case)[-1].respond_by})


def change_amount(approval_id: UUID, amount: Money, *, actor: Actor) -> Plan:
    """Another amount is a new proposal, which the rules judge afresh. A bad one leaves the old as it is."""
    approval = Approval.of(actor.tenant_id).select_related("plan").get(id=approval_id)
    shift, case = looking(approval.plan.case_id, actor)
    approvals.require_waiting(shift, approval)
    calls = with_amount(shift, case, [step.call for step in approval.plan.steps], amount)
    with _deciding(approval_id, actor) as (shift, case, approval):
        approvals.require_waiting(shift, approval)
        raised = amount.amount > sum(step.amount or 0 for step in approval.plan.steps)
        authors = approvals.authors(approval.plan) | ({actor.staff_id} if raised else set())
        plan = _propose(shift, case, calls, confirmed=True)
        log.record(case.id, "plan.amended", actor=actor, plan=plan.id, authors=list(authors))
        return plan


def with_amount(shift: Shift, case: Case, calls: Sequence[Tool], amount: Money) -> list[Tool]:
    payouts = [(call, call.moves) for call in calls if call.moves]
    if len(payouts) != 1 or not (changed := payouts[0][0].with_amount(amount)):
        raise CannotDo("Only a single refund's amount can be changed. Run a tool instead.")
    payout, was = payouts[0]
    if amount.currency != was.currency or amount.amount <= 0 or amount == was:
        raise CannotDo(f"Give an amount in {was.currency} that is above zero and is not {was.major}.")
    amended = [changed if call is payout else call for call in calls]
    try:
        _rehearse(shift, case, amended)
    except (Unavailable, Stopped):
        raise CannotDo("The records cannot be read to check that amount, so nothing was changed.") from None
    return amended


def _rehearse(shift: Shift, case: Case, calls: Sequence[Tool]) -> None:
    """What would never run must not take the place of what is waiting."""
    try:
        validation.rehearse(shift, case, calls)
    except validation.Halt as halt:
        code = halt.detail or halt.status
        why = code if " " in code else code.replace("_", " ")
        raise CannotDo(f"That could not run ({why}), so nothing was changed.") from None


def take_over(case_id: UUID, *, actor: Actor) -> None:
    with working(case_id, actor) as (shift, case):
        ownership.take(shift, case, actor.staff_id)


def hand_back(case_id: UUID, *, again: bool | None = None, actor: Actor) -> str:
    with working(case_id, actor) as (shift, case):
        return endings.hand_back(shift, case, again)


def resolve(case_id: UUID, summary: str = "", *, confirmed: Confirmed = (), actor: Actor) -> None:
    with working(case_id, actor) as (shift, case):
        endings.resolve(shift, case, scrub(summary.strip()), confirmed)


def check_reply(case_id: UUID, text: str, confirmed: Confirmed, *, actor: Actor) -> None:
    """It may read the records, so it comes before any transaction."""
    if not 0 < len(text.strip()) <= MAX_CHARACTERS:
        raise CannotDo(f"A reply has between 1 and {MAX_CHARACTERS:,} characters.")
    if confirmed is not True and (found := screening.findings(*looking(case_id, actor), text)):
        confirm(f"This reply holds {'; '.join(map(str, found))}. Send it anyway?", confirmed)


def reply(case_id: UUID, text: str, *, confirmed: Confirmed = (), actor: Actor) -> None:
    """Replying takes the case, if nobody has it."""
    check_reply(case_id, text, confirmed, actor=actor)
    with working(case_id, actor) as (shift, case):
        conversation = ownership.follow_customer(shift, case)
        ownership.take(shift, case, case.owner_id or actor.staff_id)
        triggers.mark_answered(case)
        ownership.take_questions(shift, case, conversation)
        mailbox = shift.workspace.config.email
        if conversation.channel == "email" and mailbox and not mailbox.answers:
            raise CannotDo("The mailbox is only listened to, so answer from your own mail program.")
        # It goes after any that are delayed, so those are tried now.
        delayed = shift.contact.operations.filter(outbox.UNDELIVERED, target=str(conversation.id))
        delayed.update(due_at=clock.now())
        part = outbox.Part(text=screening.without_cards(shift, case, text.strip()), staff_id=actor.staff_id)
        outbox.queue(shift, case, conversation.id, part)


def run_tools(case_id: UUID, calls: Sequence[Tool], *, confirmed: Confirmed = (), actor: Actor) -> Plan:
    """A person's own action, through the same validation, approvals and ledger."""
    shift, case = looking(case_id, actor)
    if (plan := plans.current(case)) and plan.untouched and calls:
        with suppress(Unavailable, Stopped):  # they are still asked before anything is withdrawn
            _rehearse(shift, case, calls)
    with working(case_id, actor) as (shift, case):
        return _propose(shift, case, calls, confirmed=confirmed)


def _propose(
    shift: Shift,
    case: Case,
    calls: Sequence[Tool],
    *,
    confirmed: Confirmed,
    corrects: Operation | None = None,
) -> Plan:
    if not shift.contact.customer_id:
        raise CannotDo("Nothing can be done to an account until its customer is known.")
    if len({call.subject for call in calls}) != 1:
        raise CannotDo("One action concerns one order, invoice, subscription or customer.")
    if plan := plans.current(case):
        endings.withdraw(shift, plan, "replaced", confirmed)
        feedback.overruled(shift, case, plan, "replaced")
    ownership.take(shift, case, case.owner_id or shift.actor.staff_id)
    triggers.close(shift, case, passing_only=True)
    return plans.propose(shift, case, calls, Script(), assurance=Assurance.AUTHENTICATED, corrects=corrects)


@contextmanager
def _operating(operation_id: UUID, actor: Actor) -> Iterator[tuple[Shift, Case, Operation]]:
    found = Operation.of(actor.tenant_id).filter(id=operation_id)
    with working(found.values_list("case_id", flat=True).get(), actor) as (shift, case):
        yield shift, case, found.get()


def settle(operation_id: UUID, *, happened: bool, reference: str = "", evidence: str, actor: Actor) -> None:
    with _operating(operation_id, actor) as (shift, case, operation):
        outcomes.settle(shift, operation, happened=happened, reference=reference, evidence=evidence)
        case.plans.filter(operations=operation).update(due_at=clock.now())


def correct(operation_id: UUID, what_was_wrong: str, *, confirmed: Confirmed = (), actor: Actor) -> Case:
    """Undo an operation where that is possible, or open a remediation. Returns the case with the work."""
    if not what_was_wrong.strip():
        raise CannotDo("Say what was wrong.")
    with _operating(operation_id, actor) as (shift, case, operation):
        if not operation.confirmed:
            raise CannotDo(f"This operation is {operation.state}, so there is nothing to correct.")
        log.record(
            case.id, "operation.reported_wrong", actor=actor, operation=operation.id, tool=operation.tool
        )
        if operation.plan or outbox.part(operation).staff_id is None:
            feedback.overruled(shift, case, operation.plan, "reported_wrong")
        undo = operation.call.undo() if operation.plan_id else None
        if undo is None:
            what = operation.call.describe() if operation.plan_id else "A message to the customer"
            return triggers.remediate(shift, case, f"“{what}” was wrong: {what_was_wrong.strip()}")
        case = triggers.workable(shift, case)
        _propose(shift, case, [undo], confirmed=confirmed, corrects=operation)
        return case


def recover_from_bin(message_id: UUID, *, actor: Actor) -> Case:
    actor.require_case_worker()
    binned = Message.of(actor.tenant_id).filter(public_id=message_id, binned=True)
    contact_id = binned.values_list("conversation__contact_id", flat=True).get()
    with leases.interrupt(contact_id, actor=actor) as lease:
        shift, conversation = Shift(lease), lease.conversation(binned.get().conversation_id)
        case = history.open_case(lease, conversation, intent="unclear", family="unclear")
        case.messages.add(*conversation.messages.filter(binned=True))
        conversation.messages.update(binned=False)
        ownership.take(shift, case, actor.staff_id)
        triggers.hand_off(shift, case, Reason.REPLY_OWED, "This was recovered from the bin.", announce=False)
        return case
