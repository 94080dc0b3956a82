from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from typing import Any

from casework.audit import log
from casework.cases.leases import Lease
from casework.cases.models import Case
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.limits import Limits
from casework.contracts.ports import Systems
from casework.contracts.records import Customer
from casework.operations import ports
from casework.operations.reads import Reader
from casework.operations.wave import Read, Wave
from casework.rollout import controls
from casework.tenants.actors import Actor
from casework.workspace import releases
from casework.workspace.folder import Workspace
from casework.workspace.models import Release


class Shift:
    """One stretch of work for one contact, under one release: a turn, or a person's action."""

    def __init__(self, lease: Lease) -> None:
        self.lease, self.contact, self.actor = lease, lease.contact, lease.actor
        self.case, self.conversation = lease.case, lease.conversation
        self.wave = Wave(self.actor.tenant_id)
        self.seconds_on_files = 0.0
        self._noted: list[tuple[str, Actor, datetime, dict[str, Any]]] = []

    @cached_property
    def release(self) -> Release:
        return releases.live(self.actor.tenant_id)

    @cached_property
    def workspace(self) -> Workspace:
        return releases.workspace(self.release)

    @cached_property
    def systems(self) -> Systems:
        return ports.wired().connect(self.actor.tenant_id, self.workspace.config.connections)

    @cached_property
    def controls(self) -> controls.Controls:
        """The switches and stages as the shift began. A write or a send looks again before it commits."""
        return controls.read(self.actor.tenant_id)

    @property
    def thrown(self) -> set[str]:
        return self.controls.thrown

    def records(self, assurance: str) -> Reader:
        return Reader(self.wave, self.systems, self.contact, assurance, self.thrown)

    def lookups(self) -> Reader:
        return Reader(self.wave, self.systems, self.contact, Assurance.AUTHENTICATED, None)

    def region(self, customer: Customer | None) -> str:
        return ((customer and customer.region) or self.workspace.config.business.default_region).upper()

    def limits(self, customer: Customer | None) -> Limits:
        return self.workspace.policies.limits(self.region(customer), clock.now().date())

    def note(self, kind: str, by: str, /, **data: Any) -> None:
        """An event that changes nothing. It is logged with the next change."""
        self._noted.append((kind, Actor(self.actor.tenant_id, by), clock.now(), data))

    @contextmanager
    def write(self, case: Case) -> Iterator[None]:
        """A fenced transaction, which first logs and charges to the case all that led up to it."""
        with self.lease.write():
            reads = list(self.wave.take_finished())
            events = [*map(self._event, reads), *self._noted]
            self._noted = []
            for kind, actor, at, data in sorted(events, key=lambda event: event[2]):
                log.record(case.id, kind, actor=actor, at=at, **data)
            succeeded = [read for read in reads if not read.future.exception()]
            if spent := sum(read.budgeted for read in succeeded):
                case.tool_calls += spent
                case.save(update_fields=["tool_calls"])
            for read in succeeded:
                if read.name == "read_customer" and read.result() not in (None, self.contact.profile):
                    self.contact.profile = read.result()
                    self.contact.save(update_fields=["profile"])
            yield

    def _event(self, read: Read) -> tuple[str, Actor, datetime, dict[str, Any]]:
        data: dict[str, Any] = {"tool": read.name, "ms": read.milliseconds}
        if error := read.future.exception():
            data["error"] = str(error)
        else:
            result = read.result()
            data["found"] = len(result) if isinstance(result, list) else int(result is not None)
        return "tool.read", Actor(self.actor.tenant_id, "executor"), read.ended_at or clock.now(), data
