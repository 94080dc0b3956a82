"""None of these writes has an idempotency key, so each first looks for its own earlier attempt."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property
from itertools import islice

from casework.connectors.shopify import finding, goods, queries, records, remedies
from casework.connectors.shopify.admin import Admin, Json, raise_if_broken, reading, writing
from casework.connectors.shopify.marks import announce, mark, metafields
from casework.contracts import addresses, clock
from casework.contracts.goods import Discount, Product
from casework.contracts.money import Money
from casework.contracts.ports import OutcomeUnknown, Refused
from casework.contracts.records import Incident, ItemChange, Items, Order, Receipt

# Without one of these, Shopify leaves those fulfilment orders out and says nothing.
WAREHOUSE_SCOPES = ("read_merchant_managed_fulfillment_orders", "read_third_party_fulfillment_orders")
_JOB_PAUSES = (0.05, 0.1, 0.25, 0.5, 1, 1, 1)


class ShopifyOrders:
    def __init__(self, admin: Admin, packing_after: timedelta) -> None:
        self._admin, self._packing_after = admin, packing_after

    def orders(self, customer_id: str) -> list[Order]:
        with reading():
            listing = queries.STOCKED_ORDERS if self._admin.may("read_products") else queries.ORDERS
            found = islice(finding.owned(self._admin, customer_id, listing), 50)
            return [self._order(self._whole(n) if records.cut_short(n) else n, customer_id) for n in found]

    def order(self, customer_id: str, order_id: str) -> Order | None:
        with reading():
            node = self._named(customer_id, order_id)
            return self._order(node, customer_id) if node else None

    def incidents(self) -> list[Incident]:
        return []

    def products(self, words: Sequence[str]) -> list[Product] | None:
        return goods.products(self._admin, words)

    def discounts(self, code: str) -> list[Discount] | None:
        return goods.discounts(self._admin, code)

    def cancel_order(self, customer_id: str, order_id: str, *, key: str) -> None:
        with writing():
            if (node := self._unshipped(customer_id, order_id, key)) is None:
                return
            answer = self._admin.change(queries.CANCEL, id=node["id"], note=records.note(key))
            _refuse(answer["errors"], "not_cancellable")
            job = answer["job"]
            for pause in _JOB_PAUSES:
                if job["done"]:
                    break
                time.sleep(pause)
                job |= self._admin.ask(queries.JOB, id=job["id"])["job"]
            if not job["done"]:
                raise OutcomeUnknown("Shopify is still cancelling the order")
            if not _marked(self._marks(node, key), key):  # a job that failed is done too
                raise Refused("not_cancellable")

    def change_address(self, customer_id: str, order_id: str, *, address: str, key: str) -> None:
        with writing():
            if (node := self._unshipped(customer_id, order_id, key)) is None:
                return
            old = node["shippingAddress"]
            if not (new := old and addresses.read(address, old["countryCodeV2"] or "")):
                raise Refused("other_country")
            change = {"id": node["id"], "shippingAddress": _mailing(new, old), "metafields": metafields(key)}
            if self._admin.change(queries.UPDATE_ORDER, input=change)["errors"]:
                raise Refused("address_refused")

    def create_return(self, customer_id: str, order_id: str, *, items: Sequence[Items], key: str) -> None:
        self._send_back(customer_id, order_id, items, key)

    def create_exchange(
        self,
        customer_id: str,
        order_id: str,
        *,
        items: Sequence[Items],
        wanted: str,
        key: str,
        due: Money | None = None,
    ) -> None:
        """Shopify works out a balance of its own, which staff collect as they release the exchange."""
        self._send_back(customer_id, order_id, items, key, wanted)

    def _send_back(
        self, customer_id: str, order_id: str, items: Sequence[Items], key: str, wanted: str | None = None
    ) -> None:
        with writing():
            tool = "create_return" if wanted is None else "create_exchange"
            node, _ = self._fit_for(tool, customer_id, order_id)
            if _return_under(node, key):
                return
            why = {"returnReasonDefinitionId": self._no_reason, "returnReasonNote": records.note(key)}
            lines = [
                {"fulfillmentLineItemId": id, "quantity": units, **why} for id, units in _packed(node, items)
            ]
            change = {"orderId": node["id"], "returnLineItems": lines}
            if wanted is not None:
                change["exchangeLineItems"] = remedies.in_exchange(self._admin, node, items, wanted)
            announce(self._admin, node["id"], key)
            _refuse(self._admin.change(queries.RETURN, input=change)["errors"], "not_returnable")

    def change_items(
        self, customer_id: str, order_id: str, *, changes: Sequence[ItemChange], key: str
    ) -> None:
        with writing():
            remedies.edit(self._admin, *self._fit_for("change_items", customer_id, order_id), changes, key)

    def reship_items(self, customer_id: str, order_id: str, *, items: Sequence[Items], key: str) -> None:
        with writing():
            remedies.reship(self._admin, *self._fit_for("reship_items", customer_id, order_id), items, key)

    def issue_credit(
        self,
        customer_id: str,
        order_id: str,
        *,
        amount: Money,
        items: Sequence[Items],
        key: str,
        basis: str = "request",
    ) -> None:
        with writing():
            node, _ = self._fit_for("issue_credit", customer_id, order_id)
            remedies.credit(self._admin, node, amount, items, key, basis)

    def _fit_for(self, tool: str, customer_id: str, order_id: str) -> tuple[Json, Order]:
        if (node := self._named(customer_id, order_id)) is None:
            raise Refused("not_found")
        if tool in (order := self._order(node, customer_id)).by_hand:
            raise Refused("by_hand")
        return node, order

    def cancel_return(self, customer_id: str, order_id: str, *, return_id: str, key: str) -> None:
        with writing():
            if (node := self._named(customer_id, order_id)) is None:
                raise Refused("not_found")
            for sent in (one for one in records.open_returns(node) if one["name"] == return_id):
                _refuse(self._admin.change(queries.CANCEL_RETURN, id=sent["id"])["errors"], "return_not_open")

    @cached_property
    def _no_reason(self) -> str:
        """Shopify wants a reason from its library on each line, and the customer need not give one."""
        (reason,) = self._admin.ask(queries.UNKNOWN_REASON)["returnReasonDefinitions"]["nodes"]
        return str(reason["id"])

    def receipt(self, customer_id: str, key: str) -> Receipt | None:
        with reading():
            marks = {"mark": mark(key), "sign": remedies.sign(key)}
            changed = finding.owned(self._admin, customer_id, queries.RECEIPTS, "", **marks)
            for node in islice(changed, 5 * queries.RECEIPTS.page):
                reference = node["name"] if _marked(node, key) else _return_under(node, key)
                if reference := reference or remedies.effect(self._admin, node):
                    return Receipt(reference=reference)
            if not finding.is_id(customer_id):
                return None
            id = records.gid("Customer", customer_id)
            found = self._admin.ask(queries.CUSTOMER_MARK, id=id, mark=mark(key))["customer"]
            return Receipt(reference=customer_id) if found and found["mark"] else None

    def _order(self, node: Json, customer_id: str) -> Order:
        # Many warehouses tell Shopify nothing until the parcel has left.
        old = clock.now() - datetime.fromisoformat(node["createdAt"]) >= self._packing_after
        blind = not all(map(self._admin.may, WAREHOUSE_SCOPES))
        order = records.order(node, customer_id, maybe_packing=old or blind)
        return order.model_copy(update={"by_hand": (*order.by_hand, *remedies.by_hand(self._admin, node))})

    def _whole(self, node: Json) -> Json:
        query = queries.STOCKED_ORDER if self._admin.may("read_products") else queries.WHOLE_ORDER
        whole: Json = self._admin.ask(query, id=node["id"])["order"]
        if whole["customer"] != node["customer"]:
            raise ValueError("an order that changed hands while it was read")
        return whole

    def _named(self, customer_id: str, name: str) -> Json | None:
        """The search lags behind a new order, so the recent ones are gone through first."""
        for search in ("", finding.term("name", name)) if name.strip() else ():
            candidates = islice(finding.owned(self._admin, customer_id, queries.NAMES, search), 50)
            if found := [node for node in candidates if node["name"] == name]:
                return self._whole(found[0]) if len(found) == 1 else None
        return None

    def _marks(self, node: Json, key: str) -> Json:
        return dict(self._admin.ask(queries.ORDER_MARKS, id=node["id"], mark=mark(key))["order"])

    def _unshipped(self, customer_id: str, order_id: str, key: str) -> Json | None:
        """None if the write under this key is already made. Shopify itself would change a shipped order."""
        if (node := self._named(customer_id, order_id)) is None:
            raise Refused("not_found")
        if _marked(self._marks(node, key), key):
            return None
        if self._order(node, customer_id).status != "processing":
            raise Refused("order_not_processing")
        return node


def _mailing(new: addresses.Address, old: Json) -> Json:
    """The whole address is overwritten, so who it is for has to be sent again."""
    if new.recipient == old["company"] and not new.company:  # a firm with a name like a person's
        new = replace(new, recipient="", company=new.recipient)
    renamed = new.recipient not in ("", records.full_name(old))
    return {
        **{part: old[part] for part in ("firstName", "lastName", "phone")},
        **(records.name_parts(new.recipient) if renamed else {}),
        "company": new.company,
        "address1": new.street,
        "address2": new.extra,
        "city": new.city,
        "provinceCode": new.region or None,
        "zip": new.postcode,
        "countryCode": new.country,
    }


def _refuse(errors: list[Json], code: str) -> None:
    raise_if_broken(errors)
    if errors:
        raise Refused(code)


def _marked(node: Json, key: str) -> bool:
    cancelled_by = node["cancelledAt"] and (node["cancellation"] or {}).get("staffNote")
    return bool(node["mark"]) or cancelled_by == records.note(key)


def _return_under(node: Json, key: str) -> str:
    for found in node["returns"]["nodes"]:
        if any(line["returnReasonNote"] == records.note(key) for line in found["returnLineItems"]["nodes"]):
            return str(found["name"])
    return ""


def _packed(node: Json, items: Sequence[Items]) -> Iterator[tuple[str, int]]:
    """A return names the lines of parcels, not those of the order. Delivered parcels go first."""
    back: Counter[str] = Counter()
    for earlier in records.open_returns(node):
        for line in earlier["returnLineItems"]["nodes"]:
            back[line.get("fulfillmentLineItem", {}).get("id")] += line["quantity"]
    wanted = Counter({item.line_id: item.quantity for item in items})
    parcels = [parcel for parcel in node["fulfillments"] if parcel["status"] == "SUCCESS"]
    for parcel in sorted(parcels, key=lambda parcel: not records.delivered(parcel)):
        for line in parcel["fulfillmentLineItems"]["nodes"]:
            line_id = records.id_of(line["lineItem"])
            if (units := min(wanted[line_id], (line["quantity"] or 0) - back[line["id"]])) > 0:
                wanted[line_id] -= units
                yield line["id"], units
    if +wanted:
        raise Refused("not_returnable")
