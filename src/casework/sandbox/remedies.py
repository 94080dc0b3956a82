"""Replacements and store credit in the books, whichever API asks for them."""

from collections.abc import Sequence
from typing import Any

from casework.contracts import clock
from casework.contracts.money import Money
from casework.contracts.records import Credit, Items, Order, Replacement
from casework.sandbox.books import Books, Rejected, new_id
from casework.sandbox.orders import units, units_by_name


def reship(books: Books, order: Order, items: Sequence[Items], key: str) -> str:
    """It does not ask whether they were replaced before: that is for Casework to get right."""
    if not items or any(i.quantity < 1 or i.quantity > order.units.get(i.line_id, 0) for i in items):
        raise Rejected(422, "invalid_items", "The order has no such items.")
    if order.short_of(units([items])):
        raise Rejected(422, "out_of_stock", "There are not enough in stock.")
    sent = Replacement(id=new_id("rep"), items=tuple(items), at=clock.now(), operation_id=key)
    books.orders[order.id] = order.model_copy(update={"replacements": (*order.replacements, sent)})
    books.record("reship_items", order.id, key, reference=sent.id, units=units_by_name(order, items))
    return sent.id


def credit(books: Books, order: Order, amount: Money, key: str, **details: Any) -> str:
    if amount.amount < 1 or amount.currency != order.total.currency:
        raise Rejected(422, "invalid_amount", "Credit is a positive sum in the order's currency.")
    given = Credit(id=new_id("cr"), amount=amount, at=clock.now(), operation_id=key)
    books.orders[order.id] = order.model_copy(update={"credits": (*order.credits, given)})
    details |= {"reference": given.id, "order": order.id, "currency": amount.currency}
    books.record("issue_credit", order.customer_id, key, amount.amount, **details)
    return given.id
