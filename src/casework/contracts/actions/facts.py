"""What the rules know of the customer, the order and its items, whatever is done about them."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from math import ceil
from typing import Any

from pydantic import Field

from casework.contracts.money import Money
from casework.contracts.records import Order
from casework.contracts.tools import Facts, Situation
from casework.contracts.worth import payouts_on

CLAIMS_COUNT_FOR = timedelta(days=90)


class OrderFacts(Facts):
    tier: str = Field("", description="the customer's")
    customer_tags: tuple[str, ...] = ()
    claims_in_90_days: int = Field(
        0, description="earlier replacements, and refunds or credit in their place"
    )
    item_tags: tuple[str, ...] = Field((), description="of the items concerned, or else of the whole order")
    items_worth: Money = Field(description="what was paid for those")
    days_since_order: int = 0
    days_since_delivery: int = Field(0, description="of the first of those to arrive, and 0 if none has")
    days_late: int = Field(0, description="days after the expected one, until delivery or today")
    claimed_reason: str = Field(
        "", description="the customer's word, unproven: damaged, lost, late or unwanted"
    )


def days_since(moment: datetime, now: datetime) -> int:
    return ceil((now - moment) / timedelta(days=1))


def order_facts(
    situation: Situation, order: Order | None, units: Mapping[str, int], currency: str, reason: str = ""
) -> dict[str, Any]:
    """The fields of `OrderFacts`. With no order, as for an invoice, those about one are empty."""
    records, now = situation.records, situation.now
    customer, ledger = records.customer(), records.payouts()
    claims = {
        (known.id, payout.at)
        for known in records.orders()
        for payout in payouts_on(known, ledger, situation.own)
        if payout.basis == "claim" and payout.items and now - payout.at <= CLAIMS_COUNT_FOR
    }
    units = units or (order.units if order else {})
    lines = [line for line in order.lines if line.id in units] if order else []
    arrivals = [
        parcel.delivered_at or order.placed_at
        for parcel in (order.shipments if order else ())
        if order and parcel.status == "delivered" and any(item.line_id in units for item in parcel.items)
    ]
    return {
        "tier": customer.tier,
        "customer_tags": customer.tags,
        "claims_in_90_days": len(claims),
        "item_tags": sorted({tag for line in lines for tag in line.tags}),
        "items_worth": order.cost(units) if order else Money(0, currency),
        "days_since_order": days_since(order.placed_at, now) if order else 0,
        "days_since_delivery": days_since(min(arrivals, default=now), now),
        "days_late": order.days_late(now) if order else 0,
        "claimed_reason": reason,
    }
