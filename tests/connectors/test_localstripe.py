"""The reading side, against an implementation of Stripe that we did not write."""

import socket
import subprocess
import sys

import httpx2
import pytest

from casework.connectors.stripe import StripeConnector
from casework.connectors.stripe_only import StripeOnly
from casework.contracts.money import Money

KEY = "sk_test_12345"
# Its own launcher listens on every interface, and keeps its data in a shared temporary file.
SERVE = """
import socket, sys
from aiohttp import web
from localstripe import resources, server
resources.Store.dump_to_disk = lambda self: None
web.run_app(server.app, sock=socket.socket(fileno=int(sys.argv[1])), print=None)
"""


@pytest.fixture(scope="module")
def url():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-c", SERVE, str(listener.fileno())]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as server:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            server.kill()


def test_customers_charges_and_refunds_are_read_as_they_were_made(url):
    def make(path, **fields):
        return (
            httpx2.post(f"{url}/v1/{path}", data=fields, auth=(KEY, ""), timeout=60)
            .raise_for_status()
            .json()["id"]
        )

    card = {
        "card[number]": "4242424242424242",
        "card[exp_month]": 1,
        "card[exp_year]": 2099,
        "card[cvc]": "123",
    }
    ada = make("customers", name="Ada Moss", email="ada@example.com", source=make("tokens", **card))
    charge = {"customer": ada, "amount": 5000, "currency": "usd", "metadata[order_id]": "#10/42"}
    taken, held = make("charges", **charge), make("charges", **charge, capture="false")
    make("refunds", charge=taken, amount=1200, **{"metadata[casework_operation]": "op-1"})

    connector = StripeConnector(KEY, api_base=url)
    payments = {payment.id: payment for payment in connector.payments([ada])}
    assert [(payments[id].status, payments[id].order_id) for id in (taken, held)] == [
        ("captured", "#10/42"),
        ("authorised", "#10/42"),
    ]
    assert (payments[taken].refundable, payments[taken].refunds[0].operation_id) == (
        Money(3800, "USD"),
        "op-1",
    )
    assert StripeOnly(connector).customer(ada).email == "ada@example.com"
