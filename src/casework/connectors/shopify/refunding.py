"""One refund as Shopify's input. Shopify keeps count of what the money is for: items, a return, shipping."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from casework.connectors.shopify import records, transactions
from casework.connectors.shopify.admin import Json
from casework.contracts.accounts import Account
from casework.contracts.money import Money
from casework.contracts.ports import OutcomeUnknown, Refused
from casework.contracts.records import Items, Return
from casework.contracts.worth import counted


@dataclass(frozen=True)
class Purpose:
    items: Sequence[Items] = ()
    shipping: bool = False  # all that is left of it
    return_id: str = ""
    return_lines: Sequence[Json] = ()
    ends_return: bool = False
    exchange_lines: Sequence[Json] = ()


def _pays_for(basis: str, sent: Return) -> bool:
    """A plain request may be for goods on their way back. Any other basis is about goods that stay."""
    return basis == "request" or (basis, sent.status) == ("return", "received")


def _difference(node: Json, returns: Sequence[Return], items: Sequence[Items]) -> Purpose:
    """It is paid as the exchange is processed, or Shopify would offer staff to refund it again."""
    meant = {
        r.id
        for r in returns
        if (r.kind, r.status, counted(r.items)) == ("exchange", "received", counted(items))
    }
    if len(meant) > 1:  # the wrong one may be for a dearer variant that is not paid for
        raise Refused("by_hand")
    for sent in (one for one in node["returns"]["nodes"] if one["status"] == "OPEN" and one["name"] in meant):
        back, out = (
            [{"id": line["id"], "quantity": line["processableQuantity"]} for line in sent[side]["nodes"]]
            for side in ("returnLineItems", "exchangeLineItems")
        )
        if all(sum(line["quantity"] for line in side) == counted(items).total() for side in (back, out)):
            return Purpose(return_id=sent["id"], return_lines=back, ends_return=True, exchange_lines=out)
    raise Refused("by_hand")


def purpose(node: Json, amount: Money, items: Sequence[Items], basis: str) -> Purpose:
    """The last of an order's money pays for its shipping, and for all of a return that it may be for."""
    order = records.order(node, "", maybe_packing=False)
    if basis == "exchange":
        return _difference(node, order.returns, items) if items else Purpose()
    everything = amount >= Account.of(order, transactions.payments(node, None)).collected
    wanted = Counter({item.line_id: item.quantity for item in items})
    goods = Money.sum((line.paid_for(wanted[line.id]) for line in order.lines), amount.currency)
    shipping = bool(order.shipping) and (everything or amount - goods == order.shipping)
    meant = {sent.id for sent in order.returns if _pays_for(basis, sent)}
    for sent in (one for one in node["returns"]["nodes"] if one["status"] == "OPEN" and one["name"] in meant):
        waiting = [line for line in sent["returnLineItems"]["nodes"] if line.get("fulfillmentLineItem")]
        lines = []
        for line in waiting:
            line_id, most = (
                records.id_of(line["fulfillmentLineItem"]["lineItem"]),
                line["processableQuantity"],
            )
            if units := most if everything else min(most, wanted[line_id]):
                wanted[line_id] -= units
                lines.append({"id": line["id"], "quantity": units})
        if not lines:
            continue
        # One call cannot pay for a return and for other goods, and an exchange is owed goods, not money.
        if (+wanted and not everything) or sent["exchangeLineItems"]["nodes"]:
            raise Refused("by_hand")
        ends = sum(line["quantity"] for line in lines) == sum(line["processableQuantity"] for line in waiting)
        return Purpose(items, shipping, sent["id"], lines, ends)
    return Purpose(items, shipping)


def raise_if_about_the_key(errors: list[Json]) -> None:
    """These errors have no code, and one about the key says nothing of the refund."""
    if any(re.search("idempoten|concurrent|in progress", e["message"], re.IGNORECASE) for e in errors):
        raise OutcomeUnknown("Shopify has another request under this key")


def _money(amount: Money) -> Json:
    return {"amount": str(amount.major), "currencyCode": amount.currency}


def _as_credit(amount: Money) -> Json:
    return {"refundMethods": [{"storeCreditRefund": {"amount": _money(amount)}}]}


def refund_input(order: str, paid: Json | None, amount: Money, purpose: Purpose, key: str) -> Json:
    """With no payment to go back to, it goes to store credit."""
    way = _as_credit(amount)
    if paid:
        back = {"orderId": order, "parentId": paid["id"], "gateway": paid["gateway"], "kind": "REFUND"}
        way = {"transactions": [back | {"amount": str(amount.major)}]}
    return {
        "orderId": order,
        "note": records.note(key),
        "notify": False,
        "allowOverRefunding": False,
        "currency": amount.currency,
        **way,
        "refundLineItems": [
            {
                "lineItemId": records.gid("LineItem", item.line_id),
                "quantity": item.quantity,
                "restockType": "NO_RESTOCK",
            }
            for item in purpose.items
        ],
    } | ({"shipping": {"fullRefund": True}} if purpose.shipping else {})


def process_input(paid: Json | None, amount: Money, purpose: Purpose, key: str) -> Json:
    back = [{"parentId": paid["id"], "transactionAmount": _money(amount)}] if paid else []
    refund = {"allowOverRefunding": False, "orderTransactions": back}
    return {
        "returnId": purpose.return_id,
        "note": records.note(key),
        "notifyCustomer": False,
        "returnLineItems": purpose.return_lines,
        **({"exchangeLineItems": purpose.exchange_lines} if purpose.exchange_lines else {}),
        "financialTransfer": {"issueRefund": refund if paid else refund | _as_credit(amount)},
    } | ({"refundShipping": {"fullRefund": True}} if purpose.shipping else {})
