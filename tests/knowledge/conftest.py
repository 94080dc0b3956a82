import pytest

from tests.knowledge.sources import Importer


@pytest.fixture
def importer(tmp_path):
    return Importer(tmp_path)
