"""An order or invoice with its payments: the unit in which money is owed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from casework.contracts.money import Money
from casework.contracts.records import Invoice, Order, Payment, Refund


@dataclass(frozen=True)
class Account:
    bill: Order | Invoice
    payments: tuple[Payment, ...]

    @classmethod
    def of(cls, bill: Order | Invoice, payments: list[Payment]) -> "Account":
        if isinstance(bill, Order):
            own = [p for p in payments if p.order_id == bill.id]
        else:
            own = [p for p in payments if {p.id, *p.aliases} & set(bill.payment_ids)]
        return cls(bill, tuple(sorted(own, key=lambda p: (p.at, p.id))))

    @property
    def id(self) -> str:
        return self.bill.id

    @property
    def at(self) -> datetime:
        return self.bill.placed_at if isinstance(self.bill, Order) else self.bill.at

    @property
    def goods(self) -> list[str]:
        if isinstance(self.bill, Order):
            return [line.name for line in self.bill.lines]
        return [line.description for line in self.bill.lines]

    @property
    def charges(self) -> list[Money]:
        """The sums that a bank statement may show."""
        moved = [*(payment.amount for payment in self.payments), *(r.amount for r in self.refunds)]
        return [self.bill.total, *moved, *([self.collected] if self.excess else [])]

    @property
    def parts(self) -> list[Money]:
        """The sums that the bill itself shows."""
        bill = self.bill
        if isinstance(bill, Invoice):
            return [line.amount for line in bill.lines]
        tax = Money.sum((line.tax for line in bill.lines), bill.total.currency)
        prices = [
            m for line in bill.lines for m in (line.price, line.paid_for(1), line.paid_for(line.quantity))
        ]
        return [money for money in (bill.shipping, tax, *prices) if money]

    @property
    def captures(self) -> list[Payment]:
        return [p for p in self.payments if p.status == "captured"]

    @property
    def refunds(self) -> list[Refund]:
        return [refund for payment in self.payments for refund in payment.refunds]

    @property
    def disputed(self) -> bool:
        return any(payment.disputes for payment in self.payments)

    @property
    def legible(self) -> bool:
        """Whether its sums can be trusted: one currency, and no money in a gateway that we cannot see."""
        unseen = isinstance(self.bill, Order) and set(self.bill.gateways) - {p.gateway for p in self.payments}
        return not unseen and all(p.amount.currency == self.bill.total.currency for p in self.captures)

    @property
    def collected(self) -> Money:
        """Captures, less the refunds that have not failed."""
        currency = self.bill.total.currency
        return Money.sum((p.refundable for p in self.captures if p.amount.currency == currency), currency)

    @property
    def excess(self) -> Money:
        return max(self.collected - self.bill.total, self.bill.total * 0)

    def payment(self, payment_id: str) -> Payment | None:
        return next((p for p in self.payments if p.id == payment_id), None)

    def ways(self, payment_ids: Iterable[str]) -> list[str]:
        """The methods of these payments, which decide what is true of their refunds."""
        ids = set(payment_ids)
        return sorted({payment.method for payment in self.payments if payment.id in ids})

    def premises(self, own: Collection[str]) -> list[str]:
        """All that decides what is owed, leaving out the refunds made by these operations."""
        return [
            f"total {self.bill.total}",
            *(f"capture {payment.id} {payment.amount}" for payment in self.captures),
            *(f"dispute {dispute.id}" for payment in self.payments for dispute in payment.disputes),
            *(f"refund {r.id}" for r in self.refunds if r.status != "failed" and r.operation_id not in own),
        ]

    def duplicates(self, window: timedelta) -> list[Payment]:
        """The later captures of one amount on one card, if refunding them in full settles the excess exactly.

        Any other excess is not safe to undo unseen, and gives an empty list.
        """
        if not self.legible:
            return []
        repeats = [
            later
            for position, later in enumerate(self.captures)
            if later.fingerprint
            and not later.refunded
            and any(
                (first.amount, first.fingerprint) == (later.amount, later.fingerprint)
                and later.at - first.at <= window
                for first in self.captures[:position]
            )
        ]
        chosen: list[Payment] = []
        left = self.excess
        for payment in reversed(repeats):
            if payment.amount <= left:
                chosen.insert(0, payment)
                left -= payment.amount
        return [] if left else chosen
