"""Five made-up weeks before the sample day, so that the scorecard, review and rollout pages have cases.

Nothing here is played or measured. Its customers are not in the sample shop, and its refunds are in the log
alone, so the refund register still agrees with the provider. None of its cases waits for a review, since a
scenario can be made only of one that really happened: `yesterday` plays those.
"""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any
from uuid import uuid4

import yaml

from casework.cases.models import Contact, State, name_digests
from casework.cases.notes import Fact
from casework.contracts import clock
from casework.contracts.actions.refunds import RefundFacts, RefundPayment
from casework.contracts.money import Money
from casework.contracts.records import Customer
from casework.contracts.steps import Reason
from casework.contracts.turn import Words
from casework.demo import shelving
from casework.demo.stories import Story
from casework.policy import engine
from casework.review import promotion
from casework.rollout import stages
from casework.rollout.models import Proposal
from casework.rollout.sides import Side
from casework.rollout.stages import Stage, Treatment
from casework.tenants import keys
from casework.tenants.actors import Actor
from casework.workspace import releases

DAYS, CASES = 35, 600
BATCH = 200
LANGUAGES = {"en": 76, "es": 15, "de": 9}
INVOICES = "billing.invoice_copy"
# Days ago, and the stage from then on. `yesterday` takes the invoices further.
ROLLOUT = {
    "refund.status": {35: Stage.SHADOW, 31: Stage.FIVE, 27: Stage.QUARTER},
    INVOICES: {35: Stage.SHADOW},
}
ENDS = timedelta(hours=30)  # this long ago


def write(staff: list[Actor]) -> None:
    """The first of the staff approves, reviews and moves the stages."""
    history = History(staff)
    known = {capability.name for capability in stages.capabilities(staff[0].tenant_id)}
    for capability in sorted(known.intersection(ROLLOUT)):
        for days, stage in ROLLOUT[capability].items():
            with clock.stepped(history.now - timedelta(days=days)):
                move(capability, stage, staff[0])
    first, last = history.now - timedelta(days=DAYS), history.now - ENDS
    moments = sorted(first + (last - first) * history.chance.random() for _ in range(CASES))
    for start in range(0, CASES, BATCH):
        shelving.store([history.tell(start + n, at) for n, at in enumerate(moments[start : start + BATCH])])


def move(capability: str, stage: Stage, actor: Actor) -> None:
    """The sample shop has too few cases for the default gate."""
    promotion.move(capability, stage, actor=actor, reason="Sample history", override=True)


class History:
    def __init__(self, staff: list[Actor]) -> None:
        self.staff, self.tenant_id, self.now, self.chance = staff, staff[0].tenant_id, clock.now(), Random(3)
        self.release = releases.live(self.tenant_id)
        self.workspace = releases.workspace(self.release)
        self.words: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))

    def _pick(self, weights: dict[str, int]) -> str:
        return self.chance.choices(list(weights), list(weights.values()))[0]

    def _in(self, percent: float) -> bool:
        return self.chance.random() * 100 < percent

    def _contact(self, number: int) -> Contact:
        name = " ".join(self.chance.choice(self.words[part]) for part in ("given_names", "family_names"))
        profile = Customer(id=f"cus_sample_{number}", name=name, email=f"sample{number}@example.com")
        return Contact(
            tenant_id=self.tenant_id,
            key=keys.create(self.tenant_id),
            customer_id=profile.id,
            profile=profile,
            names=name_digests(self.tenant_id, f"{name} {profile.email}"),
        )

    def tell(self, number: int, at: datetime) -> Story:
        intent = self._pick({name: need["share"] for name, need in self.words["needs"].items()})
        need, order = self.words["needs"][intent], f"ORD-{40000 + 7 * number}"
        language = self._pick({code: share for code, share in LANGUAGES.items() if code in need})
        subject, channel = "" if intent == "question" else order, "email" if self._in(22) else "chat"
        story = Story(
            self._contact(number), at, intent, self.release.name, self.chance, subject, language, channel
        )
        self.amount = Money(100 * round(12 + self.chance.expovariate(1 / 40)), "USD")
        self.asked, self.answer = (
            text.format(order=order, amount=f"${self.amount.major}") for text in need[language]
        )
        story.case.notes.request = Words(text=self.asked)
        story.case.notes.summary = "Sample history: made up, and never played."
        if subject:
            times = "twice" if intent == "billing.duplicate_charge" else "once"
            said = f"Order {order} totals {self.amount}, and was charged {times}"
            story.case.notes.facts = [Fact(fact=said, source="sample", at=at)]
        story.customer_writes(self.asked)
        match self._treatment(story):
            case Treatment.SHADOW:
                self._shadowed(story)
            case Treatment.HELD_OUT:
                story.investigates("Answer")
                self._by_person(story, Reason.ROLLOUT_STAGE, self.answer)
            case _:
                getattr(self, f"_{self._pick(need['plots'])}")(story)
                self._review(story, 0)
        story.lapses(self.now)
        return story

    def _treatment(self, story: Story) -> Treatment:
        age = self.now - story.at
        passed = [stage for days, stage in ROLLOUT.get(story.intent, {}).items() if age <= timedelta(days)]
        if not passed:
            return Treatment.LIVE
        treatment = stages.treatment(passed[-1], self.tenant_id, story.contact.customer_id)
        story.log("stage.assigned", capability=story.intent, stage=passed[-1], treatment=treatment)
        return treatment

    def _say(self, story: Story, what: str) -> str:
        return str(self.words[what][story.language])

    def _confirmed(self, story: Story) -> None:
        self._left(story, reviewed=False)
        self._thanks(story)
        self._review(story, 25)

    def _thanks(self, story: Story) -> None:
        if story.channel == "chat":
            story.customer_rates(solved=True, score=self.chance.choice([None] * 9 + [2, 3, 4, 4, 5, 5, 5, 5]))
        else:
            story.takes(600)
            story.customer_writes({"en": "Thank you!", "es": "¡Gracias!", "de": "Danke!"}[story.language])
            story.move(State.CLOSED, "confirmed")

    def _left(self, story: Story, *, reviewed: bool = True) -> None:
        story.investigates("Answer")
        story.answers(self.answer)
        if reviewed:
            self._review(story, 25, wrong=14)

    def _not_solved(self, story: Story) -> None:
        self._left(story, reviewed=False)
        if story.channel == "chat":
            story.customer_rates(solved=False, score=self.chance.choice([None, 1, 2]))
            self._by_person(story, Reason.REPEATED_FAILURE, self._say(story, "sorted"))

    def _silent(self, story: Story) -> None:
        story.investigates("Ask")
        story.asks(self._say(story, "which_order"))

    def _came_back(self, story: Story) -> None:
        self._left(story, reviewed=False)
        back = story.at + timedelta(days=self.chance.uniform(0.5, 4))
        if back < self.now - ENDS:
            story.at = back
            story.customer_writes(self._say(story, "again"))
            self._by_person(story, Reason.REPEATED_FAILURE, self._say(story, "sorted"))
            self._review(story, 25, wrong=25)

    def _escalated(self, story: Story) -> None:
        story.investigates("HandOff")
        self._by_person(
            story,
            self.chance.choice([Reason.AMBIGUOUS_EVIDENCE, Reason.CUSTOMER_REQUESTED_HUMAN]),
            self.answer,
        )
        if self._in(70):
            story.person_rates(
                self.staff[-1], justified=self._in(86), packet_enough=self._in(90), repeated=self._in(7)
            )
        self._review(story, 15)

    def _by_person(self, story: Story, reason: Reason, reply: str, *, announce: bool = True) -> None:
        person = self.chance.choice(self.staff)
        story.hands_off(reason)
        if announce:
            story.says(self._say(story, "handoff"))
        story.person_replies(person, reply)
        story.person_resolves(person)
        if self._in(35):
            self._thanks(story)

    def _refunded(self, story: Story) -> None:
        """The workspace's own rules decide, so that a backtest has real decisions to replay."""
        story.investigates("Propose")
        amounts = dict.fromkeys(("amount", "case_total", "refundable", "items_worth"), self.amount)
        facts = RefundFacts.model_validate(
            amounts | {"basis": "duplicate", "days_since_payment": 2, "disputed": False}
        )
        region, day = self.workspace.config.business.default_region, story.at.date()
        inputs = engine.inputs_for(facts, self.workspace.policies.limits(region, day), region)
        decision = engine.decide(self.workspace, RefundPayment.contract.name, inputs, day)
        if not (decision and decision.section) or decision.verdict == engine.Verdict.DENY:
            self._by_person(story, Reason.NO_GUIDANCE, self._say(story, "sorted"))
            return
        approver = self.staff[0] if decision.roles else None
        story.refunds(
            self.amount, approver, decision=decision.verdict, rule=decision.section.citation, inputs=inputs
        )
        story.answers(self.answer)
        if self._in(45):
            self._thanks(story)
        self._review(story, 20 if approver else 100, wrong=1.5, amount_right=True)

    def _shadowed(self, story: Story) -> None:
        story.investigates("Answer")
        proposed_at, proposal_id = story.at, uuid4()
        named = {"capability": story.intent, "proposal": str(proposal_id), "actions": []}
        story.log("shadow.proposed", **named, step="answer", decisions=[], release=story.release)
        right = self._in(96)
        reply = self.answer if right else self._say(story, "sorted")
        self._by_person(story, Reason.ROLLOUT_STAGE, reply, announce=False)
        story.log("shadow.compared", **named, agreed=True, where="console")
        story.rows.append(
            Proposal(
                **story.owned,
                id=proposal_id,
                case=story.case,
                about=story.contact,
                release=self.release,
                treatment=Treatment.SHADOW,
                capabilities=[story.intent],
                agent=Side(kind="answer", reply=self.answer),
                person=Side(kind="answer", reply=reply),
                created_at=proposed_at,
                changed_at=story.at,
                case_ended=True,
                agreed=True,
                where="console",
            )
        )
        self._review(story, 100, wrong=0 if right else 100, right_side="both" if right else "person")

    def _review(self, story: Story, percent: float, *, wrong: float = 1, **more: object) -> None:
        """Besides this percentage, every case that the review queue would hold."""
        sampled = (
            story.intent in ROLLOUT
            or story.case.id.int / 2**128 <= self.workspace.config.review.percent / 100
        )
        if (sampled or self._in(percent)) and all(told.kind != "case.reviewed" for told in story.events):
            story.takes(20 * 60)
            right = not self._in(wrong)
            verdict = {
                "capability": story.intent,
                "outcome_right": right,
                "amount_right": None,
                "tone_right": self._in(97),
                "should_escalate": not right and self._in(50),
                "critical": False,
                "right_side": None,
            }
            story.log("case.reviewed", self.staff[0].name, **verdict | more)
