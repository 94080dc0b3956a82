"""Stripe's charges, refunds and disputes."""

import re
import sys

from casework.sandbox import world
from casework.sandbox.books import Books, Rejected
from casework.sandbox.stripe_wire import (
    customer_in,
    expands,
    from_wire,
    integer,
    listed,
    newest_first,
    page,
    required,
    seconds,
    to_wire,
)
from casework.sandbox.wire import Asked, Endpoint, Json

_METHOD_TYPES = {"gift_card": "gift_card", "instalments": "klarna", "other": "us_bank_account"}
_INTENT_STATUSES = {
    "captured": "succeeded",
    "authorised": "requires_capture",
    "pending": "processing",
    "failed": "requires_payment_method",
    "voided": "canceled",
}


def intent_id(payment_id: str) -> str:
    return f"pi_{payment_id}"


def refund_object(books: Books, refund: world.Refund) -> Json:
    payment = books.payments[refund.payment]
    why = {"pending": {"pending_reason": "processing"}, "failed": {"failure_reason": "declined"}}
    return {
        "id": refund.id,
        "object": "refund",
        "amount": to_wire(refund.amount, payment.currency),
        "currency": payment.currency.lower(),
        "charge": payment.id,
        "customer": books.stripe_id(payment.customer),
        "payment_intent": intent_id(payment.id),
        "created": seconds(refund.at),
        "status": refund.status,
        "metadata": {"casework_operation": refund.operation_id} if refund.operation_id else {},
        **why.get(refund.status, {}),
    }


def _refund_objects(books: Books, payment_id: str) -> list[Json]:
    return [refund_object(books, refund) for refund in reversed(books.refunds_of(payment_id))]


def _method_details(payment: world.Payment) -> Json:
    if kind := _METHOD_TYPES.get(payment.method):
        return {"type": kind, kind: {}}
    card = {
        "brand": "visa",
        "last4": payment.card,
        "fingerprint": f"fp_{payment.card}",
        "installments": None,
        "wallet": {"type": "apple_pay"} if payment.method == "wallet" else None,
    }
    return {"type": "card", "card": card}


def _intent_object(payment: world.Payment) -> Json:
    return {
        "id": intent_id(payment.id),
        "object": "payment_intent",
        "status": _INTENT_STATUSES[payment.status],
        "metadata": {"order_id": payment.order} if payment.order else {},
    }


def _charge_object(books: Books, payment: world.Payment, asked: Asked) -> Json:
    amount = to_wire(payment.amount, payment.currency)
    refunds = _refund_objects(books, payment.id)
    refunded = sum(refund["amount"] for refund in refunds if refund["status"] != "failed")
    status = payment.status if payment.status in ("failed", "pending") else "succeeded"
    intent = _intent_object(payment)
    charge = {
        "id": payment.id,
        "object": "charge",
        "amount": amount,
        "amount_captured": amount if payment.status == "captured" else 0,
        "amount_refunded": refunded,
        "captured": payment.status == "captured",
        "created": seconds(payment.at),
        "currency": payment.currency.lower(),
        "customer": books.stripe_id(payment.customer),
        "disputed": bool(books.disputes_of(payment.id)),
        "livemode": False,
        "metadata": {},
        "paid": status == "succeeded",
        "payment_intent": intent if expands(asked, "data.payment_intent") else intent["id"],
        "payment_method_details": _method_details(payment),
        "refunded": 0 < amount <= refunded,
        "status": status,
    }
    if expands(asked, "data.refunds"):
        charge["refunds"] = listed(refunds, f"/v1/charges/{payment.id}/refunds")
    return charge


def list_charges(books: Books, asked: Asked) -> Json:
    if intent := asked.params.get("payment_intent"):
        own = [payment for payment in books.payments.values() if intent_id(payment.id) == intent]
    else:
        customer_id = customer_in(books, asked)
        own = [p for p in books.payments.values() if books.stripe_id(p.customer) == customer_id]
    return page(newest_first([_charge_object(books, p, asked) for p in own]), "/v1/charges", asked)


def search_intents(books: Books, asked: Asked) -> Json:
    quoted = re.findall(r'metadata\["order_id"\]:"((?:\\.|[^"\\])*)"', required(asked, "query"))
    orders = {re.sub(r"\\(.)", r"\1", order).casefold() for order in quoted}
    found = [payment for payment in books.payments.values() if (payment.order or "").casefold() in orders]
    data = [{"id": intent_id(payment.id), "object": "payment_intent"} for payment in found]
    return {"object": "search_result", "data": data, "has_more": False, "url": "/v1/payment_intents/search"}


def list_refunds(books: Books, asked: Asked) -> Json:
    charge = asked.params.get("charge")
    refunds = books.refunds_of(books.payment(charge).id) if charge else books.refunds.values()
    since, until = integer(asked, "created[gte]", 0), integer(asked, "created[lt]", sys.maxsize)
    made = [refund_object(books, refund) for refund in refunds if since <= seconds(refund.at) < until]
    found = page(newest_first(made), "/v1/refunds", asked)
    for refund in found["data"]:
        payment = books.payments[refund["charge"]]
        if expands(asked, "data.charge"):
            refund["charge"] = _charge_object(books, payment, asked) | {
                "payment_intent": intent_id(payment.id)
            }
        if expands(asked, "data.payment_intent"):
            refund["payment_intent"] = _intent_object(payment)
    return found


def list_disputes(books: Books, asked: Asked) -> Json:
    payment = books.payment(required(asked, "charge"))
    shared = {"object": "dispute", "charge": payment.id, "is_charge_refundable": False}
    disputes = [{"id": d.id, "status": d.status, **shared} for d in books.disputes_of(payment.id)]
    return page(disputes[::-1], "/v1/disputes", asked)


def create_refund(books: Books, asked: Asked) -> Json:
    payment = books.payment(required(asked, "charge"))
    reason = asked.params.get("reason")
    if reason not in (None, "duplicate", "fraudulent", "requested_by_customer"):
        raise Rejected(400, "parameter_invalid_string", "Invalid reason.", param="reason")
    amount = from_wire(integer(asked, "amount", 0), payment.currency) if "amount" in asked.params else None
    operation_id = asked.params.get("metadata[casework_operation]", "")
    refund = books.refund(payment.id, amount, "pending", operation_id)
    details = {"refund": refund.id, "reason": reason, "currency": payment.currency}
    books.record("refund_payment", payment.id, asked.key, refund.amount, **details)
    return refund_object(books, refund) | {"reason": reason}


ENDPOINTS = (
    Endpoint("GET", "/v1/charges", "read_payments", list_charges, shows_refunds=True),
    Endpoint("GET", "/v1/refunds", "read_payments", list_refunds, shows_refunds=True),
    Endpoint("GET", "/v1/payment_intents/search", "read_payments", search_intents),
    Endpoint("GET", "/v1/disputes", "read_payments", list_disputes),
    Endpoint("POST", "/v1/refunds", "refund", create_refund),
)
