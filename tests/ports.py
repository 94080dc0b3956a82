"""Ports for servers that must be told theirs before they start."""

import os
import socket
from contextlib import suppress
from itertools import count

# Below those that the system gives out by itself, and apart from other test processes'.
_ports = count(20_000 + 200 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")))


def free_port():
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_ports))):
            return port
