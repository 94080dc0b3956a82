"""The outside world, as `site` wires it in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from casework.contracts.ports import Delivery, Systems
from casework.workspace.config import Connections


@dataclass(frozen=True)
class Ports:
    connect: Callable[[UUID, Connections], Systems]
    deliver: Delivery
    sends_mail: bool = True  # without it there is no step-up


_wired: list[Ports] = []


def wire(ports: Ports) -> None:
    _wired.append(ports)


@contextmanager
def using(ports: Ports) -> Iterator[None]:
    wire(ports)
    try:
        yield
    finally:
        _wired.remove(ports)


def wired() -> Ports:
    return _wired[-1]
