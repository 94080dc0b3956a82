"""The refund register: what Casework's ledger holds for a period, and whether the provider agrees."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import IO, Any
from uuid import UUID

from django.db.models import Q

from casework.audit.models import Event
from casework.contracts.actions import IssueCredit, RefundPayment, ReshipItems
from casework.contracts.money import Money
from casework.contracts.ports import ListedRefund
from casework.contracts.records import Refund
from casework.insights.exporting import spreadsheet_text
from casework.insights.periods import Period
from casework.operations import statement
from casework.operations.models import Approval, Operation
from casework.tenants.models import Staff

State = Operation.State

REVERSIBLE_FOR = RefundPayment.contract.reversible_for
# The two clocks differ, and a refund that had to be sent again is created after it was first sent.
MARGIN = timedelta(days=2)
AGREES = "agrees"
FORMS = {
    RefundPayment.contract.name: "refund",
    ReshipItems.contract.name: "replacement",
    IssueCredit.contract.name: "credit",
}
COLUMNS = (
    "sent_at", "case", "order", "payment", "provider_id", "amount", "currency", "basis", "rule", "approver",
    "status", "failed_later_at", "provider_check", "run_by", "form",
)  # fmt: skip


@dataclass
class Line:
    at: datetime
    order: str
    payment: str
    provider_id: str
    amount: Money
    status: str
    form: str = "refund"
    basis: str = ""
    rule: str = ""
    approver: str = ""
    run_by: str = ""
    case: str = ""
    case_id: UUID | None = None
    operation_id: str = ""  # empty for a refund that was made outside Casework
    failed_later_at: datetime | None = None
    check: str = "not checked"

    @property
    def kind(self) -> str:
        """The total that it counts towards."""
        if self.form != "refund":
            return f"{self.form}, {self.status}"
        if self.failed_later_at:
            return "failed later"
        return self.status if self.operation_id or self.status == "failed" else "outside Casework"


@dataclass
class Register:
    period: Period
    currency: str
    lines: list[Line] = field(default_factory=list)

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
    """The refunds, replacements and credit sent in the period, and earlier refunds that failed in it."""
    earliest = period.start - REVERSIBLE_FOR
    refunds = Operation.of(tenant_id).filter(
        Q(sent_at__gte=period.start) | Q(sent_at__gte=earliest, state=State.FAILED),
        Q(currency=currency) if currency else Q(),
        tool__in=FORMS,
        sent_at__lt=period.end,
    )
    approvers = defaultdict(list)
    approved = Approval.of(tenant_id).filter(plan__in=refunds.values("plan"), state=Approval.State.APPROVED)
    for plan_id, name in approved.values_list("plan_id", "decided_by__name"):
        approvers[plan_id].append(name)
    late = _late_failures(tenant_id, refunds.filter(state=State.FAILED).values("case"))
    accepted = _accepted(tenant_id, refunds.values("case"))
    columns = ("id", "sent_at", "target", "reference", "amount", "currency", "state", "basis", "rule", "tool")
    rows: Any = refunds.values(
        *columns, "attempts", "case", "plan", "case__reference", "plan__subject", "plan__proposed_by__name"
    )
    lines = [
        Line(
            at=row["sent_at"],
            order=row["plan__subject"],
            payment=row["target"],
            provider_id=row["reference"],
            amount=Money(row["amount"], row["currency"]),
            status=State.UNKNOWN if row["state"] == State.DISPATCHING else row["state"],
            form=FORMS[row["tool"]],
            basis=row["basis"],
            rule=row["rule"],
            # With no attempt in the ledger, it was sent after a backup that has since been restored.
            approver=", ".join(approvers[row["plan"]])
            or row["plan__proposed_by__name"]
            or accepted.get(str(row["id"]))
            or ("automatic" if row["attempts"] else "not recorded"),
            run_by=row["plan__proposed_by__name"] or accepted.get(str(row["id"]), "Casework"),
            case=row["case__reference"],
            case_id=row["case"],
            operation_id=str(row["id"]),
            failed_later_at=late.get(str(row["id"])),
        )
        for row in rows.order_by("sent_at")
    ]
    listed = [line for line in lines if period.holds(line.at) or period.holds(line.failed_later_at)]
    return Register(period, currency, listed)


def _accepted(tenant_id: UUID, cases: Any) -> dict[str, str]:
    """Who accepted each operation that the agent proposed in assist."""
    names = {staff.actor.name: staff.name for staff in Staff.of(tenant_id)}
    begins = Q(kind="state.changed", data__reason="accepted")
    events = Event.of(tenant_id).filter(begins | Q(kind__in=["operation.proposed", "assist.decided"]))
    assisted = Event.of(tenant_id).filter(begins, chain__in=cases).values("chain")
    accepted, person = {}, ""
    for event in events.filter(chain__in=assisted).order_by("chain", "seq"):
        if event.kind != "operation.proposed":
            person = names.get(event.actor, "") if event.kind == "state.changed" else ""
        elif person:
            accepted[event.data["operation"]] = person
    return accepted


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


def reconcile(tenant_id: UUID, found: Register) -> None:
    """Compare with every refund in the provider's account. On `Unavailable` nothing is changed."""
    period = found.period
    before = Period(period.first - REVERSIBLE_FOR, period.first - timedelta(days=1), period.zone)
    theirs = statement.refunds(tenant_id, before.start - MARGIN, period.end + MARGIN)
    named: defaultdict[str, list[Refund]] = defaultdict(list)
    for one in theirs:
        for name in filter(None, (one.refund.id, one.refund.operation_id)):
            named[name].append(one.refund)

    def same(line: Line) -> list[Refund]:
        return list(dict.fromkeys([*named[line.operation_id], *named[line.provider_id]]))

    # An earlier refund that the bank has sent back matters now, if the ledger has not heard of it.
    found.lines += [
        line
        for line in register(tenant_id, before, found.currency).lines
        if line.status != State.FAILED and any(refund.status == "failed" for refund in same(line))
    ]
    for line in found.lines:
        if line.form == "refund" or same(line):  # Shopify lists credit among the refunds
            line.check = _verdict(line, same(line))
    compared = {refund.id for line in found.lines for refund in same(line)}
    found.lines += _not_in_ledger(tenant_id, found, [one for one in theirs if one.refund.id not in compared])
    found.lines.sort(key=lambda line: line.at)


def _not_in_ledger(tenant_id: UUID, found: Register, theirs: list[ListedRefund]) -> Iterator[Line]:
    sent = Operation.of(tenant_id).filter(
        tool=RefundPayment.contract.name,
        sent_at__range=(found.period.start - REVERSIBLE_FOR, found.period.end + REVERSIBLE_FOR),
    )
    # Each operation accounts for one refund: the one that it names or, until then, one that names it.
    ours = {reference or str(id) for id, reference in sent.values_list("id", "reference")}
    for one in theirs:
        refund = one.refund
        wanted = found.period.holds(refund.at) and found.currency in ("", refund.amount.currency)
        if wanted and ours.isdisjoint((refund.id, refund.operation_id)):
            check = "missing from the ledger" if refund.operation_id else "made outside Casework"
            yield Line(
                refund.at,
                one.order_id,
                refund.payment_id,
                refund.id,
                refund.amount,
                refund.status,
                check=check,
            )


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
            local(line.failed_later_at), line.check, line.run_by, line.form,
        )  # fmt: skip
        rows.writerow(map(spreadsheet_text, cells))
