"""The widget in a page of another origin, which has a strict CSP and styles that reach for everything."""

import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.test import override_settings
from playwright.sync_api import expect

from casework.cases.models import Message
from casework.custody import erasure, people
from casework.handoff import desk as staff_desk
from tests.widget.chats import PNG, address, code, signed, unlocking_code
from tests.worlds import ANA, BEN, TWICE, duplicate, edited, order, refunds, world

STYLES = "* { font-size: 40px !important } dialog, textarea { display: none !important }"


class Shop(ThreadingHTTPServer):
    customer, language, desk = "", "en", None


class Pages(BaseHTTPRequestHandler):
    def do_GET(self):
        shop = self.server
        script = f"{address(shop.desk)}/widget.js"
        casework = shop.desk.stage.url
        page = (
            f'<!doctype html><html lang="{shop.language}"><title>Shop</title>'
            '<link rel="stylesheet" href="/css">'
            '<meta name="viewport" content="width=device-width"><main><h1>Shop</h1></main>'
            f'<script src="{script}" data-token-url="/token" async></script>'
        )
        token = shop.customer and signed(shop.desk, shop.customer)
        kind, body = {"/css": ("css", STYLES), "/token": ("plain", token)}.get(self.path, ("html", page))
        self.send_response(200)
        self.send_header("Content-Type", f"text/{kind}")
        self.send_header(
            "Content-Security-Policy",
            f"default-src 'self'; script-src {casework}; connect-src 'self' {casework}; "
            "require-trusted-types-for 'script'",
        )
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def open_shop(open_desk, demo_workspace):
    with Shop(("127.0.0.1", 0), Pages) as shop:
        threading.Thread(target=shop.serve_forever, args=[0.02], daemon=True).start()
        shop.url = f"http://localhost:{shop.server_port}"
        workspace = edited(demo_workspace, "casework.toml", "", f'[chat]\norigins = ["{shop.url}"]')
        linked = "url: https://help.example.com/delivery\ntitle:"

        def open_for(world):
            shop.desk = open_desk(world, edited(workspace, "articles/delivery.md", "title:", linked))
            return shop, shop.desk

        yield open_for
        shop.shutdown()


def open_chat(page, shop):
    page.goto(shop.url)
    page.locator(".chat").press("Enter")
    expect(page.get_by_role("textbox")).to_be_focused()
    expect(page.locator(".foot button").first).to_be_enabled()  # it knows who is there
    return page.get_by_role("log")


def run_turns(desk):
    worker = threading.Thread(target=desk.work)  # this thread's event loop is the browser's
    worker.start()
    worker.join()


def work(page, desk):
    """The turn runs only once the widget has shown that it is waiting for one."""
    expect(page.locator(".status.busy")).to_be_visible()
    run_turns(desk)
    expect(page.locator(".status.busy")).to_be_hidden()


def write(page, text):
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


def say(page, desk, text):
    write(page, text)
    work(page, desk)


def faults(page):
    return [(found["id"], found["nodes"][0]["html"]) for found in Axe().run(page).response["violations"]]


def test_a_visitor_steps_up_is_refunded_rates_the_help_and_leaves_nothing_behind(open_shop, new_page):
    shop, desk = open_shop(duplicate())
    page = new_page()
    log = open_chat(page, shop)
    expect(page.get_by_text("I'm an AI assistant")).to_have_css("font-size", "14px")
    say(page, desk, TWICE)
    say(page, desk, "ana@example.com")
    page.reload()
    expect(log).to_contain_text("six-digit code")
    say(page, desk, code(desk))
    expect(log).to_contain_text("$49.00")
    assert refunds(desk) == [("pay_2", 4900)]

    page.get_by_role("button", name="Yes").click()
    expect(page.get_by_role("button", name="1 out of 5")).to_be_focused()
    assert faults(page) == []
    page.get_by_role("button", name="5 out of 5").click()
    expect(page.get_by_text("Thank you for your rating")).to_be_visible()
    assert list(desk.cases[0].ratings.values_list("solved", "score")) == [(True, 5)]

    desk.clock.now += timedelta(hours=3)
    page.reload()
    with override_settings(MAIL_IS_SET_UP=True):
        page.get_by_role("button", name="Email me a code").click()
        expect(page.get_by_text("We have sent a code")).to_be_visible()
    expect(log).to_be_empty()
    write(page, "12")
    expect(page.get_by_role("alert")).to_contain_text("That code is wrong")
    write(page, unlocking_code(desk))
    expect(log).to_contain_text("$49.00")

    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Chat with us")).to_be_focused()
    page.evaluate("Casework.signOut(); Casework.open()")
    expect(log).to_be_empty()
    assert page.evaluate("localStorage.length") == 0


def test_a_customer_on_a_phone_gets_links_choices_and_files_and_loses_no_message(open_shop, new_page):
    shop, desk = open_shop(world(orders=[order(), order("ORD-1002")]))
    shop.customer = ANA
    page = new_page(viewport={"width": 360, "height": 640}, color_scheme="dark", is_mobile=True)
    log = open_chat(page, shop)
    assert page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 640}

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/say", lose_the_answer, times=1)
    say(page, desk, "How long does delivery take?")
    expect(log.get_by_role("link")).to_have_attribute("href", "https://help.example.com/delivery")
    assert Message.of(desk.tenant.id).filter(author="customer").count() == 1

    page.route("**/say", lambda route: route.abort())
    write(page, "Where is my order?")
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    page.reload()
    page.unroute("**/say")
    page.locator(".chat").click()
    work(page, desk)
    assert faults(page) == []
    page.get_by_role("button", name="ORD-1002").click()
    work(page, desk)
    assert desk.cases[-1].subject == "ORD-1002"

    files = [("list.txt", "text/plain", b"x"), ("fake.png", "image/png", b"x"), ("box.png", "image/png", PNG)]
    chosen = [{"name": name, "mimeType": kind, "buffer": content} for name, kind, content in files]
    page.locator("[type=file]").set_input_files(chosen)
    expect(page.get_by_role("alert")).to_contain_text("Not attached: list.txt.")
    write(page, "<img src=x onerror=alert(1)>")
    expect(page.get_by_role("alert")).to_contain_text("Not attached: fake.png.")
    page.keyboard.press("Enter")
    work(page, desk)
    expect(log).to_contain_text("<img src=x onerror=alert(1)>")
    with page.expect_download() as download:
        log.get_by_role("button", name="box.png").click()
    assert download.value.path().read_bytes() == PNG


def test_an_old_token_is_renewed_and_the_next_customer_gets_nothing_of_the_last(open_shop, new_page):
    shop, desk = open_shop(duplicate())
    shop.customer, shop.language = ANA, "de"
    page = new_page()
    log = open_chat(page, shop)
    page.get_by_role("button", name="Mit einem Menschen sprechen").click()
    work(page, desk)
    expect(page.get_by_role("status")).to_contain_text("Unser Team")
    page.get_by_role("button", name="Chat schließen").click()
    expect(page.locator(".chat")).to_be_visible()
    page.goto("about:blank")
    staff_desk.reply(desk.cases[0].id, "Guten Tag!", actor=desk.staff("agent").actor)
    run_turns(desk)
    page.goto(shop.url)
    page.get_by_role("button", name="neue Antwort").click()
    expect(log).to_contain_text("Guten Tag!")

    desk.clock.now += timedelta(hours=1)
    say(page, desk, "Noch etwas von Ana")

    page.get_by_role("textbox").fill("Nur für Anas Konto")  # first, since any read may notice the change
    shop.customer = BEN
    desk.clock.now += timedelta(hours=1)
    page.keyboard.press("Enter")
    expect(log).to_be_empty()
    say(page, desk, "Hallo")
    bens = Message.of(desk.tenant.id).filter(conversation__contact__customer_id=BEN, author="customer")
    assert [message.text for message in bens] == ["Hallo"]
    expect(log).not_to_contain_text("Ana")

    admin = desk.staff("admin").actor
    with page.expect_request(lambda request: "seen=" in request.url and "after=" not in request.url):
        assert erasure.ask(people.find(desk.tenant.id, BEN), actor=admin).done_at
        run_turns(desk)
    expect(log).to_be_empty()
