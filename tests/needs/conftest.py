from contextlib import ExitStack
from dataclasses import replace

import pytest


@pytest.fixture(params=["store,stripe", "shopify"])
def on_each(request, stage, demo_workspace):
    there = replace(stage, systems=request.param.split(","))
    with ExitStack() as stack:
        yield lambda world: stack.enter_context(there.run(world, demo_workspace))
