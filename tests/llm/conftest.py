import threading
from functools import cache

import pytest

from casework.contracts.reading import Reading
from casework.understanding.triager import Triager
from casework.workspace import folder
from tests import worlds
from tests.llm.server import ScriptedModel
from tests.llm.stories import QUOTED


@pytest.fixture(scope="session")
def model_server():
    with ScriptedModel() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.reset()
        server.shutdown()


@pytest.fixture(autouse=True)
def no_real_model(monkeypatch):
    monkeypatch.setattr("pydantic_ai.models.ALLOW_MODEL_REQUESTS", False)


@pytest.fixture
def model(model_server, no_real_model, monkeypatch):
    monkeypatch.setattr("pydantic_ai.models.ALLOW_MODEL_REQUESTS", True)
    model_server.reset()
    return model_server


@pytest.fixture(scope="session")
def workspace_with(demo_workspace, model_server):
    article = {"articles/delivery.md": f"---\ntitle: Delivery\n---\n\n{QUOTED}\n"}
    plain = folder.parse(demo_workspace.files | article)

    @cache
    def workspace(settings="", name="openai-compatible:scripted"):
        table = f'\n[language_model]\nmodel = "{name}"\nurl = "{model_server.url}"\n{settings}\n'
        return worlds.edited(plain, "casework.toml", "", table)

    return workspace


@pytest.fixture
def desk_with(open_desk, workspace_with, model):
    return lambda world, settings="": open_desk(world, workspace_with(settings))


@pytest.fixture
def unsure(monkeypatch):
    """Makes the local model unsure of one text, so that these tests outlive better examples."""
    doubts, read = {}, Triager.read

    def doubting(self, messages, **options) -> Reading:
        reading = read(self, messages, **options)
        if candidates := doubts.get("\n".join(messages)):
            doubt = {"intent": candidates[0], "confident": False, "needs": (), "candidates": candidates}
            return reading.model_copy(update=doubt)
        return reading

    def doubt(text, *candidates):
        doubts[text] = candidates
        return text

    monkeypatch.setattr(Triager, "read", doubting)
    return doubt
