import hmac
import json
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from itertools import islice
from typing import Literal

from casework.connectors.shopify import finding, queries, records, refunding, transactions
from casework.connectors.shopify.admin import Admin, Json, raise_if_broken, reading, writing
from casework.connectors.shopify.marks import announce
from casework.contracts.money import Money
from casework.contracts.ports import (
    BadSignature,
    ListedRefund,
    OutcomeUnknown,
    ProviderEvent,
    Refused,
    Unavailable,
)
from casework.contracts.records import Items, Payment

SIGNATURE = "x-shopify-hmac-sha256"
NO_SUCH_PAYMENT = "payment_not_found"
# The first fires again when a transaction's status changes, which is how a refund settles or fails.
# The second fires as returned goods are booked in.
TOPICS = ("ORDER_TRANSACTIONS_CREATE", "REVERSE_FULFILLMENT_ORDERS_DISPOSE")
_MOST_ORDERS = 250


class ShopifyPayments:
    gateway = records.GATEWAY

    def __init__(self, admin: Admin) -> None:
        self._admin = admin

    def payments(self, customer_ids: Sequence[str]) -> list[Payment]:
        with reading():
            return [
                payment
                for id in dict.fromkeys(customer_ids)
                for order in islice(finding.owned(self._admin, id, queries.PAYMENTS), _MOST_ORDERS)
                for payment in transactions.payments(order, id)
            ]

    def payments_for(self, order_ids: Sequence[str]) -> list[Payment]:
        if not order_ids:
            return []
        search = " OR ".join(finding.term("name", name) for name in order_ids)
        with reading():
            found = finding.searched(self._admin, queries.PAYMENTS, search)
            orders = [order for order in found if order["name"] in order_ids and not order["customer"]]
            # Imported orders can share a name, and then one of them is a stranger's.
            names = [order["name"] for order in orders]
            return [
                p
                for order in orders
                if names.count(order["name"]) == 1
                for p in transactions.payments(order, None)
            ]

    def refunds(self, since: datetime, until: datetime) -> list[ListedRefund]:
        """Shopify has no list of refunds, but each one touches its order."""
        search = f"updated_at:>='{since.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}'"
        with reading():
            return [
                ListedRefund(refund, order["name"])
                for order in finding.searched(self._admin, queries.PAYMENTS, search)
                for refund in transactions.refunds_of(order)
                if since <= refund.at < until
            ]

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
        with writing():
            id = records.gid("OrderTransaction", payment_id)
            paid = self._admin.ask(queries.TRANSACTION, id=id)["node"] if finding.is_id(payment_id) else None
            if not paid or not paid["order"]:
                raise Refused(NO_SUCH_PAYMENT)
            if records.by_hand(paid) or records.money(paid["amountSet"]).currency != amount.currency:
                raise Refused("not_refundable")
            order = paid["order"]
            if made := [one for one in transactions.refunds_of(order) if one.operation_id == key]:
                if [(one.payment_id, one.amount) for one in made] != [(payment_id, amount)]:
                    raise OutcomeUnknown("Shopify has another refund under this key")
                return
            # A charge that was made twice paid for nothing.
            purpose = (
                refunding.Purpose()
                if reason == "duplicate"
                else refunding.purpose(order, amount, items, basis)
            )
            send = self._process_return if purpose.return_id else self._create_refund
            send(paid, amount, purpose, key)

    def _create_refund(self, paid: Json, amount: Money, purpose: refunding.Purpose, key: str) -> None:
        refund = refunding.refund_input(paid["order"]["id"], paid, amount, purpose, key)
        if not (errors := self._admin.change(queries.REFUND, input=refund, key=key)["errors"]):
            return
        refunding.raise_if_about_the_key(errors)
        self._refuse_unless_made(paid, key)

    def _process_return(self, paid: Json, amount: Money, purpose: refunding.Purpose, key: str) -> None:
        """A plain refund would leave the return open, for staff to pay for the same goods again."""
        announce(self._admin, paid["order"]["id"], key)
        process = refunding.process_input(paid, amount, purpose, key)
        if errors := self._admin.change(queries.PROCESS_RETURN, input=process)["errors"]:
            raise_if_broken(errors)
            self._refuse_unless_made(paid, key)
        if purpose.ends_return:
            with suppress(Refused, Unavailable):  # the money has moved, whether or not this works
                self._admin.change(queries.CLOSE_RETURN, id=purpose.return_id)

    def _refuse_unless_made(self, paid: Json, key: str) -> None:
        refunds = self._admin.ask(queries.ORDER_NOTES, id=paid["order"]["id"])["order"]["refunds"]
        if {"note": records.note(key)} not in refunds:
            raise Refused("refund_refused")

    def verify_webhook(self, body: bytes, headers: Mapping[str, str]) -> ProviderEvent:
        """Only the body is signed, with no time. So the body names the event, and a replay is a repeat."""
        signature = b64encode(hmac.digest(self._admin.client_secret.encode(), body, "sha256"))
        if not hmac.compare_digest(signature, headers.get(SIGNATURE, "").encode(errors="replace")):
            raise BadSignature("The webhook is not signed by Shopify")
        try:
            event = json.loads(body)
            return ProviderEvent(
                id=f"shopify_{sha256(body).hexdigest()}",
                kind=re.sub(r"[^a-z_/]", "", headers.get("x-shopify-topic", ""))[:100],
                payment_id=str(event.get("parent_id") or ""),
                customer_id=str((event.get("customer") or {}).get("id", "")),
                order_id=self._returned_from(str(event.get("admin_graphql_api_id", ""))),
            )
        except (ValueError, AttributeError):
            raise BadSignature("The webhook is not an event") from None

    def _returned_from(self, subject: str) -> str:
        """The news that goods were booked in names neither their order nor its customer."""
        if not subject.startswith(records.gid("ReverseFulfillmentOrder", "")):
            return ""
        with reading():
            parcel = self._admin.ask(queries.RETURNED_FROM, id=subject)["reverseFulfillmentOrder"]
            return str(parcel["order"]["name"]) if parcel and parcel["order"] else ""

    def subscribe(self, url: str) -> bool:
        """Have Shopify send its webhooks here. Returns whether that is new."""
        with reading():
            held = self._admin.ask(queries.SUBSCRIPTIONS)["webhookSubscriptions"]["nodes"]
            new = [topic for topic in TOPICS if {"topic": topic, "uri": url} not in held]
            for topic in new:
                if errors := self._admin.change(queries.SUBSCRIBE, topic=topic, input={"uri": url})["errors"]:
                    raise Refused(errors[0]["message"])
            return bool(new)
