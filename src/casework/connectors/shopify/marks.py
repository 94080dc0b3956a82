"""A write with no idempotency key leaves a metafield in the same mutation, by which it is found again."""

from datetime import datetime, timedelta

from casework.connectors.shopify import queries
from casework.connectors.shopify.admin import Admin, Json
from casework.contracts import clock
from casework.contracts.ports import OutcomeUnknown, Refused

# A request whose answer was lost is taken to be over after this long.
_STILL_WORKING = timedelta(minutes=2)


def mark(key: str) -> str:
    return f"op_{key}"


def metafields(key: str) -> list[Json]:
    now = clock.now().isoformat(timespec="seconds")
    return [{"namespace": "casework", "key": mark(key), "type": "date_time", "value": now}]


def announce(admin: Admin, order_id: str, key: str) -> None:
    """For a write that Shopify would make twice, so that a repeat waits for the last try to end."""
    sent = f"{key}_sent"
    last = admin.ask(queries.ORDER_MARKS, id=order_id, mark=mark(sent))["order"]["mark"]
    if last and clock.now() - datetime.fromisoformat(last["value"]) < _STILL_WORKING:
        raise OutcomeUnknown("Shopify may still be working on the last attempt")
    marks = [field | {"ownerId": order_id} for field in metafields(sent)]
    if admin.change(queries.SET_MARK, marks=marks)["errors"]:
        raise Refused("mark_refused")
