"""One turn's outside reads. They run in parallel, and each is made once until it goes stale."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import connection

from casework.contracts import clock
from casework.contracts.ports import Unavailable
from casework.operations.breaker import Breaker, BreakerOpen
from casework.telemetry import tracing, vitals

_threads = ThreadPoolExecutor(max_workers=128, thread_name_prefix="read")
_breakers: defaultdict[tuple[UUID, str], Breaker] = defaultdict(Breaker)


def leave_database() -> None:
    """Give the connection back before waiting on the outside world."""
    if connection.in_atomic_block:
        raise RuntimeError("an outside call must not be made inside a transaction")
    connection.close()


@dataclass
class Read:
    name: str
    budgeted: bool
    future: Future[Any] = field(init=False)
    ended_at: datetime | None = None
    milliseconds: int = 0

    def result(self) -> Any:
        if not self.future.done():
            leave_database()
        return self.future.result()


class Wave:
    def __init__(self, tenant_id: UUID) -> None:
        self._tenant_id = tenant_id
        self._reads: dict[tuple[str, ...], Read] = {}
        self._unlogged: list[Read] = []

    def started(self, name: str) -> Read | None:
        return self._reads.get((name,))

    def start(self, key: tuple[str, ...], fetch: Callable[[], Any], *, budgeted: bool) -> Read:
        if key not in self._reads:
            read = self._reads[key] = Read(key[0], budgeted)
            read.future = _threads.submit(copy_context().run, self._run, read, fetch)
            self._unlogged.append(read)
        return self._reads[key]

    def _run(self, read: Read, fetch: Callable[[], Any]) -> Any:
        began, breaker = time.monotonic(), _breakers[self._tenant_id, read.name]
        try:
            with tracing.span(read.name):
                result = breaker.call(fetch)
        except Unavailable as error:
            if breaker.is_open and not isinstance(error, BreakerOpen):
                vitals.failed(self._tenant_id, read.name, str(error))
            raise
        else:
            vitals.answered(self._tenant_id, read.name)
            return result
        finally:
            read.milliseconds, read.ended_at = round((time.monotonic() - began) * 1000), clock.now()

    def wait(self, seconds: float) -> None:
        if running := [read.future for read in self._reads.values() if not read.future.done()]:
            leave_database()
            wait(running, seconds)

    def forget(self, *names: str) -> None:
        self._reads = {key: read for key, read in self._reads.items() if read.name not in names}

    def forget_older_than(self, age: timedelta) -> None:
        limit = clock.now() - age
        self._reads = {key: r for key, r in self._reads.items() if not r.ended_at or r.ended_at >= limit}

    def results(self) -> Iterator[tuple[str, Any]]:
        """What has come back so far, by the name of its read."""
        for read in self._reads.values():
            if read.future.done() and not read.future.exception():
                yield read.name, read.result()

    def take_finished(self) -> Iterator[Read]:
        for read in [read for read in self._unlogged if read.future.done()]:
            self._unlogged.remove(read)
            yield read
