"""What a conversation's unread messages call for."""

from dataclasses import replace

from casework.audit import log
from casework.cases import history, states
from casework.cases.models import Case, Message, State
from casework.cases.notes import Question
from casework.contracts.assurance import Assurance
from casework.contracts.reading import Entities, Need
from casework.contracts.steps import Answer, Ask, Propose, Reason
from casework.contracts.turn import Several, Words
from casework.dialogue import acting, answers, asking, filing, step_up
from casework.dialogue.hearing import Heard
from casework.dialogue.investigation import Finding, Request, investigate
from casework.handoff import ownership, triggers
from casework.operations import plans
from casework.operations.models import Status
from casework.operations.shift import Shift
from casework.procedures.changes import LEFT_TO_SETTLE
from casework.replies.saying import say
from casework.rollout import switches
from casework.trials import staging

# These state no problem of their own, so they belong to the current case.
SOCIAL = frozenset({"greeting", "thanks", "human.request", "unclear", "not_support"})


class Listener:
    def __init__(self, shift: Shift, heard: Heard) -> None:
        self.shift, self.heard, self.conversation = shift, heard, heard.conversation
        self.cases = history.recent(shift.lease)
        current = shift.case(self.conversation.current_id) if self.conversation.current_id else None
        self.current = current if current and states.can_continue(current) else None
        if self.current:
            heard.reading = answers.in_context(heard, self.current)
        self.reading = heard.reading
        self.needs = [need for need in self.reading.needs if need.intent not in SOCIAL]

    def listen(self) -> None:
        question = asking.open_question(self.current, self.conversation, self.heard.messages)
        if switches.ALL in self.shift.thrown:
            self._pass_on(
                Reason.AUTOMATION_STOPPED, "Everything is stopped, so nothing was answered.", announce=False
            )
        elif self.conversation.muted:
            needs = self.needs if staging.listens_in(self.shift, self.conversation) else []
            overheard = self._investigate(needs, topic="")
            self._pass_on(Reason.AUTOMATION_STOPPED, self.conversation.muted, *overheard, announce=False)
        elif self.conversation.silenced and self.current:
            with self.shift.lease.write():
                self.heard.file(self.shift, self.current)
        elif self.current and question and step_up.takes(self.shift, self.heard, self.current, question):
            pass
        elif self.reading.language not in self.shift.workspace.templates and not self.reading.wants_person:
            self._pass_on(
                Reason.NO_GUIDANCE, f"There are no replies in this language ({self.reading.language})."
            )
        elif self.reading.sensitive_topic:
            self._meet(self.needs[:1] or [self._vague()])
        elif self.current and (
            (question and self._answer(self.current, question)) or self._revises(self.current)
        ):
            pass
        elif self.current and answers.asks_the_same_again(self.heard, self.current):
            self._meet([Need(intent=self.current.intent, text="")])
        elif self.needs:
            self._meet(self.needs)
        elif not (self.current and self._about_current(self.current)):
            self._first_words()

    def _pass_on(self, reason: Reason, note: str, *overheard: Finding, announce: bool = True) -> None:
        with self.shift.lease.write():
            case = self.current if self.current and self.current.is_open else None
            if case is None:
                request = self._request(self.reading.intent, self.heard.words)
                case = filing.case_for(self.shift, Finding(request, None), self.heard, self.cases)
                case.notes.request = request.words
            self.heard.file(self.shift, case)
            asking.make_current(self.conversation, case)
            triggers.hand_off(self.shift, case, reason, note, announce=announce)
            staging.overhear(self.shift, case, overheard)
            # Staff may have answered from their own mail program before there was a case.
            if early := list(self.conversation.messages.filter(author=Message.Author.STAFF, cases=None)):
                case.messages.add(*early)
                triggers.mark_answered(case)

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
                if not (case.is_open or asking.return_to_question(shift, self.conversation, case)):
                    say(shift, case, "welcome" if thanks or not offered else "declined", to=self.conversation)
                if case.state == State.RESOLVED:
                    # Turning down the offer of a person does not say that the problem is solved.
                    why = "person_declined" if offered and reading.answer == "no" else "confirmed"
                    states.move(case, State.CLOSED, why, actor=shift.actor)
            elif under_way:
                acting.tell_status(shift, case, self.conversation)
            else:
                acting.complain(shift, case, self.heard)
        return True

    def _answer(self, case: Case, question: Question) -> bool:
        """Deal with the message as an answer to the open question, unless it changes the subject."""
        reading, words = self.reading, answers.as_answer(self.heard, case, question)
        vague = question.template == asking.REPHRASE or case.intent in SOCIAL
        if vague and words.chosen and not self.needs[1:]:
            self._meet([Need(intent=words.chosen, text="")])
            return True
        if vague or reading.wants_person or (reading.dissatisfied and not question.plan_id):
            return False

        others = answers.other_needs(self.shift.workspace.catalogue, self.needs, self.heard, case, question)
        if answers.confirms(self.heard, case, question, others):
            return self._confirm(case, question, others)
        refuses = "no" in (words.chosen, reading.answer)
        if others and not refuses and answers.changes_subject(words, question, others):
            return False

        request = Request.saved_in(case, self.shift)
        request.answers.pop(question.template, None)
        request.answers[question.template] = words
        request.assurance = Assurance.lowest(request.assurance, self.conversation.assurance)
        request.language = reading.language
        finding, *more = self._findings(request)
        step, stuck = finding.step, finding.digest == case.notes.last_step
        corrected = not stuck and isinstance(step, Propose | Ask) and not others
        if refuses and not corrected and (question.plan_id or stuck):
            declined = replace(finding, step=Answer("declined"), subject=case.subject, facts=[])
            self._apply([declined, *self._investigate(others, topic=case.subject)])
        elif stuck and (
            others or (reading.confident and reading.intent == "thanks" and not question.plan_id)
        ):
            return False
        else:
            if isinstance(step, Propose) and step.confirm != question.template:
                case.notes.last_step = ""  # the same calls, now by the customer's own choice, are progress
            self._apply([finding, *more])
        return True

    def _revises(self, case: Case) -> bool:
        """A request that has not begun can be called off. One that waits for approval can change amount."""
        calls_off, plan = answers.calls_off(self.heard), plans.current(case)
        if self.needs or self.reading.wants_person or not (calls_off or self.reading.entities.amounts):
            return False
        if not (plan and plan.under_way and plan.untouched) or case.owner_id:
            return False
        to_settle = plan.script.values.get(LEFT_TO_SETTLE) if calls_off else None
        if not triggers.only_passing(case, apart_from=to_settle):
            return False
        if plan.status == Status.NEEDS_YES or not (calls_off or plan.status == Status.NEEDS_APPROVAL):
            return False
        if case.conversation_id != self.conversation.id or case.intent == "billing.duplicate_charge":
            return False  # a duplicate is owed whatever is said
        request = Request.saved_in(case, self.shift)
        request.answers["revision"] = self.heard.words
        finding = investigate(self.shift, request, self.cases)
        with self.shift.write(case):
            if calls_off and plans.withdraw(self.shift, plan, "called_off"):
                triggers.close(self.shift, case)
                finding = Finding(request, Answer("declined"), case.subject)
            self._apply([finding])
        return True

    def _confirm(self, case: Case, question: Question, others: list[Need]) -> bool:
        plan = plans.current(case)
        if plan is None or str(plan.id) != question.plan_id:
            return False
        findings = self._investigate(others, topic=case.subject) if self.reading.answer is None else []
        with self.shift.write(case):
            self.heard.file(self.shift, case)
            plan.assurance = Assurance.lowest(plan.assurance, self.conversation.assurance)
            plans.confirm(self.shift, plan)
            states.move(case, State.INVESTIGATING, "customer_confirmed", actor=self.shift.actor)
            if note := plan.script.values.get(LEFT_TO_SETTLE):
                triggers.hand_off(self.shift, case, Reason.NO_GUIDANCE, note, announce=False)
            self._apply([finding for finding in findings if not self._replaces(finding, case)])
        return True

    def _request(self, intent: str, words: Words) -> Request:
        return Request(
            self.shift.workspace.catalogue,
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
            words = self.heard.words_for(need, len(needs)).model_copy(update={"after": topic})
            request = self._request(need.intent, words)
            request.topic = topic
            request.answers = answers.same_items(self.current, need) if self.current else {}
            if not findings:
                self._continue_current(request)
            for finding in self._findings(request):
                topic = finding.subject or topic
                if all((f.request.family, f.subject) != (request.family, finding.subject) for f in findings):
                    findings.append(finding)
        return findings

    def _findings(self, request: Request) -> list[Finding]:
        """One, or one for each record where the customer means several."""
        finding = investigate(self.shift, request, self.cases)
        if not isinstance(finding.step, Several):
            return [finding]
        findings = []
        for position, choice in enumerate(finding.step.choices):
            chosen = {finding.step.template: Words(text="", chosen=choice.value)}
            own = replace(request, answers=request.answers | chosen, case=None if position else request.case)
            findings.append(investigate(self.shift, own, self.cases))
        return findings

    def _replaces(self, finding: Finding, case: Case) -> bool:
        """Whether it asks for another change to the record that this case is about."""
        return finding.subject == case.subject and isinstance(finding.step, Propose | Ask)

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
        return bool(case.notes.question and answers.as_answer(self.heard, case, case.notes.question).chosen)

    def _meet(self, needs: list[Need]) -> None:
        case = self.current
        findings = self._investigate(needs, topic=case.subject if case else "")
        if case and case.subject and case.notes.question:
            # "Change the address instead" takes the place of the cancellation that was waiting for a yes.
            for finding in [finding for finding in findings if self._replaces(finding, case)][:1]:
                finding.request.case = case
        self._apply(findings)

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
