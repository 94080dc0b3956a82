"""Carrying out what `decide` has made of a conversation's unread messages."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID

from casework.audit import log
from casework.cases import states
from casework.cases.findings import Finding, Request
from casework.cases.models import Case, Message, State
from casework.cases.notes import Guess, Notes
from casework.contracts.assurance import Assurance
from casework.contracts.dialogue import CONFIRM_CALLS, CORRECTION, VAGUE
from casework.contracts.needs import SPAM, UNCLEAR
from casework.contracts.steps import Answer, Ask, Propose, Reason
from casework.contracts.turn import Several, Topic, Words
from casework.dialogue import acting, asking, filing, showing, state, step_up
from casework.dialogue.decide import Decision, Do, Run
from casework.dialogue.hearing import Heard
from casework.dialogue.investigation import investigate
from casework.handoff import ownership, triggers
from casework.operations import plans
from casework.operations.shift import Shift
from casework.replies.saying import say
from casework.rollout import switches
from casework.trials import staging


class Listener:
    def __init__(self, shift: Shift, heard: Heard) -> None:
        self.shift, self.heard, self.conversation = shift, heard, heard.conversation
        self.reading = heard.reading
        self.current = state.current(shift, self.conversation)

    def listen(self) -> None:
        shift, reading, heard = self.shift, self.reading, self.heard
        decisions = showing.decisions(shift, heard)
        runs = [decision for decision in decisions if isinstance(decision, Run)]
        if switches.ALL in shift.thrown:
            note = "Everything is stopped, so nothing was answered."
            self._pass_on(Reason.AUTOMATION_STOPPED, note, announce=False, switch=switches.ALL)
        elif self.conversation.muted:
            overheard = self._investigate(
                [r for r in runs if r.need != UNCLEAR] if staging.listens_in(shift, self.conversation) else []
            )
            self._pass_on(Reason.AUTOMATION_STOPPED, self.conversation.muted, *overheard, announce=False)
        elif self.conversation.silenced and self.current:
            with shift.lease.write():
                heard.file(shift, self.current)
        elif reading.language not in shift.workspace.templates and not self._can_go_on_in_it():
            self._pass_on(Reason.NO_GUIDANCE, f"There are no replies in this language ({reading.language}).")
        elif reading.sensitive_topic:
            self._carry_out(
                [
                    next((run for run in runs if not run.resumes), Run(UNCLEAR, heard.words)),
                    *(d for d in decisions if isinstance(d, Do) and d.what in ("call_person", "drop")),
                ]
            )
        elif not decisions or (runs and runs[0].need == SPAM and not self.conversation.current_id):
            self._set_aside(runs)
        else:
            self._carry_out(
                [replace(d, need=UNCLEAR) if isinstance(d, Run) and d.need == SPAM else d for d in decisions]
            )

    def _can_go_on_in_it(self) -> bool:
        """In a language with no replies, the model must have read it, unless it is a button or a yes."""
        wordless = self.heard.only_files and bool(self.shift.workspace.config.language_model)
        return self.reading.wants_person or self.heard.by_model or self.heard.may_consult or wordless

    def _set_aside(self, spam: Sequence[Run]) -> None:
        """A reaction needs nothing. Somebody in a chat is waiting, and is answered even if it is a pitch."""
        if spam and self.conversation.channel == "chat":
            self._carry_out(spam)
        with self.shift.lease.write():
            self.heard.mark_read(binned=bool(spam))
            if spam:
                log.record(self.conversation.id, "message.binned", actor=self.shift.actor)

    def _pass_on(
        self, reason: Reason, note: str, *overheard: Finding, announce: bool = True, switch: str = ""
    ) -> None:
        with self.shift.lease.write():
            case = self.current if self.current and self.current.is_open else None
            if case is None:
                request = self._request(Run(self.reading.intent, self.heard.words), ())
                case = filing.case_for(self.shift, Finding(request, None), self.heard)
                case.notes.request = request.words
            self.heard.file(self.shift, case)
            asking.make_current(self.conversation, case)
            triggers.hand_off(self.shift, case, reason, note, announce=announce, switch=switch)
            staging.overhear(self.shift, case, overheard)
            # Staff may have answered from their own mail program before there was a case.
            if early := list(self.conversation.messages.filter(author=Message.Author.STAFF, cases=None)):
                case.messages.add(*early)
                triggers.mark_answered(case)

    def _request(self, run: Run, focus: tuple[Topic, ...]) -> Request:
        case, conversation = self.shift.case(UUID(run.case)) if run.case else None, self.conversation
        resumed, sure = case if run.resumes else None, run.sure and not self.heard.by_model
        guess = (resumed and resumed.notes.guess) or (None if sure else Guess(intents=(run.need,)))
        notes = case.notes if case else Notes()
        return Request(
            run.need,
            self.shift.workspace.catalogue.family(run.need),
            run.request,
            conversation,
            Assurance.lowest(conversation.assurance, *([resumed.assurance] if resumed else [])),
            self.reading.language,
            later=run.later,
            case=case,
            focus=(*(t for t in focus if t.id == resumed.subject), *focus) if resumed else focus,
            candidates=run.candidates,
            sensitive_topic=self.reading.sensitive_topic,
            guess=guess,
            files=notes.arriving(self.heard.files) | notes.files,
            provisional=self.heard.may_consult and not run.case,
        )

    def _investigate(self, runs: Sequence[Run]) -> list[Finding]:
        findings: list[Finding] = []
        focus = self.heard.dialogue.focus
        for run in runs:
            for finding in self._findings(self._request(run, focus)):
                focus = (finding.topic, *focus) if finding.topic else focus
                problem = (finding.request.family, finding.subject)
                if run.resumes or all(
                    (f.request.family, f.subject) != problem or f.digest != finding.digest for f in findings
                ):
                    findings.append(self._progress(run, finding))
        return findings

    def _findings(self, request: Request) -> list[Finding]:
        """One, or one for each record where the customer means several."""
        finding = investigate(self.shift, request, self.heard.recent)
        if not isinstance(step := finding.step, Several):
            return [finding]
        each = (
            replace(
                request,
                later=(*request.later, Words(text="", chosen=choice.value, asked=step.template)),
                case=None if place else request.case,
            )
            for place, choice in enumerate(step.choices)
        )
        return [investigate(self.shift, own, self.heard.recent) for own in each]

    def _progress(self, run: Run, finding: Finding) -> Finding:
        """A correction is never met with the same read-back."""
        case, step, question = finding.request.case, finding.step, self.heard.dialogue.question
        if not (case and question and finding.digest == case.notes.last_step):
            return finding
        again = run.if_unchanged == "repeat" and len(run.later) > len(case.notes.answers)
        if isinstance(step, Propose) and (
            (step.confirm or CONFIRM_CALLS) != question.template or (again and not case.notes.answers)
        ):
            case.notes.last_step = ""  # the same calls, now by the customer's own choice, are progress
        elif run.if_unchanged != "repeat":
            return Finding(
                finding.request,
                Ask(CORRECTION) if run.if_unchanged == "ask" else Answer("declined"),
                case.subject,
            )
        return finding

    def _carry_out(self, decisions: Sequence[Decision]) -> None:
        shift, heard = self.shift, self.heard
        findings = self._investigate([decision for decision in decisions if isinstance(decision, Run)])
        if any(finding.request.provisional and finding.lacks_understanding for finding in findings):
            heard.consult(shift)
            Listener(shift, heard).listen()
            return
        deeds = [decision for decision in decisions if isinstance(decision, Do)]
        if all(deed.what == "drop" for deed in deeds):
            findings = self._in_place_of_the_question(findings, dropped=[deed.case for deed in deeds])
            deeds = [
                d
                for d in deeds
                if all(not f.request.case or str(f.request.case.id) != d.case for f in findings)
            ]
        with shift.lease.write():
            for deed in (deed for deed in deeds if deed.what not in ("call_person", "try_code")):
                self._do(deed)
            for position, finding in enumerate(findings):
                case = filing.case_for(shift, finding, heard)
                heard.file(shift, case)
                if position == 0:
                    asking.make_current(self.conversation, case)
                # A second change to a record is worked out once the first is settled.
                waits = isinstance(finding.step, Propose) and any(
                    f.subject == finding.subject
                    and isinstance(f.step, Propose)
                    and f.request.family != finding.request.family
                    for f in findings[:position]
                )
                with shift.write(case):
                    acting.act(shift, case, finding, heard, waits=waits)
            for deed in (deed for deed in deeds if deed.what in ("call_person", "try_code")):
                self._do(deed)

    def _in_place_of_the_question(self, findings: list[Finding], dropped: list[str]) -> list[Finding]:
        """ "Change the address instead" takes the place of the cancellation that was waiting for a yes."""
        case = self.current
        if not (case and case.subject and case.notes.question) or any(f.request.case for f in findings):
            return findings
        announced = any(clause.announced for clause in self.reading.clauses)
        if str(case.id) not in dropped if self.heard.by_model else announced:
            return findings
        for place, finding in enumerate(findings):
            if (
                finding.subject == case.subject
                and isinstance(finding.step, Propose | Ask)
                and case.notes.question.template not in VAGUE
            ):
                findings[place] = replace(finding, request=replace(finding.request, case=case))
                break
        return findings

    def _do(self, deed: Do) -> None:
        shift, heard, conversation = self.shift, self.heard, self.conversation
        case = heard.cases[0] if deed.what == "call_person" and heard.cases else shift.case(UUID(deed.case))
        with shift.write(case):
            heard.file(shift, case)
            match deed.what:
                case "confirm":
                    self._confirm(case, deed.value)
                case "drop":
                    acting.drop(shift, case)
                case "close" | "leave" | "acknowledge":
                    self._take_leave(case, deed.what)
                case "tell_status":
                    acting.tell_status(shift, case, conversation)
                case "rephrase":
                    acting.complain(shift, case, heard)
                case "escalate" if triggers.with_person(case) and not triggers.only_passing(case):
                    acting.tell_status(shift, case, conversation)
                case "escalate":
                    say(shift, case, "needs_a_look")
                    reason = Reason.REPEATED_FAILURE if case.notes.tries > 1 else Reason.AMBIGUOUS_EVIDENCE
                    triggers.hand_off(shift, case, reason, deed.value)
                case "call_person":
                    unfinished = [
                        c for c in heard.cases[1:] if c.state == State.INVESTIGATING and not plans.current(c)
                    ]
                    for waiting in [*unfinished, case]:
                        ownership.call_person(shift, waiting, conversation)
                case "try_code":
                    step_up.try_code(shift, case, deed.value)
                case "send_again":
                    step_up.send_again(shift, case)
                case "ask_again":
                    asking.put_off(shift, case)
                case "remind":
                    step_up.remind(shift, case)

    def _confirm(self, case: Case, plan_id: str) -> None:
        shift, plan = self.shift, plans.current(case)
        if plan is None or str(plan.id) != plan_id:
            acting.tell_status(shift, case, self.conversation)
        else:
            step_up.hear_yes(shift, case, plan, self.heard.messages)

    def _take_leave(self, case: Case, how: str) -> None:
        shift, conversation = self.shift, self.conversation
        if not case.is_open:
            say(
                shift,
                case,
                {"close": "welcome", "leave": "declined", "acknowledge": "noted"}[how],
                to=conversation,
            )
        if case.state == State.RESOLVED and how != "acknowledge":
            # Turning down the offer of a person does not say that the problem is solved.
            states.move(
                case, State.CLOSED, "confirmed" if how == "close" else "person_declined", actor=shift.actor
            )
