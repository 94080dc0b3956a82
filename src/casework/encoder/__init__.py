"""The local models: two sentence encoders, and a reader that judges passages."""

from typing import get_args

from casework.encoder import english, multilingual
from casework.encoder.download import ENCODER, MULTILINGUAL, READER
from casework.encoder.reader import judge
from casework.encoder.vectors import DIMENSIONS, encode, encode_words

__all__ = ["DIMENSIONS", "ENCODER", "READER", "encode", "encode_words", "fetch", "judge"]


def fetch() -> None:
    """Do now whatever a machine needs only once."""
    ENCODER.fetch()
    READER.fetch()
    MULTILINGUAL.fetch()
    for deep in get_args(english.Adapter):
        english.prepare(deep)
    for adapter in get_args(multilingual.Adapter):
        multilingual.prepare(adapter)
