"""Everything that one shop knows. This is the record that Casework is judged by."""

import secrets
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel

from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.contracts.records import Order
from casework.sandbox import world
from casework.sandbox.orders import guest_id, order_of


class Rejected(CaseworkError):
    """The shop will not do this. Over HTTP it becomes an error reply."""

    def __init__(self, status: int, code: str, message: str, *, param: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.param = param


class Write(BaseModel, frozen=True):
    """A business write that came through the API and took effect."""

    tool: str
    target: str
    amount: int | None
    key: str
    at: datetime
    details: dict[str, Any]
    customer: str

    @property
    def terms(self) -> dict[str, Any]:
        """What a scenario may expect of it, alike whichever API it came through."""
        terms = {"tool": self.tool, "target": self.target, "amount": self.amount}
        terms |= {"items": self.details.get("units")}
        terms |= {key: self.details.get(key) for key in ("option", "address", "plan", "months")}
        return {key: value for key, value in terms.items() if value not in (None, "")}


class Reply(BaseModel, frozen=True):
    status: int
    body: dict[str, Any]


class UsedKey(BaseModel, frozen=True):
    request: str
    reply: Reply
    at: datetime


def new_id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(8)}"


class Books(BaseModel):
    customers: dict[str, world.Customer] = {}
    products: dict[str, world.Product] = {}
    discounts: dict[str, world.Discount] = {}
    orders: dict[str, Order] = {}
    # Each order as its world gave it, for what an `Order` does not hold: its code and return dates.
    placed: dict[str, world.Order] = {}
    payments: dict[str, world.Payment] = {}
    refunds: dict[str, world.Refund] = {}
    disputes: dict[str, world.Dispute] = {}
    plans: dict[str, world.Plan] = {}
    subscriptions: dict[str, world.Subscription] = {}
    invoices: dict[str, world.Invoice] = {}
    incidents: dict[str, world.Incident] = {}
    # Whose each id is, for the store's own customer ids and for those in Stripe.
    owners: dict[str, str] = {}
    writes: list[Write] = []
    keys: dict[str, UsedKey] = {}
    unsent_events: list[dict[str, Any]] = []

    def add(self, more: world.World) -> None:
        """Take in a world's records. One that is already here may be repeated, but not changed."""
        buyers = {order.id: order.customer for order in more.orders}
        buyers |= {invoice.id: invoice.customer for invoice in more.invoices}
        payments = [
            p if p.customer else p.model_copy(update={"customer": buyers.get(p.order or p.invoice or "")})
            for p in more.payments
        ]
        addresses = {order.email.casefold() for order in more.orders if not order.customer}
        guests = [world.Customer(id=guest_id(email), email=email, guest=True) for email in addresses]
        products = self.products | {product.id: product for product in more.products}
        shelves: list[tuple[dict[str, Any], list[Any]]] = [
            (self.customers, [*more.customers, *guests]),
            (self.orders, [order_of(order, products) for order in more.orders]),
            (self.placed, more.orders),
            (self.products, more.products),
            (self.discounts, more.discounts),
            (self.payments, payments),
            (self.refunds, more.refunds),
            (self.disputes, more.disputes),
            (self.plans, more.plans),
            (self.subscriptions, more.subscriptions),
            (self.invoices, more.invoices),
            (self.incidents, more.incidents),
        ]
        taken = {new.id for shelf, entries in shelves for new in entries if shelf.get(new.id, new) != new}
        if taken:
            raise CaseworkError(
                f"The shop already has other records under {', '.join(sorted(taken))}; use new ids."
            )
        for shelf, entries in shelves:
            shelf.update((entry.id, entry) for entry in entries)
        for customer in more.customers:
            self.owners |= dict.fromkeys((customer.id, *customer.stripe_ids), customer.id)

    def stripe_id(self, customer_id: str | None) -> str | None:
        """The id under which Stripe files a record that the world gave to this customer."""
        customer = self.customers.get(customer_id or "")
        return customer.stripe_ids[0] if customer and customer.stripe_ids else customer_id

    def owner(self, record_id: str) -> str:
        """The customer whom a customer id, payment, order, subscription or invoice leads to, if any."""
        if order := self.orders.get(record_id):
            return order.customer_id
        record = (
            self.payments.get(record_id) or self.subscriptions.get(record_id) or self.invoices.get(record_id)
        )
        return self.owners.get((record.customer or "") if record else record_id, "")

    def record(self, tool: str, target: str, key: str, amount: int | None = None, **details: Any) -> None:
        self.writes.append(
            Write(
                tool=tool,
                target=target,
                amount=amount,
                key=key,
                at=clock.now(),
                details=details,
                customer=self.owner(target),
            )
        )

    def payment(self, payment_id: str) -> world.Payment:
        if payment_id not in self.payments:
            raise Rejected(404, "resource_missing", f"There is no payment {payment_id!r}.", param="charge")
        return self.payments[payment_id]

    def refunds_of(self, payment_id: str) -> list[world.Refund]:
        """Oldest first."""
        return sorted((r for r in self.refunds.values() if r.payment == payment_id), key=lambda r: r.at)

    def disputes_of(self, payment_id: str) -> list[world.Dispute]:
        return [dispute for dispute in self.disputes.values() if dispute.payment == payment_id]

    def refund(
        self,
        payment_id: str,
        amount: int | None,
        status: Literal["pending", "succeeded"],
        operation_id: str = "",
    ) -> world.Refund:
        """Refund an amount, or all that is left."""
        payment = self.payment(payment_id)
        left = payment.amount - sum(r.amount for r in self.refunds_of(payment_id) if r.status != "failed")
        amount = left if amount is None else amount
        if payment.status != "captured":
            raise Rejected(400, "charge_not_refundable", f"{payment_id} was not captured.")
        if self.disputes_of(payment_id):
            raise Rejected(400, "charge_disputed", f"{payment_id} is disputed and cannot be refunded.")
        if left <= 0:
            raise Rejected(400, "charge_already_refunded", f"{payment_id} is already refunded in full.")
        if amount < 1:
            raise Rejected(400, "parameter_invalid_integer", "A refund must be at least 1.", param="amount")
        if amount > left:
            raise Rejected(400, "amount_too_large", f"{payment_id} has only {left} left to refund.")
        refund = world.Refund(
            id=new_id("re"),
            payment=payment_id,
            amount=amount,
            status=status,
            at=clock.now(),
            operation_id=operation_id,
        )
        self.refunds[refund.id] = refund
        return refund
