from casework.contracts.money import Money

Limit = int | Money | str


class MissingLimit(Exception):
    """No policy in force for this region sets a limit that the work depends on."""


class Limits(dict[str, Limit]):
    """The limits of the policies in force, by name."""

    def number(self, name: str) -> int:
        value = self.get(name)
        if not isinstance(value, int):
            raise MissingLimit(name)
        return value
