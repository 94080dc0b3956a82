"""Validation for reads: the switch, the assurance level, and whose record it is."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from casework.cases.models import Contact
from casework.contracts.accounts import Account
from casework.contracts.actions.sending_back import SENDING_BACK, SendBack
from casework.contracts.assurance import Assurance, NeedsAssurance
from casework.contracts.goods import Discount, Product
from casework.contracts.ports import Systems, Unavailable
from casework.contracts.reads import OwnRead, Source, Stopped
from casework.contracts.records import (
    Customer,
    Incident,
    Invoice,
    Order,
    Payment,
    Payout,
    Plan,
    PlanChange,
    Receipt,
    Subscription,
)
from casework.contracts.returns import Terms
from casework.operations import caps
from casework.operations.models import Operation
from casework.operations.wave import Read, Wave
from casework.rollout.switches import holding

T = TypeVar("T")
Billed = TypeVar("Billed", Payment, Subscription, Invoice)

# Every read tool, with the least assurance that may use it.
READS = {
    "read_plans": Assurance.UNVERIFIED,
    "read_portal_link": Assurance.UNVERIFIED,
    "read_products": Assurance.UNVERIFIED,
    "read_discounts": Assurance.EMAIL_MATCH,
    "read_address": Assurance.UNVERIFIED,  # whose an address is; nothing of it is ever said to the sender
    "read_customer": Assurance.EMAIL_MATCH,
    "read_orders": Assurance.EMAIL_MATCH,
    "read_incidents": Assurance.EMAIL_MATCH,
    "read_payments": Assurance.EMAIL_MATCH,
    "read_subscriptions": Assurance.EMAIL_MATCH,
    "read_invoices": Assurance.EMAIL_MATCH,
    "read_plan_price": Assurance.EMAIL_MATCH,
    "read_receipt": Assurance.EMAIL_MATCH,
}


class UnknownCustomer(Exception):
    """The business vouched for an id that its own records do not hold."""


class Reader:
    """The `Records` of one contact. With `thrown` as None it serves outcome lookups, which nothing holds."""

    def __init__(
        self, wave: Wave, systems: Systems, contact: Contact, assurance: str, thrown: Collection[str] | None
    ) -> None:
        self._wave, self._systems, self._contact = wave, systems, contact
        self._assurance = Assurance(assurance if contact.customer_id else Assurance.UNVERIFIED)
        self._thrown = thrown
        self._payouts: list[Payout] | None = None

    def _start(self, name: str, fetch: Callable[[], Any], *arguments: str, least: str = "") -> Read:
        if not self._assurance.meets(least or READS[name]):
            raise NeedsAssurance
        if switch := holding(self._thrown or (), name):
            raise Stopped(switch)
        return self._wave.start((name, *arguments), fetch, budgeted=self._thrown is not None)

    def _source(self, source: Source) -> Read:
        systems, customer_id = self._systems, self._contact.customer_id
        if source != "customer" and customer_id and not self._contact.profile:
            self.prefetch("customer")
        customer = self._wave.started("read_customer")
        fetch: dict[Source, Callable[[], Any]] = {
            "customer": lambda: systems.customers.customer(customer_id),
            "orders": lambda: [o for o in systems.orders.orders(customer_id) if o.customer_id == customer_id],
            "incidents": systems.orders.incidents,
            "plans": systems.billing.plans,
            "payments": lambda: self._payments(customer),
            "invoices": lambda: self._billed(systems.billing.invoices, systems.billing.gateway, customer),
            "subscriptions": lambda: self._billed(
                systems.billing.subscriptions, systems.billing.gateway, customer
            ),
        }
        return self._start(f"read_{source}", fetch[source])

    def _payments(self, customer: Read | None) -> list[Payment]:
        gateway, profile = self._systems.payments, self._contact.profile
        found = [] if profile and profile.guest else self._billed(gateway.payments, gateway.gateway, customer)
        profile = profile or (customer.future.result() if customer else None)
        if profile and profile.guest:
            orders = self._systems.orders.orders(profile.id)
            return gateway.payments_for([order.id for order in orders if order.customer_id == profile.id])
        return found

    def _billed(
        self, fetch: Callable[[Sequence[str]], list[Billed]], gateway: str, customer: Read | None
    ) -> list[Billed]:
        """Asks under the ids known so far, and again if the customer's record turns out to hold others."""
        profile = self._contact.profile
        ids = profile.ids_in(gateway) if profile else (self._contact.customer_id,)
        records = fetch(ids)
        if customer and not (profile and customer.future.exception()):
            fresh: Customer | None = customer.future.result()
            if (current := fresh.ids_in(gateway) if fresh else ()) != ids:
                ids, records = current, fetch(current)
        return [record for record in records if record.customer_id in ids]

    def prefetch(self, *sources: Source) -> None:
        for source in sources:
            with suppress(NeedsAssurance, Stopped):
                self._source(source)

    def ready(self, source: Source) -> bool:
        """Whether this read has been made, and can be had without waiting or failing."""
        read = self._wave.started(f"read_{source}")
        allowed = self._assurance.meets(READS[f"read_{source}"])
        return bool(allowed and read and read.future.done() and not read.future.exception() and read.result())

    def customer(self) -> Customer:
        customer: Customer | None = self._source("customer").result()
        if customer is None or customer.id != self._contact.customer_id:
            raise UnknownCustomer
        return customer

    def owner_of(self, email: str) -> Customer | None:
        """The one customer with this address. Where several share it, proving it proves none of them."""
        find = partial(self._systems.customers.customers_with_email, email)
        found: list[Customer] = self._start("read_address", find, email).result()
        return found[0] if len(found) == 1 else None

    def is_paid_for(self, order_id: str) -> bool:
        """By anyone. Only staff ever learn the answer."""
        find = partial(self._systems.payments.payments_for, [order_id])
        read = self._start("read_payments", lambda: bool(find()), order_id, least=Assurance.UNVERIFIED)
        return bool(read.result())

    def orders(self) -> list[Order]:
        return list(self._source("orders").result())

    def incidents(self) -> list[Incident]:
        return list(self._source("incidents").result())

    def payments(self) -> list[Payment]:
        return list(self._source("payments").result())

    def subscriptions(self) -> list[Subscription]:
        return list(self._source("subscriptions").result())

    def invoices(self) -> list[Invoice]:
        return list(self._source("invoices").result())

    def plans(self) -> list[Plan]:
        return list(self._source("plans").result())

    def products(self, words: Sequence[str]) -> list[Product] | None:
        find = partial(self._systems.orders.products, words)
        found: list[Product] | None = self._start("read_products", find, *words).result() if words else []
        return found

    def discounts(self, code: str) -> list[Discount] | None:
        find = partial(self._systems.orders.discounts, code)
        found: list[Discount] | None = self._start("read_discounts", find, code).result()
        return found and [discount for discount in found if discount.code.casefold() == code.casefold()]

    def order(self, order_id: str) -> Order | None:
        customer_id = self._contact.customer_id
        order = next((order for order in self.orders() if order.id == order_id), None)
        if order is None:
            older = partial(self._systems.orders.order, customer_id, order_id)
            order = self._start("read_orders", older, order_id).result()
        return order if order and order.customer_id == customer_id else None

    def account(self, bill_id: str) -> Account | None:
        self.prefetch("orders", "payments")
        bill = self.order(bill_id) or next((i for i in self.invoices() if i.id == bill_id), None)
        return Account.of(bill, self.payments()) if bill else None

    def payouts(self) -> list[Payout]:
        if not self._assurance.meets(READS["read_orders"]):
            raise NeedsAssurance
        if self._payouts is None:
            self._payouts = [
                payout.model_copy(
                    update={"basis": made.basis, "operation_id": str(made.id), "reference": made.reference}
                )
                for made in caps.paid_to(self._contact.id)
                if (payout := made.call.payout(made.sent_at or made.created_at))
            ]
        return self._payouts

    def terms(self) -> list[Terms]:
        if not self._assurance.meets(READS["read_orders"]):
            raise NeedsAssurance
        opened = Operation.objects.filter(contact=self._contact.id, tool__in=SENDING_BACK, state="succeeded")
        return [
            call.terms(made.reference, made.sent_at or made.created_at)
            for made in opened
            if isinstance(call := made.call, SendBack)
        ]

    def plan_change_price(self, subscription_id: str, plan_id: str, at: datetime) -> PlanChange:
        if all(subscription.id != subscription_id for subscription in self.subscriptions()):
            raise Unavailable("this customer has no such subscription")
        preview = partial(self._systems.billing.preview_plan_change, subscription_id, plan_id, at=at)
        price: PlanChange = self._start(
            "read_plan_price", preview, subscription_id, plan_id, str(at)
        ).result()
        return price

    def portal_link(self) -> str:
        return str(self._start("read_portal_link", self._systems.billing.portal_link).result())

    def receipt(self, key: str) -> Receipt | None:
        look_up = partial(self._systems.orders.receipt, self._contact.customer_id, key)
        receipt: Receipt | None = self._start("read_receipt", look_up, key).result()
        return receipt

    def read(self, read: OwnRead[T], *arguments: str) -> T:
        fetch = partial(read.fetch, self._systems, self._contact.customer_id, *arguments)
        found: T = self._start(read.name, fetch, "own", *arguments, least=read.assurance).result()
        return found
