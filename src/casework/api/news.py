"""Letting any number of chats wait for news over one database connection."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psycopg
from procrastinate.contrib.django.utils import connector_params

from casework.cases.leases import NEWS_CHANNEL
from casework.tenants import pool

RECONNECT_SECONDS = 1
_ANYONE = ""  # news may have been missed


class News:
    def __init__(self) -> None:
        self._listening: asyncio.Task[None] | None = None
        self._closed = False
        self._answering: dict[int, set[str]] = {}
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    @contextmanager
    def heeding(self) -> Iterator[set[str]]:
        """Whose news a request will want is known only afterwards, so it notes all that comes meanwhile."""
        heard: set[str] = set()
        self._answering[id(heard)] = heard
        try:
            yield heard
        finally:
            self._answering.pop(id(heard), None)

    def close(self) -> None:
        """From any thread. Whoever waits is let go."""
        self._closed = True
        if self._listening:
            self._listening.get_loop().call_soon_threadsafe(self._tell, _ANYONE)

    async def wait(self, heard: set[str], contact: str, seconds: float) -> bool:
        """Whether there has been news for this contact since the request began, or is within that time."""
        del self._answering[id(heard)]
        if self._closed or heard & {contact, _ANYONE}:
            return not self._closed
        self._listening = self._listening or asyncio.create_task(self._listen())
        self._waiting[contact].add(told := asyncio.Event())
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(told.wait(), seconds)
        finally:
            self._waiting[contact].remove(told)
            if not self._waiting[contact]:
                del self._waiting[contact]
        return told.is_set() and not self._closed

    def _tell(self, contact: str) -> None:
        for heard in self._answering.values():
            heard.add(contact)
        for waiting in [self._waiting.get(contact, ())] if contact else self._waiting.values():
            for told in waiting:
                told.set()

    async def _listen(self) -> None:
        while True:
            with suppress(psycopg.Error):  # a standby that is not promoted yet refuses LISTEN
                async with await psycopg.AsyncConnection.connect(
                    **connector_params(), autocommit=True
                ) as line:
                    await line.execute(f"LISTEN {NEWS_CHANNEL}")
                    await pool.drop_dead_connections()
                    self._tell(_ANYONE)
                    async for notice in line.notifies():
                        self._tell(notice.payload)
            await asyncio.sleep(RECONNECT_SECONDS)
