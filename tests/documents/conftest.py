import pytest


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """How busy the machine is must not decide what is read."""
    monkeypatch.setattr("casework.documents.reading.SECONDS", 120)
    monkeypatch.setattr("casework.documents.reading.SECONDS_TO_OPEN", 120)


@pytest.fixture
def no_ocr(monkeypatch):
    """As without the extra."""
    monkeypatch.setattr("casework.documents.extracting.reads_pictures", lambda: False)
