from collections.abc import Callable
from datetime import datetime, timedelta

from casework.connectors.shopify import finding, queries, records
from casework.connectors.shopify.admin import Admin, Json, raise_if_broken, reading, writing
from casework.connectors.shopify.marks import mark, metafields
from casework.contracts import clock
from casework.contracts.ports import Refused
from casework.contracts.records import Customer

VISIBLE_DAYS = 60  # without the scope read_all_orders

# From a customer's id and their proven address, if they have one, to their ids in other systems.
Link = Callable[[str, str], dict[str, tuple[str, ...]]]


class ShopifyCustomers:
    def __init__(self, admin: Admin, link: Link = lambda customer_id, address: {}) -> None:
        self._admin, self._link = admin, link

    def customer(self, customer_id: str) -> Customer | None:
        with reading():
            if customer_id.startswith(finding.GUEST):
                return self._guest(customer_id)
            if not finding.is_id(customer_id):
                return None
            found = self._customer(self._admin.ask(queries.CUSTOMER, id=records.gid("Customer", customer_id)))
            return found if found and found.id == customer_id else None

    def customers_with_email(self, email: str) -> list[Customer]:
        if "@" not in email:
            return []
        with reading():
            found = self._customer(self._admin.ask(queries.CUSTOMER_BY_EMAIL, email=email.lower()))
            if found is None and (orders := list(finding.ordered_under(self._admin, email, queries.NAMES))):
                found = self._guest(finding.guest_id(orders[-1]))
            return [found] if found and found.email.lower() == email.lower() else []

    def update_profile(self, customer_id: str, *, name: str, expected_name: str, key: str) -> None:
        if not finding.is_id(customer_id):
            raise Refused("not_found")
        id = records.gid("Customer", customer_id)
        with writing():
            found = self._admin.ask(queries.CUSTOMER_MARK, id=id, mark=mark(key))["customer"]
            if found and found["mark"]:
                return
            if found is None or records.full_name(found) != expected_name:
                raise Refused("name_changed")
            change = {"id": id, **records.name_parts(name), "metafields": metafields(key)}
            if self._admin.change(queries.UPDATE_CUSTOMER, input=change)["errors"]:
                raise Refused("name_refused")

    def stop_marketing(self, customer_id: str, *, key: str) -> None:
        if not finding.is_id(customer_id):
            raise Refused("not_found")
        consent = {"marketingState": "UNSUBSCRIBED"}
        change = {"customerId": records.gid("Customer", customer_id), "emailMarketingConsent": consent}
        with writing():
            if errors := self._admin.change(queries.STOP_MARKETING, input=change)["errors"]:
                raise_if_broken(errors)
                raise Refused("consent_refused")

    def _customer(self, answer: Json) -> Customer | None:
        if (found := answer["customer"]) is None:
            return None
        id, address = records.id_of(found), found["defaultEmailAddress"] or {}
        email = address.get("emailAddress", "")
        # A legacy account can be opened under another's address. A new one signs in by a mailed code.
        by_code = answer["shop"]["customerAccountsV2"]["customerAccountsVersion"] == "NEW_CUSTOMER_ACCOUNTS"
        new = clock.now() - datetime.fromisoformat(found["createdAt"]) < timedelta(days=VISIBLE_DAYS)
        return Customer(
            id=id,
            name=records.full_name(found),
            email=email,
            region=records.region(found["defaultAddress"]),
            tags=found["tags"],
            tier="vip" if "vip" in map(str.casefold, found["tags"]) else "",
            ids=self._link(id, email if by_code and found["verifiedEmail"] else ""),
            marketing=address.get("marketingState") in ("SUBSCRIBED", "PENDING"),
            history_days=0 if new else self._history_days(),
        )

    def _guest(self, customer_id: str) -> Customer | None:
        if (order := finding.guests_order(self._admin, customer_id)) is None:
            return None
        return Customer(
            id=customer_id,
            name=records.full_name(order["shippingAddress"]),
            email=order["email"],
            region=records.region(order["shippingAddress"]),
            guest=True,
            history_days=self._history_days(),
        )

    def _history_days(self) -> int:
        return 0 if self._admin.may("read_all_orders") else VISIBLE_DAYS
