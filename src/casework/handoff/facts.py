"""Records, put into the sentences that a person reads in the packet."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from casework.cases.notes import Fact
from casework.contracts import clock
from casework.contracts.accounts import Account
from casework.contracts.records import Customer, Invoice, Order, PastCase, Payment, Subscription
from casework.contracts.turn import Subject
from casework.operations.reads import Reader

PAYMENTS = "read_payments"


def about(subject: Subject) -> list[Fact]:
    return [Fact(fact=fact, source=source, at=clock.now()) for source, fact in _sentences(subject)]


def background(records: Reader, past: Sequence[PastCase], subject: str) -> list[Fact]:
    """The customer's history, from whichever reads have come back."""
    found = []
    if records.ready("customer") and (tier := records.customer().tier):
        found.append(("read_customer", f"Loyalty tier: {tier}"))
    for case in past:
        if case.note and case.subject == subject:
            found.append(("past_cases", f"{case.reference} ({_day(case.at)}) has the note “{case.note}”"))
    if records.ready("orders"):
        found += [("read_orders", f"Recent order {_order(order)}") for order in records.orders()[:5]]
    if records.ready("incidents"):
        found += [("read_incidents", f"Open incident: {incident.title}") for incident in records.incidents()]
    return [Fact(fact=fact, source=source, at=clock.now()) for source, fact in found]


def _day(moment: datetime) -> str:
    return f"{moment.day} {moment:%b %Y}"


def _order(order: Order) -> str:
    items = ", ".join(f"{line.quantity} × {line.name}" for line in order.lines)
    status = order.status.replace("_", " ")
    return f"{order.id} of {_day(order.placed_at)}: {items}; total {order.total}; {status}"


def _sentences(subject: Subject) -> Iterator[tuple[str, str]]:
    match subject:
        case Account():
            yield from _sentences(subject.bill)
            yield from ((PAYMENTS, sentence) for sentence in _money(subject))
        case Order():
            yield "read_orders", f"Order {_order(subject)}"
            if subject.packing:
                yield "read_orders", "The warehouse may already be packing it"
            names = {line.id: line.name for line in subject.lines}
            for s in subject.shipments:
                items = ", ".join(
                    f"{item.quantity} × {names.get(item.line_id, item.line_id)}" for item in s.items
                )
                seen = s.delivered_at or s.last_scan_at
                details = [
                    s.status.replace("_", " "),
                    f"{s.carrier} {s.tracking_number}".strip(),
                    f"last seen {_day(seen)}" if seen else "",
                ]
                yield "read_orders", f"Shipment of {items}: {'; '.join(filter(None, details))}"
            yield from (("read_orders", f"Open {sent.kind} {sent.id}") for sent in subject.returns)
        case Invoice():
            lines = "; ".join(f"{line.description} {line.amount}" for line in subject.lines)
            yield "read_invoices", f"Invoice {subject.id} of {_day(subject.at)} for {subject.total}: {lines}"
            if subject.due:
                yield "read_invoices", f"{subject.due} of it is unpaid"
        case Subscription():
            plan, ends = subject.plan, "ends" if subject.cancels_at else "renews"
            state = f"{subject.status}, {ends} on {_day(subject.cancels_at or subject.period_ends_at)}"
            state += f", goes to {subject.destination.address}" if subject.destination else ""
            state += f", paused until {_day(subject.resumes_at)}" if subject.resumes_at else ""
            yield (
                "read_subscriptions",
                f"Subscription {subject.id}: {plan.name}, {plan.price} a {plan.interval}; {state}",
            )
        case Customer():
            yield "read_customer", f"Customer {subject.id}: {subject.name}, {subject.email}"
        case _:
            yield (
                type(subject).__name__,
                ", ".join(f"{name}: {value}" for name, value in vars(subject).items()),
            )


def _money(account: Account) -> Iterator[str]:
    for payment in account.payments:
        when = f"{_day(payment.at)} {payment.at:%H:%M:%S %Z}"
        yield f"Payment {payment.id}: {payment.amount} {payment.status} on {_method(payment)}, {when}"
        for refund in payment.refunds:
            by = "Casework" if refund.operation_id else "someone else"
            made = f"made by {by} on {_day(refund.at)}"
            yield f"Refund {refund.id} of {refund.amount} on {payment.id}, {made}: {refund.status}"
        yield from (f"Dispute {dispute.id} on {payment.id}: {dispute.status}" for dispute in payment.disputes)
    if not account.refunds:
        yield "No refund exists on any of its payments"
    if not account.legible:
        yield "It was paid in another currency, or through a gateway that is not connected"
    elif account.excess:
        yield f"{account.collected} was collected, which is {account.excess} more than the total"


def _method(payment: Payment) -> str:
    return f"{payment.brand or 'card'} {payment.last4}" if payment.last4 else payment.method.replace("_", " ")
