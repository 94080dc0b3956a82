"""A real browser, for the console's tests and the demo's."""

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)
# Half of the browser's work would go on an emulated graphics card, and on its own unseen interface.
LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "SpareRendererForSitePerProcess",
]


@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop in this thread, which Django would take for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        launched = playwright.chromium.launch(executable_path=path, args=LEAN)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """An opener of pages, each in its own profile. A script or policy error fails the test."""
    errors = []

    def complain(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def opener(**options):
        page = browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options).new_page()
        page.on("pageerror", errors.append)
        page.on("console", complain)
        return page

    yield opener
    for context in browser.contexts:
        context.close()
    assert errors == []
