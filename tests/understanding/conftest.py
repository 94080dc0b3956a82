import pytest

from casework.encoder import ENCODER
from casework.understanding.triager import Triager
from casework.workspace.folder import load


@pytest.fixture(scope="session")
def read():
    topics = {"press": ["journalist", "TV crew", " "], "none": []}
    triager = Triager({}, load().catalogue.needs, sensitive_topics=topics)
    return lambda *messages, language=None: triager.read(messages, language=language)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CASEWORK_MODEL_DIR", str(ENCODER.fetch()))
    monkeypatch.setenv("CASEWORK_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"
