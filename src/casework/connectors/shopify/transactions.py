"""An order's transactions as payments and refunds. A value that is new to us is read on the safe side."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from casework.connectors.shopify.admin import Json
from casework.connectors.shopify.records import (
    FAILED,
    GATEWAY,
    NOTE,
    PAYING,
    by_hand,
    cut_short,
    id_of,
    money,
)
from casework.contracts import clock
from casework.contracts.money import Money
from casework.contracts.records import Dispute, Payment, Refund

_METHODS = {
    "gift_card": r"gift_card",
    "instalments": r"installments|klarna|afterpay|clearpay|affirm|sezzle|scalapay|\b(zip|alma)\b",
    "wallet": r"paypal|amazon|venmo|_pay$",
    "card": r"^CardPaymentDetails",
}


def payments(node: Json, customer_id: str | None) -> list[Payment]:
    if cut_short(node):
        raise ValueError("a refund with more transactions than can be read")
    every = {one["id"]: one for one in node["transactions"]}
    found = [
        _payment(one, every, status, node["name"], customer_id)
        for one in every.values()
        if one["kind"] in PAYING and not by_hand(one) and (status := _status(one, every))
    ]
    disputes = [Dispute(id=id_of(one), status=one["status"].lower()) for one in node["disputes"]]
    return counting(found, list(refunds_of(node)), disputes)


def counting(
    paid: Sequence[Payment], refunds: Sequence[Refund], disputes: Sequence[Dispute]
) -> list[Payment]:
    """One order's payments with these added. Store credit and disputes name no payment, and still count."""
    captures = {payment.id: payment for payment in paid if payment.status == "captured"}
    if not captures:
        return list(paid)

    def add(to: Payment, refund: Refund, amount: Money) -> None:
        share = refund.model_copy(update={"payment_id": to.id, "amount": amount})
        captures[to.id] = to.model_copy(update={"refunds": (*to.refunds, share)})

    for refund in sorted(refunds, key=lambda refund: refund.payment_id not in captures):
        if refund.payment_id in captures:
            add(captures[refund.payment_id], refund, refund.amount)
            continue
        left = refund.amount
        *others, last = sorted(captures.values(), key=lambda payment: -payment.refundable.amount)
        for payment in others:
            if (share := min(left, payment.refundable)).amount > 0:
                add(payment, refund, share)
                left -= share
        if left:
            add(last, refund, left)
    largest = max(captures.values(), key=lambda payment: payment.amount.amount)
    captures[largest.id] = largest.model_copy(update={"disputes": (*largest.disputes, *disputes)})
    return [captures.get(payment.id, payment) for payment in paid]


def refunds_of(node: Json) -> Iterator[Refund]:
    """A refund's record proves nothing. Only its transactions move money, each with its own status."""
    noted = {one["id"]: (one, "") for one in node["transactions"]}
    for record in node["refunds"]:
        key = re.fullmatch(rf"{NOTE}(\S+)", record["note"] or "")
        noted |= {one["id"]: (one, key[1] if key else "") for one in record["transactions"]["nodes"]}
    for one, operation_id in noted.values():
        if one["kind"] == "REFUND":
            failed = one["status"] in FAILED
            yield Refund(
                id=id_of(one),
                payment_id=id_of(one["parentTransaction"]) if one["parentTransaction"] else "",
                amount=money(one["amountSet"]),
                status="failed" if failed else "succeeded" if one["status"] == "SUCCESS" else "pending",
                at=one["createdAt"],
                operation_id=operation_id,
                failure_reason=(one["errorCode"] or "").lower(),
                as_credit=one["gateway"] == "shopify_store_credit",
            )


def _status(one: Json, every: dict[str, Json]) -> str:
    """Empty for a hold or a pending payment that a later transaction settled: that is the same money."""
    if one["status"] in FAILED:
        return "failed"
    if one["status"] == "SUCCESS" and one["kind"] != "AUTHORIZATION":
        return "captured"
    later = {
        (other["kind"], other["status"])
        for other in every.values()
        if other["parentTransaction"] == {"id": one["id"]} and other["status"] not in FAILED
    }
    if any(kind in PAYING for kind, _ in later):
        return ""
    ends = one["authorizationExpiresAt"]
    lapsed = ends and datetime.fromisoformat(ends) < clock.now()
    if lapsed or ("VOID", "SUCCESS") in later:
        return "voided"
    return "authorised" if one["status"] == "SUCCESS" else "pending"


def _payment(
    one: Json, every: dict[str, Json], status: str, order_id: str, customer_id: str | None
) -> Payment:
    parent = every.get((one["parentTransaction"] or {}).get("id", ""), {})
    details = one["paymentDetails"] or parent.get("paymentDetails") or {}
    clues = [
        details.get("__typename"),
        details.get("paymentMethodName"),
        one["gateway"],
        details.get("wallet"),
    ]
    clue = " ".join(filter(None, clues))
    method = next(
        (name for name, signs in _METHODS.items() if re.search(signs, clue, re.IGNORECASE)), "other"
    )
    # Shopify has no fingerprint, so a card is known by its first and last digits and its expiry.
    card = details if method == "card" else {}
    last4 = re.sub(r"\D", "", card.get("number") or "")[-4:]
    known_by = [last4, card.get("bin"), card.get("expirationMonth"), card.get("expirationYear")]
    return Payment(
        id=id_of(one),
        gateway=GATEWAY,
        customer_id=customer_id,
        order_id=order_id,
        amount=money(one["amountSet"]),
        status=status,
        at=one["createdAt"],
        method=method,
        brand=card.get("company") or "",
        last4=last4,
        fingerprint="/".join(map(str, known_by)) if last4 else "",
    )
