"""People at the console, without a browser."""

import email
import email.policy
import html
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from django.test import Client
from django.urls import reverse

from casework.handoff import notices
from casework.operations.models import Approval


class Person(Client):
    def __init__(self, staff=None, **options):
        super().__init__(SERVER_NAME="127.0.0.1", **options)
        self.staff = staff
        if staff:
            self.force_login(staff)

    def reads(self, route, *arguments, **query):
        """The words on a page."""
        response = self.get(reverse(f"console:{route}", args=arguments), query)
        assert response.status_code == 200
        return words(response)

    def tries(self, route, *arguments, **form):
        return self.post(reverse(f"console:{route}", args=arguments), form, headers={"HX-Request": "true"})

    def does(self, route, *arguments, **form):
        response = self.tries(route, *arguments, **form)
        assert response.status_code == 200, response.text

    def is_refused(self, route, *arguments, **form):
        response = self.tries(route, *arguments, **form)
        assert response.status_code == 422
        return response.text


def words(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def waiting(desk):
    return Approval.of(desk.tenant.id).get(state="waiting")


class Mailbox:
    def __init__(self):
        self.messages, self.refusing = [], False

    async def handle_DATA(self, server, session, envelope):
        if self.refusing:
            return "451 Try again later"
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def to(self, address):
        """What has reached this address once a worker has sent all that is due."""
        notices.send_due()
        return [message.get_content() for message in self.messages if message["To"] == address]


@contextmanager
def web_server(answer):
    """`answer(path, body)` gives a status and some JSON text."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, text = answer(self.path, self.rfile.read(int(self.headers.get("Content-Length", 0))))
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(text.encode())

        do_POST = do_GET

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
