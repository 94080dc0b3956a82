from tests.sandbox.fixtures import sandbox, scripted, shop, store, stripe, time, wire  # noqa: F401
