"""The local models: a sentence encoder for triage and search, and a reader that judges passages."""

from casework.encoder import tuning
from casework.encoder.download import ENCODER, READER
from casework.encoder.reader import judge, prepare
from casework.encoder.vectors import DIMENSIONS, encode, encode_words

__all__ = ["DIMENSIONS", "ENCODER", "READER", "encode", "encode_words", "fetch", "judge"]


def fetch() -> None:
    """Do now whatever a machine needs only once."""
    ENCODER.fetch()
    READER.fetch()
    prepare()
    tuning.prepare()
