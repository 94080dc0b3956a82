"""The refund register: what Casework's ledger holds for a period, and whether the provider agrees."""

import csv
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from typing import IO, Any
from uuid import UUID

from django.db.models import Q

from casework.audit.models import Event
from casework.cases.leases import Lease
from casework.cases.models import Contact
from casework.contracts.actions import RefundPayment
from casework.contracts.money import Money
from casework.contracts.ports import Unavailable
from casework.contracts.records import Payment, Refund
from casework.operations.models import Approval, Operation
from casework.operations.shift import Shift
from casework.tenants import keys
from casework.tenants.actors import Actor

State = Operation.State

# The provider is asked about one customer at a time, so one check covers this many.
MOST_CHECKED = 400
AT_ONCE = 10
AGREES = "agrees"
COLUMNS = (
    "sent_at", "case", "order", "payment", "provider_id", "amount", "currency", "basis", "rule", "approver",
    "status", "failed_later_at", "provider_check",
)  # fmt: skip


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    zone: tzinfo

    @property
    def start(self) -> datetime:
        return datetime.combine(self.first, time(), self.zone)

    @property
    def end(self) -> datetime:
        return datetime.combine(self.last + timedelta(days=1), time(), self.zone)

    def holds(self, moment: datetime | None) -> bool:
        return moment is not None and self.start <= moment < self.end


@dataclass
class Line:
    at: datetime
    order: str
    payment: str
    provider_id: str
    amount: Money
    status: str
    basis: str = ""
    rule: str = ""
    approver: str = ""
    case: str = ""
    case_id: UUID | None = None
    contact_id: UUID | None = None
    operation_id: str = ""  # empty for a refund that was made outside Casework
    failed_later_at: datetime | None = None
    check: str = "not checked"

    @property
    def kind(self) -> str:
        """The total that it counts towards."""
        if self.failed_later_at:
            return "failed later"
        return self.status if self.operation_id or self.status == "failed" else "outside Casework"


@dataclass
class Register:
    period: Period
    currency: str
    lines: list[Line] = field(default_factory=list)
    checked: int = 0  # customers about whom the provider answered
    unchecked: int = 0

    @property
    def totals(self) -> list[tuple[str, Money, int]]:
        groups = defaultdict(list)
        for line in self.lines:
            groups[line.amount.currency, line.kind].append(line.amount)
        return [(kind, Money.sum(sums, code), len(sums)) for (code, kind), sums in sorted(groups.items())]

    @property
    def differences(self) -> int:
        return sum(line.check not in (AGREES, "not checked") for line in self.lines)


def register(tenant_id: UUID, period: Period, currency: str = "") -> Register:
    """The refunds sent in the period, and earlier ones that the bank sent back during it."""
    earliest = period.start - RefundPayment.contract.reversible_for
    refunds = Operation.of(tenant_id).filter(
        Q(sent_at__gte=period.start) | Q(sent_at__gte=earliest, state=State.FAILED),
        Q(currency=currency) if currency else Q(),
        tool=RefundPayment.contract.name,
        sent_at__lt=period.end,
    )
    approvers = defaultdict(list)
    approved = Approval.of(tenant_id).filter(plan__in=refunds.values("plan"), state=Approval.State.APPROVED)
    for plan_id, name in approved.values_list("plan_id", "decided_by__name"):
        approvers[plan_id].append(name)
    late = _late_failures(tenant_id, refunds.filter(state=State.FAILED).values("case"))
    columns = ("id", "sent_at", "target", "reference", "amount", "currency", "state", "basis", "rule")
    rows: Any = refunds.values(*columns, "case", "contact", "plan", "case__reference", "plan__subject")
    lines = [
        Line(
            at=row["sent_at"],
            order=row["plan__subject"],
            payment=row["target"],
            provider_id=row["reference"],
            amount=Money(row["amount"], row["currency"]),
            status=State.UNKNOWN if row["state"] == State.DISPATCHING else row["state"],
            basis=row["basis"],
            rule=row["rule"],
            approver=", ".join(approvers[row["plan"]]) or "automatic",
            case=row["case__reference"],
            case_id=row["case"],
            contact_id=row["contact"],
            operation_id=str(row["id"]),
            failed_later_at=late.get(str(row["id"])),
        )
        for row in rows.order_by("sent_at")
    ]
    listed = [line for line in lines if period.holds(line.at) or period.holds(line.failed_later_at)]
    return Register(period, currency, listed)


def _late_failures(tenant_id: UUID, cases: Any) -> dict[str, datetime]:
    """When each operation failed that the provider had first confirmed."""
    kinds = ("operation.pending", "operation.succeeded", "operation.failed")
    confirmed, late = set(), {}
    for event in Event.of(tenant_id).filter(chain__in=cases, kind__in=kinds).order_by("seq"):
        if event.kind != "operation.failed":
            confirmed.add(event.data["operation"])
        elif event.data["operation"] in confirmed:
            late[event.data["operation"]] = event.at
    return late


def reconcile(found: Register, *, actor: Actor) -> None:
    """Compare with the provider, for the customers in the register and then the others who have written."""
    known = Contact.of(actor.tenant_id).exclude(customer_id="")
    refunded = [line.contact_id for line in found.lines if line.contact_id]
    recent = known.filter(cases__changed_at__gte=found.period.start).order_by("-cases__changed_at")
    others = [
        *recent.values_list("id", flat=True)[:MOST_CHECKED],
        *known.values_list("id", flat=True)[:MOST_CHECKED],
    ]
    chosen = known.filter(id__in=list(dict.fromkeys([*refunded, *others]))[:MOST_CHECKED])
    keys.load(chosen.values_list("key_id", flat=True))
    contacts = list(chosen)
    for start in range(0, len(contacts), AT_ONCE):
        readers = {c.id: Shift(Lease(c, actor)).lookups() for c in contacts[start : start + AT_ONCE]}
        for reader in readers.values():
            reader.prefetch("payments")
        for contact_id, reader in readers.items():
            try:
                payments = reader.payments()
            except Unavailable:
                continue
            _compare(found, contact_id, payments)
            found.checked += 1
    found.unchecked = known.count() - found.checked
    found.lines.sort(key=lambda line: line.at)


def _compare(found: Register, contact_id: UUID, payments: list[Payment]) -> None:
    theirs = [(payment, refund) for payment in payments for refund in payment.refunds]
    for line in (line for line in found.lines if line.contact_id == contact_id):
        same = [r for _, r in theirs if r.operation_id == line.operation_id or r.id == line.provider_id]
        line.check = _verdict(line, same)
        theirs = [(payment, refund) for payment, refund in theirs if refund not in same]
    ledger = Operation.objects.filter(contact=contact_id, sent_at__isnull=False).values_list("id", flat=True)
    ours = set(map(str, ledger)) if theirs else set()
    listed = {line.provider_id for line in found.lines}
    for payment, refund in theirs:
        wanted = found.period.holds(refund.at) and found.currency in ("", refund.amount.currency)
        if wanted and refund.operation_id not in ours and refund.id not in listed:
            line = Line(
                refund.at, payment.order_id or "", payment.id, refund.id, refund.amount, refund.status
            )
            line.check = "missing from the ledger" if refund.operation_id else "made outside Casework"
            found.lines.append(line)


def _verdict(line: Line, same: list[Refund]) -> str:
    if not same:
        return AGREES if line.status == State.FAILED else "not at the provider"
    if len(same) > 1:
        return f"provider has {len(same)} refunds"
    if same[0].amount != line.amount:
        return f"provider has {same[0].amount}"
    return AGREES if same[0].status == line.status else f"provider says {same[0].status}"


def write_csv(found: Register, file: IO[str]) -> None:
    def local(moment: datetime | None) -> str:
        return moment.astimezone(found.period.zone).isoformat(timespec="seconds") if moment else ""

    rows = csv.writer(file)
    rows.writerow(COLUMNS)
    for line in found.lines:
        cells = (
            local(line.at), line.case, line.order, line.payment, line.provider_id, str(line.amount.major),
            line.amount.currency, line.basis, line.rule, line.approver, line.status,
            local(line.failed_later_at), line.check,
        )  # fmt: skip
        # A spreadsheet would run a cell that starts like a formula.
        rows.writerow(
            f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell for cell in cells
        )
