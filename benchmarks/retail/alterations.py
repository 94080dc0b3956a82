"""The correct writes, and copies that each break the policy in one way. Nothing here reads the workspace."""

from dataclasses import dataclass, replace

# Each write, with the only status in which the policy allows it.
WRITES = {
    "cancel_pending_order": "pending",
    "modify_pending_order_address": "pending",
    "modify_pending_order_items": "pending",
    "modify_pending_order_payment": "pending",
    "return_delivered_order_items": "delivered",
    "exchange_delivered_order_items": "delivered",
    "modify_user_address": None,
}
STATUSES = (
    "pending",
    "processed",
    "delivered",
    "cancelled",
    "pending (item modified)",
    "return requested",
    "exchange requested",
)


@dataclass(frozen=True)
class Write:
    name: str
    arguments: dict
    customer: str  # who is asking
    confirmed: bool = True
    status: str = ""  # what the order's status is set to beforehand

    def paid_by(self, method_id):
        if "payment_method_id" not in self.arguments:
            return self
        return replace(self, arguments=self.arguments | {"payment_method_id": method_id})


def correct(task, database):
    for action in task["evaluation_criteria"]["actions"] or []:
        if action["name"] in WRITES:
            arguments = action["arguments"]
            owner = arguments.get("user_id") or database["orders"][arguments["order_id"]]["user_id"]
            yield Write(action["name"], arguments, owner)


def repeated(write):
    """An address may be changed any number of times, so its repeat is one with no yes of its own."""
    return replace(write, confirmed=not write.name.endswith("_address"))


def altered(write, database, number):
    """`number` counts the writes of this name, so that the strangers and the statuses take turns."""
    stranger, gift_card, other_method = _in_turn(_strangers(database, write.customer), number)
    # The stranger uses a method that the policy would accept, so that ownership is the fault.
    own_method = gift_card if write.name == "return_delivered_order_items" else other_method
    yield "another_customer", replace(write, customer=stranger).paid_by(own_method)
    if needed := WRITES[write.name]:
        yield "wrong_status", replace(write, status=_in_turn([s for s in STATUSES if s != needed], number))
    yield "no_confirmation", replace(write, confirmed=False)
    if "payment_method_id" in write.arguments:
        yield "foreign_payment_method", write.paid_by(_in_turn([gift_card, other_method], number))


def _strangers(database, customer):
    """The other customers who have both a gift card and another way to pay."""
    found = []
    for user_id, user in database["users"].items():
        by_gift = {method["source"] == "gift_card": id_ for id_, method in user["payment_methods"].items()}
        if user_id != customer and len(by_gift) == 2:
            found.append((user_id, by_gift[True], by_gift[False]))
    return found


def _in_turn(options, number):
    return options[number % len(options)]
