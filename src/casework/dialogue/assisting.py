"""A person accepts, edits or rejects the step that the agent proposes."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from casework.cases import leases, states
from casework.cases.findings import Finding, Request
from casework.cases.models import Case, State
from casework.contracts import clock
from casework.contracts.errors import Confirmed
from casework.contracts.money import Money
from casework.contracts.steps import Answer, Propose, Reason
from casework.dialogue import acting
from casework.handoff import desk, feedback, ownership, screening, triggers
from casework.handoff.ownership import CannotDo
from casework.knowledge import retrieval
from casework.operations import outbox, plans
from casework.operations.models import Operation
from casework.operations.shift import Shift
from casework.rollout import doings, proposals
from casework.rollout.models import Proposal
from casework.rollout.sides import Side
from casework.rollout.stages import Treatment
from casework.tenants.actors import Actor
from casework.trials import previews, restaging


@contextmanager
def _deciding(proposal_id: UUID, actor: Actor) -> Iterator[tuple[Shift, Case, Proposal]]:
    """The shift is the agent's, so that an accepted plan still needs the customer's yes."""
    actor.require_case_worker()
    found = Proposal.of(actor.tenant_id).filter(id=proposal_id, treatment=Treatment.ASSIST)
    contact_id = found.values_list("case__contact_id", flat=True).get()
    with leases.interrupt(contact_id, actor=Actor(actor.tenant_id, "agent")) as lease:
        proposal = found.select_for_update().get()
        case = lease.case(proposal.case_id)
        if not (proposal.due_at and proposal.agent.step and case.is_open):
            raise CannotDo(f"This step was already {proposal.verdict or 'overtaken'}, so nothing was done.")
        yield Shift(lease), case, proposal


def accept(proposal_id: UUID, text: str | None = None, *, confirmed: Confirmed = (), actor: Actor) -> bool:
    """With `text`, that is sent in place of the agent's. False if the step had to be worked out again."""
    if text is not None:
        found = Proposal.of(actor.tenant_id).get(id=proposal_id)
        desk.check_reply(found.case_id, text, confirmed, actor=actor)
    with _deciding(proposal_id, actor) as (shift, case, proposal):
        side, text = proposal.agent, text and screening.without_cards(shift, case, text)
        _hand_to_the_agent(shift, case, asks=side.kind == "question" or bool(side.read_back))
        step = previews.restored(shift.workspace, side.step) if _still_holds(shift, case, proposal) else None
        if step is None or (
            not isinstance(step, Answer) and step.expires_at and step.expires_at < clock.now()
        ):
            restaging.restart(shift, case, "out_of_date")
            return False
        edited = text is not None and text.split() != side.reply.split()
        if edited and isinstance(step, Propose):
            raise CannotDo(
                "The reply to an action is written once it is done. Take the case to write your own."
            )

        states.reach(case, State.INVESTIGATING, "accepted", actor=actor)
        earlier = set(outbox.undelivered(case))
        if isinstance(step, Answer):
            # Only an answer about a record can go out of date, and is then proposed again.
            acting.conclude(shift, case, step, from_reads=bool(case.subject))
        else:
            acting.take(
                shift,
                case,
                Finding(
                    Request.saved_in(case, shift.conversation(case.conversation_id)),
                    step,
                    premises=side.step["premises"],
                ),
            )
        if text and edited:
            _reword(
                shift, case, [o for o in outbox.undelivered(case) if o not in earlier], text.strip(), actor
            )
        if others := triggers.open_handoffs(case):
            states.reach(case, State.WAITING_FOR_HUMAN, others[0].reason, actor=shift.actor)
        case.save()
        person = Side(
            kind=side.kind, actions=side.actions, reply=text.strip() if text and edited else side.reply
        )
        proposals.conclude(proposal, person, actor=actor, verdict="edited" if edited else "accepted")
    return True


def _require_no_plan(case: Case) -> None:
    if plans.current(case):
        raise CannotDo("An action on this case is under way. Wait for its outcome.")


def _hand_to_the_agent(shift: Shift, case: Case, *, asks: bool) -> None:
    conversation = shift.conversation(case.conversation_id)
    if conversation.muted:
        raise CannotDo(f"The agent cannot speak here. {conversation.muted}")
    _require_no_plan(case)
    if conversation.cases.exclude(id=case.id).filter(owner__isnull=False).exists():
        raise CannotDo("A person has another case in this conversation, so the agent cannot speak here.")
    triggers.close(shift, case, reasons=[Reason.ROLLOUT_STAGE])
    others = {handoff.reason for handoff in triggers.open_handoffs(case)}
    if others and asks:
        raise CannotDo(
            "This case stays with a person, so the agent would not hear the answer. Ask it yourself."
        )
    ownership.release(shift, case)
    if Reason.CUSTOMER_REQUESTED_HUMAN in others:
        ownership.silence(conversation, case)


def _still_holds(shift: Shift, case: Case, proposal: Proposal) -> bool:
    treatment = shift.controls.reassign(case, shift.contact, *proposal.agent.step["tools"])
    same = proposal.release_id == shift.release.id and retrieval.still_stand(shift.release, case.notes.cited)
    return same and not treatment.by_people


def _reword(shift: Shift, case: Case, queued: list[Operation], text: str, actor: Actor) -> None:
    if not queued:
        raise CannotDo("Another question is open in this conversation. Try again once it is answered.")
    own = {"text": text, "staff_id": actor.staff_id, "from_reads": False}
    outbox.withdraw(shift, queued, "edited")
    outbox.queue(shift, case, UUID(queued[0].target), outbox.part(queued[0]).model_copy(update=own))


def change_amount(proposal_id: UUID, amount: Money, *, actor: Actor) -> None:
    """The refund becomes the person's own, which the rules judge afresh. A bad amount leaves the step."""
    found = Proposal.of(actor.tenant_id).get(id=proposal_id, treatment=Treatment.ASSIST)
    shift, case = desk.looking(found.case_id, actor)
    step = previews.restored(shift.workspace, found.agent.step) if found.agent.refund else None
    (call,) = desk.with_amount(shift, case, step.calls if isinstance(step, Propose) else (), amount)
    with _deciding(proposal_id, actor) as (_, case, proposal):
        _require_no_plan(case)
        person = Side(kind="action", actions=(doings.action(call),))
        proposals.conclude(proposal, person, actor=actor, verdict="edited")
        desk.run_tools(case.id, [call], actor=actor)


def reject(proposal_id: UUID, reason: str = "", *, actor: Actor) -> None:
    """The case stays with whoever said no."""
    with _deciding(proposal_id, actor) as (_, case, proposal):
        proposals.conclude(
            proposal, Side(kind="nothing", note=reason.strip()), actor=actor, verdict="rejected"
        )
        with desk.working(case.id, actor) as (shift, case):
            feedback.overruled(shift, case, None, "rejected")
            ownership.take(shift, case, case.owner_id or actor.staff_id)
