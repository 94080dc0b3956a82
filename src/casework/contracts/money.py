import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from babel.numbers import is_currency
from iso4217 import raw_table


def _decimals(currency: str) -> int:
    """By ISO 4217. Babel gives the decimals that people write, which for HUF and others are fewer."""
    units = str(raw_table.get(currency, {}).get("CcyMnrUnts"))
    return int(units) if units.isdigit() else 2


class CurrencyMismatch(ValueError):
    pass


@dataclass(frozen=True)
class Money:
    """Integer minor units of an ISO 4217 currency."""

    amount: int
    currency: str

    @classmethod
    def parse(cls, text: str) -> "Money":
        """Read `USD 75.00`, the form that workspace files use."""
        found = re.fullmatch(r"([A-Z]{3}) *(\d+(?:\.\d+)?)", text.strip().upper())
        if not found or not is_currency(found[1]):
            raise ValueError(f"{text!r} is not an amount; write it like 'USD 75.00'")
        return cls.from_major(Decimal(found[2]), found[1])

    @classmethod
    def from_major(cls, value: Decimal, currency: str) -> "Money":
        minor = value.scaleb(_decimals(currency))
        if minor != minor.to_integral_value():
            raise ValueError(f"{value} has more decimals than {currency} allows")
        return cls(int(minor), currency)

    @classmethod
    def sum(cls, amounts: Iterable["Money"], currency: str) -> "Money":
        return sum(amounts, cls(0, currency))

    @property
    def major(self) -> Decimal:
        return Decimal(self.amount).scaleb(-_decimals(self.currency))

    def _same(self, other: "Money") -> int:
        if other.currency != self.currency:
            raise CurrencyMismatch(f"{self} and {other} are in different currencies")
        return other.amount

    def __add__(self, other: "Money") -> "Money":
        return Money(self.amount + self._same(other), self.currency)

    def __sub__(self, other: "Money") -> "Money":
        return Money(self.amount - self._same(other), self.currency)

    def __mul__(self, times: int) -> "Money":
        return Money(self.amount * times, self.currency)

    def __lt__(self, other: "Money") -> bool:
        return self.amount < self._same(other)

    def __le__(self, other: "Money") -> bool:
        return self.amount <= self._same(other)

    def __bool__(self) -> bool:
        return self.amount != 0

    def __str__(self) -> str:
        return f"{self.currency} {self.major}"
