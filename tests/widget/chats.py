"""The widget's calls, made without a browser."""

import re
from uuid import uuid4

import httpx2
import jwt

SECRET = "a secret that only the shop and Casework know, and long enough for any hash"
PNG = b"\x89PNG\r\n\x1a\n" + bytes(40)

http = httpx2.Client(timeout=30)


def address(desk):
    return f"{desk.stage.url}/chat/{desk.tenant.slug}"


def signed(desk, customer, secret=SECRET, algorithm="HS256", seconds=600, **changes):
    claims = {"sub": customer, "aud": desk.tenant.slug, "exp": desk.clock.now.timestamp() + seconds} | changes
    return jwt.encode({name: value for name, value in claims.items() if value is not None}, secret, algorithm)


def code(desk):
    return re.search(r"\d{6}", desk.step_up_mail[-1].text)[0]


def unlocking_code(desk):
    from casework.handoff.models import Notice

    mails = Notice.of(desk.tenant.id).filter(copy_of=None).order_by("created_at")
    return re.search(r"\d{6}", [mail.text for mail in mails if mail.to == "ana@example.com"][-1])[0]


class Chat:
    def __init__(self, desk, customer=None, token=None):
        self.desk = desk
        self.token = token or (
            signed(desk, customer) if customer else http.post(f"{address(desk)}/visit").json()["token"]
        )

    def call(self, method, path, **more):
        headers = {"Authorization": f"Bearer {self.token}"}
        return http.request(method, f"{address(self.desk)}/{path}", headers=headers, **more)

    def post(self, text, id=None, files=()):
        data = {"id": id or str(uuid4()), "text": text}
        return self.call("POST", "say", data=data, files=[("files", file) for file in files])

    def say(self, *texts):
        for text in texts:
            self.post(text).raise_for_status()
            self.desk.work()
        return self

    def read(self, **query):
        return self.call("GET", "lines", params=query).raise_for_status().json()

    @property
    def texts(self):
        return [line["text"] for line in self.read()["lines"]]

    @property
    def status(self):
        return self.call("GET", "lines").status_code

    def rate(self, case, what, value):
        return self.call("POST", f"cases/{case.id}/{what}", data={what: value})
