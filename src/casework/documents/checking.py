"""Setting what a case's files claim beside the customer's own records, for the person who reads the case."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from casework.cases.models import Attachment, Case
from casework.cases.notes import Booking
from casework.contracts.documents import Scan
from casework.contracts.ports import Unavailable
from casework.contracts.reading import Amount
from casework.contracts.records import Invoice, Order
from casework.contracts.references import names
from casework.operations.reads import Reader, UnknownCustomer
from casework.operations.shift import Shift
from casework.understanding.slots.bills import is_amount

Verdict = Literal["matches", "no such payment", "not found", "not checked"]


@dataclass(frozen=True)
class Check:
    kind: Literal["reference", "amount"]
    claim: str
    times: int  # the lines that show it
    verdict: Verdict
    records: list[str]


def look_up(shift: Shift, case: Case) -> None:
    """Note the records that its files' claims fit. After an outage, the case's next turn tries again."""
    scans = case.scans().values()
    claims = [claim for scan in scans for claim in scan.claims]
    with suppress(Unavailable, UnknownCustomer):
        booked = _bookings(shift.lookups(), case.subject) if claims else ()
        case.notes.bookings = [one for one in booked if any(_fits(claim, one) for claim in claims)]
        with shift.write(case):
            case.save(update_fields=["notes"])


def _bookings(records: Reader, subject: str) -> Iterator[Booking]:
    records.prefetch("orders", "payments", "invoices")
    bills: list[Order | Invoice] = [*records.orders(), *records.invoices()]
    if subject and all(bill.id != subject for bill in bills):  # the list holds only the recent orders
        bills += filter(None, [records.order(subject)])
    for bill in bills:
        yield Booking(id=bill.id, text=f"{type(bill).__name__} {bill.id}, total {bill.total}")
    for paid in records.payments():
        of = f" for {paid.order_id}" if paid.order_id else ""
        text = f"Payment {paid.id}{of}: {paid.amount} {paid.status}"
        yield Booking(id=paid.id, amount=paid.amount, text=text)
        for back in paid.refunds:
            text = f"Refund {back.id} on {paid.id}: {back.amount} {back.status}"
            yield Booking(id=back.id, amount=back.amount, text=text)


def _fits(claim: str | Amount, booking: Booking) -> bool:
    if isinstance(claim, str):
        return names(claim, booking.id)
    return booking.amount is not None and is_amount(claim, booking.amount)


def checks(file: Attachment, case: Case) -> list[Check]:
    """References first, and of each kind first those that match."""
    scan = file.scan or Scan()
    bookings = case.notes.bookings if str(file.id) in case.notes.files else None
    found = [_check(claim, n, bookings) for claim, n in Counter(scan.claims).items()]
    return sorted(found, key=lambda check: (check.kind == "amount", not check.records))


def _check(claim: str | Amount, times: int, bookings: Sequence[Booking] | None) -> Check:
    records = [booking.text for booking in bookings or () if _fits(claim, booking)]
    settled: Verdict | None = "matches" if records else "not checked" if bookings is None else None
    if isinstance(claim, str):
        return Check("reference", claim, times, settled or "not found", records)
    written = f"{claim.currency} {claim.value}".strip()
    return Check("amount", written, times, settled or "no such payment", records)
