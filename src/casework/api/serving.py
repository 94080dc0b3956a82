"""The web server, in a thread of this process."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

import uvicorn
from django.core.asgi import get_asgi_application
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp

MAX_BODY_BYTES = 26 * 1024 * 1024  # one message's attachments, and its text


@contextmanager
def serving(listener: socket.socket) -> Iterator[str]:
    """Serve on a socket that is already bound, and yield its URL."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    host, port = listener.getsockname()[:2]
    # Django takes in a whole body before any view can refuse it.
    site = RequestBodyLimitMiddleware(cast(ASGIApp, get_asgi_application()), MAX_BODY_BYTES)
    config = uvicorn.Config(site, ws="none", lifespan="off", log_config=None, timeout_graceful_shutdown=2)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), name="web", daemon=True)
    thread.start()
    while not server.started and thread.is_alive():
        time.sleep(0.005)
    try:
        yield f"http://{host}:{port}"
    finally:
        server.should_exit = True
        thread.join()
