"""The file format that says what a pretend shop holds. Amounts are minor units."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal, Self

from babel.numbers import is_currency
from pydantic import AfterValidator, Field, ValidationError, model_validator
from pydantic_core import InitErrorDetails

from casework.contracts.files import Strict, suggest


def _in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _currency(code: str) -> str:
    if not is_currency(code.upper()):
        raise ValueError(f"{code!r} is not a currency; use a code such as USD")
    return code.upper()


Moment = Annotated[datetime, AfterValidator(_in_utc)]
Currency = Annotated[str, AfterValidator(_currency)]
Amount = Annotated[int, Field(ge=0)]
Count = Annotated[int, Field(ge=1)]
Id = Annotated[str, Field(min_length=1)]
Flaw = tuple[tuple[str | int, ...], str]


class Customer(Strict):
    id: Id
    name: str = ""
    email: str = ""
    region: str = ""
    tier: str = ""
    guest: bool = False
    tags: tuple[str, ...] = ()
    stripe_ids: tuple[Id, ...] = ()
    marketing: bool = True


class Variant(Strict):
    option: Id
    stock: Amount | None = None  # None is not counted, and never runs out
    restock: Moment | None = None
    price: Amount | None = None  # None follows the product


class Product(Strict):
    name: Id
    price: Amount  # today's
    currency: Currency = "USD"
    description: str = ""
    tags: tuple[str, ...] = ()
    stock: Amount | None = None
    restock: Moment | None = None
    variants: tuple[Variant, ...] = ()

    @property
    def id(self) -> str:
        return self.name

    @model_validator(mode="after")
    def _is_counted_once(self) -> Self:
        if self.variants and (self.stock is not None or self.restock):
            raise ValueError(f"{self.name} lists variants, so put `stock` and `restock` in those")
        return self


class Discount(Strict):
    code: Id
    percent: Annotated[float, Field(gt=0, le=100)] | None = None
    amount: Count | None = None
    minimum: Amount = 0
    currency: Currency = "USD"
    ends: Moment | None = None

    @property
    def id(self) -> str:
        return self.code

    @model_validator(mode="after")
    def _takes_one_thing_off(self) -> Self:
        if (self.percent is None) == (self.amount is None):
            raise ValueError("give one of percent and amount")
        return self


class Item(Strict):
    name: str
    price: Amount  # of one unit
    quantity: Count = 1
    option: str = ""  # the variant that was bought
    tax: Amount = 0  # on the whole line
    discount: Amount = 0  # on the whole line


class Tracking(Strict):
    carrier: str = ""
    number: str = ""
    url: str = ""


class Packed(Strict):
    """An item in a shipment, return or claim. Its name alone stands for every unit of it."""

    name: str
    quantity: Count | None = None

    @model_validator(mode="before")
    @classmethod
    def _name_alone(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class Shipment(Strict):
    status: Literal["in_transit", "delivered", "problem"] | None = None  # None follows `delivered`
    items: tuple[Packed, ...] = ()  # none listed means the whole order
    tracking: Tracking = Tracking()
    shipped: Moment | None = None
    last_scan: Moment | None = None
    expected: Moment | None = None
    delivered: Moment | None = None


class Return(Strict):
    id: Id
    items: tuple[Packed, ...] = ()  # none listed means the whole order
    status: Literal["open", "received"] = "open"
    at: Moment | None = None


class Claim(Strict):
    """An earlier replacement."""

    items: tuple[Packed, ...] = ()  # none listed means the whole order
    at: Moment


class Order(Strict):
    id: Id
    customer: Id | None = None  # a guest has only an `email`
    email: str = ""
    placed: Moment
    # None follows the shipments.
    status: Literal["processing", "partly_shipped", "shipped", "delivered", "cancelled"] | None = None
    delivered: Moment | None = None
    total: Amount
    shipping: Amount = 0
    currency: Currency = "USD"
    items: tuple[Item, ...] = ()
    address: str = ""
    tracking: Tracking | None = None
    shipments: tuple[Shipment, ...] = ()
    gateways: tuple[str, ...] = ()
    country: str = ""
    packing: bool = False
    risky: bool = False
    discount_code: str = ""
    returns: tuple[Return, ...] = ()
    claims: tuple[Claim, ...] = ()


class Payment(Strict):
    id: Id
    customer: Id | None = None  # a customer's id, or one of their `stripe_ids`
    order: Id | None = None
    invoice: Id | None = None
    amount: Amount
    currency: Currency = "USD"
    at: Moment
    status: Literal["captured", "authorised", "pending", "failed", "voided"] = "captured"
    card: str = "4242"
    method: Literal["card", "wallet", "gift_card", "instalments", "other"] = "card"


class Refund(Strict):
    id: Id
    payment: Id
    amount: Amount
    status: Literal["pending", "succeeded", "failed"] = "succeeded"
    at: Moment
    operation_id: str = ""


class Dispute(Strict):
    id: Id
    payment: Id
    status: str = "needs_response"


class Plan(Strict):
    name: Id
    price: Amount
    currency: Currency = "USD"
    interval: Literal["day", "week", "month", "year"] = "month"
    other_prices: dict[Currency, Amount] = {}
    listed: bool = True  # in a scenario, whether the workspace offers it

    @property
    def id(self) -> str:
        return self.name

    @property
    def prices(self) -> dict[str, int]:
        return self.other_prices | {self.currency: self.price}


class Subscription(Strict):
    id: Id
    customer: Id
    plan: Id
    quantity: Count = 1
    renews: Moment
    status: Literal["active", "trialing", "past_due", "paused", "cancelled"] = "active"
    cancels: Moment | None = None
    resumes: Moment | None = None  # when a pause ends by itself
    address: str = ""  # where Recharge sends it
    country: str = "US"
    scheduled: bool = False
    currency: Currency | None = None  # None follows the plan
    tax_percent: Annotated[float, Field(ge=0, le=100)] = 0  # added to the price
    card_declines: bool = False
    operation_id: str = ""


class InvoiceLine(Strict):
    id: str = ""
    description: str
    amount: int
    proration: bool = False


class Invoice(Strict):
    id: Id
    customer: Id
    subscription: Id | None = None
    at: Moment
    currency: Currency = "USD"
    status: Literal["paid", "open"] = "paid"
    lines: tuple[InvoiceLine, ...] = ()
    url: str = ""


class Incident(Strict):
    id: Id
    title: str
    since: Moment


class PastCase(Strict):
    id: Id
    customer: Id
    order: Id | None = None
    closed: Moment
    note: str = ""


# For each list, the keys of its entries that name an entry in another list.
_REFERENCES = {
    "customers": (),
    "products": (),
    "discounts": (),
    "orders": ("customer",),
    "payments": ("customer", "order", "invoice"),
    "refunds": ("payment",),
    "disputes": ("payment",),
    "plans": (),
    "subscriptions": ("customer", "plan"),
    "invoices": ("customer", "subscription"),
    "incidents": (),
    "past_cases": ("customer", "order"),
}


class World(Strict):
    now: Moment
    customers: list[Customer] = []
    products: list[Product] = []
    discounts: list[Discount] = []
    orders: list[Order] = []
    payments: list[Payment] = []
    refunds: list[Refund] = []
    disputes: list[Dispute] = []
    plans: list[Plan] = []
    subscriptions: list[Subscription] = []
    invoices: list[Invoice] = []
    incidents: list[Incident] = []
    past_cases: list[PastCase] = []

    def shifted(self, to: datetime) -> "World":
        """The same world with every date moved, so that `now` is `to`."""
        return World.model_validate(_moved(self.model_dump(), _in_utc(to) - self.now))

    @model_validator(mode="before")
    @classmethod
    def _a_heading_alone_is_an_empty_list(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {key: [] if key in _REFERENCES and part is None else part for key, part in value.items()}

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        errors = [
            InitErrorDetails(type="value_error", loc=where, input=None, ctx={"error": ValueError(cause)})
            for where, cause in (*self._broken_references(), *self._broken_orders(), *self._unpriced())
        ]
        if errors:
            raise ValidationError.from_exception_data("World", errors)
        return self

    def _broken_references(self) -> Iterator[Flaw]:
        ids: dict[str, set[str]] = {name: set() for name in _REFERENCES}
        for name, seen in ids.items():
            for position, entry in enumerate(getattr(self, name)):
                if entry.id in seen:
                    yield (name, position), f"{entry.id!r} is listed twice"
                seen.add(entry.id)
        payers = ids["customers"].union(*(customer.stripe_ids for customer in self.customers))
        for name, keys in _REFERENCES.items():
            for key in keys:
                billed = key == "customer" and name in ("payments", "subscriptions", "invoices")
                known = payers if billed else ids[f"{key}s"]
                for position, entry in enumerate(getattr(self, name)):
                    named = getattr(entry, key)
                    if named is not None and named not in known:
                        hint = suggest(named, sorted(known))
                        yield (name, position, key), f"{entry.id} names the unknown {key} {named!r}{hint}"

    def _unpriced(self) -> Iterator[Flaw]:
        prices = {plan.id: plan.prices for plan in self.plans}
        for position, held in enumerate(self.subscriptions):
            if held.currency and held.currency not in prices.get(held.plan, [held.currency]):
                yield ("subscriptions", position), f"{held.plan} has no price in {held.currency}"

    def _broken_orders(self) -> Iterator[Flaw]:
        for position, order in enumerate(self.orders):
            if order.shipments and (order.tracking or order.delivered):
                cause = f"{order.id} lists shipments, so put `tracking` and `delivered` in those"
                yield ("orders", position), cause
            names = {item.name for item in order.items}
            for key in ("shipments", "returns", "claims"):
                for number, entry in enumerate(getattr(order, key)):
                    for packed in entry.items:
                        if packed.name not in names:
                            yield ("orders", position, key, number), f"{order.id} has no item {packed.name!r}"


def _moved(value: Any, by: timedelta) -> Any:
    if isinstance(value, datetime):
        return value + by
    if isinstance(value, dict):
        return {key: _moved(part, by) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_moved(part, by) for part in value]
    return value
