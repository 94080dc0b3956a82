from functools import cache

import pytest


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """How busy the machine is must not decide what is read."""
    monkeypatch.setattr("casework.documents.reading.SECONDS", 120)
    monkeypatch.setattr("casework.documents.reading.SECONDS_TO_OPEN", 120)
    monkeypatch.setattr("casework.documents.reading.SECONDS_AT_MOST", 600)


@pytest.fixture(scope="session")
def read_once():
    from casework.documents import reading  # Django is not set up when this file is imported

    return cache(reading.read)


@pytest.fixture
def no_ocr(monkeypatch, read_once):
    """As without the extra. Many tests send the same file, and each reading would start a process."""
    monkeypatch.setattr("casework.documents.reading.read", read_once)
    monkeypatch.setattr("casework.documents.extracting.reads_pictures", lambda: False)
