"""The values that a need asks for. Each type finds its value in the customer's words and records."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, Protocol

from casework.contracts.accounts import Account
from casework.contracts.goods import Product
from casework.contracts.money import Money
from casework.contracts.records import Destination, ItemChange, Order, OrderLine, Plan, Subscription, Variant
from casework.contracts.steps import Step

Fit = Literal["unshipped", "on_its_way", "awaited", "arrived", "returning"]
Aspect = Literal["", "price", "options"]
Remedy = Literal["", "replacement", "refund", "credit"]
# The remedy that each of these replies reads back. To name another in answer is neither a yes nor a no.
READ_BACKS: dict[str, Remedy] = {
    "confirm_replacement": "replacement",
    "confirm_claim_refund": "refund",
    "confirm_credit": "credit",
}

FITS: dict[Fit, Callable[[Order], object]] = {
    "unshipped": lambda order: order.status == "processing",
    "on_its_way": lambda order: order.status in ("partly_shipped", "shipped"),
    "awaited": lambda order: order.status not in ("delivered", "cancelled"),
    "arrived": lambda order: any(shipment.status == "delivered" for shipment in order.shipments),
    "returning": lambda order: order.returns,
}


class Unfilled(Exception):
    """A slot has no value yet. The step asks for one, or says why there can be none."""

    def __init__(self, step: Step) -> None:
        self.step = step


class Slots(Protocol):
    """Each method raises `Unfilled` rather than guess. A `prefer` breaks ties, the strongest first."""

    pointed: bool  # whether the customer's words singled out the order or bill that was found

    def order(self, *prefer: Callable[[Order], object]) -> Order: ...

    def bill(
        self, *prefer: Callable[[Account], object], among: Sequence[Account] = (), paying_back: bool = False
    ) -> Account:
        """An order or invoice, with its payments."""

    def bills(self) -> list[Account]:
        """All that `bill` chooses among, newest first."""

    def subscription(self, *prefer: Callable[[Subscription], object]) -> Subscription: ...

    def items(self, order: Order, among: Mapping[str, int], *, whole: bool = False) -> dict[str, int]:
        """Units by line, out of `among`. With `whole`, to name the order is to name all that is in it.

        A line that is named and is not among them has 0. Nothing is left once the customer keeps it all.
        """

    def named_lines(self, order: Order) -> list[OrderLine]:
        """Those that are spoken of, which may be none."""

    def arrived(self) -> int | None:
        """How many units were in a box that was short, where the request alone says so."""

    def item(self) -> OrderLine:
        """One of the things that they have bought."""

    def product(self) -> Product | None:
        """One from the catalogue, which comes into focus. None where it lists none that is meant."""

    def offers(self, product: Product) -> list[Variant]:
        """The variants of it that are spoken of, or else all of them."""

    def plans(self) -> list[Plan]:
        """The plans on offer that are spoken of, which may be none."""

    def every(self) -> bool:
        """The request is about all of something, whichever of them it mentions."""

    def hints_at_price(self) -> bool:
        """As "what is it going for?" does, and as "how much does it hold?" may seem to."""

    def aspect(self) -> Aspect:
        """What a question about a product or plan asks for, where that is no matter for its description."""

    def variant(self, line: OrderLine, *, ask: bool = True) -> str: ...

    def changes(self, order: Order) -> list[ItemChange]:
        """Empty where the change is more than a variant or a quantity."""

    def address(self, order: Order | Destination | None = None) -> str:
        """A whole address. One that differs from the order's in a part may be given by that part."""

    def amount(self, account: Account) -> Money | None:
        """A sum, half, or the shipping. None where the customer names no such part."""

    def sums_among(self, sums: Sequence[Money]) -> list[Money] | None:
        """Those of the sums that the customer has named, or None if they have named no sum at all."""

    def plan(self, subscription: Subscription) -> Plan: ...

    def period(self, ask: str = "what_period") -> int:
        """In months."""

    def kind(self) -> Literal["", "order", "subscription"]:
        """The kind of record that their words name."""

    def renewals(self) -> int:
        """How many of the coming ones they mean. It is 1 unless they say."""

    def retry(self) -> bool:
        """Whether they ask for a payment to be taken now."""

    def code(self, ask: str = "what_promotion") -> str: ...

    def remedy(self) -> Remedy: ...

    def mentions(self, remedy: Remedy) -> bool:
        """Whether they speak of it at all, if only to turn it down."""

    def name(self) -> str:
        """A display name. Empty where it is another detail that is to change."""

    def text(self, ask: str = "", **values: object) -> str:
        """The answer to that question, or else the request itself."""

    def choice(self, ask: str, labels: Mapping[str, str], **values: object) -> str:
        """`labels` names the reply that labels each value."""
