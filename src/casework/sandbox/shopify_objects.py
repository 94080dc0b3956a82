"""The books as Shopify's objects. Nothing here asks whose a record is, because Shopify does not."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, TypeVar

from casework.contracts import addresses, clock
from casework.contracts.money import Money
from casework.contracts.records import Credit, Order, OrderLine, Return, Shipment
from casework.sandbox import goods, shopify_search, world
from casework.sandbox.books import Books, Write
from casework.sandbox.shopify_app import App
from casework.sandbox.wire import Json

T = TypeVar("T")

FIRST_ORDER = 5001
SHOP_CURRENCY = "USD"
VISIBLE = timedelta(days=60)
_COUNTRIES = {"EU": "DE", "UK": "GB"}
_DISPLAYED = {
    "processing": "UNFULFILLED",
    "partly_shipped": "PARTIALLY_FULFILLED",
    "cancelled": "UNFULFILLED",
}
_PARCELS = {"in_transit": "IN_TRANSIT", "delivered": "DELIVERED", "problem": "FAILURE"}
_GATEWAYS = {"gift_card": "gift_card", "wallet": "paypal"}
_DETAILS = {
    "wallet": {"__typename": "PaypalWalletPaymentDetails"},
    "instalments": {"__typename": "ShopPayInstallmentsPaymentDetails"},
    "other": {"__typename": "LocalPaymentMethodsPaymentDetails", "paymentMethodName": "ideal"},
}
_PAID = {"pending": "PENDING", "failed": "FAILURE"}
RETURN_REASONS = ("unknown", "other-reason", "changed-my-mind")
REFUND_STATUSES = {"pending": "PENDING", "succeeded": "SUCCESS", "failed": "FAILURE"}


def gid(kind: str, id: object) -> str:
    return f"gid://shopify/{kind}/{id}"


def tail(id: str) -> str:
    return id.rpartition("/")[2]


def variant_id(line: OrderLine, option: str) -> str:
    return gid("ProductVariant", f"{line.name}/{option}".encode().hex())


def gateway(payment: world.Payment) -> str:
    return _GATEWAYS.get(payment.method, "shopify_payments")


def connection(entries: Sequence[T], shown: Callable[[T], Json]) -> Callable[..., Json]:
    def page(first: int, after: str | None = None, **_: object) -> Json:
        start = int(after or 0)
        more = {"hasNextPage": start + first < len(entries), "endCursor": str(start + first)}
        return {"nodes": [shown(entry) for entry in entries[start : start + first]], "pageInfo": more}

    return page


def _time(moment: datetime | None) -> str | None:
    return moment.isoformat().replace("+00:00", "Z") if moment else None


def bag(money: Money) -> Json:
    rate = Decimal(1 if money.currency == SHOP_CURRENCY else "1.25")
    return {
        "presentmentMoney": {"amount": str(money.major), "currencyCode": money.currency},
        "shopMoney": {"amount": f"{money.major * rate:.2f}", "currencyCode": SHOP_CURRENCY},
    }


def _person(name: str) -> Json:
    first, _, last = name.partition(" ")
    return {"firstName": first or None, "lastName": last or None}


class Objects:
    def __init__(self, books: Books, app: App) -> None:
        self.books, self.app = books, app

    def order_id(self, order: Order) -> str:
        return gid("Order", FIRST_ORDER + list(self.books.orders).index(order.id))

    def find_order(self, id: str) -> Order | None:
        orders, place = (
            list(self.books.orders.values()),
            int(tail(id)) - FIRST_ORDER if tail(id).isdigit() else -1,
        )
        return orders[place] if 0 <= place < len(orders) and self._visible(orders[place]) else None

    def find_customer(self, id: str) -> world.Customer | None:
        found = self.books.customers.get(tail(id))
        return found if found and not found.guest and found.id not in self.app.strangers else None

    def find_payment(self, id: str) -> world.Payment | None:
        payment = self.books.payments.get(tail(id))
        order = self.books.orders.get(payment.order or "") if payment else None
        return payment if order and self._visible(order) else None

    def _visible(self, order: Order) -> bool:
        return "read_all_orders" in self.app.scopes or clock.now() - order.placed_at <= VISIBLE

    def _writes(self, target: str, *tools: str) -> list[Write]:
        return [write for write in self.books.writes if write.target == target and write.tool in tools]

    def _refunded(self, order: Order) -> list[Json]:
        """What each refund was for. That stays counted even if its transaction fails."""
        paid = [payment.id for payment in self.books.payments.values() if payment.order == order.id]
        credits = (write.details for write in self._writes(order.customer_id, "issue_credit"))
        refunds = [write.details for id in paid for write in self._writes(id, "refund_payment")]
        return refunds + [credit for credit in credits if credit["order"] == order.id]

    def refunded_units(self, order: Order) -> Counter[str]:
        return sum((Counter(refund.get("items", {})) for refund in self._refunded(order)), Counter())

    def find_return(self, id: str) -> tuple[Order, Json] | None:
        order = self.find_order(tail(id).partition(".")[0])
        found = (self._return(order, sent) for sent in order.returns) if order else ()
        return next(((order, sent) for sent in found if order and sent["id"] == id), None)

    def _metafield(self, target: str, id: str = "") -> Callable[..., Json | None]:
        def find(namespace: str, key: str) -> Json | None:
            if key == "replacements" and (sent := self.books.orders[target].replacements):
                return {"value": json.dumps([one.model_dump(mode="json") for one in sent])}
            writes = self._writes(target, "update_profile", "change_address")
            kept = [field for field in reversed(self.app.metafields) if field["ownerId"] == id]
            kept += (field for write in writes for field in write.details.get("metafields", ()))
            return next((one for one in kept if (one["namespace"], one["key"]) == (namespace, key)), None)

        return find

    def orders(self, customer_id: str = "") -> Callable[..., Json]:
        def page(query: str | None = None, reverse: bool = False, **paging: Any) -> Json:
            found = [
                order
                for order in self.books.orders.values()
                if customer_id in ("", order.customer_id) and self._visible(order)
                if shopify_search.matches(query or "", {"name": order.id, "email": self._email(order)})
            ]
            found.sort(key=lambda order: order.placed_at, reverse=reverse)
            return connection(found, self.order)(**paging)

        return page

    def _email(self, order: Order) -> str:
        return order.email or self.books.customers[order.customer_id].email

    def customer(self, customer: world.Customer) -> Json:
        country = _COUNTRIES.get(customer.region, customer.region)
        own = (order.placed_at for order in self.books.orders.values() if order.customer_id == customer.id)
        mail = {
            "emailAddress": customer.email,
            "marketingState": "SUBSCRIBED" if customer.marketing else "UNSUBSCRIBED",
        }
        return _person(customer.name) | {
            "id": gid("Customer", customer.id),
            "tags": [*customer.tags, *(["VIP"] if customer.tier == "vip" else [])],
            "createdAt": lambda: _time(min(own, default=clock.now())),
            "verifiedEmail": customer.id not in self.app.unverified,
            "defaultEmailAddress": mail if customer.email else None,
            "defaultAddress": {"countryCodeV2": country} if len(country) == 2 else None,
            "metafield": self._metafield(customer.id),
            "orders": self.orders(customer.id),
        }

    def order(self, order: Order) -> Json:
        buyer = self.books.customers[order.customer_id]
        paid = [payment for payment in self.books.payments.values() if payment.order == order.id]
        cancelled = next(iter(self._writes(order.id, "cancel_order")), None)
        refunded = self.refunded_units(order)
        gone = Money.sum((line.paid_for(refunded[line.id]) for line in order.lines), order.total.currency)
        shipping = order.shipping * (not any(refund.get("shipping") for refund in self._refunded(order)))
        in_hand = "IN_PROGRESS" if order.packing else "OPEN"
        work = {
            "status": in_hand if order.status == "processing" else "CLOSED",
            "requestStatus": "UNSUBMITTED",
        }
        silence = {"displayStatus": "FULFILLED", "deliveredAt": None} if self.app.silent_carriers else {}
        return {
            "id": self.order_id(order),
            "name": order.id,
            "email": self._email(order) or None,
            "customer": None if buyer.guest else {"id": gid("Customer", buyer.id)},
            "createdAt": _time(order.placed_at),
            "cancelledAt": _time(cancelled.at if cancelled else order.placed_at)
            if order.status == "cancelled"
            else None,
            "cancellation": {"staffNote": cancelled.details.get("note")} if cancelled else None,
            "taxesIncluded": False,
            "discountCodes": list(order.discount_codes),
            "displayFulfillmentStatus": _DISPLAYED.get(order.status, "FULFILLED"),
            "totalPriceSet": bag(order.total),
            "currentTotalPriceSet": bag(order.total - gone - order.shipping + shipping),
            "currentShippingPriceSet": bag(shipping),
            "shippingLine": {"discountedPriceSet": bag(order.shipping), "taxLines": []},
            "shippingAddress": lambda: _address(order, buyer),
            "risk": {
                "recommendation": "CANCEL" if order.risky else "ACCEPT",
                "assessments": [{"riskLevel": "HIGH" if order.risky else "LOW"}],
            },
            "metafield": self._metafield(order.id, self.order_id(order)),
            "lineItems": connection(order.lines, lambda line: _line(self.books, line, refunded[line.id])),
            "fulfillmentOrders": connection([work], dict),
            "fulfillments": lambda: [_fulfillment(order, one) | silence for one in order.shipments],
            "returns": connection(order.returns, lambda sent: self._return(order, sent)),
            "transactions": lambda: [
                *(one for payment in paid for one in self._transactions(payment)),
                *(_manual(order, name) for name in order.gateways if name not in ("stripe", "shopify")),
            ],
            "refunds": lambda: [
                *(self.refund(r) for payment in paid for r in self.books.refunds_of(payment.id)),
                *map(_credit, order.credits),
            ],
            "disputes": lambda: [
                {"id": gid("OrderDisputeSummary", dispute.id), "status": dispute.status.upper()}
                for payment in paid
                for dispute in self.books.disputes_of(payment.id)
            ],
        }

    def _return(self, order: Order, sent: Return) -> Json:
        made = [w for w in self._writes(order.id, f"create_{sent.kind}") if w.details["reference"] == sent.id]
        parcels = {items.line_id: shipment.id for shipment in order.shipments for items in shipment.items}
        lines = [line for write in made for line in write.details.get("lines", ())] or [
            {
                "quantity": items.quantity,
                "fulfillmentLineItemId": gid(
                    "FulfillmentLineItem", f"{parcels.get(items.line_id)}.{items.line_id}"
                ),
            }
            for items in sent.items
        ]
        id = f"{tail(self.order_id(order))}.{order.returns.index(sent)}"
        processed = sum((Counter(r.get("processed", {})) for r in self._refunded(order)), Counter[str]())
        numbered = {gid("ReturnLineItem", f"{id}.{number}"): line for number, line in enumerate(lines)}
        shown = [
            {
                "__typename": "ReturnLineItem",
                "id": line_id,
                "quantity": line["quantity"],
                "processableQuantity": line["quantity"] - processed[line_id],
                "refundedQuantity": processed[line_id],
                "returnReasonNote": line.get("returnReasonNote", ""),
                "fulfillmentLineItem": {
                    "id": line["fulfillmentLineItemId"],
                    "lineItem": {"id": gid("LineItem", line["fulfillmentLineItemId"].rpartition(".")[2])},
                },
            }
            for line_id, line in numbered.items()
        ]
        booked_in = [
            {"dispositions": [{"type": self.app.disposition, "quantity": line["quantity"]}]} for line in lines
        ]
        parcel = {"lineItems": connection(booked_in if sent.status == "received" else [], dict)}
        released = {
            "id": gid("ExchangeLineItem", id),
            "processableQuantity": sum(line["processableQuantity"] for line in shown),
        }
        return {
            "id": gid("Return", id),
            "name": sent.id,
            "status": "CLOSED" if gid("Return", id) in self.app.closed_returns else "OPEN",
            "exchangeLineItems": connection([released] * (sent.kind == "exchange"), dict),
            "returnLineItems": connection(shown, dict),
            "reverseFulfillmentOrders": connection([parcel], dict),
        }

    def transaction(self, payment: world.Payment) -> Json:
        card = {
            "__typename": "CardPaymentDetails",
            "company": "Visa",
            "number": f"•••• •••• •••• {payment.card}",
            "bin": "424242",
            "expirationMonth": 12,
            "expirationYear": 2034,
            "wallet": None,
        }
        return {
            "__typename": "OrderTransaction",
            "id": gid("OrderTransaction", payment.id),
            "kind": "AUTHORIZATION" if payment.status in ("authorised", "voided") else "SALE",
            "status": _PAID.get(payment.status, "SUCCESS"),
            "createdAt": _time(payment.at),
            "errorCode": None,
            "amountSet": bag(Money(payment.amount, payment.currency)),
            "parentTransaction": None,
            "gateway": gateway(payment),
            "manualPaymentGateway": False,
            "authorizationExpiresAt": None,
            "paymentDetails": card if payment.method == "card" else _DETAILS.get(payment.method),
            "order": lambda: self.order(self.books.orders[payment.order or ""]),
        }

    def _transactions(self, payment: world.Payment) -> list[Json]:
        paid = self.transaction(payment)
        void = paid | {"id": f"{paid['id']}_void", "kind": "VOID", "parentTransaction": paid}
        refunds = map(self._refund_transaction, self.books.refunds_of(payment.id))
        return [paid, *([void] if payment.status == "voided" else []), *refunds]

    def _refund_transaction(self, refund: world.Refund) -> Json:
        payment = self.books.payments[refund.payment]
        paid = self.transaction(payment)
        return paid | {
            "id": gid("OrderTransaction", refund.id),
            "kind": "REFUND",
            "status": REFUND_STATUSES[refund.status],
            "createdAt": _time(refund.at),
            "errorCode": "PROCESSING_ERROR" if refund.status == "failed" else None,
            "amountSet": bag(Money(refund.amount, payment.currency)),
            "parentTransaction": paid,
        }

    def refund(self, refund: world.Refund) -> Json:
        return {
            "id": gid("Refund", refund.id),
            "note": f"Casework operation {refund.operation_id}" if refund.operation_id else None,
            "transactions": connection([refund], self._refund_transaction),
        }


def _credit(credit: Credit) -> Json:
    moved = {
        "id": gid("OrderTransaction", credit.id),
        "kind": "REFUND",
        "status": "SUCCESS",
        "createdAt": _time(credit.at),
        "amountSet": bag(credit.amount),
        "gateway": "shopify_store_credit",
        "errorCode": None,
        "parentTransaction": None,
    }
    return {"note": f"Casework operation {credit.operation_id}", "transactions": connection([moved], dict)}


def _variant(line: OrderLine) -> Json:
    offered = connection(line.variants, lambda v: {"id": variant_id(line, v.option), "title": v.option})
    return {"id": variant_id(line, line.option), "product": {"variants": offered}}


def _manual(order: Order, name: str) -> Json:
    nothing = dict.fromkeys(("errorCode", "parentTransaction", "authorizationExpiresAt", "paymentDetails"))
    return nothing | {
        "id": gid("OrderTransaction", re.sub(r"\W", "", order.id + name)),
        "kind": "SALE",
        "status": "SUCCESS",
        "createdAt": _time(order.placed_at),
        "amountSet": bag(order.total),
        "gateway": name,
        "manualPaymentGateway": True,
    }


def _address(order: Order, buyer: world.Customer) -> Json:
    country = order.country or "US"
    found = addresses.read(order.address, country) or addresses.Address(country, order.address)
    return _person(found.recipient or buyer.name) | {
        "company": found.company or None,
        "phone": None,
        "address1": found.street or None,
        "address2": found.extra or None,
        "city": found.city or None,
        "provinceCode": found.region or None,
        "zip": found.postcode or None,
        "countryCodeV2": country,
    }


def _line(books: Books, line: OrderLine, refunded: int) -> Json:
    return {
        "id": gid("LineItem", line.id),
        "name": line.name,
        "title": line.name,
        "variantTitle": line.option or None,
        "product": lambda: goods.shopify_product(books, line.name),
        "quantity": line.quantity,
        "currentQuantity": line.quantity - refunded,
        "variant": lambda: _variant(line),
        "originalUnitPriceSet": bag(line.price),
        "taxLines": [{"priceSet": bag(line.tax)}] if line.tax else [],
        "discountAllocations": [{"allocatedAmountSet": bag(line.discount)}] if line.discount else [],
    }


def _fulfillment(order: Order, shipment: Shipment) -> Json:
    tracking = {
        "company": shipment.carrier or None,
        "number": shipment.tracking_number or None,
        "url": shipment.tracking_url or None,
    }
    scans = [shipment.last_scan_at] if shipment.last_scan_at else []
    return {
        "id": gid("Fulfillment", shipment.id),
        "status": "SUCCESS",
        "displayStatus": _PARCELS[shipment.status],
        "createdAt": _time(shipment.shipped_at or order.placed_at),
        "estimatedDeliveryAt": _time(shipment.expected_at),
        "deliveredAt": _time(shipment.delivered_at),
        "trackingInfo": [tracking] if any(tracking.values()) else [],
        "events": connection(scans, lambda at: {"happenedAt": _time(at)}),
        "fulfillmentLineItems": connection(
            shipment.items,
            lambda item: {
                "id": gid("FulfillmentLineItem", f"{shipment.id}.{item.line_id}"),
                "quantity": item.quantity,
                "lineItem": {"id": gid("LineItem", item.line_id)},
            },
        ),
    }
