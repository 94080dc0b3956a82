"""Settings are made once a connection is open, because PgBouncer refuses them as start-up options."""

from typing import Any, Self

import psycopg

# A frozen worker must not keep its locks, and nobody waits for one for ever.
TIMEOUTS = "SET idle_in_transaction_session_timeout = '8s'; SET lock_timeout = '12s'"


class Session(psycopg.Connection[Any]):
    @classmethod
    def connect(cls, *arguments: Any, **named: Any) -> Self:
        connection = super().connect(*arguments, **named)
        connection.execute(TIMEOUTS, prepare=False)
        return connection
