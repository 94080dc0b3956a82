import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

import httpx2
import pytest

from tests.browsers import browser, new_page  # noqa: F401
from tests.worlds import duplicate

TRUSTED = httpx2.create_ssl_context()


@pytest.fixture
def desk(open_desk):
    """Ana's duplicate needs an approval. It is today there, because a receiver checks each event's time."""
    from casework.api.models import Endpoint

    desk = open_desk(duplicate(90_000).shifted(datetime.now(UTC)))
    yield desk
    Endpoint.of(desk.tenant.id).delete()
    desk.work()  # or the next test would find these turns waiting


@pytest.fixture
def client(desk):
    """Makes a client whose key has these scopes, or all of them."""
    from casework.api import keys

    def make(*scopes, name=None, actor=desk.actor):
        headers = {
            "Authorization": f"Bearer {keys.add(name or uuid4().hex, scopes or keys.SCOPES, actor=actor)}"
        }
        return httpx2.Client(base_url=f"{desk.stage.url}/api/v1", headers=headers, timeout=30, verify=TRUSTED)

    return make


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.received.append((self.path, body, headers))
        self.server.handle(body, headers)
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *arguments):
        pass


class Receiver(ThreadingHTTPServer):
    request_queue_size = 32


@pytest.fixture
def receiver():
    with Receiver(("127.0.0.1", 0), Handler) as server:
        server.received, server.status, server.handle = [], 204, lambda body, headers: None
        server.url = f"http://127.0.0.1:{server.server_port}/events"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
