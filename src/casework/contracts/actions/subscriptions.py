from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from casework.contracts import addresses
from casework.contracts.money import Money
from casework.contracts.ports import Systems
from casework.contracts.reads import Records
from casework.contracts.records import Plan, Subscription
from casework.contracts.tools import Blocked, Contract, Facts, Form, Outcome, Situation, Tool, squashed

billing_contract = partial(
    Contract,
    version=1,
    owner="Payments",
    reads=("subscriptions",),
    changes="subscriptions",
    confirm=True,
    deduplicates_for=timedelta(hours=24),
)


class SubscriptionTool(Tool):
    subscription_id: str

    @property
    def subject(self) -> str:
        return self.subscription_id

    def find(self, records: Records) -> Subscription | None:
        return next((s for s in records.subscriptions() if s.id == self.subscription_id), None)

    def changeable(self, records: Records, *, if_ending: bool = False) -> Subscription:
        subscription = self.find(records)
        if subscription is None:
            raise Blocked("not_found")
        if subscription.status == "cancelled" or (subscription.cancels_at and not if_ending):
            raise Blocked("subscription_ending")
        if subscription.managed:
            raise Blocked("subscription_managed")
        if self.contract.name in subscription.by_hand:
            raise Blocked("by_hand")
        return subscription

    def shows_in(self, subscription: Subscription) -> bool:
        """Whether its effect is there, for a provider that keeps no operation's id."""
        return False

    def premises(self, records: Records, own: Collection[str]) -> list[str]:
        # The customer agreed to a date and a price, and a renewal in between changes both.
        subscription = self.find(records)
        return [f"period ends {subscription.period_ends_at.isoformat()}"] if subscription else []

    def look_up(self, records: Records, key: str) -> Outcome | None:
        subscription = self.find(records)
        if subscription and (
            self.shows_in(subscription) if subscription.unmarked else subscription.operation_id == key
        ):
            return Outcome(status="succeeded", reference=subscription.id)
        return None


class CancelSubscription(SubscriptionTool):
    contract = billing_contract(name="cancel_subscription", facts=Facts)

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        if isinstance(record, Subscription):
            yield Form({"subscription_id": record.id})

    def describe(self) -> str:
        return f"Cancel subscription {self.subscription_id} at the end of its period"

    def check(self, situation: Situation) -> Facts:
        self.changeable(situation.records)
        return Facts()

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.billing.cancel_subscription(self.subscription_id, key=key)

    def shows_in(self, subscription: Subscription) -> bool:
        return subscription.status == "cancelled"


class ChangeSubscriptionAddress(SubscriptionTool):
    contract = billing_contract(name="change_subscription_address", facts=Facts)

    destination_id: str
    address: str
    country: str

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        if isinstance(record, Subscription) and (to := record.destination) and record.status != "cancelled":
            yield Form(
                {
                    "subscription_id": record.id,
                    "destination_id": to.id,
                    "address": to.address,
                    "country": to.country,
                }
            )

    def describe(self) -> str:
        return f"Send subscription {self.subscription_id}, and any at the same address, to “{self.address}”"

    def _posted(self) -> addresses.Address:
        if (posted := addresses.read(self.address, self.country)) is None:
            raise Blocked("bad_address")
        return posted

    def check(self, situation: Situation) -> Facts:
        to = self.changeable(situation.records).destination
        if to is None:
            raise Blocked("by_hand")
        if (to.id, to.country) != (self.destination_id, self.country):
            raise Blocked("edited_since")
        self._posted()
        return Facts()

    def premises(self, records: Records, own: Collection[str]) -> list[str]:
        """An address that someone else has changed meanwhile is not overwritten."""
        return [
            f"{s.id} {s.destination}"
            for s in records.subscriptions()
            if s.destination and s.destination.id == self.destination_id
        ]

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.billing.change_address(self.destination_id, self._posted(), key=key)

    def shows_in(self, subscription: Subscription) -> bool:
        to, posted = subscription.destination, addresses.read(self.address, self.country)
        return bool(to and posted and squashed(to.address) == squashed(str(replace(posted, recipient=""))))

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "deliveries_moved", {}


class ChangePlanFacts(Facts):
    price_difference: Money


class ChangePlan(SubscriptionTool):
    contract = billing_contract(name="change_plan", facts=ChangePlanFacts)

    plan_id: str
    previous_plan_id: str
    prorate_from: datetime  # the moment for which the customer was shown the price

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        if isinstance(record, Subscription):
            held = {"subscription_id": record.id, "previous_plan_id": record.plan.id}
            for plan in record.alternatives(records.plans()):
                yield Form(held | {"plan_id": plan.id}, f"Change to {plan.name}")

    def comes_to(self) -> str:
        return self.plan_id

    def describe(self) -> str:
        return f"Move subscription {self.subscription_id} from {self.previous_plan_id} to {self.plan_id}"

    def _wanted(self, subscription: Subscription, records: Records) -> Plan | None:
        return next(
            (plan for plan in subscription.alternatives(records.plans()) if plan.id == self.plan_id), None
        )

    def check(self, situation: Situation) -> ChangePlanFacts:
        subscription = self.changeable(situation.records)
        if subscription.plan.id != self.previous_plan_id:
            raise Blocked("edited_since")
        if (plan := self._wanted(subscription, situation.records)) is None:
            raise Blocked("plan_not_offered")
        return ChangePlanFacts(price_difference=plan.price - subscription.plan.price)

    def premises(self, records: Records, own: Collection[str]) -> list[str]:
        """The card is charged only the sum that the customer agreed to."""
        agreed, subscription = super().premises(records, own), self.find(records)
        if (
            subscription
            and (plan := self._wanted(subscription, records))
            and subscription.billed_at_once(plan)
        ):
            price = records.plan_change_price(subscription.id, plan.id, self.prorate_from)
            agreed.append(f"due now {price.due_now}")
        return agreed

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.billing.change_plan(self.subscription_id, self.plan_id, at=self.prorate_from, key=key)
