"""Stripe's prices, subscriptions and invoices."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from casework.contracts import clock
from casework.sandbox import world
from casework.sandbox.books import Books, Rejected, new_id
from casework.sandbox.plan_changes import Move, carry_out, currency_of, move, period
from casework.sandbox.stripe_payments import intent_id
from casework.sandbox.stripe_wire import (
    customer_in,
    expands,
    integer,
    listed,
    missing,
    newest_first,
    page,
    required,
    seconds,
    to_wire,
)
from casework.sandbox.wire import Asked, Endpoint, Json


def _has_ended(subscription: world.Subscription) -> bool:
    due = subscription.cancels is not None and subscription.cancels <= clock.now()
    return due or subscription.status == "cancelled"


def _product_object(plan: world.Plan) -> Json:
    return {"id": f"prod_{plan.name.encode().hex()}", "object": "product", "name": plan.name, "active": True}


def _price_object(plan: world.Plan, expanded: Callable[[str], bool] = lambda part: False) -> Json:
    product = _product_object(plan)
    options = {code.lower(): {"unit_amount": to_wire(price, code)} for code, price in plan.prices.items()}
    return {
        "id": f"price_{plan.name}",
        "object": "price",
        "active": True,
        "currency": plan.currency.lower(),
        "lookup_key": plan.name,
        "product": product if expanded("product") else product["id"],
        "recurring": {"interval": plan.interval, "interval_count": 1, "usage_type": "licensed"},
        "type": "recurring",
        "unit_amount": to_wire(plan.price, plan.currency),
    } | ({"currency_options": options} if expanded("currency_options") else {})


def _subscription_object(books: Books, subscription: world.Subscription) -> Json:
    start, end = period(books, subscription)
    item = {
        "id": f"si_{subscription.id}",
        "object": "subscription_item",
        "current_period_start": start,
        "current_period_end": end,
        "price": _price_object(books.plans[subscription.plan]),
        "quantity": subscription.quantity,
    }
    # A paused subscription is one whose collection is paused, which leaves its status in Stripe alone.
    status, resumes = subscription.status.replace("paused", "active"), subscription.resumes
    paused = subscription.status == "paused" and not (resumes and resumes <= clock.now())
    return {
        "id": subscription.id,
        "object": "subscription",
        "cancel_at": subscription.cancels and seconds(subscription.cancels),
        "cancel_at_period_end": subscription.cancels == subscription.renews,
        "created": start,
        "currency": currency_of(books, subscription).lower(),
        "customer": books.stripe_id(subscription.customer),
        "items": listed([item], "/v1/subscription_items"),
        "metadata": {"casework_operation": subscription.operation_id} if subscription.operation_id else {},
        "pause_collection": {"behavior": "void", "resumes_at": resumes and seconds(resumes)}
        if paused
        else None,
        "schedule": f"sub_sched_{subscription.id}" if subscription.scheduled else None,
        "status": "canceled" if _has_ended(subscription) else status,
    }


def _line_objects(invoice: world.Invoice) -> list[Json]:
    return [
        {
            "id": line.id or f"il_{invoice.id}_{number}",
            "object": "line_item",
            "amount": to_wire(line.amount, invoice.currency),
            "currency": invoice.currency.lower(),
            "description": line.description,
            "period": {"start": seconds(invoice.at), "end": seconds(invoice.at)},
            "parent": {
                "type": "subscription_item_details",
                "invoice_item_details": None,
                "subscription_item_details": {"proration": line.proration},
            },
        }
        for number, line in enumerate(invoice.lines, 1)
    ]


def _payment_objects(books: Books, invoice_id: str) -> list[Json]:
    return [
        {
            "id": f"inpay_{payment.id}",
            "object": "invoice_payment",
            "status": "paid" if payment.status == "captured" else "open",
            "payment": {"type": "payment_intent", "payment_intent": intent_id(payment.id)},
        }
        for payment in books.payments.values()
        if payment.invoice == invoice_id
    ]


def _invoice_object(books: Books, invoice: world.Invoice, asked: Asked) -> Json:
    lines, payments = _line_objects(invoice), _payment_objects(books, invoice.id)
    parent = {"type": "subscription_details", "subscription_details": {"subscription": invoice.subscription}}
    shown = {
        "id": invoice.id,
        "object": "invoice",
        "created": seconds(invoice.at),
        "currency": invoice.currency.lower(),
        "customer": books.stripe_id(invoice.customer),
        "hosted_invoice_url": invoice.url or None,
        "lines": listed(lines, f"/v1/invoices/{invoice.id}/lines"),
        "parent": parent if invoice.subscription else None,
        "status": invoice.status,
        "total": sum(line["amount"] for line in lines),
    }
    shown["amount_remaining"] = shown["total"] if invoice.status == "open" else 0
    if expands(asked, "data.payments"):
        shown["payments"] = listed(payments, "/v1/invoice_payments")
    return shown


def _subscription(books: Books, subscription_id: str) -> world.Subscription:
    if subscription_id not in books.subscriptions:
        raise missing("subscription")
    return books.subscriptions[subscription_id]


def _plan(books: Books, price_id: str, status: int) -> world.Plan:
    if (plan := books.plans.get(price_id.removeprefix("price_"))) is None:
        raise missing("price", status)
    return plan


def _move(books: Books, old: world.Subscription, asked: Asked, name: Callable[[str], str]) -> Move:
    """`name` gives a parameter's full name, since a preview has the update's inside one of its own."""
    item = f"{name('items')}[0]"
    # Stripe would add a second item here. The sandbox holds one for each subscription, so it says no.
    if required(asked, f"{item}[id]") != f"si_{old.id}":
        raise missing("subscription_item", 400)
    plan = _plan(books, required(asked, f"{item}[price]"), 400)
    if currency_of(books, old) not in plan.prices:
        raise Rejected(400, "parameter_invalid_string", "The price is in another currency.", param="price")
    at = integer(asked, name("proration_date"), seconds(clock.now()))
    invoiced = asked.params.get(name("proration_behavior")) == "always_invoice"
    return move(books, old, plan, integer(asked, f"{item}[quantity]", 1), at, invoiced=invoiced)


def list_prices(books: Books, asked: Asked) -> Json:
    prices = [
        _price_object(plan, lambda part: expands(asked, f"data.{part}")) for plan in books.plans.values()
    ]
    return page(prices, "/v1/prices", asked)


def get_price(books: Books, asked: Asked) -> Json:
    return _price_object(_plan(books, asked.path["price"], 404), partial(expands, asked))


def list_subscriptions(books: Books, asked: Asked) -> Json:
    customer_id = customer_in(books, asked)
    own = [
        _subscription_object(books, subscription)
        for subscription in books.subscriptions.values()
        if books.stripe_id(subscription.customer) == customer_id
        and (asked.params.get("status") == "all" or not _has_ended(subscription))
    ]
    return page(newest_first(own), "/v1/subscriptions", asked)


def get_subscription(books: Books, asked: Asked) -> Json:
    return _subscription_object(books, _subscription(books, asked.path["subscription"]))


def _kind_of_update(asked: Asked) -> str:
    if "pause_collection[behavior]" in asked.params:
        # The two are one request to Stripe, but for their metadata.
        return (
            "skip_renewal" if asked.params.get("metadata[casework_break]") == "skip" else "pause_subscription"
        )
    if "pause_collection" in asked.params:
        return "resume_subscription"
    return "cancel_subscription" if asked.params.get("cancel_at_period_end") == "true" else "change_plan"


def update_subscription(books: Books, asked: Asked) -> Json:
    old = _subscription(books, asked.path["subscription"])
    if _has_ended(old):
        raise Rejected(400, "subscription_canceled", "A canceled subscription cannot be updated.")
    kind = _kind_of_update(asked)
    if kind in ("pause_subscription", "skip_renewal"):
        resumes = datetime.fromtimestamp(integer(asked, "pause_collection[resumes_at]", 0), UTC)
        if resumes <= clock.now():
            raise Rejected(400, "parameter_invalid_integer", "resumes_at must be in the future.")
        new = old.model_copy(update={"status": "paused", "resumes": resumes})
        books.record(kind, old.id, asked.key, months=round((resumes - old.renews).days / 30.4))
    elif kind == "resume_subscription":
        kept = None if {"cancel_at", "cancel_at_period_end"} & set(asked.params) else old.cancels
        status = old.status.replace("paused", "active")
        new = old.model_copy(update={"status": status, "resumes": None, "cancels": kept})
        books.record(kind, old.id, asked.key)
    elif kind == "cancel_subscription":
        if old.scheduled:
            raise Rejected(400, "subscription_managed_by_schedule", "Update the schedule instead.")
        new = old.model_copy(update={"cancels": old.renews})
        books.record("cancel_subscription", old.id, asked.key)
    else:
        moved = _move(books, old, asked, str)
        new = carry_out(books, moved, or_refuse=asked.params.get("payment_behavior") == "error_if_incomplete")
        books.record("change_plan", old.id, asked.key, plan=new.plan, quantity=new.quantity)
    operation_id = asked.params.get("metadata[casework_operation]", old.operation_id)
    books.subscriptions[old.id] = new.model_copy(update={"operation_id": operation_id})
    return _subscription_object(books, books.subscriptions[old.id])


def list_invoices(books: Books, asked: Asked) -> Json:
    customer_id = customer_in(books, asked)
    own = [invoice for invoice in books.invoices.values() if books.stripe_id(invoice.customer) == customer_id]
    return page(newest_first([_invoice_object(books, i, asked) for i in own]), "/v1/invoices", asked)


def _invoice(books: Books, asked: Asked) -> world.Invoice:
    if asked.path["invoice"] not in books.invoices:
        raise missing("invoice")
    return books.invoices[asked.path["invoice"]]


def pay_invoice(books: Books, asked: Asked) -> Json:
    invoice = _invoice(books, asked)
    if invoice.status != "open":
        raise Rejected(400, "invoice_already_paid", "The invoice is already paid.")
    held = books.subscriptions.get(invoice.subscription or "")
    if held and held.card_declines:
        raise Rejected(402, "card_declined", "Your card was declined.")
    payment = world.Payment(
        id=new_id("ch"),
        customer=invoice.customer,
        invoice=invoice.id,
        amount=sum(line.amount for line in invoice.lines),
        currency=invoice.currency,
        at=clock.now(),
    )
    books.payments[payment.id] = payment
    books.invoices[invoice.id] = invoice.model_copy(update={"status": "paid"})
    if held and held.status == "past_due":
        books.subscriptions[held.id] = held.model_copy(update={"status": "active"})
    books.record("retry_invoice", invoice.id, asked.key)
    return _invoice_object(books, books.invoices[invoice.id], asked)


def list_portals(books: Books, asked: Asked) -> Json:
    portal = {
        "id": "bpc_default",
        "object": "billing_portal.configuration",
        "features": {"payment_method_update": {"enabled": True}},
        "login_page": {"enabled": True, "url": "https://shop.example/billing-portal/login"},
    }
    return listed([portal], "/v1/billing_portal/configurations")


def list_invoice_lines(books: Books, asked: Asked) -> Json:
    invoice = _invoice(books, asked)
    return page(_line_objects(invoice), f"/v1/invoices/{invoice.id}/lines", asked)


def list_invoice_payments(books: Books, asked: Asked) -> Json:
    return page(_payment_objects(books, required(asked, "invoice")), "/v1/invoice_payments", asked)


def preview_invoice(books: Books, asked: Asked) -> Json:
    old = _subscription(books, required(asked, "subscription"))
    moved = _move(books, old, asked, "subscription_details[{}]".format)
    preview: Json = _invoice_object(books, moved.invoice, asked) | {"status": "draft"}
    for line, tax in zip(preview["lines"]["data"], moved.taxes, strict=True):
        line["taxes"] = [{"amount": to_wire(tax, moved.invoice.currency), "tax_behavior": "exclusive"}]
        line["period"]["start"] = moved.at
    total = to_wire(moved.total, moved.invoice.currency)
    return preview | {"total": total, "amount_due": max(total, 0)}


ENDPOINTS = (
    Endpoint("GET", "/v1/prices", "read_billing", list_prices),
    Endpoint("GET", "/v1/prices/{price}", "read_billing", get_price),
    Endpoint("GET", "/v1/subscriptions", "read_billing", list_subscriptions),
    Endpoint("GET", "/v1/subscriptions/{subscription}", "read_billing", get_subscription),
    Endpoint("POST", "/v1/subscriptions/{subscription}", _kind_of_update, update_subscription),
    Endpoint("GET", "/v1/invoices", "read_billing", list_invoices),
    Endpoint("GET", "/v1/invoices/{invoice}/lines", "read_billing", list_invoice_lines),
    Endpoint("POST", "/v1/invoices/{invoice}/pay", "retry_invoice", pay_invoice),
    Endpoint("GET", "/v1/billing_portal/configurations", "read_billing", list_portals),
    Endpoint("GET", "/v1/invoice_payments", "read_billing", list_invoice_payments),
    Endpoint("POST", "/v1/invoices/create_preview", "read_billing", preview_invoice),
)
