"""A Shopify shop's subscriptions in Recharge, whose API has no idempotency key."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime, time
from decimal import Decimal
from typing import Any, NoReturn
from urllib.parse import quote

import httpx2

from casework.connectors import transport
from casework.connectors.shopify import finding
from casework.connectors.shopify.records import name_parts
from casework.contracts import addresses
from casework.contracts.money import Money
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable
from casework.contracts.records import Destination, Plan, Subscription

URL, VERSION = "https://api.rechargeapps.com", "2021-11"
TOOLS = frozenset(
    {"cancel_subscription", "pause_subscription", "skip_renewal", "change_subscription_address"}
)
_ADDRESS = {
    "country": "country_code",
    "street": "address1",
    "extra": "address2",
    "city": "city",
    "region": "province",
    "postcode": "zip",
    "company": "company",
}
SCOPES = {
    "read_customers": "find a customer's subscriptions",
    "write_customers": "change a subscription's address",
    "read_subscriptions": "read subscriptions",
    "write_subscriptions": "delay and cancel subscriptions",
    "read_orders": "find the renewal to skip",
    "write_orders": "skip a renewal",
}
_MALFORMED = (AttributeError, LookupError, TypeError, ValueError, ArithmeticError)
_NO_ANSWER = (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError)

Json = dict[str, Any]


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except _MALFORMED as error:
        raise Unavailable(f"Recharge's answer is malformed ({type(error).__name__})") from None


@contextmanager
def _preparing() -> Iterator[None]:
    """For the reads before a write. If one fails, nothing has been sent."""
    try:
        with _reading():
            yield
    except Unavailable:
        raise Refused("recharge_unavailable") from None


class Recharge:
    """Each renewal is a Shopify order, so there are no invoices, and its refund is Shopify's."""

    gateway = "recharge"

    def __init__(self, url: str, token: str) -> None:
        self._url = url.rstrip("/")
        self._headers = {"X-Recharge-Access-Token": token, "X-Recharge-Version": VERSION}

    def scopes(self) -> set[str]:
        with _reading():
            return set(self._get("token_information")["token_information"]["scopes"])

    def subscriptions(self, customer_ids: Sequence[str]) -> list[Subscription]:
        found: list[Subscription] = []
        with _reading():
            for shopify_id in filter(finding.is_id, customer_ids):
                # A filter that Recharge ignored would list the whole shop, so each record is checked.
                for customer in self._list("customers", external_customer_id=shopify_id):
                    if str(customer["external_customer_id"]["ecommerce"]) != shopify_id:
                        continue
                    places = {one["id"]: one for one in self._list("addresses", customer_id=customer["id"])}
                    found += (
                        _subscription(one, places[one["address_id"]], shopify_id)
                        for one in self._list("subscriptions", customer_id=customer["id"])
                        if one["customer_id"] == customer["id"]
                    )
        return found

    def cancel_subscription(self, subscription_id: str, *, key: str) -> None:
        why = {"cancellation_reason": "Other", "cancellation_reason_comments": f"Casework operation {key}"}
        self._write("POST", "subscriptions", subscription_id, "cancel", body=why | {"send_email": False})

    def pause_subscription(self, subscription_id: str, *, until: datetime, key: str) -> None:
        day = {"date": until.date().isoformat()}
        self._write("POST", "subscriptions", subscription_id, "set_next_charge_date", body=day)

    def skip_renewal(self, subscription_id: str, *, renewal: datetime, key: str) -> None:
        with _preparing():
            due = [
                (charge["id"], line["purchase_item_id"])
                for charge in self._list("charges", purchase_item_id=subscription_id, status="queued")
                for line in charge["line_items"]
                if str(line["purchase_item_id"]) == subscription_id
                and _noon(charge["scheduled_at"]) == renewal
            ]
        if not due:
            raise Refused("edited_since")
        charge_id, item = due[0]
        self._write("POST", "charges", charge_id, "skip", body={"purchase_item_ids": [item]})

    def change_address(self, address_id: str, address: addresses.Address, *, key: str) -> None:
        body = {theirs: getattr(address, ours) for ours, theirs in _ADDRESS.items()}
        body["province"] = addresses.region_name(address)
        if address.recipient:
            name = name_parts(address.recipient)
            body |= {"first_name": name["firstName"], "last_name": name["lastName"]}
        self._write("PUT", "addresses", address_id, body=body)

    def portal_link(self) -> str:
        return ""

    def _nothing(self, customer_ids: Sequence[str] = ()) -> list[Any]:
        return []

    def _by_hand(self, *arguments: object, **named: object) -> NoReturn:
        raise Refused("by_hand")

    invoices = plans = _nothing
    preview_plan_change = change_plan = resume_subscription = retry_invoice = _by_hand

    def _request(self, method: str, path: Sequence[object], **request: Any) -> httpx2.Response:
        url = "/".join((self._url, *(quote(str(part), safe="") for part in path)))
        return transport.client().request(method, url, headers=self._headers, **request)

    def _get(self, *path: object, **query: object) -> Any:
        try:
            response = self._request("GET", path, params=query)
        except _NO_ANSWER as error:
            raise Unavailable(f"Recharge gave no answer ({type(error).__name__})") from None
        if response.status_code != 200:
            raise Unavailable(f"Recharge answered {response.status_code}")
        return response.json()

    def _list(self, kind: str, **query: object) -> Iterator[Json]:
        while query:
            page = self._get(kind, limit=250, **query)
            yield from page[kind]
            query = {"cursor": page["next_cursor"]} if page.get("next_cursor") else {}

    def _write(self, method: str, *path: object, body: Json) -> None:
        try:
            response = self._request(method, path, json=body)
        except _NO_ANSWER as error:
            raise OutcomeUnknown(f"Recharge gave no answer ({type(error).__name__})") from None
        if not response.is_success:
            raise transport.failed_write("Recharge", response.status_code, None)


def _noon(day: str) -> datetime:
    """Recharge gives the shop's own day, with no zone. Noon in UTC falls on that day nearly everywhere."""
    return datetime.combine(date.fromisoformat(day[:10]), time(12), UTC)


def _subscription(found: Json, place: Json, customer_id: str) -> Subscription:
    renews, count, unit = (
        found["next_charge_scheduled_at"],
        int(found["charge_interval_frequency"]),
        found["order_interval_unit"],
    )
    status = "past_due" if found["max_retries_reached"] else "active" if renews else "paused"
    currency = found.get("presentment_currency") or place["presentment_currency"]
    parts = {ours: place[part] or "" for ours, part in _ADDRESS.items()}
    address = addresses.Address(**parts)
    return Subscription(
        id=str(found["id"]),
        customer_id=customer_id,
        plan=Plan(
            id=str(found["external_variant_id"]["ecommerce"]),
            name=found["product_title"],
            price=Money.from_major(Decimal(found["price"]), currency) * found["quantity"],
            interval=unit if count == 1 else f"{count} {unit}s",
        ),
        status=status if found["status"].lower() == "active" else "cancelled",
        period_ends_at=_noon(renews or found["updated_at"]),
        managed=found["is_prepaid"],  # its paid deliveries have dates of their own
        unmarked=True,
        by_hand=("resume_subscription", "change_plan", *["skip_renewal"] * (not found["is_skippable"])),
        destination=Destination(
            id=str(place["id"]),
            address=str(addresses.read(str(address), address.country) or address),
            country=address.country,
        ),
    )
