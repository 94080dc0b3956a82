"""What happens to a case when its due time comes."""

from casework.cases import history, states
from casework.cases.models import Case, State, Timer
from casework.contracts import clock
from casework.contracts.steps import Reason
from casework.handoff import triggers
from casework.operations import plans
from casework.operations.shift import Shift
from casework.replies.saying import say
from casework.runner import acting, asking, filing, stepping_up
from casework.runner.investigation import Finding, Request, investigate


def fire(shift: Shift, case: Case) -> None:
    if case.timer == Timer.INVESTIGATE:
        act_on(shift, case, investigate_again(shift, case))
        return
    with shift.write(case):
        if case.timer == Timer.IDLE:
            states.move(case, State.CLOSED, "idle", actor=shift.actor)
        elif case.timer == Timer.REMIND:
            _remind(shift, case)
        else:
            if plan := plans.current(case):
                plans.withdraw(shift, plan, "no_answer")
            if case.timer == Timer.ESCALATE:
                case.urgency = "urgent"
                note = "The customer has not answered, and the chance to do this is about to pass."
                triggers.hand_off(shift, case, Reason.AMBIGUOUS_EVIDENCE, note)
            else:
                say(shift, case, "closed_in_silence", {"days": states.REOPEN_WINDOW.days})
                states.move(case, State.CLOSED, "customer_unresponsive", actor=shift.actor)


def _remind(shift: Shift, case: Case) -> None:
    question, now = case.notes.question, clock.now()
    expires_at = (question and question.expires_at) or now
    say(shift, case, "reminder")
    if plan := plans.current(case):
        stepping_up.ask_for_yes(shift, case, plan)
    states.set_timer(case, Timer.ESCALATE, now + (expires_at - now) / 2)
    case.save()


def investigate_again(shift: Shift, case: Case) -> Finding:
    return investigate(shift, Request.saved_in(case, shift), history.recent(shift.lease))


def act_on(shift: Shift, case: Case, finding: Finding) -> None:
    with shift.write(case):
        states.set_timer(case, None)
        cases = history.recent(shift.lease)
        if earlier := filing.merge(shift, case, finding, cases):
            asking.make_current(finding.request.conversation, earlier)
            if not acting.busy(shift, earlier, finding):
                acting.act(shift, earlier, finding)
            return
        if not case.subject and not case.related_id:
            case.related = filing.related(finding.subject, cases)
        acting.act(shift, case, finding)
