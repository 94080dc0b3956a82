"""What the systems of record hold, in the one shape that every connector returns."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from math import ceil
from typing import Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict

from casework.contracts.clock import months_after
from casework.contracts.money import Money

# In what the business itself has written: the title of an incident, and the note on an old ticket.
_TRANSPORT = re.compile(
    r"\b(carrier|courier|deliver|ship|dispatch|parcel|package|order|warehouse|depot|hub\b|customs|post|strike"
    r"|storm|weather|snow|flood|delay|(ups|usps|dhl|fedex|dpd|gls)\b|env[ií]o|entrega|retraso|huelga|versand"
    r"|liefer|streik|livraison|retard|gr[eè]ve|atraso)",
    re.IGNORECASE,
)
_REFUND = re.compile(r"refund|money back|reembols|erstatt|rembours|estorn", re.IGNORECASE)


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Customer(Record):
    id: str
    name: str
    email: str
    region: str = ""
    tier: str = ""
    tags: tuple[str, ...] = ()
    guest: bool = False  # has no account: the store makes up an id for the address on their orders
    # The customer's ids in a payment gateway, by gateway. Where none is listed, `id` is used there too.
    ids: dict[str, tuple[str, ...]] = {}
    history_days: int = 0  # if set, they may have orders older than this, which the store does not show
    marketing: bool | None = None  # whether they get marketing mail; None where the store does not say

    def ids_in(self, gateway: str) -> tuple[str, ...]:
        return self.ids.get(gateway, (self.id,))


class Incident(Record):
    """A known problem that affects many customers, such as a carrier delay."""

    id: str
    title: str
    since: AwareDatetime

    @property
    def concerns_delivery(self) -> bool:
        return bool(_TRANSPORT.search(self.title))


class Variant(Record):
    """One size or colour of a product, as it is on sale today."""

    option: str
    stock: int | None = None  # None when it is not counted
    restock: date | None = None
    price: Money | None = None


class OrderLine(Record):
    id: str
    name: str
    quantity: int
    price: Money  # of one unit, before tax and discount
    tax: Money  # on the whole line, where it is added to the price
    discount: Money  # on the whole line, with its share of any discount on the order
    refunded: int = 0  # the units that the store counts as refunded, whether or not the money arrived
    product: str = ""  # its name in the catalogue, where that is not `name`
    option: str = ""  # the variant that was bought
    tags: tuple[str, ...] = ()  # its product's
    variants: tuple[Variant, ...] = ()  # all of its product's, the one bought too
    stock: int | None = None  # of a product that has no variants, if it is counted

    def variant(self, option: str) -> Variant | None:
        return next((v for v in self.variants if v.option.casefold() == option.strip().casefold()), None)

    def surcharge(self, option: str) -> Money:
        """How much dearer one unit of that variant is today than of the one that was bought."""
        old, new = (variant.price if (variant := self.variant(o)) else None for o in (self.option, option))
        comparable = old and new and old.currency == new.currency == self.price.currency
        return new - old if old and new and comparable else self.price * 0

    @property
    def listed_as(self) -> str:
        return self.product or self.name

    def dearer_by(self, option: str) -> Money | None:
        """The surcharge for an exchange, which ignores later price changes. None where it cannot be told."""
        wanted, bought = self.variant(option), self.variant(self.option)
        price = wanted.price if wanted else None
        if bought and bought.price is not None:
            same = price in (None, bought.price)
        else:  # where the store does not say which was bought, it is one of those that it lists
            listed = {variant.price for variant in self.variants}
            same = price in (None, self.price) or (not self.option and listed == {price})
        return self.price * 0 if same else self.surcharge(option) or None

    def paid_for(self, quantity: int) -> Money:
        """What the customer paid for this many units, rounded down to a minor unit."""
        whole = self.price * self.quantity + self.tax - self.discount
        return Money(whole.amount * quantity // self.quantity, whole.currency)


class Items(Record):
    """Some units of one order line."""

    line_id: str
    quantity: int


class Part(Items):
    """Some of the price of units that the customer keeps, as after a price drop."""

    amount: Money  # for these units together


class ItemChange(Record):
    """What an order line should become. A quantity of 0 removes it."""

    line_id: str
    quantity: int
    option: str = ""  # another size or colour, in the customer's words


class Shipment(Record):
    id: str
    status: Literal["in_transit", "delivered", "problem"]
    items: tuple[Items, ...]
    carrier: str = ""
    tracking_number: str = ""
    tracking_url: str = ""
    shipped_at: AwareDatetime | None = None
    last_scan_at: AwareDatetime | None = None
    expected_at: AwareDatetime | None = None
    delivered_at: AwareDatetime | None = None
    untracked: bool = False  # its carrier reports nothing, so it may have arrived

    def silent_since(self, moment: datetime) -> bool:
        return self.status == "in_transit" and self.last_scan_at is not None and self.last_scan_at <= moment


class Return(Record):
    id: str
    kind: Literal["return", "exchange"]
    items: tuple[Items, ...]
    instructions: str = ""
    url: str = ""
    # Received once the warehouse has booked it in. Missing where it looked for some of the goods in vain.
    # Closed where staff ended it without booking it in.
    status: Literal["open", "received", "missing", "closed"] = "open"
    cancellable: bool = False  # the store would let Casework call it off


class Replacement(Record):
    """Items that were sent again, free of charge."""

    id: str
    items: tuple[Items, ...]
    at: AwareDatetime
    operation_id: str = ""  # the idempotency key, on those that Casework asked for


class Credit(Record):
    """Store credit that was given because of an order."""

    id: str
    amount: Money
    at: AwareDatetime
    operation_id: str = ""


class Payout(Record):
    """Money or goods that a customer has had back on an order."""

    order_id: str
    kind: Literal["refund", "replacement", "credit"]
    amount: Money  # goods count at their worth
    at: AwareDatetime
    items: tuple[Items, ...] = ()  # the units that it made good
    parts: tuple[Part, ...] = ()
    exchange: str = ""  # the one whose difference it paid
    basis: str = ""
    operation_id: str = ""
    reference: str = ""


class Order(Record):
    id: str
    customer_id: str
    email: str = ""
    placed_at: AwareDatetime
    status: Literal["processing", "partly_shipped", "shipped", "delivered", "cancelled"]
    lines: tuple[OrderLine, ...]
    shipping: Money
    total: Money
    address: str = ""
    shipments: tuple[Shipment, ...] = ()
    returns: tuple[Return, ...] = ()
    replacements: tuple[Replacement, ...] = ()
    credits: tuple[Credit, ...] = ()
    # Where the customer pays for what a change added: empty while nothing is owed, None if there is no link.
    payment_url: str | None = None
    bills_exchanges: bool = False  # it asks for a dearer variant's difference by that link, before it ships
    discount_codes: tuple[str, ...] = ()  # those that were used on it
    gateways: tuple[str, ...] = ()  # where it was paid, if the store knows
    country: str = ""  # of its address, by ISO 3166. Where it is given, a new address must be there too.
    packing: bool = False  # not shipped, but the warehouse has it in hand, or may have
    risky: bool = False  # the store suspects fraud
    by_hand: tuple[str, ...] = ()  # the tools that the store cannot carry out on it

    @property
    def units(self) -> dict[str, int]:
        return {line.id: line.quantity for line in self.lines}

    def cost(self, units: Mapping[str, int]) -> Money:
        """What was paid for these units, which is never more than the order's total."""
        each = (line.paid_for(units[line.id]) for line in self.lines if units.get(line.id))
        return min(Money.sum(each, self.total.currency), self.total)

    def price_change(self, changes: Iterable[ItemChange]) -> Money:
        wanted = {change.line_id: change for change in changes}
        return Money.sum(
            (
                line.paid_for(new.quantity)
                + line.surcharge(new.option) * new.quantity
                - line.paid_for(line.quantity)
                for line in self.lines
                if (new := wanted.get(line.id))
            ),
            self.total.currency,
        )

    def short_of(self, units: Mapping[str, int]) -> bool:
        """Whether the stock is known to be too small to send these units again."""
        stocks = {line.id: (line.variant(line.option) or line).stock for line in self.lines}
        return any(stock is not None and stock < units.get(line_id, 0) for line_id, stock in stocks.items())

    def days_late(self, now: datetime) -> int:
        """Of its latest parcel. One that is not known to be still under way, or when it came, is not late."""
        delays = (
            (end.astimezone(parcel.expected_at.tzinfo).date() - parcel.expected_at.date()).days
            for parcel in self.shipments
            if parcel.expected_at
            and (end := parcel.delivered_at if parcel.status == "delivered" or parcel.untracked else now)
        )
        return max([0, *delays])

    def listed(self, units: Mapping[str, int] | Iterable[Items] | None = None) -> list[str]:
        """Items as a reply names them. By default, the whole order."""
        units = self.units if units is None else units
        counts = units if isinstance(units, Mapping) else {item.line_id: item.quantity for item in units}
        return [
            f"{counts[line.id]} × {line.name}" if max(line.quantity, counts[line.id]) > 1 else line.name
            for line in self.lines
            if counts.get(line.id)
        ]


class Refund(Record):
    id: str
    payment_id: str
    amount: Money
    status: Literal["pending", "succeeded", "failed"]
    at: AwareDatetime
    operation_id: str = ""  # set on the refunds that Casework made
    failure_reason: str = ""
    as_credit: bool = False  # it went to store credit, and not back to the payment that it counts against


class Dispute(Record):
    id: str
    status: str


class Payment(Record):
    id: str
    gateway: str
    customer_id: str | None  # the customer's id in the gateway
    order_id: str | None = None
    aliases: tuple[str, ...] = ()  # other ids by which an invoice may name it
    amount: Money  # what was captured; for a hold or a failed attempt, what was asked for
    status: Literal["captured", "authorised", "pending", "failed", "voided"]
    at: AwareDatetime
    method: Literal["card", "wallet", "gift_card", "instalments", "other"] = "card"
    brand: str = ""
    last4: str = ""
    fingerprint: str = ""  # equal for the same card; empty when the gateway cannot tell
    refunds: tuple[Refund, ...] = ()
    disputes: tuple[Dispute, ...] = ()

    @property
    def refunded(self) -> Money:
        return Money.sum((r.amount for r in self.refunds if r.status != "failed"), self.amount.currency)

    @property
    def refundable(self) -> Money:
        return self.amount - self.refunded if self.status == "captured" else self.amount * 0


class Plan(Record):
    id: str
    name: str
    price: Money
    interval: str = "month"
    other_prices: tuple[Money, ...] = ()  # for those who pay in other currencies

    @property
    def months(self) -> int:
        """The length of its period, rounded up."""
        count, unit = self._period
        return ceil(count * {"day": 1 / 31, "week": 7 / 31, "month": 1, "year": 12}[unit])

    def period_after(self, start: datetime) -> datetime:
        count, unit = self._period
        if unit in ("day", "week"):
            return start + timedelta(**{f"{unit}s": count})
        return months_after(start, self.months)

    @property
    def _period(self) -> tuple[int, str]:
        count, _, unit = self.interval.rpartition(" ")
        return int(count or 1), unit.removesuffix("s")

    def priced_in(self, currency: str) -> "Plan | None":
        price = next((p for p in (self.price, *self.other_prices) if p.currency == currency), None)
        return None if price is None else self.model_copy(update={"price": price, "other_prices": ()})


class PlanChange(Record):
    """What a change of plan costs, with tax, in the subscription's currency."""

    due_now: Money
    later: Money  # what it adds to the coming invoices. A credit is negative.


class Destination(Record):
    """Where a subscription's goods go. Several may share one."""

    id: str
    address: str
    country: str  # ISO 3166


class Subscription(Record):
    id: str
    customer_id: str
    plan: Plan
    status: Literal["active", "trialing", "past_due", "paused", "cancelled"]
    period_ends_at: AwareDatetime
    cancels_at: AwareDatetime | None = None
    managed: bool = False  # under a schedule or with several items, so only a person may change it
    operation_id: str = ""  # the last change that Casework made
    destination: Destination | None = None  # set where each renewal is a delivery
    unmarked: bool = False  # its provider keeps no such id, so a change is known by its effect alone
    resumes_at: AwareDatetime | None = None  # when a pause ends by itself
    by_hand: tuple[str, ...] = ()  # the tools that its provider cannot carry out on it

    @property
    def resumable(self) -> bool:
        return self.status == "paused" or (self.status != "cancelled" and bool(self.cancels_at))

    def alternatives(self, plans: Iterable[Plan]) -> list[Plan]:
        """Those of the plans that it could move to, at their prices in its currency."""
        priced = (plan.priced_in(self.plan.price.currency) for plan in plans if plan.id != self.plan.id)
        return [plan for plan in priced if plan]

    def billed_at_once(self, plan: Plan) -> bool:
        """Whether a move to this plan is invoiced there and then, and not with the next renewal."""
        starts_paying = bool(plan.price) and not self.plan.price
        return self.status != "trialing" and (plan.interval != self.plan.interval or starts_paying)


class InvoiceLine(Record):
    id: str
    description: str
    amount: Money
    proration: bool = False


class Invoice(Record):
    id: str
    customer_id: str
    subscription_id: str | None = None
    at: AwareDatetime
    lines: tuple[InvoiceLine, ...]
    total: Money
    payment_ids: tuple[str, ...] = ()
    url: str = ""
    due: Money | None = None  # what is still to be collected, while it is open
    paid: bool = False


class Receipt(Record):
    """A store's word that the write under one idempotency key took effect."""

    reference: str


class PastCase(Record):
    reference: str
    subject: str
    intent: str
    state: str
    at: AwareDatetime
    note: str = ""

    @property
    def speaks_of_refund(self) -> bool:
        return bool(_REFUND.search(self.note))
