"""A scenario's world: the customer's records as they were when their case opened, under stand-ins.

Casework keeps no copy of the records, so they are read afresh and wound back.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from casework.cases.models import Case, Contact
from casework.contracts import actions
from casework.contracts.records import Invoice, Order, OrderLine, Payment, Plan, Subscription
from casework.contracts.tools import Tool
from casework.operations.reads import Reader
from casework.review.stand_ins import CUSTOMER, EMAIL, NAME, StandIns
from casework.rollout import proposals
from casework.sandbox.world import World

Entry = dict[str, Any]


def world(case: Case, contact: Contact, now: datetime, records: Reader, stand_ins: StandIns) -> World:
    person: Entry = {"id": CUSTOMER, "name": NAME, "email": EMAIL}
    if not contact.customer_id:
        return World.model_validate({"now": now, "customers": [person]})
    records.prefetch("customer", "orders", "payments", "subscriptions", "invoices", "plans", "incidents")
    customer, since = records.customer(), _made_since(case, contact, now)
    person |= {
        "region": customer.region,
        "tier": customer.tier,
        "tags": customer.tags,
        "guest": customer.guest,
    }
    earlier_names = (call.previous for call in since if isinstance(call, actions.UpdateProfile))
    stand_ins.own_name(next(earlier_names, customer.name))
    own = records.account(case.subject) if case.subject else None  # it may be too old to be listed
    listed = [*records.orders(), *([own.bill] if own and isinstance(own.bill, Order) else [])]
    orders = {order.id: order for order in listed if order.placed_at <= now}
    invoices = [invoice for invoice in records.invoices() if invoice.at <= now]
    payments = [payment for payment in records.payments() if payment.at <= now]
    held = records.subscriptions()
    listed_plans = records.plans() if held else []
    plans = {plan.id: plan for one in held for plan in (one.plan, *one.alternatives(listed_plans))}
    offered = {plan.id for plan in listed_plans}
    listed_lines = [line for order in orders.values() for line in order.lines if line.tags or line.variants]
    past = _Past(now, since, stand_ins)
    return World.model_validate(
        {
            "now": now,
            "customers": [person],
            "products": list({line.name: _product(line) for line in listed_lines}.values()),
            "orders": [past.order(order) for order in orders.values()],
            "invoices": [past.invoice(invoice, held) for invoice in invoices],
            "payments": [past.payment(payment, orders, invoices) for payment in payments],
            "refunds": [
                {
                    "id": stand_ins.id(refund.id, "re"),
                    "payment": stand_ins.id(payment.id),
                    "amount": refund.amount.amount,
                    "status": refund.status,
                    "at": refund.at,
                }
                for payment in payments
                for refund in payment.refunds
                if refund.at < now.replace(microsecond=0)  # a provider gives whole seconds
            ],
            "disputes": [
                {"id": stand_ins.id(one.id, "dp"), "payment": stand_ins.id(payment.id), "status": one.status}
                for payment in payments
                for one in payment.disputes
            ],
            "plans": list({p.name: _plan(p) | {"listed": p.id in offered} for p in plans.values()}.values()),
            "subscriptions": [past.subscription(one, plans) for one in held],
            "past_cases": [
                {
                    "id": stand_ins.id(earlier.reference, "case"),
                    "customer": CUSTOMER,
                    "order": stand_ins.id(earlier.subject),
                    "closed": earlier.closed_at,
                    "note": stand_ins.texts([earlier.notes.summary])[0],
                }
                for earlier in case.contact.cases.filter(subject=case.subject, closed_at__lt=now)
                if earlier.subject in orders
            ],
            "incidents": [one.model_dump() for one in records.incidents() if one.since <= now],
        }
    )


def _made_since(case: Case, contact: Contact, now: datetime) -> list[Tool]:
    """Casework's calls, oldest first, and the cancellations that a shadow saw a person make elsewhere."""
    made = contact.operations.filter(created_at__gte=now, state__in=["pending", "succeeded"]).exclude(
        plan=None
    )
    calls = [operation.call for operation in made.order_by("created_at", "position")]
    for action in (a for pair in proposals.sides(case) if pair.person for a in pair.person.actions):
        if action.tool == actions.CancelOrder.contract.name:
            calls.append(actions.CancelOrder(order_id=action.subject))
        elif action.tool == actions.CancelSubscription.contract.name:
            calls.append(actions.CancelSubscription(subscription_id=action.subject))
    return calls


def _product(line: OrderLine) -> Entry:
    """Its stock is today's, since nothing says what it was."""
    variants = [
        {"option": v.option, "stock": v.stock and max(v.stock, 0), "restock": v.restock}
        for v in line.variants
    ]
    price = {"price": line.price.amount, "currency": line.price.currency}
    return {"name": line.name, "tags": line.tags, "variants": variants} | price


def _plan(plan: Plan) -> Entry:
    interval = plan.interval.split()[-1].removesuffix("s")  # a world has no "3 months"
    return {
        "name": plan.name,
        "price": plan.price.amount,
        "currency": plan.price.currency,
        "interval": interval,
    }


class _Past:
    def __init__(self, now: datetime, since: Sequence[Tool], stand_ins: StandIns) -> None:
        self.now, self.since, self.stand_ins = now, since, stand_ins
        self.cards: dict[str, str] = {}

    def _by_then(self, moment: datetime | None) -> datetime | None:
        return moment if moment and moment <= self.now else None

    def order(self, order: Order) -> Entry:
        calls = [call for call in self.since if call.subject == order.id]
        names = {line.id: line.name for line in order.lines}
        cancelled = order.status == "cancelled" and not any(isinstance(c, actions.CancelOrder) for c in calls)
        address = next((c.previous for c in calls if isinstance(c, actions.ChangeAddress)), order.address)
        shipments = [
            {
                "status": "problem"
                if shipment.status == "problem"
                else None
                if shipment.delivered_at
                else shipment.status,
                "items": [
                    {"name": names[packed.line_id], "quantity": packed.quantity}
                    for packed in shipment.items
                    if packed.line_id in names and packed.quantity
                ],
                "tracking": {
                    "carrier": shipment.carrier,
                    "number": self.stand_ins.id(shipment.tracking_number),
                },
                "shipped": shipment.shipped_at,
                "last_scan": self._by_then(shipment.last_scan_at),
                "expected": shipment.expected_at,
                "delivered": self._by_then(shipment.delivered_at),
            }
            for shipment in order.shipments
            if (shipment.shipped_at or self.now) <= self.now
        ]
        return {
            "id": self.stand_ins.id(order.id, "ord"),
            "customer": CUSTOMER,
            "placed": order.placed_at,
            "status": "cancelled"
            if cancelled
            else None
            if order.shipments or order.status == "cancelled"
            else order.status,
            "total": order.total.amount,
            "shipping": order.shipping.amount,
            "currency": order.total.currency,
            "address": self.stand_ins.address(address),
            "gateways": order.gateways,
            "shipments": shipments,
            "items": [
                {
                    "name": line.name,
                    "price": line.price.amount,
                    "quantity": line.quantity,
                    "option": line.option,
                    "tax": line.tax.amount,
                    "discount": line.discount.amount,
                }
                for line in order.lines
                if line.quantity
            ],
        }

    def payment(self, payment: Payment, orders: dict[str, Order], invoices: list[Invoice]) -> Entry:
        paid = (invoice for invoice in invoices if {payment.id, *payment.aliases} & set(invoice.payment_ids))
        invoice = next(paid, None)
        # A world tells cards apart by their last digits alone.
        card = self.stand_ins.number(payment.last4 or "0000")
        if self.cards.setdefault(card, payment.fingerprint) != payment.fingerprint:
            card = self.stand_ins.number(str(1000 + sum(payment.fingerprint.encode()) % 9000))
        return {
            "id": self.stand_ins.id(payment.id, "pay"),
            "customer": CUSTOMER,
            "order": self.stand_ins.id(payment.order_id) if payment.order_id in orders else None,
            "invoice": invoice and self.stand_ins.id(invoice.id),
            "amount": payment.amount.amount,
            "currency": payment.amount.currency,
            "card": card,
        } | payment.model_dump(include={"at", "status", "method"})

    def invoice(self, invoice: Invoice, held: list[Subscription]) -> Entry:
        lines = zip(
            invoice.lines, self.stand_ins.texts(line.description for line in invoice.lines), strict=True
        )
        subscription = next((one.id for one in held if one.id == invoice.subscription_id), None)
        return {
            "id": self.stand_ins.id(invoice.id, "inv"),
            "customer": CUSTOMER,
            "subscription": subscription and self.stand_ins.id(subscription, "sub"),
            "at": invoice.at,
            "currency": invoice.total.currency,
            "url": invoice.url and "https://example.com/invoice",
            "lines": [
                {"description": text, "amount": line.amount.amount, "proration": line.proration}
                for line, text in lines
            ],
        }

    def subscription(self, held: Subscription, plans: dict[str, Plan]) -> Entry:
        calls = [call for call in self.since if call.subject == held.id]
        plan_id = next((c.previous_plan_id for c in calls if isinstance(c, actions.ChangePlan)), held.plan.id)
        undone = any(isinstance(call, actions.CancelSubscription) for call in calls)
        return {
            "id": self.stand_ins.id(held.id, "sub"),
            "customer": CUSTOMER,
            "plan": plans.get(plan_id, held.plan).name,
            "renews": held.period_ends_at,
            "status": "active" if undone and held.status == "cancelled" else held.status,
            "cancels": None if undone else held.cancels_at,
            "scheduled": held.managed,
        }
