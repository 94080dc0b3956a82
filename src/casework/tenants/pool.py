"""Django's pool of database connections."""

import asyncio

from django.db import connections


async def drop_dead_connections() -> None:
    """After the database restarts, the pool would find them singly, pausing longer after each."""
    await asyncio.to_thread(connections["default"].pool.check)  # type: ignore[attr-defined]
