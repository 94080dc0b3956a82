from tests.browsers import browser, new_page  # noqa: F401
