from casework.contracts.money import Money


class Amounts(tuple[Money, ...]):
    """One limit in several currencies."""

    def __str__(self) -> str:
        return " or ".join(map(str, self))


Limit = int | Money | Amounts | str


def in_currency(limit: Money | Amounts, currency: str) -> Money:
    """Zero in a currency that the limit does not name."""
    amounts = limit if isinstance(limit, Amounts) else [limit]
    return next((amount for amount in amounts if amount.currency == currency), Money(0, currency))


class MissingLimit(Exception):
    """No policy in force for this region sets a limit that the work depends on."""


class Limits(dict[str, Limit]):
    """The limits of the policies in force, by name."""

    def number(self, name: str) -> int:
        value = self.get(name)
        if not isinstance(value, int):
            raise MissingLimit(name)
        return value

    def money(self, name: str, currency: str) -> Money:
        value = self.get(name)
        if not isinstance(value, Money | Amounts):
            raise MissingLimit(name)
        return in_currency(value, currency)
