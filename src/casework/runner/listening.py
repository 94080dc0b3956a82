"""What a conversation's unread messages call for."""

import re
from dataclasses import replace

from casework.audit import log
from casework.cases import history, states
from casework.cases.models import Case, State
from casework.cases.notes import Question
from casework.contracts.assurance import Assurance
from casework.contracts.reading import Entities, Need
from casework.contracts.steps import Answer, Ask, Propose, Reason
from casework.contracts.turn import Words
from casework.handoff import ownership, triggers
from casework.operations import plans
from casework.operations.shift import Shift
from casework.replies.saying import say
from casework.rollout import switches
from casework.runner import acting, asking, filing
from casework.runner.hearing import Heard
from casework.runner.investigation import Finding, Request, investigate

# These state no problem of their own, so they belong to the current case.
SOCIAL = frozenset({"greeting", "thanks", "human.request", "unclear", "not_support"})
# An answer this short ("the floor lamp") is taken as one, whatever else it resembles.
SHORT_ANSWER_WORDS = 3


class Listener:
    def __init__(self, shift: Shift, heard: Heard) -> None:
        self.shift, self.heard, self.reading, self.conversation = (
            shift,
            heard,
            heard.reading,
            heard.conversation,
        )
        self.cases = history.recent(shift.lease)
        current = shift.case(self.conversation.current_id) if self.conversation.current_id else None
        self.current = current if current and states.can_continue(current) else None
        self.needs = [need for need in self.reading.needs if need.intent not in SOCIAL]

    def listen(self) -> None:
        question = asking.open_question(self.current, self.conversation, self.heard.messages)
        if switches.ALL in self.shift.thrown:
            self._pass_on(
                Reason.AUTOMATION_STOPPED, "Everything is stopped, so nothing was answered.", announce=False
            )
        elif self.conversation.silenced and self.current:
            with self.shift.lease.write():
                self.heard.file(self.shift, self.current)
        elif self.reading.language not in self.shift.workspace.templates and not self.reading.wants_person:
            self._pass_on(
                Reason.NO_GUIDANCE, f"There are no replies in this language ({self.reading.language})."
            )
        elif self.reading.sensitive_topic:
            self._meet(self.needs[:1] or [self._vague()])
        elif self.current and question and self._answer(self.current, question):
            pass
        elif self.needs:
            self._meet(self.needs)
        elif not (self.current and self._about_current(self.current)):
            self._first_words()

    def _pass_on(self, reason: Reason, note: str, *, announce: bool = True) -> None:
        with self.shift.lease.write():
            case = self.current if self.current and self.current.is_open else None
            if case is None:
                request = self._request(self.reading.intent, self.heard.words)
                case = filing.case_for(self.shift, Finding(request, None), self.heard, self.cases)
                case.notes.request = request.words
            self.heard.file(self.shift, case)
            asking.make_current(self.conversation, case)
            triggers.hand_off(self.shift, case, reason, note, announce=announce)

    def _vague(self) -> Need:
        return Need(intent="unclear", text=self.heard.words.text)

    def _first_words(self) -> None:
        reading = self.reading
        if reading.wants_person:
            self._meet([Need(intent="human.request", text="")])
        elif reading.confident and reading.intent == "not_support" and not self.conversation.current_id:
            with self.shift.lease.write():
                self.heard.mark_read(binned=True)
                log.record(self.conversation.id, "message.binned", actor=self.shift.actor)
        elif reading.confident and reading.intent in ("greeting", "thanks"):
            self._meet([Need(intent=reading.intent, text="")])
        else:
            self._meet([self._vague()])

    def _about_current(self, case: Case) -> bool:
        """Deal with a message that states no need, if it is a reaction to how the current case is going."""
        shift, reading = self.shift, self.reading
        thanks = reading.confident and reading.intent == "thanks" and not reading.dissatisfied
        offered = case.notes.offered_person and not case.is_open
        accepted = thanks or (not case.is_open and reading.answer == ("no" if offered else "yes"))
        under_way = case.is_open and case.state != State.WAITING_FOR_CUSTOMER
        wants_person = reading.wants_person or (offered and reading.answer == "yes")
        if not (wants_person or accepted or under_way or reading.dissatisfied):
            return False
        with shift.write(case):
            self.heard.file(shift, case)
            if wants_person:
                ownership.call_person(shift, case, self.conversation)
            elif accepted and not reading.dissatisfied:
                if not case.is_open:
                    say(shift, case, "welcome", to=self.conversation)
                if case.state == State.RESOLVED:
                    states.move(case, State.CLOSED, "confirmed", actor=shift.actor)
            elif under_way:
                acting.tell_status(shift, case, self.heard)
            else:
                acting.complain(shift, case, self.heard)
        return True

    def _answer(self, case: Case, question: Question) -> bool:
        """Deal with the message as an answer to the open question, unless it changes the subject."""
        reading, words = self.reading, self._as_answer(question)
        vague = question.template == asking.REPHRASE or case.intent in SOCIAL
        if vague and words.chosen:
            self._meet([Need(intent=words.chosen, text="")])
            return True
        if vague or reading.wants_person or (reading.dissatisfied and not question.plan_id):
            return False

        said = words.chosen or reading.answer
        others = [need for need in self.needs if self._request(need.intent, words).family != case.family]
        if question.plan_id and said == "yes" and self._about_subject(case):
            return self._confirm(case, question)
        insists = (
            said or len(words.text.split()) <= SHORT_ANSWER_WORDS or question.template.startswith("what_")
        )
        if others and not insists and (question.plan_id or others[0].intent != "question"):
            return False

        request = Request.saved_in(case, self.shift)
        request.answers.pop(question.template, None)
        request.answers[question.template] = words
        request.assurance = Assurance.lowest(request.assurance, self.conversation.assurance)
        request.language = reading.language
        finding = investigate(self.shift, request, self.cases)
        stuck = finding.digest == case.notes.last_step
        if question.plan_id and said == "no" and (stuck or not isinstance(finding.step, Propose | Ask)):
            declined = replace(finding, step=Answer("declined"))
            self._apply([declined, *self._investigate(others, topic=case.subject)])
        elif stuck and (
            others or (reading.confident and reading.intent == "thanks" and not question.plan_id)
        ):
            return False
        else:
            self._apply([finding])
        return True

    def _as_answer(self, question: Question) -> Words:
        offered, words = tuple(question.choices.values()), self.heard.words
        chosen = {label.casefold(): value for label, value in question.choices.items()}.get(
            words.text.casefold(), ""
        )
        if not chosen and len(offered) == 1 and self.reading.answer == "yes":
            chosen = offered[0]
        return words.model_copy(update={"offered": () if question.plan_id else offered, "chosen": chosen})

    def _about_subject(self, case: Case) -> bool:
        """A yes that names another order is no yes to this one."""
        digits = re.sub(r"\D", "", case.subject)
        return all(re.sub(r"\D", "", reference) == digits for reference in self.reading.entities.references)

    def _confirm(self, case: Case, question: Question) -> bool:
        plan = plans.current(case)
        if plan is None or str(plan.id) != question.plan_id:
            return False
        with self.shift.write(case):
            self.heard.file(self.shift, case)
            plan.assurance = Assurance.lowest(plan.assurance, self.conversation.assurance)
            plans.confirm(self.shift, plan)
            states.move(case, State.INVESTIGATING, "customer_confirmed", actor=self.shift.actor)
        return True

    def _request(self, intent: str, words: Words) -> Request:
        return Request(
            intent,
            words,
            self.conversation,
            self.conversation.assurance,
            self.reading.language,
            candidates=self.reading.candidates,
            sensitive_topic=self.reading.sensitive_topic,
        )

    def _investigate(self, needs: list[Need], *, topic: str) -> list[Finding]:
        findings: list[Finding] = []
        for need in needs:
            request = self._request(need.intent, self.heard.words_for(need, len(needs)))
            request.topic = topic
            if not findings:
                self._continue_current(request)
            finding = investigate(self.shift, request, self.cases)
            topic = finding.subject or topic
            if all((f.request.family, f.subject) != (request.family, finding.subject) for f in findings):
                findings.append(finding)
        return findings

    def _continue_current(self, request: Request) -> None:
        """A case that has not yet found its need takes this one, and a complaint stays in its case."""
        case = self.current
        if case is None or case.state not in (State.WAITING_FOR_CUSTOMER, State.RESOLVED):
            return
        rephrasing = self.reading.dissatisfied or (
            case.notes.question and case.notes.question.template == asking.REPHRASE
        )
        if case.intent in SOCIAL and case.is_open:
            request.case = case
            if case.intent == "unclear" and request.intent != "question":
                request.words = _joined(case.notes.request, request.words)
        elif rephrasing and (request.intent in ("question", "unclear") or request.family == case.family):
            request.case = case
        if request.case and self._clicked(case):
            request.words = case.notes.request

    def _clicked(self, case: Case) -> bool:
        return bool(case.notes.question and self._as_answer(case.notes.question).chosen)

    def _meet(self, needs: list[Need]) -> None:
        self._apply(self._investigate(needs, topic=self.current.subject if self.current else ""))

    def _apply(self, findings: list[Finding]) -> None:
        shift, heard = self.shift, self.heard
        with shift.lease.write():
            for position, finding in enumerate(findings):
                case = filing.case_for(shift, finding, heard, self.cases)
                heard.file(shift, case)
                if position == 0:
                    asking.make_current(self.conversation, case)
                with shift.write(case):
                    acting.act(shift, case, finding, heard)
            if self.reading.wants_person:
                unfinished = [
                    c for c in heard.cases[1:] if c.state == State.INVESTIGATING and not plans.current(c)
                ]
                for case in [*unfinished, heard.cases[0]]:
                    ownership.call_person(shift, case, self.conversation)


def _joined(earlier: Words, later: Words) -> Words:
    entities = {name: (*getattr(later.entities, name), *found) for name, found in earlier.entities}
    return Words(text=f"{earlier.text}\n{later.text}", entities=Entities(**entities))
