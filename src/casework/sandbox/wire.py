"""How the sandbox's two APIs describe their endpoints."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from casework.sandbox.books import Books

Json = dict[str, Any]


@dataclass(frozen=True)
class Asked:
    """One request. Stripe's parameters keep their flat names, such as `items[0][price]`."""

    path: dict[str, str]
    params: dict[str, str]
    body: bytes
    key: str

    @property
    def target(self) -> str:
        named = self.params | self.path
        kinds = ("order", "charge", "subscription", "invoice", "customer")
        return next((named[kind] for kind in kinds if kind in named), "")


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    call: str | Callable[[Asked], str]
    answer: Callable[[Books, Asked], Json]
    shows_refunds: bool = False
