"""Random days at a desk: a customer on two channels, the agent, and staff who do all that they can."""

from contextlib import ExitStack, suppress
from datetime import timedelta

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from casework.cases.models import Contact, Message
from casework.contracts.actions import RefundPayment, UpdateProfile
from casework.contracts.errors import CaseworkError
from casework.contracts.money import Money
from casework.handoff import desk as staff
from casework.handoff import teamwork
from casework.operations.models import Approval, Operation
from tests.handoff.people import PERSON, shop
from tests.worlds import ANA, TWICE

WHERE, CANCEL = "Has ORD-1002 shipped?", "Please cancel ORD-1002"
CASES = st.integers(0, 2)
NOTICES = {"handoff", "with_team", "in_progress", "approval_needed", "rejected", "stopped"}
TOOLS = [
    RefundPayment(bill_id="ORD-1001", payment_id="pay_2", amount=Money(700, "USD")),
    UpdateProfile(customer_id=ANA, name="Ana R.", previous="Ana Reyes"),
]


class Day(RuleBasedStateMachine):
    """It keeps its own account of what people decided and said, and never asks the product for one."""

    def __init__(self, stage, workspace):
        super().__init__()
        self.stack, self.stage, self.workspace = ExitStack(), stage, workspace
        self.refused = set()  # payments, until a person chooses to run the request again
        self.barred = set()  # the operations that a person refused
        self.unanswered = []  # the customer's messages
        self.refunds_seen, self.untold = 0, []

    @initialize(total=st.sampled_from([21000, 21000, 4900]), first=st.sampled_from([TWICE, TWICE, PERSON]))
    def customer_begins(self, total, first):
        self.desk = self.stack.enter_context(self.stage.run(shop(total), self.workspace))
        self.people = [self.desk.staff("tier2", "payments").actor for _ in range(2)]
        self.customer_writes(first, "chat")

    @rule(words=st.sampled_from([TWICE, WHERE, CANCEL, PERSON]), channel=st.sampled_from(["chat", "email"]))
    def customer_writes(self, words, channel):
        self.desk.say(ANA, words, channel=channel)
        if words != PERSON:
            self.unanswered.append(Message.of(self.desk.tenant.id).filter(author="customer").last())

    def act(self, action, *arguments, who=0, **options):
        """Returns whether it was allowed."""
        payouts = Operation.of(self.desk.tenant.id).filter(amount__isnull=False)
        unsent, allowed = list(payouts.filter(state="waiting").values_list("id", flat=True)), False
        with suppress(CaseworkError):
            action(*arguments, actor=self.people[who], **options)
            allowed = True
        if action is not staff.take_over and action is not staff.reply and action is not teamwork.merge:
            for operation in payouts.filter(id__in=unsent, state="withdrawn"):
                self.refused.add(operation.target)
                self.barred.add(str(operation.id))
        return allowed

    def case(self, number):
        cases = self.desk.cases
        return cases[number % len(cases)]

    def spoke_for(self, case):
        """A person has answered this case, or chosen to end it."""
        self.unanswered = [m for m in self.unanswered if not m.cases.filter(id=case.id).exists()]
        self.untold = [operation for operation in self.untold if self.home(operation.case) != case]

    def home(self, case):
        case.refresh_from_db()
        return case.related if case.family == "merged" else case

    @rule(how=st.sampled_from(["approve", "approve", "reject", "reduce"]), who=st.integers(0, 1))
    def person_decides(self, how, who):
        for approval in Approval.of(self.desk.tenant.id).filter(state="waiting")[:1]:
            if how == "approve":
                self.act(staff.approve, approval.id, who=who)
            elif how == "reject":
                self.act(staff.reject, approval.id, "No", who=who)
            else:
                self.act(staff.change_amount, approval.id, Money(500, "USD"), who=who)
        self.desk.work()

    @rule(number=CASES, then=st.sampled_from([None, staff.hand_back, staff.hand_back]))
    def person_replies(self, number, then):
        if self.act(staff.reply, (case := self.case(number)).id, "I have dealt with that."):
            self.spoke_for(case)
        if then:
            self.act(then, case.id)
        self.desk.work()

    @rule(number=CASES, action=st.sampled_from([staff.take_over, staff.hand_back, teamwork.unassign]))
    def case_changes_hands(self, number, action):
        self.act(action, self.case(number).id)
        self.desk.work()

    @rule(number=CASES)
    def person_has_it_run_again(self, number):
        if self.act(staff.hand_back, self.case(number).id, again=True):
            self.refused.clear()
        self.desk.work()

    @rule(number=CASES, confirmed=st.sampled_from([(), True]))
    def person_resolves(self, number, confirmed):
        before = set(self.barred)
        if self.act(staff.resolve, (case := self.case(number)).id, confirmed=confirmed):
            self.unanswered = [m for m in self.unanswered if not m.cases.filter(id=case.id).exists()]
        assert confirmed or self.barred == before
        self.desk.work()

    @rule(number=CASES, call=st.sampled_from(TOOLS), confirmed=st.sampled_from([(), True]))
    def person_runs_a_tool(self, number, call, confirmed):
        before = set(self.barred)
        self.act(staff.run_tools, self.case(number).id, [call], confirmed=confirmed)
        assert confirmed or self.barred == before
        self.desk.work()

    @rule(number=CASES)
    def person_merges(self, number):
        self.act(teamwork.merge, self.case(number).id, self.case(number + 1).reference)
        self.desk.work()

    @rule(refusals=st.sampled_from([0, 2]))
    def time_passes(self, refusals):
        self.desk.wait(timedelta(minutes=25))
        self.desk.sends_to_refuse = refusals

    def is_watched(self, case):
        """It is in the inbox with a time running, or a reply is on its way."""
        case = self.home(case)
        timed = case.handoffs.filter(closed_at=None, answered=False).exists()
        on_its_way = case.operations.filter(tool="send_reply").exclude(due_at=None).exists()
        return on_its_way or (timed and case.state == "WAITING_FOR_HUMAN")

    @invariant()
    def nothing_is_paid_that_a_person_refused(self):
        payouts = Operation.of(self.desk.tenant.id).filter(amount__isnull=False)
        for refund in self.desk.shop.refunds[self.refunds_seen :]:
            operation = payouts.get(id=refund.operation_id)
            assert refund.operation_id not in self.barred
            assert operation.plan.proposed_by_id or operation.target not in self.refused
            self.untold.append(operation)
        self.refunds_seen = len(self.desk.shop.refunds)
        proposed = payouts.filter(state="waiting", plan__proposed_by=None, target__in=self.refused)
        assert not proposed.exists()

    @invariant()
    def whatever_is_owed_is_in_an_inbox(self):
        assert not Contact.of(self.desk.tenant.id).exclude(unfinished_turns=0).exists()
        said = " ".join(self.desk.replies)
        for operation in self.untold:
            assert operation.reference in said or self.is_watched(operation.case)
        for approval in Approval.of(self.desk.tenant.id).filter(state="waiting"):
            assert self.is_watched(approval.plan.case)
        for message in self.unanswered:
            later = Message.of(self.desk.tenant.id).filter(id__gt=message.id).exclude(author="customer")
            ids = [str(id) for id in later.values_list("public_id", flat=True)]
            replies = Operation.of(self.desk.tenant.id).filter(reference__in=ids)
            cases = list(message.cases.all())
            answers = replies.filter(case__in=cases) | replies.filter(target=str(message.conversation_id))
            answered = any(reply.arguments["template"] not in NOTICES for reply in answers)
            assert answered or any(map(self.is_watched, cases)), message.text

    def teardown(self):
        self.stack.close()


def test_no_refused_payout_is_made_and_nothing_owed_leaves_the_inbox(stage, demo_workspace):
    budget = settings(max_examples=10, stateful_step_count=12, suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(lambda: Day(stage, demo_workspace), settings=budget)
