from enum import StrEnum
from functools import cached_property


class NeedsAssurance(Exception):
    """The sender has not shown well enough who they are."""


class Assurance(StrEnum):
    """How sure we are of who wrote a message, weakest first."""

    UNVERIFIED = "unverified"
    EMAIL_MATCH = "email_match"
    AUTHENTICATED = "authenticated_session"

    @cached_property
    def rank(self) -> int:
        return list(Assurance).index(self)

    def meets(self, least: str) -> bool:
        return self.rank >= Assurance(least).rank

    @property
    def once_agreed(self) -> "Assurance":
        """What a request can rise to. A yes to a read-back at the address on file is proof as well."""
        return Assurance.AUTHENTICATED if self == Assurance.EMAIL_MATCH else self

    @classmethod
    def lowest(cls, *levels: str) -> "Assurance":
        return min(map(cls, levels), key=lambda level: level.rank)
