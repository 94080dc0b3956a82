from tests.browsers import new_page  # noqa: F401
