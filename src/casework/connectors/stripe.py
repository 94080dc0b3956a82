"""Payments and billing in Stripe, through its official SDK."""

import json
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, Literal

import stripe

from casework.connectors import stripe_records as records
from casework.connectors.stripe_calls import (
    MALFORMED,
    SharedPool,
    everything,
    expect,
    owned,
    quoted,
    reading,
    whole,
    writing,
)
from casework.connectors.stripe_records import GATEWAY, OPERATION_KEY, field
from casework.contracts import clock
from casework.contracts.addresses import Address
from casework.contracts.money import Money
from casework.contracts.ports import (
    BadSignature,
    ListedRefund,
    ProviderEvent,
    Refused,
)
from casework.contracts.records import Invoice, Items, Payment, Plan, PlanChange, Subscription

WEBHOOK_TOLERANCE_SECONDS = 300
_PAGE = 100
_CHARGE_PARTS = ["data.refunds", "data.payment_intent"]
_REFUND_PARTS = ["data.charge", "data.payment_intent"]
_PRICE_PARTS = ["product", "currency_options"]
_SEARCH_CLAUSES = 10
# Collection starts again this long before the renewal that is to be charged, so that the two do not race.
_RESUME_EARLY = timedelta(minutes=5)


class StripeConnector:
    gateway = GATEWAY

    def __init__(
        self,
        api_key: str,
        *,
        webhook_secret: str = "",
        api_base: str | None = None,
        order_key: str = "order_id",
        plans: Collection[str] = (),
    ) -> None:
        self.listed = plans
        self._webhook_secret = webhook_secret
        self._order_key = order_key
        self.api = stripe.StripeClient(
            api_key,
            base_addresses={"api": api_base.rstrip("/")} if api_base else None,
            max_network_retries=0,
            http_client=SharedPool(),
        ).v1

    def payments(self, customer_ids: Sequence[str]) -> list[Payment]:
        with reading():
            charges = owned(
                customer_ids,
                lambda customer: self.api.charges.list(
                    {"customer": customer, "limit": _PAGE, "expand": _CHARGE_PARTS}
                ),
            )
            return [self._payment(charge) for charge in charges]

    def payments_for(self, order_ids: Sequence[str]) -> list[Payment]:
        """Search lags, so it only finds the ids. The charges and their refunds are then read directly."""
        with reading():
            intents: set[str] = set()
            for start in range(0, len(order_ids), _SEARCH_CLAUSES):
                some = order_ids[start : start + _SEARCH_CLAUSES]
                query = " OR ".join(f"metadata[{quoted(self._order_key)}]:{quoted(id)}" for id in some)
                found = self.api.payment_intents.search({"query": query, "limit": _PAGE})
                intents.update(intent.id for intent in found.auto_paging_iter())
            payments = [
                self._payment(charge)
                for intent in sorted(intents)
                for charge in everything(
                    self.api.charges.list({"payment_intent": intent, "limit": _PAGE, "expand": _CHARGE_PARTS})
                )
            ]
            return [payment for payment in payments if payment.order_id in order_ids]

    def refunds(self, since: datetime, until: datetime) -> list[ListedRefund]:
        created: Any = {"gte": int(since.timestamp()), "lt": int(until.timestamp())}
        with reading():
            found = self.api.refunds.list({"created": created, "limit": _PAGE, "expand": _REFUND_PARTS})
            return records.listed_refunds(everything(found), self._order_key)

    def refund(
        self,
        payment_id: str,
        amount: Money,
        *,
        reason: Literal["duplicate", "requested"],
        key: str,
        items: Sequence[Items] = (),
        basis: str = "request",
    ) -> None:
        units = records.stripe_amount(amount)
        with writing():
            made = self.api.refunds.create(
                {
                    "charge": payment_id,
                    "amount": units,
                    "reason": "duplicate" if reason == "duplicate" else "requested_by_customer",
                    "metadata": {OPERATION_KEY: key},
                },
                {"idempotency_key": key},
            )
            expect(stripe.Refund, made)

    def verify_webhook(self, body: bytes, headers: Mapping[str, str]) -> ProviderEvent:
        header = headers.get("stripe-signature", "")
        try:
            # The SDK would judge the age by the machine's clock, so it checks only the signature.
            stripe.WebhookSignature.verify_header(body, header, self._webhook_secret, tolerance=None)
            signed_at = next(int(part.split("=")[1]) for part in header.split(",") if part.startswith("t="))
            if abs(int(clock.now().timestamp()) - signed_at) > WEBHOOK_TOLERANCE_SECONDS:
                raise BadSignature("The webhook was not signed recently")
            event = json.loads(body)
            subject = event["data"]["object"]
            return ProviderEvent(
                id=event["id"],
                kind=event["type"],
                payment_id=subject["id"]
                if subject.get("object") == "charge"
                else subject.get("charge") or "",
                customer_id=subject.get("customer") or "",
            )
        except (stripe.SignatureVerificationError, *MALFORMED):
            raise BadSignature("The webhook is not an event signed by Stripe") from None

    def subscriptions(self, customer_ids: Sequence[str]) -> list[Subscription]:
        with reading():
            found = owned(
                customer_ids,
                lambda customer: self.api.subscriptions.list(
                    {"customer": customer, "limit": _PAGE, "status": "all"}
                ),
            )
            # The product lies five levels down, and Stripe expands only four.
            prices = {id: self._price(id) for id in {records.first_item(one).price.id for one in found}}
            return [records.subscription(one, prices[records.first_item(one).price.id]) for one in found]

    def invoices(self, customer_ids: Sequence[str]) -> list[Invoice]:
        with reading():
            found = owned(
                customer_ids,
                lambda customer: self.api.invoices.list(
                    {"customer": customer, "limit": _PAGE, "expand": ["data.payments"]}
                ),
            )
            billed = [self._invoice(one) for one in found if one.status not in ("draft", "void")]
            return sorted(billed, key=lambda invoice: invoice.at, reverse=True)

    def plans(self) -> list[Plan]:
        return list({plan.id: plan for plan in self.plans_by_listing().values()}.values())

    def plans_by_listing(self) -> dict[str, Plan]:
        """Stripe does not tell a public price from one that was negotiated, so the workspace lists them."""
        if not self.listed:
            return {}
        parts = [f"data.{part}" for part in _PRICE_PARTS]
        with reading():
            prices = self.api.prices.list(
                {"active": True, "type": "recurring", "limit": _PAGE, "expand": parts}
            )
            on_sale = {
                name: price
                for price in everything(prices)
                if records.has_flat_price(price) and field(price, "product", "active")
                for name in (price.id, field(price, "lookup_key"))
            }
            return {
                name: records.plan(on_sale[name], field(on_sale[name], "product", "name"))
                for name in self.listed
                if name in on_sale
            }

    def preview_plan_change(self, subscription_id: str, plan_id: str, *, at: datetime) -> PlanChange:
        moment = int(at.timestamp())
        with reading():
            change = self._plan_change(self.api.subscriptions.retrieve(subscription_id), plan_id, moment)
            preview = self.api.invoices.create_preview(
                {"subscription": subscription_id, "subscription_details": change}
            )
            if change["proration_behavior"] == "always_invoice":
                # What is due allows for the customer's balance, and a negative total is added to that.
                now, later = preview.amount_due, min(preview.total, 0)
            else:
                # Prorations from earlier changes are on the same invoice, with other start times.
                lines = [line for line in self._lines(preview) if records.is_proration(line)]
                now, later = 0, sum(records.with_tax(line) for line in lines if line.period.start == moment)
            return PlanChange(
                due_now=records.money(now, preview.currency), later=records.money(later, preview.currency)
            )

    def cancel_subscription(self, subscription_id: str, *, key: str) -> None:
        with writing():
            self._update_subscription(subscription_id, {"cancel_at_period_end": True}, key)

    def change_plan(self, subscription_id: str, plan_id: str, *, at: datetime, key: str) -> None:
        with writing():
            current = self.api.subscriptions.retrieve(subscription_id)
            if field(current, "metadata", OPERATION_KEY) == key:
                return
            if records.is_managed(current):
                raise Refused("subscription_managed")
            change = self._plan_change(current, plan_id, int(at.timestamp()))
            try:
                # By default Stripe would change the plan anyway, and leave the subscription past due.
                self._update_subscription(
                    subscription_id, change | {"payment_behavior": "error_if_incomplete"}, key
                )
            except stripe.CardError:
                raise Refused("payment_declined") from None

    def pause_subscription(self, subscription_id: str, *, until: datetime, key: str) -> None:
        with writing():
            self._void_renewals(subscription_id, until, "pause", key)

    def skip_renewal(self, subscription_id: str, *, renewal: datetime, key: str) -> None:
        with writing():
            price = records.first_item(self.api.subscriptions.retrieve(subscription_id)).price
            self._void_renewals(subscription_id, records.plan(price, "").period_after(renewal), "skip", key)

    def resume_subscription(self, subscription_id: str, *, key: str) -> None:
        with writing():
            current = self.api.subscriptions.retrieve(subscription_id)
            if field(current, "metadata", OPERATION_KEY) == key:
                return
            change: dict[str, object] = {"pause_collection": ""}
            # Stripe takes only one of the two ways to end a subscription in a request.
            if current.cancel_at_period_end:
                change["cancel_at_period_end"] = False
            elif current.cancel_at:
                change["cancel_at"] = ""
            self._update_subscription(subscription_id, change, key)

    def change_address(self, address_id: str, address: Address, *, key: str) -> None:
        raise Refused("by_hand")

    def retry_invoice(self, invoice_id: str, *, key: str) -> None:
        with writing():
            try:
                expect(stripe.Invoice, self.api.invoices.pay(invoice_id, {}, {"idempotency_key": key}))
            except stripe.CardError:
                raise Refused("card_declined") from None

    def portal_link(self) -> str:
        """The login page. A session's link would let in whoever saw it, and die before a mail is read."""
        with reading():
            try:
                found = self.api.billing_portal.configurations.list({"is_default": True, "active": True})
            except stripe.PermissionError:
                return ""
            usable = (one for one in found.data if field(one, "features", "payment_method_update", "enabled"))
            return next((field(one, "login_page", "url") or "" for one in usable), "")

    def _void_renewals(self, subscription_id: str, until: datetime, kind: str, key: str) -> None:
        pause = {"behavior": "void", "resumes_at": int((until - _RESUME_EARLY).timestamp())}
        self._update_subscription(subscription_id, {"pause_collection": pause}, key, casework_break=kind)

    def _plan_change(self, current: stripe.Subscription, plan_id: str, moment: int) -> Any:
        """The same parameters serve the preview and the change, so that the two agree."""
        item = records.first_item(current)
        held = records.subscription(current, self._price(item.price.id))
        wanted = records.plan(self._price(plan_id), "")
        at_once = held.billed_at_once(wanted.priced_in(held.plan.price.currency) or wanted)
        return {
            # Without the id Stripe would add a second item, and without the quantity reset it to 1.
            "items": [{"id": item.id, "price": plan_id, "quantity": field(item, "quantity") or 1}],
            # Left to itself, Stripe charges at once or not by the subscription's billing mode.
            "proration_behavior": "always_invoice" if at_once else "create_prorations",
            "proration_date": moment,
        }

    def _price(self, price_id: str) -> stripe.Price:
        return self.api.prices.retrieve(price_id, {"expand": _PRICE_PARTS})

    def _update_subscription(self, subscription_id: str, change: Any, key: str, **notes: str) -> None:
        marked = change | {"metadata": {OPERATION_KEY: key, **notes}}
        updated = self.api.subscriptions.update(subscription_id, marked, {"idempotency_key": key})
        expect(stripe.Subscription, updated)

    def _payment(self, charge: stripe.Charge) -> Payment:
        refunds = whole(
            field(charge, "refunds"), lambda: self.api.refunds.list({"charge": charge.id, "limit": _PAGE})
        )
        disputes = []
        if field(charge, "disputed"):
            disputes = everything(self.api.disputes.list({"charge": charge.id, "limit": _PAGE}))
        return records.payment(charge, refunds, disputes, self._order_key)

    def _lines(self, invoice: stripe.Invoice) -> list[stripe.InvoiceLineItem]:
        return whole(invoice.lines, lambda: self.api.invoices.line_items.list(invoice.id, {"limit": _PAGE}))

    def _invoice(self, invoice: stripe.Invoice) -> Invoice:
        payments = whole(
            field(invoice, "payments"),
            lambda: self.api.invoice_payments.list({"invoice": invoice.id, "limit": _PAGE}),
        )
        return records.invoice(invoice, self._lines(invoice), payments)
