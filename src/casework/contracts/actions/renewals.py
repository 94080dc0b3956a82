"""Leaving renewals out, taking them up again, and collecting one that failed."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Annotated

from pydantic import AwareDatetime, Field

from casework.contracts.accounts import Account
from casework.contracts.actions.subscriptions import SubscriptionTool, billing_contract
from casework.contracts.clock import months_after
from casework.contracts.money import Money
from casework.contracts.ports import Systems
from casework.contracts.reads import Records
from casework.contracts.records import Invoice, Subscription
from casework.contracts.tools import Blocked, Facts, Form, Outcome, Situation, Tool

LONGEST_PAUSE = 120  # months


class BreakFacts(Facts):
    months: int  # how long nothing is billed


class Break(SubscriptionTool):
    renewal: Annotated[AwareDatetime, Field(title="First renewal to leave out")]

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        if isinstance(record, Subscription) and record.status == "active" and not record.cancels_at:
            yield Form({"subscription_id": record.id, "renewal": record.period_ends_at.isoformat()})

    def running(self, records: Records) -> Subscription:
        subscription = self.changeable(records)
        if subscription.status != "active":
            raise Blocked("subscription_not_active")
        if subscription.period_ends_at != self.renewal:
            raise Blocked("edited_since")
        return subscription


class PauseSubscription(Break):
    contract = billing_contract(name="pause_subscription", facts=BreakFacts)

    months: Annotated[int, Field(ge=1, le=LONGEST_PAUSE)]

    @property
    def until(self) -> datetime:
        return months_after(self.renewal, self.months)

    def describe(self) -> str:
        return f"Pause subscription {self.subscription_id} from {self.renewal.date()} to {self.until.date()}"

    def check(self, situation: Situation) -> BreakFacts:
        # A month's pause that took in a yearly renewal would give the whole year away.
        if self.running(situation.records).plan.months > self.months:
            raise Blocked("period_too_long")
        return BreakFacts(months=self.months)

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.billing.pause_subscription(self.subscription_id, until=self.until, key=key)

    def shows_in(self, subscription: Subscription) -> bool:
        return subscription.period_ends_at == self.until

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "subscription_paused", {"until": self.until}


class SkipRenewal(Break):
    contract = billing_contract(name="skip_renewal", facts=BreakFacts)

    def describe(self) -> str:
        return f"Skip the renewal of subscription {self.subscription_id} on {self.renewal.date()}"

    def check(self, situation: Situation) -> BreakFacts:
        return BreakFacts(months=self.running(situation.records).plan.months)

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.billing.skip_renewal(self.subscription_id, renewal=self.renewal, key=key)

    def shows_in(self, subscription: Subscription) -> bool:
        return subscription.period_ends_at > self.renewal

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "renewal_skipped", {}


class ResumeSubscription(SubscriptionTool):
    contract = billing_contract(name="resume_subscription", facts=Facts)

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        if isinstance(record, Subscription) and record.resumable:
            yield Form({"subscription_id": record.id})

    def describe(self) -> str:
        return f"Resume subscription {self.subscription_id}, so that it renews again"

    def check(self, situation: Situation) -> Facts:
        if not self.changeable(situation.records, if_ending=True).resumable:
            raise Blocked("edited_since")
        return Facts()

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.billing.resume_subscription(self.subscription_id, key=key)

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "subscription_resumed", {}


class RetryFacts(Facts):
    amount: Money  # what would be charged


class RetryInvoice(Tool):
    contract = billing_contract(
        name="retry_invoice", facts=RetryFacts, reads=("invoices",), changes="invoices"
    )

    invoice_id: str

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        if isinstance(record, Account) and isinstance(record.bill, Invoice) and record.bill.due:
            yield Form({"invoice_id": record.id})

    @property
    def subject(self) -> str:
        return self.invoice_id

    def find(self, records: Records) -> Invoice | None:
        return next((invoice for invoice in records.invoices() if invoice.id == self.invoice_id), None)

    def describe(self) -> str:
        return f"Charge invoice {self.invoice_id} again, to the payment method on file"

    def check(self, situation: Situation) -> RetryFacts:
        if (invoice := self.find(situation.records)) is None:
            raise Blocked("not_found")
        if not invoice.due:
            raise Blocked("nothing_due")
        return RetryFacts(amount=invoice.due)

    def premises(self, records: Records, own: Collection[str]) -> list[str]:
        """The card is charged only the sum that the customer agreed to."""
        return [f"due {invoice.due}"] if (invoice := self.find(records)) else []

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.billing.retry_invoice(self.invoice_id, key=key)

    def look_up(self, records: Records, key: str) -> Outcome | None:
        """An invoice is paid only once, so it does not matter whose attempt did it."""
        invoice = self.find(records)
        return Outcome(status="succeeded", reference=invoice.id) if invoice and invoice.paid else None

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "invoice_paid", {}
