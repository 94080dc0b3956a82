"""A customer's records as sentences. The model chooses among them, so it cannot make a false one."""

from collections.abc import Iterator
from dataclasses import dataclass

from casework.contracts.money import Money
from casework.contracts.reads import Records
from casework.contracts.records import Payment
from casework.replies import writing
from casework.workspace.folder import Workspace

TOOLS = ("invoices", "payments", "orders", "subscriptions")
MOST_RECORDS = 8


@dataclass(frozen=True)
class Statement:
    text: str
    source: str
    amount: Money
    about: str = ""  # the order, invoice or subscription
    payment: Payment | None = None


def statements(workspace: Workspace, language: str, records: Records, tool: str) -> Iterator[Statement]:
    def said(template: str, **values: object) -> str:
        return writing.write(workspace, language, template, values)

    source = f"read_{tool}"
    if tool == "invoices":
        for invoice in sorted(records.invoices(), key=lambda i: i.at, reverse=True)[:MOST_RECORDS]:
            for line in invoice.lines[:MOST_RECORDS]:
                text = said("fact_invoice_line", invoice=invoice, line=line)
                yield Statement(text, source, line.amount, invoice.id)
    elif tool == "payments":
        for payment in sorted(records.payments(), key=lambda p: p.at, reverse=True)[:MOST_RECORDS]:
            text = said("fact_payment", payment=payment)
            yield Statement(text, source, payment.amount, payment.order_id or "", payment)
    elif tool == "orders":
        for order in records.orders()[:MOST_RECORDS]:
            yield Statement(said("fact_order", order=order), source, order.total, order.id)
    else:
        for subscription in records.subscriptions()[:MOST_RECORDS]:
            text = said("fact_subscription", subscription=subscription)
            yield Statement(text, source, subscription.plan.price, subscription.id)
