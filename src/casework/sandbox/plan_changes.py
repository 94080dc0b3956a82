"""What a change of plan costs in Stripe, and when it is charged."""

from dataclasses import dataclass
from datetime import timedelta

from casework.contracts import clock
from casework.sandbox import world
from casework.sandbox.books import Books, Rejected, new_id
from casework.sandbox.stripe_wire import seconds

_PERIODS = {name: timedelta(days) for name, days in {"day": 1, "week": 7, "month": 30, "year": 365}.items()}


@dataclass(frozen=True)
class Move:
    new: world.Subscription
    at: int
    invoice: world.Invoice  # the next one
    at_once: bool

    @property
    def taxes(self) -> list[int]:
        return [round(line.amount * self.new.tax_percent / 100) for line in self.invoice.lines]

    @property
    def total(self) -> int:
        return sum(line.amount for line in self.invoice.lines) + sum(self.taxes)


def period(books: Books, subscription: world.Subscription) -> tuple[int, int]:
    length = _PERIODS[books.plans[subscription.plan].interval]
    return seconds(subscription.renews - length), seconds(subscription.renews)


def currency_of(books: Books, subscription: world.Subscription) -> str:
    return subscription.currency or books.plans[subscription.plan].currency


def move(
    books: Books, old: world.Subscription, plan: world.Plan, quantity: int, at: int, *, invoiced: bool
) -> Move:
    """A new interval, or a first price, begins a new period and is charged at once, whatever was asked."""
    currency, former, on_trial = currency_of(books, old), books.plans[old.plan], old.status == "trialing"
    was, will_be = former.prices[currency] * old.quantity, plan.prices[currency] * quantity
    restarts = not on_trial and (plan.interval != former.interval or (will_be > 0 and not was))
    start, end = period(books, old)
    share = 0 if on_trial else min(max((end - at) / (end - start), 0), 1)
    prorations = {f"Unused time on {old.plan}": -round(was * share)}
    if not restarts:
        prorations[f"Time left on {plan.name}"] = round(will_be * share)
    lines = [world.InvoiceLine(description=text, amount=n, proration=True) for text, n in prorations.items()]
    if restarts or not invoiced:
        lines.append(world.InvoiceLine(description=plan.name, amount=will_be))
    invoice = world.Invoice(
        id=new_id("in"),
        customer=old.customer,
        subscription=old.id,
        at=clock.now() if restarts or invoiced else old.renews,
        currency=currency,
        lines=tuple(lines),
    )
    renews = clock.now() + _PERIODS[plan.interval] if restarts else old.renews
    change = {"plan": plan.name, "quantity": quantity, "currency": currency, "renews": renews}
    return Move(old.model_copy(update=change), at, invoice, restarts or invoiced)


def carry_out(books: Books, moved: Move, *, or_refuse: bool) -> world.Subscription:
    """Unless it is told to refuse, Stripe changes the plan even when the card is declined."""
    if not moved.at_once:
        return moved.new
    invoice, declined = moved.invoice, moved.new.card_declines and moved.total > 0
    if declined and or_refuse:
        raise Rejected(402, "card_declined", "Your card was declined.")
    tax = [world.InvoiceLine(description="Tax", amount=sum(moved.taxes))] if any(moved.taxes) else []
    books.invoices[invoice.id] = invoice.model_copy(
        update={"lines": (*invoice.lines, *tax), "status": "open" if declined else "paid"}
    )
    if moved.total > 0:
        payment = world.Payment(
            id=new_id("ch"),
            customer=invoice.customer,
            invoice=invoice.id,
            amount=moved.total,
            currency=invoice.currency,
            at=clock.now(),
            status="failed" if declined else "captured",
        )
        books.payments[payment.id] = payment
    return moved.new.model_copy(update={"status": "past_due"}) if declined else moved.new
