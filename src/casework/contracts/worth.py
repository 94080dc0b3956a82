"""An item is made good once: what is left of what was paid for each unit of an order."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from casework.contracts.accounts import Account
from casework.contracts.money import Money
from casework.contracts.records import Items, Order, Payout


def counted(items: Iterable[Items]) -> Counter[str]:
    units: Counter[str] = Counter()
    for item in items:
        units[item.line_id] += item.quantity
    return units


def itemised(units: Mapping[str, int]) -> tuple[Items, ...]:
    return tuple(Items(line_id=line_id, quantity=count) for line_id, count in units.items() if count)


def payouts_on(order: Order, ledger: Iterable[Payout], own: Collection[str] = ()) -> list[Payout]:
    """Casework's payouts and those that only the store knows, oldest first, but for the `own` operations."""
    made = [payout for payout in ledger if payout.order_id == order.id]
    known = {name for payout in made for name in (payout.operation_id, payout.reference) if name}
    shown = [
        Payout(
            order_id=order.id,
            kind="replacement",
            basis="claim",
            amount=order.cost(counted(sent.items)),
            items=sent.items,
            at=sent.at,
            operation_id=sent.operation_id,
        )
        for sent in order.replacements
        if not {sent.id, sent.operation_id} & known
    ] + [
        Payout(order_id=order.id, kind="credit", **credit.model_dump(exclude={"id"}))
        for credit in order.credits
        if not {credit.id, credit.operation_id} & known
    ]
    return sorted((p for p in (*made, *shown) if p.operation_id not in own), key=lambda payout: payout.at)


def claimed(payouts: Iterable[Payout]) -> Counter[str]:
    """The units that were made good without coming back."""
    return counted(item for payout in payouts if payout.basis == "claim" for item in payout.items)


@dataclass(frozen=True)
class Worth:
    """Every refund, replacement and credit draws on this, and so does a return."""

    order: Order
    payouts: list[Payout]
    units: dict[str, list[int]]  # by line, what is left on each unit not yet made good, the most first
    unexplained: Money  # paid out for nobody knows what, so it may have been for any unit
    left: Money  # on the whole order: all that was paid, less all that was paid out
    swapped: Counter[str]  # the units that the store counts as refunded because they were exchanged

    @classmethod
    def of(cls, account: Account, ledger: Iterable[Payout], own: Collection[str] = ()) -> "Worth":
        """As it stands without the `own` operations, which are those of the plan that is being judged."""
        order = account.bill
        assert isinstance(order, Order)
        ledger, currency = list(ledger), order.total.currency
        failed = {refund.operation_id for refund in account.refunds if refund.status == "failed"} - {""}
        payouts = payouts_on(order, ledger, {*own, *failed})
        known = {*own, *(name for p in payouts for name in (p.operation_id, p.reference))} - {""}
        standing = (refund for refund in account.refunds if refund.status != "failed")
        outside = [refund.amount for refund in standing if known.isdisjoint((refund.id, refund.operation_id))]
        units = {
            line.id: sorted(
                ((line.paid_for(n + 1) - line.paid_for(n)).amount for n in range(line.quantity)), reverse=True
            )
            for line in order.lines
        }
        goods = sum(map(sum, units.values()))
        for payout in payouts:
            for item in payout.items:
                del units.get(item.line_id, [])[: item.quantity]
            for part in (part for part in payout.parts if part.line_id in units):
                each, rest = divmod(part.amount.amount, part.quantity)
                values = units[part.line_id]
                cut = [max(value - each - (n < rest), 0) for n, value in enumerate(values[: part.quantity])]
                units[part.line_id] = sorted(cut + values[part.quantity :], reverse=True)
        refunds = (p for p in ledger if p.kind != "replacement" and p.order_id == order.id)
        ours = counted(item for p in refunds if p.operation_id not in failed for item in p.items)
        # The store's count includes those that Casework refunded.
        theirs = Counter({line.id: line.refunded for line in order.lines}) - ours
        swaps = (sent for sent in order.returns if (sent.kind, sent.status) == ("exchange", "received"))
        swapped = theirs & counted(item for sent in swaps for item in sent.items)
        for line_id, count in theirs.items():
            values = units[line_id]
            # What was left on an exchanged unit went into its new line, and so explains no refund.
            goods -= sum(values.pop() for _ in range(min(swapped[line_id], len(values))))
            del values[: count - swapped[line_id]]

        def total(amounts: Iterable[Money]) -> int:
            return sum(amount.amount for amount in amounts if amount.currency == currency)

        paid = total(payment.amount for payment in account.captures)
        paid_out = total([*outside, *(payout.amount for payout in payouts)])
        loose = [*outside, *(p.amount for p in payouts if not (p.items or p.parts))]
        shipping = order.shipping in loose and all(order.shipping != i.paid_for(1) for i in order.lines)
        explained = (
            (goods - sum(map(sum, units.values())))
            + max(paid - order.total.amount, 0)
            + total(payout.amount for payout in payouts if payout.basis == "late")
            + order.shipping.amount * shipping
        )
        unexplained, left = (Money(max(n, 0), currency) for n in (paid_out - explained, paid - paid_out))
        return cls(order, payouts, units, unexplained, left, swapped)

    @property
    def unsettled(self) -> Counter[str]:
        """The units that have not been made good."""
        return Counter({line_id: len(values) for line_id, values in self.units.items() if values})

    @property
    def returning(self) -> Counter[str]:
        """Of those, the ones in a return, which is their remedy."""
        back = counted(item for sent in self.order.returns if sent.kind == "return" for item in sent.items)
        paid_back = Counter(self.order.units) - self.unsettled - claimed(self.payouts) - self.swapped
        return (back - paid_back) & self.unsettled

    @property
    def kept(self) -> Counter[str]:
        """The units that a claim, an adjustment or an exchange may still be about."""
        swaps = (r for r in self.order.returns if r.kind == "exchange" and r.status in ("open", "missing"))
        return self.unsettled - self.returning - counted(item for sent in swaps for item in sent.items)

    @property
    def as_bought(self) -> Counter[str]:
        """Of those, the ones that were not exchanged for a variant which may have another price."""
        varied = {line.id for line in self.order.lines if len({v.price for v in line.variants}) > 1}
        swaps = (sent for sent in self.order.returns if (sent.kind, sent.status) == ("exchange", "received"))
        gone = counted(item for sent in swaps for item in sent.items if item.line_id in varied)
        return self.kept - (gone - self.swapped)

    @property
    def late_credit(self) -> Payout | None:
        """Credit whose reason only the store knows may have been for that too."""
        given = (p for p in self.payouts if p.basis == "late" or (p.kind == "credit" and not p.basis))
        return next(given, None)

    def value(self, units: Mapping[str, int]) -> Money:
        """What was paid for them, less the adjustments that name them."""
        values = (sum(self.units.get(line_id, [])[:count]) for line_id, count in units.items())
        return Money(sum(values), self.left.currency)

    def left_on(self, units: Mapping[str, int]) -> Money:
        """The most that may still be paid out for these units."""
        return max(min(self.value(units) - self.unexplained, self.left), self.left * 0)
