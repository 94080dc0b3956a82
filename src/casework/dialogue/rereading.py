"""A second look at a message that triage made little of, with what the customer has bought in view."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from casework.contracts.assurance import NeedsAssurance
from casework.contracts.ports import Unavailable
from casework.contracts.reading import Need, Reading, fold
from casework.contracts.reads import Records
from casework.operations.reads import Stopped
from casework.procedures import details, items, wording
from casework.understanding.clauses import standing_clauses
from casework.understanding.triager import Triager

CANCELLATIONS = {"order.cancel", "subscription.cancel"}
# A best guess stands from this confidence up, if the customer also uses the very word for it.
LIKELY = 0.45
BORNE_OUT = (
    "billing.duplicate_charge",
    "legal.dispute",
    "order.cancel",
    "order.change",
    "order.exchange",
    "order.return",
    "order.status",
    "refund.request",
)


def with_records(
    records: Records, texts: Sequence[str], reading: Reading, triager: Triager
) -> tuple[Reading, bool]:
    """The better reading, and whether the message names something that they ordered."""
    text, names_goods = "\n".join(texts), False
    if reading.answer or (reading.confident and all(need.intent != "question" for need in reading.needs)):
        return reading, False
    if reading.candidates[:1] == ("order.change_address",) and details.address(text):
        return _settled(reading, "order.change_address", text), False
    # Whatever keeps a record from being read is met again, and dealt with, when a procedure runs.
    with suppress(NeedsAssurance, Stopped, Unavailable):
        if set(reading.candidates) == CANCELLATIONS and (intent := _only_thing_to_cancel(records)):
            return _settled(reading, intent, text), False
        if reading.candidates[:1] == ("subscription.change_plan",) and _names_a_plan(records, text):
            return _settled(reading, "subscription.change_plan", text), False
        if reading.language == "en":
            plainer = partial(items.as_my_order, records.orders())
            if names_goods := plainer(fold(text)) != fold(text):
                reading = triager.read(texts, language=reading.language, plainer=plainer)
    if not reading.confident and _is_borne_out(reading, text):
        return _settled(reading, reading.intent, text), names_goods
    return reading, names_goods


def _is_borne_out(reading: Reading, text: str) -> bool:
    if reading.intent not in BORNE_OUT or reading.confidence < LIKELY or "question" in reading.candidates[:2]:
        return False
    if CANCELLATIONS.issubset(reading.candidates):
        return False  # the word does not say which
    meant = " ".join(clause.text for clause in standing_clauses(text))
    return wording.has(reading.intent.replace(".", "_"), meant)


def _names_a_plan(records: Records, text: str) -> bool:
    return any(re.search(rf"\b{re.escape(fold(plan.name))}\b", fold(text)) for plan in records.plans())


def _only_thing_to_cancel(records: Records) -> str:
    subscribed = any(s.status != "cancelled" and not s.cancels_at for s in records.subscriptions())
    ordered = any(order.status not in ("delivered", "cancelled") for order in records.orders())
    return "" if subscribed == ordered else "subscription.cancel" if subscribed else "order.cancel"


def _settled(reading: Reading, intent: str, text: str) -> Reading:
    needs = (Need(intent=intent, text=text),)
    return reading.model_copy(update={"intent": intent, "confident": True, "needs": needs, "candidates": ()})
