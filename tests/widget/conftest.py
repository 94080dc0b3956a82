import pytest

from tests.browsers import browser, new_page  # noqa: F401
from tests.widget.chats import SECRET


@pytest.fixture(autouse=True)
def signing_secret(monkeypatch):
    monkeypatch.setenv("CASEWORK_CHAT_SECRET", SECRET)
