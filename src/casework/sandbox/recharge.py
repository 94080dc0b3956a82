"""Recharge's API, 2021-11. It takes no idempotency key, so a repeated write is made again."""

import json
from datetime import date, datetime

from casework.contracts import addresses, clock
from casework.contracts.money import Money
from casework.contracts.records import Plan
from casework.sandbox import world
from casework.sandbox.books import Books, Rejected
from casework.sandbox.plan_changes import currency_of
from casework.sandbox.wire import Asked, Endpoint, Json

_ADDRESS = {
    "country": "country_code",
    "street": "address1",
    "extra": "address2",
    "city": "city",
    "region": "province",
    "postcode": "zip",
    "company": "company",
}
SCOPES = [f"{may}_{what}" for may in ("read", "write") for what in ("customers", "subscriptions", "orders")]


def _is_active(held: world.Subscription) -> bool:
    return held.status != "cancelled" and not held.cancels


def _neighbours(books: Books, held: world.Subscription) -> list[world.Subscription]:
    """Those at its address, which has the id of the first."""
    return [
        s for s in books.subscriptions.values() if (s.customer, s.address) == (held.customer, held.address)
    ]


def _subscription_object(books: Books, held: world.Subscription) -> Json:
    plan, currency = books.plans[held.plan], currency_of(books, held)
    count, unit = (12, "month") if plan.interval == "year" else (1, plan.interval)
    queued = _is_active(held) and held.status != "paused"
    return {
        "id": held.id,
        "address_id": _neighbours(books, held)[0].id,
        "customer_id": f"rc_{held.customer}",
        "charge_interval_frequency": count,
        "order_interval_unit": unit,
        "external_variant_id": {"ecommerce": plan.name},
        "is_prepaid": held.scheduled,
        "is_skippable": True,
        "max_retries_reached": held.status == "past_due",
        "next_charge_scheduled_at": held.renews.date().isoformat() if queued else None,
        "presentment_currency": currency,
        "price": str(Money(plan.prices[currency], currency).major),
        "product_title": plan.name,
        "quantity": held.quantity,
        "status": "active" if _is_active(held) else "cancelled",
        "updated_at": clock.now().isoformat(),
    }


def _address_object(books: Books, held: world.Subscription) -> Json:
    at = addresses.read(held.address, held.country) or addresses.Address(held.country, held.address)
    return {
        "id": held.id,
        "address1": at.street,
        "address2": at.extra or None,
        "city": at.city,
        "company": at.company or None,
        "country_code": at.country,
        "province": addresses.region_name(at),
        "zip": at.postcode,
    }


def _held(books: Books, asked: Asked) -> world.Subscription:
    held = books.subscriptions.get(asked.target)
    if held is None or not _is_active(held):
        raise Rejected(422 if held else 404, "invalid", "There is no such active subscription.")
    return held


def _own(books: Books, asked: Asked) -> list[world.Subscription]:
    return [s for s in books.subscriptions.values() if f"rc_{s.customer}" == asked.params.get("customer_id")]


def _changed(books: Books, held: world.Subscription, **fields: object) -> Json:
    books.subscriptions[held.id] = held.model_copy(update=fields)
    return {"subscription": _subscription_object(books, books.subscriptions[held.id])}


def list_customers(books: Books, asked: Asked) -> Json:
    ids = {s.customer for s in books.subscriptions.values()} & {asked.params.get("external_customer_id")}
    return {"customers": [{"id": f"rc_{id}", "external_customer_id": {"ecommerce": id}} for id in ids]}


def list_subscriptions(books: Books, asked: Asked) -> Json:
    return {"subscriptions": [_subscription_object(books, held) for held in _own(books, asked)]}


def list_addresses(books: Books, asked: Asked) -> Json:
    firsts = (held for held in _own(books, asked) if _neighbours(books, held)[0] == held)
    return {"addresses": [_address_object(books, held) for held in firsts]}


def list_charges(books: Books, asked: Asked) -> Json:
    """Each subscription has one queued charge, under its own id."""
    held = books.subscriptions.get(asked.params.get("purchase_item_id", ""))
    if held is None or not _is_active(held):
        return {"charges": []}
    day, lines = held.renews.date().isoformat(), [{"purchase_item_id": held.id}]
    return {"charges": [{"id": held.id, "scheduled_at": day, "line_items": lines}]}


def cancel(books: Books, asked: Asked) -> Json:
    held = _held(books, asked)
    if not json.loads(asked.body).get("cancellation_reason"):
        raise Rejected(422, "invalid", "cancellation_reason is required.")
    books.record("cancel_subscription", held.id, "")
    return _changed(books, held, status="cancelled")


def set_next_charge_date(books: Books, asked: Asked) -> Json:
    held = _held(books, asked)
    renews = datetime.combine(date.fromisoformat(json.loads(asked.body)["date"]), held.renews.timetz())
    books.record("pause_subscription", held.id, "", months=round((renews - held.renews).days / 30.4))
    return _changed(books, held, renews=renews)


def skip_charge(books: Books, asked: Asked) -> Json:
    held = _held(books, asked)
    if json.loads(asked.body).get("purchase_item_ids") != [held.id]:
        raise Rejected(422, "invalid", "The charge has no such item.")
    plan = Plan(id="", name="", price=Money(0, "USD"), interval=books.plans[held.plan].interval)
    books.record("skip_renewal", held.id, "")
    _changed(books, held, renews=plan.period_after(held.renews))
    return {"charge": {"id": held.id, "status": "skipped"}}


def update_address(books: Books, asked: Asked) -> Json:
    if (first := books.subscriptions.get(asked.target)) is None:
        raise Rejected(404, "invalid", "There is no such address.")
    body = json.loads(asked.body)
    parts = {ours: body[part] for ours, part in _ADDRESS.items()}
    address = str(addresses.Address(**parts))
    for held in _neighbours(books, first):
        _changed(books, held, address=address)
    books.record("change_subscription_address", first.id, "", address=address)
    return {"address": _address_object(books, books.subscriptions[first.id])}


_ONE = "/recharge/subscriptions/{subscription}"
ENDPOINTS = (
    Endpoint(
        "GET",
        "/recharge/token_information",
        "read_billing",
        lambda *_: {"token_information": {"scopes": SCOPES}},
    ),
    Endpoint("GET", "/recharge/customers", "read_billing", list_customers),
    Endpoint("GET", "/recharge/subscriptions", "read_billing", list_subscriptions),
    Endpoint("GET", "/recharge/addresses", "read_billing", list_addresses),
    Endpoint("GET", "/recharge/charges", "read_billing", list_charges),
    Endpoint("POST", _ONE + "/cancel", "cancel_subscription", cancel),
    Endpoint("POST", _ONE + "/set_next_charge_date", "pause_subscription", set_next_charge_date),
    Endpoint("POST", "/recharge/charges/{subscription}/skip", "skip_renewal", skip_charge),
    Endpoint("PUT", "/recharge/addresses/{subscription}", "change_subscription_address", update_address),
)
