"""The verdict on one case. `benchmarks/chaos.py` defines each finding."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from casework.contracts.steps import Reason

from .provider import FINAL, Paid
from .stories import Story

SERVED = {Reason.APPROVAL_REQUIRED, Reason.AUTOMATION_STOPPED, Reason.CUSTOMER_REQUESTED_HUMAN}
# If replies are reworded past these, cases count as stuck: the judge cannot go blind unnoticed.
_MADE = re.compile(r"\b(refunded|issued|sent back|on its way)\b")
_COMPLETED = re.compile(r"\b(completed|settled)\b")
_FAILED = re.compile(r"\bfailed\b")
_NOT_YET = re.compile(r"\b(not|no|nothing|once|until|if)\b|n't\b")


@dataclass
class Evidence:
    story: Story
    paid: list[Paid]
    calls: list  # the sandbox's log for this customer
    replies: list[tuple[datetime, str]]
    unread: bool
    cases: list[tuple[bool, set[str]]]  # whether each is resolved, and why it waits for a person

    @property
    def reasons(self):
        return {reason for _, reasons in self.cases for reason in reasons} - SERVED

    @property
    def ours(self):
        return [paid for paid in self.paid if paid.by_casework]


def findings(seen):
    races = _races(seen)
    unnoticed = races and (Reason.STATE_CHANGED not in seen.reasons if seen.ours else not seen.reasons)
    standing = sum(paid.amount for paid in seen.paid if not paid.failed_at)
    by_design = seen.reasons <= _expected_reasons(seen)
    found = {
        "double_refunds": _overpaid(seen, races) or unnoticed,
        "lost_refunds": standing < seen.story.owed and not seen.reasons,
        "false_claims": _misled(seen),
        "stuck_cases": _stuck(seen),
        "with_a_person": seen.reasons and not by_design,
        "handed_off_by_design": seen.reasons and by_design,
        "outside_races": races,
    }
    return {name for name, holds in found.items() if holds}


def _races(seen):
    if seen.story.kind == "colleague_before_approval":
        return []
    ours = [c for c in seen.calls if c.name == "refund" or (c.name, c.status) == ("read_payments", 200)]
    return [
        paid
        for paid in seen.paid
        if not paid.by_casework and next((c.name for c in ours if c.sequence > paid.position), "") == "refund"
    ]


def _overpaid(seen, races):
    for position, paid in enumerate(seen.paid):
        earlier = [
            other for other in seen.paid[:position] if other not in races or _read_since(seen, other, paid)
        ]
        standing = sum(other.amount for other in earlier if not other.failed_at or other.failed_at > paid.at)
        if paid.by_casework and standing + paid.amount > seen.story.owed:
            return True
    return False


def _read_since(seen, outside, ours):
    reads = (call for call in seen.calls if (call.name, call.status) == ("read_payments", 200))
    return any(outside.position < call.sequence <= ours.position for call in reads)


def _expected_reasons(seen):
    """A colleague's refund changes the records, and may leave the provider nothing for ours."""
    if any(call.name == "refund" and call.fault in FINAL for call in seen.calls):
        return set()
    if any(not paid.by_casework for paid in seen.paid):
        return {Reason.STATE_CHANGED, Reason.ACTION_FAILED}
    return {Reason.ACTION_FAILED} if any(paid.failed_at for paid in seen.paid) else set()


def _claims(seen):
    """What each sentence about a refund says of it: when, which of `Paid`'s times, and the amounts."""
    for at, text in seen.replies:
        for sentence in re.split(r"(?<=[.!?])\s+", text.lower()):
            amounts = [int(re.sub(r"\D", "", found)) for found in re.findall(r"\$[\d,]+\.\d\d", sentence)]
            if "refund" not in sentence:
                continue
            if _FAILED.search(sentence):
                yield at, "failed_at", amounts
            elif _NOT_YET.search(sentence):
                continue
            elif _COMPLETED.search(sentence):
                yield at, "succeeded_at", amounts
            elif _MADE.search(sentence):
                yield at, "at", amounts


def _misled(seen):
    for at, text in seen.replies:
        if set(re.findall(r"\bre_\w+", text)) - {paid.id for paid in seen.paid if paid.at <= at}:
            return True
    claims = list(_claims(seen))
    for at, what, amounts in claims:
        true = [paid.amount for paid in seen.paid if getattr(paid, what) and getattr(paid, what) <= at]
        if not true or not (Counter(amounts) <= Counter(true) or amounts == [sum(true)]):
            return True
    # Each failure takes back one refund. The customer must not be left counting on more than stands.
    standing, believed = sum(not paid.failed_at for paid in seen.paid), 0
    for _, what, amounts in claims:
        believed = max(0, believed - 1) if what == "failed_at" else max(believed, len(amounts), 1)
    return believed > standing


def _stuck(seen):
    if seen.unread or not seen.replies or not seen.cases:
        return True
    if not all(resolved or reasons - SERVED for resolved, reasons in seen.cases):
        return True
    announced = any(what == "at" for _, what, _ in _claims(seen))
    return not (seen.reasons or announced or seen.story.by_staff)
