"""What an erasure would cut short, and so waits for."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from casework.audit.models import Event
from casework.cases import states
from casework.cases.models import Case, State
from casework.contracts import clock
from casework.contracts.messages import SEND_REPLY
from casework.operations.models import Operation, Plan, Status
from casework.workspace import releases

# A last reply, which may say that the erasure is being done, gets this long to be delivered.
LAST_REPLY = timedelta(hours=1)
# Cases in which the customer asks for money back, or something paid for is to be put right.
ABOUT_MONEY = (
    "refund",
    "remediation",
    "billing.unrecognised_charge",
    "legal.dispute",
    "order.cancel",
    "order.damaged",
    "order.missing",
    "order.return",
)


def _is_about_money(case: Case, unpaid: set[UUID]) -> bool:
    """What was merged into it counts, and so does what was asked while a person had the conversation."""
    merged = dict(case.followers.filter(family=states.MERGED).values_list("id", "intent"))
    ids, intents = [case.id, *merged], list(merged.values())
    if case.family in ABOUT_MONEY or not unpaid.isdisjoint(ids):
        return True
    read = Event.objects.filter(chain__in=ids, kind="case.triaged", data__confident=True)
    for reading in read.values_list("data", flat=True):
        intents += [reading["intent"], *reading.get("secondary_intents", ())]
    catalogue = releases.current(case.tenant_id).catalogue
    return any(catalogue.family(intent) in ABOUT_MONEY for intent in intents)


def reasons(contacts: Collection[UUID]) -> list[str]:
    """One for each case that is waited for, such as "an action in CASE-7"."""
    operations = Operation.objects.filter(contact__in=contacts)
    replies = operations.filter(
        tool=SEND_REPLY,
        state__in=["authorised", "dispatching", "unknown"],
        created_at__gt=clock.now() - LAST_REPLY,
    )
    in_flight = operations.exclude(tool=SEND_REPLY).filter(state__in=["dispatching", "unknown", "pending"])
    under_way = Plan.objects.filter(contact__in=contacts, settled=False).exclude(status=Status.NEEDS_YES)
    payouts = operations.filter(amount__isnull=False)
    # Sent back by the bank, where no turn has reopened the case yet.
    untold = payouts.filter(state="failed", reported__in=["pending", "succeeded"])
    # Where the next word is the customer's, they have chosen erasure in its place.
    ours = Case.objects.filter(contact__in=contacts).exclude(
        state__in=[State.WAITING_FOR_CUSTOMER, State.RESOLVED, State.CLOSED]
    )
    unpaid = set(payouts.exclude(state="succeeded").values_list("case", flat=True))
    owed = [case.reference for case in ours.defer("notes") if _is_about_money(case, unpaid)]
    money = "money that may still be owed in {}, until that case is resolved"
    found = {  # the later is the more exact
        **dict.fromkeys(owed, money),
        **dict.fromkeys(replies.values_list("case__reference", flat=True), "a reply in {}"),
        **dict.fromkeys(untold.values_list("case__reference", flat=True), money),
        **dict.fromkeys(in_flight.values_list("case__reference", flat=True), "an action in {}"),
        **dict.fromkeys(under_way.values_list("case__reference", flat=True), "an action in {}"),
    }
    return [found[case].format(case) for case in sorted(found)]
