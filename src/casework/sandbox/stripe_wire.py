"""Stripe's conventions: its units, its lists and its expansions."""

from datetime import datetime
from decimal import Decimal

from casework.contracts.money import Money
from casework.sandbox.books import Books, Rejected
from casework.sandbox.wire import Asked, Json

API_VERSION = "2026-12-16.endive"

# Kept apart from the connector's table, so that a slip in either one shows in the tests.
_NO_DECIMALS = "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF"
_DECIMALS = dict.fromkeys(_NO_DECIMALS.split(), 0) | dict.fromkeys(("BHD", "JOD", "KWD", "OMR", "TND"), 3)


def to_wire(amount: int, currency: str) -> int:
    return int(Money(amount, currency).major.scaleb(_DECIMALS.get(currency, 2)))


def from_wire(amount: int, currency: str) -> int:
    try:
        return Money.from_major(Decimal(amount).scaleb(-_DECIMALS.get(currency, 2)), currency).amount
    except ValueError:
        raise Rejected(400, "parameter_invalid_integer", f"{currency} has no such fraction.") from None


def seconds(moment: datetime) -> int:
    return int(moment.timestamp())


def integer(asked: Asked, name: str, default: int) -> int:
    try:
        return int(asked.params.get(name, default))
    except ValueError:
        raise Rejected(400, "parameter_invalid_integer", f"Invalid integer: {name}", param=name) from None


def required(asked: Asked, name: str) -> str:
    if not asked.params.get(name):
        raise Rejected(400, "parameter_missing", f"Missing required param: {name}.", param=name)
    return asked.params[name]


def missing(kind: str, status: int = 404) -> Rejected:
    return Rejected(status, "resource_missing", f"No such {kind}.", param=kind)


def expands(asked: Asked, field: str) -> bool:
    return any(name.startswith("expand[") and value == field for name, value in asked.params.items())


def customer_in(books: Books, asked: Asked) -> str:
    customer_id = required(asked, "customer")
    if customer_id not in books.owners:
        raise missing("customer", 400)
    return customer_id


def listed(entries: list[Json], url: str, limit: int = 10) -> Json:
    return {"object": "list", "data": entries[:limit], "has_more": len(entries) > limit, "url": url}


def page(entries: list[Json], url: str, asked: Asked) -> Json:
    limit = integer(asked, "limit", 10)
    if not 1 <= limit <= 100:
        raise Rejected(400, "parameter_invalid_integer", "limit must be from 1 to 100.", param="limit")
    if after := asked.params.get("starting_after"):
        ids = [entry["id"] for entry in entries]
        if after not in ids:
            raise missing("starting_after", 400)
        entries = entries[ids.index(after) + 1 :]
    return listed(entries, url, limit)


def newest_first(entries: list[Json]) -> list[Json]:
    return sorted(entries, key=lambda entry: entry["created"])[::-1]
