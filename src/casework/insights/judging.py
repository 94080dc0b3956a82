"""Reading one case's events in order, and judging how it ended. Times here are seconds since the epoch."""

from collections.abc import Callable
from typing import Any

from casework.contracts.actions import RefundPayment
from casework.contracts.messages import SEND_REPLY
from casework.insights.facts import Facts, Outcome, Review

WINDOW = 7 * 24 * 3600
# A customer who writes again this soon, on the same channel, is still in their first contact.
SITTING = 30 * 60
# The log shows when staff act, not when they read. A stretch of work is given a lead-in, and ends at a pause.
LEAD_IN, PAUSE = 2 * 60, 15 * 60

NO_PROBLEM = ("", "greeting", "thanks", "not_support")
_NO_NEED = (*NO_PROBLEM, "unclear", "human.request")
_CHASING = ("order.missing", "refund.status", "legal.dispute")
_NOT_CASEWORK = ("case.reviewed", "handoff.rated")

Data = dict[str, Any]


class Judge:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.at, self.by_staff = 0.0, False  # of the event that is being read
        self.topics: set[str] = set()  # the record that it is about, or else the passage that answered it
        self.heard = self.follow_on = self.absorbed = self.investigated = False
        self.channel = self.passage = ""
        self.asked_at = self.last_end = 0.0
        self.staff_at: dict[str, float] = {}

        # The first contact. Once it is `over`, later events no longer change these.
        self.over = False
        self.ended: float | None = None
        self.fate: tuple[Outcome, str] | None = None
        self.answered = self.confirmed = self.disputed = self.acted = False

        self.unsettled: set[str] = set()
        self.issued: set[str] = set()
        self.own_refunds: dict[str, str] = {}  # the agent's, with no person's say: operation -> plan
        self.reported: set[str] = set()

        self.unread: float | None = None
        self.began: float | None = None  # when the message that awaits the agent's reply came
        self.marks: dict[str, float] = {}  # when each stage of that reply finished

    def read(self, kind: str, at: float, actor: str, data: Data) -> None:
        self.at, self.by_staff = at, actor.startswith("staff:")
        if (self.by_staff or kind == "staff.mailed") and kind not in _NOT_CASEWORK:
            gap = at - self.staff_at.get(actor, 0)
            self.facts.staff_seconds += max(gap, 0) if gap <= PAUSE else LEAD_IN
            self.staff_at[actor], self.began = at, None
        if reader := READERS.get(kind):
            reader(self, data)

    @property
    def counts(self) -> bool:
        """Not if it became part of another case, only carries one on, or never stated a problem."""
        if self.absorbed or (self.follow_on and not self.heard):
            return False
        return self.facts.with_person or self.facts.intent not in NO_PROBLEM

    def followed_by(self, later: "Judge") -> None:
        """The same customer opened another case, which may be about the same thing."""
        intent, at, channel = later.facts.intent, later.facts.opened_at.timestamp(), later.facts.channel
        chases = intent in (self.facts.intent, *_CHASING) and not self.topics.isdisjoint(later.topics)
        if not (chases or intent == "human.request"):
            return
        ended = self.last_end if self.fate else self.ended
        if ended and 0 < at - ended <= WINDOW and (at - ended > SITTING or channel != self.facts.channel):
            self.facts.came_back = True
            self._seal(Outcome.REPEAT, "The customer opened another case about it")

    def conclude(self, now: float) -> None:
        facts = self.facts
        facts.outcome, facts.why = self.fate or self._unchallenged()
        waits = bool(self.unsettled) and not self.fate
        facts.pending = self.ended is None or now - self.ended < WINDOW or waits
        automatic = self.issued.intersection(self.own_refunds if facts.treatment == "live" else ())
        facts.automatic_refunds = len(automatic)
        faulted = facts.review and not facts.review.correct
        facts.wrong_refunds = len(automatic if faulted else automatic & self.reported)

    def _unchallenged(self) -> tuple[Outcome, str]:
        review = self.facts.review
        if self.ended is None:
            return Outcome.OPEN, "The agent is still working on it, or waits for the customer"
        if review and not review.correct:
            return Outcome.WRONG, "A reviewer found it wrong"
        if not self.answered:
            return Outcome.ABANDONED, "The customer never answered the agent's question"
        if self.unsettled:
            return Outcome.OPEN, "The provider has not settled it yet"
        if self.confirmed:
            return Outcome.VERIFIED, "The customer confirmed it"
        if self.disputed:
            return Outcome.ABANDONED, "The customer said that it was not solved, and left"
        if review:
            return Outcome.VERIFIED, "A reviewer found it right"
        if self.acted:
            return Outcome.VERIFIED, "The action was read back as done"
        return Outcome.ABANDONED, "Answered, but nothing confirms that it helped"

    def _seal(self, outcome: Outcome, why: str) -> None:
        self.fate, self.over, self.ended = self.fate or (outcome, why), True, self.ended or self.at

    def _opened(self, data: Data) -> None:
        self.facts.channel = self.channel = data["channel"]
        self.follow_on = bool(data["related"])

    def _received(self, data: Data) -> None:
        self.heard, self.channel, self.unread = True, data["channel"], self.unread or self.at

    def _triaged(self, data: Data) -> None:
        facts = self.facts
        if facts.intent in _NO_NEED and not self.investigated:
            facts.intent, facts.language = data["intent"], data["language"]
        facts.release = facts.release or data["release"]
        self.began, self.unread = self.unread, None
        self.marks = {"queue": self.at - data.get("ms", 0) / 1000, "triage": self.at}

    def _retrieved(self, data: Data) -> None:
        self.passage = self.passage or data["citation"]

    def _investigated(self, data: Data) -> None:
        first_try = not (self.last_end or self.over) and data["intent"] not in _NO_NEED
        if first_try or not self.investigated or self.facts.intent in _NO_NEED:
            self.facts.intent = data["intent"]
        if topic := data["subject"] or (self.passage if data["intent"] == "question" else ""):
            self.topics.add(topic)
        self.investigated, self.passage = True, ""
        self.marks.setdefault("investigation", self.at)

    def _moved(self, data: Data) -> None:
        to, reason = data["to"], data["reason"]
        if reason == "erased":
            self.absorbed = self.absorbed or self.ended is None  # cut short, so it says nothing of the agent
        elif to == "INVESTIGATING" and data["was"] in ("RESOLVED", "CLOSED"):
            self._reopened(reason)
        elif to == "WAITING_FOR_CUSTOMER":
            self.asked_at = self.at
        elif to == "WAITING_FOR_HUMAN":
            self.facts.with_person = True
            if not self.over:
                self._seal(Outcome.ESCALATED, f"Passed to a person: {reason.replace('_', ' ')}")
        elif reason in ("merged", "replaced"):
            self.absorbed = to == "CLOSED"
        elif to == "RESOLVED":
            self.facts.was_resolved = self.facts.is_resolved = True
            self._end(self.at, answered=True)
        elif reason == "customer_unresponsive":
            self._end(self.asked_at or self.at, answered=False)
        elif reason == "confirmed" and not self.over:
            self.confirmed = True

    def _end(self, at: float, *, answered: bool) -> None:
        self.last_end = at
        if not self.over:
            self.ended, self.answered = at, answered

    def _reopened(self, reason: str) -> None:
        self.facts.is_resolved = self.absorbed = False
        gap = self.at - (self.last_end or self.at)
        if reason == "action_failed":
            self._seal(Outcome.WRONG, "The action failed later, or the reply bounced")
        elif gap > WINDOW:
            self.over = True
        elif self.by_staff:
            pass
        elif gap > SITTING or self.channel != self.facts.channel:
            self.facts.came_back = True
            if not self.over:
                self._seal(Outcome.REPEAT, "The customer came back about it")
        elif not self.over:
            self.ended, self.confirmed = None, False

    def _proposed(self, data: Data) -> None:
        if not self.by_staff:
            if data["tool"] not in self.facts.tools:
                self.facts.tools += (data["tool"],)
            if data["tool"] == RefundPayment.contract.name:
                self.own_refunds[data["operation"]] = data["plan"]

    def _approved(self, data: Data) -> None:
        self.own_refunds = {id: plan for id, plan in self.own_refunds.items() if plan != data["plan"]}

    def _issued(self, data: Data) -> None:
        self.issued.add(data["operation"])
        self.unsettled.add(data["operation"])
        self.marks["action"] = self.at

    def _succeeded(self, data: Data) -> None:
        if data["tool"] == SEND_REPLY:
            self._replied()
            return
        if data["operation"] not in self.issued:
            self._issued(data)
        self.unsettled.discard(data["operation"])
        self.acted = self.acted or not self.over

    def _failed(self, data: Data) -> None:
        self.unsettled.discard(data["operation"])
        if data["operation"] in self.issued and self.answered:
            self._seal(Outcome.WRONG, "The action failed later")

    def _replied(self) -> None:
        if (since := self.began) is not None:
            self._responded({})
            timings = self.facts.timings
            timings["total"] = (*timings.get("total", ()), max(self.at - since, 0))
            for stage, at in (*self.marks.items(), ("reply", self.at)):
                timings[stage] = (*timings.get(stage, ()), max(at - since, 0))
                since = max(at, since)
        self.began = None

    def _responded(self, data: Data) -> None:
        if self.facts.latency is None and self.began is not None:
            self.facts.latency = max(self.at - self.began, 0)

    def _reported(self, data: Data) -> None:
        self.reported.add(data["operation"])
        if self.ended is not None:
            self._seal(Outcome.WRONG, "A colleague reported it as wrong")

    def _remediated(self, data: Data) -> None:
        self.facts.with_person, self.facts.is_resolved = True, False

    def _rated(self, data: Data) -> None:
        self.facts.said_solved, self.facts.score = data["solved"], data["score"] or self.facts.score
        if not self.over:
            self.disputed = not data["solved"]

    def _reviewed(self, data: Data) -> None:
        self.facts.review = Review._make(data.get(name) for name in Review._fields)

    def _handoff_rated(self, data: Data) -> None:
        self.facts.handoff[data["question"]] = data["answer"]

    def _overruled(self, data: Data) -> None:
        self.facts.overruled = True

    def _model_called(self, data: Data) -> None:
        self.facts.model_usd += data["cost_usd"]

    def _assigned(self, data: Data) -> None:
        self.facts.treatments[data["capability"]] = data["treatment"]


READERS: dict[str, Callable[[Judge, Data], None]] = {
    "case.opened": Judge._opened,
    "message.received": Judge._received,
    "case.triaged": Judge._triaged,
    "passage.retrieved": Judge._retrieved,
    "case.investigated": Judge._investigated,
    "state.changed": Judge._moved,
    "operation.proposed": Judge._proposed,
    "approval.approved": Judge._approved,
    "operation.pending": Judge._issued,
    "operation.succeeded": Judge._succeeded,
    "operation.failed": Judge._failed,
    "operation.reported_wrong": Judge._reported,
    "remediation.opened": Judge._remediated,
    "case.rated": Judge._rated,
    "case.reviewed": Judge._reviewed,
    "handoff.rated": Judge._handoff_rated,
    "agent.reversed": Judge._overruled,
    "model.called": Judge._model_called,
    "stage.assigned": Judge._assigned,
    "shadow.proposed": Judge._responded,
    "assist.proposed": Judge._responded,
}
KINDS = [*READERS, "staff.mailed"]
