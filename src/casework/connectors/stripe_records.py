"""Stripe's objects and units as Casework's records. A value that is new to us is read on the safe side."""

from collections.abc import Iterable
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

import stripe

from casework.contracts.money import Money
from casework.contracts.ports import ListedRefund, Refused
from casework.contracts.records import Dispute, Invoice, InvoiceLine, Payment, Plan, Refund, Subscription

GATEWAY = "stripe"
OPERATION_KEY = "casework_operation"

# Every other currency has two decimals in Stripe, even those with none elsewhere, such as ISK.
_DECIMALS = {
    **dict.fromkeys(("BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA"), 0),
    **dict.fromkeys(("PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF"), 0),
    **dict.fromkeys(("BHD", "JOD", "KWD", "OMR", "TND"), 3),
}
_METHODS = {
    **dict.fromkeys(("card", "card_present"), "card"),
    **dict.fromkeys(("alipay", "amazon_pay", "cashapp", "link", "paypal", "wechat_pay"), "wallet"),
    **dict.fromkeys(("affirm", "afterpay_clearpay", "alma", "klarna", "zip"), "instalments"),
    "gift_card": "gift_card",
}
_REFUND_STATUSES = {"succeeded": "succeeded", "failed": "failed", "canceled": "failed"}
_SUBSCRIPTION_STATUSES = {
    **{status: status for status in ("active", "trialing", "paused")},
    **dict.fromkeys(("past_due", "unpaid", "incomplete"), "past_due"),
    **dict.fromkeys(("canceled", "incomplete_expired"), "cancelled"),
}


def money(amount: int, currency: str) -> Money:
    currency = currency.upper()
    return Money.from_major(Decimal(amount).scaleb(-_DECIMALS.get(currency, 2)), currency)


def stripe_amount(amount: Money) -> int:
    # Stripe's documentation gives UGX both no decimals and two. A wrong guess is out by a factor of 100.
    if amount.currency == "UGX":
        raise Refused("unsupported_currency")
    units = amount.major.scaleb(_DECIMALS.get(amount.currency, 2))
    if units != int(units):
        raise Refused("unsupported_amount")
    return int(units)


def field(value: object, *names: str) -> Any:
    """A nested field that Stripe may leave out or set to null, at any level."""
    for name in names:
        value = value[name] if isinstance(value, stripe.StripeObject) and name in value else None
    return value


def id_of(value: object) -> Any:
    """The id in a field that may or may not be expanded."""
    return value if isinstance(value, str) else field(value, "id")


def _time(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def payment(
    charge: stripe.Charge,
    refunds: list[stripe.Refund],
    disputes: list[stripe.Dispute],
    order_key: str,
) -> Payment:
    status = _payment_status(charge)
    if status == "captured" and charge.amount_refunded > sum(refund.amount for refund in refunds):
        raise ValueError("a charge counts refunds that its list does not show")
    kind = field(charge, "payment_method_details", "type")
    details = field(charge, "payment_method_details", kind)
    method = _METHODS.get(kind, "other")
    if field(details, "wallet"):
        method = "wallet"
    if field(details, "installments", "plan"):
        method = "instalments"
    intent = charge.payment_intent
    knows_capture = status == "captured" and "amount_captured" in charge  # older versions lack it
    known_disputes = tuple(Dispute(id=dispute.id, status=dispute.status) for dispute in disputes)
    flag_alone = (Dispute(id="", status="unknown"),) if field(charge, "disputed") else ()
    return Payment(
        id=charge.id,
        gateway=GATEWAY,
        customer_id=id_of(charge.customer),
        order_id=_order_id(charge, intent, order_key),
        aliases=(id_of(intent),) if intent else (),
        amount=money(charge.amount_captured if knows_capture else charge.amount, charge.currency),
        status=status,
        at=_time(charge.created),
        method=method,
        brand=field(details, "brand") or "",
        last4=field(details, "last4") or "",
        fingerprint=field(details, "fingerprint") or "",
        # Stripe may show a released hold as a refund, though no money was taken or returned.
        refunds=tuple(_refund(refund, charge.id) for refund in reversed(refunds) if status != "voided"),
        disputes=known_disputes or flag_alone,
    )


def _order_id(charge: object, intent: object, order_key: str) -> Any:
    return field(charge, "metadata", order_key) or field(intent, "metadata", order_key)


def listed_refunds(refunds: Iterable[stripe.Refund], order_key: str) -> list[ListedRefund]:
    """Released holds are left out here too. A refund of a customer's cash balance has no charge."""
    return [
        ListedRefund(
            _refund(refund, id_of(field(refund, "charge")) or ""),
            _order_id(field(refund, "charge"), field(refund, "payment_intent"), order_key) or "",
        )
        for refund in refunds
        if field(refund, "charge", "captured") is not False
    ]


def _payment_status(charge: stripe.Charge) -> str:
    if charge.status != "succeeded":
        return "failed" if charge.status == "failed" else "pending"
    if charge.captured:
        return "captured"
    released = charge.refunded or field(charge, "payment_intent", "status") == "canceled"
    return "voided" if released else "authorised"


def _refund(refund: stripe.Refund, charge_id: str) -> Refund:
    return Refund(
        id=refund.id,
        payment_id=charge_id,
        amount=money(refund.amount, refund.currency),
        status=_REFUND_STATUSES.get(refund.status or "", "pending"),
        at=_time(refund.created),
        operation_id=field(refund, "metadata", OPERATION_KEY) or "",
        failure_reason=field(refund, "failure_reason") or "",
    )


def has_flat_price(price: stripe.Price) -> bool:
    return price.unit_amount is not None and field(price, "recurring", "usage_type") == "licensed"


def plan(price: stripe.Price, name: str, quantity: int = 1) -> Plan:
    interval, count = field(price, "recurring", "interval"), field(price, "recurring", "interval_count")
    options = field(price, "currency_options")
    amounts = {
        code: option.get("unit_amount") for code, option in (options.to_dict() if options else {}).items()
    }
    return Plan(
        id=price.id,
        name=name,
        price=money(price.unit_amount or 0, price.currency) * quantity,
        other_prices=tuple(
            money(amount, code) * quantity
            for code, amount in amounts.items()
            if code != price.currency and amount is not None
        ),
        interval=interval if count == 1 else f"{count} {interval}s",
    )


def first_item(found: stripe.Subscription) -> stripe.SubscriptionItem:
    item: stripe.SubscriptionItem = found["items"].data[0]
    return item


def is_managed(found: stripe.Subscription) -> bool:
    return (
        bool(found.schedule)
        or len(found["items"].data) > 1
        # Plans are listed at the price of one seat, so a change to several would be mispriced.
        or (field(first_item(found), "quantity") or 1) > 1
        or not has_flat_price(first_item(found).price)
        or found.status not in _SUBSCRIPTION_STATUSES
    )


def subscription(found: stripe.Subscription, price: stripe.Price) -> Subscription:
    """`price` has its product and its other currencies. The item shows only the price's default one."""
    item = first_item(found)
    listed = plan(price, field(price, "product", "name"), field(item, "quantity") or 1)
    own = listed.priced_in(found.currency.upper())
    status = _SUBSCRIPTION_STATUSES.get(found.status, "paused")
    cancels = found.cancel_at or (item.current_period_end if found.cancel_at_period_end else None)
    resumes = field(found, "pause_collection", "resumes_at")
    return Subscription(
        id=found.id,
        customer_id=id_of(found.customer),
        plan=own or listed,
        status="paused" if status == "active" and field(found, "pause_collection") else status,
        period_ends_at=_time(item.current_period_end),
        cancels_at=_time(cancels) if cancels else None,
        managed=is_managed(found) or own is None,
        operation_id=field(found, "metadata", OPERATION_KEY) or "",
        resumes_at=_time(resumes) if resumes else None,
        # To end Stripe's own paused status starts a new period, and charges the card at once.
        by_hand=("resume_subscription",) if found.status == "paused" else (),
    )


def is_proration(line: stripe.InvoiceLineItem) -> bool:
    parents = ("subscription_item_details", "invoice_item_details")
    return any(field(line, "parent", parent, "proration") for parent in parents)


def with_tax(line: stripe.InvoiceLineItem) -> int:
    added = (tax.amount for tax in field(line, "taxes") or () if tax.tax_behavior == "exclusive")
    return int(line.amount + sum(added))


def invoice(
    found: stripe.Invoice, lines: Iterable[stripe.InvoiceLineItem], payments: Iterable[stripe.InvoicePayment]
) -> Invoice:
    paid_with = (field(p.payment, "payment_intent") or field(p.payment, "charge") for p in payments)
    return Invoice(
        id=found.id,
        customer_id=id_of(found.customer),
        subscription_id=id_of(field(found, "parent", "subscription_details", "subscription")),
        at=_time(found.created),
        lines=tuple(
            InvoiceLine(
                id=line.id,
                description=line.description or "",
                amount=money(line.amount, line.currency),
                proration=is_proration(line),
            )
            for line in lines
        ),
        total=money(found.total, found.currency),
        payment_ids=tuple(id_of(paid) for paid in paid_with if paid),
        url=field(found, "hosted_invoice_url") or "",
        due=money(found.amount_remaining, found.currency) if found.status == "open" else None,
        paid=found.status == "paid",
    )
