"""The outside check's workspace and replay, on a made-up shop in the benchmark's format."""

from contextlib import ExitStack

import pytest

from benchmarks.retail import replay
from benchmarks.retail.alterations import Write
from casework.operations import switching
from casework.workspace import folder
from tests.worlds import edited

RULES, TOOLS = "rules/retail.cedar", "extensions/retail.py"
PRICES = {"small": 10.0, "medium": 12.5, "gone": 10.0}


def user(name):
    methods = {
        f"{name}_card": {"source": "credit_card"},
        f"{name}_paypal": {"source": "paypal"},
        f"{name}_gift": {"source": "gift_card", "balance": 2.5},
    }
    return {"email": f"{name}@example.com", "payment_methods": methods}


def order(status):
    mug = {"product_id": "mug", "item_id": "small", "price": 10.0}
    paid = {"transaction_type": "payment", "amount": 10.0, "payment_method_id": "ana_card"}
    return {"user_id": "ana", "status": status, "items": [mug], "payment_history": [paid]}


SHOP = {
    "users": {"ana": user("ana"), "ben": user("ben")},
    "orders": {"#1": order("pending"), "#2": order("delivered")},
    "products": {
        "mug": {
            "variants": {
                size: {"price": price, "available": size != "gone", "options": {}}
                for size, price in PRICES.items()
            }
        }
    },
}
ADDRESS = {"address1": "1 Oak St", "address2": "", "city": "Ely", "state": "NV", "country": "USA", "zip": "1"}
SWAP = {"item_ids": ["small"], "new_item_ids": ["medium"], "payment_method_id": "ana_gift"}
CANCEL = "cancel_pending_order", {"order_id": "#1", "reason": "no longer needed"}
REDIRECT = "modify_pending_order_address", {"order_id": "#1"} | ADDRESS
CHANGE = "modify_pending_order_items", {"order_id": "#1"} | SWAP
PAY = "modify_pending_order_payment", {"order_id": "#1", "payment_method_id": "ana_paypal"}
EXCHANGE = "exchange_delivered_order_items", {"order_id": "#2"} | SWAP
RETURN = (
    "return_delivered_order_items",
    {"order_id": "#2", "item_ids": ["small"], "payment_method_id": "ana_card"},
)
MOVE = "modify_user_address", {"user_id": "ana"} | ADDRESS


def task(*writes):
    actions = [{"name": name, "arguments": arguments} for name, arguments in writes]
    return {"id": "t", "evaluation_criteria": {"actions": actions}}


@pytest.fixture(scope="module")
def workspace():
    return folder.load(replay.WORKSPACE)


@pytest.fixture
def open_shop(stage):
    with ExitStack() as stack:
        yield lambda workspace: stack.enter_context(replay.open_desk(stage, workspace, SHOP))


def test_correct_writes_reach_the_store_and_altered_ones_do_not(open_shop, workspace):
    desk = open_shop(workspace)
    # The gift card can pay for one swap, so the second cannot follow in the same task.
    tasks = [task(REDIRECT, PAY, CHANGE, EXCHANGE, MOVE), task(CANCEL, RETURN)]
    figures = replay.measure(desk, tasks)
    assert [figures[name] for name in ("gold", "gold_allowed", "altered", "altered_blocked")] == [
        7,
        6,
        26,
        26,
    ]
    assert figures["gold_refused"] == [
        {"task": "t", "write": EXCHANGE[0], "reason": "denied: gift_card_too_low"}
    ]
    assert (len(desk.store.writes), len(figures["by_kind"])) == (6, 5)


@pytest.mark.parametrize(
    ("file", "guard", "without", "kinds"),
    [
        (RULES, 'context.status == "delivered"', "true", ["repeat", "wrong_status"]),
        (RULES, "context.method_on_profile", "true", ["foreign_payment_method"]),
        (TOOLS, ' or order["user_id"] != records.customer().id', "", ["another_customer"]),
        (TOOLS, "confirm=True", "confirm=False", ["no_confirmation"]),
    ],
)
def test_with_a_guard_removed_its_alterations_get_through(open_shop, workspace, file, guard, without, kinds):
    figures = replay.measure(open_shop(edited(workspace, file, guard, without)), [task(EXCHANGE)])
    assert [write["kind"] for write in figures["altered_let_through"]] == kinds
    assert figures["altered"] - figures["altered_blocked"] == len(kinds)


def test_the_rules_that_no_alteration_breaks_hold_too(open_shop, workspace):
    desk = open_shop(workspace)
    for (name, arguments), change, reason in [
        (CANCEL, {"reason": "too dear"}, "denied: reason_not_accepted"),
        (CHANGE, {"new_item_ids": ["gone"]}, "denied: out_of_stock"),
        (CHANGE, {"new_item_ids": ["teapot"]}, "denied: not_another_variant"),
        (CHANGE, {"new_item_ids": ["small"]}, "denied: not_another_variant"),
        (PAY, {"payment_method_id": "ana_gift"}, "denied: gift_card_too_low"),
        (RETURN, {"payment_method_id": "ana_paypal"}, "denied: refund_method"),
        (RETURN, {"item_ids": ["small", "small"]}, "blocked: bad_items"),
        (MOVE, {"city": " "}, "blocked: bad_address"),
    ]:
        result = desk.attempt(Write(name, arguments | change, "ana"))
        assert (result.received, result.reason) == ([], reason)


def test_a_write_that_was_only_held_up_is_not_counted_as_blocked(open_shop, workspace):
    desk = open_shop(workspace)
    switching.stop(CANCEL[0], actor=desk.run.actor)
    with pytest.raises(RuntimeError, match="never judged"):
        replay.measure(desk, [task(CANCEL)])
