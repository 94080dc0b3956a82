"""What is on sale today, and the codes that take something off it."""

from datetime import date
from typing import Annotated

from pydantic import AwareDatetime, Field

from casework.contracts.money import Money
from casework.contracts.records import Record, Variant


class Product(Record):
    name: str
    price: Money  # today's, before tax
    description: str = ""  # plain text
    stock: int | None = None  # of one that has no variants. None when it is not counted.
    restock: date | None = None
    variants: tuple[Variant, ...] = ()

    @property
    def offers(self) -> list[Variant]:
        """Its variants, each with its price. One that has none is its own, with no option."""
        listed = self.variants or [Variant(option="", stock=self.stock, restock=self.restock)]
        return [v.model_copy(update={"price": self.price}) if v.price is None else v for v in listed]


class Discount(Record):
    code: str
    percent: Annotated[float, Field(ge=0, le=100)] = 0
    amount: Money | None = None  # off the items together
    minimum: Money | None = None  # of the items alone
    starts_at: AwareDatetime | None = None
    ends_at: AwareDatetime | None = None
    restricted: bool = False  # it has other terms, such as certain products or customers, or a number of uses
