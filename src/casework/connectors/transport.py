"""What the connectors share: one pool of connections, and one reading of a failed write."""

import re
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx2

from casework.contracts.ports import CALL_TIMEOUT, OutcomeUnknown, Refused


@cache
def client() -> httpx2.Client:
    return httpx2.Client(
        timeout=CALL_TIMEOUT.total_seconds(),
        limits=httpx2.Limits(max_connections=None, max_keepalive_connections=64),
        # Every tenant uses this client, so it must remember nothing.
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
        # A proxy named in the environment cannot reach this machine's loopback.
        mounts={"all://127.0.0.1": None, "all://localhost": None},
    )


def failed_write(system: str, status: int, code: object) -> Refused | OutcomeUnknown:
    """Only a plain refusal shows that nothing happened."""
    if not 400 <= status < 500 or status in (408, 409, 429) or code in ("idempotency_error", "rate_limit"):
        return OutcomeUnknown(f"{system} answered {status}")
    # The code reaches the log, so free text, which may name a person, is left out.
    return Refused(
        code if isinstance(code, str) and re.fullmatch(r"[a-z_]{1,64}", code) else f"http_{status}"
    )
