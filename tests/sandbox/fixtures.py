"""A small shop on a real sandbox, with the production connectors pointed at it."""

import json
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2
import pytest

from casework.connectors.assembly import assemble
from casework.connectors.store import StoreConnector
from casework.connectors.stripe import StripeConnector
from casework.contracts import clock
from casework.contracts.money import Money
from casework.sandbox.server import Sandbox
from casework.sandbox.world import World
from casework.workspace.config import Connections

NOW = datetime(2027, 3, 16, 12, tzinfo=UTC)
EARLIER = NOW - timedelta(days=3)
ADA = {"id": "ada", "name": "Ada Moss", "email": "ada@example.com", "region": "US"}
MUGS = {"name": "Mug", "price": 1000, "quantity": 3, "tax": 300, "discount": 600}
PLANS = ("Solo", "price_Team")  # by lookup key, and by id
TRAY = {"name": "Tray", "price": 2000}


def order(id, **facts):
    return {"id": id, "customer": "ada", "placed": EARLIER, "total": 5000, "items": [MUGS, TRAY]} | facts


def payment(id, **facts):
    return {"id": id, "customer": "ada", "amount": 5000, "at": EARLIER} | facts


def world(**lists):
    return World.model_validate({"now": NOW, "customers": [ADA]} | lists)


WORLD = world(
    customers=[ADA, {"id": "ben", "name": "Ben Ito", "email": "ben@example.com"}],
    orders=[
        order("A-1", status="processing"),
        order("A-2", status="delivered"),
        order("B-1", customer="ben"),
    ],
    payments=[payment("pay_1", order="A-1"), payment("pay_b", customer="ben", order="B-1")],
    plans=[{"name": "Solo", "price": 1000}, {"name": "Team", "price": 3000}],
    subscriptions=[{"id": "sub_1", "customer": "ada", "plan": "Solo", "renews": NOW + timedelta(days=15)}],
)


def refund(stripe, amount=1000, key="op-1", payment_id="pay_1", currency="USD"):
    stripe.refund(payment_id, Money(amount, currency), reason="duplicate", key=key)


def paid(stripe, payment_id="pay_1"):
    return next(found for found in stripe.payments(["ada"]) if found.id == payment_id)


def connections(systems, **shopify):
    """Each variable is one that `secrets` gives."""
    known = {
        "store": {"url_env": "STORE", "api_key_env": "KEY"},
        "stripe": {
            "api_base_env": "URL",
            "api_key_env": "KEY",
            "webhook_secret_env": "",
            "customer_key": "shopify_customer_id",
            "plans": PLANS,
        },
        "shopify": {
            "shop": "acme",
            "api_base_env": "URL",
            "client_id_env": "KEY",
            "client_secret_env": "SECRET",
        }
        | shopify,
    }
    return Connections.model_validate({name: known[name] for name in systems.split(",")})


def secrets(sandbox, shop):
    return {
        "URL": sandbox.url,
        "STORE": f"{sandbox.url}/store",
        "KEY": shop.api_key,
        "SECRET": shop.webhook_secret,
    }


def connect(sandbox, shop, systems, **shopify):
    return assemble(connections(systems, **shopify), secrets(sandbox, shop).get)


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox() as running:
        yield running


@pytest.fixture
def time():
    with clock.stepped(NOW) as stepped:
        yield stepped


@pytest.fixture
def shop(sandbox, time):
    opened = sandbox.open_shop(WORLD)
    yield opened
    sandbox.close_shop(opened)


@pytest.fixture
def stripe(sandbox, shop):
    return StripeConnector(
        shop.api_key, webhook_secret=shop.webhook_secret, api_base=sandbox.url, plans=PLANS
    )


@pytest.fixture
def store(sandbox, shop):
    return StoreConnector(sandbox.url + "/store", shop.api_key)


@pytest.fixture
def wire(sandbox, shop):
    """Plain HTTP to the shop, for what the connectors never send or never show."""
    headers = {"Authorization": f"Bearer {shop.api_key}"}
    with httpx2.Client(
        base_url=sandbox.url, headers=headers, transport=httpx2.HTTPTransport(verify=False)
    ) as client:
        yield client


class _Scripted(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append((self.path, {k.lower(): v for k, v in self.headers.items()}, body))
        answers = self.server.answers
        status, answer = answers.pop(0) if len(answers) > 1 else answers[0]
        self.send_response(status)
        self.send_header("Set-Cookie", "session=of-one-tenant")
        self.end_headers()
        self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())

    do_POST = do_GET

    def log_message(self, *line):
        pass


@pytest.fixture
def scripted():
    """A server that gives its `answers` in turn, repeats the last, and keeps the requests in `seen`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Scripted) as server:
        server.answers, server.seen = [(200, {})], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()
