"""Customers and staff. They use the doors that the chat and the console use."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from uuid import uuid4

from casework.cases.models import Case, State
from casework.channels import intake
from casework.contracts.actions import RefundPayment
from casework.contracts.assurance import Assurance
from casework.contracts.money import Money
from casework.contracts.steps import Reason
from casework.handoff import desk
from casework.handoff.models import Handoff
from casework.operations import switching
from casework.operations.approvals import NotAwaitingApproval
from casework.operations.models import Approval, Status
from casework.rollout import switches
from casework.tenants.models import Staff

from .site import insist


def at_once(action, things):
    with ThreadPoolExecutor(len(things)) as threads:
        list(threads.map(lambda thing: insist(partial(action, thing)), things))


def complain(site, story):
    start = partial(
        intake.start_conversation,
        site.tenant.id,
        channel="chat",
        assurance=Assurance.AUTHENTICATED,
        customer_id=story.customer,
    )
    messages = [(insist(start), uuid4()) for _ in range(2 if "two_conversations" in story.kind else 1)]
    at_once(lambda message: intake.receive(message[0], story.text, message_id=message[1]), messages)


class People:
    def __init__(self, site, provider, random):
        self.site, self.provider, self.random = site, provider, random
        self.stories = {}
        self.switches_lifted = 0
        self._colleagues = []
        self._agent, *self._approvers = (
            Staff.objects.create(
                tenant=site.tenant, email=f"{uuid4().hex}@example.com", name=name, roles=roles
            ).actor
            for name, roles in (("Kim", ["tier1"]), ("Lee", ["tier2", "payments"]), ("Max", ["tier2"]))
        )

    def arrive(self, story):
        self.stories[story.customer] = story
        complain(self.site, story)
        if story.kind == "colleague_any_time":
            self._colleagues.append((time.monotonic() + self.random.uniform(0, 2), story))

    def refund_behind_our_back(self):
        for entry in [entry for entry in self._colleagues if entry[0] <= time.monotonic()]:
            self.provider.colleague_refunds(entry[1])
            self._colleagues.remove(entry)

    def work_the_desk(self):
        """Returns whether there was anything to do."""
        return any([self._approve(), self._serve(), self._lift_switches()])

    def _approve(self):
        waiting = Approval.of(self.site.tenant.id).filter(state=Approval.State.WAITING)
        waiting = list(waiting.values_list("id", "plan__contact__customer_id"))
        for approval_id, customer in waiting:
            story = self.stories[customer]
            if story.kind == "colleague_before_approval":
                self.provider.colleague_refunds(story)
            at_once(
                partial(_approve, approval_id), self._approvers[: 2 if story.kind == "two_approvers" else 1]
            )
        return waiting

    def _serve(self):
        """Give a customer who asked for a person their partial refund, and close the case when it is done."""
        open_handoffs = Handoff.of(self.site.tenant.id).filter(closed_at=None)
        asked = open_handoffs.filter(reason=Reason.CUSTOMER_REQUESTED_HUMAN).values("case")
        usual = [Reason.CUSTOMER_REQUESTED_HUMAN, Reason.OUTCOME_UNTOLD]
        troubled = open_handoffs.exclude(reason__in=usual).values("case")
        cases = Case.objects.filter(id__in=asked, state=State.WAITING_FOR_HUMAN).exclude(id__in=troubled)
        new = list(cases.filter(plans=None).values_list("id", "contact__customer_id"))
        for case_id, customer in new:
            story = self.stories[customer]
            refund = RefundPayment(
                bill_id=story.order, payment_id=story.payments[0], amount=Money(story.owed, "USD")
            )
            desk.reply(case_id, "Hello, I am looking at your order now.", actor=self._agent)
            desk.run_tools(case_id, [refund], actor=self._agent)
        done = list(cases.filter(plans__status=Status.DONE, plans__settled=True).values_list("id", flat=True))
        for case_id in done:
            with desk.working(case_id, self._agent):
                if cases.filter(id=case_id).exists():  # nothing new has come up since the list was drawn
                    desk.resolve(case_id, confirmed=True, actor=self._agent)
        return new or done

    def _lift_switches(self):
        thrown = switches.thrown(self.site.tenant.id)
        self.switches_lifted += sum(switching.start(name, actor=self.site.actor) for name in thrown)
        return thrown


def _approve(approval_id, actor):
    with suppress(NotAwaitingApproval):
        desk.approve(approval_id, actor=actor)
