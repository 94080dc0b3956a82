"""When a request needs a surer identity than its message had: ask for proof, then carry on unprompted."""

from collections.abc import Sequence

from casework.cases import leases, states
from casework.cases.models import Case, Message, State, Timer
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.messages import LINK
from casework.contracts.steps import LEFT_TO_SETTLE, Reason
from casework.dialogue import asking
from casework.handoff import triggers
from casework.identity import adoption, challenges
from casework.identity.steps import LINK_SENT, WHAT_CODE, WHAT_EMAIL, StepUp
from casework.operations import outbox, plans, ports
from casework.operations.models import Plan
from casework.operations.shift import Shift
from casework.replies.saying import say, text_for
from casework.tenants.actors import Actor

_NO_MAIL = "No mail server is set up, so no code or link can be sent."


def begin(shift: Shift, case: Case, step: StepUp) -> None:
    """A conversation is asked once. A code that is still good stays the one to type."""
    conversation = shift.conversation(case.conversation_id)
    asked = [
        c
        for c in asking.waiting(shift, conversation)
        if c != case and _proof_asked(c) in (WHAT_EMAIL, WHAT_CODE)
    ]
    again, case.notes.resend = case.notes.resend, False
    if not ports.wired().sends_mail:
        _cannot_prove(shift, case, _NO_MAIL)
    elif asked:
        case.notes.proving = True
        asking.put_off(shift, case)
        if not outbox.undelivered(asked[0]):
            remind(shift, asked[0])
    elif (
        not step.address
        or (not again and challenges.live_codes(case, step.address))
        or _send(shift, case, step, _said(case))
    ):
        asking.ask(shift, case, step)


def _proof_asked(case: Case) -> str:
    return case.notes.question.template if case.notes.question else ""


def _said(case: Case) -> str:
    return "\n".join(words.text for words in (case.notes.request, *case.notes.answers) if words.text)


def _asking(shift: Shift, case: Case) -> Case:
    """The case that holds the conversation's step-up."""
    waiting = asking.waiting(shift, shift.conversation(case.conversation_id))
    return next((other for other in [case, *waiting] if _proof_asked(other) in asking.PROOFS), case)


def remind(shift: Shift, case: Case) -> None:
    case = _asking(shift, case)
    asking.make_current(shift.conversation(case.conversation_id), case)
    say(shift, case, "still_to_prove", {"asked": _proof_asked(case)}, last=True)


def send_again(shift: Shift, case: Case) -> None:
    """Earlier codes stay good, since the first may only be slow."""
    case = _asking(shift, case)
    case.notes.resend = True
    states.set_timer(case, Timer.INVESTIGATE, clock.now())
    case.save()


def _send(shift: Shift, case: Case, step: StepUp, request: str, plan: Plan | None = None) -> bool:
    by_link = step.template == LINK_SENT
    try:
        secret = _issue(shift, case, step, request, plan)
    except challenges.TooMany:
        _cannot_prove(shift, case, "Too many codes or links were asked for.")
        return False
    if step.owner:
        template = "link_mail" if by_link else "code_mail"
        mail = outbox.Part(
            text=text_for(shift, case, template, {"code": secret, "link": challenges.link(secret)}),
            template=template,
            address=step.owner.email,
            subject=text_for(shift, case, "step_up_subject", {}),
        )
        outbox.queue(shift, case, shift.conversation(case.conversation_id).id, mail)
    return True


def _issue(shift: Shift, case: Case, step: StepUp, request: str, plan: Plan | None) -> str:
    return challenges.issue(
        case,
        address=step.address,
        customer_id=step.owner.id if step.owner else "",
        by_link=step.template == LINK_SENT,
        request=request,
        plan=plan,
        actor=shift.actor,
    )


def _cannot_prove(shift: Shift, case: Case, why: str) -> None:
    if plan := plans.current(case):
        plans.withdraw(shift, plan, "not_proved")
    if shift.contact.customer_id:
        note = f"{why} Get the customer's yes from their address on file before you act."
    else:
        note = f"{why} The sender has not proved who they are, so tell them nothing about the account."
    triggers.hand_off(shift, case, Reason.AMBIGUOUS_EVIDENCE, note)


def _needs_secret(shift: Shift, case: Case, plan: Plan) -> bool:
    """Whether a plain yes in this conversation would be too weak for the plan."""
    level = Assurance(shift.conversation(case.conversation_id).assurance)
    return not all(level.meets(step.call.contract.assurance) for step in plan.steps)


def ask_for_yes(shift: Shift, case: Case, plan: Plan) -> None:
    """Read the plan back. Where a plain yes would not do, the read-back gets a secret that names the plan."""
    question, owner = asking.question_for(shift, case, plan), shift.contact.profile
    needs_secret = _needs_secret(shift, case, plan)
    if needs_secret and not ports.wired().sends_mail:
        _cannot_prove(shift, case, _NO_MAIL)
        return
    asking.ask(shift, case, question, plan=plan)
    if owner and needs_secret and case.notes.question:
        step = StepUp(LINK_SENT, owner.email, owner)
        request = text_for(shift, case, question.template, question.values | {"choices": []})
        if shift.conversation(case.conversation_id).channel == "email":
            secret = _issue(shift, case, step, request, plan)
            say(shift, case, "confirm_by_mail", {"link": LINK}, last=True, secret=secret)
        elif _send(shift, case, step, request, plan):  # a program passes the replies on, and gets no secret
            say(shift, case, "confirm_by_link", last=True)


def hear_yes(shift: Shift, case: Case, plan: Plan, messages: Sequence[Message]) -> None:
    """A yes that lacks the secret it needs does nothing but bring the read-back again."""
    if not _needs_secret(shift, case, plan):
        _agree(shift, case, plan, shift.conversation(case.conversation_id).assurance)
    elif challenges.answered(plan, messages, actor=shift.actor):
        _agree(shift, case, plan, Assurance.AUTHENTICATED)
    else:
        ask_for_yes(shift, case, plan)


def _agree(shift: Shift, case: Case, plan: Plan, assurance: str) -> None:
    """The proof raises the plan that was read back, and nothing else of its case."""
    plan.assurance = assurance
    challenges.revoke(case, codes=False)
    plans.confirm(shift, plan)
    states.move(case, State.INVESTIGATING, "customer_confirmed", actor=shift.actor)
    if note := plan.script.values.get(LEFT_TO_SETTLE):
        triggers.hand_off(shift, case, Reason.NO_GUIDANCE, note, announce=False)


def try_code(shift: Shift, case: Case, code: str) -> None:
    case = _asking(shift, case)
    if not (live := challenges.live_codes(case)):
        (send_again if _proof_asked(case) == WHAT_CODE else remind)(shift, case)
    elif challenge := challenges.attempt(live, code, actor=shift.actor):
        for waiting in asking.waiting(shift, shift.conversation(case.conversation_id)):
            if waiting.notes.proving or _proof_asked(waiting) in asking.PROOFS:
                waiting.notes.question = None
                _carry_on(waiting)
        adoption.adopt(shift, case, challenge.customer_id, whole_conversation=True)
    elif left := challenges.TRIES - max(tried.wrong_tries for tried in live):
        say(shift, case, "wrong_code", {"tries": left})
    else:
        for waiting in asking.waiting(shift, shift.conversation(case.conversation_id)):
            if waiting == case or waiting.notes.proving:
                _cannot_prove(shift, waiting, "The code was wrong three times.")


def _carry_on(case: Case) -> None:
    case.assurance = Assurance.AUTHENTICATED
    states.set_timer(case, Timer.INVESTIGATE, clock.now())
    case.save()


def use_link(secret: str) -> bool:
    """The button on the link's page was pressed. Returns whether the link was still good."""
    found = challenges.live_link(secret)
    if found is None:
        return False
    with leases.interrupt(found.case.contact_id, actor=Actor(found.tenant_id, "customer")) as lease:
        challenge = challenges.live_link(secret)
        if challenge is None:
            return False
        shift, case = Shift(lease), lease.case(challenge.case_id)
        plan = plans.current(case)
        if case.state != State.WAITING_FOR_CUSTOMER or challenge.plan != plan:
            return False
        challenges.attempt([challenge], secret, actor=shift.actor)
        if plan:
            _agree(shift, case, plan, Assurance.AUTHENTICATED)
            return True
        _carry_on(case)
        if not shift.contact.customer_id:
            adoption.adopt(shift, case, challenge.customer_id, whole_conversation=False)
    return True
